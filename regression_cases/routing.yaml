version: 1
dictionaries: [demo]
today: 2025-08-20
cases:
  - question: 上周各承运商的运单数
    restatement: 各承运商的运单数；发货时间 2025-08-11至2025-08-17
    tokens: 上周/period 各/task 承运商/table 的/ignored 运单数/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dimensions: [carrier_name]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: bar}
  - question: 今年每月准时率
    restatement: 每月的准时率；发货时间 2025-01-01至2025-12-31
    tokens: 今年/period 每/task 月/task 准时率/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [on_time_rate]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 上个月各目的城市的运输成本前五
    restatement: 各目的城市的运输成本；发货时间 2025-07-01至2025-07-31；按运输成本从高到低，取前5个
    tokens: 上个月/period 各/task 目的城市/dimension 的/ignored 运输成本/metric 前/task 五/number
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [transport_cost]
      dimensions: [destination.hub_city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: transport_cost}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 昨天每小时的运单数
    restatement: 每小时的运单数；发货时间 2025-08-19
    tokens: 昨天/period 每/task 小时/task 的/ignored 运单数/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dimensions: [{grain: hour}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: line}
  - question: 近2小时的运单数
    restatement: '运单数；发货时间 2025-08-20 22:00至2025-08-21 00:00'
    tokens: 近2小时/period 的/ignored 运单数/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dates: [{periods: [{start: '2025-08-20T22:00:00', end: '2025-08-21T00:00:00', unit: hour, count: 2, relative: {form: rolling, unit: hour}}]}]
      vis: {chart: kpi}
  - question: 重量2吨以上的运单有多少
    restatement: 运单数；不限时间；重量不低于2000千克
    tokens: 重量/dimension 2/number 吨/task 以上/task 的/ignored 运单/table 有/ignored 多少/task
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [{type: count, table: waybills}]
      filter: {type: compare, left: {type: column, id: weight}, comparator: '>=', right: 2000}
      vis: {chart: kpi}
  - question: 重货的运输成本
    restatement: 运输成本；不限时间；重量大于1000千克
    tokens: 重货/dimension 的/ignored 运输成本/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [transport_cost]
      filter: {type: compare, left: {type: column, id: weight}, comparator: '>', right: 1000}
      vis: {chart: kpi}
  - question: 从上海出发的运单数
    restatement: 运单数；不限时间；出发城市为上海市
    tokens: 从/ignored 上海/value 出发/table 的/ignored 运单数/metric
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [waybill_count]
      filter: {type: in, dimension: origin.hub_city, values: [上海市]}
      vis: {chart: kpi}
  - question: 陆运和空运的单票成本
    restatement: 各运输方式（公路、铁路合为陆运）的单票成本；不限时间；运输方式为航空、公路、铁路
    tokens: 陆运/value 和/task 空运/value 的/ignored 单票成本/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [cost_per_waybill]
      dimensions: [{id: mode, merge: [陆运]}]
      filter: {type: in, dimension: mode, values: [03, 01, 02]}
      vis: {chart: bar}
  - question: 已丢失的运单明细
    restatement: 运单明细：运单号、发货时间、重量、里程、运单状态、运输方式；不限时间；运单状态为已丢失
    tokens: 已丢失/value 的/ignored 运单/table 明细/task
    subjects: [logistics]
    intent:
      subject: logistics
      kind: detail
      table: waybills
      dimensions: [waybill_no, shipped_at, weight, distance, waybill_status, mode]
      filter: {type: in, dimension: waybill_status, values: [L]}
  - question: 里程超过1000公里的运单的平均重量
    restatement: 平均重量；不限时间；里程大于1000公里
    tokens: 里程/dimension 超过/task 1000/number 公里/task 的/ignored 运单/table 的/ignored 平均/task 重量/dimension
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: weight}, table: waybills}]
      filter: {type: compare, left: {type: column, id: distance}, comparator: '>', right: 1000}
      vis: {chart: kpi}
  - question: 各运输方式的总重量
    restatement: 各运输方式的重量合计；不限时间
    tokens: 各/task 运输方式/dimension 的/ignored 总/task 重量/dimension
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: weight}, table: waybills}]
      dimensions: [mode]
      vis: {chart: bar}
  - question: 自营承运商的运单量占比
    restatement: 运单数（自营）、运单数（自营）占比；不限时间；占比的分母是不限承运商类型时的运单数
    tokens: 自营/value 承运商/table 的/ignored 运单量/metric 占比/task
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [{type: metric, id: waybill_count, filter: {type: in, dimension: carrier_type, values: [自营]}}, {type: metric, id: waybill_count, part: {type: in, dimension: carrier_type, values: [自营]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 上海的运单数
    message: “上海”指的是哪一个？
    status: clarify
    options: [出发城市：上海市, 目的城市：上海市]
    subjects: [logistics, sales]
  - question: on-time rate by carrier last quarter
    restatement: On-time rate by carrier; shipping time 2025-04-01 to 2025-06-30
    tokens: on-time rate/metric by/task carrier/table last quarter/period
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [on_time_rate]
      dimensions: [carrier_name]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter, relative: {form: whole, unit: quarter, offset: -1}}]}]
      vis: {chart: bar}
  - question: transport cost by destination city
    restatement: Transport cost by destination city; all dates
    tokens: transport cost/metric by/task destination city/dimension
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [transport_cost]
      dimensions: [destination.hub_city]
      vis: {chart: bar}
  - question: 上海的销售额
    restatement: 销售额；不限时间；城市为上海市
    tokens: 上海/value 的/ignored 销售额/metric
    subjects: [sales, logistics]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: city, values: [上海市]}
      vis: {chart: kpi}
  - question: 上个月运费
    restatement: 运费；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [shipping_fee]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月运输费用
    restatement: 运输成本；发货时间 2025-07-01至2025-07-31
    tokens: 上个月/period 运输费用/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [transport_cost]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 有哪些城市
    message: 这个问题问的是哪个主题？
    status: clarify
    options: [物流, 销售]
    subjects: [logistics, sales]
  - question: 物流有哪些城市
    restatement: 列出枢纽的城市
    tokens: 物流/ignored 有/ignored 哪些/task 城市/dimension
    subjects: [logistics, sales]
    intent:
      subject: logistics
      table: hubs
      dimensions: [hub_city]
  - question: 各承运商的销售额
    message: 没有理解：“销售额”。
    status: unsupported
    subjects: [logistics, sales]
  - question: 上个月运输成笨
    restatement: 运输成本；发货时间 2025-07-01至2025-07-31（“运输成笨”按“运输成本”理解）
    tokens: 上个月/period 运输成笨/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [transport_cost]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 准时率是什么意思
    status: ok
    kind: definition
    subjects: [logistics]
  - question: 各大区销售额
    restatement: 各大区的销售额；不限时间
    tokens: 各/task 大区/dimension 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      vis: {chart: bar}
  - question: 华东呢
    after: [各大区销售额]
    restatement: 各大区的销售额；不限时间；大区为华东
    tokens: 华东/value 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 按门店看
    after: [各大区销售额, 华东呢]
    restatement: 各门店的销售额；不限时间；大区为华东
    tokens: 按/task 门店/table 看/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 上周各承运商的准时率
    after: [各大区销售额, 华东呢, 按门店看]
    restatement: 各承运商的准时率；发货时间 2025-08-11至2025-08-17
    tokens: 上周/period 各/task 承运商/table 的/ignored 准时率/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [on_time_rate]
      dimensions: [carrier_name]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上周运单数
    restatement: 运单数；发货时间 2025-08-11至2025-08-17
    tokens: 上周/period 运单数/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 空运呢
    after: [上周运单数]
    restatement: 运单数；发货时间 2025-08-11至2025-08-17；运输方式为航空
    tokens: 空运/value 呢/task
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: in, dimension: mode, values: [03]}
      vis: {chart: kpi}
  - question: 本月各渠道订单数
    after: [上周运单数, 空运呢]
    restatement: 各渠道的订单数；下单日期 2025-08-01至2025-08-31
    tokens: 本月/period 各/task 渠道/dimension 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: bar}
  - question: 有哪些城市
    after: [上周运单数]
    message: “城市”指的是哪一个？
    status: clarify
    options: [出发城市, 目的城市]
    tokens: 有/ignored 哪些/task 城市/dimension
    subjects: [logistics, sales]
  - question: 第二个
    after: [有哪些城市]
    restatement: 列出门店的城市
    tokens: 有/ignored 哪些/task 城市/dimension
    subjects: [sales, logistics]
    intent:
      subject: sales
      table: stores
      dimensions: [city]
  - question: 1
    after: [上海的运单数]
    restatement: 运单数；不限时间；出发城市为上海市
    tokens: 上海/value 的/ignored 运单数/metric
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [waybill_count]
      filter: {type: in, dimension: origin.hub_city, values: [上海市]}
      vis: {chart: kpi}
  - question: 时效最快的承运商
    restatement: 各承运商的运输时长；不限时间；按运输时长从低到高，取第1个
    tokens: 时效/metric 最快/task 的/ignored 承运商/table
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [transit_time]
      dimensions: [carrier_name]
      sort: [{by: transit_time, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月重量超过500公斤的运单占比
    restatement: 运单数（重量大于500千克）、运单数（重量大于500千克）占比；发货时间 2025-07-01至2025-07-31；占比的分母是不限“重量大于500千克”时的运单数
    tokens: 上个月/period 重量/dimension 超过/task 500/number 公斤/task 的/ignored 运单/table 占比/task
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [{type: count, table: waybills, filter: {type: compare, left: {type: column, id: weight}, comparator: '>', right: 500}}, {type: count, table: waybills, part: {type: compare, left: {type: column, id: weight}, comparator: '>', right: 500}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月各始发城市发往成都的平均时效
    restatement: 各出发城市的运输时长；发货时间 2025-07-01至2025-07-31；目的城市为成都市
    tokens: 上个月/period 各/task 始发城市/dimension 发往/ignored 成都/value 的/ignored 平均时效/metric
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [transit_time]
      dimensions: [origin.hub_city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: destination.hub_city, values: [成都市]}
      vis: {chart: bar}
  - question: 上个月出发城市是上海目的城市不是北京的运单数
    restatement: 运单数；发货时间 2025-07-01至2025-07-31；出发城市为上海市，目的城市不是北京市
    tokens: 上个月/period 出发城市/dimension 是/task 上海/value 目的城市/dimension 不是/task 北京/value 的/ignored 运单数/metric
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: origin.hub_city, values: [上海市]}, {type: not, item: {type: in, dimension: destination.hub_city, values: [北京市]}}]}
      vis: {chart: kpi}
  - question: 上个月每公里运输成本
    restatement: 运输成本 ÷ 里程合计；发货时间 2025-07-01至2025-07-31
    tokens: 上个月/period 每/task 公里/task 运输成本/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [{type: arithmetic, operator: /, left: transport_cost, right: {type: aggregate, agg: sum, of: {type: column, id: distance}, table: waybills}}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月各承运商每吨运输成本
    restatement: 各承运商的运输成本 ÷ 重量合计 × 1000；发货时间 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 承运商/table 每/task 吨/task 运输成本/metric
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [{type: arithmetic, operator: '*', left: {type: arithmetic, operator: /, left: transport_cost, right: {type: aggregate, agg: sum, of: {type: column, id: weight}, table: waybills}}, right: {type: number, value: 1000}}]
      dimensions: [carrier_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月运输成本超过5000的运单的平均重量
    restatement: 平均重量；发货时间 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，运输成本大于5000元］的运单
    tokens: 上个月/period 运输成本/metric 超过/task 5000/number 的/ignored 运单/table 的/ignored 平均/task 重量/dimension
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: weight}, table: waybills}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: logistics, metrics: [transport_cost], dimensions: [waybill_no], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: transport_cost, comparator: '>', right: 5000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月上海到北京的运单数
    restatement: 运单数；发货时间 2025-07-01至2025-07-31；出发城市为上海市，目的城市为北京市
    tokens: 上个月/period 上海/value 到/ignored 北京/value 的/ignored 运单数/metric
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [waybill_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: origin.hub_city, values: [上海市]}, {type: in, dimension: destination.hub_city, values: [北京市]}]}
      vis: {chart: kpi}
  - question: 上个月广州发往成都的运输成本
    restatement: 运输成本；发货时间 2025-07-01至2025-07-31；出发城市为广州市，目的城市为成都市
    tokens: 上个月/period 广州/value 发往/ignored 成都/value 的/ignored 运输成本/metric
    subjects: [logistics, sales]
    intent:
      subject: logistics
      metrics: [transport_cost]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: origin.hub_city, values: [广州市]}, {type: in, dimension: destination.hub_city, values: [成都市]}]}
      vis: {chart: kpi}
  - question: 上个月各承运商运单数和丢件数
    restatement: 各承运商的运单数、运单数（已丢失）；发货时间 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 承运商/table 运单数/metric 和/task 丢件/value 数/task
    subjects: [logistics]
    intent:
      subject: logistics
      metrics: [waybill_count, {type: metric, id: waybill_count, filter: {type: in, dimension: waybill_status, values: [L]}}]
      dimensions: [carrier_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
