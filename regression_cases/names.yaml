version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 各大区GMV
    restatement: 各大区的销售额；不限时间
    tokens: 各/task 大区/dimension GMV/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      vis: {chart: bar}
  - question: 网上的单量
    restatement: 订单数；不限时间；渠道为线上
    tokens: 网上/value 的/ignored 单量/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: kpi}
  - question: 各类目的业绩
    restatement: 各品类的销售额；不限时间
    tokens: 各/task 类目/dimension 的/ignored 业绩/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      vis: {chart: bar}
  - question: 北上广的销售额
    restatement: 各城市的销售额；不限时间；城市为北京市、上海市、广州市
    tokens: 北上广/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: in, dimension: city, values: [北京市, 上海市, 广州市]}
      vis: {chart: bar}
  - question: 上个月大单有多少
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；订单金额大于1000元
    tokens: 上个月/period 大单/dimension 有/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}
      vis: {chart: kpi}
  - question: 爆款的毛利率
    restatement: 各商品的销量、毛利率；不限时间；按销量从高到低，取前5个
    tokens: 爆款/metric 的/ignored 毛利率/metric
    intent:
      subject: sales
      metrics: [quantity, margin]
      dimensions: [product_name]
      sort: [{by: quantity}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 杭州的销售额
    restatement: 销售额；不限时间；城市为杭州市
    tokens: 杭州/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: city, values: [杭州市]}
      vis: {chart: kpi}
  - question: 杭州和苏州的订单数
    restatement: 各城市的订单数；不限时间；城市为杭州市、苏州市
    tokens: 杭州/value 和/task 苏州/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [city]
      filter: {type: in, dimension: city, values: [杭州市, 苏州市]}
      vis: {chart: bar}
  - question: 浙江各门店销量
    restatement: 各门店的销量；不限时间；省份为浙江省
    tokens: 浙江/value 各/task 门店/table 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [store_name]
      filter: {type: in, dimension: province, values: [浙江省]}
      vis: {chart: bar}
  - question: 三亚上个月的销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；城市为三亚市
    tokens: 三亚/value 上个月/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [三亚市]}
      vis: {chart: kpi}
  - question: 五一广场店的订单数
    restatement: 订单数；不限时间；门店名称为五一广场店
    tokens: 五一广场店/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: in, dimension: store_name, values: [五一广场店]}
      vis: {chart: kpi}
  - question: 前门店的销售额
    restatement: 销售额；不限时间；门店名称为前门店
    tokens: 前门店/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: store_name, values: [前门店]}
      vis: {chart: kpi}
  - question: 销售额靠前门店
    restatement: 各门店的销售额；不限时间；按销售额从高到低
    tokens: 销售额/metric 靠前/task 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 每日坚果的销量
    restatement: 销量；不限时间；商品名称为每日坚果
    tokens: 每日坚果/value 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      filter: {type: in, dimension: product_name, values: [每日坚果]}
      vis: {chart: kpi}
  - question: 每日坚果每日销量
    restatement: 每天的销量；按下单日期，不限时间；商品名称为每日坚果
    tokens: 每日坚果/value 每/task 日/task 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [{grain: day}]
      filter: {type: in, dimension: product_name, values: [每日坚果]}
      vis: {chart: line}
  - question: 上个月消售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31（“消售额”按“销售额”理解）
    tokens: 上个月/period 消售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 各大区毛利律
    restatement: 各大区的毛利率；不限时间（“毛利律”按“毛利率”理解）
    tokens: 各/task 大区/dimension 毛利律/metric
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [region]
      vis: {chart: bar}
  - question: 各門店上個月的銷售額
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 各/task 門店/table 上個月/period 的/ignored 銷售額/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: ２０２５年７月ＧＭＶ
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: ２０２５年７月/period ＧＭＶ/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 上个月 华东 销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 上个月/period 华东/value 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: gmv 按 渠道
    restatement: 各渠道的销售额；不限时间
    tokens: gmv/metric 按/task 渠道/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      vis: {chart: bar}
  - question: 麻烦帮我查一下上个月的销售额，谢谢！
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 麻烦/ignored 帮/ignored 我/ignored 查一下/ignored 上个月/period 的/ignored 销售额/metric 谢谢/ignored
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 我想了解一下各个品牌的销售额情况
    restatement: 各品牌的销售额；不限时间
    tokens: 我/ignored 想/ignored 了解/ignored 一下/ignored 各个/task 品牌/dimension 的/ignored 销售额/metric 情况/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [brand]
      vis: {chart: bar}
  - question: 销售额超过三万的商品
    restatement: 各商品的销售额；不限时间；只保留销售额大于3万元的商品
    tokens: 销售额/metric 超过/task 三万/number 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      filter: {type: compare, left: sales, comparator: '>', right: 30000}
      vis: {chart: bar}
  - question: 销售额超过0.6亿的大区
    restatement: 各大区的销售额；不限时间；只保留销售额大于6000万元的大区
    tokens: 销售额/metric 超过/task 0.6亿/number 的/ignored 大区/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: compare, left: sales, comparator: '>', right: 60000000}
      vis: {chart: bar}
  - question: 销售额大于1万5的商品
    restatement: 各商品的销售额；不限时间；只保留销售额大于1.5万元的商品
    tokens: 销售额/metric 大于/task 1万5/number 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      filter: {type: compare, left: sales, comparator: '>', right: 15000}
      vis: {chart: bar}
  - question: 销售额20w以上的门店
    restatement: 各门店的销售额；不限时间；只保留销售额不低于20万元的门店
    tokens: 销售额/metric 20w/number 以上/task 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>=', right: 200000}
      vis: {chart: bar}
  - question: 订单金额两千三以上的订单数
    restatement: 订单数；不限时间；订单金额不低于2300元
    tokens: 订单金额/dimension 两千三/number 以上/task 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 2300}
      vis: {chart: kpi}
  - question: 毛利率超过百分之三十的品类
    restatement: 各品类的毛利率；不限时间；只保留毛利率大于30%的品类
    tokens: 毛利率/metric 超过/task 百分之三十/number 的/ignored 品类/dimension
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      filter: {type: compare, left: margin, comparator: '>', right: 0.3}
      vis: {chart: bar}
  - question: 毛利率不到三成的品牌
    restatement: 各品牌的毛利率；不限时间；只保留毛利率小于30%的品牌
    tokens: 毛利率/metric 不到/task 三成/number 的/ignored 品牌/dimension
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [brand]
      filter: {type: compare, left: margin, comparator: <, right: 0.3}
      vis: {chart: bar}
  - question: 上个月销售额在3到5万之间的门店
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；只保留销售额不低于3万元，销售额不超过5万元的门店
    tokens: 上个月/period 销售额/metric 在/task 3/number 到/task 5万/number 之间/task 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: compare, left: sales, comparator: '>=', right: 30000}, {type: compare, left: sales, comparator: <=, right: 50000}]}
      vis: {chart: bar}
  - question: 销售额超过25万6千的城市
    restatement: 各城市的销售额；不限时间；只保留销售额大于25.6万元的城市
    tokens: 销售额/metric 超过/task 25万6千/number 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: compare, left: sales, comparator: '>', right: 256000}
      vis: {chart: bar}
  - question: '订单金额大于1,500元的订单数'
    restatement: 订单数；不限时间；订单金额大于1500元
    tokens: '订单金额/dimension 大于/task 1,500/number 元/task 的/ignored 订单数/metric'
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1500}
      vis: {chart: kpi}
  - question: 来个上周的订单数
    restatement: 订单数；下单日期 2025-08-11至2025-08-17
    tokens: 来个/ignored 上周/period 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 各商品品类的毛利
    restatement: 各品类的毛利；不限时间
    tokens: 各/task 商品/table 品类/dimension 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category]
      vis: {chart: bar}
  - question: 要个毛利
    restatement: 毛利；不限时间
    tokens: 要/ignored 个/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      vis: {chart: kpi}
  - question: 零食类的销量
    restatement: 销量；不限时间；品类为零食
    tokens: 零食/value 类/task 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      filter: {type: in, dimension: category, values: [零食]}
      vis: {chart: kpi}
