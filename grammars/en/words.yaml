words:
  IS: [is, are, was, were, be, equals to, named, called]
  IN: [in, at, on, for, during, within, inside, into, through, via]
  OF: [of]
  HAS: [has, have, had, with, that, including]
  AND: [nor, as well as, along with, plus]
  BOTH: [but, while]
  SCOPE: [among, amongst, out of]
  DOWN: [down]  # a fall before a number, and otherwise part of "broken down"
  WITHIN: [within, inside]
  INCLUDING: [including]
  VAGUE_COUNT: [amount of]  # of things it counts, but of orders it may be money
  AMONG: [among, amongst, out of]  # a scope that comes before what it covers
  SIGNED: {">": [positive], "<": [negative]}
  THAT: [this, that]
  ALL: [all, both, any]
  OTHER: [other, remaining, the rest of]
  NOT: [not, non, non-, "isn't", "aren't", "didn't", "don't", no, outside, outside of]
  NONE: [no, without, without any, never, zero, missing]
  EXCEPT: [neither, except, except for, excluding, exclude, other than, apart from, besides, without, not including, not counting, remove, drop, leave out, ignore, ignoring, take out, taking out, leaving out, strip out, stripping out, filter out, filtering out, cut out, back out, backing out, kick out, throw out, set aside, setting aside, leaving aside, everything but, everything except, anything but, all but, aside from, barring, omit, omitting, skip, skipping, excludes, excl, excl., get rid of, but not, "don't count", do not count, "don't include", do not include]
  EXCEPT_END: [excluded, out, aside, left out, taken out, removed, omitted]
  EMPTY: [empty, blank, "null", missing, unknown]
  NAME: [name, names]

  EACH: [each, every, per, different, various, individual]
  PER: [per]
  OF_EACH: [in, for, within, of, from]
  BY: [by, across, over, based on, according to, depending on, as a function of]
  GROUPED: [group, grouped, grouping, groups, broken down, break down, breakdown, broken out, break, broken, down, categorized, categorised, segmented, segregated, organized, aggregated, divided, wise, partitioned, partition, categorize, categorise, classified, classify, subdivided, subgrouped, sub-grouped, clustered, sliced, filtered, arranged, splitted, separated out, split out, split up]
  WHICH: [which, what, "what's", whats, who]
  LISTS: [list]
  HOW_MANY: [how many, how much]
  COUNTER: [yuan, rmb, dollars, usd, years old, times]
  CURRENCY: [$, ¥]
  COUNT_OF: [number of, count of, count, counts, "# of", no. of, total number of, frequency, frequency of, number, amount of, distinct, unique, rowcount, row count, numbers of, counts of, total count, how often, tally, num of, counting, frequencies, total count of, record count, number of records]
  COUNT_AFTER: [count, counts]
  PERIODIC:
    {hour: [hourly], day: [daily, day by day], week: [weekly], month: [end of each month, end of every month, monthly, month by month], quarter: [quarterly], year: [yearly, annual, annually, year by year], day_of_week: [day of week, day of the week, weekday], hour_of_day: [hour of day, hour of the day, time of day]}
  CLOSING: [end of each month, end of every month]
  OF_KIND: [type, types, category, categories, kind, kinds, class]
  BAND: [band, bands, bracket, brackets, range, ranges, bin, bins, binned, bucket, buckets, group, groups, increments, increment, interval, intervals, steps]
  BIN_WIDTH: [bin width, bin size, rounded to, to the nearest, bins size, binsize, bucket size]
  ASKS: {date: [when], person: [who], sums: [how much]}

  AGG:
    avg: [average, averages, avg, mean, averaged, on average]
    sum: [sum, summed, sums]
    max: [max, maximum, peak]
    min: [min, minimum]
    median: [median]
  WHOLE: [overall, company-wide, nationwide, whole company, company total]
  TOTAL: [total, totals, in total, combined, altogether, together, totaled]
  TOTAL_ROW: [with totals, with a total, with total row, with a total row, total row, grand total]
  SEPARATELY: [respectively, separately, side by side]
  DETAIL: [detail, details, raw data, all columns, all information, records, rows]
  OPERATOR: {"+": [plus], "-": [minus, net of], "*": [times, multiplied by], "/": [divided by]}
  COMBINED: {"-": [difference, gap], "/": [ratio]}

  CMP:
    ">": [and above, and over, over, above, more than, greater than, higher than, larger than, bigger than, longer than, older than, heavier than, more expensive than, later than, exceeding, exceeds, exceed, exceeded]
    ">=": [at least]
    "<": [and below, and under, under, below, less than, fewer than, lower than, smaller than, shorter than, younger than, lighter than, cheaper than, earlier than]
    "<=": [at most, up to]
    "=": [equal to, equals]
  CMP_AFTER:
    ">=": [or more, and above, or above, and over, or higher, and up, or older]
    "<=": [or less, or fewer, and below, or below, and under, or lower, or younger]
  BETWEEN: [between]
  THAN: [than, compare to, compare with, compares to, compares with, compared to, compared with, relative to, against, vs, vs., versus]
  HIGHER: {1: [more, higher, greater, better], -1: [less, lower, fewer, worse]}
  MATCH: {contains: [contains, containing, contain], starts_with: [starts with, starting with, start with, begins with, beginning with], ends_with: [ends with, ending with, ending in, end with]}
  QUOTE: ["'"]

  TOP: [top, first, leading]
  BOTTOM: [bottom]
  MOST:
    desc: [highest, most, largest, biggest, greatest, longest, fastest, most expensive, priciest, latest, newest, most recent, heaviest, tallest, best-selling, best selling, top-selling, top selling, most profitable]
    asc: [least profitable, worst-selling, worst selling, lowest, least, fewest, smallest, shortest, slowest, cheapest, least expensive, earliest, lightest, youngest]
    best: [best]
    worst: [worst]
  QUALITY:
    price: [most expensive, priciest, cheapest, least expensive, cheaper than, more expensive than]
    date: [latest, newest, most recent, earliest]
    length: [longest, shortest]
    weight: [heaviest, lightest, heavier than, lighter than]
    height: [tallest]
    size: [largest, biggest, smallest]
    age: [youngest, older than, younger than]
    selling: [worst-selling, worst selling, best-selling, best selling, top-selling, top selling]
    earning: [most profitable, least profitable]
  ORDER:
    desc: [descending, desc, decreasing, high to low, highest to lowest, largest to smallest, highest first, largest first, most to least, best first, biggest first, most first, top to bottom, best to worst, biggest to smallest, newest first, latest first, most recent first]
    asc: [ascending, asc, increasing, low to high, lowest to highest, smallest to largest, lowest first, smallest first, least to most, worst first, fewest first, worst to best, oldest first, earliest first, cheapest first]
  SORT: [sort, sorted, sorting, ordered, order them, in order, ranked, descending order, ascending order]
  PLACING: [rank, ranking, rankings]

  BASE:
    year: [yoy, y/y, year over year, year-over-year, year on year, year-on-year, same period last year, a year ago, a year earlier, same time last year, same month last year, same quarter last year, same week last year, the same quarter a year ago, same period a year ago, same quarter a year earlier, year-ago, the prior year period, a year before]
    previous: [mom, m/m, wow, qoq, dod, month over month, month-over-month, month on month, month-on-month, week over week, week-over-week, week on week, quarter over quarter, quarter-over-quarter, day over day, previous period, prior period, period over period]
  CHANGE:
    0: [up or down, go up or down, rise or fall, increase or decrease, grow or shrink, change, changes, changed, growth, growth rate, delta, percent change, percentage change, absolute change]
    1: [grow, grew, grown, growing, increase, increased, rise, rose, went up, go up, gain, up, rising, gained, gaining, improve, improved, jumped, climbed, surged, grows, risen, gone up, gains]
    -1: [decline, declined, declining, decrease, decreased, drop, dropped, fall, fell, went down, go down, shrank, were down, was down, is down, are down, falling, fallen, dropping, slipped, slumped, shrink, shrinking, gone down, plunged, dipped]
  FIGURE: {rate: [growth rate, rate, percent, percentage, in percentage terms, percent change, percentage change, in relative terms], difference: [delta, difference, in absolute terms, absolute, absolute change]}
  MULTIPLIED: {100: [doubled], 200: [tripled], -50: [halved]}
  POINTS: [points, percentage points, pp]
  NOW: [current, present]
  SHARE: [share, shares, percentage, percent, proportion, fraction, contribution, mix, "%", percentages, as percentages]
  TAKES: [as a share of, as a percentage of, as a percent of, as a proportion of, "as % of", account for, accounted for, accounts for]
  RUNNING: [cumulative, running total, running, accumulated]
  MOVING: [moving average, rolling average, moving avg, rolling mean]
  VERSUS: [compare to, compare with, compares to, compares with, vs, vs., v, v., v/s, versus, compare, compared, comparing, comparison, against, compared to, compared with]
  TREND: [trend, trends, trending, over time, across time, through time, timeline, time series, evolve, evolved, evolution, history, trended, over the years, through the years, over the months, progression, historical, throughout time]
  DISTRIBUTION: [distribution, distributions, distributed, range spread of, binned, categorization, bucketed, spread, spread of, range of, spreads]
  CAUSE: [reason, reasons]
  WHY: [why, reason, reasons, what caused, what drove, drivers of, key drivers]

  LINK: [what about, how about, same for]
  THESE: [they, them, their, these, those, it, its, of which, each one, "each one's", each of them]
  THOSE: [these, those]
  ADD: [also, add, too, as well, additionally, include]
  REPLACE: [instead, switch to, change to, change it to, make it, replace]
  ONLY: [only, just for, narrow to, narrow it to, narrow down to, limit to, limit it to, restrict to, filter to, focus on, zoom in on]
  UNLIMIT: [regardless of]
  ALL_TIME: [all time, all-time, of all time, for all time, all dates, any date, regardless of date]
  EVERY_ONE: [both]
  NTH: {2: [second], 3: [third], 4: [fourth], 5: [fifth]}
  DRILL: [drill down, drill into, further]
  RATHER_THAN: [rather than, instead of]
  REVERSE: [reverse]
  REFUSED: {forecast: [will, going to, expect, expected, forecast, predict, prediction, projected], change: [delete, update, insert, truncate]}

  UNIT:
    {mass 1: [g, gram, grams], mass 1000: [kilo, kilos, kilogram, kilograms], mass 1000000: [ton, tons, tonne, tonnes],
     length 1: [meter, meters, metre, metres], length 1000: [kilometers, kilometres],
     time 1: [second, seconds, sec, secs], time 60: [minute, minutes, mins], time 3600: [hour, hours, hrs], time 86400: [day, days],
     age 1: [month, months], age 12: [year, years]}

lists:
  en_wordings: {sum: [in total], avg: [on average], day: [average daily], month: [average monthly], each: [average per]}
  speed_superlatives: [fastest, quickest, slowest]
  amount_superlatives: [most, least]
  measuring_counters: {money: [yuan, rmb], dollars: [dollars, usd], years_old: [years old]}
  money_words: [amount, cost, fee, salary]
  base_units:
    day: [dod, day over day]
    week: [wow, week over week, week-over-week, week on week]
    month: [mom, m/m, month over month, month-over-month, month on month, month-on-month]
    quarter: [qoq, quarter over quarter, quarter-over-quarter]
