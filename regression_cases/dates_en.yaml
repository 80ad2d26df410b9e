version: 1
dictionaries: [repairs.yaml]
today: 2025-08-20
cases:
  - question: order count 1 month and 3 days ago
    restatement: Order count; order time 2025-07-17
    tokens: order count/metric 1 month and 3 days ago/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-17, end: 2025-07-18, unit: day}]}]
      vis: {chart: kpi}
  - question: revenue last Sat
    restatement: Revenue; order time 2025-08-16
    tokens: revenue/metric last Sat/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-16, end: 2025-08-17, unit: day, relative: {form: part, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: profit on weekends
    restatement: Profit; all dates; where date is Saturday or Sunday
    tokens: profit/metric on weekends/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      filter: {type: during, weekdays: [6, 7]}
      vis: {chart: kpi}
  - question: revenue June twenty-third
    restatement: Revenue; order time 2025-06-23
    tokens: revenue/metric June twenty-third/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-23, end: 2025-06-24, unit: day}]}]
      vis: {chart: kpi}
  - question: profit year 2024
    restatement: Profit; order time 2024-01-01 to 2024-12-31
    tokens: profit/metric year 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: order count fiscal 2024
    restatement: Order count; order time 2024-04-01 to 2025-03-31
    tokens: order count/metric fiscal 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-04-01, end: 2025-04-01, unit: year, fiscal: true}]}]
      vis: {chart: kpi}
  - question: revenue last fiscal quarter
    restatement: Revenue; order time 2025-04-01 to 2025-06-30
    tokens: revenue/metric last fiscal quarter/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter, fiscal: true, relative: {form: whole, unit: quarter, offset: -1}}]}]
      vis: {chart: kpi}
  - question: profit last calendar year
    restatement: Profit; order time 2024-01-01 to 2024-12-31
    tokens: profit/metric last calendar year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: revenue later than 2018
    restatement: Revenue; order time from 2019-01-01
    tokens: revenue/metric later than 2018/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2019-01-01}]}]
      vis: {chart: kpi}
  - question: profit in the 90s
    restatement: Profit; order time 1990-01-01 to 1999-12-31
    tokens: profit/metric in the 90s/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 1990-01-01, end: 2000-01-01, unit: year, count: 10}]}]
      vis: {chart: kpi}
  - question: order count 1980s
    restatement: Order count; order time 1980-01-01 to 1989-12-31
    tokens: order count/metric 1980s/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 1980-01-01, end: 1990-01-01, unit: year, count: 10}]}]
      vis: {chart: kpi}
  - question: revenue in the eighties
    restatement: Revenue; order time 1980-01-01 to 1989-12-31
    tokens: revenue/metric in the eighties/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 1980-01-01, end: 1990-01-01, unit: year, count: 10}]}]
      vis: {chart: kpi}
  - question: profit 20th century
    restatement: Profit; order time 1900-01-01 to 1999-12-31
    tokens: profit/metric 20th century/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 1900-01-01, end: 2000-01-01, unit: year, count: 100}]}]
      vis: {chart: kpi}
  - question: order count third quarter
    restatement: Order count; order time 2025-07-01 to 2025-09-30
    tokens: order count/metric third quarter/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-10-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: profit week 23
    restatement: Profit; order time 2025-06-02 to 2025-06-08
    tokens: profit/metric week 23/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-02, end: 2025-06-09, unit: week}]}]
      vis: {chart: kpi}
  - question: revenue past week
    restatement: Revenue; order time 2025-08-14 to 2025-08-20
    tokens: revenue/metric past week/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: week, relative: {form: rolling, unit: week}}]}]
      vis: {chart: kpi}
  - question: profit past couple of weeks
    restatement: Profit; order time 2025-08-07 to 2025-08-20
    tokens: profit/metric past couple of weeks/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-07, end: 2025-08-21, unit: week, count: 2, relative: {form: rolling, unit: week}}]}]
      vis: {chart: kpi}
  - question: order count past fortnight
    restatement: Order count; order time 2025-08-07 to 2025-08-20
    tokens: order count/metric past fortnight/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-07, end: 2025-08-21, unit: week, count: 2, relative: {form: rolling, unit: week}}]}]
      vis: {chart: kpi}
  - question: revenue over the last year
    restatement: Revenue; order time 2024-08-21 to 2025-08-20
    tokens: revenue/metric over the last year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-08-21, end: 2025-08-21, unit: year, relative: {form: rolling, unit: year}}]}]
      vis: {chart: kpi}
  - question: profit last 3 full months
    restatement: Profit; order time 2025-05-01 to 2025-07-31
    tokens: profit/metric last 3 full months/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-05-01, end: 2025-08-01, unit: month, count: 3, relative: {form: whole, unit: month, offset: -3}}]}]
      vis: {chart: kpi}
  - question: order count first 3 months of 2024
    restatement: Order count; order time 2024-01-01 to 2024-03-31
    tokens: order count/metric first 3 months of 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-01-01, end: 2024-04-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: revenue a week ago
    restatement: Revenue; order time 2025-08-11 to 2025-08-17
    tokens: revenue/metric a week ago/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: profit year to date
    restatement: Profit; order time 2025-01-01 to 2025-08-20
    tokens: profit/metric year to date/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: revenue year-end
    restatement: Revenue; order time 2024-12-01 to 2024-12-31
    tokens: revenue/metric year-end/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-12-01, end: 2025-01-01, unit: month}]}]
      vis: {chart: kpi}
  - question: order count yesterday at 3 pm
    restatement: 'Order count; order time 2025-08-19 15:00 to 2025-08-19 16:00'
    tokens: order count/metric yesterday at 3 pm/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-19T15:00:00', end: '2025-08-19T16:00:00', unit: hour, relative: {form: part, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: revenue on the 20th of last month
    restatement: Revenue; order time 2025-07-20
    tokens: revenue/metric on the 20th of last month/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-20, end: 2025-07-21, unit: day, relative: {form: part, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: profit 3 to 9 last month
    restatement: Profit; order time 2025-07-03 to 2025-07-09
    tokens: profit/metric 3 to 9 last month/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-07-03, end: 2025-07-10, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: order count 2024 June 3rd
    restatement: Order count; order time 2024-06-03
    tokens: order count/metric 2024 June 3rd/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-06-03, end: 2024-06-04, unit: day}]}]
      vis: {chart: kpi}
  - question: revenue 2024-Jun-3
    restatement: Revenue; order time 2024-06-03
    tokens: revenue/metric 2024-Jun-3/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-06-03, end: 2024-06-04, unit: day}]}]
      vis: {chart: kpi}
  - question: profit 3-Jun-24
    restatement: Profit; order time 2024-06-03
    tokens: profit/metric 3-Jun-24/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-06-03, end: 2024-06-04, unit: day}]}]
      vis: {chart: kpi}
  - question: order count Jun/3/24
    restatement: Order count; order time 2024-06-03
    tokens: order count/metric Jun/3/24/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-06-03, end: 2024-06-04, unit: day}]}]
      vis: {chart: kpi}
  - question: revenue 2024/3/Jun
    restatement: Revenue; order time 2024-06-03
    tokens: revenue/metric 2024/3/Jun/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-06-03, end: 2024-06-04, unit: day}]}]
      vis: {chart: kpi}
  - question: order count fiscal Q2 2024
    restatement: Order count; order time 2024-07-01 to 2024-09-30
    tokens: order count/metric fiscal Q2 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-07-01, end: 2024-10-01, unit: quarter, fiscal: true}]}]
      vis: {chart: kpi}
  - question: revenue June last year
    restatement: Revenue; order time 2024-06-01 to 2024-06-30
    tokens: revenue/metric June last year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-06-01, end: 2024-07-01, unit: month, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: order count first half of the year
    restatement: Order count; order time 2025-01-01 to 2025-06-30
    tokens: order count/metric first half of the year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: half, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: revenue Q3 '24
    restatement: Revenue; order time 2024-07-01 to 2024-09-30
    tokens: revenue/metric Q3 '24/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-07-01, end: 2024-10-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: profit 15 March 24
    restatement: Profit; order time 2024-03-15
    tokens: profit/metric 15 March 24/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-03-15, end: 2024-03-16, unit: day}]}]
      vis: {chart: kpi}
  - question: order count Q3 24
    restatement: Order count; order time 2024-07-01 to 2024-09-30
    tokens: order count/metric Q3 24/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-07-01, end: 2024-10-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: revenue Friday the 13th
    restatement: Revenue; order time 2025-06-13
    tokens: revenue/metric Friday the 13th/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-13, end: 2025-06-14, unit: day}]}]
      vis: {chart: kpi}
  - question: profit first Monday of June
    restatement: Profit; order time 2025-06-02
    tokens: profit/metric first Monday of June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-02, end: 2025-06-03, unit: day}]}]
      vis: {chart: kpi}
  - question: order count this past Friday
    restatement: Order count; order time 2025-08-15
    tokens: order count/metric this past Friday/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-15, end: 2025-08-16, unit: day}]}]
      vis: {chart: kpi}
  - question: revenue this June
    restatement: Revenue; order time 2025-06-01 to 2025-06-30
    tokens: revenue/metric this June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: revenue May to July
    restatement: Revenue; order time 2025-05-01 to 2025-07-31
    tokens: revenue/metric May to July/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-05-01, end: 2025-08-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: order count from 2020 onwards
    restatement: Order count; order time from 2020-01-01
    tokens: order count/metric from 2020 onwards/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2020-01-01}]}]
      vis: {chart: kpi}
  - question: revenue last week between Monday and Wednesday
    restatement: Revenue; order time 2025-08-11 to 2025-08-13
    tokens: revenue/metric last week between Monday and Wednesday/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-14, unit: day, count: 3, relative: {form: part, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: revenue mid-March
    restatement: Revenue; order time 2025-03-11 to 2025-03-20
    tokens: revenue/metric mid-March/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-03-11, end: 2025-03-21}]}]
      vis: {chart: kpi}
  - question: profit in the week of March 3
    restatement: Profit; order time 2025-03-03 to 2025-03-09
    tokens: profit/metric in the week of March 3/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-03-03, end: 2025-03-10, unit: week}]}]
      vis: {chart: kpi}
  - question: order count Labor Day weekend
    restatement: Order count; order time 2024-08-31 to 2024-09-02
    tokens: order count/metric Labor Day weekend/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-08-31, end: 2024-09-03}]}]
      vis: {chart: kpi}
  - question: revenue in the weekend of Thanksgiving
    restatement: Revenue; order time 2024-11-28 to 2024-12-01
    tokens: revenue/metric in the weekend of Thanksgiving/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-11-28, end: 2024-12-02}]}]
      vis: {chart: kpi}
  - question: profit in the week starting March 3
    restatement: Profit; order time 2025-03-03 to 2025-03-09
    tokens: profit/metric in the week starting March 3/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-03-03, end: 2025-03-10, unit: week}]}]
      vis: {chart: kpi}
  - question: order count w/c 2 June
    restatement: Order count; order time 2025-06-02 to 2025-06-08
    tokens: order count/metric w/c 2 June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-02, end: 2025-06-09, unit: week}]}]
      vis: {chart: kpi}
  - question: revenue week ending March 9
    restatement: Revenue; order time 2025-03-03 to 2025-03-09
    tokens: revenue/metric week ending March 9/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-03-03, end: 2025-03-10, unit: week}]}]
      vis: {chart: kpi}
  - question: profit in the week before Christmas
    restatement: Profit; order time 2024-12-18 to 2024-12-24
    tokens: profit/metric in the week before Christmas/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-12-18, end: 2024-12-25, unit: week}]}]
      vis: {chart: kpi}
  - question: order count in the 3 days after Easter
    restatement: Order count; order time 2025-04-21 to 2025-04-23
    tokens: order count/metric in the 3 days after Easter/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-04-21, end: 2025-04-24, unit: day, count: 3}]}]
      vis: {chart: kpi}
  - question: revenue 5 days starting on June 1
    restatement: Revenue; order time 2025-06-01 to 2025-06-05
    tokens: revenue/metric 5 days starting on June 1/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-06, unit: day, count: 5}]}]
      vis: {chart: kpi}
  - question: profit for 2 weeks from June 1
    restatement: Profit; order time 2025-06-01 to 2025-06-14
    tokens: profit/metric for 2 weeks from June 1/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-15, unit: week, count: 2}]}]
      vis: {chart: kpi}
  - question: order count from June 1 for 2 weeks
    restatement: Order count; order time 2025-06-01 to 2025-06-14
    tokens: order count/metric from June 1 for 2 weeks/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-15, unit: week, count: 2}]}]
      vis: {chart: kpi}
  - question: revenue 3 days before Christmas
    restatement: Revenue; order time 2024-12-22
    tokens: revenue/metric 3 days before Christmas/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-12-22, end: 2024-12-23, unit: day}]}]
      vis: {chart: kpi}
  - question: profit 2 weeks ago
    restatement: Profit; order time 2025-08-04 to 2025-08-10
    tokens: profit/metric 2 weeks ago/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-04, end: 2025-08-11, unit: week, relative: {form: whole, unit: week, offset: -2}}]}]
      vis: {chart: kpi}
  - question: order count more than 30 days ago
    restatement: Order count; order time up to 2025-07-21
    tokens: order count/metric more than 30 days ago/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{end: 2025-07-22}]}]
      vis: {chart: kpi}
  - question: revenue less than 30 days ago
    restatement: Revenue; order time 2025-07-22 to 2025-08-20
    tokens: revenue/metric less than 30 days ago/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: profit in the six months to June
    restatement: Profit; order time 2025-01-01 to 2025-06-30
    tokens: profit/metric in the six months to June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: month, count: 6}]}]
      vis: {chart: kpi}
  - question: order count by June 30
    restatement: Order count; order time up to 2025-06-30
    tokens: order count/metric by June 30/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{end: 2025-07-01}]}]
      vis: {chart: kpi}
  - question: revenue 2 weeks from now
    restatement: Revenue; order time 2025-09-03
    tokens: revenue/metric 2 weeks from now/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-09-03, end: 2025-09-04, unit: day}]}]
      vis: {chart: kpi}
  - question: order count before 2020
    restatement: Order count; order time up to 2019-12-31
    tokens: order count/metric before 2020/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{end: 2020-01-01}]}]
      vis: {chart: kpi}
  - question: revenue starting in March
    restatement: Revenue; order time from 2025-03-01
    tokens: revenue/metric starting in March/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-03-01}]}]
      vis: {chart: kpi}
  - question: order count starting in March through June
    restatement: Order count; order time 2025-03-01 to 2025-06-30
    tokens: order count/metric starting in March through June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-03-01, end: 2025-07-01, unit: month, count: 4}]}]
      vis: {chart: kpi}
  - question: revenue so far this year
    restatement: Revenue; order time 2025-01-01 to 2025-08-20
    tokens: revenue/metric so far this year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: profit between March and May
    restatement: Profit; order time 2025-03-01 to 2025-05-31
    tokens: profit/metric between March and May/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-03-01, end: 2025-06-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: order count between 3 and 9 June
    restatement: Order count; order time 2025-06-03 to 2025-06-09
    tokens: order count/metric between 3 and 9 June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-03, end: 2025-06-10, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: revenue between June 3 and 9
    restatement: Revenue; order time 2025-06-03 to 2025-06-09
    tokens: revenue/metric between June 3 and 9/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-03, end: 2025-06-10, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: order count between March and now
    restatement: Order count; order time 2025-03-01 to 2025-08-20
    tokens: order count/metric between March and now/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-03-01, end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: revenue between now and Christmas
    restatement: Revenue; order time 2025-08-20 to 2025-12-25
    tokens: revenue/metric between now and Christmas/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-20, end: 2025-12-26, unit: day, count: 128}]}]
      vis: {chart: kpi}
  - question: profit between 6/1-6/18
    restatement: Profit; order time 2025-06-01 to 2025-06-18
    tokens: profit/metric between 6/1-6/18/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-19, unit: day, count: 18}]}]
      vis: {chart: kpi}
  - question: order count from 3 to 9 June
    restatement: Order count; order time 2025-06-03 to 2025-06-09
    tokens: order count/metric from 3 to 9 June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-03, end: 2025-06-10, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: revenue June 3rd to the 9th
    restatement: Revenue; order time 2025-06-03 to 2025-06-09
    tokens: revenue/metric June 3rd to the 9th/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-03, end: 2025-06-10, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 'profit June 3-9, 2024'
    restatement: Profit; order time 2024-06-03 to 2024-06-09
    tokens: 'profit/metric June 3-9, 2024/period'
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-06-03, end: 2024-06-10, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: revenue May and June
    restatement: Revenue by period; order time 2025-05-01 to 2025-05-31 and 2025-06-01 to 2025-06-30
    tokens: revenue/metric May and June/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-05-01, end: 2025-06-01, unit: month}, {start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: profit April and May
    restatement: Profit by period; order time 2025-04-01 to 2025-04-30 and 2025-05-01 to 2025-05-31
    tokens: profit/metric April and May/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-04-01, end: 2025-05-01, unit: month}, {start: 2025-05-01, end: 2025-06-01, unit: month}]}]
      vis: {chart: bar}
  - question: order count 2023 vs 2024
    restatement: Order count by period; order time 2023-01-01 to 2023-12-31 and 2024-01-01 to 2024-12-31
    tokens: order count/metric 2023 vs 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}, {start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: revenue 2014 to 2018
    restatement: Revenue; order time 2014-01-01 to 2018-12-31
    tokens: revenue/metric 2014 to 2018/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2014-01-01, end: 2019-01-01, unit: year, count: 5}]}]
      vis: {chart: kpi}
  - question: revenue in May
    restatement: Revenue; order time 2025-05-01 to 2025-05-31
    tokens: revenue/metric in May/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-05-01, end: 2025-06-01, unit: month}]}]
      vis: {chart: kpi}
  - question: revenue on the 21st
    restatement: Revenue; order time 2025-07-21
    tokens: revenue/metric on the 21st/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-21, end: 2025-07-22, unit: day}]}]
      vis: {chart: kpi}
  - question: revenue in nineteen eighty four
    restatement: Revenue; order time 1984-01-01 to 1984-12-31
    tokens: revenue/metric in nineteen eighty four/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 1984-01-01, end: 1985-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: order count between 2021 and 2023
    restatement: Order count; order time 2021-01-01 to 2023-12-31
    tokens: order count/metric between 2021 and 2023/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2021-01-01, end: 2024-01-01, unit: year, count: 3}]}]
      vis: {chart: kpi}
  - question: orders from 2024
    restatement: Each order time and machine age of any order; order time 2024-01-01 to 2024-12-31
    tokens: orders/table from/ignored 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      table: orders
      dimensions: [ordered_at, machine_age]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
  - question: revenue in 2023
    restatement: Revenue; order time 2023-01-01 to 2023-12-31
    tokens: revenue/metric in 2023/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: May
    after: [revenue in 2023]
    restatement: Revenue; order time 2023-05-01 to 2023-05-31
    tokens: May/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2023-05-01, end: 2023-06-01, unit: month}]}]
      vis: {chart: kpi}
  - question: revenue
    restatement: Revenue; all dates
    tokens: revenue/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      vis: {chart: kpi}
  - question: in 3 days
    after: [revenue]
    restatement: Revenue; order time 2025-08-23
    tokens: in 3 days/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-23, end: 2025-08-24, unit: day}]}]
      vis: {chart: kpi}
  - question: between 1950 and 2000
    after: [revenue]
    restatement: Revenue; order time 1950-01-01 to 2000-12-31
    tokens: between 1950 and 2000/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 1950-01-01, end: 2001-01-01, unit: year, count: 51}]}]
      vis: {chart: kpi}
  - question: revenue since the start of the month
    restatement: Revenue; order time 2025-08-01 to 2025-08-20
    tokens: revenue/metric since the start of the month/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-21, unit: month, relative: {form: to_date, unit: month}}]}]
      vis: {chart: kpi}
  - question: Saturday revenue last month
    restatement: Revenue; order time 2025-07-01 to 2025-07-31; where date is Saturday
    tokens: Saturday/task revenue/metric last month/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: kpi}
  - question: revenue on Saturday in July
    restatement: Revenue; order time 2025-07-01 to 2025-07-31; where date is Saturday
    tokens: revenue/metric on Saturday/task in July/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: kpi}
  - question: revenue in July except Sunday
    restatement: Revenue; order time 2025-07-01 to 2025-07-31; where date is not Sunday
    tokens: revenue/metric in July/period except/task Sunday/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: not, item: {type: during, weekdays: [7]}}
      vis: {chart: kpi}
  - question: weekday revenue in July
    restatement: 'Revenue; order time 2025-07-01 to 2025-07-31; where date is Monday, Tuesday, Wednesday, Thursday or Friday'
    tokens: weekday/task revenue/metric in July/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [1, 2, 3, 4, 5]}
      vis: {chart: kpi}
  - question: weekday and weekend revenue in July
    restatement: 'Revenue (date is Monday, Tuesday, Wednesday, Thursday or Friday) and revenue (date is Saturday or Sunday); order time 2025-07-01 to 2025-07-31'
    tokens: weekday/task and/ignored weekend/task revenue/metric in July/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [{type: metric, id: sales, filter: {type: during, weekdays: [1, 2, 3, 4, 5]}}, {type: metric, id: sales, filter: {type: during, weekdays: [6, 7]}}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: revenue over the weekend
    restatement: Revenue; order time 2025-08-16 to 2025-08-17
    tokens: revenue/metric over the weekend/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-16, end: 2025-08-18, unit: day, count: 2}]}]
      vis: {chart: kpi}
  - question: revenue over the weekend in July
    restatement: Revenue; order time 2025-07-01 to 2025-07-31; where date is Saturday or Sunday
    tokens: revenue/metric over the weekend/task in July/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [6, 7]}
      vis: {chart: kpi}
  - question: revenue on the last 4 Fridays
    restatement: 'Revenue by period; order time 2025-07-25, 2025-08-01, 2025-08-08 and 2025-08-15'
    tokens: revenue/metric on/ignored the/ignored last 4 Fridays/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-25, end: 2025-07-26, unit: day}, {start: 2025-08-01, end: 2025-08-02, unit: day}, {start: 2025-08-08, end: 2025-08-09, unit: day}, {start: 2025-08-15, end: 2025-08-16, unit: day}]}]
      vis: {chart: bar}
  - question: 'revenue on July 1, 2 and 3'
    restatement: 'Revenue by period; order time 2025-07-01, 2025-07-02 and 2025-07-03'
    tokens: 'revenue/metric on/ignored July 1, 2 and 3/period'
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-02, unit: day}, {start: 2025-07-02, end: 2025-07-03, unit: day}, {start: 2025-07-03, end: 2025-07-04, unit: day}]}]
      vis: {chart: bar}
  - question: revenue on the 1st and 15th of July
    restatement: Revenue by period; order time 2025-07-01 and 2025-07-15
    tokens: revenue/metric on/ignored the 1st and 15th of July/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-02, unit: day}, {start: 2025-07-15, end: 2025-07-16, unit: day}]}]
      vis: {chart: bar}
  - question: 'revenue in early, mid and late July'
    restatement: 'Revenue by period; order time 2025-07-01 to 2025-07-10, 2025-07-11 to 2025-07-20 and 2025-07-21 to 2025-07-31'
    tokens: 'revenue/metric in/ignored early, mid and late July/period'
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-11}, {start: 2025-07-11, end: 2025-07-21}, {start: 2025-07-21, end: 2025-08-01}]}]
      vis: {chart: bar}
  - question: July YTD revenue
    restatement: Revenue; order time 2025-01-01 to 2025-07-31
    tokens: July YTD/period revenue/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-01, unit: month, count: 7}]}]
      vis: {chart: kpi}
  - question: revenue in weeks 28 to 30
    restatement: Revenue; order time 2025-07-07 to 2025-07-27
    tokens: revenue/metric in weeks 28 to 30/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-07, end: 2025-07-28, unit: week, count: 3}]}]
      vis: {chart: kpi}
  - question: revenue during Black Friday week
    restatement: Revenue; order time 2024-11-25 to 2024-12-01
    tokens: revenue/metric during Black Friday week/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-11-25, end: 2024-12-02, unit: week}]}]
      vis: {chart: kpi}
  - question: revenue L7D
    restatement: Revenue; order time 2025-08-14 to 2025-08-20
    tokens: revenue/metric L7D/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: revenue in the past half year
    restatement: Revenue; order time 2025-02-21 to 2025-08-20
    tokens: revenue/metric in the past half year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-02-21, end: 2025-08-21, unit: month, count: 6, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: revenue in the last year and a half
    restatement: Revenue; order time 2024-02-21 to 2025-08-20
    tokens: revenue/metric in the last year and a half/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-02-21, end: 2025-08-21, unit: month, count: 18, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: revenue last summer
    message: 'Not understood: "last summer".'
    status: unsupported
    tokens: revenue/metric last/unknown summer/unknown
    subjects: [repairs]
  - question: revenue in March
    restatement: Revenue; order time 2025-03-01 to 2025-03-31
    tokens: revenue/metric in March/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-03-01, end: 2025-04-01, unit: month}]}]
      vis: {chart: kpi}
  - question: what about the previous month
    after: [revenue in March]
    restatement: Revenue; order time 2025-02-01 to 2025-02-28
    tokens: what about/task the previous month/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-02-01, end: 2025-03-01, unit: month}]}]
      vis: {chart: kpi}
  - question: and the following year
    after: [revenue in 2023]
    restatement: Revenue; order time 2024-01-01 to 2024-12-31
    tokens: and/ignored the following year/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: revenue since 9am today
    restatement: 'Revenue; order time 2025-08-20 09:00 to 2025-08-21 00:00'
    tokens: revenue/metric since 9am today/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: '2025-08-20T09:00:00', end: '2025-08-21T00:00:00'}]}]
      vis: {chart: kpi}
  - question: order count with machine age over two and a half years
    restatement: Order count; all dates; where machine age is over 2.5 年
    tokens: order count/metric with/ignored machine age/dimension over/task two and a half/number years/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: '>', right: 2.5}
      vis: {chart: kpi}
  - question: order count with machine age under half a year
    restatement: Order count; all dates; where machine age is under 0.5 年
    tokens: order count/metric with/ignored machine age/dimension under/task half a/number year/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: <, right: 0.5}
      vis: {chart: kpi}
  - question: revenue from 9am to noon yesterday
    restatement: 'Revenue; order time 2025-08-19 09:00 to 2025-08-19 12:00'
    tokens: revenue/metric from 9am to noon yesterday/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: '2025-08-19T09:00:00', end: '2025-08-19T12:00:00', unit: hour, count: 3}]}]
      vis: {chart: kpi}
  - question: revenue for the rolling 12 months
    restatement: Revenue; order time 2024-08-21 to 2025-08-20
    tokens: revenue/metric for the rolling 12 months/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-08-21, end: 2025-08-21, unit: month, count: 12, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: revenue YTD July 2024
    restatement: Revenue; order time 2024-01-01 to 2024-07-31
    tokens: revenue/metric YTD July 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-01-01, end: 2024-08-01, unit: month, count: 7}]}]
      vis: {chart: kpi}
  - question: revenue this quarter vs the same period last quarter
    restatement: 'Revenue compared; order time 2025-07-01 to 2025-09-30; 2025-07-01 to 2025-08-20 against 2025-04-01 to 2025-05-20 (like for like, as the period is still running)'
    tokens: revenue/metric this quarter/period vs/task the same period last quarter/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-04-01, end: 2025-05-21, unit: quarter}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-04-01, end: 2025-05-21, unit: quarter}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-04-01, end: 2025-05-21, unit: quarter}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-10-01, unit: quarter, relative: {form: whole, unit: quarter}}]}]
      vis: {chart: kpi}
  - question: revenue in the last half hour
    restatement: 'Revenue; order time 2025-08-20 23:30 to 2025-08-21 00:00'
    tokens: revenue/metric in the last half hour/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: '2025-08-20T23:30:00', end: '2025-08-21T00:00:00', unit: minute, count: 30, relative: {form: rolling, unit: minute}}]}]
      vis: {chart: kpi}
  - question: revenue for the week beginning on February 4
    restatement: Revenue; order time 2025-02-04 to 2025-02-10
    tokens: revenue/metric for the week beginning on February 4/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-02-04, end: 2025-02-11, unit: week}]}]
      vis: {chart: kpi}
  - question: order count with machine age over a year
    restatement: Order count; all dates; where machine age is over 1 年
    tokens: order count/metric with/ignored machine age/dimension over/task a/number year/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: '>', right: 1}
      vis: {chart: kpi}
