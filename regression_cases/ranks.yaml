version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 上个月各大区销售额前三
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前3个
    tokens: 上个月/period 各/task 大区/dimension 销售额/metric 前/task 三/number
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 销售额前十的门店
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取前10个
    tokens: 销售额/metric 前/task 十/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 10}
      vis: {chart: bar}
  - question: 前十销售额的商品
    restatement: 各商品的销售额；不限时间；按销售额从高到低，取前10个
    tokens: 前/task 十/number 销售额/metric 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      sort: [{by: sales}]
      limit: {count: 10}
      vis: {chart: bar}
  - question: 销量top5商品
    restatement: 各商品的销量；不限时间；按销量从高到低，取前5个
    tokens: 销量/metric top/task 5/number 商品/table
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      sort: [{by: quantity}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 毛利后3名的城市
    restatement: 各城市的毛利；不限时间；按毛利从低到高，取前3个
    tokens: 毛利/metric 后/task 3/number 名/task 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      sort: [{by: profit, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 订单数倒数第一的门店
    restatement: 各门店的订单数；不限时间；按订单数从低到高，取第1个
    tokens: 订单数/metric 倒数/task 第/task 一/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [store_name]
      sort: [{by: order_count, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 销售额倒数五名的商品
    restatement: 各商品的销售额；不限时间；按销售额从低到高，取前5个
    tokens: 销售额/metric 倒数/task 五/number 名/task 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      sort: [{by: sales, order: asc}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 哪个门店销售额最高
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取第1个
    tokens: 哪个/task 门店/table 销售额/metric 最高/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 毛利率最低的品类是哪个
    restatement: 各品类的毛利率；不限时间；按毛利率从低到高，取第1个
    tokens: 毛利率/metric 最低/task 的/ignored 品类/dimension 是/ignored 哪个/task
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      sort: [{by: margin, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年哪个月销售额最高
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31；按销售额从高到低，取第1个
    tokens: 今年/period 哪个/task 月/task 销售额/metric 最高/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月订单最多的一天
    restatement: 每天的订单数；下单日期 2025-07-01至2025-07-31；按订单数从高到低，取第1个
    tokens: 上个月/period 订单/table 最多/task 的/task 一/number 天/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: count, table: orders}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 销售额第二的城市
    restatement: 各城市的销售额；不限时间；按销售额从高到低，取第2个
    tokens: 销售额/metric 第/task 二/number 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      sort: [{by: sales}]
      limit: {count: 1, offset: 1}
      vis: {chart: bar}
  - question: 前3个月销量前3的门店
    restatement: 各门店的销量；下单日期 2025-05-21至2025-08-20；按销量从高到低，取前3个
    tokens: 前3个月/period 销量/metric 前/task 3/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-05-21, end: 2025-08-21, unit: month, count: 3, relative: {form: rolling, unit: month}}]}]
      sort: [{by: quantity}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 各大区销售额前2的门店
    restatement: 各大区、各门店的销售额；不限时间；按销售额从高到低，每个大区内取前2个
    tokens: 各/task 大区/dimension 销售额/metric 前/task 2/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, store_name]
      sort: [{by: sales}]
      limit: {count: 2, within: [region]}
      vis: {chart: grouped_bar}
  - question: 每个品类销量最高的商品
    restatement: 各品类、各商品的销量；不限时间；按销量从高到低，每个品类内取第1个
    tokens: 每个/task 品类/dimension 销量/metric 最高/task 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category, product_name]
      sort: [{by: quantity}]
      limit: {count: 1, within: [category]}
      vis: {chart: grouped_bar}
  - question: 每个月销售额最高的城市
    restatement: 每月、各城市的销售额；按下单日期，不限时间；按销售额从高到低，每个月份内取第1个
    tokens: 每个/task 月/task 销售额/metric 最高/task 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}, city]
      sort: [{by: sales}]
      limit: {count: 1, within: [{grain: month}]}
      vis: {chart: grouped_bar}
  - question: 各门店销售额从高到低排
    restatement: 各门店的销售额；不限时间；按销售额从高到低
    tokens: 各/task 门店/table 销售额/metric 从高到低/task 排/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 各品类按毛利率升序排列
    restatement: 各品类的毛利率；不限时间；按毛利率从低到高
    tokens: 各/task 品类/dimension 按/ignored 毛利率/metric 升序/task 排列/task
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      sort: [{by: margin, order: asc}]
      vis: {chart: bar}
  - question: 各城市的销售额和订单数，按订单数降序
    restatement: 各城市的销售额、订单数；不限时间；按订单数从高到低
    tokens: 各/task 城市/dimension 的/ignored 销售额/metric 和/task 订单数/metric 按/ignored 订单数/metric 降序/task
    intent:
      subject: sales
      metrics: [sales, order_count]
      dimensions: [city]
      sort: [{by: order_count}]
      vis: {chart: bar}
  - question: 各门店的销售额排名
    restatement: 各门店的销售额、销售额排名；不限时间；按销售额从高到低
    tokens: 各/task 门店/table 的/ignored 销售额/metric 排名/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: rank}]}]
      dimensions: [store_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 西湖店销售额排第几
    restatement: 各门店的销售额、销售额排名；不限时间；只保留有订单明细行（西湖店）的门店；按销售额从高到低
    tokens: 西湖店/value 销售额/metric 排第几/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: rank}]}]
      dimensions: [store_name]
      filter: {type: compare, left: {type: count, table: order_lines, filter: {type: in, dimension: store_name, values: [西湖店]}}, comparator: '>', right: 0}
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 销售额前20%的商品
    restatement: 各商品的销售额；不限时间；按销售额从高到低，取前20%
    tokens: 销售额/metric 前/task 20%/number 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      sort: [{by: sales}]
      limit: {fraction: 0.2}
      vis: {chart: bar}
  - question: 销量最高的三个商品的毛利率
    restatement: 各商品的销量、毛利率；不限时间；按销量从高到低，取前3个
    tokens: 销量/metric 最高/task 的/task 三/number 个/task 商品/table 的/ignored 毛利率/metric
    intent:
      subject: sales
      metrics: [quantity, margin]
      dimensions: [product_name]
      sort: [{by: quantity}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 卖得最好的商品
    message: “卖得”指的是哪一个？
    status: clarify
    options: [销售额, 销量]
  - question: 毛利率最高的前5个商品
    restatement: 各商品的毛利率；不限时间；按毛利率从高到低，取前5个
    tokens: 毛利率/metric 最高/task 的/task 前/task 5/number 个/task 商品/table
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      sort: [{by: margin}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 退款率最好的门店
    restatement: 各门店的退款率；不限时间；按退款率从低到高，取第1个
    tokens: 退款率/metric 最好/task 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [refund_rate]
      dimensions: [store_name]
      sort: [{by: refund_rate, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 达成率垫底的三家店
    restatement: 各门店的达成率；不限时间；按达成率从低到高，取前3个
    tokens: 达成率/metric 垫底/task 的/task 三/number 家/task 店/table
    intent:
      subject: sales
      metrics: [attainment]
      dimensions: [store_name]
      sort: [{by: attainment, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 每个大区里哪家店卖得最少
    message: “卖得”指的是哪一个？
    status: clarify
    options: [销售额, 销量]
  - question: 各品类销量前二的品牌
    restatement: 各品类、各品牌的销量；不限时间；按销量从高到低，每个品类内取前2个
    tokens: 各/task 品类/dimension 销量/metric 前/task 二/number 的/ignored 品牌/dimension
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category, brand]
      sort: [{by: quantity}]
      limit: {count: 2, within: [category]}
      vis: {chart: grouped_bar}
  - question: 销售额前十的门店中毛利率最低的
    restatement: 各门店的毛利率；不限时间；只看销售额排前10名的门店；按毛利率从低到高，取第1个
    tokens: 销售额/metric 前/task 十/number 的/ignored 门店/table 中/ignored 毛利率/metric 最低/task 的/ignored
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [store_name]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], sort: [{by: sales}], limit: {count: 10}, vis: {chart: bar}}}
      sort: [{by: margin, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 华东销量前三的商品在华南的销量
    restatement: 各商品的销量；不限时间；大区为华南，只看［大区为华东，销量排前3名］的商品
    tokens: 华东/value 销量/metric 前/task 三/number 的/ignored 商品/table 在/ignored 华南/value 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      filter: {type: and, items: [{type: in, dimension: region, values: [华南]}, {type: among, selection: {subject: sales, metrics: [quantity], dimensions: [product_name], filter: {type: in, dimension: region, values: [华东]}, sort: [{by: quantity}], limit: {count: 3}, vis: {chart: bar}}}]}
      vis: {chart: bar}
  - question: 除了上海，销售额最高的城市
    restatement: 各城市的销售额；不限时间；城市不是上海市；按销售额从高到低，取第1个
    tokens: 除了/task 上海/value 销售额/metric 最高/task 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: not, item: {type: in, dimension: city, values: [上海市]}}
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 客户数最多的会员等级
    restatement: 各会员等级的客户数；按客户数从高到低，取第1个
    tokens: 客户/table 数/task 最多/task 的/ignored 会员等级/dimension
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      dimensions: [member_level]
      sort: [{by: {type: count, table: customers}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 订单最多的5位客户
    restatement: 各客户的订单数；不限时间；按订单数从高到低，取前5个
    tokens: 订单/table 最多/task 的/task 5/number 位/task 客户/table
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      sort: [{by: {type: count, table: orders}}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 每家门店订单金额最大的一笔订单
    restatement: 订单明细：门店名称、订单号、订单金额；不限时间；按订单金额从高到低，每个门店内取第1个
    tokens: 每/task 家/task 门店/table 订单金额/dimension 最大/task 的/task 一/number 笔/task 订单/table
    intent:
      subject: sales
      kind: detail
      table: orders
      metrics: [{type: column, id: order_amount}]
      dimensions: [store_name, order_no]
      sort: [{by: {type: column, id: order_amount}}]
      limit: {count: 1, within: [store_name]}
  - question: 各渠道销售额最高的月份
    restatement: 各渠道、每月的销售额；按下单日期，不限时间；按销售额从高到低，每个渠道内取第1个
    tokens: 各/task 渠道/dimension 销售额/metric 最高/task 的/ignored 月份/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel, {grain: month}]
      sort: [{by: sales}]
      limit: {count: 1, within: [channel]}
      vis: {chart: grouped_bar}
  - question: 销售额排名第一的商品是什么
    restatement: 各商品的销售额；不限时间；按销售额从高到低，取第1个
    tokens: 销售额/metric 排名/task 第/task 一/number 的/ignored 商品/table 是/ignored 什么/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月销售额最少的三天
    restatement: 每天的销售额；下单日期 2025-07-01至2025-07-31；按销售额从低到高，取前3个
    tokens: 上个月/period 销售额/metric 最少/task 的/task 三/number 天/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 哪家门店的退款额最高
    restatement: 各门店的退款额；不限时间；按退款额从高到低，取第1个
    tokens: 哪/task 家/task 门店/table 的/ignored 退款额/metric 最高/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [refund]
      dimensions: [store_name]
      sort: [{by: refund}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 毛利最低的那家门店
    restatement: 各门店的毛利；不限时间；按毛利从低到高，取第1个
    tokens: 毛利/metric 最低/task 的/ignored 那/task 家/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 毛利最低的城市是哪两个
    restatement: 各城市的毛利；不限时间；按毛利从低到高，取前2个
    tokens: 毛利/metric 最低/task 的/ignored 城市/dimension 是/ignored 哪/task 两/number 个/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      sort: [{by: profit, order: asc}]
      limit: {count: 2}
      vis: {chart: bar}
  - question: 销售额最高和最低的门店
    restatement: 各门店的销售额；不限时间；只看销售额排前1名的门店，或只看销售额排后1名的门店；按销售额从高到低
    tokens: 销售额/metric 最高/task 和/ignored 最低/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: or, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], sort: [{by: sales}], limit: {count: 1}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], sort: [{by: sales, order: asc}], limit: {count: 1}, vis: {chart: bar}}}]}
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 销售额前三和后三的城市
    restatement: 各城市的销售额；不限时间；只看销售额排前3名的城市，或只看销售额排后3名的城市；按销售额从高到低
    tokens: 销售额/metric 前/task 三/number 和/ignored 后/task 三/number 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: or, items: [{type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], sort: [{by: sales, order: asc}], limit: {count: 3}, vis: {chart: bar}}}]}
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 销售额最高的门店在哪个城市
    restatement: 各门店、各城市的销售额；不限时间；按销售额从高到低，取第1个
    tokens: 销售额/metric 最高/task 的/ignored 门店/table 在/ignored 哪个/task 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, city]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: grouped_bar}
  - question: 各大区销售额最低的两家门店
    restatement: 各大区、各门店的销售额；不限时间；按销售额从低到高，每个大区内取前2个
    tokens: 各/task 大区/dimension 销售额/metric 最低/task 的/task 两/number 家/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, store_name]
      sort: [{by: sales, order: asc}]
      limit: {count: 2, within: [region]}
      vis: {chart: grouped_bar}
  - question: 销售额前三的门店合计多少
    restatement: 销售额；不限时间；只看销售额排前3名的门店
    tokens: 销售额/metric 前/task 三/number 的/ignored 门店/table 合计/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月库存最多的一天
    restatement: 每天的库存量；盘点日期 2025-07-01至2025-07-31；按库存量从高到低，取第1个；库存量取每期最后一个盘点日期的值
    tokens: 上个月/period 库存/metric 最多/task 的/task 一/number 天/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: stock}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 各门店最后一次下单日期
    restatement: 订单明细：门店名称、下单日期；不限时间；按下单日期从晚到早，每个门店内取第1个
    tokens: 各/task 门店/table 最后一次/task 下单日期/dimension
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [store_name, order_date]
      sort: [{by: order_date}]
      limit: {count: 1, within: [store_name]}
  - question: 最近一笔订单
    restatement: 订单明细：订单号、下单日期；不限时间；按下单日期从晚到早，取第1个
    tokens: 最近一笔/task 订单/dimension
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date]
      sort: [{by: order_date}]
      limit: {count: 1}
  - question: 销售额排名第3到第5的门店
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取第3至5个
    tokens: 销售额/metric 排名/task 第/task 3/number 到/task 第/task 5/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 3, offset: 2}
      vis: {chart: bar}
  - question: 各门店销售额由强至弱排序
    restatement: 各门店的销售额；不限时间；按销售额从高到低
    tokens: 各/task 门店/table 销售额/metric 由/task 强/task 至/task 弱/task 排序/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 各门店销售额，高的排前头
    restatement: 各门店的销售额；不限时间；按销售额从高到低
    tokens: 各/task 门店/table 销售额/metric 高/task 的/task 排/task 前头/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 哪个大区有最多的城市
    restatement: 各大区的城市数（去重）；按城市数（去重）从高到低，取第1个
    tokens: 哪个/task 大区/dimension 有/ignored 最多/task 的/task 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: city}, table: stores}]
      dimensions: [region]
      sort: [{by: {type: aggregate, agg: count_distinct, of: {type: column, id: city}, table: stores}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 签收最晚的订单
    restatement: 订单明细：签收日期、订单号；不限时间；按签收日期从晚到早，取第1个
    tokens: 签收/dimension 最晚/task 的/ignored 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [received_date, order_no]
      sort: [{by: received_date}]
      limit: {count: 1}
  - question: 各门店销售额越大越靠前
    restatement: 各门店的销售额；不限时间；按销售额从高到低
    tokens: 各/task 门店/table 销售额/metric 越/task 大/task 越/task 靠前/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 各门店销售额，显示到第三名
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取前3个
    tokens: 各/task 门店/table 销售额/metric 显示/ignored 到/task 第/task 三/number 名/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 华东几家门店里销售额最高的
    restatement: 各门店的销售额；不限时间；大区为华东；按销售额从高到低，取第1个
    tokens: 华东/value 几/task 家/task 门店/table 里/ignored 销售额/metric 最高/task 的/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: in, dimension: region, values: [华东]}
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月前三名门店合计销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，销售额排前3名］的门店
    tokens: 上个月/period 前/task 三/number 名/task 门店/table 合计/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月销售额前十的商品中哪些同比下降
    restatement: 各商品的销售额及其同比；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，销售额排前10名］的商品；只保留销售额同比下降的商品；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 前/task 十/number 的/ignored 商品/table 中/ignored 哪些/task 同比/task 下降/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [product_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 10}, vis: {chart: bar}}}]}
      vis: {chart: bar}
  - question: 上个月销售额前五但毛利率低于30%的门店
    restatement: 各门店的毛利率；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，销售额排前5名］的门店；只保留毛利率小于30%的门店
    tokens: 上个月/period 销售额/metric 前/task 五/number 但/ignored 毛利率/metric 低于/task 30%/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: compare, left: margin, comparator: <, right: 0.3}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 5}, vis: {chart: bar}}}]}
      vis: {chart: bar}
  - question: 销售额前三的品类各自销量最高的商品
    restatement: 各品类、各商品的销量；不限时间；只看销售额排前3名的品类；按销量从高到低，每个品类内取第1个
    tokens: 销售额/metric 前/task 三/number 的/ignored 品类/dimension 各自/task 销量/metric 最高/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category, product_name]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [category], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      sort: [{by: quantity}]
      limit: {count: 1, within: [category]}
      vis: {chart: grouped_bar}
  - question: 最晚签收的订单
    restatement: 订单明细：订单号；不限时间；按签收日期从晚到早，取第1个
    tokens: 最晚/task 签收/dimension 的/ignored 订单/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no]
      sort: [{by: received_date}]
      limit: {count: 1}
  - question: 最年轻的10个客户
    restatement: 客户明细：客户姓名、年龄；按年龄从低到高，取前10个（“最年轻”按“年龄”理解）
    tokens: 最年轻/dimension 的/task 10/number 个/task 客户/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: customers
      metrics: [{type: column, id: age}]
      dimensions: [customer_name]
      sort: [{by: {type: column, id: age}, order: asc}]
      limit: {count: 10}
  - question: 上个月销售额前三的门店，华东不参与排名
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；大区不是华东；按销售额从高到低，取前3个
    tokens: 上个月/period 销售额/metric 前/task 三/number 的/ignored 门店/table 华东/value 不参与排名/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 现在库存最多的三个商品上个月的销量
    restatement: 各商品的销量；下单日期 2025-07-01至2025-07-31；只看库存量排前3名的商品
    tokens: 现在/task 库存/metric 最多/task 的/task 三/number 个/task 商品/table 上个月/period 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [stock], dimensions: [product_name], sort: [{by: stock}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 上个月各门店销售额按大区排序
    restatement: 各门店、各大区的销售额；下单日期 2025-07-01至2025-07-31；按大区升序
    tokens: 上个月/period 各/task 门店/table 销售额/metric 按/task 大区/dimension 排序/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: region, order: asc}]
      vis: {chart: grouped_bar}
  - question: 上个月华东和华南各自销售额最高的门店
    restatement: 各大区、各门店的销售额；下单日期 2025-07-01至2025-07-31；大区为华东、华南；按销售额从高到低，每个大区内取第1个
    tokens: 上个月/period 华东/value 和/task 华南/value 各自/task 销售额/metric 最高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      sort: [{by: sales}]
      limit: {count: 1, within: [region]}
      vis: {chart: grouped_bar}
  - question: 上个月各渠道最高运费
    restatement: 各渠道的运费最大值（按订单）；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 渠道/dimension 最高/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: shipping_fee, agg: max}]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 7月的运费比6月多了多少钱
    restatement: 运费及其对比；下单日期 2025-07-01至2025-07-31；2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 7月/period 的/ignored 运费/metric 比/task 6月/period 多/task 了/ignored 多少钱/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [shipping_fee, {type: metric, id: shipping_fee, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: shipping_fee, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: shipping_fee, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 毛利率最低的5个商品，销售额至少10万
    restatement: 各商品的毛利率、销售额；不限时间；只保留销售额不低于10万元的商品；按毛利率从低到高，取前5个
    tokens: 毛利率/metric 最低/task 的/task 5/number 个/task 商品/table 销售额/metric 至少/task 10万/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin, sales]
      dimensions: [product_name]
      filter: {type: compare, left: sales, comparator: '>=', right: 100000}
      sort: [{by: margin, order: asc}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: lowest margin brands with sales over 100k
    restatement: 'Gross margin and sales by brand; all dates; keeping each brand where sales is over 100,000 元; sorted by gross margin, lowest first, the first'
    tokens: lowest/task margin/metric brands/dimension with/ignored sales/metric over/task 100k/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin, sales]
      dimensions: [brand]
      filter: {type: compare, left: sales, comparator: '>', right: 100000}
      sort: [{by: margin, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 标价最高的5个商品今年的销量
    restatement: 各商品的销量；下单日期 2025-01-01至2025-12-31；只看［有商品，标价排前5名］的商品
    tokens: 标价/dimension 最高/task 的/task 5/number 个/task 商品/table 今年/period 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: among, selection: {subject: sales, kind: detail, table: products, metrics: [{type: column, id: list_price}], dimensions: [product_name], sort: [{by: {type: column, id: list_price}}], limit: {count: 5}}}
      vis: {chart: bar}
  - question: 库存最少的门店
    restatement: 各门店的库存量；按库存量从低到高，取第1个；库存量取最后一个盘点日期的值
    tokens: 库存/metric 最少/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [store_name]
      sort: [{by: stock, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 毛利最高的客户是谁，最低的是谁
    restatement: 各客户的毛利；不限时间；只看毛利排前1名的客户，或只看毛利排后1名的客户；按毛利从高到低
    tokens: 毛利/metric 最高/task 的/ignored 客户/table 是/ignored 谁/task 最低/task 的/ignored 是/ignored 谁/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [customer_name]
      filter: {type: or, items: [{type: among, selection: {subject: sales, metrics: [profit], dimensions: [customer_name], sort: [{by: profit}], limit: {count: 1}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [profit], dimensions: [customer_name], sort: [{by: profit, order: asc}], limit: {count: 1}, vis: {chart: bar}}}]}
      sort: [{by: profit}]
      vis: {chart: bar}
  - question: 销售额最高的门店和城市
    restatement: 各门店、各城市的销售额；不限时间；按销售额从高到低，取第1个
    tokens: 销售额/metric 最高/task 的/ignored 门店/table 和/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, city]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: grouped_bar}
  - question: 销售额前10的门店，显示城市
    restatement: 各门店、各城市的销售额；不限时间；按销售额从高到低，取前10个
    tokens: 销售额/metric 前/task 10/number 的/ignored 门店/table 显示/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, city]
      sort: [{by: sales}]
      limit: {count: 10}
      vis: {chart: grouped_bar}
  - question: sales by month for the top 3 categories this year
    restatement: 'Sales by category and month; order date 2025-01-01 to 2025-12-31; where the category is one [date 2025-01-01 to 2025-12-31, of the top 3 by sales]'
    tokens: sales/metric by/task month/task for/task the/ignored top/task 3/number categories/dimension this year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category, {grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [category], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: line}
  - question: top 3 stores by sales with their city and region
    restatement: 'Sales by store, city and region; all dates; sorted by sales, highest first, the first 3'
    tokens: top/task 3/number stores/table by/ignored sales/metric with/ignored their/task city/dimension and/ignored region/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, city, region]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: grouped_bar}
  - question: 各订单的销售额和所属门店
    restatement: 各订单、各门店的销售额；不限时间
    tokens: 各/task 订单/table 的/ignored 销售额/metric 和/ignored 所属/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [order_no, store_name]
      vis: {chart: grouped_bar}
