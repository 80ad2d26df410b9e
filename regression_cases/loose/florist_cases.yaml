version: 1
dictionaries: [florist.yaml]
today: 2025-08-20
cases:
  - question: 上个月营业额
    restatement: 金额；销售日期 2025-07-01至2025-07-31（“营业额”按“金额”理解）
    tokens: 上个月/period 营业额/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年各品种的销售额同比
    restatement: 各品种的金额及其同比；销售日期 2025-01-01至2025-12-31；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）（“销售额”按“金额”理解）
    tokens: 今年/period 各/task 品种/dimension 的/ignored 销售额/metric 同比/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum, {type: metric, id: amount_sum, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: amount_sum, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: amount_sum, calculations: [{type: growth, base: year}]}]
      dimensions: [flower]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 今年消费最多的三个客户
    restatement: 各客户名称的金额；销售日期 2025-01-01至2025-12-31；按金额从高到低，取前3个（“消费”按“金额”理解）
    tokens: 今年/period 消费/metric 最多/task 的/task 三/number 个/task 客户/dimension
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dimensions: [customer]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: amount_sum}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 昨天收了多少钱
    restatement: 金额；销售日期 2025-08-19（“多少钱”按“金额”理解）
    tokens: 昨天/period 收/ignored 了/ignored 多少钱/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上周微信收了多少
    restatement: 金额；销售日期 2025-08-11至2025-08-17；付款方式为微信（“多少”按“金额”理解）
    tokens: 上周/period 微信/value 收/ignored 了/ignored 多少/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: in, dimension: payment, values: [微信]}
      vis: {chart: kpi}
  - question: 玫瑰和百合上个月各卖了多少钱
    restatement: 各品种的金额；销售日期 2025-07-01至2025-07-31；品种为玫瑰、百合（“多少钱”按“金额”理解）
    tokens: 玫瑰/value 和/task 百合/value 上个月/period 各/task 卖/ignored 了/ignored 多少钱/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dimensions: [flower]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: flower, values: [玫瑰, 百合]}
      vis: {chart: bar}
  - question: 云栖酒店去年买了多少钱的货
    restatement: 金额；销售日期 2024-01-01至2024-12-31；客户名称为云栖酒店（“多少钱”按“金额”理解）
    tokens: 云栖酒店/value 去年/period 买/ignored 了/ignored 多少钱/metric 的/ignored 货/ignored
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: customer, values: [云栖酒店]}
      vis: {chart: kpi}
  - question: 玫瑰平均一单多少钱
    restatement: 平均金额；不限时间；品种为玫瑰（“多少钱”按“金额”理解）
    tokens: 玫瑰/value 平均/task 一/task 单/task 多少钱/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: amount}, table: sales}]
      filter: {type: in, dimension: flower, values: [玫瑰]}
      vis: {chart: kpi}
  - question: 玫瑰多少钱一斤
    restatement: 平均单价；不限时间；品种为玫瑰（“多少钱”按“单价”理解）
    tokens: 玫瑰/value 多少钱/dimension 一/ignored 斤/ignored
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: sales}]
      filter: {type: in, dimension: flower, values: [玫瑰]}
      vis: {chart: kpi}
  - question: 百合今年最高卖到多少钱一斤
    restatement: 单价最大值；销售日期 2025-01-01至2025-12-31；品种为百合（“多少钱”按“单价”理解）
    tokens: 百合/value 今年/period 最高/task 卖/ignored 到/ignored 多少钱/dimension 一/ignored 斤/ignored
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: flower, values: [百合]}
      vis: {chart: kpi}
  - question: 上个月玫瑰卖了多少束
    restatement: 数量；销售日期 2025-07-01至2025-07-31；品种为玫瑰（“多少束”按“数量”理解）
    tokens: 上个月/period 玫瑰/value 卖/ignored 了/ignored 多少束/metric 多少/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [count_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: flower, values: [玫瑰]}
      vis: {chart: kpi}
  - question: 上个月卖了多少郁金香
    restatement: 数量；销售日期 2025-07-01至2025-07-31；品种为郁金香（“多少”按“数量”理解）
    tokens: 上个月/period 卖/ignored 了/ignored 多少/metric 郁金香/value
    subjects: [florist]
    intent:
      subject: florist
      metrics: [count_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: flower, values: [郁金香]}
      vis: {chart: kpi}
  - question: 今年各品种的销量
    restatement: 各品种的数量；销售日期 2025-01-01至2025-12-31（“销量”按“数量”理解）
    tokens: 今年/period 各/task 品种/dimension 的/ignored 销量/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [count_sum]
      dimensions: [flower]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 哪个品种卖的斤数最多
    restatement: 各品种的重量；不限时间；按重量从高到低，取第1个（“斤数”按“重量”理解）
    tokens: 哪个/task 品种/dimension 卖/ignored 的/ignored 斤数/metric 最多/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [weight_sum]
      dimensions: [flower]
      sort: [{by: weight_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上周接了几单
    restatement: 销售流水数；销售日期 2025-08-11至2025-08-17
    tokens: 上周/period 接/ignored 了/ignored 几/task 单/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年现金单数
    restatement: 销售流水数；销售日期 2025-01-01至2025-12-31；付款方式为现金
    tokens: 今年/period 现金/value 单数/table
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: payment, values: [现金]}
      vis: {chart: kpi}
  - question: 今年有多少个客户下过单
    restatement: 客户名称数（去重）；销售日期 2025-01-01至2025-12-31；销售日期不为空（“下过单”按“销售日期”理解）
    tokens: 今年/period 有/ignored 多少/task 个/task 客户/dimension 下过单/dimension
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: customer}, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: not, item: {type: empty, dimension: sold}}
      vis: {chart: kpi}
  - question: 上个月有多少个客户买过百合
    restatement: 客户名称数（去重）；销售日期 2025-07-01至2025-07-31；品种为百合
    tokens: 上个月/period 有/ignored 多少/task 个/task 客户/dimension 买/ignored 过/ignored 百合/value
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: customer}, table: sales}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: flower, values: [百合]}
      vis: {chart: kpi}
  - question: 今年有几个人经手过玫瑰
    restatement: 经手人数（去重）；销售日期 2025-01-01至2025-12-31；品种为玫瑰（“经手”按“经手人”理解）
    tokens: 今年/period 有/ignored 几/task 个人/ignored 经手/dimension 过/ignored 玫瑰/value
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: clerk}, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: flower, values: [玫瑰]}
      vis: {chart: kpi}
  - question: 今年哪个员工的业绩最好
    restatement: 各经手人的金额；销售日期 2025-01-01至2025-12-31；按金额从高到低，取第1个（“员工”按“经手人”理解；“业绩”按“金额”理解）
    tokens: 今年/period 哪个/task 员工/dimension 的/ignored 业绩/metric 最好/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dimensions: [clerk]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: amount_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年超过500元的单子有几笔
    restatement: 销售流水数；销售日期 2025-01-01至2025-12-31；金额大于500元（“单子”按“销售流水”理解）
    tokens: 今年/period 超过/task 500/number 元/task 的/ignored 单子/table 有/ignored 几/task 笔/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: column, id: amount}, comparator: '>', right: 500}
      vis: {chart: kpi}
  - question: 今年单笔金额最高是多少
    restatement: 金额最大值；销售日期 2025-01-01至2025-12-31
    tokens: 今年/period 单笔金额/dimension 最高/task 是/task 多少/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: max, of: {type: column, id: amount}, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 单笔金额超过1000的客户
    restatement: 列出销售流水的客户名称；不限时间；金额大于1000元
    tokens: 单笔金额/dimension 超过/task 1000/number 的/ignored 客户/dimension
    subjects: [florist]
    intent:
      subject: florist
      table: sales
      dimensions: [customer]
      filter: {type: compare, left: {type: column, id: amount}, comparator: '>', right: 1000}
  - question: 玫瑰的金额占总金额多少
    restatement: 金额（玫瑰）、金额（玫瑰）占比；不限时间；占比的分母是不限品种时的金额
    tokens: 玫瑰/value 的/ignored 金额/metric 占/task 总/task 金额/metric 多少/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: metric, id: amount_sum, filter: {type: in, dimension: flower, values: [玫瑰]}}, {type: metric, id: amount_sum, part: {type: in, dimension: flower, values: [玫瑰]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 今年杭州客户的订单占比
    restatement: 销售流水数（杭州）、销售流水数（杭州）占比；销售日期 2025-01-01至2025-12-31；占比的分母是不限客源地时的销售流水数（“订单”按“销售流水”理解）
    tokens: 今年/period 杭州/value 客户/ignored 的/ignored 订单/table 占比/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales, filter: {type: in, dimension: origin, values: [杭州]}}, {type: count, table: sales, part: {type: in, dimension: origin, values: [杭州]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 杭州客户的销售额
    restatement: 金额；不限时间；客源地为杭州（“销售额”按“金额”理解）
    tokens: 杭州/value 客户/ignored 的/ignored 销售额/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      filter: {type: in, dimension: origin, values: [杭州]}
      vis: {chart: kpi}
  - question: 昨天的销售明细，要客户、品种和金额
    restatement: 销售流水明细：单号、客户名称、品种、金额；销售日期 2025-08-19
    tokens: 昨天/period 的/ignored 销售/dimension 明细/task 要/ignored 客户/dimension 、/ignored 品种/dimension 和/ignored 金额/metric
    subjects: [florist]
    intent:
      subject: florist
      kind: detail
      table: sales
      metrics: [{type: column, id: amount}]
      dimensions: [number, customer, flower]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
  - question: 按客户看
    message: 请说明要看哪个指标，例如数量、重量、单价。
    status: unsupported
    tokens: 按/task 客户/dimension 看/ignored
    subjects: [florist]
  - question: 今年玫瑰的走势
    message: 请说明要看哪个指标，例如数量、重量、单价。
    status: unsupported
    tokens: 今年/period 玫瑰/value 的/ignored 走势/task
    subjects: [florist]
  - question: 今年的利润
    message: 没有理解：“利润”。
    status: unsupported
    tokens: 今年/period 的/ignored 利润/unknown
  - question: 上个月的支出
    message: 没有理解：“支出”。
    status: unsupported
    tokens: 上个月/period 的/ignored 支/unknown 出/ignored
  - question: 今年现金的订单
    restatement: 列出销售流水；销售日期 2025-01-01至2025-12-31；付款方式为现金（“订单”按“销售流水”理解）
    tokens: 今年/period 现金/value 的/ignored 订单/table
    subjects: [florist]
    intent:
      subject: florist
      table: sales
      dimensions: [number]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: payment, values: [现金]}
  - question: 一共多少钱
    after: [今年现金的订单]
    restatement: 金额合计；销售日期 2025-01-01至2025-12-31；付款方式为现金（“多少钱”按“金额”理解）
    tokens: 一共/task 多少钱/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: amount}, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: payment, values: [现金]}
      vis: {chart: kpi}
  - question: 上个月的销售额
    restatement: 金额；销售日期 2025-07-01至2025-07-31（“销售额”按“金额”理解）
    tokens: 上个月/period 的/ignored 销售额/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 其中现金的有多少钱
    after: [上个月的销售额]
    restatement: 金额；销售日期 2025-07-01至2025-07-31；付款方式为现金
    tokens: 其中/task 现金/value 的/ignored 有/ignored 多少钱/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: payment, values: [现金]}
      vis: {chart: kpi}
  - question: 今年的金额
    restatement: 金额；销售日期 2025-01-01至2025-12-31
    tokens: 今年/period 的/ignored 金额/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 现金率呢
    after: [今年的金额]
    message: 没有理解：“率”。
    status: unsupported
    tokens: 现金/value 率/unknown 呢/task
    subjects: [florist]
  - question: 上个月的包装成本
    restatement: 包装成本；销售日期 2025-07-01至2025-07-31
    tokens: 上个月/period 的/ignored 包装成本/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [cost_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 其中现金的有多少钱
    after: [上个月的包装成本]
    restatement: 包装成本；销售日期 2025-07-01至2025-07-31；付款方式为现金
    tokens: 其中/task 现金/value 的/ignored 有/ignored 多少钱/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [cost_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: payment, values: [现金]}
      vis: {chart: kpi}
  - question: 今年各品种的销售额
    restatement: 各品种的金额；销售日期 2025-01-01至2025-12-31（“销售额”按“金额”理解）
    tokens: 今年/period 各/task 品种/dimension 的/ignored 销售额/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dimensions: [flower]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 一共多少钱
    after: [今年各品种的销售额]
    restatement: 金额；销售日期 2025-01-01至2025-12-31
    tokens: 一共/task 多少钱/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年的订单量
    restatement: 销售流水数；销售日期 2025-01-01至2025-12-31
    tokens: 今年/period 的/ignored 订单量/table
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 卖了超过300斤的品种
    restatement: 各品种的重量；不限时间；只保留重量大于300斤的品种
    tokens: 卖/ignored 了/ignored 超过/task 300/number 斤/task 的/ignored 品种/dimension
    subjects: [florist]
    intent:
      subject: florist
      metrics: [weight_sum]
      dimensions: [flower]
      filter: {type: compare, left: weight_sum, comparator: '>', right: 300}
      vis: {chart: bar}
  - question: 今年有多少个客户来买过
    restatement: 客户名称数（去重）；销售日期 2025-01-01至2025-12-31
    tokens: 今年/period 有/ignored 多少/task 个/task 客户/dimension 来/ignored 买/ignored 过/ignored
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: customer}, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年包装花了多少钱
    restatement: 包装成本；销售日期 2025-01-01至2025-12-31（“包装”按“包装成本”理解）
    tokens: 今年/period 包装/metric 花/ignored 了/ignored 多少钱/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [cost_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年花了多少钱
    message: 没有理解：“多少钱”。
    status: unsupported
    tokens: 今年/period 花/ignored 了/ignored 多少钱/unknown
  - question: 云栖酒店今年花了多少钱
    restatement: 金额；销售日期 2025-01-01至2025-12-31；客户名称为云栖酒店（“多少钱”按“金额”理解）
    tokens: 云栖酒店/value 今年/period 花/ignored 了/ignored 多少钱/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: customer, values: [云栖酒店]}
      vis: {chart: kpi}
  - question: 上个月卖了多少斤货
    restatement: 重量合计；销售日期 2025-07-01至2025-07-31（“斤”按“重量”理解）
    tokens: 上个月/period 卖/ignored 了/ignored 多少/task 斤/dimension 货/ignored
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: weight}, table: sales}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月退了多少钱
    message: 请用表里的取值说明“退”指哪些记录。
    status: unsupported
    tokens: 上个月/period 退/unknown 了/ignored 多少钱/task
  - question: 每天平均卖多少束
    restatement: 日均数量；不限时间；日均按数据起止之间的日历天数计（“多少束”按“数量”理解）
    tokens: 每/task 天/task 平均/task 卖/ignored 多少束/metric 多少/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: metric, id: count_sum, calculations: [{type: per_period, unit: day}]}]
      vis: {chart: kpi}
  - question: 平均每个客户花多少钱
    restatement: 平均每个客户名称的金额；不限时间（“多少钱”按“金额”理解）
    tokens: 平均/task 每个/task 客户/dimension 花/ignored 多少钱/metric
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: metric, id: amount_sum, calculations: [{type: across, agg: avg, dimension: customer}]}]
      vis: {chart: kpi}
  - question: 消费最多的三家
    message: “家”指的是哪一个？
    status: clarify
    options: [客户名称, 经手人]
    tokens: 消费/metric 最多/ignored 的/ignored 三/number 家/ignored
    subjects: [florist]
  - question: 用了优惠的订单有多少
    restatement: 销售流水数；不限时间；优惠金额大于0（“订单”按“销售流水”理解）
    tokens: 用了/ignored 优惠/task 的/ignored 订单/table 有/ignored 多少/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales}]
      filter: {type: compare, left: {type: column, id: discount}, comparator: '>', right: 0}
      vis: {chart: kpi}
  - question: 今年有几笔优惠
    restatement: 销售流水数；销售日期 2025-01-01至2025-12-31；优惠金额大于0
    tokens: 今年/period 有/ignored 几/task 笔/task 优惠/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: column, id: discount}, comparator: '>', right: 0}
      vis: {chart: kpi}
  - question: 1000元以上的单子占多少
    restatement: 销售流水数（金额不低于1000元）、销售流水数（金额不低于1000元）占比；不限时间；占比的分母是不限“金额不低于1000元”时的销售流水数（“单子”按“销售流水”理解）
    tokens: 1000/number 元/task 以上/task 的/ignored 单子/table 占/task 多少/task
    subjects: [florist]
    intent:
      subject: florist
      metrics: [{type: count, table: sales, filter: {type: compare, left: {type: column, id: amount}, comparator: '>=', right: 1000}}, {type: count, table: sales, part: {type: compare, left: {type: column, id: amount}, comparator: '>=', right: 1000}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 上个月没下单的客户
    message: 表里只有已发生的记录，查不到没有发生的。
    status: unsupported
    tokens: 上个月/period 没/ignored 下单/dimension 的/ignored 客户/dimension
    subjects: [florist]
  - question: 上个月卖了多少货
    message: 没有理解：“货”。
    status: unsupported
    tokens: 上个月/period 卖/ignored 了/ignored 多少/metric 货/unknown
    subjects: [florist]
