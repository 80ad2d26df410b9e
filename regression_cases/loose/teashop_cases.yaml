version: 1
dictionaries: [teashop.yaml]
today: 2025-08-20
cases:
  - question: 上个月订单数
    restatement: 订单数；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 订单数/table
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今天的单量
    restatement: 订单数；下单日期 2025-08-20
    tokens: 今天/period 的/ignored 单量/table
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-08-20, end: 2025-08-21, unit: day, relative: {form: whole, unit: day}}]}]
      vis: {chart: kpi}
  - question: 上周接了几单
    restatement: 订单数；下单日期 2025-08-11至2025-08-17
    tokens: 上周/period 接/ignored 了/ignored 几/task 单/task
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年龙井的销售额
    restatement: 销售额；下单日期 2025-01-01至2025-12-31；品名为龙井
    tokens: 今年/period 龙井/value 的/ignored 销售额/metric
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: tea, values: [龙井]}
      vis: {chart: kpi}
  - question: 去年的营收
    restatement: 销售额；下单日期 2024-01-01至2024-12-31（“营收”按“销售额”理解）
    tokens: 去年/period 的/ignored 营收/metric
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [amount_sum]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 订单金额超过500的订单数
    restatement: 订单数；不限时间；订单金额大于500
    tokens: 订单金额/metric 超过/task 500/number 的/ignored 订单数/table
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [{type: count, table: orders}]
      filter: {type: compare, left: {type: column, id: total}, comparator: '>', right: 500}
      vis: {chart: kpi}
  - question: 不同会员等级的会员数
    restatement: 各会员等级的客户数
    tokens: 不同/task 会员等级/dimension 的/ignored 会员/ignored 数/task
    subjects: [teashop]
    intent:
      subject: teashop
      metrics: [{type: count, table: customers}]
      dimensions: [level]
      vis: {chart: bar}
