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
  - question: 上个月销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 再上个月呢
    after: [上个月销售额]
    restatement: 销售额；下单日期 2025-06-01至2025-06-30
    tokens: 再上个月/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 上周订单数
    restatement: 订单数；下单日期 2025-08-11至2025-08-17
    tokens: 上周/period 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 再上周呢
    after: [上周订单数]
    restatement: 订单数；下单日期 2025-08-04至2025-08-10
    tokens: 再上周/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-04, end: 2025-08-11, unit: week}]}]
      vis: {chart: kpi}
  - question: 去年7月销售额
    restatement: 销售额；下单日期 2024-07-01至2024-07-31
    tokens: 去年7月/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年同期呢
    after: [去年7月销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 今年/period 同期/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 今年毛利
    restatement: 毛利；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 2023年同期呢
    after: [今年毛利]
    restatement: 毛利；下单日期 2023-01-01至2023-08-20
    tokens: 2023年/period 同期/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2023-01-01, end: 2023-08-21}]}]
      vis: {chart: kpi}
  - question: 7月销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 7月/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 和2023年同期比
    after: [7月销售额]
    restatement: 销售额及其对比；下单日期 2025-07-01至2025-07-31；2025-07-01至2025-07-31 对比 2023-07-01至2023-07-31
    tokens: 和/task 2023年同期/period 比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2023-07-01, end: 2023-08-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2023-07-01, end: 2023-08-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2023-07-01, end: 2023-08-01, unit: month}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 上个月华东销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 上个月/period 华东/value 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 同期华南的销售额是多少
    after: [上个月华东销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华南
    tokens: 同期/task 华南/value 的/ignored 销售额/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华南]}
      vis: {chart: kpi}
  - question: 6月订单数
    restatement: 订单数；下单日期 2025-06-01至2025-06-30
    tokens: 6月/period 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 同期各品类的销量
    after: [6月订单数]
    restatement: 各品类的销量；下单日期 2025-06-01至2025-06-30
    tokens: 同期/task 各/task 品类/dimension 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 5月销售额
    restatement: 销售额；下单日期 2025-05-01至2025-05-31
    tokens: 5月/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-05-01, end: 2025-06-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 第一周呢
    after: [5月销售额]
    restatement: 销售额；下单日期 2025-04-28至2025-05-04
    tokens: 第一周/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-04-28, end: 2025-05-05, unit: week}]}]
      vis: {chart: kpi}
  - question: 第二周呢
    after: [5月销售额, 第一周呢]
    restatement: 销售额；下单日期 2025-05-05至2025-05-11
    tokens: 第二周/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-05-05, end: 2025-05-12, unit: week}]}]
      vis: {chart: kpi}
  - question: 前10天呢
    after: [上个月销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-10
    tokens: 前10天/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-07-11, unit: day, count: 10}]}]
      vis: {chart: kpi}
  - question: 后10天呢
    after: [上个月销售额, 前10天呢]
    restatement: 销售额；下单日期 2025-07-22至2025-07-31
    tokens: 后10天/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-01, unit: day, count: 10}]}]
      vis: {chart: kpi}
  - question: 去年销售额
    restatement: 销售额；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 前三个月呢
    after: [去年销售额]
    restatement: 销售额；下单日期 2024-01-01至2024-03-31
    tokens: 前三个月/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2024-01-01, end: 2024-04-01, unit: month, count: 3}]}]
      vis: {chart: kpi}
  - question: 去年毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 前半年呢
    after: [去年毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-06-30
    tokens: 前半年/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2024-07-01, unit: month, count: 6}]}]
      vis: {chart: kpi}
  - question: 之前7天呢
    after: [近7天销售额]
    restatement: 销售额；下单日期 2025-08-07至2025-08-13
    tokens: 之前7天/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-07, end: 2025-08-14, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 6月销售额
    restatement: 销售额；下单日期 2025-06-01至2025-06-30
    tokens: 6月/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 7月呢
    after: [6月销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 7月/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 这两个月一共多少
    after: [6月销售额, 7月呢]
    message: 不确定指的是哪几段时间，请直接说出，例如“6月和7月”。
    status: unsupported
    tokens: 这/task 两/number 个/ignored 月/task 一共/task 多少/task
  - question: 6月到7月每月销售额
    restatement: 每月的销售额；下单日期 2025-06-01至2025-07-31
    tokens: 6月到7月/period 每/task 月/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-08-01, unit: month, count: 2}]}]
      vis: {chart: line}
  - question: 这两个月的毛利
    after: [6月到7月每月销售额]
    restatement: 每月的毛利；下单日期 2025-06-01至2025-07-31
    tokens: 这两个月/task 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-08-01, unit: month, count: 2}]}]
      vis: {chart: line}
  - question: 今年每个月1号的销售额
    message: 暂不支持“每月某一天”，请说出具体日期。
    status: unsupported
    tokens: 今年/ignored 每个/task 月/task 1/number 号/ignored 的/ignored 销售额/metric
    subjects: [sales]
  - question: 头一个月的销售额
    message: 请说明是哪段时间的开头，例如“今年头一个月”。
    status: unsupported
    tokens: 头/ignored 一/number 个/ignored 月/task 的/ignored 销售额/metric
    subjects: [sales]
  - question: 上个月各门店销售额和当前库存
    restatement: 各门店的销售额（2025年7月）、库存量；库存量取最后一个盘点日期的值
    tokens: 上个月/period 各/task 门店/table 销售额/metric 和/ignored 当前/task 库存/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}}, stock]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 上个月末库存最多的5个商品的销量
    restatement: 各商品的库存量、销量；盘点日期、下单日期 2025-07-01至2025-07-31；按库存量从高到低，取前5个；库存量取其中最后一个盘点日期的值
    tokens: 上个月末/period 库存/metric 最多/task 的/task 5/number 个/task 商品/table 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, quantity]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      sort: [{by: stock}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 今年年初到现在库存变化了多少
    restatement: 库存量及其对比；盘点日期 2025-01-01至2025-08-20；库存量取其中最后一个盘点日期的值；2025-01-01至2025-08-20 对比 截至2024-12-31
    tokens: 今年年初到现在/period 库存/metric 变化/task 了/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-01-01}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: 本月各品类库存增加了多少
    restatement: 各品类的库存量及其对比；盘点日期 2025-08-01至2025-08-31；库存量取其中最后一个盘点日期的值；2025-08-01至2025-08-31 对比 截至2025-07-31
    tokens: 本月/period 各/task 品类/dimension 库存/metric 增加/task 了/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {end: 2025-08-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {end: 2025-08-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-08-01}}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: bar}
  - question: 上月底到现在库存变化
    message: 请说明和哪个时点比，例如“比6月末”。
    status: unsupported
    tokens: 上月底到现在/period 库存/metric 变化/task
    subjects: [sales]
  - question: 6月和7月销售额都超过5万的门店
    restatement: 列出门店；只看［日期 2025-06-01至2025-06-30，销售额大于5万元］的门店，只看［日期 2025-07-01至2025-07-31，销售额大于5万元］的门店
    tokens: 6月和7月/period 销售额/metric 都/task 超过/task 5万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}]}
  - question: 一季度和二季度毛利均超过1万的门店有几家
    restatement: 门店数；只看［日期 2025-01-01至2025-03-31，毛利大于1万元］的门店，只看［日期 2025-04-01至2025-06-30，毛利大于1万元］的门店
    tokens: 一季度和二季度/period 毛利/metric 均/task 超过/task 1万/number 的/ignored 门店/table 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [profit], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-01-01, end: 2025-04-01, unit: quarter}]}], filter: {type: compare, left: profit, comparator: '>', right: 10000}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [profit], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter}]}], filter: {type: compare, left: profit, comparator: '>', right: 10000}, vis: {chart: bar}}}]}
      vis: {chart: kpi}
  - question: 近3个月每月销售额都环比增长的门店
    restatement: 列出门店；只看［日期 2025-06-01至2025-06-30，销售额环比上升］的门店，只看［日期 2025-07-01至2025-07-31，销售额环比上升］的门店，只看［日期 2025-08-01至2025-08-31，销售额环比上升］的门店
    tokens: 近3个月/period 每/task 月/task 销售额/metric 都/task 环比/task 增长/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>', right: 0}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>', right: 0}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>', right: 0}, vis: {chart: bar}}}]}
  - question: 每月销售额都超过3万的门店
    message: 请说明时间范围，例如“今年每月”。
    status: unsupported
    tokens: 每/task 月/task 销售额/metric 都/task 超过/task 3万/number 的/ignored 门店/table
    subjects: [sales]
  - question: 上个月每天都有订单的门店
    message: “每期都满足”最多支持12个已经开始的期间。
    status: unsupported
    tokens: 上个月/period 每/task 天/task 都/task 有/ignored 订单/table 的/ignored 门店/table
    subjects: [sales]
  - question: 6月和7月都有订单的客户
    restatement: 列出客户；只看［日期 2025-06-01至2025-06-30，有订单］的客户，只看［日期 2025-07-01至2025-07-31，有订单］的客户
    tokens: 6月和7月/period 都/task 有/ignored 订单/table 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]}}, {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]}}]}
  - question: 今年每月都没有订单的客户
    restatement: 列出客户；排除［日期 2025-01-01至2025-12-31，有订单］的客户
    tokens: 今年/period 每/task 月/task 都/task 没有/task 订单/table 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]}}}
  - question: 6月和7月销售额都排前三的门店
    message: 请分别查询每段时间的排名。
    status: unsupported
    tokens: 6月和7月/period 销售额/metric 都/task 排/task 前/task 三/number 的/ignored 门店/table
    subjects: [sales]
  - question: 6月和7月销售额合计超过10万的门店
    restatement: 各门店的销售额；下单日期 2025-06-01至2025-06-30、2025-07-01至2025-07-31；只保留销售额大于10万元的门店
    tokens: 6月和7月/period 销售额/metric 合计/task 超过/task 10万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: sales, comparator: '>', right: 100000}
      vis: {chart: bar}
  - question: 6月销售额超过5万但7月低于5万的门店
    restatement: 列出门店；只看［日期 2025-06-01至2025-06-30，销售额大于5万元］的门店，只看［日期 2025-07-01至2025-07-31，销售额小于5万元］的门店
    tokens: 6月/period 销售额/metric 超过/task 5万/number 但/ignored 7月/period 低于/task 5万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: sales, comparator: <, right: 50000}, vis: {chart: bar}}}]}
  - question: 6月销售额超过5万且7月销售额超过5万的门店
    message: 不确定各个条件分别属于哪段时间，请分两步提问。
    status: unsupported
    tokens: 6月/period 销售额/metric 超过/task 5万/number 且/ignored 7月/period 销售额/metric 超过/task 5万/number 的/ignored 门店/table
    subjects: [sales]
  - question: 6月有订单7月没有订单的客户数
    restatement: 客户数；只看［日期 2025-06-01至2025-06-30，有订单］的客户，排除［日期 2025-07-01至2025-07-31，有订单］的客户
    tokens: 6月/period 有/ignored 订单/table 7月/period 没有/task 订单/table 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]}}}]}
      vis: {chart: kpi}
  - question: 去年没有订单今年有订单的客户
    restatement: 列出客户；只看［日期 2025-01-01至2025-12-31，有订单］的客户，排除［日期 2024-01-01至2024-12-31，有订单］的客户
    tokens: 去年/period 没有/task 订单/table 今年/period 有/ignored 订单/table 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]}}}]}
  - question: 6月下过单但7月没有下单的客户
    restatement: 列出客户；只看［下单日期 2025-06-01至2025-06-30，有订单］的客户，排除［日期 2025-07-01至2025-07-31，有订单］的客户
    tokens: 6月/period 下过单/dimension 但/ignored 7月/period 没有/task 下单/dimension 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{dimension: order_date, periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]}}}]}
  - question: 6月销售额超过5万但7月没有订单的门店
    restatement: 列出门店；只看［日期 2025-06-01至2025-06-30，销售额大于5万元］的门店，排除［日期 2025-07-01至2025-07-31，有订单］的门店
    tokens: 6月/period 销售额/metric 超过/task 5万/number 但/ignored 7月/period 没有/task 订单/table 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]}}}]}
  - question: customers who ordered in June but not in July
    restatement: 'Each customer; where the customer is one [order date 2025-06-01 to 2025-06-30, with any order] and the customer is not one [order date 2025-07-01 to 2025-07-31, with any order]'
    tokens: customers/table who/task ordered/dimension in June/period but not/task in July/period
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{dimension: order_date, periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{dimension: order_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]}}}]}
  - question: customers who ordered in both June and July
    restatement: 'Each customer; where the customer is one [date 2025-06-01 to 2025-06-30, where order date is not empty, with any order] and the customer is one [date 2025-07-01 to 2025-07-31, where order date is not empty, with any order]'
    tokens: customers/table who/task ordered/dimension in/ignored both/task June and July/period
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: not, item: {type: empty, dimension: order_date}}}}, {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: not, item: {type: empty, dimension: order_date}}}}]}
  - question: customers with orders in June but no orders in July
    restatement: 'Each customer; where the customer is one [date 2025-06-01 to 2025-06-30, with any order] and the customer is not one [date 2025-07-01 to 2025-07-31, with any order]'
    tokens: customers/table with/ignored orders/table in June/period but/ignored no/task orders/table in July/period
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]}}}]}
  - question: stores with sales above 50000 in both June and July
    restatement: 'Each store; where the store is one [date 2025-06-01 to 2025-06-30, where sales is over 50,000 元] and the store is one [date 2025-07-01 to 2025-07-31, where sales is over 50,000 元]'
    tokens: stores/table with/ignored sales/metric above/task 50000/number in/ignored both/task June and July/period
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 50000}, vis: {chart: bar}}}]}
  - question: stores with sales over 3000 every month in Q2
    restatement: 'Each store; where the store is one [date 2025-04-01 to 2025-04-30, where sales is over 3000 元] and the store is one [date 2025-05-01 to 2025-05-31, where sales is over 3000 元] and the store is one [date 2025-06-01 to 2025-06-30, where sales is over 3000 元]'
    tokens: stores/table with/ignored sales/metric over/task 3000/number every/task month/task in Q2/period
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-04-01, end: 2025-05-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 3000}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-05-01, end: 2025-06-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 3000}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: sales, comparator: '>', right: 3000}, vis: {chart: bar}}}]}
  - question: stores with total sales over 100000 in June and July
    restatement: 'Sales by store; order date 2025-06-01 to 2025-06-30 and 2025-07-01 to 2025-07-31; keeping each store where sales is over 100,000 元'
    tokens: stores/table with/ignored total/task sales/metric over/task 100000/number in/ignored June and July/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: sales, comparator: '>', right: 100000}
      vis: {chart: bar}
  - question: 各门店昨天销售额和本月累计销售额
    restatement: 各门店的销售额（2025-08-19）、销售额（2025年8月）
    tokens: 各/task 门店/table 昨天/period 销售额/metric 和/ignored 本月/period 累计/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}}, {type: metric, id: sales, period: {start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}}]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 昨天的销售额和上周同一天比
    restatement: 销售额及其周同比；下单日期 2025-08-19；周同比：2025-08-19 对比 2025-08-12
    tokens: 昨天/period 的/ignored 销售额/metric 和/task 上周同一天/task 比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: week, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: week, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: week}]}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 最近7天和之前7天销售额对比
    restatement: 各期间的销售额；下单日期 2025-08-14至2025-08-20、2025-08-07至2025-08-13
    tokens: 最近7天/period 和/ignored 之前7天/period 销售额/metric 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}, {start: 2025-08-07, end: 2025-08-14, unit: day, count: 7}]}]
      vis: {chart: bar}
  - question: 近30天订单数比前30天增长多少
    restatement: 订单数及其对比；下单日期 2025-07-22至2025-08-20；2025-07-22至2025-08-20 对比 2025-06-22至2025-07-21
    tokens: 近30天/period 订单数/metric 比/task 前30天/period 增长/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-22, end: 2025-07-22, unit: day, count: 30}}]}, {type: metric, id: order_count, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-22, end: 2025-07-22, unit: day, count: 30}}]}, {type: metric, id: order_count, calculations: [{type: growth, base: period, period: {start: 2025-06-22, end: 2025-07-22, unit: day, count: 30}}]}]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: sales last 7 days vs previous 7 days
    restatement: Sales by period; order date 2025-08-14 to 2025-08-20 and 2025-08-07 to 2025-08-13
    tokens: sales/metric last 7 days vs previous 7 days/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}, {start: 2025-08-07, end: 2025-08-14, unit: day, count: 7}]}]
      vis: {chart: bar}
  - question: 今年哪几个月的销售额环比涨了10%以上？看1到7月
    restatement: 每月的销售额及其环比；下单日期 2025-01-01至2025-07-31；只保留销售额环比增长率不低于10%的月份；环比：每期与1个月前相比；2025-01-01至2025-07-31 对比 2024-12-01至2025-06-30
    tokens: 今年/period 哪几/task 个/task 月/task 的/ignored 销售额/metric 环比/task 涨/task 了/ignored 10%/number 以上/task 看/ignored 1到7月/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-01, unit: month, count: 7, relative: {form: part, unit: year}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>=', right: 0.1}
      vis: {chart: line}
  - question: 去年每月销售额，只看下半年
    restatement: 每月的销售额；下单日期 2024-07-01至2024-12-31
    tokens: 去年/period 每/task 月/task 销售额/metric 只看/task 下半年/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2024-07-01, end: 2025-01-01, unit: half, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: line}
  - question: 6月下单7月没有签收的订单数
    message: 不确定各个条件分别属于哪段时间，请分两步提问。
    status: unsupported
    tokens: 6月/period 下单/dimension 7月/period 没有/task 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
  - question: 7月5各门店销售额
    restatement: 各门店的销售额；下单日期 2025-07-05
    tokens: 7月5/period 各/task 门店/table 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-05, end: 2025-07-06, unit: day}]}]
      vis: {chart: bar}
  - question: 上个月5分的订单数
    message: 订单数的单位不是分。
    status: unsupported
    tokens: 上个月/period 5/number 分/task 的/ignored 订单数/metric
    subjects: [sales]
  - question: 6月底和现在的库存对比
    restatement: 各期间的库存量；盘点日期 2025-06-01至2025-06-30、截至2025-08-20；库存量取每期最后一个盘点日期的值
    tokens: 6月底和现在/period 的/ignored 库存/metric 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {end: 2025-08-21}]}]
      vis: {chart: bar}
  - question: 现在和6月底的库存差多少
    restatement: 库存量及其对比；盘点日期 截至2025-08-20；库存量取其中最后一个盘点日期的值；截至2025-08-20 对比 2025-06-01至2025-06-30
    tokens: 现在和6月底/period 的/ignored 库存/metric 差/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}]
      dates: [{periods: [{end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 6月和现在的销售额
    message: 只有库存、余额这类时点指标才有“现在”的值，请说出具体时间，例如“本月”。
    status: unsupported
    tokens: 6月和现在/period 的/ignored 销售额/metric
    subjects: [sales]
  - question: 上个月底库存比月初多多少
    restatement: 库存量及其对比；盘点日期 2025-07-01至2025-07-31；库存量取其中最后一个盘点日期的值；2025-07-01至2025-07-31 对比 截至2025-06-30
    tokens: 上个月底/period 库存/metric 比/task 月初/period 多/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {end: 2025-07-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {end: 2025-07-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-07-01}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 库存比年初增长了多少
    restatement: 库存量及其对比；盘点日期 截至2025-08-20；库存量取其中最后一个盘点日期的值；截至2025-08-20 对比 截至2024-12-31
    tokens: 库存/metric 比/task 年初/period 增长/task 了/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-01-01}}]}]
      dates: [{periods: [{end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 今年库存比年初多多少
    restatement: 库存量及其对比；盘点日期 2025-01-01至2025-12-31；库存量取其中最后一个盘点日期的值；2025-01-01至2025-12-31 对比 截至2024-12-31
    tokens: 今年/period 库存/metric 比/task 年初/period 多/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-01-01}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 库存比6月底多多少
    restatement: 库存量及其对比；盘点日期 截至2025-08-20；库存量取其中最后一个盘点日期的值；截至2025-08-20 对比 2025-06-21至2025-06-30
    tokens: 库存/metric 比/task 6月底/period 多/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-21, end: 2025-07-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-21, end: 2025-07-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {start: 2025-06-21, end: 2025-07-01}}]}]
      dates: [{periods: [{end: 2025-08-21}]}]
      vis: {chart: kpi}
  - question: 上个月各门店签收的订单数
    restatement: 各门店的订单数；签收日期 2025-07-01至2025-07-31；签收日期不为空
    tokens: 上个月/period 各/task 门店/table 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [store_name]
      dates: [{dimension: received_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: empty, dimension: received_date}}
      vis: {chart: bar}
  - question: 上个月的订单有多少签收了
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；签收日期不为空
    tokens: 上个月/period 的/ignored 订单/table 有/ignored 多少/task 签收/dimension 了/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: empty, dimension: received_date}}
      vis: {chart: kpi}
  - question: 最近10笔订单
    restatement: 订单明细：订单号、下单日期；不限时间；按下单日期从晚到早，取前10个
    tokens: 最近/task 10/number 笔/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date]
      sort: [{by: order_date}]
      limit: {count: 10}
  - question: 最近签收的5笔订单
    restatement: 订单明细：订单号、签收日期；不限时间；签收日期不为空；按签收日期从晚到早，取前5个
    tokens: 最近/task 签收/dimension 的/ignored 5/number 笔/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, received_date]
      filter: {type: not, item: {type: empty, dimension: received_date}}
      sort: [{by: received_date}]
      limit: {count: 5}
  - question: 每个门店最近3笔订单
    restatement: 订单明细：门店名称、订单号、下单日期；不限时间；按下单日期从晚到早，每个门店内取前3个
    tokens: 每个/task 门店/table 最近/task 3/number 笔/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [store_name, order_no, order_date]
      sort: [{by: order_date}]
      limit: {count: 3, within: [store_name]}
  - question: 最近3个门店的销售额
    message: “最近几个”只能用来列出带日期的记录，其他情况请说出具体时间，例如“最近7天”。
    status: unsupported
    tokens: 最近/task 3/number 个/task 门店/table 的/ignored 销售额/metric
    subjects: [sales]
  - question: 年初至今和去年比销售额
    restatement: 各期间的销售额；下单日期 2025-01-01至2025-08-20、2024-01-01至2024-08-20
    tokens: 年初至今和去年/period 比/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2024-08-21, unit: year}]}]
      vis: {chart: bar}
  - question: 本月至今和上个月销售额对比
    restatement: 各期间的销售额；下单日期 2025-08-01至2025-08-20、2025-07-01至2025-07-20
    tokens: 本月至今和上个月/period 销售额/metric 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-21, unit: month, relative: {form: to_date, unit: month}}, {start: 2025-07-01, end: 2025-07-21, unit: month}]}]
      vis: {chart: bar}
  - question: 本月至今和上个月的销售额
    restatement: 各期间的销售额；下单日期 2025-08-01至2025-08-20、2025-07-01至2025-07-31
    tokens: 本月至今和上个月/period 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-21, unit: month, relative: {form: to_date, unit: month}}, {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 年初至今和去年全年的销售额对比
    restatement: 各期间的销售额；下单日期 2025-01-01至2025-08-20、2024-01-01至2024-12-31
    tokens: 年初至今和去年全年/period 的/ignored 销售额/metric 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 今年销售额比去年全年多多少
    restatement: 销售额及其对比；下单日期 2025-01-01至2025-12-31；2025-01-01至2025-12-31 对比 2024-01-01至2024-12-31
    tokens: 今年/period 销售额/metric 比/task 去年全年/period 多/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-01-01, end: 2025-01-01}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-01-01, end: 2025-01-01}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-01-01, end: 2025-01-01}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年春节销售额和去年比
    restatement: 销售额及其对比；下单日期 2025-01-28至2025-02-04；2025-01-28至2025-02-04 对比 2024-02-10至2024-02-17
    tokens: 今年春节/period 销售额/metric 和/task 去年/period 比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-02-10, end: 2024-02-18, unit: day, count: 8, relative: {form: part, unit: year, offset: -1}}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-02-10, end: 2024-02-18, unit: day, count: 8, relative: {form: part, unit: year, offset: -1}}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-02-10, end: 2024-02-18, unit: day, count: 8, relative: {form: part, unit: year, offset: -1}}}]}]
      dates: [{periods: [{start: 2025-01-28, end: 2025-02-05, unit: day, count: 8, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年7月和去年比销售额
    restatement: 各期间的销售额；下单日期 2025-07-01至2025-07-31、2024-07-01至2024-07-31
    tokens: 今年7月和去年/period 比/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: part, unit: year}}, {start: 2024-07-01, end: 2024-08-01, unit: month, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 7月销售额比2023年增长多少
    restatement: 销售额及其对比；下单日期 2025-07-01至2025-07-31；2025-07-01至2025-07-31 对比 2023-07-01至2023-07-31
    tokens: 7月/period 销售额/metric 比/task 2023年/period 增长/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2023-07-01, end: 2023-08-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2023-07-01, end: 2023-08-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2023-07-01, end: 2023-08-01, unit: month}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 去年双十一和今年比销售额
    message: 另一年的这段时间还没有到，请说出具体日期。
    status: unsupported
    tokens: 去年/ignored 双十一/ignored 和/ignored 今年/ignored 比/task 销售额/metric
    subjects: [sales]
  - question: 本季度销售额和上季度同期比
    restatement: 销售额及其对比；下单日期 2025-07-01至2025-09-30；2025-07-01至2025-08-20 对比 2025-04-01至2025-05-20（本期未结束，取相同进度）
    tokens: 本季度/period 销售额/metric 和/task 上季度同期/period 比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-04-01, end: 2025-05-21, unit: quarter}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-04-01, end: 2025-05-21, unit: quarter}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-04-01, end: 2025-05-21, unit: quarter}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-10-01, unit: quarter, relative: {form: whole, unit: quarter}}]}]
      vis: {chart: kpi}
  - question: 今年销售额比2023年同期增长多少
    restatement: 销售额及其对比；下单日期 2025-01-01至2025-12-31；2025-01-01至2025-08-20 对比 2023-01-01至2023-08-20（本期未结束，取相同进度）
    tokens: 今年/period 销售额/metric 比/task 2023年同期/period 增长/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 去年6月销售额比5月增长多少
    restatement: 销售额及其对比；下单日期 2024-06-01至2024-06-30；2024-06-01至2024-06-30 对比 2024-05-01至2024-05-31
    tokens: 去年6月/period 销售额/metric 比/task 5月/period 增长/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-05-01, end: 2024-06-01, unit: month, relative: {form: part, unit: year, offset: -1}}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-05-01, end: 2024-06-01, unit: month, relative: {form: part, unit: year, offset: -1}}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-05-01, end: 2024-06-01, unit: month, relative: {form: part, unit: year, offset: -1}}}]}]
      dates: [{periods: [{start: 2024-06-01, end: 2024-07-01, unit: month, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 9月销售额比8月增长多少
    restatement: 销售额及其对比；下单日期 2024-09-01至2024-09-30；2024-09-01至2024-09-30 对比 2024-08-01至2024-08-31
    tokens: 9月/period 销售额/metric 比/task 8月/period 增长/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-08-01, end: 2024-09-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-08-01, end: 2024-09-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-08-01, end: 2024-09-01, unit: month}}]}]
      dates: [{periods: [{start: 2024-09-01, end: 2024-10-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 今年1月销售额比12月增长多少
    restatement: 销售额及其对比；下单日期 2025-01-01至2025-01-31；2025-01-01至2025-01-31 对比 2024-12-01至2024-12-31
    tokens: 今年1月/period 销售额/metric 比/task 12月/period 增长/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-12-01, end: 2025-01-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-12-01, end: 2025-01-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-12-01, end: 2025-01-01, unit: month}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-02-01, unit: month, relative: {form: part, unit: year}}]}]
      vis: {chart: kpi}
  - question: 7月下旬销售额比上旬多多少
    restatement: 销售额及其对比；下单日期 2025-07-21至2025-07-31；2025-07-21至2025-07-31 对比 2025-07-01至2025-07-10
    tokens: 7月下旬/period 销售额/metric 比/task 上旬/period 多/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-07-01, end: 2025-07-11}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-07-01, end: 2025-07-11}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-07-01, end: 2025-07-11}}]}]
      dates: [{periods: [{start: 2025-07-21, end: 2025-08-01}]}]
      vis: {chart: kpi}
  - question: 7月15日销售额比14日多多少
    restatement: 销售额及其对比；下单日期 2025-07-15；2025-07-15 对比 2025-07-14
    tokens: 7月15日/period 销售额/metric 比/task 14日/period 多/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-07-14, end: 2025-07-15, unit: day}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-07-14, end: 2025-07-15, unit: day}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-07-14, end: 2025-07-15, unit: day}}]}]
      dates: [{periods: [{start: 2025-07-15, end: 2025-07-16, unit: day}]}]
      vis: {chart: kpi}
  - question: 3月和前一个月的销售额
    restatement: 各期间的销售额；下单日期 2025-03-01至2025-03-31、2025-02-01至2025-02-28
    tokens: 3月和前一个月/period 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-03-01, end: 2025-04-01, unit: month}, {start: 2025-02-01, end: 2025-03-01, unit: month}]}]
      vis: {chart: bar}
  - question: 近7天和上一个7天的销售额对比
    restatement: 各期间的销售额；下单日期 2025-08-14至2025-08-20、2025-08-07至2025-08-13
    tokens: 近7天/period 和/ignored 上一个7天/period 的/ignored 销售额/metric 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}, {start: 2025-08-07, end: 2025-08-14, unit: day, count: 7}]}]
      vis: {chart: bar}
  - question: 7月和上个月销售额对比
    message: 比较的两段时间相同，请说出具体日期。
    status: unsupported
    tokens: 7/number 月/task 和/ignored 上个月/ignored 销售额/metric 对比/task
    subjects: [sales]
  - question: revenue YTD vs last year
    restatement: Sales by period; order date 2025-01-01 to 2025-08-20 and 2024-01-01 to 2024-08-20
    tokens: revenue/metric YTD vs last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2024-08-21, unit: year}]}]
      vis: {chart: bar}
  - question: revenue this month to date vs last month
    restatement: Sales by period; order date 2025-08-01 to 2025-08-20 and 2025-07-01 to 2025-07-20
    tokens: revenue/metric this month to date vs last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-08-21, unit: month, relative: {form: to_date, unit: month}}, {start: 2025-07-01, end: 2025-07-21, unit: month}]}]
      vis: {chart: bar}
  - question: revenue QTD vs last quarter
    restatement: Sales by period; order date 2025-07-01 to 2025-08-20 and 2025-04-01 to 2025-05-20
    tokens: revenue/metric QTD vs last quarter/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-21, unit: quarter, relative: {form: to_date, unit: quarter}}, {start: 2025-04-01, end: 2025-05-21, unit: quarter}]}]
      vis: {chart: bar}
  - question: revenue WTD vs last week
    restatement: Sales by period; order date 2025-08-18 to 2025-08-20 and 2025-08-11 to 2025-08-13
    tokens: revenue/metric WTD vs last week/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-08-18, end: 2025-08-21, unit: week, relative: {form: to_date, unit: week}}, {start: 2025-08-11, end: 2025-08-14, unit: week}]}]
      vis: {chart: bar}
  - question: revenue YTD vs 2023
    restatement: Sales compared; order date 2025-01-01 to 2025-08-20; 2025-01-01 to 2025-08-20 against 2023-01-01 to 2023-08-20
    tokens: revenue/metric YTD/period vs/task 2023/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}]}]
      vis: {chart: kpi}
  - question: revenue YTD vs PYTD
    restatement: Sales by period; order date 2025-01-01 to 2025-08-20 and 2024-01-01 to 2024-08-20
    tokens: revenue/metric YTD vs PYTD/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2024-08-21, unit: year, relative: {form: part, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: compare YTD revenue with last year
    restatement: Sales by period; order date 2025-01-01 to 2025-08-20 and 2024-01-01 to 2024-08-20
    tokens: compare/task YTD/period revenue/metric with/ignored last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2024-08-21, unit: year}]}]
      vis: {chart: bar}
  - question: revenue YTD through July vs last year
    restatement: Sales by period; order date 2025-01-01 to 2025-07-31 and 2024-01-01 to 2024-07-31
    tokens: revenue/metric YTD through July vs last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-01, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2024-08-01, unit: year}]}]
      vis: {chart: bar}
  - question: revenue YTD vs all of last year
    restatement: Sales by period; order date 2025-01-01 to 2025-08-20 and 2024-01-01 to 2024-12-31
    tokens: revenue/metric YTD vs all of last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-08-21, unit: year, relative: {form: to_date, unit: year}}, {start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: revenue this month vs same period last month
    restatement: 'Sales month on month; order date 2025-08-01 to 2025-08-31; month on month: 2025-08-01 to 2025-08-20 against 2025-07-01 to 2025-07-20 (like for like, as the period is still running)'
    tokens: revenue/metric this month/period vs/task same period last month/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: month, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: month, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: month}]}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: revenue this year vs the same period in 2023
    restatement: 'Sales compared; order date 2025-01-01 to 2025-12-31; 2025-01-01 to 2025-08-20 against 2023-01-01 to 2023-08-20 (like for like, as the period is still running)'
    tokens: revenue/metric this year/period vs/task the same period in 2023/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2023-01-01, end: 2023-08-21, unit: year}}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: revenue yesterday vs same day last week
    restatement: 'Sales week on week; order date 2025-08-19; week on week: 2025-08-19 against 2025-08-12'
    tokens: revenue/metric yesterday/period vs/task same day last week/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: week, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: week, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: week}]}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: revenue in March vs the previous month
    restatement: Sales by period; order date 2025-03-01 to 2025-03-31 and 2025-02-01 to 2025-02-28
    tokens: revenue/metric in/ignored March vs the previous month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-03-01, end: 2025-04-01, unit: month}, {start: 2025-02-01, end: 2025-03-01, unit: month}]}]
      vis: {chart: bar}
  - question: revenue last week vs the week before
    restatement: Sales compared; order date 2025-08-11 to 2025-08-17; 2025-08-11 to 2025-08-17 against 2025-08-04 to 2025-08-10
    tokens: revenue/metric last week/period vs/task the week before/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-08-04, end: 2025-08-11, unit: week}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-08-04, end: 2025-08-11, unit: week}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-08-04, end: 2025-08-11, unit: week}}]}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: revenue yesterday vs the week before
    message: 'Not understood: "before".'
    status: unsupported
    tokens: revenue/metric yesterday/period vs/task the/ignored week/task before/unknown
    subjects: [sales]
  - question: revenue in the last 30 days vs the 30 days before that
    restatement: Sales compared; order date 2025-07-22 to 2025-08-20; 2025-07-22 to 2025-08-20 against 2025-06-22 to 2025-07-21
    tokens: revenue/metric in/ignored the last 30 days/period vs/task the 30 days before that/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-22, end: 2025-07-22, unit: day, count: 30}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-22, end: 2025-07-22, unit: day, count: 30}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-22, end: 2025-07-22, unit: day, count: 30}}]}]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: revenue in July 2024 and 2025
    restatement: Sales by period; order date 2024-07-01 to 2024-07-31 and 2025-07-01 to 2025-07-31
    tokens: revenue/metric in/ignored July 2024/period and/ignored 2025/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: revenue in June 2024 compared to May
    restatement: Sales compared; order date 2024-06-01 to 2024-06-30; 2024-06-01 to 2024-06-30 against 2024-05-01 to 2024-05-31
    tokens: revenue/metric in June 2024/period compared to/task May/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-05-01, end: 2024-06-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-05-01, end: 2024-06-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-05-01, end: 2024-06-01, unit: month}}]}]
      dates: [{periods: [{start: 2024-06-01, end: 2024-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: revenue for Q1 2024 vs last year
    message: Name the year that it is compared with.
    status: unsupported
    tokens: revenue/metric for/ignored Q1/ignored 2024/number vs/task last/ignored year/task
    subjects: [sales]
  - question: revenue last July vs this July
    restatement: Sales by period; order date 2024-07-01 to 2024-07-31 and 2025-07-01 to 2025-07-31
    tokens: revenue/metric last July vs this July/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month, relative: {form: part, unit: year, offset: -1}}, {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: part, unit: year}}]}]
      vis: {chart: bar}
  - question: 7月周六签收的订单数
    restatement: 订单数；签收日期 2025-07-01至2025-07-31；签收日期不为空，签收日期在周六
    tokens: 7月/period 周六/task 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: received_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: and, items: [{type: not, item: {type: empty, dimension: received_date}}, {type: during, dimension: received_date, weekdays: [6]}]}
      vis: {chart: kpi}
  - question: 非周末签收的订单数
    restatement: 订单数；不限时间；签收日期不为空，签收日期不在周六、周日
    tokens: 非周末/task 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: and, items: [{type: not, item: {type: empty, dimension: received_date}}, {type: not, item: {type: during, dimension: received_date, weekdays: [6, 7]}}]}
      vis: {chart: kpi}
  - question: 'revenue by channel, weekday and region'
    restatement: 'Sales by channel, day of week and region; by order date, over all dates'
    tokens: revenue/metric by/task channel/dimension weekday/task and/ignored region/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel, {grain: day_of_week}, region]
      vis: {chart: line}
  - question: orders delivered on weekends
    restatement: Each order; all dates; where delivery date is not empty and delivery date is Saturday or Sunday
    tokens: orders/table delivered/dimension on weekends/task
    subjects: [sales]
    intent:
      subject: sales
      table: orders
      dimensions: [order_no]
      filter: {type: and, items: [{type: not, item: {type: empty, dimension: received_date}}, {type: during, dimension: received_date, weekdays: [6, 7]}]}
  - question: stores with sales over half a million
    restatement: 'Sales by store; all dates; keeping each store where sales is over 500,000 元'
    tokens: stores/table with/ignored sales/metric over/task half a million/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 500000}
      vis: {chart: bar}
  - question: 签收日期在周末的订单数
    restatement: 订单数；不限时间；签收日期在周六、周日
    tokens: 签收日期/dimension 在/ignored 周末/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: during, dimension: received_date, weekdays: [6, 7]}
      vis: {chart: kpi}
  - question: 签收日期在7月周六的订单数
    restatement: 订单数；签收日期 2025-07-01至2025-07-31；签收日期在周六
    tokens: 签收日期/dimension 在/task 7月/period 周六/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: received_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: during, dimension: received_date, weekdays: [6]}
      vis: {chart: kpi}
  - question: 周末签收的订单数
    restatement: 订单数；不限时间；签收日期不为空，签收日期在周六、周日
    tokens: 周末/task 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: and, items: [{type: not, item: {type: empty, dimension: received_date}}, {type: during, dimension: received_date, weekdays: [6, 7]}]}
      vis: {chart: kpi}
  - question: 工作日呢
    after: [周末签收的订单数]
    restatement: 订单数；不限时间；签收日期不为空，签收日期在周一、周二、周三、周四、周五
    tokens: 工作日/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: and, items: [{type: not, item: {type: empty, dimension: received_date}}, {type: during, dimension: received_date, weekdays: [1, 2, 3, 4, 5]}]}
      vis: {chart: kpi}
  - question: 最新的库存
    restatement: 库存量；库存量取最后一个盘点日期的值
    tokens: 最新/task 的/ignored 库存/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      vis: {chart: kpi}
  - question: 最新库存最高的门店
    restatement: 各门店的库存量；按库存量从高到低，取第1个；库存量取最后一个盘点日期的值
    tokens: 最新/task 库存/metric 最高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [store_name]
      sort: [{by: stock}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 7月最新的库存
    restatement: 库存量；盘点日期 2025-07-01至2025-07-31；库存量取其中最后一个盘点日期的值
    tokens: 7月/period 最新/task 的/ignored 库存/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
