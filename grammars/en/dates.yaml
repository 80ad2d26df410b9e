words:
  TIME_UNIT:
    {minute: [minute, minutes, mins], hour: [hour, hours, hr, hrs], day: [day, days], week: [week, weeks, wk, wks],
     month: [month, months], quarter: [quarter, quarters, qtr], half: [half year, half-year],
     year: [year, years, yr, yrs]}
  ONE_UNIT: {hour: [hour], day: [day], week: [week], month: [month], quarter: [quarter, qtr], year: [year, yr]}
  FISCAL: [fiscal, fiscal year, fiscal years, financial year]
  NOW: [now, right now, currently, present, the present, at present, current date]
  NAMED_PERIOD:
    {day 0: [today], year -1: [ly], day -1: [yesterday, yday], day 1: [tomorrow, tmr, tmrw], day -2: [day before yesterday],
     day 2: [day after tomorrow], week -2: [week before last], month -2: [month before last],
     quarter -2: [quarter before last], year -2: [year before last], week 2: [week after next],
     month 2: [month after next], year 2: [year after next]}
  NAMED_RUN:
    {week 6 7: [weekend], week 1 5: [work week, working week, workweek], day 6 12: [morning], day 12 18: [afternoon],
     day 18 24: [evening, night]}
  NAMED_HOURS: {0 18 24: [tonight], -1 18 24: [last night]}
  EVERY_RUN:
    {week 6 7: [weekends], week 1 5: [weekdays, workdays, working days, business days], week 1 1: [mondays],
     week 2 2: [tuesdays], week 3 3: [wednesdays], week 4 4: [thursdays], week 5 5: [fridays],
     week 6 6: [saturdays], week 7 7: [sundays]}
  MONTH_NAME:
    {1: [january, jan, jan.], 2: [february, feb, feb.], 3: [march, mar, mar.], 4: [april, apr, apr.], 6: [june, jun, jun.],
     7: [july, jul, jul.], 8: [august, aug, aug.], 9: [september, sep, sep., sept, sept.], 10: [october, oct, oct.],
     11: [november, nov, nov.], 12: [december, dec, dec.]}
  MONTH_OR_VERB: {5: [may]}
  WEEKDAY_NAME:
    {1: [monday, mon, mon.], 2: [tuesday, tue, tue., tues, tues.], 3: [wednesday, wed, wed., weds],
     4: [thursday, thu, thu., thur, thurs], 5: [friday, fri, fri.], 6: [saturday], 7: [sunday]}
  WEEKDAY_OR_WORD: {6: [sat, sat.], 7: [sun, sun.]}
  DATE_NTH:
    {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth], 9: [ninth],
     10: [tenth], 11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth], 15: [fifteenth], 16: [sixteenth],
     17: [seventeenth], 18: [eighteenth], 19: [nineteenth], 20: [twentieth], 30: [thirtieth]}
  DATE_NTH_ENDING: [st, nd, rd, th]
  DECADE_ENDING: [s, "'s"]
  DECADE_NAME:
    {2000: [noughties, two thousands], 1920: [twenties], 1930: [thirties], 1940: [forties], 1950: [fifties],
     1960: [sixties], 1970: [seventies], 1980: [eighties], 1990: [nineties]}
  CENTURY_WORD: [century]
  DATE_SHIFT: {0: [this, current], -1: [last, previous, prior, prev, preceding], 1: [next, following, coming, upcoming]}
  DATE_RECENT: {-1: [past, previous, prior, preceding, trailing, recent, most recent, latest], 1: [next, following, coming, upcoming]}
  DATE_PRIOR: [previous, prior, preceding]
  DATE_FOLLOWING: [following]
  DATE_ROLLING: [rolling]
  DATE_WITH: [with]
  DATE_SAME_AS: [same period, same time, same point, same dates, same days]
  BASE: {week: [same day last week, same period last week, same time last week],
         month: [same day last month, same period last month, same time last month], year: [same day last year, this time last year]}
  DATE_SAME_DAY: {week: [same day last week], month: [same day last month], year: [same day last year]}
  LAST_YTD: [pytd, lytd, last ytd, prior ytd, previous ytd]
  LAST_WEEKEND: {week 6 7: [over the weekend]}
  WEEKDAY_OR_GRAIN: {week 1 5: [weekday]}
  DATE_HALF_YEAR: {half: [half year, half-year]}
  DATE_WEEK: {week: [week]}
  DATE_WEEKS: [weeks]
  DATE_NOON: [noon, midday]
  DATE_NONE_BEFORE: ["no", without, without any, never, zero, missing]  # their period follows them
  DATE_EACH_OF: [both, every]
  DATE_LAST: {-1: [last]}
  DATE_NEAREST: {-1: [past, this past], 1: [coming, this coming, upcoming]}
  DATE_PAST: [past, this past, trailing]
  DATE_FIRST: {1: [first], -1: [final]}
  DATE_THIRD_OF: {0: [start, beginning], 1: [middle], 2: [end, close]}
  DATE_EARLY: {0: [early], 1: [mid], 2: [late]}
  DATE_HALF: [half]
  DATE_COMPLETE: [full, complete, whole, completed]
  DATE_CALENDAR: [calendar]
  DATE_ENTIRE: [all of, the whole of, the entire, full year]
  DATE_FORTNIGHT: {2: [fortnight]}
  DATE_YEAR: [year, calendar year, cy]
  DATE_NUMBERED_UNIT: {week: [week, wk, cw], quarter: [quarter, qtr]}
  DATE_THE: [the]
  DATE_A: {1: [a, an], 2: [a couple of, couple of, couple]}
  DATE_OF: [of, in]
  DATE_GAP: ["'s", "on", at, in]
  DATE_DURING: [in, during, for, throughout]
  DATE_OVER: [in, during, over, within]
  DATE_ON: ["on"]
  DATE_IN_FUTURE: [in]
  DATE_BETWEEN: [between]
  DATE_TO: [through, thru, till, until, til, up to, up until, up to and including]
  DATE_UNTIL: [through, thru, till, until, up to, up until, up to and including, as of, as at, as late as, no later than, not later than, on or before,
     on and before, in or before]
  DATE_BY: [by]
  DATE_INCLUDING: {1: [including], 0: [excluding, not including, not counting]}
  DATE_INCLUSIVE: [inclusive]
  DATE_STARTING: [starting, beginning, commencing]
  DATE_ENDING: [ending, ended]
  DATE_STARTING_AT: [from, "on", in, with]
  DATE_NOT_BEFORE: [as early as, no earlier than, not earlier than, on or after, on and after, in or after]
  DATE_EVER_SINCE: [since, ever since]
  DATE_SINCE: ["on", onward, onwards, forward]
  DATE_SO_FAR: [so far, to date, -to-date, thus far]
  DATE_SO_FAR_FIRST: [so far, thus far]
  DATE_BEFORE: {-1: [before, prior to, earlier than, pre-], 1: [after, later than, post-]}
  DATE_BEYOND: {-1: [before, earlier, prior], 1: [after, later, greater, beyond]}
  DATE_AGO_WORD: {-1: [ago, back], 1: [later, hence]}
  DATE_LONGER: [more than, over]
  DATE_SHORTER: [less than, under]
  DATE_WEEK_STARTING: [w/c]
  DATE_STEP_WORD: {-1: [before, before that, earlier], 1: [after, after that]}
  DATE_EARLIER: [before, before that]
  DATE_FROM_THEN: {1: [from]}
  DATE_POSSESSIVE: ["'s"]
  DATE_EVERY: [every, each]
  DATE_MERIDIEM: {am: [am, a.m.], pm: [pm, p.m.]}

lists:
  standing_totals: [total]
  newcomers: [new]

rules:
  date_atoms:
    - {id: en.date.month, pattern: "number:MONTH_NAME", gives: WHEN, action: month_name, examples: [March]}
    - {id: en.date.than_may, pattern: "<THAN number:MONTH_OR_VERB", gives: WHEN, action: month_name, examples: [compared to May]}
    - {id: en.date.may, pattern: "number:MONTH_OR_VERB", gives: MAYBE, action: doubtful_month, examples: [May 2024]}
    - {id: en.date.weekday, pattern: "number:WEEKDAY_NAME", gives: WHEN, action: weekday, examples: [Friday]}
    - {id: en.date.doubtful_weekday, pattern: "<EDGE|DATE_SHIFT|DATE_ON|WHEN|TO number:WEEKDAY_OR_WORD >!NOUN|UNKNOWN", gives: WHEN, action: weekday, examples: [last Sat]}
    - {id: en.date.every, pattern: "DATE_ON|DATE_OVER? run:EVERY_RUN", gives: WEEKDAYS, action: every_run, examples: [on weekends, Mondays]}
    - {id: en.date.ordinal, pattern: "number:NUM DATE_NTH_ENDING", gives: DATE_NTH, action: ordinal, examples: [June 3rd]}
    - {id: en.date.long_ordinal, pattern: "number:NUM DASH? ones=DATE_NTH", gives: DATE_NTH, action: ordinal, examples: [June twenty-third]}
    - {id: en.date.year, pattern: "<!EACH|BY DATE_YEAR DATE_APOSTROPHE? number:NUM >!UNIT|TIME_UNIT", gives: WHEN, action: year, examples: [year 2024, CY24]}
    - {id: en.date.fiscal_year, pattern: "fiscal:FISCAL number:NUM", gives: WHEN, action: year, examples: [fiscal 2024]}
    - {id: en.date.fiscal_quarter, pattern: "offset:DATE_SHIFT fiscal:FISCAL unit:DATE_NUMBERED_UNIT", gives: WHEN, action: shift, examples: [last fiscal quarter]}
    - {id: en.date.calendar_year, pattern: "offset:DATE_SHIFT DATE_YEAR", gives: WHEN, action: shift, examples: [last calendar year]}
    - {id: en.date.spelt_year, pattern: "number=NUM AND|DASH? rest=NUM", gives: MAYBE, action: doubtful_year, examples: [nineteen eighty four, two thousand and nine]}
    - {id: en.date.compared_year, pattern: "<DATE_BEFORE|DATE_NOT_BEFORE number=NUM >EDGE|STOP|COMMA|BY", gives: MAYBE, action: doubtful_year, examples: [later than 2018]}
    - {id: en.date.decade, pattern: "DATE_THE DATE_APOSTROPHE? number:NUM DECADE_ENDING", gives: WHEN, action: decade, examples: [the 90s]}
    - {id: en.date.long_decade, pattern: "number:NUM DECADE_ENDING", gives: WHEN, action: long_decade, examples: [1980s]}
    - {id: en.date.decade_name, pattern: "DATE_THE number:DECADE_NAME", gives: WHEN, action: decade, examples: [the eighties]}
    - {id: en.date.century, pattern: "number:DATE_NTH CENTURY_WORD", gives: WHEN, action: century, examples: [20th century]}
    - {id: en.date.nth, pattern: "number:DATE_NTH unit:ONE_UNIT", gives: WHEN, action: nth, examples: [third quarter, second week of March]}
    - {id: en.date.nth_half, pattern: "number:DATE_NTH DATE_HALF", gives: WHEN, action: nth, with: {unit: half}, examples: [first half of 2024]}
    - {id: en.date.numbered, pattern: "<!EACH|BY unit:DATE_NUMBERED_UNIT number:NUM >!TIME_UNIT|UNIT|DATE_NTH_ENDING", gives: WHEN, action: nth, examples: [week 23]}
    - {id: en.date.last, pattern: "side:DATE_LAST count:NUM|DATE_A DASH? unit:TIME_UNIT|UNIT_LETTER", gives: WHEN, action: rolling, examples: [last 7 days, last 30d]}
    - {id: en.date.past, pattern: "DATE_PAST unit:ONE_UNIT", gives: WHEN, action: rolling, examples: [past week]}
    - {id: en.date.past_couple, pattern: "DATE_PAST count:DATE_A unit:TIME_UNIT", gives: WHEN, action: rolling, examples: [past couple of weeks]}
    - {id: en.date.fortnight, pattern: "DATE_PAST|DATE_LAST count:DATE_FORTNIGHT", gives: WHEN, action: rolling, with: {unit: week}, examples: [past fortnight]}
    - {id: en.date.in_the_last, pattern: "DATE_OVER DATE_THE DATE_LAST unit:ONE_UNIT >!DATE_OF|AND_A_HALF", gives: WHEN, action: rolling, examples: [over the last year]}
    - {id: en.date.complete, pattern: "DATE_LAST|DATE_RECENT count:NUM? DATE_COMPLETE DATE_CALENDAR? unit:TIME_UNIT", gives: WHEN, action: complete, examples: [last 3 full months]}
    - {id: en.date.first, pattern: "side:DATE_FIRST count:NUM? unit:TIME_UNIT", gives: PIECE, action: end_piece, examples: [first 3 months of 2024]}
    - {id: en.date.a_length, pattern: "count:DATE_A unit:TIME_UNIT", gives: LENGTH, action: length, examples: [a week ago]}
    - {id: en.date.unit_to_date, pattern: "<!DATE_SHIFT fiscal:FISCAL? unit:ONE_UNIT DATE_SO_FAR", gives: WHEN, action: to_date, examples: [year to date, month-to-date]}
    - {id: en.date.step, pattern: "DATE_THE unit:ONE_UNIT direction:DATE_STEP_WORD >EDGE|STOP|COMMA|BY", gives: WHEN, action: step, examples: [the month before]}
    - {id: en.date.unit_edge, pattern: "unit:ONE_UNIT DASH? third:DATE_THIRD_OF", gives: WHEN, action: edge, examples: [year-end]}
    - {id: en.date.edge_of_unit, pattern: "third:DATE_THIRD_OF DATE_OF DATE_THE? unit:ONE_UNIT >!NUM", gives: WHEN, action: edge, examples: [end of the month]}
    - {id: en.date.meridiem, pattern: "hour:NUM|CLOCK_DIGITS half:DATE_MERIDIEM", gives: MAYBE, action: meridiem, examples: [yesterday at 3 pm]}
    - {id: en.date.noon, pattern: DATE_NOON, gives: MAYBE, action: noon, examples: [yesterday at noon]}
    - {id: en.date.last_ytd, pattern: LAST_YTD, gives: WHEN, action: last_years_to_date, examples: [PYTD]}
    - {id: en.date.weekends_in, pattern: "run:LAST_WEEKEND >DATE_DURING|DATE_SHIFT", gives: WEEKDAYS, action: every_run, examples: [over the weekend for stores]}
    - {id: en.date.last_weekend, pattern: LAST_WEEKEND, gives: WHEN, action: last_weekend, examples: [over the weekend]}
    - {id: en.date.weekday_kind, pattern: "<!BY|EACH|WHICH|MOST|TOP|DATE_THE|DATE_OF run:WEEKDAY_OR_GRAIN >NOUN", gives: WEEKDAYS, action: every_run, examples: [weekday sales]}
    - {id: en.date.weeks, pattern: "DATE_WEEKS first:NUM TO|DATE_TO last:NUM >!UNIT|TIME_UNIT", gives: WHEN, action: weeks, examples: [weeks 28 to 30]}
    - {id: en.date.latest_places, pattern: "DATE_LAST|DATE_PAST count:NUM part:EVERY_RUN", gives: SERIES, action: latest_places, examples: [last 4 Fridays]}
    - {id: en.date.past_half_year, pattern: "DATE_PAST unit:DATE_HALF_YEAR", gives: WHEN, action: rolling, examples: [past half year]}
    - {id: en.date.last_and_a_half, pattern: "DATE_LAST|DATE_PAST unit:ONE_UNIT half:AND_A_HALF", gives: WHEN, action: rolling, examples: [last year and a half]}
    - {id: en.date.rolling, pattern: "DATE_DURING|DATE_OVER DATE_THE DATE_ROLLING count:NUM unit:TIME_UNIT >EDGE|STOP|BY", gives: WHEN, action: rolling, examples: [for the rolling 12 months]}

  date_nests:
    - {id: en.date.the, pattern: "DATE_THE term:WHEN", gives: WHEN, action: same, examples: [the third quarter]}
    - {id: en.date.month_day, pattern: "month=A_MONTH DASH|DATE_SLASH|STOP|DATE_THE? number:NUM|DATE_NTH >!TOP|BOTTOM|UNIT|A_MONTH", gives: WHEN, action: named_month_day, examples: [June 18, May the fourth]}
    - {id: en.date.day_month, pattern: "<!TOP|BOTTOM|CMP DATE_THE? number:NUM|DATE_NTH DATE_OF|DASH|DATE_SLASH|STOP? month=A_MONTH", gives: WHEN, action: named_month_day, examples: [18 June, the 4th of July]}
    - {id: en.date.day_of, pattern: "DATE_THE? number:DATE_NTH DATE_OF? month:WHEN", gives: WHEN, action: day_number, examples: [the 20th of last month]}
    - {id: en.date.range_end_of, pattern: "<TO|DATE_TO|AND number:NUM DATE_OF? month=WHEN", gives: WHEN, action: day_of_shifted, examples: [3 to 9 last month]}
    - {id: en.date.of_day, pattern: "month:WHEN DASH|DATE_SLASH|DATE_THE? number:DATE_NTH >!TOP|BOTTOM|NOUN", gives: WHEN, action: day_number, examples: [2024 June 3rd]}
    - {id: en.date.year_month_day, pattern: "host:MAYBE DASH|DATE_SLASH|COMMA? month=A_MONTH DASH|DATE_SLASH? number:NUM >!UNIT|COUNTER", gives: WHEN, action: year_month_day, examples: [2024-Jun-3]}
    - {id: en.date.day_month_year, pattern: "number:NUM DASH|DATE_SLASH month=A_MONTH DASH|DATE_SLASH year:NUM", gives: WHEN, action: day_month_year, examples: [3-Jun-24]}
    - {id: en.date.month_day_year, pattern: "month=A_MONTH DATE_SLASH number:NUM DATE_SLASH year:NUM", gives: WHEN, action: day_month_year, examples: [Jun/3/24]}
    - {id: en.date.year_day_month, pattern: "host:MAYBE DASH|DATE_SLASH number:NUM DASH|DATE_SLASH month=A_MONTH", gives: WHEN, action: year_month_day, examples: [2024/3/Jun]}
    - {id: en.date.year_last, pattern: "part:WHEN|MAYBE COMMA|DASH|DATE_SLASH|STOP? host:MAYBE >!NUMBERED", gives: WHEN, action: nest_back, examples: [June 2024, Q1 2024, "March 3, 2024"]}
    - {id: en.date.fiscal_part_of, pattern: "FISCAL part:NUMBERED COMMA|DATE_OF? host:MAYBE", gives: WHEN, action: fiscal_part, examples: [fiscal Q2 2024]}
    - {id: en.date.host_last, pattern: "<!DATE_CUTOFF part:WHEN|MAYBE COMMA? host:WHEN >!WHEN|MAYBE|PIECE|BESIDE|SERIES", gives: WHEN, action: nest_back, examples: [June last year, Tuesday next week, Q1 FY24]}
    - {id: en.date.part_of, pattern: "DATE_THE? part:WHEN|MAYBE|PIECE DATE_OF DATE_THE? host:WHEN|MAYBE", gives: WHEN, action: part_of, examples: [third quarter of 2024, last week of June, the last 3 months of 2024]}
    - {id: en.date.part_of_this, pattern: "DATE_THE? part:WHEN|PIECE DATE_OF DATE_THE unit:ONE_UNIT >!DATE_OF", gives: WHEN, action: part_of_running, examples: [first half of the year]}
    - {id: en.date.short_year, pattern: "part:WHEN|MAYBE COMMA|DATE_OF? DATE_APOSTROPHE number:NUM", gives: WHEN, action: two_digit_year, examples: ["Q3 '24"]}
    - {id: en.date.short_year_after_day, pattern: "part:WHEN COMMA|DATE_OF? number:NUM >EDGE|STOP|TO|DATE_TO", gives: WHEN, action: year_after_day, examples: [15 March 24]}
    - {id: en.date.short_year_after_code, pattern: "part=NUMBERED DASH? number:NUM >EDGE|STOP|TO|DATE_TO|AND|DATE_VERSUS|BY", gives: WHEN, action: year_after_code, examples: [Q3 24]}
    - {id: en.date.weekday_number, pattern: "days:A_WEEKDAY COMMA? DATE_THE? number:NUM|DATE_NTH >EDGE|STOP|TO|DATE_TO|AND", gives: WHEN, action: weekday_number, examples: [Friday the 13th]}
    - {id: en.date.nth_weekday, pattern: "number:DATE_NTH days:A_WEEKDAY >DATE_OF", gives: PIECE, action: nth_weekday, examples: [first Monday of June]}
    - {id: en.date.nearest, pattern: "direction:DATE_NEAREST part:WHEN|A_MONTH", gives: WHEN, action: nearest, examples: [this past Friday]}
    - {id: en.date.shifted, pattern: "offset=DATE_SHIFT part:WHEN|A_MONTH|HOURS", gives: WHEN, action: shifted_in_english, examples: [this June, last Friday, next Easter, this morning]}

  date_ranges:
    - {id: en.date.the_nth, pattern: "<EDGE|DATE_ON|DATE_OF|DATE_EVER_SINCE|DATE_BEFORE DATE_THE number:DATE_NTH >EDGE|STOP|BY", gives: WHEN, action: the_nth, examples: [the 21st]}
    - {id: en.date.edge_of, pattern: "DATE_THE? third:DATE_THIRD_OF DATE_OF host:WHEN|MAYBE", gives: WHEN, action: edge_of, examples: [the end of June]}
    - {id: en.date.early, pattern: "third:DATE_EARLY DASH|DATE_OF? host:WHEN|MAYBE", gives: WHEN, action: edge_of, examples: [mid-March]}
    - {id: en.date.unit_of, pattern: "DATE_THE? unit:ONE_UNIT DATE_OF term:WHEN|MAYBE", gives: WHEN, action: holding, examples: [the week of March 3, the month of May]}
    - {id: en.date.long_weekend, pattern: "term:WHEN days:A_WEEKDAY", gives: WHEN, action: long_weekend, examples: [Labor Day weekend]}
    - {id: en.date.festival_week, pattern: "term:A_FESTIVAL unit:DATE_WEEK >!BY|NUM|DATE_OF|DATE_STARTING|DATE_ENDING", gives: WHEN, action: holding, examples: [Black Friday week]}
    - {id: en.date.month_ytd, pattern: "term:WHEN whole:WHEN", gives: WHEN, action: year_up_to, examples: [July YTD]}
    - {id: en.date.ytd_month, pattern: "whole:WHEN term:WHEN", gives: WHEN, action: year_up_to, examples: [YTD July 2024]}
    - {id: en.date.weekend_of, pattern: "days:A_WEEKDAY DATE_OF term:WHEN", gives: WHEN, action: long_weekend, examples: [the weekend of Thanksgiving]}
    - {id: en.date.unit_starting, pattern: "DATE_THE? unit:ONE_UNIT DATE_STARTING DATE_STARTING_AT? term:WHEN", gives: WHEN, action: unit_window, with: {direction: 0}, examples: [the week starting March 3]}
    - {id: en.date.week_starting, pattern: "DATE_WEEK_STARTING term:WHEN", gives: WHEN, action: unit_window, with: {unit: week, direction: 0}, examples: [w/c 2 June]}
    - {id: en.date.unit_ending, pattern: "DATE_THE? length:ONE_UNIT|LENGTH DATE_ENDING DATE_STARTING_AT? term:WHEN", gives: WHEN, action: ending, examples: [week ending March 9, 12 months ended June 30]}
    - {id: en.date.unit_beside, pattern: "DATE_THE unit:ONE_UNIT direction:DATE_BEFORE term:WHEN", gives: WHEN, action: unit_window, examples: [the week before Christmas]}
    - {id: en.date.window, pattern: "DATE_THE length:LENGTH direction:DATE_BEFORE term:WHEN", gives: WHEN, action: window, examples: [the 3 days after Easter]}
    - {id: en.date.window_starting, pattern: "length:LENGTH COMMA? DATE_STARTING DATE_STARTING_AT? term:WHEN", gives: WHEN, action: window, with: {direction: 0}, examples: [5 days starting on June 1]}
    - {id: en.date.window_for, pattern: "DATE_DURING length:LENGTH COMMA? FROM term:WHEN", gives: WHEN, action: window, with: {direction: 0}, examples: [for 2 weeks from June 1]}
    - {id: en.date.window_lasting, pattern: "FROM|DATE_STARTING term:WHEN DATE_DURING length:LENGTH", gives: WHEN, action: window, with: {direction: 0}, examples: [from June 1 for 2 weeks]}
    - {id: en.date.moved, pattern: "length:LENGTH direction:DATE_BEFORE|DATE_FROM_THEN term:WHEN", gives: WHEN, action: moved, examples: [3 days before Christmas]}
    - {id: en.date.ago, pattern: "length:LENGTH direction:DATE_AGO_WORD", gives: WHEN, action: moved, examples: [2 weeks ago]}
    - {id: en.date.longer_ago, pattern: "DATE_LONGER length:LENGTH direction:DATE_AGO_WORD", gives: WHEN, action: longer_ago, examples: [more than 30 days ago]}
    - {id: en.date.shorter_ago, pattern: "DATE_SHORTER length:LENGTH DATE_AGO_WORD", gives: WHEN, action: within, examples: [less than 30 days ago]}
    - {id: en.date.window_to, pattern: "DATE_THE length:LENGTH TO term:WHEN", gives: WHEN, action: ending, examples: [the six months to June]}
    - {id: en.date.by, pattern: "DATE_BY term:WHEN", gives: WHEN, action: deadline, examples: [by June 30, by the end of June]}
    - {id: en.date.from_now, pattern: "length:LENGTH FROM NOW", gives: WHEN, action: from_today, examples: [2 weeks from now]}
    - {id: en.date.in_future, pattern: "<EDGE DATE_IN_FUTURE length:LENGTH >EDGE", gives: WHEN, action: from_today, examples: [in 3 days]}
    - {id: en.date.before, pattern: "direction:DATE_BEFORE term:WHEN|MAYBE", gives: WHEN, action: open_end, examples: [before 2020, after June 1]}
    - {id: en.date.starting, pattern: "DATE_STARTING|DATE_NOT_BEFORE DATE_STARTING_AT? term:WHEN|MAYBE >!TO|DATE_TO|DATE_DURING", gives: WHEN, action: open_end, with: {direction: 1, inclusive: 1}, examples: [starting in March]}
    - {id: en.date.since, pattern: "DATE_EVER_SINCE term:WHEN|MAYBE >!TO|DATE_TO", gives: WHEN, action: since, examples: [since March 1]}
    - {id: en.date.starting_range, pattern: "DATE_EVER_SINCE|DATE_STARTING DATE_STARTING_AT? first:WHEN|MAYBE TO|DATE_TO last:WHEN|MAYBE", gives: WHEN, action: date_range, examples: [starting in March through June]}
    - {id: en.date.so_far, pattern: "DATE_SO_FAR_FIRST DATE_DURING? term:WHEN|MAYBE", gives: WHEN, action: since, examples: [so far this year]}
    - {id: en.date.between, pattern: "DATE_BETWEEN first:WHEN AND last:WHEN|MAYBE DATE_INCLUSIVE?", gives: WHEN, action: date_range, examples: [between March and May]}
    - {id: en.date.between_doubtful_first, pattern: "DATE_BETWEEN DATE_THE? first:MAYBE|NUM|DATE_NTH AND last:WHEN", gives: WHEN, action: date_range, examples: [between 3 and 9 June]}
    - {id: en.date.between_number_last, pattern: "DATE_BETWEEN first:WHEN AND DATE_THE? last:NUM|DATE_NTH", gives: WHEN, action: date_range, examples: [between June 3 and 9]}
    - {id: en.date.between_doubtful, pattern: "DATE_BETWEEN first:MAYBE AND last:MAYBE", gives: MAYBE, action: doubtful_range, examples: [between 1974 and 1980]}
    - {id: en.date.between_then_and_now, pattern: "DATE_BETWEEN term:WHEN|MAYBE AND NOW", gives: WHEN, action: since, examples: [between March and now]}
    - {id: en.date.between_now_and_then, pattern: "DATE_BETWEEN NOW AND last:WHEN", gives: WHEN, action: from_now, examples: [between now and Christmas]}
    - {id: en.date.between_range, pattern: "DATE_BETWEEN term=WHEN|MAYBE >!AND", gives: WHEN, action: already_a_range, examples: [between 6/1-6/18]}
    - {id: en.date.range_from_number, pattern: "<!TOP|BOTTOM|CMP FROM? DATE_THE? first:NUM|DATE_NTH TO|DATE_TO last:WHEN", gives: WHEN, action: date_range, examples: [from 3 to 9 June]}
    - {id: en.date.range_to_nth, pattern: "FROM? first:WHEN TO|DATE_TO DATE_THE? last:DATE_NTH", gives: WHEN, action: date_range, examples: [June 3rd to the 9th]}
    - {id: en.date.year_after_range, pattern: "part:WHEN COMMA|DATE_OF? host:MAYBE", gives: WHEN, action: nest_back, examples: ["June 3-9, 2024"]}

  date_lists:
    - {id: en.date.during, pattern: "DATE_DURING|DATE_ON|DATE_OVER term:WHEN >!AND|OR|COMMA|DATE_VERSUS", gives: WHEN, action: same, examples: [in March, on Monday]}
    - {id: en.date.possessive, pattern: "term:WHEN DATE_POSSESSIVE", gives: WHEN, action: same, examples: ["last year's"]}
    - {id: en.date.during_doubtful, pattern: "DATE_DURING term:MAYBE", gives: WHEN, action: sure, examples: [in 2024, for May]}
    - {id: en.date.from_doubtful, pattern: "<FROM term:MAYBE >!TO|DATE_TO", gives: WHEN, action: sure, examples: [from 2024]}
    - {id: en.date.preceding, pattern: "DATE_THE length:ONE_UNIT|LENGTH DATE_EARLIER >EDGE|STOP|COMMA|BY|PASS", gives: PRECEDING, action: preceding, examples: [the 30 days before that]}
    - {id: en.date.same_span, pattern: "DATE_THE? DATE_SAME_AS DATE_OF? value:WHEN", gives: SAME_SPAN, examples: [the same period last quarter]}
    - {id: en.date.same_span_of_year, pattern: "DATE_THE? DATE_SAME_AS DATE_OF? value:MAYBE", gives: SAME_SPAN, examples: [same period in 2023]}
    - {id: en.date.day_after_list, pattern: "first:WHEN|SERIES COMMA? AND|COMMA DATE_THE? number:NUM|DATE_NTH >EDGE|STOP|AND|COMMA|BY", gives: SERIES, action: day_after_list, examples: [July 1 and 2]}
    - {id: en.date.day_before_list, pattern: "DATE_THE? number:DATE_NTH COMMA? AND|COMMA rest:WHEN|SERIES", gives: SERIES, action: day_before_list, examples: [the 1st and 15th of July]}
    - {id: en.date.third_before_list, pattern: "third:DATE_EARLY COMMA? AND|COMMA|DATE_VERSUS rest:WHEN|SERIES", gives: SERIES, action: third_before_list, examples: [early and late July]}
