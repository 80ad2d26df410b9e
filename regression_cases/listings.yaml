version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 有哪些门店
    restatement: 列出门店
    tokens: 有/ignored 哪些/task 门店/table
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
  - question: 华东有哪些城市
    restatement: 列出门店的城市；大区为华东
    tokens: 华东/value 有/ignored 哪些/task 城市/dimension
    intent:
      subject: sales
      table: stores
      dimensions: [city]
      filter: {type: in, dimension: region, values: [华东]}
  - question: 哪些商品属于数码
    restatement: 列出商品；品类为数码
    tokens: 哪些/task 商品/table 属于/ignored 数码/value
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: in, dimension: category, values: [数码]}
  - question: 上周哪些门店有直播订单
    restatement: 列出有订单的门店；下单日期 2025-08-11至2025-08-17；渠道为直播
    tokens: 上周/period 哪些/task 门店/table 有/ignored 直播/value 订单/table
    intent:
      subject: sales
      table: orders
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
  - question: 有多少个品牌
    restatement: 品牌数（去重）
    tokens: 有/ignored 多少/task 个/task 品牌/dimension
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: brand}, table: products}]
      vis: {chart: kpi}
  - question: 华南有几家门店
    restatement: 门店数；大区为华南
    tokens: 华南/value 有/ignored 几/task 家/task 门店/table
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: in, dimension: region, values: [华南]}
      vis: {chart: kpi}
  - question: 各大区有多少家门店
    restatement: 各大区的门店数
    tokens: 各/task 大区/dimension 有/ignored 多少/task 家/task 门店/table
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [region]
      vis: {chart: bar}
  - question: 昨天的订单明细
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-08-19
    tokens: 昨天/period 的/ignored 订单/table 明细/task
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
  - question: 上周西湖店已退款的订单明细
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-08-11至2025-08-17；门店名称为西湖店，订单状态为已退款
    tokens: 上周/period 西湖店/value 已退款/value 的/ignored 订单/table 明细/task
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: store_name, values: [西湖店]}, {type: in, dimension: status, values: [已退款]}]}
  - question: 列出昨天订单的订单号、渠道和订单金额
    restatement: 订单明细：订单号、渠道、订单金额；下单日期 2025-08-19
    tokens: 列出/ignored 昨天/period 订单/table 的/ignored 订单号/dimension 、/ignored 渠道/dimension 和/ignored 订单金额/dimension
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no, channel]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
  - question: 订单金额最大的5笔订单
    restatement: 订单明细：订单号、订单金额；不限时间；按订单金额从高到低，取前5个
    tokens: 订单金额/dimension 最大/task 的/task 5/number 笔/task 订单/table
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no]
      sort: [{by: {type: column, id: order_amount}}]
      limit: {count: 5}
  - question: 最贵的商品
    restatement: 商品明细：商品名称、标价；按标价从高到低，取第1个（“最贵”按“标价”理解）
    tokens: 最贵/dimension 的/ignored 商品/table
    intent:
      subject: sales
      kind: detail
      table: products
      metrics: [{type: column, id: list_price}]
      dimensions: [product_name]
      sort: [{by: {type: column, id: list_price}}]
      limit: {count: 1}
  - question: 最便宜的3个商品
    restatement: 商品明细：商品名称、标价；按标价从低到高，取前3个（“最便宜”按“标价”理解）
    tokens: 最便宜/dimension 的/task 3/number 个/task 商品/table
    intent:
      subject: sales
      kind: detail
      table: products
      metrics: [{type: column, id: list_price}]
      dimensions: [product_name]
      sort: [{by: {type: column, id: list_price}, order: asc}]
      limit: {count: 3}
  - question: 年龄最大的10位客户
    restatement: 客户明细：客户姓名、年龄；按年龄从高到低，取前10个
    tokens: 年龄/dimension 最大/task 的/task 10/number 位/task 客户/table
    intent:
      subject: sales
      kind: detail
      table: customers
      metrics: [{type: column, id: age}]
      dimensions: [customer_name]
      sort: [{by: {type: column, id: age}}]
      limit: {count: 10}
  - question: 平均订单金额
    restatement: 平均订单金额；不限时间
    tokens: 平均/task 订单金额/dimension
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: order_amount}, table: orders}]
      vis: {chart: kpi}
  - question: 各渠道订单金额的中位数
    restatement: 各渠道的订单金额中位数；不限时间
    tokens: 各/task 渠道/dimension 订单金额/dimension 的/task 中位数/task
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: median, of: {type: column, id: order_amount}, table: orders}]
      dimensions: [channel]
      vis: {chart: bar}
  - question: 各品类的最高标价
    restatement: 各品类的标价最大值
    tokens: 各/task 品类/dimension 的/ignored 最高/task 标价/dimension
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: max, of: {type: column, id: list_price}, table: products}]
      dimensions: [category]
      vis: {chart: bar}
  - question: 订单金额的最小值和最大值
    restatement: 订单金额最小值、订单金额最大值；不限时间
    tokens: 订单金额/dimension 的/task 最小值/task 和/ignored 最大值/task
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: min, of: {type: column, id: order_amount}, table: orders}, {type: aggregate, agg: max, of: {type: column, id: order_amount}, table: orders}]
      vis: {chart: kpi}
  - question: 各会员等级的平均年龄
    restatement: 各会员等级的平均年龄
    tokens: 各/task 会员等级/dimension 的/ignored 平均/task 年龄/dimension
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: age}, table: customers}]
      dimensions: [member_level]
      vis: {chart: bar}
  - question: 龙井茶的标价
    restatement: 商品明细：商品名称、标价；商品名称为龙井茶
    tokens: 龙井茶/value 的/ignored 标价/dimension
    intent:
      subject: sales
      kind: detail
      table: products
      metrics: [{type: column, id: list_price}]
      dimensions: [product_name]
      filter: {type: in, dimension: product_name, values: [龙井茶]}
  - question: 光谷店在哪个城市
    restatement: 列出门店的城市；门店名称为光谷店
    tokens: 光谷店/value 在/ignored 哪个/task 城市/dimension
    intent:
      subject: sales
      table: stores
      dimensions: [city]
      filter: {type: in, dimension: store_name, values: [光谷店]}
  - question: 各性别的客户数
    restatement: 各性别的客户数
    tokens: 各/task 性别/dimension 的/ignored 客户/table 数/task
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      dimensions: [gender]
      vis: {chart: bar}
  - question: 华南门店的名字
    restatement: 列出门店；大区为华南
    tokens: 华南/value 门店/table 的/task 名字/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: in, dimension: region, values: [华南]}
  - question: 各门店
    restatement: 列出门店
    tokens: 各/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
  - question: 西湖店是不是华东的
    restatement: 列出门店的大区；门店名称为西湖店
    tokens: 西湖店/value 是不是/task 华东/value 的/ignored
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [region]
      filter: {type: in, dimension: store_name, values: [西湖店]}
  - question: 有几种标价
    restatement: 标价数（去重）
    tokens: 有/ignored 几/task 种/task 标价/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: list_price}, table: products}]
      vis: {chart: kpi}
  - question: 最大的5笔订单
    restatement: 订单明细：订单号、订单金额；不限时间；按订单金额从高到低，取前5个（“最大”按“订单金额”理解）
    tokens: 最大/dimension 的/task 5/number 笔/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no]
      sort: [{by: {type: column, id: order_amount}}]
      limit: {count: 5}
  - question: 上个月最大的一笔订单
    restatement: 订单明细：订单号、订单金额；下单日期 2025-07-01至2025-07-31；按订单金额从高到低，取第1个（“最大”按“订单金额”理解）
    tokens: 上个月/period 最大/dimension 的/task 一/number 笔/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: column, id: order_amount}}]
      limit: {count: 1}
  - question: 10 largest orders
    restatement: 'Order rows: order number and order amount; all dates; sorted by order amount, highest first, the first 10 ("largest" is read as "order amount")'
    tokens: 10/number largest/dimension orders/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no]
      sort: [{by: {type: column, id: order_amount}}]
      limit: {count: 10}
  - question: 列出上周直播的订单号和订单金额
    restatement: 订单明细：订单号、订单金额；下单日期 2025-08-11至2025-08-17；渠道为直播
    tokens: 列出/ignored 上周/period 直播/value 的/ignored 订单号/dimension 和/ignored 订单金额/dimension
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [order_no]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
  - question: 上个月有多少个不同的客户来过
    restatement: 客户数；下单日期 2025-07-01至2025-07-31；客户数只计有订单的
    tokens: 上个月/period 有/ignored 多少/task 个/task 不同的/task 客户/table 来/ignored 过/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: customers.customer_id}, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 列出杭州的金卡
    restatement: 列出有订单的客户；不限时间；城市为杭州市，会员等级为金卡
    tokens: 列出/ignored 杭州/value 的/ignored 金卡/value
    subjects: [sales]
    intent:
      subject: sales
      table: orders
      dimensions: [customer_name]
      filter: {type: and, items: [{type: in, dimension: city, values: [杭州市]}, {type: in, dimension: member_level, values: [金卡]}]}
  - question: list gold members
    restatement: Each customer; where membership level is 金卡
    tokens: list/ignored gold/value members/ignored
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: in, dimension: member_level, values: [金卡]}
