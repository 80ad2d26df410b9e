# Questions about the dictionary itself. One counts only if it is all made of these words and of names.
lists:
  definition_words:
    MEANING: [define, defined, definition, definitions, meaning, meant by, you mean by, stand for, stands for, formula,
              formulas, calculated, computed, measured, derived, worked out, explain, counts as, count as, qualifies as,
              how do you calculate, how do we calculate, how do i calculate, how to calculate, how do you compute,
              how do we compute, how to compute, how do you measure, how do we measure, calculation method]
    # "mean" is an average too, so it counts only at the end of "what does … mean".
    MEAN: [mean]
    DOES: [does, do]
    WHAT_IS: [what is, what's, what is a, what is an, what's a, what's an, what exactly is, what exactly is a]
    METRICS: [metric, metrics, measures, kpis, indicators]
    DIMENSIONS: [dimension, dimensions, breakdowns]
    FIELDS: [field, fields, columns]
    TABLES: [table, tables]
    SUBJECTS: [subjects, topics, datasets, data sets]
    WHICH: [what, which, list, show, available, all]
    HELP: [help, what can i ask, what can i query, what can you do, what can you answer, what can you tell me,
           what questions can i ask, what kind of questions can i ask, what kinds of questions can i ask,
           what questions can you answer, what data do you have, what data is there, what data is available,
           how do i use this, how does this work, example questions, sample questions]
    AND: [and, "&"]
    LINK: [the, a, an, of, for, is, are, how, there, have, has, can, use, ask, about, in, on, by, to, our, your, behind,
           term, exist, supported, support, group, filter, split, query, see, be, it, this, that, these, they, give]
    FILLER: [please, can you, could you, tell me, me, i, we, you, here, exactly, hi, hello, thanks, ., '"', "'"]
