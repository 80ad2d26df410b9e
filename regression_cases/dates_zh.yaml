version: 1
dictionaries: [repairs.yaml]
today: 2025-08-20
cases:
  - question: 20250820的销售额
    restatement: 销售额；下单时间 2025-08-20
    tokens: 20250820/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-20, end: 2025-08-21, unit: day}]}]
      vis: {chart: kpi}
  - question: 20250820起的毛利
    restatement: 毛利；下单时间 2025-08-20起
    tokens: 20250820起/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-20}]}]
      vis: {chart: kpi}
  - question: '2025-08-20 10:30的订单数'
    restatement: '订单数；下单时间 2025-08-20 10:30至2025-08-20 10:31'
    tokens: '2025-08-20 10:30/period 的/ignored 订单数/metric'
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-20T10:30:00', end: '2025-08-20T10:31:00', unit: minute}]}]
      vis: {chart: kpi}
  - question: 昨天下午3点的订单数
    restatement: '订单数；下单时间 2025-08-19 15:00至2025-08-19 16:00'
    tokens: 昨天下午3点/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-19T15:00:00', end: '2025-08-19T16:00:00', unit: hour, relative: {form: part, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 1H24的毛利
    restatement: 毛利；下单时间 2024-01-01至2024-06-30
    tokens: 1H24/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2024-07-01, unit: half}]}]
      vis: {chart: kpi}
  - question: 2025年W23的订单数
    restatement: 订单数；下单时间 2025-06-02至2025-06-08
    tokens: 2025年W23/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-02, end: 2025-06-09, unit: week}]}]
      vis: {chart: kpi}
  - question: FY2023/24的订单数
    restatement: 订单数；下单时间 2023-04-01至2024-03-31
    tokens: FY2023/24/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2023-04-01, end: 2024-04-01, unit: year, fiscal: true}]}]
      vis: {chart: kpi}
  - question: 2023/24财年的销售额
    restatement: 销售额；下单时间 2023-04-01至2024-03-31
    tokens: 2023/24财年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2023-04-01, end: 2024-04-01, unit: year, fiscal: true}]}]
      vis: {chart: kpi}
  - question: FYTD的订单数
    restatement: 订单数；下单时间 2025-04-01至2025-08-20
    tokens: FYTD/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-04-01, end: 2025-08-21, unit: year, fiscal: true, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: TTM的销售额
    restatement: 销售额；下单时间 2024-08-21至2025-08-20
    tokens: TTM/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-08-21, end: 2025-08-21, unit: month, count: 12, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: 本财年的销售额
    restatement: 销售额；下单时间 2025-04-01至2026-03-31
    tokens: 本财年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-04-01, end: 2026-04-01, unit: year, fiscal: true, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 九七年的销售额
    restatement: 销售额；下单时间 1997-01-01至1997-12-31
    tokens: 九七年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 1997-01-01, end: 1998-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 23年以来的订单数
    restatement: 订单数；下单时间 2023-01-01至2025-08-20
    tokens: 23年以来/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2023-01-01, end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 元月的毛利
    restatement: 毛利；下单时间 2025-01-01至2025-01-31
    tokens: 元月/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2025-02-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 15号起的毛利
    restatement: 毛利；下单时间 2025-08-15起
    tokens: 15号起/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-15}]}]
      vis: {chart: kpi}
  - question: 腊月廿三的订单数
    restatement: 订单数；下单时间 2025-01-22
    tokens: 腊月廿三/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-22, end: 2025-01-23, unit: day}]}]
      vis: {chart: kpi}
  - question: 8.15号的销售额
    restatement: 销售额；下单时间 2025-08-15
    tokens: 8.15号/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-15, end: 2025-08-16, unit: day}]}]
      vis: {chart: kpi}
  - question: 2025.6月的毛利
    restatement: 毛利；下单时间 2025-06-01至2025-06-30
    tokens: 2025.6月/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 2025-08-20日的订单数
    restatement: 订单数；下单时间 2025-08-20
    tokens: 2025-08-20日/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-20, end: 2025-08-21, unit: day}]}]
      vis: {chart: kpi}
  - question: Q3季度的毛利
    restatement: 毛利；下单时间 2025-07-01至2025-09-30
    tokens: Q3季度/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-07-01, end: 2025-10-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: 第二财季的订单数
    restatement: 订单数；下单时间 2025-07-01至2025-09-30
    tokens: 第二财季/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-10-01, unit: quarter, fiscal: true}]}]
      vis: {chart: kpi}
  - question: 上个财季的销售额
    restatement: 销售额；下单时间 2025-04-01至2025-06-30
    tokens: 上个财季/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter, fiscal: true, relative: {form: whole, unit: quarter, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 2025年23周的毛利
    restatement: 毛利；下单时间 2025-06-02至2025-06-08
    tokens: 2025年23周/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-02, end: 2025-06-09, unit: week}]}]
      vis: {chart: kpi}
  - question: 第20到23周的订单数
    restatement: 订单数；下单时间 2025-05-12至2025-06-08
    tokens: 第20到23周/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-05-12, end: 2025-06-09, unit: week, count: 4}]}]
      vis: {chart: kpi}
  - question: 六七月的销售额
    restatement: 各期间的销售额；下单时间 2025-06-01至2025-06-30、2025-07-01至2025-07-31
    tokens: 六七月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 6月第3个星期日的订单数
    restatement: 订单数；下单时间 2025-06-15
    tokens: 6月第3个星期日/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-15, end: 2025-06-16, unit: day}]}]
      vis: {chart: kpi}
  - question: 6月第一个周末的销售额
    restatement: 销售额；下单时间 2025-06-07至2025-06-08
    tokens: 6月第一个周末/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-07, end: 2025-06-09, unit: day, count: 2}]}]
      vis: {chart: kpi}
  - question: 上月最后一个周五的毛利
    restatement: 毛利；下单时间 2025-07-25
    tokens: 上月最后一个周五/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-07-25, end: 2025-07-26, unit: day, relative: {form: part, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上月最后一个周末的订单数
    restatement: 订单数；下单时间 2025-07-26至2025-07-27
    tokens: 上月最后一个周末/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-26, end: 2025-07-28, unit: day, count: 2, relative: {form: part, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 90年代的毛利
    restatement: 毛利；下单时间 1990-01-01至1999-12-31
    tokens: 90年代/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 1990-01-01, end: 2000-01-01, unit: year, count: 10}]}]
      vis: {chart: kpi}
  - question: 上世纪的销售额
    restatement: 销售额；下单时间 1900-01-01至1999-12-31
    tokens: 上世纪/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 1900-01-01, end: 2000-01-01, unit: year, count: 100}]}]
      vis: {chart: kpi}
  - question: 20世纪80年代的毛利
    restatement: 毛利；下单时间 1980-01-01至1989-12-31
    tokens: 20世纪80年代/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 1980-01-01, end: 1990-01-01, unit: year, count: 10}]}]
      vis: {chart: kpi}
  - question: 周六周日的毛利
    restatement: 毛利；不限时间；日期在周六、周日
    tokens: 周六周日/task 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      filter: {type: during, weekdays: [6, 7]}
      vis: {chart: kpi}
  - question: 上周五起的订单数
    restatement: 订单数；下单时间 2025-08-15起
    tokens: 上周五起/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-15}]}]
      vis: {chart: kpi}
  - question: 上一季度的销售额
    restatement: 销售额；下单时间 2025-04-01至2025-06-30
    tokens: 上一季度/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter, relative: {form: whole, unit: quarter, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上一财年的毛利
    restatement: 毛利；下单时间 2024-04-01至2025-03-31
    tokens: 上一财年/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-04-01, end: 2025-04-01, unit: year, fiscal: true, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 这一年来的销售额
    restatement: 销售额；下单时间 2024-08-21至2025-08-20
    tokens: 这一年来/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-08-21, end: 2025-08-21, unit: year, relative: {form: rolling, unit: year}}]}]
      vis: {chart: kpi}
  - question: 这半个月的毛利
    restatement: 毛利；下单时间 2025-08-06至2025-08-20
    tokens: 这半个月/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-06, end: 2025-08-21, unit: day, count: 15, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 这半年来的订单数
    restatement: 订单数；下单时间 2025-02-21至2025-08-20
    tokens: 这半年来/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-02-21, end: 2025-08-21, unit: month, count: 6, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: 今明两年的销售额
    restatement: 销售额；下单时间 2025-01-01至2026-12-31
    tokens: 今明两年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2027-01-01, unit: year, count: 2, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 昨晚的订单数
    restatement: '订单数；下单时间 2025-08-19 18:00至2025-08-20 00:00'
    tokens: 昨晚/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-19T18:00:00', end: '2025-08-20T00:00:00', unit: hour, count: 6, relative: {form: part, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 近一年半的订单数
    restatement: 订单数；下单时间 2024-02-21至2025-08-20
    tokens: 近一年半/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-02-21, end: 2025-08-21, unit: month, count: 18, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: 近半个月的销售额
    restatement: 销售额；下单时间 2025-08-06至2025-08-20
    tokens: 近半个月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-06, end: 2025-08-21, unit: day, count: 15, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 近半年的毛利
    restatement: 毛利；下单时间 2025-02-21至2025-08-20
    tokens: 近半年/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-02-21, end: 2025-08-21, unit: month, count: 6, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: 近3个完整月的订单数
    restatement: 订单数；下单时间 2025-05-01至2025-07-31
    tokens: 近3个完整月/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-05-01, end: 2025-08-01, unit: month, count: 3, relative: {form: whole, unit: month, offset: -3}}]}]
      vis: {chart: kpi}
  - question: 近3个自然月的销售额
    restatement: 销售额；下单时间 2025-06-01至2025-08-31
    tokens: 近3个自然月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-09-01, unit: month, count: 3, relative: {form: whole, unit: month, offset: -2}}]}]
      vis: {chart: kpi}
  - question: 近三个财年的毛利
    restatement: 毛利；下单时间 2023-04-01至2026-03-31
    tokens: 近三个财年/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2023-04-01, end: 2026-04-01, unit: year, count: 3, fiscal: true, relative: {form: whole, unit: year, offset: -2}}]}]
      vis: {chart: kpi}
  - question: 前三季度的订单数
    restatement: 订单数；下单时间 2025-01-01至2025-09-30
    tokens: 前三季度/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-01, end: 2025-10-01, unit: quarter, count: 3}]}]
      vis: {chart: kpi}
  - question: 今年前半年的毛利
    restatement: 毛利；下单时间 2025-01-01至2025-06-30
    tokens: 今年前半年/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: month, count: 6, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: 开年以来的订单数
    restatement: 订单数；下单时间 2025-01-01至2025-08-20
    tokens: 开年以来/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 财年至今的销售额
    restatement: 销售额；下单时间 2025-04-01至2025-08-20
    tokens: 财年至今/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-04-01, end: 2025-08-21, unit: year, fiscal: true, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 年内的毛利
    restatement: 毛利；下单时间 2025-01-01至2025-12-31
    tokens: 年内/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 一年半前的销售额
    restatement: 销售额；下单时间 2024-02-01至2024-02-29
    tokens: 一年半前/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-02-01, end: 2024-03-01, unit: month, relative: {form: whole, unit: month, offset: -18}}]}]
      vis: {chart: kpi}
  - question: 半个月前的毛利
    restatement: 毛利；下单时间 2025-08-05
    tokens: 半个月前/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-05, end: 2025-08-06, unit: day, relative: {form: whole, unit: day, offset: -15}}]}]
      vis: {chart: kpi}
  - question: 半年前的订单数
    restatement: 订单数；下单时间 2025-02-01至2025-02-28
    tokens: 半年前/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-02-01, end: 2025-03-01, unit: month, relative: {form: whole, unit: month, offset: -6}}]}]
      vis: {chart: kpi}
  - question: 昨天10点15分的订单数
    restatement: '订单数；下单时间 2025-08-19 10:15至2025-08-19 10:16'
    tokens: 昨天10点15分/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-19T10:15:00', end: '2025-08-19T10:16:00', unit: minute, relative: {form: part, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 农历八月的订单数
    restatement: 订单数；下单时间 2024-09-03至2024-10-02
    tokens: 农历八月/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-09-03, end: 2024-10-03}]}]
      vis: {chart: kpi}
  - question: 闰六月的销售额
    restatement: 销售额；下单时间 2025-07-25至2025-08-22
    tokens: 闰六月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-25, end: 2025-08-23}]}]
      vis: {chart: kpi}
  - question: 大年初三的订单数
    restatement: 订单数；下单时间 2025-01-31
    tokens: 大年初三/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-31, end: 2025-02-01, unit: day}]}]
      vis: {chart: kpi}
  - question: 1到6月的销售额
    restatement: 销售额；下单时间 2025-01-01至2025-06-30
    tokens: 1到6月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: month, count: 6}]}]
      vis: {chart: kpi}
  - question: 6月1-18日的毛利
    restatement: 毛利；下单时间 2025-06-01至2025-06-18
    tokens: 6月1-18日/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-19, unit: day, count: 18}]}]
      vis: {chart: kpi}
  - question: 昨天9到12点的订单数
    restatement: '订单数；下单时间 2025-08-19 09:00至2025-08-19 12:00'
    tokens: 昨天9到12点/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-19T09:00:00', end: '2025-08-19T12:00:00', unit: hour, count: 3, relative: {form: part, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 6月1、2、3日的毛利
    restatement: 各期间的毛利；下单时间 2025-06-01、2025-06-02、2025-06-03
    tokens: 6月1、2、3日/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-02, unit: day}, {start: 2025-06-02, end: 2025-06-03, unit: day}, {start: 2025-06-03, end: 2025-06-04, unit: day}]}]
      vis: {chart: bar}
  - question: 去年6、7月的销售额
    restatement: 各期间的销售额；下单时间 2024-06-01至2024-06-30、2024-07-01至2024-07-31
    tokens: 去年6、7月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2024-06-01, end: 2024-07-01, unit: month, relative: {form: part, unit: year, offset: -1}}, {start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 24Q3的毛利
    restatement: 毛利；下单时间 2024-07-01至2024-09-30
    tokens: 24Q3/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-07-01, end: 2024-10-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: 财年第一季度的订单数
    restatement: 订单数；下单时间 2025-04-01至2025-06-30
    tokens: 财年第一季度/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter, fiscal: true, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: 2024全年的订单数
    restatement: 订单数；下单时间 2024-01-01至2024-12-31
    tokens: 2024全年/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 整个6月的销售额
    restatement: 销售额；下单时间 2025-06-01至2025-06-30
    tokens: 整个6月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 刚过去的周末的毛利
    restatement: 毛利；下单时间 2025-08-16至2025-08-17
    tokens: 刚过去的周末/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-16, end: 2025-08-18, unit: day, count: 2}]}]
      vis: {chart: kpi}
  - question: 刚过去的一周的订单数
    restatement: 订单数；下单时间 2025-08-14至2025-08-20
    tokens: 刚过去的一周/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: week, relative: {form: rolling, unit: week}}]}]
      vis: {chart: kpi}
  - question: 6月整个月的销售额
    restatement: 销售额；下单时间 2025-06-01至2025-06-30
    tokens: 6月整个月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 五一那几天的毛利
    restatement: 毛利；下单时间 2025-05-01至2025-05-05
    tokens: 五一那几天/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-05-01, end: 2025-05-06, unit: day, count: 5}]}]
      vis: {chart: kpi}
  - question: 6月当月的订单数
    restatement: 订单数；下单时间 2025-06-01至2025-06-30
    tokens: 6月当月/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 去年过年的销售额
    restatement: 销售额；下单时间 2024-02-10至2024-02-17
    tokens: 去年过年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-02-10, end: 2024-02-18, unit: day, count: 8, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 6月18日那周的销售额
    restatement: 销售额；下单时间 2025-06-16至2025-06-22
    tokens: 6月18日那周/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-16, end: 2025-06-23, unit: week}]}]
      vis: {chart: kpi}
  - question: 十一假期的毛利
    restatement: 毛利；下单时间 2024-10-01至2024-10-07
    tokens: 十一假期/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-10-01, end: 2024-10-08, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 十一的订单数
    restatement: 订单数；下单时间 2024-10-01至2024-10-07
    tokens: 十一/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-10-01, end: 2024-10-08, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 去年十一的销售额
    restatement: 销售额；下单时间 2024-10-01至2024-10-07
    tokens: 去年十一/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-10-01, end: 2024-10-08, unit: day, count: 7, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 6月中到7月底的订单数
    restatement: 订单数；下单时间 2025-06-11至2025-07-31
    tokens: 6月中到7月底/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-11, end: 2025-08-01}]}]
      vis: {chart: kpi}
  - question: 截至6月中的销售额
    restatement: 销售额；下单时间 截至2025-06-20
    tokens: 截至6月中/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{end: 2025-06-21}]}]
      vis: {chart: kpi}
  - question: 上周末的毛利
    restatement: 毛利；下单时间 2025-08-16至2025-08-17
    tokens: 上周末/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-16, end: 2025-08-18, unit: day, count: 2, relative: {form: part, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个春节的订单数
    restatement: 订单数；下单时间 2025-01-28至2025-02-04
    tokens: 上个春节/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-28, end: 2025-02-05, unit: day, count: 8}]}]
      vis: {chart: kpi}
  - question: 今年前3个月的销售额
    restatement: 销售额；下单时间 2025-01-01至2025-03-31
    tokens: 今年前3个月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-04-01, unit: month, count: 3, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: 1月3至2月10的订单数
    restatement: 订单数；下单时间 2025-01-03至2025-02-10
    tokens: 1月3至2月10/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-03, end: 2025-02-11, unit: day, count: 39}]}]
      vis: {chart: kpi}
  - question: 正月初五的销售额
    restatement: 销售额；下单时间 2025-02-02
    tokens: 正月初五/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-02-02, end: 2025-02-03, unit: day}]}]
      vis: {chart: kpi}
  - question: 农历2024年六月的毛利
    restatement: 毛利；下单时间 2024-07-06至2024-08-03
    tokens: 农历2024年六月/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-07-06, end: 2024-08-04}]}]
      vis: {chart: kpi}
  - question: 今年到现在的订单数
    restatement: 订单数；下单时间 2025-01-01至2025-08-20
    tokens: 今年到现在/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 从现在到明年3月的销售额
    restatement: 销售额；下单时间 2025-08-20至2026-03-31
    tokens: 从现在到明年3月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-20, end: 2026-04-01, unit: day, count: 224}]}]
      vis: {chart: kpi}
  - question: 截至目前的销售额
    restatement: 销售额；下单时间 截至2025-08-20
    tokens: 截至目前/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 2024年及以后的毛利
    restatement: 毛利；下单时间 2024-01-01起
    tokens: 2024年及以后/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01}]}]
      vis: {chart: kpi}
  - question: 今年截至6月底的销售额
    restatement: 销售额；下单时间 2025-01-01至2025-06-30
    tokens: 今年截至6月底/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 截至昨天，本月的毛利
    restatement: 毛利；下单时间 2025-08-01至2025-08-19
    tokens: 截至昨天，本月/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-20, unit: month, relative: {form: to_date, unit: month}}]}]
      vis: {chart: kpi}
  - question: 近7天不含今天的订单数
    restatement: 订单数；下单时间 2025-08-13至2025-08-19
    tokens: 近7天不含今天/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-13, end: 2025-08-20, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 国庆之前3天的订单数
    restatement: 订单数；下单时间 2024-09-28至2024-09-30
    tokens: 国庆之前3天/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-09-28, end: 2024-10-01, unit: day, count: 3}]}]
      vis: {chart: kpi}
  - question: 从6月1日起的10天的销售额
    restatement: 销售额；下单时间 2025-06-01至2025-06-10
    tokens: 从6月1日起的10天/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-11, unit: day, count: 10}]}]
      vis: {chart: kpi}
  - question: 春节后第一周的毛利
    restatement: 毛利；下单时间 2025-02-05至2025-02-11
    tokens: 春节后第一周/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-02-05, end: 2025-02-12, unit: week}]}]
      vis: {chart: kpi}
  - question: 截至昨天的近7天的订单数
    restatement: 订单数；下单时间 2025-08-13至2025-08-19
    tokens: 截至昨天的近7天/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-13, end: 2025-08-20, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 截至6月底的12个月的销售额
    restatement: 销售额；下单时间 2024-07-01至2025-06-30
    tokens: 截至6月底的12个月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-07-01, end: 2025-07-01, unit: month, count: 12}]}]
      vis: {chart: kpi}
  - question: 6月1日到3日三天的毛利
    restatement: 毛利；下单时间 2025-06-01至2025-06-03
    tokens: 6月1日到3日三天/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-04, unit: day, count: 3}]}]
      vis: {chart: kpi}
  - question: 6月到8月这三个月的订单数
    restatement: 订单数；下单时间 2025-06-01至2025-08-31
    tokens: 6月到8月这三个月/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01, end: 2025-09-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: 2020年往后的销售额
    restatement: 销售额；下单时间 2020-01-01起
    tokens: 2020年往后/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2020-01-01}]}]
      vis: {chart: kpi}
  - question: 6月（含）以后的毛利
    restatement: 毛利；下单时间 2025-06-01起
    tokens: 6月（含）以后/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01}]}]
      vis: {chart: kpi}
  - question: 6月1日（不含）至6月18日的订单数
    restatement: 订单数；下单时间 2025-06-02至2025-06-18
    tokens: 6月1日（不含）至6月18日/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-02, end: 2025-06-19, unit: day, count: 17}]}]
      vis: {chart: kpi}
  - question: 6月1日之前（含）的销售额
    restatement: 销售额；下单时间 截至2025-06-01
    tokens: 6月1日之前（含）/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{end: 2025-06-02}]}]
      vis: {chart: kpi}
  - question: 不含今天的近7天的毛利
    restatement: 毛利；下单时间 2025-08-13至2025-08-19
    tokens: 不含今天的近7天/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-08-13, end: 2025-08-20, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 3天前的订单数
    restatement: 订单数；下单时间 2025-08-17
    tokens: 3天前/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-17, end: 2025-08-18, unit: day, relative: {form: whole, unit: day, offset: -3}}]}]
      vis: {chart: kpi}
  - question: 2015年前的毛利
    restatement: 毛利；下单时间 截至2014-12-31
    tokens: 2015年前/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{end: 2015-01-01}]}]
      vis: {chart: kpi}
  - question: 30天以前的订单数
    restatement: 订单数；下单时间 截至2025-07-21
    tokens: 30天以前/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{end: 2025-07-22}]}]
      vis: {chart: kpi}
  - question: 30天内的销售额
    restatement: 销售额；下单时间 2025-07-22至2025-08-20
    tokens: 30天内/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 自从6月以来的毛利
    restatement: 毛利；下单时间 2025-06-01至2025-08-20
    tokens: 自从6月以来/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-06-01, end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 6月起的订单数
    restatement: 订单数；下单时间 2025-06-01起
    tokens: 6月起/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01}]}]
      vis: {chart: kpi}
  - question: 到6月底为止的销售额
    restatement: 销售额；下单时间 截至2025-06-30
    tokens: 到6月底为止/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{end: 2025-07-01}]}]
      vis: {chart: kpi}
  - question: 6月1日和6月18日之间的订单数
    restatement: 订单数；下单时间 2025-06-01至2025-06-18
    tokens: 6月1日和6月18日之间/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01, end: 2025-06-19, unit: day, count: 18}]}]
      vis: {chart: kpi}
  - question: 上周一到五的销售额
    restatement: 销售额；下单时间 2025-08-11至2025-08-15
    tokens: 上周一到五/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-16, unit: day, count: 5}]}]
      vis: {chart: kpi}
  - question: 6月7月的订单数
    restatement: 各期间的订单数；下单时间 2025-06-01至2025-06-30、2025-07-01至2025-07-31
    tokens: 6月7月/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 8.1-8.15的销售额
    restatement: 销售额；下单时间 2025-08-01至2025-08-15
    tokens: 8.1-8.15/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-16, unit: day, count: 15}]}]
      vis: {chart: kpi}
  - question: 每周一的毛利
    restatement: 毛利；不限时间；日期在周一
    tokens: 每周一/task 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      filter: {type: during, weekdays: [1]}
      vis: {chart: kpi}
  - question: 机龄满20年的订单数
    restatement: 订单数；不限时间；机龄不低于20年
    tokens: 机龄/dimension 满/task 20/number 年/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: '>=', right: 20}
      vis: {chart: kpi}
  - question: 机龄在10到15年之间的订单数
    restatement: 订单数；不限时间；机龄不低于10年，机龄不超过15年
    tokens: 机龄/dimension 在/task 10/number 到/task 15/number 年/task 之间/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: and, items: [{type: compare, left: {type: column, id: machine_age}, comparator: '>=', right: 10}, {type: compare, left: {type: column, id: machine_age}, comparator: <=, right: 15}]}
      vis: {chart: kpi}
  - question: 2024财年的销售额
    restatement: 销售额；下单时间 2024-04-01至2025-03-31
    tokens: 2024财年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-04-01, end: 2025-04-01, unit: year, fiscal: true}]}]
      vis: {chart: kpi}
  - question: 2023年订单数
    restatement: 订单数；下单时间 2023-01-01至2023-12-31
    tokens: 2023年/period 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 2024
    after: [2023年订单数]
    restatement: 订单数；下单时间 2024-01-01至2024-12-31
    tokens: 2024/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 在2024年
    after: [2023年订单数]
    restatement: 订单数；下单时间 2024-01-01至2024-12-31
    tokens: 在2024年/period
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 今年到现在为止的毛利
    restatement: 毛利；下单时间 2025-01-01至2025-08-20
    tokens: 今年到现在为止/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 到现在为止的毛利
    restatement: 毛利；下单时间 截至2025-08-20
    tokens: 到现在为止/period 的/ignored 毛利/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [profit]
      dates: [{periods: [{end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 上个月周六的销售额
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期在周六
    tokens: 上个月/period 周六/task 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: kpi}
  - question: 7月周一的销售额
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期在周一
    tokens: 7月/period 周一/task 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [1]}
      vis: {chart: kpi}
  - question: 今年周五的订单数
    restatement: 订单数；下单时间 2025-01-01至2025-12-31；日期在周五
    tokens: 今年/period 周五/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: during, weekdays: [5]}
      vis: {chart: kpi}
  - question: 近30天周六的销售额
    restatement: 销售额；下单时间 2025-07-22至2025-08-20；日期在周六
    tokens: 近30天/period 周六/task 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: kpi}
  - question: 6月和7月周六的销售额
    restatement: 各期间的销售额；下单时间 2025-06-01至2025-06-30、2025-07-01至2025-07-31；日期在周六
    tokens: 6月和7月/period 周六/task 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: bar}
  - question: 上个月销售额，只看周六
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期在周六
    tokens: 上个月/period 销售额/metric 只看/task 周六/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: kpi}
  - question: 7月除了周六的销售额
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期不在周六
    tokens: 7月/period 除了/task 周六/task 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: not, item: {type: during, weekdays: [6]}}
      vis: {chart: kpi}
  - question: 上个月周六和周日的销售额对比
    restatement: 销售额（日期在周六）、销售额（日期在周日）；下单时间 2025-07-01至2025-07-31
    tokens: 上个月/period 周六/task 和/ignored 周日/task 的/ignored 销售额/metric 对比/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [{type: metric, id: sales, filter: {type: during, weekdays: [6]}}, {type: metric, id: sales, filter: {type: during, weekdays: [7]}}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 7月周一三五的销售额
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期在周一、周三、周五
    tokens: 7月/period 周一三五/task 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [1, 3, 5]}
      vis: {chart: kpi}
  - question: 上周五六日的销售额
    restatement: 各期间的销售额；下单时间 2025-08-15、2025-08-16、2025-08-17
    tokens: 上周五六日/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-15, end: 2025-08-16, unit: day, relative: {form: part, unit: week, offset: -1}}, {start: 2025-08-16, end: 2025-08-17, unit: day, relative: {form: part, unit: week, offset: -1}}, {start: 2025-08-17, end: 2025-08-18, unit: day, relative: {form: part, unit: week, offset: -1}}]}]
      vis: {chart: bar}
  - question: 7月周六和8月周六的销售额
    restatement: 各期间的销售额；下单时间 2025-07-01至2025-07-31、2025-08-01至2025-08-31；日期在周六
    tokens: 7月/period 周六/task 和/ignored 8月/period 周六/ignored 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}, {start: 2025-08-01, end: 2025-09-01, unit: month}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: bar}
  - question: 7月周六和8月周日的销售额
    message: 星期几的条件对每段时间都要相同，请分开提问。
    status: unsupported
    tokens: 7/number 月/task 周/task 六/number 和/ignored 8/number 月/task 周/task 日/task 的/ignored 销售额/metric
    subjects: [repairs]
  - question: 7月周六和8月的销售额
    message: 星期几的条件对每段时间都要相同，请分开提问。
    status: unsupported
    tokens: 7/number 月/task 周/task 六/number 和/ignored 8/number 月/task 的/ignored 销售额/metric
    subjects: [repairs]
  - question: 7月销售额最高的门店周六的销售额
    message: 筛选和提问用的时间不同，请分两步提问。
    status: unsupported
    tokens: 7/number 月/task 销售额/metric 最高/ignored 的/ignored 门/ignored 店/ignored 周/task 六/number 的/ignored 销售额/metric
    subjects: [repairs]
  - question: 7月的销售额
    restatement: 销售额；下单时间 2025-07-01至2025-07-31
    tokens: 7月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 周六呢
    after: [7月的销售额]
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期在周六
    tokens: 周六/task 呢/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [6]}
      vis: {chart: kpi}
  - question: 周日呢
    after: [7月的销售额, 周六呢]
    restatement: 销售额；下单时间 2025-07-01至2025-07-31；日期在周日
    tokens: 周日/task 呢/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, weekdays: [7]}
      vis: {chart: kpi}
  - question: 7月销售额
    restatement: 销售额；下单时间 2025-07-01至2025-07-31
    tokens: 7月/period 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 周六的订单数
    after: [7月销售额]
    restatement: 订单数；下单时间 2025-08-16
    tokens: 周六/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-16, end: 2025-08-17, unit: day}]}]
      vis: {chart: kpi}
  - question: 最近三个周六的销售额
    restatement: 各期间的销售额；下单时间 2025-08-02、2025-08-09、2025-08-16
    tokens: 最近三个周六/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-02, end: 2025-08-03, unit: day}, {start: 2025-08-09, end: 2025-08-10, unit: day}, {start: 2025-08-16, end: 2025-08-17, unit: day}]}]
      vis: {chart: bar}
  - question: 近两个周末的销售额
    restatement: 各期间的销售额；下单时间 2025-08-09至2025-08-10、2025-08-16至2025-08-17
    tokens: 近两个周末/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-09, end: 2025-08-11, unit: day, count: 2}, {start: 2025-08-16, end: 2025-08-18, unit: day, count: 2}]}]
      vis: {chart: bar}
  - question: 近三年的双十一销售额
    restatement: 各期间的销售额；下单时间 2022-11-11、2023-11-11、2024-11-11
    tokens: 近三年的双十一/period 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2022-11-11, end: 2022-11-12, unit: day}, {start: 2023-11-11, end: 2023-11-12, unit: day}, {start: 2024-11-11, end: 2024-11-12, unit: day}]}]
      vis: {chart: bar}
  - question: 7月上旬中旬下旬的销售额
    restatement: 各期间的销售额；下单时间 2025-07-01至2025-07-10、2025-07-11至2025-07-20、2025-07-21至2025-07-31
    tokens: 7月上旬中旬下旬/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-11}, {start: 2025-07-11, end: 2025-07-21}, {start: 2025-07-21, end: 2025-08-01}]}]
      vis: {chart: bar}
  - question: 7月上旬，中旬，下旬的销售额
    restatement: 各期间的销售额；下单时间 2025-07-01至2025-07-10、2025-07-11至2025-07-20、2025-07-21至2025-07-31
    tokens: 7月上旬，中旬，下旬/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-11}, {start: 2025-07-11, end: 2025-07-21}, {start: 2025-07-21, end: 2025-08-01}]}]
      vis: {chart: bar}
  - question: 上个月上中下旬的销售额
    restatement: 各期间的销售额；下单时间 2025-07-01至2025-07-10、2025-07-11至2025-07-20、2025-07-21至2025-07-31
    tokens: 上个月上中下旬/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-11, relative: {form: part, unit: month, offset: -1}}, {start: 2025-07-11, end: 2025-07-21}, {start: 2025-07-21, end: 2025-08-01}]}]
      vis: {chart: bar}
  - question: 7月上半月下半月的销售额
    restatement: 各期间的销售额；下单时间 2025-07-01至2025-07-15、2025-07-16至2025-07-31
    tokens: 7月上半月下半月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-16}, {start: 2025-07-16, end: 2025-08-01}]}]
      vis: {chart: bar}
  - question: 去年上下半年的销售额
    restatement: 各期间的销售额；下单时间 2024-01-01至2024-06-30、2024-07-01至2024-12-31
    tokens: 去年上下半年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2024-01-01, end: 2024-07-01, unit: half, relative: {form: part, unit: year, offset: -1}}, {start: 2024-07-01, end: 2025-01-01, unit: half}]}]
      vis: {chart: bar}
  - question: 7月后半月的销售额
    restatement: 销售额；下单时间 2025-07-16至2025-07-31
    tokens: 7月后半月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-16, end: 2025-08-01}]}]
      vis: {chart: kpi}
  - question: 春节后半个月的销售额
    restatement: 销售额；下单时间 2025-02-05至2025-02-19
    tokens: 春节后半个月/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-02-05, end: 2025-02-20, unit: day, count: 15}]}]
      vis: {chart: kpi}
  - question: 7月第二周和第三周的销售额
    restatement: 各期间的销售额；下单时间 2025-07-07至2025-07-13、2025-07-14至2025-07-20
    tokens: 7月第二周和第三周/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-07, end: 2025-07-14, unit: week}, {start: 2025-07-14, end: 2025-07-21, unit: week}]}]
      vis: {chart: bar}
  - question: 7月第二、三周的销售额
    restatement: 各期间的销售额；下单时间 2025-07-07至2025-07-13、2025-07-14至2025-07-20
    tokens: 7月第二、三周/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-07, end: 2025-07-14, unit: week}, {start: 2025-07-14, end: 2025-07-21, unit: week}]}]
      vis: {chart: bar}
  - question: 7月第1周到第3周的销售额
    restatement: 销售额；下单时间 2025-06-30至2025-07-20
    tokens: 7月第1周到第3周/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-30, end: 2025-07-21, unit: week, count: 3}]}]
      vis: {chart: kpi}
  - question: 7月底8月初的销售额
    restatement: 销售额；下单时间 2025-07-21至2025-08-10
    tokens: 7月底8月初/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-21, end: 2025-08-11}]}]
      vis: {chart: kpi}
  - question: 周初至今的销售额
    restatement: 销售额；下单时间 2025-08-18至2025-08-20
    tokens: 周初至今/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-18, end: 2025-08-21, unit: week, relative: {form: to_date, unit: week}}]}]
      vis: {chart: kpi}
  - question: 截至6月底，今年销售额
    restatement: 销售额；下单时间 2025-01-01至2025-06-30
    tokens: 截至6月底，今年/period 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 2024.12销售额
    restatement: 销售额；下单时间 2024-12-01至2024-12-31
    tokens: 2024.12/period 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-12-01, end: 2025-01-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 前年同期的销售额
    restatement: 销售额；下单时间 2023-01-01至2023-08-20
    tokens: 前年同期/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2023-01-01, end: 2023-08-21, unit: year}]}]
      vis: {chart: kpi}
  - question: 上周同一天的销售额
    restatement: 销售额；下单时间 2025-08-13
    tokens: 上周同一天/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-13, end: 2025-08-14, unit: day}]}]
      vis: {chart: kpi}
  - question: 去年的上个月销售额
    message: 不确定这是前一段时间里的哪几天，请说出具体日期。
    status: unsupported
    tokens: 去年/ignored 的/ignored 上个月/ignored 销售额/metric
    subjects: [repairs]
  - question: 7月15日的销售额
    restatement: 销售额；下单时间 2025-07-15
    tokens: 7月15日/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-15, end: 2025-07-16, unit: day}]}]
      vis: {chart: kpi}
  - question: 第二天呢
    after: [7月15日的销售额]
    restatement: 销售额；下单时间 2025-07-16
    tokens: 第二天/period 呢/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-16, end: 2025-07-17, unit: day}]}]
      vis: {chart: kpi}
  - question: 当月呢
    after: [7月15日的销售额, 第二天呢]
    restatement: 销售额；下单时间 2025-07-01至2025-07-31
    tokens: 当月/period 呢/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 2023年的销售额
    restatement: 销售额；下单时间 2023-01-01至2023-12-31
    tokens: 2023年/period 的/ignored 销售额/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 次年呢
    after: [2023年的销售额]
    restatement: 销售额；下单时间 2024-01-01至2024-12-31
    tokens: 次年/period 呢/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [sales]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 昨天的订单数
    restatement: 订单数；下单时间 2025-08-19
    tokens: 昨天/period 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上午呢
    after: [昨天的订单数]
    restatement: '订单数；下单时间 2025-08-19 06:00至2025-08-19 12:00'
    tokens: 上午/period 呢/task
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      dates: [{periods: [{start: '2025-08-19T06:00:00', end: '2025-08-19T12:00:00', unit: hour, count: 6}]}]
      vis: {chart: kpi}
  - question: 机龄一年半以上的订单数
    restatement: 订单数；不限时间；机龄不低于1.5年
    tokens: 机龄/dimension 一/number 年/task 半/ignored 以上/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: '>=', right: 1.5}
      vis: {chart: kpi}
  - question: 机龄不到半年的订单数
    restatement: 订单数；不限时间；机龄小于0.5年
    tokens: 机龄/dimension 不到/task 半/number 年/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: <, right: 0.5}
      vis: {chart: kpi}
  - question: 机龄超过1年6个月的订单数
    restatement: 订单数；不限时间；机龄大于1.5年
    tokens: 机龄/dimension 超过/task 1年6个/number 月/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: '>', right: 1.5}
      vis: {chart: kpi}
  - question: 机龄超过一个半月的订单数
    restatement: 订单数；不限时间；机龄大于0.125年
    tokens: 机龄/dimension 超过/task 一个半/number 月/task 的/ignored 订单数/metric
    subjects: [repairs]
    intent:
      subject: repairs
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: machine_age}, comparator: '>', right: 0.125}
      vis: {chart: kpi}
