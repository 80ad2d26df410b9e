version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 销售额
    restatement: 销售额；不限时间
    tokens: 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      vis: {chart: kpi}
  - question: 上个月的销售额是多少
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 的/ignored 销售额/metric 是/ignored 多少/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 本周订单量
    restatement: 订单数；下单日期 2025-08-18至2025-08-24
    tokens: 本周/period 订单量/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-18, end: 2025-08-25, unit: week, relative: {form: whole, unit: week}}]}]
      vis: {chart: kpi}
  - question: 帮我看下今年的毛利
    restatement: 毛利；下单日期 2025-01-01至2025-12-31
    tokens: 帮/ignored 我/ignored 看/ignored 下/ignored 今年/period 的/ignored 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 去年第三季度营收
    restatement: 销售额；下单日期 2024-07-01至2024-09-30
    tokens: 去年第三季度/period 营收/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-07-01, end: 2024-10-01, unit: quarter, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 3月到5月的销量
    restatement: 销量；下单日期 2025-03-01至2025-05-31
    tokens: 3月到5月/period 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dates: [{periods: [{start: 2025-03-01, end: 2025-06-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: 2025年1月1日至2025年1月15日的退款额
    restatement: 退款额；下单日期 2025-01-01至2025-01-15
    tokens: 2025年1月1日至2025年1月15日/period 的/ignored 退款额/metric
    intent:
      subject: sales
      metrics: [refund]
      dates: [{periods: [{start: 2025-01-01, end: 2025-01-16, unit: day, count: 15}]}]
      vis: {chart: kpi}
  - question: 6月至今的订单数
    restatement: 订单数；下单日期 2025-06-01至2025-08-20
    tokens: 6月至今/period 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01, end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 截至7月底的销售额
    restatement: 销售额；下单日期 截至2025-07-31
    tokens: 截至7月底/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{end: 2025-08-01}]}]
      vis: {chart: kpi}
  - question: 5月之前的订单数
    restatement: 订单数；下单日期 截至2025-04-30
    tokens: 5月之前/period 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{end: 2025-05-01}]}]
      vis: {chart: kpi}
  - question: 2025年3月之后的销量
    restatement: 销量；下单日期 2025-04-01起
    tokens: 2025年3月之后/period 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dates: [{periods: [{start: 2025-04-01}]}]
      vis: {chart: kpi}
  - question: 第12周的销售额
    restatement: 销售额；下单日期 2025-03-17至2025-03-23
    tokens: 第12周/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-03-17, end: 2025-03-24, unit: week}]}]
      vis: {chart: kpi}
  - question: 去年国庆的销售额
    restatement: 销售额；下单日期 2024-10-01至2024-10-07
    tokens: 去年国庆/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-10-01, end: 2024-10-08, unit: day, count: 7, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 去年国庆当天的订单数
    restatement: 订单数；下单日期 2024-10-01
    tokens: 去年国庆当天/period 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2024-10-01, end: 2024-10-02, unit: day, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 春节期间各大区销售额
    restatement: 各大区的销售额；下单日期 2025-01-28至2025-02-04
    tokens: 春节期间/period 各/task 大区/dimension 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-01-28, end: 2025-02-05, unit: day, count: 8}]}]
      vis: {chart: bar}
  - question: YTD销售额
    restatement: 销售额；下单日期 2025-01-01至2025-08-20
    tokens: YTD/period 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: Q2毛利率
    restatement: 毛利率；下单日期 2025-04-01至2025-06-30
    tokens: Q2/period 毛利率/metric
    intent:
      subject: sales
      metrics: [margin]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: 2024年H1的销量
    restatement: 销量；下单日期 2024-01-01至2024-06-30
    tokens: 2024年H1/period 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dates: [{periods: [{start: 2024-01-01, end: 2024-07-01, unit: half}]}]
      vis: {chart: kpi}
  - question: FY24销售额
    restatement: 销售额；下单日期 2024-01-01至2024-12-31
    tokens: FY24/period 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, fiscal: true}]}]
      vis: {chart: kpi}
  - question: 近7天销售额
    restatement: 销售额；下单日期 2025-08-14至2025-08-20
    tokens: 近7天/period 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 最近3个月的退款额
    restatement: 退款额；下单日期 2025-05-21至2025-08-20
    tokens: 最近3个月/period 的/ignored 退款额/metric
    intent:
      subject: sales
      metrics: [refund]
      dates: [{periods: [{start: 2025-05-21, end: 2025-08-21, unit: month, count: 3, relative: {form: rolling, unit: month}}]}]
      vis: {chart: kpi}
  - question: 过去两周每天的订单数
    restatement: 每天的订单数；下单日期 2025-08-07至2025-08-20
    tokens: 过去两周/period 每/task 天/task 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-08-07, end: 2025-08-21, unit: week, count: 2, relative: {form: rolling, unit: week}}]}]
      vis: {chart: line}
  - question: 近6个月每月销售额
    restatement: 每月的销售额；下单日期 2025-03-01至2025-08-31
    tokens: 近6个月/period 每/task 月/task 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-03-01, end: 2025-09-01, unit: month, count: 6}]}]
      vis: {chart: line}
  - question: 12月的销售额
    restatement: 销售额；下单日期 2024-12-01至2024-12-31
    tokens: 12月/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-12-01, end: 2025-01-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 7月到9月的销量
    restatement: 销量；下单日期 2025-07-01至2025-09-30
    tokens: 7月到9月/period 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dates: [{periods: [{start: 2025-07-01, end: 2025-10-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: Q3和Q4的销售额
    restatement: 各期间的销售额；下单日期 2024-07-01至2024-09-30、2024-10-01至2024-12-31
    tokens: Q3和Q4/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2024-07-01, end: 2024-10-01, unit: quarter}, {start: 2024-10-01, end: 2025-01-01, unit: quarter}]}]
      vis: {chart: bar}
  - question: 6月和7月的订单数
    restatement: 各期间的订单数；下单日期 2025-06-01至2025-06-30、2025-07-01至2025-07-31
    tokens: 6月和7月/period 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 签收日期在上周的订单数
    restatement: 订单数；签收日期 2025-08-11至2025-08-17
    tokens: 签收日期/dimension 在/task 上周/period 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: received_date, periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 7月签收的订单有多少
    restatement: 订单数；签收日期 2025-07-01至2025-07-31
    tokens: 7月/period 签收/dimension 的/ignored 订单/table 有/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{dimension: received_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 今年每月销售额
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 每/task 月/task 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 按季度统计去年的毛利
    restatement: 各季度的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 按/task 季度/task 统计/ignored 去年/period 的/ignored 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: quarter}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: line}
  - question: 各年销量
    restatement: 每年的销量；按下单日期，不限时间
    tokens: 各/task 年/task 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [{grain: year}]
      vis: {chart: line}
  - question: 月度订单数
    restatement: 每月的订单数；按下单日期，不限时间
    tokens: 月度/task 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: month}]
      vis: {chart: line}
  - question: 上个月销售额趋势
    restatement: 每天的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 销售额/metric 趋势/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: line}
  - question: 今年的销售额走势
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 的/ignored 销售额/metric 走势/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 每周的下单人数
    restatement: 每周的下单人数；按下单日期，不限时间
    tokens: 每/task 周/task 的/ignored 下单人数/metric
    intent:
      subject: sales
      metrics: [buyers]
      dimensions: [{grain: week}]
      vis: {chart: line}
  - question: 上月最后一周的销售额
    restatement: 销售额；下单日期 2025-07-28至2025-08-03
    tokens: 上月最后一周/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-28, end: 2025-08-04, unit: week, relative: {form: part, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 7月上旬的订单量
    restatement: 订单数；下单日期 2025-07-01至2025-07-10
    tokens: 7月上旬/period 的/ignored 订单量/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-11}]}]
      vis: {chart: kpi}
  - question: 昨天和前天的销售额
    restatement: 各期间的销售额；下单日期 2025-08-19、2025-08-18
    tokens: 昨天和前天/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}, {start: 2025-08-18, end: 2025-08-19, unit: day, relative: {form: whole, unit: day, offset: -2}}]}]
      vis: {chart: bar}
  - question: 下半年的销售目标
    restatement: 销售目标；目标日期 2025-07-01至2025-12-31
    tokens: 下半年/period 的/ignored 销售目标/metric
    intent:
      subject: sales
      metrics: [target]
      dates: [{periods: [{start: 2025-07-01, end: 2026-01-01, unit: half}]}]
      vis: {chart: kpi}
  - question: 上个月周末的销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；日期在周六、周日
    tokens: 上个月/period 周末/task 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: during, weekdays: [6, 7]}
      vis: {chart: kpi}
  - question: 请统计2024年全年各季度的销售金额
    restatement: 各季度的销售额；下单日期 2024-01-01至2024-12-31
    tokens: 请/ignored 统计/ignored 2024年全年/period 各/task 季度/task 的/ignored 销售金额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: quarter}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: line}
  - question: 大前天的营业额
    restatement: 销售额；下单日期 2025-08-17
    tokens: 大前天/period 的/ignored 营业额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-17, end: 2025-08-18, unit: day, relative: {form: whole, unit: day, offset: -3}}]}]
      vis: {chart: kpi}
  - question: 本月至今各渠道销量
    restatement: 各渠道的销量；下单日期 2025-08-01至2025-08-20
    tokens: 本月至今/period 各/task 渠道/dimension 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-21, unit: month, relative: {form: to_date, unit: month}}]}]
      vis: {chart: bar}
  - question: 从去年11月到今年2月的毛利
    restatement: 毛利；下单日期 2024-11-01至2025-02-28
    tokens: 从去年11月到今年2月/period 的/ignored 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-11-01, end: 2025-03-01, unit: month, count: 4}]}]
      vis: {chart: kpi}
  - question: 双十一的销售额
    restatement: 销售额；下单日期 2024-11-11
    tokens: 双十一/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-11-11, end: 2024-11-12, unit: day}]}]
      vis: {chart: kpi}
  - question: 3/4/2024的订单数
    restatement: 订单数；下单日期 2024-03-04
    tokens: 3/4/2024/period 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2024-03-04, end: 2024-03-05, unit: day}]}]
      vis: {chart: kpi}
  - question: 98年的销售额
    restatement: 销售额；下单日期 1998-01-01至1998-12-31
    tokens: 98年/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 1998-01-01, end: 1999-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 按星期几看订单数
    restatement: 各星期的订单数；按下单日期，不限时间
    tokens: 按/task 星期几/task 看/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day_of_week}]
      vis: {chart: line}
  - question: 今年除了2月的销售额
    restatement: 销售额；下单日期 2025-01-01至2025-12-31；日期不在2025-02-01至2025-02-28
    tokens: 今年/period 除了/task 2月/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: not, item: {type: during, period: {start: 2025-02-01, end: 2025-03-01, unit: month}}}
      vis: {chart: kpi}
  - question: 上周下单、本周签收的订单数
    restatement: 订单数；下单日期 2025-08-11至2025-08-17；签收日期 2025-08-18至2025-08-24
    tokens: 上周/period 下单/dimension 、/ignored 本周/period 签收/dimension 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: order_date, periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}, {dimension: received_date, periods: [{start: 2025-08-18, end: 2025-08-25, unit: week, relative: {form: whole, unit: week}}]}]
      vis: {chart: kpi}
  - question: 按签收日期看每月订单数
    restatement: 各签收日期（月份）的订单数；不限时间
    tokens: 按/task 签收日期/dimension 看/ignored 每/task 月/task 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{id: received_date, grain: month}]
      vis: {chart: line}
  - question: 2024财年第二季度的毛利
    restatement: 毛利；下单日期 2024-04-01至2024-06-30
    tokens: 2024财年第二季度/period 的/ignored 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-04-01, end: 2024-07-01, unit: quarter, fiscal: true}]}]
      vis: {chart: kpi}
  - question: 签收于7月的销售额
    restatement: 销售额；签收日期 2025-07-01至2025-07-31
    tokens: 签收/dimension 于/task 7月/period 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{dimension: received_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 今年到目前为止的毛利
    restatement: 毛利；下单日期 2025-01-01至2025-08-20
    tokens: 今年到目前为止/period 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
