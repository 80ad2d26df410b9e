words:
  PASS:
    [please, pls, kindly, thanks, thank you, hi, hello, hey, ok, okay, so, well, um, just, quick, quickly, sorry, great, actually, exactly, roughly, approximately,
     the, a, an, i, me, my, we, us, our, you, your, there, "there's", "i'd", "i'm", "let's", let, lets, "'s", "'", s,
     can, could, would, should, may i, do, does, did, like, want, need, wish, like to, want to, need to, know, wonder, wondering, curious, interested, help,
     show, showing, shows, shown, display, displaying, give, get, got, tell, see, view, find, look, look at, look up, check, pull, pull up, fetch, list, provide, return, report, calculate, compute, analyze, analyse, summarize, summarise, identify, indicate, indicating, include a, depict, depicting, illustrate, represent, represented, representing, present, describe, explore, create, make, made, generate, generated, draw, plot, plotted, plotting, visualize, visualise, visualization, visualizing, map, put, use, using, used, set, out, up, down by the, it out,
     how, "how's", look like, looks like, doing, going, perform, performed, performing, performance, figure, figures, numbers, value, values, result, results, level, levels, dataset, data set, table of, overall, whole, entire, company-wide, given, specific, particular, respective, corresponding, associated, related, regarding, about, concerning, based, according, terms of, in terms of, respect to, with respect to, as, then, if, when it comes to, come, came, comes, coming, brought, bring, bring in, brought in, earn, earned, contribute, contributed, achieved, reached, located, belong, belongs, belonging, placed, take, took, been, being, ever, so far, all time, all-time, of all time, that are, that is, which are, whose, where, axis, axes, x axis, y axis, x-axis, y-axis, x, y, horizontal, vertical, simple, single]
  RELATION: [produced, released, created, directed, written, sold, built, manufactured, owned, has got, having, receipts, money, place, major, type, types, kind, kinds]
  INFO: [data, information, info, stats, statistics]

lists:
  occasions: [meeting, presentation, slides, deck, my boss, my manager, deadline, report, review]
  chatter: ["i ", "my ", heard, recently]
  conditions: [only, except, exclud, without, "not ", "by ", which, what, how, must]
