shapes:
  SHORT_YEAR: (?<![0-9.])[0-9]{2}(?=年)

words:
  TIME_UNIT:
    {minute: [分钟], hour: [小时, 钟头], day: [天, 日], week: [周, 星期, 礼拜], month: [月, 月份], quarter: [季, 季度],
     half: [半年], year: [年]}
  FISCAL: [财年, 财政年度, 会计年度]
  FISCAL_QUARTER: [财季]
  NOW: [现在, 目前, 目前为止, 当前, 如今, 眼下, 当下, 此刻]
  NAMED_PERIOD:
    {day 0: [今天, 今日, 本日, 今儿, 今儿个, 今个儿], day -1: [昨天, 昨日, 昨儿, 昨儿个, 昨个, 昨个儿],
     day -2: [前天, 前日, 前儿个], day -3: [大前天, 大前日, 大前儿个], day -4: [大大前天],
     day 1: [明天, 明日, 听日, 明儿个], day 2: [后天, 后日, 后儿个], day 3: [大后天, 大后日], day 4: [大大后天],
     week 0: [当周], week -2: [大上周, 大上个星期, 大上个礼拜], month 0: [本月, 当月],
     month -1: [上个月, 上月, 上个月份], month -2: [上上个月, 上上月, 大上个月],
     month -3: [上上上个月, 上上上月], quarter 0: [当季, 当季度], year 0: [今年, 今年度, 本年度],
     year -1: [去年, 上年度, 上一年度, 旧年], year -2: [前年], year -3: [大前年], year 1: [明年, 来年, 下年度],
     year 2: [后年], year 3: [大后年]}
  NAMED_RUN:
    {week 6 7: [周末, 双休日, 周六日], week 1 5: [工作日], month 1 10: [上旬], month 11 20: [中旬], month 21 31: [下旬],
     month 1 20: [上中旬], month 11 31: [中下旬], month 1 15: [上半月, 上半个月], month 16 31: [下半月, 下半个月],
     day 0 6: [凌晨], day 6 12: [上午, 早上, 早晨], day 11 13: [中午], day 12 18: [下午], day 6 18: [白天],
     day 18 24: [晚上, 晚间, 夜里]}
  NAMED_HOURS: {0 6 12: [今早], 0 18 24: [今晚, 今夜], -1 18 24: [昨晚, 昨夜], -2 18 24: [前晚]}
  NAMED_PAIR: {0: [今明两], -1: [昨今两, 去今两, 今昨两]}
  HALF_YEAR_NAME: {1: [上半年, 上半年度], 2: [下半年, 下半年度]}
  MONTH_BY_NAME: {1: [元月, 元月份]}
  DATE_SHIFT: {0: [本, 这, 这个, 今], -1: [上], -2: [上上], -3: [上上上], 1: [下], 2: [下下], 3: [下下下]}
  DATE_THESE: [这]
  DATE_RECENT: {-1: [近, 最近, 过去], 1: [未来, 今后, 接下来]}
  DATE_BACK: [近, 最近, 过去]
  DATE_JUST_OVER: {-1: [刚过去, 刚刚过去, 刚结束, 刚刚结束]}
  DATE_SIDE: {1: [前], -1: [后]}
  DATE_END: {1: [头, 首, 最初, 最开始], -1: [最后]}
  DATE_STEP: {-1: [往前, 再往前, 再前, 再上], 1: [往后, 再往后, 再后, 再下]}
  STEPPED_BACK: {month: [再上个月, 再上月], week: [再上周, 再上个星期], quarter: [再上个季度, 再上季度]}
  DATE_PUSH: [推]
  DATE_THIRD: {0: [初], 2: [底, 末, 尾, 岁末, 年终]}
  DATE_OPENING: [初]
  YEAR_OPENING: [开年]
  DATE_MIDDLE: {1: [中]}
  DATE_COUNTER: [个]
  DATE_COMPLETE: [完整, 整]
  DATE_CALENDAR: [自然]
  DATE_WHOLE: [全年, 整年, 全月, 整月, 全天, 一整年, 一整天, 期间, 内, 之内, 以内, 的时候, 那会儿, 那阵子, 那段时间]
  DATE_IN_FULL: [全年, 整年, 全月, 整月, 一整年]
  DATE_THOSE_DAYS: [那几天]
  DATE_ENTIRE: [整个, 公历, 阳历, 公元]
  DATE_HOLIDAY: [假期, 长假, 小长假, 黄金周, 放假]
  DATE_THAT_DAY: [当天, 当日, 那天, 那一天, 这天]
  DATE_THAT: [那, 所在, 当]
  DATE_SAME_SPAN: [同期]
  DATE_PRIOR: [之前, 此前, 再之前]
  DATE_IN_EACH: [都, 均, 全都]
  BASE: {week: [上周同一天], month: [上月同一天, 上个月同一天], year: [去年同一天]}
  DATE_SAME_DAY: {week: [上周同一天, 上周同日], month: [上月同一天, 上个月同一天], year: [去年同一天]}
  # In a follow-up, these hold the previous turn's period, and those come after it.
  DATE_ITS_UNIT: {week: [当周], month: [当月, 全月, 整月], quarter: [当季, 当季度], year: [当年, 全年, 整年]}
  DATE_NEXT_UNIT: {day: [次日, 翌日], week: [次周], month: [次月], year: [次年, 翌年, 第二年]}
  DATE_THE_ONE_BEFORE: [前]
  DATE_CUTOFF: [截至, 截止, 截至到, 截止到]
  ALL_PARTS: {month: [上中下旬], year: [上下半年]}
  DATE_THAT_UNIT: [当周, 当月, 当季, 当季度]
  DATE_WITHIN: [内, 之内, 以内, 以来, 来]
  DATE_LATELY: [来]
  DATE_AGO: {-1: [前], 1: [后]}
  DATE_EXCLUDING: {-1: [之前, 以前], 1: [之后, 以后, 过后]}
  DATE_BEYOND: {-1: [之前, 以前, 更早, 其前, 其之前, 其以前], 1: [之后, 以后, 更晚, 往后, 其后, 其之后, 其以后]}
  DATE_ONWARDS: {-1: [往前], 1: [往后]}
  DATE_INCLUDING: {1: [含, 包含, 包括, 算上], 0: [不含, 不包含, 不包括, 不算]}
  DATE_CELEBRATE: [过]
  DATE_SINCE: [起, 开始]
  DATE_SINCE_WHEN: [自从, 自打, 打从]
  DATE_SO_FAR: [以来, 至今, 迄今, 迄今为止, 至今为止]
  DATE_UNTIL: [截至, 截止, 截至到, 截止到, 不晚于]
  DATE_BEFORE: {-1: [早于], 1: [晚于]}
  DATE_NOT_BEFORE: [不早于]
  DATE_TO: [直到, 直至, 一直到, --]
  DATE_INCLUSIVE: [止, 为止]
  DATE_AMID: [之间, 期间, 间]
  DATE_AT: [在, 于]
  DATE_EVERY: [每, 每个, 每逢, 逢]
  # A bare number before these is a day. Before 分, which also means "by", it may be a score.
  DATE_EACH: [各, 各个, 每, 每个, 各种, 各类, 各大, 各项, 每种, 每类, 不同, 逐]
  DATE_LATEST: [最近]
  # After these, 一月 and 一季度 count rather than name.
  DATE_QUANTIFIER: [每, 哪, 某, 同, 任, 连续, 满]
  # Before these, 7日 is a length and 3号 a name.
  DATE_MEAN: [均]  # 上周|日均
  DATE_NOT_A_DAY: [均值, 平均, 滚动, 留存, 线, 店, 楼, 仓]
  DATE_SEVERAL: [几]
  HALF_A_YEAR: {half: [半年]}
  THIS_HALF_A_YEAR: {half: [这半年]}
  WHOLE_YEAR: [全年]
  DATE_BETWEEN_THEM: [之间]
  DATE_BETWEEN: [介于]
  YEAR_WORD: [年, 年度]
  MONTH_WORD: [月, 月份]
  DAY_WORD: [日, 号]
  WEEK_WORD: [周, 星期, 礼拜]
  QUARTER_WORD: [季度]
  SUNDAY_WORD: {7: [日, 天]}
  CLOCK_WORD: [点, 点钟, 时]
  MINUTE_WORD: [分]
  DECADE_WORD: [年代]
  CENTURY_WORD: [世纪]
  A_COUPLE: [两]
  DATE_TENS: {20: [廿], 30: [卅]}
  LUNAR: [农历, 阴历, 旧历]
  LUNAR_LEAP: [闰]
  LUNAR_MONTH_NAME: {1: [正月], 11: [冬月], 12: [腊月]}
  LUNAR_NEW_YEAR: {1: [大年]}
  LUNAR_DAY_WORD: [初]

lists:
  # The first count all that there are at some time, and the second those added then.
  standing_totals: [总数, 总量, 总个数]
  newcomers: [新增, 新客, 新签, 新注册]
  done_marks: [已]
  # A period before one of these is of the rows themselves, not of what then happened to them.
  period_closers: [的, 中, 里, 有多少, 多少]

rules:
  date_atoms:
    - {id: zh.date.duration, pattern: "<NUMBER_FIELD|CMP|DATE_QUANTIFIER SHORT_YEAR YEAR_WORD >!NUM|ORDINAL|QUARTER_CODE|HALF_YEAR_NAME", gives: DURATION, examples: [满20年]}
    - {id: zh.date.duration_range, pattern: "<NUMBER_FIELD|IN|IS NUM TO SHORT_YEAR YEAR_WORD >!NUM", gives: DURATION, examples: [在10到15年之间]}
    - {id: zh.date.year, pattern: "number:NUM|DIGITS YEAR_WORD", gives: WHEN, action: long_year, examples: [2024年, 二零二四年, 两千年, 2024年度]}
    - {id: zh.date.spelt_year, pattern: "number:DIGITS YEAR_WORD", gives: WHEN, action: spelt_year, examples: [九七年]}
    - {id: zh.date.short_year, pattern: "<!TOP|BOTTOM digits:SHORT_YEAR YEAR_WORD >!CMP_AFTER|DATE_WITHIN", gives: WHEN, action: short_year, examples: [24年]}
    - {id: zh.date.short_year_since, pattern: "digits:SHORT_YEAR YEAR_WORD >DATE_SO_FAR|DATE_SINCE", gives: WHEN, action: short_year, examples: [23年以来]}
    - {id: zh.date.month, pattern: "<!DATE_QUANTIFIER|WHICH|ORDINAL number=NUM MONTH_WORD", gives: WHEN, action: month, examples: [3月, 十二月份]}
    - {id: zh.date.month_name, pattern: "number:MONTH_BY_NAME", gives: WHEN, action: month_name, examples: [元月]}
    - {id: zh.date.day_of_month, pattern: "<A_MONTH|A_LUNAR_MONTH|TO number=NUM DAY_WORD", gives: WHEN, action: day, examples: [6月18日]}
    - {id: zh.date.day, pattern: "<!DATE_QUANTIFIER|WHICH|CMP|NUMBER_FIELD|ORDINAL number=NUM DAY_WORD >!DATE_NOT_A_DAY|CMP_AFTER|UNKNOWN", gives: WHEN, action: plain_day, examples: [15号]}
    - {id: zh.date.day_since, pattern: "number=NUM DAY_WORD >DATE_SINCE", gives: WHEN, action: plain_day, examples: [15号起]}
    - {id: zh.date.day_past_twenty, pattern: "tens:DATE_TENS ones:NUM? DAY_WORD?", gives: WHEN, action: day_past_twenty, examples: [腊月廿三]}
    - {id: zh.date.decimal_day, pattern: "text:DATE_DECIMAL DAY_WORD", gives: WHEN, action: numeric, examples: [8.15号]}
    - {id: zh.date.decimal_month, pattern: "text:DATE_DECIMAL MONTH_WORD", gives: WHEN, action: numeric, examples: [2025.6月]}
    - {id: zh.date.digits_day, pattern: "text:DATE_DIGITS|DATE_FRACTION DAY_WORD|MONTH_WORD", gives: WHEN, action: numeric, examples: [2025-08-20日]}
    - {id: zh.date.quarter, pattern: "<!DATE_QUANTIFIER|WHICH number=NUM QUARTER_WORD", gives: WHEN, action: quarter, examples: [三季度]}
    - {id: zh.date.quarter_code, pattern: "number:QUARTER_CODE QUARTER_WORD", gives: WHEN, action: nth, with: {unit: quarter}, examples: [Q3季度]}
    - {id: zh.date.fiscal_quarter, pattern: "<!DATE_QUANTIFIER|WHICH ORDINAL? number:NUM FISCAL_QUARTER", gives: WHEN, action: fiscal_quarter, examples: [第二财季, 2024财年第2财季]}
    - {id: zh.date.fiscal_quarter_shift, pattern: "offset:DATE_SHIFT DATE_COUNTER? fiscal:FISCAL_QUARTER", gives: WHEN, action: shift, with: {unit: quarter}, examples: [上个财季]}
    - {id: zh.date.week_of_year, pattern: "<A_YEAR number:NUM WEEK_WORD >!DATE_WITHIN|CMP_AFTER", gives: WHEN, action: nth, with: {unit: week}, examples: [2025年23周]}
    - {id: zh.date.weeks, pattern: "ORDINAL first:NUM TO last:NUM WEEK_WORD", gives: WHEN, action: weeks, examples: [第20到23周]}
    - {id: zh.date.two_weeks, pattern: "ORDINAL first:NUM AND last:NUM WEEK_WORD", gives: SERIES, action: two_weeks, examples: [第二、三周]}
    - {id: zh.date.two_in_a_row, pattern: "ORDINAL? digits:DIGITS unit:TIME_UNIT", gives: SERIES, action: two_in_a_row, examples: [六七月, 三四季度]}
    - {id: zh.date.nth, pattern: "ORDINAL number:NUM DATE_COUNTER? unit:TIME_UNIT", gives: WHEN, action: nth, examples: [第三季度, 第23周, 去年第100天]}
    - {id: zh.date.nth_weekday, pattern: "ORDINAL number:NUM DATE_COUNTER WEEK_WORD days:NUM|SUNDAY_WORD", gives: PIECE, action: nth_weekday, examples: [6月第3个星期日]}
    - {id: zh.date.nth_weekend, pattern: "ORDINAL number:NUM DATE_COUNTER days:A_WEEKDAY", gives: PIECE, action: nth_weekday, examples: [6月第一个周末]}
    - {id: zh.date.end_weekday, pattern: "side:DATE_END NUM DATE_COUNTER WEEK_WORD days:NUM|SUNDAY_WORD", gives: PIECE, action: end_weekday, examples: [上月最后一个周五]}
    - {id: zh.date.end_weekend, pattern: "side:DATE_END NUM DATE_COUNTER days:A_WEEKDAY", gives: PIECE, action: end_weekday, examples: [上月最后一个周末]}
    - {id: zh.date.half_year, pattern: "number:HALF_YEAR_NAME", gives: WHEN, action: nth, with: {unit: half}, examples: [上半年]}
    - {id: zh.date.decade, pattern: "number:NUM|DIGITS DECADE_WORD", gives: WHEN, action: decade, examples: [90年代, 1980年代]}
    - {id: zh.date.century, pattern: "number:NUM CENTURY_WORD", gives: WHEN, action: century, examples: [20世纪]}
    - {id: zh.date.century_shift, pattern: "offset:DATE_SHIFT DATE_COUNTER? CENTURY_WORD", gives: WHEN, action: century, examples: [上世纪]}
    - {id: zh.date.decade_of_century, pattern: "century:A_CENTURY DE? number:NUM|DIGITS DECADE_WORD", gives: WHEN, action: decade, examples: [20世纪80年代]}
    - {id: zh.date.weekday, pattern: "WEEK_WORD number:NUM|SUNDAY_WORD >!COUNTER|UNIT|DATE_COUNTER|MONTH_WORD|QUARTER_WORD|DAY_WORD", gives: WHEN, action: weekday, examples: [周五, 星期天]}
    - {id: zh.date.shift_weekday, pattern: "offset:DATE_SHIFT DATE_COUNTER? WEEK_WORD number:NUM|SUNDAY_WORD >!COUNTER|UNIT|DATE_COUNTER|MONTH_WORD|QUARTER_WORD|DAY_WORD|DATE_MEAN", gives: WHEN, action: weekday, examples: [上周五, 这个礼拜天]}
    # Some counters and units start a word of their own: 周五起, 周五分渠道, 周六周日.
    - {id: zh.date.weekday_then, pattern: "WEEK_WORD number:NUM|SUNDAY_WORD >WEEK_WORD|DATE_SINCE|EACH", gives: WHEN, action: weekday, examples: [周六周日]}
    - {id: zh.date.shift_weekday_then, pattern: "offset:DATE_SHIFT DATE_COUNTER? WEEK_WORD number:NUM|SUNDAY_WORD >WEEK_WORD|DATE_SINCE|EACH", gives: WHEN, action: weekday, examples: [上周五起]}
    - {id: zh.date.weekdays, pattern: "WEEK_WORD digits:DIGITS sunday:SUNDAY_WORD? >!COUNTER|UNIT|DATE_COUNTER", gives: SERIES, action: weekdays_in_a_row, examples: [周一三五]}
    - {id: zh.date.shift_weekdays, pattern: "offset:DATE_SHIFT DATE_COUNTER? WEEK_WORD digits:DIGITS sunday:SUNDAY_WORD? >!COUNTER|UNIT|DATE_COUNTER", gives: SERIES, action: weekdays_in_a_row, examples: [上周五六日]}
    - {id: zh.date.latest_weekdays, pattern: "DATE_BACK DE? count:NUM DATE_COUNTER WEEK_WORD part:NUM|SUNDAY_WORD >!COUNTER|UNIT|DATE_COUNTER", gives: SERIES, action: latest_places, examples: [最近三个周六]}
    - {id: zh.date.all_parts, pattern: "unit:ALL_PARTS", gives: SERIES, action: all_parts, examples: [7月上中下旬]}
    - {id: zh.date.shift_one, pattern: "offset:DATE_SHIFT one:NUM DATE_COUNTER? DATE_CALENDAR? unit:TIME_UNIT", gives: WHEN, action: shift_one, examples: [上一季度, 下一个月, 上两周]}
    - {id: zh.date.fiscal_shift_one, pattern: "offset:DATE_SHIFT one:NUM DATE_COUNTER? fiscal:FISCAL", gives: WHEN, action: shift_one, examples: [上一财年]}
    - {id: zh.date.these, pattern: "DATE_THESE count:NUM DATE_COUNTER? unit:TIME_UNIT", gives: WHEN, action: rolling, examples: [这两个月]}
    - {id: zh.date.these_lately, pattern: "DATE_THESE count:NUM DATE_COUNTER? unit:TIME_UNIT DATE_LATELY", gives: WHEN, action: rolling, examples: [这一年来]}
    - {id: zh.date.these_half_year, pattern: "unit:THIS_HALF_A_YEAR DATE_WITHIN?", gives: WHEN, action: rolling, examples: [这半年来]}
    - {id: zh.date.pair, pattern: "offset:NAMED_PAIR unit:TIME_UNIT", gives: WHEN, action: shift, with: {count: 2}, examples: [今明两年]}
    - {id: zh.date.hours, pattern: "name:NAMED_HOURS", gives: WHEN, action: named_hours, examples: [昨晚, 今早]}
    - {id: zh.date.rolling_and_a_half, pattern: "direction:DATE_RECENT DE? count:NUM unit:TIME_UNIT half:AND_A_HALF", gives: WHEN, action: rolling, examples: [近一年半]}
    - {id: zh.date.rolling_half_year, pattern: "direction:DATE_RECENT DE? unit:HALF_A_YEAR|THIS_HALF_A_YEAR", gives: WHEN, action: rolling, examples: [近半年, 最近这半年]}
    - {id: zh.date.complete, pattern: "DATE_RECENT|DATE_SIDE DE? count:NUM DATE_COUNTER? DATE_COMPLETE DE? DATE_CALENDAR? unit:TIME_UNIT", gives: WHEN, action: complete, examples: [近3个完整月]}
    - {id: zh.date.calendar_units, pattern: "DATE_RECENT DE? count:NUM DATE_COUNTER? DATE_CALENDAR unit:TIME_UNIT", gives: WHEN, action: latest_units, examples: [近3个自然月]}
    - {id: zh.date.fiscal_years, pattern: "DATE_RECENT DE? count:NUM DATE_COUNTER? fiscal:FISCAL", gives: WHEN, action: latest_units, examples: [近三个财年]}
    - {id: zh.date.first_quarters, pattern: "side:DATE_SIDE count:NUM QUARTER_WORD", gives: WHEN, action: first_quarters, examples: [前三季度]}
    - {id: zh.date.side, pattern: "side:DATE_SIDE count:NUM DATE_COUNTER? unit:TIME_UNIT", gives: WHEN, action: front_or_back, examples: [前3个月, 前两天, 前一天]}
    - {id: zh.date.side_half_year, pattern: "side:DATE_SIDE unit:HALF_A_YEAR", gives: WHEN, action: front_or_back, examples: [今年前半年]}
    - {id: zh.date.end_piece, pattern: "side:DATE_END count:NUM? DATE_COUNTER? unit:TIME_UNIT", gives: PIECE, action: end_piece, examples: [上月最后一周, 今年头两个月, 去年首月]}
    - {id: zh.date.step, pattern: "direction:DATE_STEP DATE_PUSH? count:NUM? DATE_COUNTER? unit:TIME_UNIT", gives: WHEN, action: step, examples: [再往前一个月]}
    - {id: zh.date.step_back, pattern: "unit:STEPPED_BACK", gives: WHEN, action: step, with: {direction: -1}, examples: [再上个月]}
    - {id: zh.date.edge, pattern: "<!EACH|DATE_QUANTIFIER|WHICH unit:TIME_UNIT third:DATE_THIRD|DATE_MIDDLE", gives: WHEN, action: edge, examples: [月初, 年中, 季度末]}
    - {id: zh.date.year_opening, pattern: "YEAR_OPENING", gives: WHEN, action: edge, with: {unit: year, third: 0}, examples: [开年以来]}
    - {id: zh.date.week_opening, pattern: "<!EACH|DATE_QUANTIFIER|WHICH WEEK_WORD DATE_OPENING", gives: WHEN, action: week_opening, examples: [周初至今]}
    - {id: zh.date.unit_so_far, pattern: "fiscal:FISCAL DATE_THIRD? DATE_SO_FAR", gives: WHEN, action: to_date, with: {unit: year}, examples: [财年至今]}
    - {id: zh.date.this_year_within, pattern: "<EDGE YEAR_WORD DATE_WITHIN", gives: WHEN, action: shift, with: {offset: 0}, examples: [年内]}
    # For English too: it stands here so that 3月 and 15日 are tried first.
    - {id: date.length, pattern: "count:NUM DATE_COUNTER? unit:TIME_UNIT", gives: LENGTH, action: length, examples: [3天前, 两个月前, 2 weeks ago]}
    - {id: zh.date.length_and_a_half, pattern: "count:NUM|DATE_A unit:TIME_UNIT half:AND_A_HALF", gives: LENGTH, action: length, examples: [一年半前]}
    - {id: zh.date.length_half_year, pattern: "unit:HALF_A_YEAR", gives: LENGTH, action: length, examples: [半年前]}
    - {id: zh.date.clock, pattern: "hour:NUM CLOCK_WORD half:AND_A_HALF?", gives: MAYBE, action: clock, examples: [昨天10点, 今天9点半]}
    - {id: zh.date.clock_minutes, pattern: "hour:NUM CLOCK_WORD minute:NUM MINUTE_WORD", gives: MAYBE, action: clock, examples: [昨天10点15分]}
    - {id: zh.date.lunar_month, pattern: "LUNAR leap:LUNAR_LEAP? number:NUM MONTH_WORD", gives: WHEN, action: lunar_month, examples: [农历八月, 农历闰六月]}
    - {id: zh.date.leap_month, pattern: "leap:LUNAR_LEAP number:NUM MONTH_WORD", gives: WHEN, action: lunar_month, examples: [闰六月]}
    - {id: zh.date.lunar_month_name, pattern: "LUNAR? number:LUNAR_MONTH_NAME", gives: WHEN, action: lunar_month, examples: [正月]}
    - {id: zh.date.lunar_new_year, pattern: "number:LUNAR_NEW_YEAR >LUNAR_DAY_WORD", gives: WHEN, action: lunar_month, examples: [大年初三]}
    - {id: zh.date.short_range, pattern: "<!A_MONTH|CMP|TOP|BOTTOM ORDINAL? number:NUM|DIGITS|MAYBE TO last:NUMBERED", gives: WHEN, action: short_range, examples: [1到6月, 2022-2024年, 第一到第三季度]}
    - {id: zh.date.short_range_of_days, pattern: "number:NUM TO last:A_DAY", gives: WHEN, action: short_range, examples: [6月1-18日]}
    - {id: zh.date.short_range_of_hours, pattern: "number:NUM TO last:CLOCK", gives: MAYBE, action: short_hours, examples: [昨天9到12点]}
    - {id: zh.date.short_list, pattern: "<!A_MONTH|CMP|TOP|BOTTOM ORDINAL? number:NUM|DIGITS|MAYBE AND|OR|COMMA|DATE_SLASH rest:NUMBERED|SERIES", gives: SERIES, action: short_list, examples: [6、7月, 2023和2024年]}
    - {id: zh.date.short_list_of_days, pattern: "<A_MONTH|AND number:NUM AND|COMMA rest:A_DAY|SERIES", gives: SERIES, action: short_list_of_days, examples: [6月1、2、3日]}

  date_nests:
    - {id: zh.date.whole, pattern: "term:WHEN DATE_WHOLE", gives: WHEN, action: same, examples: [去年全年, 国庆期间, 2024年内]}
    - {id: zh.date.whole_year, pattern: "term:MAYBE WHOLE_YEAR", gives: WHEN, action: sure, examples: [2024全年]}
    - {id: zh.date.entire, pattern: "DATE_ENTIRE term:WHEN", gives: WHEN, action: same, examples: [整个6月]}
    - {id: zh.date.just_over, pattern: "direction:DATE_JUST_OVER DE? part:WHEN", gives: WHEN, action: nearest, examples: [刚过去的周末, 刚刚过去的7月]}
    - {id: zh.date.just_over_length, pattern: "DATE_JUST_OVER DE? length:LENGTH", gives: WHEN, action: within, examples: [刚过去的一周]}
    - {id: zh.date.whole_unit, pattern: "term:WHEN NUM? DATE_ENTIRE unit:TIME_UNIT", gives: WHEN, action: of_size, examples: [6月整个月, 6月一整个月]}
    - {id: zh.date.those_days, pattern: "term:WHEN DATE_THOSE_DAYS", gives: WHEN, action: of_size, examples: [五一那几天]}
    - {id: zh.date.that_very, pattern: "term:WHEN echo=WHEN", gives: WHEN, action: that_very, examples: [6月当月]}
    - {id: zh.date.new_year_of, pattern: "host:WHEN DATE_CELEBRATE YEAR_WORD", gives: WHEN, action: festival_of, with: {description: lunar 1/1 holiday}, examples: [去年过年]}
    - {id: zh.date.holiday, pattern: "term:WHEN DATE_HOLIDAY", gives: WHEN, action: same, examples: [五一假期]}
    - {id: zh.date.that_day, pattern: "term:WHEN DE? DATE_THAT_DAY", gives: WHEN, action: festival_day, examples: [去年国庆当天]}
    - {id: zh.date.that_unit, pattern: "term:WHEN DATE_THAT DE? unit:TIME_UNIT", gives: WHEN, action: holding, examples: [6月18日那周]}
    - {id: zh.date.numeral_festival, pattern: "description:NUMERAL_FESTIVAL >DATE_HOLIDAY|DATE_WHOLE|DATE_THAT_DAY", gives: WHEN, action: festival, examples: [十一假期]}
    - {id: zh.date.numeral_festival_alone, pattern: "<EDGE description:NUMERAL_FESTIVAL >EDGE|DE", gives: WHEN, action: festival, examples: [十一]}
    - {id: zh.date.numeral_festival_of, pattern: "host:WHEN DE? description:NUMERAL_FESTIVAL >!COUNTER|UNIT|DATE_COUNTER", gives: WHEN, action: festival_of, examples: [去年十一]}
    - {id: zh.date.edge_of, pattern: "host:WHEN third:DATE_THIRD >!NUM", gives: WHEN, action: edge_of, examples: [6月底, 去年初]}
    - {id: zh.date.middle_from, pattern: "host:WHEN third:DATE_MIDDLE >TO|DATE_TO|DATE_SO_FAR|DATE_SINCE|DATE_EXCLUDING", gives: WHEN, action: edge_of, examples: [6月中到7月底]}
    - {id: zh.date.middle_to, pattern: "<TO|DATE_TO|DATE_UNTIL host:WHEN third:DATE_MIDDLE", gives: WHEN, action: edge_of, examples: [截至6月中]}
    - {id: zh.date.shift_weekend, pattern: "offset:DATE_SHIFT DATE_COUNTER? days:A_WEEKDAY", gives: WHEN, action: shifted_days, examples: [上周末, 这个周末]}
    - {id: zh.date.shift_festival, pattern: "offset:DATE_SHIFT DATE_COUNTER part:A_FESTIVAL|A_MONTH", gives: WHEN, action: shifted, examples: [上个春节]}
    - {id: zh.date.latest_places, pattern: "DATE_BACK DE? count:NUM DATE_COUNTER part:A_WEEKDAY|A_FESTIVAL", gives: SERIES, action: latest_places, examples: [近两个周末]}
    - {id: zh.date.beside, pattern: "host:WHEN|MAYBE DE? words=BESIDE", gives: WHEN, action: beside, examples: [今年前3个月, 上月后5天, 春节前一周]}
    - {id: zh.date.day_number, pattern: "month:WHEN number:NUM >EDGE|DE|STOP|DATE_SINCE|DATE_SO_FAR|DATE_EXCLUDING|DATE_THAT_DAY|DATE_INCLUSIVE|DATE_WHOLE|HOURS|DATE_EACH", gives: WHEN, action: month_and_day, examples: [四月十三]}
    - {id: zh.date.doubtful_day_number, pattern: "month:WHEN number:NUM >TO", gives: MAYBE, action: doubtful_day_number, examples: [1月3至2月10]}
    - {id: zh.date.lunar_day, pattern: "month:WHEN LUNAR_DAY_WORD? number:NUM DAY_WORD?", gives: WHEN, action: lunar_day, examples: [正月初五]}
    - {id: zh.date.lunar_year, pattern: "LUNAR year:WHEN month:A_MONTH", gives: WHEN, action: lunar_year, examples: [农历2024年六月]}

  date_ranges:
    - {id: zh.date.window, pattern: "term:WHEN direction:DATE_EXCLUDING DE? length:LENGTH", gives: WHEN, action: window, examples: [国庆之前3天]}
    - {id: zh.date.window_from, pattern: "FROM? term:WHEN DATE_SINCE DE? length:LENGTH", gives: WHEN, action: window, with: {direction: 0}, examples: [从6月1日起的10天]}
    - {id: zh.date.nth_after, pattern: "term:WHEN direction:DATE_AGO|DATE_EXCLUDING DE? part:NUMBERED|PIECE", gives: WHEN, action: nth_beside, examples: [春节后第一周, 国庆之后的第3天]}
    - {id: zh.date.window_until, pattern: "end:OPEN_START COMMA|DE? length:WHEN", gives: WHEN, action: window_until, examples: [截至昨天的近7天]}
    - {id: zh.date.length_until, pattern: "end:OPEN_START DE length:LENGTH >!CMP_AFTER|DATE_AGO|DATE_EXCLUDING|AGG", gives: WHEN, action: window_until, examples: [截至6月底的12个月]}
    - {id: zh.date.its_length, pattern: "term:WHEN DATE_THAT? length:LENGTH DATE_HOLIDAY? >!DATE_AGO|DATE_EXCLUDING|DATE_WITHIN|CMP_AFTER", gives: WHEN, action: of_length, examples: [6月1日到3日三天, 昨天一天]}
    - {id: zh.date.its_these, pattern: "term:WHEN window=WHEN", gives: WHEN, action: of_these, examples: [6月到8月这三个月]}
    - {id: zh.date.onwards, pattern: "FROM? term:WHEN direction:DATE_ONWARDS >!LENGTH|DATE_PUSH", gives: WHEN, action: open_end, with: {inclusive: 1}, examples: [2020年往后]}
    - {id: zh.date.marked_open, pattern: "term:WHEN QUOTE inclusive:DATE_INCLUDING named:WHEN|DATE_THAT_DAY? QUOTE direction:DATE_EXCLUDING|DATE_AGO", gives: WHEN, action: marked_open, examples: [6月（含）以后, 2020年（含2020年）以前]}
    - {id: zh.date.marked_start, pattern: "term:WHEN QUOTE inclusive:DATE_INCLUDING QUOTE >TO|DATE_TO|DATE_SINCE", gives: WHEN, action: marked_start, examples: [6月1日（不含）至6月18日]}
    - {id: zh.date.marked, pattern: "term:WHEN QUOTE inclusive:DATE_INCLUDING named:WHEN|DATE_THAT_DAY? QUOTE", gives: WHEN, action: marked, examples: [6月1日之前（含）, 近7天（不含今天）]}
    - {id: zh.date.marked_first, pattern: "inclusive:DATE_INCLUDING named:WHEN DE term:WHEN", gives: WHEN, action: marked, examples: [不含今天的近7天]}
    - {id: zh.date.ago, pattern: "length:LENGTH direction:DATE_AGO >!NUM|DATE_SEVERAL", gives: WHEN, action: moved, examples: [3天前, 20天后]}
    - {id: zh.date.excluding, pattern: "term:WHEN direction:DATE_EXCLUDING", gives: WHEN, action: open_end, examples: [2024年之前, 6月以后]}
    - {id: zh.date.excluding_short, pattern: "term:WHEN direction:DATE_AGO >!NUM|DATE_SEVERAL|DATE_AGO", gives: WHEN, action: open_end, examples: [2015年前]}
    - {id: zh.date.longer_ago, pattern: "length:LENGTH direction:DATE_EXCLUDING", gives: WHEN, action: longer_ago, examples: [30天以前]}
    - {id: zh.date.length_without, pattern: "<EDGE|COMMA|PASS|WHICH|NOUN length:LENGTH >NONE", gives: WHEN, action: within, examples: [三个月没下单的]}
    - {id: zh.date.within, pattern: "<EDGE|COMMA|PASS length:LENGTH DATE_WITHIN", gives: WHEN, action: within, examples: [30天内, 半年来]}
    - {id: zh.date.since_when, pattern: "DATE_SINCE_WHEN term:WHEN DATE_SO_FAR|DATE_SINCE?", gives: WHEN, action: since, examples: [自从6月以来]}
    - {id: zh.date.from_of, pattern: "FROM? term:WHEN DATE_SINCE >DE", gives: WHEN, action: open_end, with: {direction: 1, inclusive: 1}, examples: [6月起的]}
    - {id: zh.date.up_to, pattern: "<!WHEN|MAYBE TO term:WHEN DATE_INCLUSIVE", gives: WHEN, action: open_end, with: {direction: -1, inclusive: 1}, examples: [到6月底为止]}
    - {id: zh.date.up_to_now, pattern: "<!WHEN|MAYBE TO NOW DATE_INCLUSIVE?", gives: WHEN, action: open_end, with: {direction: -1, inclusive: 1}, examples: [到目前为止]}
    - {id: zh.date.between, pattern: "DATE_BETWEEN? first:WHEN AND last:WHEN DATE_BETWEEN_THEM", gives: WHEN, action: date_range, examples: [6月1日和6月18日之间]}
    - {id: zh.date.turn_of, pattern: "first:WHEN last:WHEN", gives: WHEN, action: turn_of, examples: [7月底8月初]}
    - {id: zh.date.range_to_number, pattern: "FROM? first:WHEN TO|DATE_TO last:NUM >!COUNTER|UNIT|DATE_COUNTER|TIME_UNIT", gives: WHEN, action: date_range, examples: [上周一到五, April 9 through 17]}

  date_lists:
    - {id: zh.date.preceding, pattern: "<!WHEN DATE_PRIOR DE? length:LENGTH", gives: PRECEDING, action: preceding, examples: [之前7天]}
    - {id: zh.date.last_such, pattern: "offset:DATE_SHIFT one:NUM? DATE_COUNTER length:LENGTH", gives: PRECEDING, action: last_such, examples: [上一个7天]}
    - {id: zh.date.in_recent_years, pattern: "window:WHEN DE? part:WHEN >!AND|OR", gives: SERIES, action: in_recent_years, examples: [近三年的双十一]}
    - {id: zh.date.year_and_month, pattern: "<EDGE number=MAYBE >DE|NOUN|EACH", gives: WHEN, action: year_and_month, examples: [2024.12的]}
    - {id: zh.date.same_span, pattern: "<EDGE|LINK|PASS|REPLACE|AND|THAN|VERSUS value:WHEN DE? DATE_SAME_SPAN", gives: SAME_SPAN, examples: [今年同期]}
    - {id: zh.date.at, pattern: "<EDGE DATE_AT term:WHEN >EDGE", gives: WHEN, action: same, examples: [在2024年]}
