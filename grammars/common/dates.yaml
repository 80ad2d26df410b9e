# Dates are read in four stages. The first reads single words, and the others join what is already read.
stages:
  date: [date_atoms, date_nests, date_ranges, date_lists]

classes:
  # WHEN is a date, and SERIES a list of them. MAYBE (2024, may, 10点) and PIECE (第3天) are dates only with support.
  [WHEN, SERIES, MAYBE, PIECE, PERIOD, WEEKDAYS,
   # These lean on a date that is named elsewhere: 之前7天, 今年同期.
   PRECEDING, SAME_SPAN,
   # What else a date is, for the rules that take only one kind.
   A_YEAR, A_MONTH, A_LUNAR_MONTH, A_DAY, A_WEEKDAY, A_FESTIVAL, A_CENTURY, NUMBERED, BESIDE, HOURS, CLOCK, LENGTH,
   OPEN_START, OPEN_END, YEARS, LIKELY_YEARS, DOTTED_DAYS,
   # The neighbours that make a number an amount. NUMBER_FIELD is a NOUN that names a number dimension.
   NOUN, NUMBER_FIELD, CMP, CMP_AFTER, TOP, BOTTOM, UNIT, COUNTER, EACH, BY, WHICH, IS, IN, PASS, CHANGE, TAKES]

shapes:
  DATE_DIGITS: |-
    (?x)(?<![0-9./])(?:
        [12][0-9]{3}([-/.])[0-9]{1,2}\1[0-9]{1,2}
      | [0-9]{1,2}([-/.])[0-9]{1,2}\2[12][0-9]{3}
      | [0-9]{1,2}([-/])[0-9]{1,2}\3[0-9]{2}
      | (?:19|20)[0-9]{2}[-/](?:0?[1-9]|1[0-2])(?![年财])
      | (?:19|20)[0-9]{2}-?w[0-9]{1,2}
      | (?:0?[1-9]|1[0-2])[-/](?:19|20)[0-9]{2}(?![-年])
    )(?![0-9/]|\.[0-9])
  DATE_FRACTION: (?<![0-9./])(?:0?[1-9]|1[0-2])/(?:[0-2]?[0-9]|3[01])(?![0-9/a-z%月季]|\.[0-9])
  # These are numbers too, and span just the number.
  DATE_RUN: (?<![0-9.])(?:19|20)[0-9]{2}(?:0[1-9]|1[0-2])[0-3][0-9](?![0-9.])
  DATE_DECIMAL: |-
    (?x)(?<![0-9.])(?:
        (?:19|20)[0-9]{2}\.?(?:0[1-9]|1[0-2]) | (?:19|20)[0-9]{2}\.[1-9]
      | (?:0?[1-9]|1[0-2])\.(?:0?[1-9]|[12][0-9]|3[01])
    )(?![0-9]|\.[0-9])
  HALF_AND_YEAR: (?<![a-z0-9.])[12]h[ ']?(?:20)?[0-9]{2}(?![0-9a-z分])
  WEEK_CODE: (?<![a-z0-9])w[0-9]{1,2}(?![0-9a-z])
  CLOCK_DIGITS: (?:(?<=[0-9])t|(?<![0-9:]))[0-2]?[0-9]:[0-5][0-9](?::[0-5][0-9])?(?![0-9:])

words:
  DATE_SLASH: [/]
  DATE_APOSTROPHE: ["'"]
  DATE_VERSUS: [vs, vs., versus]
  QUARTER_CODE: {1: [q1, 1q], 2: [q2, 2q], 3: [q3, 3q], 4: [q4, 4q]}
  HALF_CODE: {1: [h1], 2: [h2]}
  FISCAL_CODE: [fy]
  FISCAL_TO_DATE: [fytd]
  TWELVE_MONTHS: {12: [ttm, ltm]}
  WINDOW_CODE:
    {7 day: [l7d], 14 day: [l14d], 28 day: [l28d], 30 day: [l30d], 60 day: [l60d], 90 day: [l90d], 4 week: [l4w],
     13 week: [l13w], 52 week: [l52w], 3 month: [l3m], 6 month: [l6m], 12 month: [l12m]}
  UNIT_LETTER: {hour: [h], day: [d]}
  TO_DATE_CODE: {year: [ytd], quarter: [qtd], month: [mtd], week: [wtd]}

rules:
  date_atoms:
    - {id: date.named, pattern: "name:NAMED_PERIOD", gives: WHEN, action: named, examples: [上个月, 昨天, tomorrow]}
    - {id: date.run, pattern: "run:NAMED_RUN", gives: WHEN, action: run_of, examples: [上周工作日, 6月上旬, 今天上午, last weekend]}
    - {id: date.festival, pattern: "description:FESTIVAL", gives: WHEN, action: festival, examples: [中秋节, Easter]}
    - {id: date.digits, pattern: "text:DATE_DIGITS", gives: WHEN, action: numeric, examples: [2025-08-20, 3/4/2024, 2025-W23]}
    - {id: date.fraction, pattern: "<!CMP|TOP|BOTTOM|CHANGE|TAKES|NUMBER_FIELD text:DATE_FRACTION >!UNIT|SCALE", gives: WHEN, action: numeric, examples: [7/7]}
    - {id: date.digit_run, pattern: "<!CMP|NUMBER_FIELD text:DATE_RUN >!UNIT|COUNTER|CMP_AFTER", gives: WHEN, action: numeric, examples: ["20250820"]}
    - {id: date.digit_run_since, pattern: "<!NUMBER_FIELD text:DATE_RUN >DATE_SINCE|EACH", gives: WHEN, action: numeric, examples: [20250820起]}
    - {id: date.decimal, pattern: "<!CMP|NUMBER_FIELD text:DATE_DECIMAL|DATE_RUN >!UNIT|COUNTER|CMP_AFTER", gives: MAYBE, action: doubtful_numeric, examples: ["2025.07", "8.15", "202507"]}
    - {id: date.clock_digits, pattern: "text:CLOCK_DIGITS", gives: MAYBE, action: clock_digits, examples: ["2025-08-20 10:30"]}
    - {id: date.hour_of, pattern: "hours:HOURS clock:CLOCK", gives: MAYBE, action: hour_of, examples: [昨天下午3点]}
    - {id: date.quarter_code, pattern: "number:QUARTER_CODE", gives: WHEN, action: nth, with: {unit: quarter}, examples: [Q3]}
    - {id: date.half_code, pattern: "number:HALF_CODE", gives: WHEN, action: nth, with: {unit: half}, examples: [H1]}
    - {id: date.half_and_year, pattern: "<!CMP|NUMBER_FIELD text:HALF_AND_YEAR", gives: WHEN, action: half_and_year, examples: [1H24, 2H 2024]}
    - {id: date.week_code, pattern: "text:WEEK_CODE", gives: MAYBE, action: week_code, examples: [W23, 2025年W23]}
    - {id: date.fiscal_code, pattern: "fiscal:FISCAL_CODE DATE_APOSTROPHE|DASH? number:NUM", gives: WHEN, action: year, examples: [FY24, FY 2024]}
    - {id: date.fiscal_year, pattern: "number:NUM|DIGITS YEAR_WORD? fiscal:FISCAL|FISCAL_CODE", gives: WHEN, action: year, examples: [2024财年, 24财年, 2024 fiscal year]}
    - {id: date.split_fiscal_code, pattern: "FISCAL_CODE|FISCAL first:NUM mark=DASH|DATE_SLASH last:NUM", gives: WHEN, action: split_fiscal_year, examples: [FY2023/24]}
    - {id: date.split_fiscal_year, pattern: "first:NUM mark=DASH|DATE_SLASH last:NUM FISCAL", gives: WHEN, action: split_fiscal_year, examples: [2023/24财年]}
    - {id: date.to_date, pattern: "fiscal:FISCAL|FISCAL_CODE? unit:TO_DATE_CODE", gives: WHEN, action: to_date, examples: [YTD, 财年YTD]}
    - {id: date.fiscal_to_date, pattern: "fiscal:FISCAL_TO_DATE", gives: WHEN, action: to_date, with: {unit: year}, examples: [FYTD]}
    - {id: date.twelve_months, pattern: "count:TWELVE_MONTHS", gives: WHEN, action: rolling, with: {unit: month}, examples: [TTM]}
    - {id: date.window_code, pattern: "length:WINDOW_CODE", gives: WHEN, action: coded_window, examples: [L7D, L12M]}
    - {id: date.bare_year, pattern: "<!CMP|TOP|BOTTOM|NUMBER_FIELD|ORDINAL number=NUM >!UNIT|COUNTER|CMP_AFTER", gives: MAYBE, action: doubtful_year, examples: ["2024"]}
    - {id: date.shift, pattern: "offset:DATE_SHIFT DATE_COUNTER? DATE_CALENDAR? unit:TIME_UNIT", gives: WHEN, action: shift, examples: [上上周, 这礼拜, next quarter, this calendar month]}
    - {id: date.fiscal_shift, pattern: "offset:DATE_SHIFT DATE_COUNTER? fiscal:FISCAL|FISCAL_CODE", gives: WHEN, action: shift, examples: [本财年, last fiscal year]}
    - {id: date.rolling, pattern: "direction:DATE_RECENT DE? DATE_THESE? count:NUM DATE_COUNTER|DASH? unit:TIME_UNIT|UNIT_LETTER", gives: WHEN, action: rolling, examples: [近7天, 最近这一周, 过去24h, 最近3月, 近一个半月, 未来两周, past 30 days]}
    - {id: date.lengths, pattern: "first:LENGTH AND? second:LENGTH", gives: LENGTH, action: longer, examples: [1 month and 3 days ago]}

  date_nests:
    - {id: date.nest, pattern: "host:WHEN|MAYBE DE|DATE_GAP|COMMA|DASH|DATE_SLASH? part:WHEN|MAYBE|PIECE", gives: WHEN, action: nest, examples: [去年第三季度, 2024H2, 上月最后一周, "next year's first quarter"]}
    - {id: date.nest_list, pattern: "host:WHEN|MAYBE DE? parts:SERIES", gives: SERIES, action: nest_list, examples: [去年6、7月]}
    - {id: date.short_year_first, pattern: "<!CMP|TOP|BOTTOM number:NUM part=WHEN", gives: WHEN, action: year_before_code, examples: [24Q3]}
    - {id: date.fiscal_part, pattern: "FISCAL|FISCAL_CODE DE? part:NUMBERED", gives: WHEN, action: fiscal_part, examples: [财年第一季度, fiscal Q2]}

  date_ranges:
    - {id: date.range, pattern: "FROM? first:WHEN DATE_SINCE? TO|DATE_TO last:WHEN|MAYBE DATE_INCLUSIVE|DATE_AMID? >!DATE_EXCLUDING", gives: WHEN, action: date_range, examples: [去年4月到6月, 从7月7日起至8月3日止, 2025/7/7-2025/8/3, March through May]}
    - {id: date.range_from_doubtful, pattern: "FROM? first:MAYBE TO|DATE_TO last:WHEN DATE_INCLUSIVE|DATE_AMID?", gives: WHEN, action: date_range, examples: [May to July, 1月3至2月10日]}
    - {id: date.range_doubtful, pattern: "FROM? first:MAYBE TO|DATE_TO last:MAYBE DATE_AMID?", gives: MAYBE, action: doubtful_range, examples: [2014~2018, 2024.08-2025.02]}
    - {id: date.range_to_now, pattern: "FROM? term:WHEN|MAYBE DATE_SINCE? TO|DATE_TO NOW DATE_INCLUSIVE?", gives: WHEN, action: since, examples: [今年到现在, 今天到现在, from March until now]}
    - {id: date.range_from_now, pattern: "FROM? NOW DATE_SINCE? TO|DATE_TO last:WHEN", gives: WHEN, action: from_now, examples: [从现在到明年3月]}
    - {id: date.so_far, pattern: "FROM? term:WHEN|MAYBE DATE_SINCE? DATE_SO_FAR", gives: WHEN, action: since, examples: [6月以来, 年初至今, this year so far]}
    - {id: date.until, pattern: "DATE_UNTIL TO? term:WHEN|MAYBE DATE_INCLUSIVE?", gives: WHEN, action: open_end, with: {direction: -1, inclusive: 1}, examples: [截至6月底, 截止到昨天, as of June 30]}
    - {id: date.until_now, pattern: "DATE_UNTIL TO? NOW DATE_INCLUSIVE?", gives: WHEN, action: open_end, with: {direction: -1, inclusive: 1}, examples: [截至目前, until now]}
    - {id: date.or_beyond, pattern: "term:WHEN|MAYBE AND|OR direction:DATE_BEYOND >!WHEN|MAYBE|LENGTH", gives: WHEN, action: open_end, with: {inclusive: 1}, examples: [2024年及以后, 6月1日或之前, 2020 or later]}
    - {id: date.onwards, pattern: "FROM? term:WHEN|MAYBE DATE_SINCE >!TO|DATE_TO|DATE_SO_FAR|DE|WHEN|MAYBE", gives: WHEN, action: open_end, with: {direction: 1, inclusive: 1}, examples: [自9月1日起, from 2020 onwards]}
    - {id: date.cut_short, pattern: "first:WHEN COMMA? last:OPEN_START", gives: WHEN, action: cut_short, examples: [今年截至6月底, 今年截至目前, 6月之后8月之前]}
    - {id: date.cut_short_first, pattern: "last:OPEN_START COMMA? first:WHEN", gives: WHEN, action: cut_short, examples: [截至昨天，本月]}
    - {id: date.marked_plainly, pattern: "term:WHEN COMMA? inclusive:DATE_INCLUDING named:WHEN", gives: WHEN, action: marked, examples: [近7天不含今天, last 7 days excluding today]}
    - {id: date.nest_range, pattern: "host:WHEN DE|COMMA? part:WHEN|MAYBE", gives: WHEN, action: nest, examples: [last week between Monday and Wednesday]}

  date_lists:
    - {id: date.list, pattern: "first:WHEN|SERIES COMMA? AND|OR|DATE_VERSUS last:WHEN|SERIES >!DATE_SAME_SPAN", gives: SERIES, action: listed, examples: [去年3月、6月和11月, Q1 vs Q2]}
    - {id: date.then_and_now, pattern: "first:WHEN|SERIES AND|DATE_VERSUS NOW", gives: SERIES, action: listed_with_now, examples: [6月底和现在]}
    - {id: date.now_and_then, pattern: "NOW AND|DATE_VERSUS last:WHEN|SERIES", gives: SERIES, action: listed_with_now, examples: [现在和6月底]}
    - {id: date.list_alike, pattern: "first:WHEN|SERIES COMMA|DATE_SLASH? last:WHEN|SERIES", gives: SERIES, action: listed_alike, examples: [6月7月, "June, July"]}
    - {id: date.list_doubtful_first, pattern: "first:MAYBE AND|OR|DATE_VERSUS|COMMA last:WHEN|SERIES", gives: SERIES, action: listed_alike, examples: [May and June]}
    - {id: date.list_doubtful_last, pattern: "first:WHEN|SERIES COMMA? AND|OR|DATE_VERSUS|COMMA last:MAYBE", gives: SERIES, action: listed_alike, examples: [April and May]}
    - {id: date.years_compared, pattern: "first:MAYBE DATE_VERSUS last:MAYBE", gives: SERIES, action: listed_alike, examples: [2023 vs 2024]}
    - {id: date.years, pattern: "<!NUMBER_FIELD|IS|IN|CMP term:LIKELY_YEARS", gives: WHEN, action: same, examples: [2014 to 2018]}
    - {id: date.round_years, pattern: "<!NOUN|IS|IN|CMP term:YEARS", gives: WHEN, action: same, examples: [between 1950 and 2000]}
    - {id: date.alone, pattern: "<EDGE term:MAYBE >EDGE|STOP", gives: WHEN, action: same, examples: ["2024", May]}
    - {id: date.dotted_days, pattern: "term:DOTTED_DAYS >!UNIT|COUNTER|CMP_AFTER", gives: WHEN, action: unless_bound, examples: [各门店8.1-8.15]}
    - {id: date.every, pattern: "DATE_EVERY DATE_COUNTER? days:WHEN|SERIES >!AND|WHEN", gives: WEEKDAYS, action: every, examples: [每周一, 每个周末, every Friday]}
