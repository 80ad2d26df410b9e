version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 华东的销售额
    restatement: 销售额；不限时间；大区为华东
    tokens: 华东/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 华东和华南的销售额
    restatement: 各大区的销售额；不限时间；大区为华东、华南
    tokens: 华东/value 和/task 华南/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 华东和华南的销售额合计
    restatement: 销售额；不限时间；大区为华东、华南
    tokens: 华东/value 和/task 华南/value 的/ignored 销售额/metric 合计/task
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 华北和西南一共多少订单
    restatement: 订单数；不限时间；大区为华北、西南
    tokens: 华北/value 和/task 西南/value 一共/task 多少/task 订单/table
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      filter: {type: in, dimension: region, values: [华北, 西南]}
      vis: {chart: kpi}
  - question: 华东和华南各品类的销量
    restatement: 各品类的销量；不限时间；大区为华东、华南
    tokens: 华东/value 和/task 华南/value 各/task 品类/dimension 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 华东和华南各品类的销量分别是多少
    restatement: 各大区、各品类的销量；不限时间；大区为华东、华南
    tokens: 华东/value 和/task 华南/value 各/task 品类/dimension 的/ignored 销量/metric 分别/task 是/ignored 多少/task
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [region, category]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: grouped_bar}
  - question: 华东线上的订单数
    restatement: 订单数；不限时间；大区为华东，渠道为线上
    tokens: 华东/value 线上/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 上个月金卡女性客户的销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；会员等级为金卡，性别为女
    tokens: 上个月/period 金卡/value 女性/value 客户/table 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: member_level, values: [金卡]}, {type: in, dimension: gender, values: [女]}]}
      vis: {chart: kpi}
  - question: 除了华东以外各大区的销售额
    restatement: 各大区的销售额；不限时间；大区不是华东
    tokens: 除了/task 华东/value 以外/task 各/task 大区/dimension 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: bar}
  - question: 不含直播的订单数
    restatement: 订单数；不限时间；渠道不是直播
    tokens: 不含/task 直播/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: not, item: {type: in, dimension: channel, values: [直播]}}
      vis: {chart: kpi}
  - question: 非金卡客户的销售额
    restatement: 销售额；不限时间；会员等级不是金卡
    tokens: 非/task 金卡/value 客户/table 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: in, dimension: member_level, values: [金卡]}}
      vis: {chart: kpi}
  - question: 排除已取消和已退款的订单，上个月销售额多少
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；订单状态不是已取消、已退款
    tokens: 排除/task 已取消/value 和/task 已退款/value 的/ignored 订单/table 上个月/period 销售额/metric 多少/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: status, values: [已取消, 已退款]}}
      vis: {chart: kpi}
  - question: 电商的销售额
    restatement: 销售额；不限时间；渠道为电商（线上、直播）
    tokens: 电商/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: channel, values: [线上, 直播]}
      vis: {chart: kpi}
  - question: 江浙沪的毛利
    restatement: 毛利；不限时间；省份为江浙沪（江苏省、浙江省、上海市）
    tokens: 江浙沪/value 的/ignored 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      filter: {type: in, dimension: province, values: [江苏省, 浙江省, 上海市]}
      vis: {chart: kpi}
  - question: 订单金额1000以上的订单数
    restatement: 订单数；不限时间；订单金额不低于1000元
    tokens: 订单金额/dimension 1000/number 以上/task 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 1000}
      vis: {chart: kpi}
  - question: 订单金额超过1000的订单数
    restatement: 订单数；不限时间；订单金额大于1000元
    tokens: 订单金额/dimension 超过/task 1000/number 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}
      vis: {chart: kpi}
  - question: 订单金额不超过200元的订单有多少
    restatement: 订单数；不限时间；订单金额不超过200元
    tokens: 订单金额/dimension 不/task 超过/task 200/number 元/task 的/ignored 订单/table 有/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: <=, right: 200}
      vis: {chart: kpi}
  - question: 订单金额不到50的订单数
    restatement: 订单数；不限时间；订单金额小于50元
    tokens: 订单金额/dimension 不到/task 50/number 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: <, right: 50}
      vis: {chart: kpi}
  - question: 年龄在25到35岁之间的客户的销售额
    restatement: 销售额；不限时间；年龄不低于25岁，年龄不超过35岁
    tokens: 年龄/dimension 在/task 25/number 到/task 35/number 岁/task 之间/task 的/ignored 客户/table 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: and, items: [{type: compare, left: {type: column, id: age}, comparator: '>=', right: 25}, {type: compare, left: {type: column, id: age}, comparator: <=, right: 35}]}
      vis: {chart: kpi}
  - question: 60岁以上的客户有多少
    restatement: 客户数；年龄不低于60岁
    tokens: 60/number 岁/task 以上/task 的/ignored 客户/table 有/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: compare, left: {type: column, id: age}, comparator: '>=', right: 60}
      vis: {chart: kpi}
  - question: 标价至少300元的商品有哪些
    restatement: 商品明细：商品名称；标价不低于300元
    tokens: 标价/dimension 至少/task 300/number 元/task 的/ignored 商品/table 有/ignored 哪些/task
    intent:
      subject: sales
      kind: detail
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '>=', right: 300}
  - question: 销售额超过100万的门店
    restatement: 各门店的销售额；不限时间；只保留销售额大于100万元的门店
    tokens: 销售额/metric 超过/task 100万/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 1000000}
      vis: {chart: bar}
  - question: 上个月订单数低于100的城市
    restatement: 各城市的订单数；下单日期 2025-07-01至2025-07-31；只保留订单数小于100单的城市
    tokens: 上个月/period 订单数/metric 低于/task 100/number 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: order_count, comparator: <, right: 100}
      vis: {chart: bar}
  - question: 毛利率在30%以下的商品
    restatement: 各商品的毛利率；不限时间；只保留毛利率不超过30%的商品
    tokens: 毛利率/metric 在/task 30%/number 以下/task 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: compare, left: margin, comparator: <=, right: 0.3}
      vis: {chart: bar}
  - question: 销量大于1000且毛利率高于四成的商品
    restatement: 各商品的销量、毛利率；不限时间；只保留销量大于1000件，毛利率大于40%的商品
    tokens: 销量/metric 大于/task 1000/number 且/ignored 毛利率/metric 高于/task 四成/number 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [quantity, margin]
      dimensions: [product_name]
      filter: {type: and, items: [{type: compare, left: quantity, comparator: '>', right: 1000}, {type: compare, left: margin, comparator: '>', right: 0.4}]}
      vis: {chart: bar}
  - question: 华东或者线上的订单数
    restatement: 订单数；不限时间；大区为华东，或渠道为线上
    tokens: 华东/value 或者/task 线上/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: or, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 商品名称包含茶的商品销量
    restatement: 销量；不限时间；商品名称包含“茶”
    tokens: 商品名称/dimension 包含/task 茶/value 的/ignored 商品/table 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      filter: {type: match, dimension: product_name, how: contains, text: 茶}
      vis: {chart: kpi}
  - question: 门店名称以金开头的门店的销售额
    restatement: 销售额；不限时间；门店名称以“金”开头
    tokens: 门店名称/dimension 以/task 金/value 开头/task 的/ignored 门店/table 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: match, dimension: store_name, how: starts_with, text: 金}
      vis: {chart: kpi}
  - question: 商品名称不包含卡的商品有哪些
    restatement: 列出商品；商品名称不包含“卡”
    tokens: 商品名称/dimension 不包含/task 卡/value 的/ignored 商品/table 有/ignored 哪些/task
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: not, item: {type: match, dimension: product_name, how: contains, text: 卡}}
  - question: 会员等级为空的客户数
    restatement: 客户数；会员等级为空
    tokens: 会员等级/dimension 为/task 空/task 的/ignored 客户/table 数/task
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: empty, dimension: member_level}
      vis: {chart: kpi}
  - question: 签收日期不为空的订单数
    restatement: 订单数；不限时间；签收日期不为空
    tokens: 签收日期/dimension 不/task 为/task 空/task 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: not, item: {type: empty, dimension: received_date}}
      vis: {chart: kpi}
  - question: 礼品卡品类的销售额
    restatement: 销售额；不限时间；品类为礼品卡
    tokens: 礼品卡/value 品类/dimension 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: category, values: [礼品卡]}
      vis: {chart: kpi}
  - question: 支付方式是礼品卡的订单数
    restatement: 订单数；不限时间；支付方式为礼品卡
    tokens: 支付方式/dimension 是/task 礼品卡/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: in, dimension: payment, values: [礼品卡]}
      vis: {chart: kpi}
  - question: 上海的销售额
    restatement: 销售额；不限时间；城市为上海市
    tokens: 上海/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: city, values: [上海市]}
      vis: {chart: kpi}
  - question: 省份为上海市的销售额
    restatement: 销售额；不限时间；省份为上海市
    tokens: 省份/dimension 为/task 上海市/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: province, values: [上海市]}
      vis: {chart: kpi}
  - question: 只看线下，各城市的客单价
    restatement: 各城市的客单价；不限时间；渠道为线下
    tokens: 只看/task 线下/value 各/task 城市/dimension 的/ignored 客单价/metric
    intent:
      subject: sales
      metrics: [basket]
      dimensions: [city]
      filter: {type: in, dimension: channel, values: [线下]}
      vis: {chart: bar}
  - question: 极星品牌在广东的销量
    restatement: 销量；不限时间；品牌为极星，省份为广东省
    tokens: 极星/value 品牌/dimension 在/ignored 广东/value 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      filter: {type: and, items: [{type: in, dimension: brand, values: [极星]}, {type: in, dimension: province, values: [广东省]}]}
      vis: {chart: kpi}
  - question: 华东除了杭州的销售额
    restatement: 销售额；不限时间；大区为华东，城市不是杭州市
    tokens: 华东/value 除了/task 杭州/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: not, item: {type: in, dimension: city, values: [杭州市]}}]}
      vis: {chart: kpi}
  - question: 除了杭州和苏州，华东各城市的销售额
    restatement: 各城市的销售额；不限时间；城市不是杭州市、苏州市，大区为华东
    tokens: 除了/task 杭州/value 和/task 苏州/value 华东/value 各/task 城市/dimension 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: city, values: [杭州市, 苏州市]}}, {type: in, dimension: region, values: [华东]}]}
      vis: {chart: bar}
  - question: 华东和华南以外的线上销售额
    restatement: 销售额；不限时间；大区不是华东、华南，渠道为线上
    tokens: 华东/value 和/task 华南/value 以外/task 的/ignored 线上/value 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: region, values: [华东, 华南]}}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 不是华东的金卡客户下单人数
    restatement: 下单人数；不限时间；大区不是华东，会员等级为金卡
    tokens: 不是/task 华东/value 的/ignored 金卡/value 客户/table 下单人数/metric
    intent:
      subject: sales
      metrics: [buyers]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: region, values: [华东]}}, {type: in, dimension: member_level, values: [金卡]}]}
      vis: {chart: kpi}
  - question: 既不是线上也不是直播的订单数
    restatement: 订单数；不限时间；渠道不是电商（线上、直播）
    tokens: 既/task 不是/task 线上/value 也/task 不是/task 直播/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上, 直播]}}
      vis: {chart: kpi}
  - question: 年龄小于20或大于60的客户数
    restatement: 客户数；年龄小于20岁，或年龄大于60岁
    tokens: 年龄/dimension 小于/task 20/number 或/task 大于/task 60/number 的/ignored 客户/table 数/task
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: or, items: [{type: compare, left: {type: column, id: age}, comparator: <, right: 20}, {type: compare, left: {type: column, id: age}, comparator: '>', right: 60}]}
      vis: {chart: kpi}
  - question: 标价不低于100且不高于300的商品
    restatement: 列出商品；标价不低于100元，标价不超过300元
    tokens: 标价/dimension 不/task 低于/task 100/number 且/task 不/task 高于/task 300/number 的/ignored 商品/table
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: and, items: [{type: compare, left: {type: column, id: list_price}, comparator: '>=', right: 100}, {type: compare, left: {type: column, id: list_price}, comparator: <=, right: 300}]}
  - question: 没有会员等级的客户的销售额
    restatement: 销售额；不限时间；会员等级为空
    tokens: 没有/task 会员等级/dimension 的/ignored 客户/table 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: empty, dimension: member_level}
      vis: {chart: kpi}
  - question: 还没签收的订单有多少
    restatement: 订单数；不限时间；签收日期为空
    tokens: 还没/task 签收/dimension 的/ignored 订单/table 有/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      filter: {type: empty, dimension: received_date}
      vis: {chart: kpi}
  - question: 客单价不足200的门店有几家
    restatement: 门店数；只看客单价小于200元的门店
    tokens: 客单价/metric 不足/task 200/number 的/ignored 门店/table 有/ignored 几/task 家/task
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [basket], dimensions: [stores.store_id], filter: {type: compare, left: basket, comparator: <, right: 200}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 有多少个城市销售额超过100万
    restatement: 城市数（去重）；只看销售额大于100万元的城市
    tokens: 有/ignored 多少/task 个/task 城市/dimension 销售额/metric 超过/task 100万/number
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: city}, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], filter: {type: compare, left: sales, comparator: '>', right: 1000000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 销售额超过100万的门店的订单数
    restatement: 各门店的订单数、销售额；不限时间；只保留销售额大于100万元的门店
    tokens: 销售额/metric 超过/task 100万/number 的/ignored 门店/table 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count, sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 1000000}
      vis: {chart: bar}
  - question: 姓张的客户有多少
    restatement: 客户数；客户姓名以“张”开头
    tokens: 姓/task 张/value 的/task 客户/table 有/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: match, dimension: customer_name, how: starts_with, text: 张}
      vis: {chart: kpi}
  - question: 不看已取消的，各大区销售额
    restatement: 各大区的销售额；不限时间；订单状态不是已取消
    tokens: 不看/task 已取消/value 的/ignored 各/task 大区/dimension 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: not, item: {type: in, dimension: status, values: [已取消]}}
      vis: {chart: bar}
  - question: 退款额大于0的门店
    restatement: 各门店的退款额；不限时间；只保留退款额大于0的门店
    tokens: 退款额/metric 大于/task 0/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [refund]
      dimensions: [store_name]
      filter: {type: compare, left: refund, comparator: '>', right: 0}
      vis: {chart: bar}
  - question: 门店超过两家的城市
    restatement: 各城市的门店数；只保留门店数大于2的城市
    tokens: 门店/table 超过/task 两/number 家/task 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [city]
      filter: {type: compare, left: {type: count, table: stores}, comparator: '>', right: 2}
      vis: {chart: bar}
  - question: 全国的销售额
    restatement: 销售额；不限时间
    tokens: 全国/ignored 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      vis: {chart: kpi}
  - question: 毛利率超过四成五的品类
    restatement: 各品类的毛利率；不限时间；只保留毛利率大于45%的品类
    tokens: 毛利率/metric 超过/task 四成五/number 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      filter: {type: compare, left: margin, comparator: '>', right: 0.45}
      vis: {chart: bar}
  - question: 退款率高于一成半的门店
    restatement: 各门店的退款率；不限时间；只保留退款率大于15%的门店
    tokens: 退款率/metric 高于/task 一成半/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [refund_rate]
      dimensions: [store_name]
      filter: {type: compare, left: refund_rate, comparator: '>', right: 0.15}
      vis: {chart: bar}
  - question: 上个月毛利低于负500的商品
    restatement: 各商品的毛利；下单日期 2025-07-01至2025-07-31；只保留毛利小于-500元的商品
    tokens: 上个月/period 毛利/metric 低于/task 负500/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: profit, comparator: <, right: -500}
      vis: {chart: bar}
  - question: 订单金额在200和500之间的订单数
    restatement: 订单数；不限时间；订单金额不低于200元，订单金额不超过500元
    tokens: 订单金额/dimension 在/task 200/number 和/task 500/number 之间/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: and, items: [{type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 200}, {type: compare, left: {type: column, id: order_amount}, comparator: <=, right: 500}]}
      vis: {chart: kpi}
  - question: 支付方式不是现金的销售额
    restatement: 销售额；不限时间；支付方式不是现金
    tokens: 支付方式/dimension 不是/task 现金/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: in, dimension: payment, values: [现金]}}
      vis: {chart: kpi}
  - question: 大区不等于华北的毛利
    restatement: 毛利；不限时间；大区不是华北
    tokens: 大区/dimension 不/task 等于/task 华北/value 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      filter: {type: not, item: {type: in, dimension: region, values: [华北]}}
      vis: {chart: kpi}
  - question: 上周没有线下订单的门店
    restatement: 列出门店；排除［日期 2025-08-11至2025-08-17，渠道为线下，有订单］的门店
    tokens: 上周/period 没有/task 线下/value 订单/table 的/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}], filter: {type: in, dimension: channel, values: [线下]}}}}
  - question: 哪些门店昨天没有现金订单
    restatement: 列出门店；排除［日期 2025-08-19，支付方式为现金，有订单］的门店
    tokens: 哪些/task 门店/table 昨天/period 没有/task 现金/value 订单/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}], filter: {type: in, dimension: payment, values: [现金]}}}}
  - question: 除了华北和线下的毛利
    restatement: 毛利；不限时间；大区不是华北，渠道不是线下
    tokens: 除了/task 华北/value 和/task 线下/value 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: region, values: [华北]}}, {type: not, item: {type: in, dimension: channel, values: [线下]}}]}
      vis: {chart: kpi}
  - question: 有三个以上的品牌的品类
    restatement: 各品类的品牌数（去重）；只保留品牌数（去重）不低于3的品类
    tokens: 有/task 三/number 个/task 以上/task 的/task 品牌/dimension 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: brand}, table: products}]
      dimensions: [category]
      filter: {type: compare, left: {type: aggregate, agg: count_distinct, of: {type: column, id: brand}, table: products}, comparator: '>=', right: 3}
      vis: {chart: bar}
  - question: 有一家门店的省份
    restatement: 各省份的门店数；只保留门店数等于1的省份
    tokens: 有/task 一/number 家/task 门店/table 的/ignored 省份/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [province]
      filter: {type: compare, left: {type: count, table: stores}, comparator: =, right: 1}
      vis: {chart: bar}
  - question: 年龄是45的客户数
    restatement: 客户数；年龄等于45岁
    tokens: 年龄/dimension 是/task 45/number 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: compare, left: {type: column, id: age}, comparator: =, right: 45}
      vis: {chart: kpi}
  - question: 标价不是99的商品
    restatement: 列出商品；标价不等于99元
    tokens: 标价/dimension 不是/task 99/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '!=', right: 99}
  - question: 毛利比平均水平低的城市
    restatement: 各城市的毛利；不限时间；只保留毛利小于各组平均值的城市
    tokens: 毛利/metric 比/task 平均水平/task 低/task 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      filter: {type: compare, left: profit, comparator: <, right: {type: overall}}
      vis: {chart: bar}
  - question: 销量在平均值以下的商品
    restatement: 各商品的销量；不限时间；只保留销量不超过各组平均值的商品
    tokens: 销量/metric 在/task 平均值/task 以下/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      filter: {type: compare, left: quantity, comparator: <=, right: {type: overall}}
      vis: {chart: bar}
  - question: 低于平均年龄的客户数
    restatement: 客户数；年龄小于各行平均值
    tokens: 低于/task 平均/task 年龄/dimension 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: compare, left: {type: column, id: age}, comparator: <, right: {type: overall}}
      vis: {chart: kpi}
  - question: 有签收日期的订单数量
    restatement: 订单数；不限时间；签收日期不为空
    tokens: 有/task 签收日期/dimension 的/ignored 订单数量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: not, item: {type: empty, dimension: received_date}}
      vis: {chart: kpi}
  - question: 昨天哪些城市一笔订单都没有
    restatement: 列出门店的城市；排除［日期 2025-08-19，有订单］的城市
    tokens: 昨天/period 哪些/task 城市/dimension 一/number 笔/task 订单/table 都/task 没有/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [city]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [city], dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]}}}
  - question: 签收日期不早于7月的订单数
    restatement: 订单数；签收日期 2025-07-01起
    tokens: 签收日期/dimension 不早于7月/period 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: received_date, periods: [{start: 2025-07-01}]}]
      vis: {chart: kpi}
  - question: 签收日期大于2025年7月1日的订单数
    restatement: 订单数；签收日期 2025-07-02起
    tokens: 签收日期/dimension 大于/task 2025年7月1日/period 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: received_date, periods: [{start: 2025-07-02}]}]
      vis: {chart: kpi}
  - question: 排除年龄小于18的客户，销售额是多少
    restatement: 销售额；不限时间；不满足（年龄小于18岁）
    tokens: 排除/task 年龄/dimension 小于/task 18/number 的/task 客户/table 销售额/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: compare, left: {type: column, id: age}, comparator: <, right: 18}}
      vis: {chart: kpi}
  - question: 订单金额超过2000的订单除外，客单价是多少
    restatement: 客单价；不限时间；不满足（订单金额大于2000元）
    tokens: 订单金额/dimension 超过/task 2000/number 的/task 订单/table 除外/task 客单价/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [basket]
      filter: {type: not, item: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 2000}}
      vis: {chart: kpi}
  - question: 年龄满20岁的客户数
    restatement: 客户数；年龄不低于20岁
    tokens: 年龄/dimension 满/task 20/number 岁/task 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: compare, left: {type: column, id: age}, comparator: '>=', right: 20}
      vis: {chart: kpi}
  - question: 年龄比50高的客户数
    restatement: 客户数；年龄大于50岁
    tokens: 年龄/dimension 比/task 50/number 高/task 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: compare, left: {type: column, id: age}, comparator: '>', right: 50}
      vis: {chart: kpi}
  - question: 上个月销量和订单数都超过100的城市
    restatement: 各城市的销量、订单数；下单日期 2025-07-01至2025-07-31；只保留销量大于100件，订单数大于100单的城市
    tokens: 上个月/period 销量/metric 和/task 订单数/metric 都/task 超过/task 100/number 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity, order_count]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: compare, left: quantity, comparator: '>', right: 100}, {type: compare, left: order_count, comparator: '>', right: 100}]}
      vis: {chart: bar}
  - question: 毛利率高于30%低于50%的商品
    restatement: 各商品的毛利率；不限时间；只保留毛利率大于30%，毛利率小于50%的商品
    tokens: 毛利率/metric 高于/task 30%/number 低于/task 50%/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: and, items: [{type: compare, left: margin, comparator: '>', right: 0.3}, {type: compare, left: margin, comparator: <, right: 0.5}]}
      vis: {chart: bar}
  - question: 订单金额100到200或500以上的订单数
    restatement: 订单数；不限时间；（订单金额不低于100元且订单金额不超过200元），或订单金额不低于500元
    tokens: 订单金额/dimension 100/number 到/task 200/number 或/task 500/number 以上/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: or, items: [{type: and, items: [{type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 100}, {type: compare, left: {type: column, id: order_amount}, comparator: <=, right: 200}]}, {type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 500}]}
      vis: {chart: kpi}
  - question: 除了周末的销售额
    restatement: 销售额；不限时间；日期不在周六、周日
    tokens: 除了/task 周末/task 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: during, weekdays: [6, 7]}}
      vis: {chart: kpi}
  - question: 线上以外渠道各自的销售额
    restatement: 各渠道的销售额；不限时间；渠道不是线上
    tokens: 线上/value 以外/task 渠道/dimension 各自/task 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上]}}
      vis: {chart: bar}
  - question: 不是华东也不是线上的订单数
    restatement: 订单数；不限时间；大区不是华东，渠道不是线上
    tokens: 不是/task 华东/value 也/task 不是/task 线上/value 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: region, values: [华东]}}, {type: not, item: {type: in, dimension: channel, values: [线上]}}]}
      vis: {chart: kpi}
  - question: 下单超过3次的客户数
    restatement: 客户数；只看订单数大于3的客户
    tokens: 下单/dimension 超过/task 3/number 次/task 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [{type: count, table: orders}], dimensions: [customers.customer_id], filter: {type: compare, left: {type: count, table: orders}, comparator: '>', right: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 买过龙井茶的客户有多少
    restatement: 客户数；不限时间；商品名称为龙井茶；客户数只计有订单明细行的
    tokens: 买/ignored 过/ignored 龙井茶/value 的/ignored 客户/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: customers.customer_id}, table: order_lines}]
      filter: {type: in, dimension: product_name, values: [龙井茶]}
      vis: {chart: kpi}
  - question: 销售额没超过10万的门店
    restatement: 各门店的销售额；不限时间；只保留销售额不超过10万元的门店
    tokens: 销售额/metric 没/task 超过/task 10万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: <=, right: 100000}
      vis: {chart: bar}
  - question: 毛利率0.3以上的商品
    restatement: 各商品的毛利率；不限时间；只保留毛利率不低于30%的商品
    tokens: 毛利率/metric 0.3/number 以上/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: compare, left: margin, comparator: '>=', right: 0.3}
      vis: {chart: bar}
  - question: 年龄比50大的客户数
    restatement: 客户数；年龄大于50岁
    tokens: 年龄/dimension 比/task 50/number 大/task 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: compare, left: {type: column, id: age}, comparator: '>', right: 50}
      vis: {chart: kpi}
  - question: 同时买过龙井茶和气泡水的客户
    restatement: 列出客户；只看［商品名称为龙井茶，有订单明细行］的客户，只看［商品名称为气泡水，有订单明细行］的客户
    tokens: 同时/task 买/ignored 过/ignored 龙井茶/value 和/task 气泡水/value 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: order_lines, dimensions: [customers.customer_id], filter: {type: in, dimension: product_name, values: [龙井茶]}}}, {type: among, selection: {subject: sales, table: order_lines, dimensions: [customers.customer_id], filter: {type: in, dimension: product_name, values: [气泡水]}}}]}
  - question: 华东的线上或者华南的线下的订单数
    restatement: 订单数；不限时间；（大区为华东且渠道为线上），或（大区为华南且渠道为线下）
    tokens: 华东/value 的/task 线上/value 或者/task 华南/value 的/task 线下/value 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: or, items: [{type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}, {type: and, items: [{type: in, dimension: region, values: [华南]}, {type: in, dimension: channel, values: [线下]}]}]}
      vis: {chart: kpi}
  - question: 没买过龙井茶的客户有多少
    restatement: 客户数；排除［商品名称为龙井茶，有订单明细行］的客户
    tokens: 没/task 买/ignored 过/ignored 龙井茶/value 的/task 客户/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: order_lines, dimensions: [customers.customer_id], filter: {type: in, dimension: product_name, values: [龙井茶]}}}}
      vis: {chart: kpi}
  - question: 按门店的城市看销售额
    restatement: 各城市的销售额；不限时间
    tokens: 按/task 门店/table 的/task 城市/dimension 看/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      vis: {chart: bar}
  - question: 销售额超过7万以上的门店
    restatement: 各门店的销售额；不限时间；只保留销售额大于7万元的门店
    tokens: 销售额/metric 超过/task 7万/number 以上/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 70000}
      vis: {chart: bar}
  - question: 直播不在范围内，销售额是多少
    restatement: 销售额；不限时间；渠道不是直播
    tokens: 直播/value 不/task 在/task 范围内/task 销售额/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: in, dimension: channel, values: [直播]}}
      vis: {chart: kpi}
  - question: 销售额有7万以上的门店
    restatement: 各门店的销售额；不限时间；只保留销售额不低于7万元的门店
    tokens: 销售额/metric 有/task 7万/number 以上/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>=', right: 70000}
      vis: {chart: bar}
  - question: 不是姓张的客户
    restatement: 列出客户；客户姓名不以“张”开头
    tokens: 不是/task 姓/task 张/value 的/task 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: not, item: {type: match, dimension: customer_name, how: starts_with, text: 张}}
  - question: 不是商品名称包含茶的商品
    restatement: 列出商品；商品名称不包含“茶”
    tokens: 不是/task 商品名称/dimension 包含/task 茶/value 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: not, item: {type: match, dimension: product_name, how: contains, text: 茶}}
  - question: 销售额超过两个亿的大区
    restatement: 各大区的销售额；不限时间；只保留销售额大于2亿元的大区
    tokens: 销售额/metric 超过/task 两/number 个/task 亿/number 的/ignored 大区/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: compare, left: sales, comparator: '>', right: 200000000}
      vis: {chart: bar}
  - question: 上个月销售额达到了多少
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 销售额/metric 达到/task 了/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上周新签收的订单数
    restatement: 订单数；签收日期 2025-08-11至2025-08-17
    tokens: 上周/period 新/task 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{dimension: received_date, periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 毛利率连20%都不到的商品
    restatement: 各商品的毛利率；不限时间；只保留毛利率小于20%的商品
    tokens: 毛利率/metric 连/task 20%/number 都/task 不到/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: compare, left: margin, comparator: <, right: 0.2}
      vis: {chart: bar}
  - question: 销售额减去退款额的差额
    restatement: 销售额 − 退款额；不限时间
    tokens: 销售额/metric 减去/task 退款额/metric 的/task 差额/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      vis: {chart: kpi}
  - question: 有100件销量的商品
    restatement: 各商品的销量；不限时间；只保留销量等于100件的商品
    tokens: 有/task 100/number 件/task 销量/metric 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      filter: {type: compare, left: quantity, comparator: =, right: 100}
      vis: {chart: bar}
  - question: 至少销量100件的商品
    restatement: 各商品的销量；不限时间；只保留销量不低于100件的商品
    tokens: 至少/task 销量/metric 100/number 件/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      filter: {type: compare, left: quantity, comparator: '>=', right: 100}
      vis: {chart: bar}
  - question: 哪些门店在华东，每家分别多少销售额
    restatement: 各门店的销售额；不限时间；大区为华东
    tokens: 哪些/task 门店/table 在/ignored 华东/value 每/task 家/task 分别/task 多少/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 除了华东，别的大区的销售额
    restatement: 各大区的销售额；不限时间；大区不是华东
    tokens: 除了/task 华东/value 别/task 的/task 大区/dimension 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: bar}
  - question: 杭州、苏州两地的销售额合计
    restatement: 销售额；不限时间；城市为杭州市、苏州市
    tokens: 杭州/value 、/task 苏州/value 两/number 地/task 的/ignored 销售额/metric 合计/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: city, values: [杭州市, 苏州市]}
      vis: {chart: kpi}
  - question: 有两家或两家以上门店的城市
    restatement: 各城市的门店数；只保留门店数不低于2的城市
    tokens: 有/ignored 两/number 家/task 或/task 两/number 家/task 以上/task 门店/table 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [city]
      filter: {type: compare, left: {type: count, table: stores}, comparator: '>=', right: 2}
      vis: {chart: bar}
  - question: 门店只一家的城市
    restatement: 各城市的门店数；只保留门店数等于1的城市
    tokens: 门店/table 只/task 一/number 家/task 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [city]
      filter: {type: compare, left: {type: count, table: stores}, comparator: =, right: 1}
      vis: {chart: bar}
  - question: 订单金额加起来超过5万的门店
    restatement: 各门店的订单金额合计；不限时间；只保留订单金额合计大于5万元的门店
    tokens: 订单金额/dimension 加起来/task 超过/task 5万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: order_amount}, table: orders}]
      dimensions: [store_name]
      filter: {type: compare, left: {type: aggregate, agg: sum, of: {type: column, id: order_amount}, table: orders}, comparator: '>', right: 50000}
      vis: {chart: bar}
  - question: 毛利为负的商品
    restatement: 各商品的毛利；不限时间；只保留毛利小于0的商品
    tokens: 毛利/metric 为负/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [product_name]
      filter: {type: compare, left: profit, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 上个月除了华东线上以外的销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；不满足（大区为华东且渠道为线上）
    tokens: 上个月/period 除了/task 华东/value 线上/value 以外/task 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}}
      vis: {chart: kpi}
  - question: 有库存的商品有多少个
    restatement: 商品数；只看库存量大于0的商品
    tokens: 有/task 库存/metric 的/ignored 商品/table 有/ignored 多少/task 个/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: products}]
      filter: {type: among, selection: {subject: sales, metrics: [stock], dimensions: [products.product_id], filter: {type: compare, left: stock, comparator: '>', right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月有销量的商品数
    restatement: 商品数；只看［日期 2025-07-01至2025-07-31，销量大于0］的商品
    tokens: 上个月/period 有/task 销量/metric 的/ignored 商品/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: products}]
      filter: {type: among, selection: {subject: sales, metrics: [quantity], dimensions: [products.product_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: quantity, comparator: '>', right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 今年在两家以上门店下过单的客户数
    restatement: 客户数；只看［下单日期 2025-01-01至2025-12-31，门店数不低于2］的客户
    tokens: 今年/period 在/task 两/number 家/task 以上/task 门店/table 下过单/dimension 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [{type: count, table: stores}], dimensions: [customers.customer_id], dates: [{dimension: order_date, periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: compare, left: {type: count, table: stores}, comparator: '>=', right: 2}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 7月有多少客户下了超过3个订单
    restatement: 客户数；只看［日期 2025-07-01至2025-07-31，订单数大于3］的客户
    tokens: 7月/period 有/ignored 多少/task 客户/table 下/ignored 了/ignored 超过/task 3/number 个/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [{type: count, table: orders}], dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: count, table: orders}, comparator: '>', right: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 销售额高于所有城市平均值的城市
    restatement: 各城市的销售额；不限时间；只保留销售额大于各组平均值的城市
    tokens: 销售额/metric 高于/task 所有/task 城市/dimension 平均值/task 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      filter: {type: compare, left: sales, comparator: '>', right: {type: overall}}
      vis: {chart: bar}
  - question: 上个月销售额500元以上的订单各门店有几笔
    restatement: 各门店的订单数；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，销售额不低于500元］的订单
    tokens: 上个月/period 销售额/metric 500/number 元/task 以上/task 的/ignored 订单/table 各/task 门店/table 有/ignored 几/task 笔/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [order_no], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: sales, comparator: '>=', right: 500}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 仓库那边说快堆不下了，上个月销量是多少
    restatement: 销量；下单日期 2025-07-01至2025-07-31
    tokens: 仓/ignored 库/ignored 那边/ignored 说/ignored 快/ignored 堆/ignored 不下/ignored 了/ignored 上个月/period 销量/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 我刚休完假回来，昨天的订单数是多少
    restatement: 订单数；下单日期 2025-08-19
    tokens: 我/ignored 刚休完假/ignored 回来/ignored 昨天/period 的/ignored 订单数/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月取消的订单有多少
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；订单状态为已取消
    tokens: 上个月/period 取消/value 的/ignored 订单/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: status, values: [已取消]}
      vis: {chart: kpi}
  - question: 上个月取消了多少订单
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；订单状态为已取消
    tokens: 上个月/period 取消/value 了/ignored 多少/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: status, values: [已取消]}
      vis: {chart: kpi}
  - question: 上个月不含退款和取消的销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；订单状态不是已退款、已取消
    tokens: 上个月/period 不含/task 退款/value 和/task 取消/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: status, values: [已退款, 已取消]}}
      vis: {chart: kpi}
  - question: 上个月各门店已取消订单的总金额
    restatement: 各门店的订单金额合计；下单日期 2025-07-01至2025-07-31；订单状态为已取消（“金额”按“订单金额”理解）
    tokens: 上个月/period 各/task 门店/table 已取消/value 订单/table 的/ignored 总/task 金额/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: order_amount}, table: orders}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: status, values: [已取消]}
      vis: {chart: bar}
  - question: 上个月各门店运费超过10元的订单数
    restatement: 各门店的订单数；只看［日期 2025-07-01至2025-07-31，运费大于10元］的订单
    tokens: 上个月/period 各/task 门店/table 运费/metric 超过/task 10/number 元/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [store_name]
      filter: {type: among, selection: {subject: sales, metrics: [shipping_fee], dimensions: [orders.order_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: shipping_fee, comparator: '>', right: 10}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 上个月线上线下都有订单的客户
    restatement: 列出有订单的客户；只看［日期 2025-07-01至2025-07-31，渠道为线上，有订单］的客户，只看［日期 2025-07-01至2025-07-31，渠道为线下，有订单］的客户
    tokens: 上个月/period 线上/value 线下/value 都/task 有/ignored 订单/table 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: orders
      dimensions: [customer_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: in, dimension: channel, values: [线上]}}}, {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: in, dimension: channel, values: [线下]}}}]}
  - question: 全国华东和华南的销售额
    restatement: 各大区的销售额；不限时间；大区为华东、华南
    tokens: 全国/ignored 华东/value 和/task 华南/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 毛利在-100到100之间的商品
    restatement: 各商品的毛利；不限时间；只保留毛利不低于-100元，毛利不超过100元的商品
    tokens: 毛利/metric 在/task -/task 100/number 到/task 100/number 之间/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [product_name]
      filter: {type: and, items: [{type: compare, left: profit, comparator: '>=', right: -100}, {type: compare, left: profit, comparator: <=, right: 100}]}
      vis: {chart: bar}
  - question: 上个月零订单的门店
    restatement: 列出门店；排除［日期 2025-07-01至2025-07-31，有订单］的门店
    tokens: 上个月/period 零/number 订单/table 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]}}}
  - question: 上个月零销量的商品
    restatement: 列出商品；排除［日期 2025-07-01至2025-07-31，销量不等于0］的商品
    tokens: 上个月/period 零/number 销量/metric 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, metrics: [quantity], dimensions: [products.product_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: quantity, comparator: '!=', right: 0}, vis: {chart: bar}}}}
  - question: 上个月哪些门店一笔直播订单都没有
    restatement: 列出门店；排除［日期 2025-07-01至2025-07-31，渠道为直播，有订单］的门店
    tokens: 上个月/period 哪些/task 门店/table 一/number 笔/task 直播/value 订单/table 都/task 没有/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: in, dimension: channel, values: [直播]}}}}
  - question: how many customers have not placed an order in the last 30 days
    restatement: 'Customer count; where the customer is not one [date 2025-07-22 to 2025-08-20, with any order]'
    tokens: how many/task customers/table have/ignored not/task placed/ignored an/ignored order/table in the last 30 days/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]}}}
      vis: {chart: kpi}
  - question: stores that did not have orders yesterday
    restatement: 'Each store; where the store is not one [date 2025-08-19, with any order]'
    tokens: stores/table that/ignored did/ignored not/task have/task orders/table yesterday/period
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]}}}
  - question: 卖过龙井茶的门店
    restatement: 列出有订单明细行的门店；不限时间；商品名称为龙井茶
    tokens: 卖/ignored 过/ignored 龙井茶/value 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: order_lines
      dimensions: [store_name]
      filter: {type: in, dimension: product_name, values: [龙井茶]}
  - question: 华东上个月多少笔
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 华东/value 上个月/period 多少/task 笔/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 金卡客户今年下了多少次
    restatement: 订单数；下单日期 2025-01-01至2025-12-31；会员等级为金卡
    tokens: 金卡/value 客户/table 今年/period 下/ignored 了/ignored 多少/task 次/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: member_level, values: [金卡]}
      vis: {chart: kpi}
  - question: 各等级客户的销售额
    restatement: 各会员等级的销售额；不限时间（“等级”按“会员等级”理解）
    tokens: 各/task 等级/dimension 客户/table 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [member_level]
      vis: {chart: bar}
  - question: 今年每月新签收的订单数
    restatement: 各签收日期（月份）的订单数；签收日期 2025-01-01至2025-12-31；签收日期不为空
    tokens: 今年/period 每/task 月/task 新/task 签收/dimension 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{id: received_date, grain: month}]
      dates: [{dimension: received_date, periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: not, item: {type: empty, dimension: received_date}}
      vis: {chart: line}
  - question: 各门店销售额里现金付占多少
    restatement: 各门店的销售额（现金）、销售额（现金）占比；不限时间；占比的分母是同一门店内不限支付方式时的销售额
    tokens: 各/task 门店/table 销售额/metric 里/ignored 现金/value 付/ignored 占/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: payment, values: [现金]}}, {type: metric, id: sales, part: {type: in, dimension: payment, values: [现金]}, calculations: [{type: share}]}]
      dimensions: [store_name]
      vis: {chart: pie}
  - question: 昨天没有大单的门店
    restatement: 列出门店；排除［日期 2025-08-19，订单金额大于1000元，有订单］的门店
    tokens: 昨天/period 没有/task 大单/dimension 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}], filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}}}}
  - question: 今年没来过的客户
    restatement: 列出客户；排除［日期 2025-01-01至2025-12-31，有订单］的客户
    tokens: 今年/period 没/task 来/ignored 过/task 的/task 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]}}}
  - question: 三个月没下单的客户
    restatement: 列出客户；排除［日期 2025-05-21至2025-08-20，有订单］的客户
    tokens: 三个月/period 没/task 下单/dimension 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: customers
      dimensions: [customer_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-05-21, end: 2025-08-21, unit: month, count: 3, relative: {form: rolling, unit: month}}]}]}}}
  - question: which products are out of stock
    restatement: Each product; where the product is not one where stock is not 0
    tokens: which/task products/table are/ignored out of/task stock/metric
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, metrics: [stock], dimensions: [products.product_id], filter: {type: compare, left: stock, comparator: '!=', right: 0}, vis: {chart: bar}}}}
  - question: 除了华东的线上订单，销售额是多少
    restatement: 销售额；不限时间；不满足（大区为华东且渠道为线上）
    tokens: 除了/task 华东/value 的/task 线上/value 订单/table 销售额/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}}
      vis: {chart: kpi}
  - question: 剔除华东的大单后的销售额
    restatement: 销售额；不限时间；不满足（大区为华东且订单金额大于1000元）
    tokens: 剔除/task 华东/value 的/task 大单/dimension 后/ignored 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}]}}
      vis: {chart: kpi}
  - question: 不含直播的华东销售额
    restatement: 销售额；不限时间；渠道不是直播，大区为华东
    tokens: 不含/task 直播/value 的/ignored 华东/value 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: and, items: [{type: not, item: {type: in, dimension: channel, values: [直播]}}, {type: in, dimension: region, values: [华东]}]}
      vis: {chart: kpi}
  - question: 上个月销售额和大单销售额
    message: 不确定条件属于哪个指标，请分开提问。
    status: unsupported
    tokens: 上个月/period 销售额/metric 和/ignored 大单/dimension 销售额/metric
    subjects: [sales]
  - question: 买过饮料没买过零食的客户
    restatement: 列出有订单明细行的客户；不限时间；品类为饮料，排除［品类为零食，有订单明细行］的客户
    tokens: 买/ignored 过/ignored 饮料/value 没/task 买/ignored 过/ignored 零食/value 的/task 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: order_lines
      dimensions: [customer_name]
      filter: {type: and, items: [{type: in, dimension: category, values: [饮料]}, {type: not, item: {type: among, selection: {subject: sales, table: order_lines, dimensions: [customers.customer_id], filter: {type: in, dimension: category, values: [零食]}}}}]}
  - question: 今年下过单但没有退款额的客户
    restatement: 列出有订单的客户；下单日期 2025-01-01至2025-12-31；排除［日期 2025-01-01至2025-12-31，退款额不等于0］的客户
    tokens: 今年/period 下过单/dimension 但/ignored 没有/task 退款额/metric 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      table: orders
      dimensions: [customer_name]
      dates: [{dimension: order_date, periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: not, item: {type: among, selection: {subject: sales, metrics: [refund], dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: compare, left: refund, comparator: '!=', right: 0}, vis: {chart: bar}}}}
  - question: 除了华东的大单以外的销售额
    restatement: 销售额；不限时间；不满足（大区为华东且订单金额大于1000元）
    tokens: 除了/task 华东/value 的/task 大单/dimension 以外/task 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}]}}
      vis: {chart: kpi}
  - question: 除了华东金额超过1000的订单，销售额是多少
    restatement: 销售额；不限时间；不满足（大区为华东且订单金额大于1000元）（“金额”按“订单金额”理解）
    tokens: 除了/task 华东/value 金额/dimension 超过/task 1000/number 的/task 订单/table 销售额/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: not, item: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}]}}
      vis: {chart: kpi}
  - question: 单笔订单金额不到50元的订单有多少
    restatement: 订单数；不限时间；订单金额小于50元
    tokens: 单/task 笔/task 订单金额/dimension 不到/task 50/number 元/task 的/ignored 订单/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: <, right: 50}
      vis: {chart: kpi}
  - question: stores with profit between 1974 and 1980
    restatement: Gross profit by store; all dates; keeping each store where gross profit is at least 1974 元 and gross profit is at most 1980 元
    tokens: stores/table with/ignored profit/metric between/task 1974/number and/task 1980/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      filter: {type: and, items: [{type: compare, left: profit, comparator: '>=', right: 1974}, {type: compare, left: profit, comparator: <=, right: 1980}]}
      vis: {chart: bar}
  - question: 下过3单的客户
    restatement: 各客户的订单数；不限时间；只保留订单数等于3单的客户
    tokens: 下/ignored 过/task 3/number 单/task 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [customer_name]
      filter: {type: compare, left: order_count, comparator: '=', right: 3}
      vis: {chart: bar}
  - question: 下过3次单的客户
    restatement: 各客户的订单数；不限时间；只保留订单数等于3的客户
    tokens: 下/ignored 过/task 3/number 次/task 单/ignored 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      filter: {type: compare, left: {type: count, table: orders}, comparator: '=', right: 3}
      vis: {chart: bar}
  - question: 只下过一次单的客户
    restatement: 各客户的订单数；不限时间；只保留订单数等于1的客户
    tokens: 只/task 下/ignored 过/task 一/number 次/task 单/ignored 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      filter: {type: compare, left: {type: count, table: orders}, comparator: '=', right: 1}
      vis: {chart: bar}
  - question: 买过两次以上的客户
    restatement: 各客户的订单数；不限时间；只保留订单数不低于2的客户
    tokens: 买/task 过/task 两/number 次/task 以上/task 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      filter: {type: compare, left: {type: count, table: orders}, comparator: '>=', right: 2}
      vis: {chart: bar}
  - question: 上个月买过的客户有多少
    restatement: 客户数；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 买/task 过/ignored 的/ignored 客户/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      dates: [{dimension: order_date, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 去年买过今年没买的客户有多少
    restatement: 客户数；只看［下单日期 2024-01-01至2024-12-31，有订单］的客户，排除［日期 2025-01-01至2025-12-31，有订单］的客户
    tokens: 去年/period 买/task 过/ignored 今年/period 没/task 买/task 的/ignored 客户/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: and, items: [{type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{dimension: order_date, periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]}}, {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]}}}]}
      vis: {chart: kpi}
  - question: 客户们上个月下了多少单
    restatement: 订单数；下单日期 2025-07-01至2025-07-31
    tokens: 客户/table 们/ignored 上个月/period 下/ignored 了/ignored 多少/task 单/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年只买过一次的客户有哪些
    restatement: 各客户的订单数；下单日期 2025-01-01至2025-12-31；只保留订单数等于1的客户
    tokens: 今年/period 只买过/task 一/number 次/task 的/ignored 客户/table 有/ignored 哪些/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: count, table: orders}, comparator: '=', right: 1}
      vis: {chart: bar}
  - question: 今年线上一次的客户有多少
    restatement: 客户数；只看［日期 2025-01-01至2025-12-31，渠道为线上，订单数等于1］的客户
    tokens: 今年/period 线上/value 一/number 次/task 的/ignored 客户/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [{type: count, table: orders}], dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: and, items: [{type: in, dimension: channel, values: [线上]}, {type: compare, left: {type: count, table: orders}, comparator: '=', right: 1}]}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 毛利率超过一半的商品
    restatement: 各商品的毛利率；不限时间；只保留毛利率大于50%的商品
    tokens: 毛利率/metric 超过/task 一半/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: compare, left: margin, comparator: '>', right: 0.5}
      vis: {chart: bar}
  - question: 线上销售额占比过半的门店
    restatement: 各门店的销售额（线上）、销售额（线上）占比；不限时间；只保留销售额（线上）占比大于50%的门店；占比的分母是同一门店内不限渠道时的销售额
    tokens: 线上/value 销售额/metric 占比/task 过/task 半/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dimensions: [store_name]
      filter: {type: compare, left: {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}, comparator: '>', right: 0.5}
      vis: {chart: bar}
  - question: 今年有多少客户退款额
    restatement: 客户数；只看［日期 2025-01-01至2025-12-31，退款额大于0］的客户
    tokens: 今年/period 有/ignored 多少/task 客户/table 退款额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [refund], dimensions: [customers.customer_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: compare, left: refund, comparator: '>', right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 女生客户有多少
    restatement: 客户数；性别为女
    tokens: 女生/value 客户/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: in, dimension: gender, values: [女]}
      vis: {chart: kpi}
  - question: 销售额超过100万的门店有几家，分别是哪些
    restatement: 各门店的销售额；不限时间；只保留销售额大于100万元的门店
    tokens: 销售额/metric 超过/task 100万/number 的/ignored 门店/table 有/ignored 几/task 家/task 分别/task 是/ignored 哪些/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 1000000}
      vis: {chart: bar}
  - question: 各品类销售额，不含杭州的线上订单
    restatement: 各品类的销售额；不限时间；不满足（城市为杭州市且渠道为线上）
    tokens: 各/task 品类/dimension 销售额/metric 不含/task 杭州/value 的/task 线上/value 订单/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      filter: {type: not, item: {type: and, items: [{type: in, dimension: city, values: [杭州市]}, {type: in, dimension: channel, values: [线上]}]}}
      vis: {chart: bar}
  - question: 今年6月底累计销售额
    restatement: 销售额；下单日期 2025-01-01至2025-06-30
    tokens: 今年6月底/period 累计/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01}]}]
      vis: {chart: kpi}
  - question: 上周卖出过10件的商品
    restatement: 各商品的销量；下单日期 2025-08-11至2025-08-17；只保留销量大于10件的商品（“卖出”按“销量”理解）
    tokens: 上周/period 卖出/metric 过/task 10/number 件/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: compare, left: quantity, comparator: '>', right: 10}
      vis: {chart: bar}
  - question: stores with sales between 2023 and 2024
    restatement: Sales by store; order date 2023-01-01 to 2024-12-31
    tokens: stores/table with/ignored sales/metric between 2023 and 2024/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2023-01-01, end: 2025-01-01, unit: year, count: 2}]}]
      vis: {chart: bar}
  - question: 毛利率大于30且小于50%的商品
    restatement: 各商品的毛利率；不限时间；只保留毛利率大于30%，毛利率小于50%的商品
    tokens: 毛利率/metric 大于/task 30/number 且/task 小于/task 50%/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [product_name]
      filter: {type: and, items: [{type: compare, left: margin, comparator: '>', right: 0.3}, {type: compare, left: margin, comparator: <, right: 0.5}]}
      vis: {chart: bar}
  - question: 年龄不高于30且不低于30的客户数
    restatement: 客户数；年龄不超过30岁，年龄不低于30岁
    tokens: 年龄/dimension 不/task 高于/task 30/number 且/task 不/task 低于/task 30/number 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: and, items: [{type: compare, left: {type: column, id: age}, comparator: <=, right: 30}, {type: compare, left: {type: column, id: age}, comparator: '>=', right: 30}]}
      vis: {chart: kpi}
  - question: 7月销售额同比下降的门店的毛利增长
    restatement: 各门店的销售额、销售额同比增长率、毛利、毛利同比增长率；下单日期 2025-07-01至2025-07-31；只保留销售额同比下降的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task 下降/task 的/ignored 门店/table 的/ignored 毛利/metric 增长/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year}]}, profit, {type: metric, id: profit, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 各门店平均多少运费
    restatement: 各门店的平均运费（按订单）；不限时间
    tokens: 各/task 门店/table 平均/task 多少/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: shipping_fee, agg: avg}]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 销售额比不过杭州的城市
    message: 没有理解：“不过”。
    status: unsupported
    tokens: 销售额/metric 比/task 不过/unknown 杭州/value 的/ignored 城市/dimension
    subjects: [sales]
  - question: 销售额超过10万不过毛利低于8万的门店
    restatement: 各门店的销售额、毛利；不限时间；只保留销售额大于10万元，毛利小于8万元的门店
    tokens: 销售额/metric 超过/task 10万/number 不过/ignored 毛利/metric 低于/task 8万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [store_name]
      filter: {type: and, items: [{type: compare, left: sales, comparator: '>', right: 100000}, {type: compare, left: profit, comparator: <, right: 80000}]}
      vis: {chart: bar}
  - question: 最近一笔的订单金额
    message: 请说明是哪天或哪段时间的订单金额。
    status: unsupported
    tokens: 最近一笔/task 的/ignored 订单金额/dimension
    subjects: [sales]
  - question: 7月销售额是6月的几倍
    restatement: 销售额（2025年7月）、销售额（2025年6月）、销售额（2025年7月） ÷ 销售额（2025年6月）
    tokens: 7月/period 销售额/metric 是/ignored 6月/period 的/ignored 几/task 倍/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month}}, {type: metric, id: sales, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}, {type: arithmetic, operator: /, left: {type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month}}, right: {type: metric, id: sales, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}}]
      vis: {chart: kpi}
  - question: 8月呢
    after: [7月销售额是6月的几倍]
    message: 上一问有两段时间，请完整地问一遍。
    status: unsupported
    tokens: 8月/period 呢/task
  - question: 各门店销售额和毛利
    restatement: 各门店的销售额、毛利；不限时间
    tokens: 各/task 门店/table 销售额/metric 和/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 两个指标都给个合计
    after: [各门店销售额和毛利]
    restatement: 销售额、毛利；不限时间
    tokens: 两个指标/ignored 都/task 给个/ignored 合计/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      vis: {chart: kpi}
  - question: 各门店毛利率和达成率
    restatement: 各门店的毛利率、达成率；不限时间
    tokens: 各/task 门店/table 毛利率/metric 和/task 达成率/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin, attainment]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 这两项合计
    after: [各门店毛利率和达成率]
    restatement: 毛利率、达成率；不限时间
    tokens: 这两项/ignored 合计/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin, attainment]
      vis: {chart: kpi}
  - question: 销售额前三的门店
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取前3个
    tokens: 销售额/metric 前/task 三/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 都用柱状图
    after: [销售额前三的门店]
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取前3个；用柱状图展示
    tokens: 都/task 用/ignored 柱状图/chart
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar, asked: true}
