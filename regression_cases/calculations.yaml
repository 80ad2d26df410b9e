version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 各渠道销售额占比
    restatement: 各渠道的销售额、销售额占比；不限时间；占比的分母是所有渠道的销售额
    tokens: 各/task 渠道/dimension 销售额/metric 占比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [channel]}]}]
      dimensions: [channel]
      vis: {chart: pie}
  - question: 华东销售额占比
    restatement: 销售额（华东）、销售额（华东）占比；不限时间；占比的分母是不限大区时的销售额
    tokens: 华东/value 销售额/metric 占比/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, part: {type: in, dimension: region, values: [华东]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 上个月线上订单数占多少比例
    restatement: 订单数（线上）、订单数（线上）占比；下单日期 2025-07-01至2025-07-31；占比的分母是不限渠道时的订单数
    tokens: 上个月/period 线上/value 订单数/metric 占/task 多少/task 比例/task
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: order_count, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 杭州销售额占华东的比例
    restatement: 销售额（杭州市）、销售额（杭州市）占比；不限时间；大区为华东；占比的分母是不限城市时的销售额
    tokens: 杭州/value 销售额/metric 占/task 华东/value 的/ignored 比例/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: city, values: [杭州市]}}, {type: metric, id: sales, part: {type: in, dimension: city, values: [杭州市]}, calculations: [{type: share}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 退款额占销售额的比重
    restatement: 退款额 ÷ 销售额；不限时间
    tokens: 退款额/metric 占/task 销售额/metric 的/ignored 比重/task
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: refund, right: sales, percent: true}]
      vis: {chart: kpi}
  - question: 每月各渠道销售额占比
    restatement: 每月、各渠道的销售额、销售额占比；按下单日期，不限时间；占比的分母是同一月份内所有渠道的销售额
    tokens: 每/task 月/task 各/task 渠道/dimension 销售额/metric 占比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [channel]}]}]
      dimensions: [{grain: month}, channel]
      vis: {chart: stacked_bar}
  - question: 销售额前三的品类及占比
    restatement: 各品类的销售额、销售额占比；不限时间；按销售额从高到低，取前3个；占比的分母是所有品类的销售额
    tokens: 销售额/metric 前/task 三/number 的/ignored 品类/dimension 及/ignored 占比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}]
      dimensions: [category]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 各大区线上销售额占比
    restatement: 各大区的销售额（线上）、销售额（线上）占比；不限时间；占比的分母是同一大区内不限渠道时的销售额
    tokens: 各/task 大区/dimension 线上/value 销售额/metric 占比/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dimensions: [region]
      vis: {chart: pie}
  - question: 销售额占比超过20%的品类
    restatement: 各品类的销售额、销售额占比；不限时间；只保留销售额占比大于20%的品类；占比的分母是所有品类的销售额
    tokens: 销售额/metric 占比/task 超过/task 20%/number 的/ignored 品类/dimension
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}]
      dimensions: [category]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: share, across: [category]}]}, comparator: '>', right: 0.2}
      vis: {chart: bar}
  - question: 上个月各品类销售额占比的同比变化
    restatement: 各品类的销售额、销售额占比及其同比；下单日期 2025-07-01至2025-07-31；占比的分母是所有品类的销售额；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 各/task 品类/dimension 销售额/metric 占比/task 的/task 同比/task 变化/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}, {type: metric, id: sales, calculations: [{type: share, across: [category]}, {type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: share, across: [category]}, {type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: share, across: [category]}, {type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: pie}
  - question: 今年每月累计销售额
    restatement: 每月的销售额、累计销售额；下单日期 2025-01-01至2025-12-31；从期初起累计
    tokens: 今年/period 每/task 月/task 累计/task 销售额/metric
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: running_total}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 今年累计销售额
    restatement: 销售额；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 累计/task 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 本月每天的累计订单数
    restatement: 每天的订单数、累计订单数；下单日期 2025-08-01至2025-08-31；从期初起累计
    tokens: 本月/period 每/task 天/task 的/ignored 累计/task 订单数/metric
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: running_total}]}]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: line}
  - question: 上个月每天销售额的7日移动平均
    restatement: 每天的销售额、销售额7天移动平均；下单日期 2025-07-01至2025-07-31；移动平均含本期，没有数据的期按0计
    tokens: 上个月/period 每/task 天/task 销售额/metric 的/ignored 7日移动平均/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: moving_average, window: 7}]}]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: line}
  - question: 上个月日均销售额
    restatement: 日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 上个月/period 日/task 均/task 销售额/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年月均订单数
    restatement: 月均订单数；下单日期 2025-01-01至2025-12-31；月均按2025-01-01至2025-08-20的日历月数计
    tokens: 今年/period 月/task 均/task 订单数/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, calculations: [{type: per_period, unit: month}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 各门店日均销量
    restatement: 各门店的日均销量；不限时间；日均按数据起止之间的日历天数计
    tokens: 各/task 门店/table 日/task 均/task 销量/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: quantity, calculations: [{type: per_period, unit: day}]}]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 7月日均下单人数
    restatement: 日均下单人数；下单日期 2025-07-01至2025-07-31；日均是各日数值的平均
    tokens: 7月/period 日/task 均/task 下单人数/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: buyers, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 平均每家门店的销售额
    restatement: 平均每个门店的销售额；不限时间
    tokens: 平均/task 每/task 家/task 门店/table 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: across, agg: avg, dimension: stores.store_id}]}]
      vis: {chart: kpi}
  - question: 各大区销售额，带合计
    restatement: 各大区的销售额；不限时间；附所列各组的合计
    tokens: 各/task 大区/dimension 销售额/metric 带合计/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      totals: true
      vis: {chart: bar}
  - question: 按年龄段看销售额
    restatement: 各年龄区间（每10岁一档）的销售额；不限时间
    tokens: 按/task 年龄/dimension 段/task 看/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{id: age, bins: {width: 10}}]
      vis: {chart: bar}
  - question: 订单金额分布
    restatement: 各订单金额区间（等宽10档）的订单数；不限时间
    tokens: 订单金额/dimension 分布/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [{id: order_amount, bins: {count: 10}}]
      vis: {chart: histogram}
  - question: 销售额减退款额
    restatement: 销售额 − 退款额；不限时间
    tokens: 销售额/metric 减/task 退款额/metric
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      vis: {chart: kpi}
  - question: 各品类毛利除以销量
    restatement: 各品类的毛利 ÷ 销量；不限时间
    tokens: 各/task 品类/dimension 毛利/metric 除以/task 销量/metric
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: profit, right: quantity}]
      dimensions: [category]
      vis: {chart: bar}
  - question: 上个月销售额加运费
    restatement: 销售额 + 运费；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 销售额/metric 加/task 运费/metric
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: +, left: sales, right: shipping_fee}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 线上销售额和线下订单数
    restatement: 销售额（线上）、订单数（线下）；不限时间
    tokens: 线上/value 销售额/metric 和/task 线下/value 订单数/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: order_count, filter: {type: in, dimension: channel, values: [线下]}}]
      vis: {chart: kpi}
  - question: 销售额高于平均的门店
    restatement: 各门店的销售额；不限时间；只保留销售额大于各组平均值的门店
    tokens: 销售额/metric 高于/task 平均/task 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: {type: overall}}
      vis: {chart: bar}
  - question: 标价高于平均值的商品
    restatement: 列出商品；标价大于各行平均值
    tokens: 标价/dimension 高于/task 平均值/task 的/ignored 商品/table
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '>', right: {type: overall}}
  - question: 销售额低于销售目标的门店
    restatement: 各门店的销售额；不限时间；只保留销售额小于销售目标的门店
    tokens: 销售额/metric 低于/task 销售目标/metric 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: <, right: target}
      vis: {chart: bar}
  - question: 销售额前三的城市里各品类的销量
    restatement: 各品类的销量；不限时间；只看销售额排前3名的城市
    tokens: 销售额/metric 前/task 三/number 的/ignored 城市/dimension 里/ignored 各/task 品类/dimension 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 销量最高的商品在各大区的销售额
    restatement: 各大区的销售额；不限时间；只看销量排前1名的商品
    tokens: 销量/metric 最高/task 的/ignored 商品/table 在/ignored 各/task 大区/dimension 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: among, selection: {subject: sales, metrics: [quantity], dimensions: [product_name], sort: [{by: quantity}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 上个月没有订单的门店
    restatement: 列出门店；排除［日期 2025-07-01至2025-07-31，有订单］的门店
    tokens: 上个月/period 没有/task 订单/table 的/ignored 门店/table
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]}}}
  - question: 昨天没有销量的商品
    restatement: 列出商品；排除［日期 2025-08-19，销量不等于0］的商品
    tokens: 昨天/period 没有/task 销量/metric 的/ignored 商品/table
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, metrics: [quantity], dimensions: [products.product_id], dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}], filter: {type: compare, left: quantity, comparator: '!=', right: 0}, vis: {chart: bar}}}}
  - question: 运费和销量
    restatement: 运费、销量；不限时间
    tokens: 运费/metric 和/task 销量/metric
    intent:
      subject: sales
      metrics: [shipping_fee, quantity]
      vis: {chart: kpi}
  - question: 各门店的销售额、销售目标和达成率
    restatement: 各门店的销售额、销售目标、达成率；不限时间
    tokens: 各/task 门店/table 的/ignored 销售额/metric 、/task 销售目标/metric 和/task 达成率/metric
    intent:
      subject: sales
      metrics: [sales, target, attainment]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 各品类的订单数
    restatement: 各品类的订单数；不限时间
    tokens: 各/task 品类/dimension 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [category]
      vis: {chart: bar}
  - question: 各品类的客单价
    restatement: 各品类的客单价；不限时间
    tokens: 各/task 品类/dimension 的/ignored 客单价/metric
    intent:
      subject: sales
      metrics: [basket]
      dimensions: [category]
      vis: {chart: bar}
  - question: 数码的下单人数
    restatement: 下单人数；不限时间；品类为数码
    tokens: 数码/value 的/ignored 下单人数/metric
    intent:
      subject: sales
      metrics: [buyers]
      filter: {type: in, dimension: category, values: [数码]}
      vis: {chart: kpi}
  - question: 各月库存
    restatement: 每月的库存量；按盘点日期，不限时间；库存量取每期最后一个盘点日期的值
    tokens: 各/task 月/task 库存/metric
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [{grain: month}]
      vis: {chart: line}
  - question: 6月末各品类的库存量
    restatement: 各品类的库存量；盘点日期 2025-06-01至2025-06-30；库存量取其中最后一个盘点日期的值
    tokens: 6月末/period 各/task 品类/dimension 的/ignored 库存量/metric
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [category]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 现在的库存
    restatement: 库存量；库存量取最后一个盘点日期的值
    tokens: 现在/task 的/ignored 库存/metric
    intent:
      subject: sales
      metrics: [stock]
      vis: {chart: kpi}
  - question: 去年年底各门店库存
    restatement: 各门店的库存量；盘点日期 2024-01-01至2024-12-31；库存量取其中最后一个盘点日期的值
    tokens: 去年年底/period 各/task 门店/table 库存/metric
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 上个月日均库存
    restatement: 日均库存量；盘点日期 2025-07-01至2025-07-31；日均是各日数值的平均；库存量取其中最后一个盘点日期的值
    tokens: 上个月/period 日/task 均/task 库存/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: stock, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月各商品的销量和库存
    restatement: 各商品的销量、库存量；下单日期、盘点日期 2025-07-01至2025-07-31；库存量取其中最后一个盘点日期的值
    tokens: 上个月/period 各/task 商品/table 的/ignored 销量/metric 和/task 库存/metric
    intent:
      subject: sales
      metrics: [quantity, stock]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 华东占全国销售额的多少
    restatement: 销售额（华东）、销售额（华东）占比；不限时间；占比的分母是不限大区时的销售额
    tokens: 华东/value 占全国/task 销售额/metric 的/ignored 多少/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, part: {type: in, dimension: region, values: [华东]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 华东各城市销售额占比
    restatement: 各城市的销售额、销售额占比；不限时间；大区为华东；占比的分母是所有城市的销售额
    tokens: 华东/value 各/task 城市/dimension 销售额/metric 占比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [city]}]}]
      dimensions: [city]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 已取消订单的占比
    restatement: 订单数（已取消）、订单数（已取消）占比；不限时间；占比的分母是不限订单状态时的订单数
    tokens: 已取消/value 订单/table 的/ignored 占比/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: in, dimension: status, values: [已取消]}}, {type: count, table: orders, part: {type: in, dimension: status, values: [已取消]}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 各大区女性客户的销售额占比
    restatement: 各大区的销售额（性别为女）、销售额（性别为女）占比；不限时间；占比的分母是同一大区内不限性别时的销售额
    tokens: 各/task 大区/dimension 女性/value 客户/table 的/ignored 销售额/metric 占比/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: gender, values: [女]}}, {type: metric, id: sales, part: {type: in, dimension: gender, values: [女]}, calculations: [{type: share}]}]
      dimensions: [region]
      vis: {chart: pie}
  - question: 平均每天多少单
    restatement: 日均订单数；不限时间；日均按数据起止之间的日历天数计
    tokens: 平均/task 每/task 天/task 多少/task 单/task
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, calculations: [{type: per_period, unit: day}]}]
      vis: {chart: kpi}
  - question: 每月平均订单金额
    restatement: 每月的平均订单金额；按下单日期，不限时间
    tokens: 每/task 月/task 平均/task 订单金额/dimension
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: order_amount}, table: orders}]
      dimensions: [{grain: month}]
      vis: {chart: line}
  - question: 各大区的门店平均销售额
    restatement: 各大区的平均每个门店的销售额；不限时间
    tokens: 各/task 大区/dimension 的/ignored 门店/table 平均/task 销售额/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: across, agg: avg, dimension: stores.store_id}]}]
      dimensions: [region]
      vis: {chart: bar}
  - question: 销售额是毛利的几倍
    restatement: 销售额 ÷ 毛利；不限时间
    tokens: 销售额/metric 是/task 毛利/metric 的/task 几/task 倍/task
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: sales, right: profit}]
      vis: {chart: kpi}
  - question: 销售额比销售目标少多少
    restatement: 销售目标 − 销售额；不限时间
    tokens: 销售额/metric 比/task 销售目标/metric 少/task 多少/task
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: target, right: sales}]
      vis: {chart: kpi}
  - question: 销售额乘以0.8
    restatement: 销售额 × 0.8；不限时间
    tokens: 销售额/metric 乘以/task 0.8/number
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '*', left: sales, right: {type: number, value: 0.8}}]
      vis: {chart: kpi}
  - question: 本月销售额和上月订单数
    restatement: 销售额（2025年8月）、订单数（2025年7月）
    tokens: 本月/period 销售额/metric 和/task 上月/period 订单数/metric
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}}, {type: metric, id: order_count, period: {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}}]
      vis: {chart: kpi}
  - question: 线上销售额减线下销售额
    restatement: 销售额（线上） − 销售额（线下）；不限时间
    tokens: 线上/value 销售额/metric 减/task 线下/value 销售额/metric
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, right: {type: metric, id: sales, filter: {type: in, dimension: channel, values: [线下]}}}]
      vis: {chart: kpi}
  - question: 各门店每月累计销量
    restatement: 各门店、每月的销量、累计销量；按下单日期，不限时间；从期初起累计
    tokens: 各/task 门店/table 每/task 月/task 累计/task 销量/metric
    intent:
      subject: sales
      metrics: [quantity, {type: metric, id: quantity, calculations: [{type: running_total}]}]
      dimensions: [store_name, {grain: month}]
      vis: {chart: line}
  - question: 最近7天平均销售额
    message: 按什么求平均？
    status: clarify
    options: [日均, 月均]
  - question: 订单数低于平均水平的城市
    restatement: 各城市的订单数；不限时间；只保留订单数小于各组平均值的城市
    tokens: 订单数/metric 低于/task 平均水平/task 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [city]
      filter: {type: compare, left: order_count, comparator: <, right: {type: overall}}
      vis: {chart: bar}
  - question: 各门店的库存占比
    restatement: 各门店的库存量、库存量占比；库存量取最后一个盘点日期的值；占比的分母是所有门店的库存量
    tokens: 各/task 门店/table 的/ignored 库存/metric 占比/task
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: share, across: [store_name]}]}]
      dimensions: [store_name]
      vis: {chart: pie}
  - question: 订单金额分布，每200元一档
    restatement: 各订单金额区间（每200元一档）的订单数；不限时间
    tokens: 订单金额/dimension 分布/task 每/task 200/number 元/task 一档/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [{id: order_amount, bins: {width: 200}}]
      vis: {chart: histogram}
  - question: 7月每天平均订单数
    restatement: 日均订单数；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 7月/period 每/task 天/task 平均/task 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 销售额与销售目标的差额
    restatement: 销售额 − 销售目标；不限时间
    tokens: 销售额/metric 与/task 销售目标/metric 的/task 差额/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: target}]
      vis: {chart: kpi}
  - question: 各客户的下单次数
    restatement: 各客户的订单数；不限时间
    tokens: 各/task 客户/table 的/ignored 下单/dimension 次数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      vis: {chart: bar}
  - question: 上个月平均每笔的运费
    restatement: 平均运费（按订单）；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 平均/task 每/task 笔/task 的/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: shipping_fee, agg: avg}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月每周的日均销售额
    restatement: 每周的日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 上个月/period 每/task 周/task 的/ignored 日/task 均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dimensions: [{grain: week}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: line}
  - question: 销售额加毛利除以销量
    restatement: 销售额 + 毛利 ÷ 销量；不限时间
    tokens: 销售额/metric 加/task 毛利/metric 除以/task 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: +, left: sales, right: {type: arithmetic, operator: /, left: profit, right: quantity}}]
      vis: {chart: kpi}
  - question: 今年库存合计
    restatement: 库存量；盘点日期 2025-01-01至2025-12-31；库存量取其中最后一个盘点日期的值
    tokens: 今年/period 库存/metric 合计/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 上个月各城市的下单次数
    restatement: 各城市的订单数；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 城市/dimension 的/ignored 下单/dimension 次数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: (销售额-退款额)/订单数
    restatement: (销售额 − 退款额) ÷ 订单数；不限时间
    tokens: (/task 销售额/metric -/task 退款额/metric )/task //task 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: sales, right: refund}, right: order_count}]
      vis: {chart: kpi}
  - question: 7月销售额占全年的比例
    restatement: 销售额、销售额 ÷ 销售额（2025年）；下单日期 2025-07-01至2025-07-31
    tokens: 7月/period 销售额/metric 占全年/task 的/ignored 比例/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: arithmetic, operator: /, left: sales, right: {type: metric, id: sales, period: {start: 2025-01-01, end: 2026-01-01, unit: year}}, percent: true}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 人均销售额
    restatement: 销售额 ÷ 下单人数；不限时间
    tokens: 人均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: sales, right: buyers}]
      vis: {chart: kpi}
  - question: 销售额高出销售目标多少
    restatement: 销售额 − 销售目标；不限时间
    tokens: 销售额/metric 高出/task 销售目标/metric 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: target}]
      vis: {chart: kpi}
  - question: 平均每件销量的毛利
    restatement: 毛利 ÷ 销量；不限时间
    tokens: 平均/task 每/task 件/task 销量/metric 的/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: profit, right: quantity}]
      vis: {chart: kpi}
  - question: 毛利在销售额中的占比
    restatement: 毛利 ÷ 销售额；不限时间
    tokens: 毛利/metric 在/task 销售额/metric 中/task 的/task 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: profit, right: sales, percent: true}]
      vis: {chart: kpi}
  - question: 标价最高是多少
    restatement: 标价最大值
    tokens: 标价/dimension 最高/task 是/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: max, of: {type: column, id: list_price}, table: products}]
      vis: {chart: kpi}
  - question: 各门店最早的下单日期
    restatement: 各门店的最早下单日期；不限时间
    tokens: 各/task 门店/table 最早/task 的/task 下单日期/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: min, of: {type: column, id: order_date}, table: orders}]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 订单金额的最大值和运费的平均值
    restatement: 订单金额最大值、平均运费（按订单）；不限时间
    tokens: 订单金额/dimension 的/task 最大值/task 和/task 运费/metric 的/task 平均值/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: max, of: {type: column, id: order_amount}, table: orders}, {type: metric, id: shipping_fee, agg: avg}]
      vis: {chart: kpi}
  - question: 标价最高是多少，最低是多少
    restatement: 标价最大值、标价最小值
    tokens: 标价/dimension 最高/task 是/task 多少/task ，/task 最低/task 是/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: max, of: {type: column, id: list_price}, table: products}, {type: aggregate, agg: min, of: {type: column, id: list_price}, table: products}]
      vis: {chart: kpi}
  - question: 销售额比销售目标高出的差额
    restatement: 销售额 − 销售目标；不限时间
    tokens: 销售额/metric 比/task 销售目标/metric 高出/task 的/task 差额/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: target}]
      vis: {chart: kpi}
  - question: 上个月日均销售额超过1000的门店
    restatement: 各门店的日均销售额；下单日期 2025-07-01至2025-07-31；只保留日均销售额大于1000元的门店；日均按日历天数计
    tokens: 上个月/period 日/task 均/task 销售额/metric 超过/task 1000/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: per_period, unit: day}]}, comparator: '>', right: 1000}
      vis: {chart: bar}
  - question: 去年月均毛利高于1.5万元的门店，从高到低
    restatement: 各门店的月均毛利；下单日期 2024-01-01至2024-12-31；只保留月均毛利大于1.5万元的门店；按月均毛利从高到低；月均按日历月数计
    tokens: 去年/period 月/task 均/task 毛利/metric 高于/task 1.5万/number 元/task 的/ignored 门店/table 从高到低/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, calculations: [{type: per_period, unit: month}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: profit, calculations: [{type: per_period, unit: month}]}, comparator: '>', right: 15000}
      sort: [{by: {type: metric, id: profit, calculations: [{type: per_period, unit: month}]}}]
      vis: {chart: bar}
  - question: 华东的销售额里线上占几成
    restatement: 销售额（线上）、销售额（线上）占比；不限时间；大区为华东；占比的分母是不限渠道时的销售额
    tokens: 华东/value 的/ignored 销售额/metric 里/ignored 线上/value 占/task 几成/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 非线上的销售额里零食占几成
    restatement: 销售额（零食）、销售额（零食）占比；不限时间；渠道不是线上；占比的分母是不限品类时的销售额
    tokens: 非/task 线上/value 的/ignored 销售额/metric 里/ignored 零食/value 占/task 几成/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: category, values: [零食]}}, {type: metric, id: sales, part: {type: in, dimension: category, values: [零食]}, calculations: [{type: share}]}]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上]}}
      vis: {chart: kpi}
  - question: 线上销售额 品类占比
    restatement: 各品类的销售额、销售额占比；不限时间；渠道为线上；占比的分母是所有品类的销售额
    tokens: 线上/value 销售额/metric 品类/dimension 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}]
      dimensions: [category]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: bar}
  - question: 华东、华南销售额之和
    restatement: 销售额；不限时间；大区为华东、华南
    tokens: 华东/value 、/task 华南/value 销售额/metric 之和/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 今年销售额逐月累加
    restatement: 每月的销售额、累计销售额；下单日期 2025-01-01至2025-12-31；从期初起累计
    tokens: 今年/period 销售额/metric 逐/task 月/task 累加/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: running_total}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 上半年销售额同比增加最多的大区，按增加额
    restatement: 各大区的销售额及其同比；下单日期 2025-01-01至2025-06-30；按销售额同比变化从高到低，取第1个；同比：2025-01-01至2025-06-30 对比 2024-01-01至2024-06-30
    tokens: 上半年/period 销售额/metric 同比/task 增加/task 最多/task 的/ignored 大区/dimension 按/ignored 增加额/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: half}]}]
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年销售额同比为负的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-01-01至2025-12-31；只保留销售额同比下降的门店；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 今年/period 销售额/metric 同比/task 为负/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 上个月销售额同比减少金额最多的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；按销售额同比变化从低到高，取第1个；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 同比/task 减少金额/task 最多/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 年龄大于30的客户占比
    restatement: 客户数（年龄大于30岁）、客户数（年龄大于30岁）占比；占比的分母是不限“年龄大于30岁”时的客户数
    tokens: 年龄/dimension 大于/task 30/number 的/ignored 客户/table 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers, filter: {type: compare, left: {type: column, id: age}, comparator: '>', right: 30}}, {type: count, table: customers, part: {type: compare, left: {type: column, id: age}, comparator: '>', right: 30}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 上个月订单金额超过1000的订单占比
    restatement: 订单数（订单金额大于1000元）、订单数（订单金额大于1000元）占比；下单日期 2025-07-01至2025-07-31；占比的分母是不限“订单金额大于1000元”时的订单数
    tokens: 上个月/period 订单金额/dimension 超过/task 1000/number 的/ignored 订单/table 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}}, {type: count, table: orders, part: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年饮料在各大区销售额中的占比
    restatement: 各大区的销售额（饮料）、销售额（饮料）占比；下单日期 2025-01-01至2025-12-31；占比的分母是同一大区内不限品类时的销售额
    tokens: 今年/period 饮料/value 在/ignored 各/task 大区/dimension 销售额/metric 中/ignored 的/ignored 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: category, values: [饮料]}}, {type: metric, id: sales, part: {type: in, dimension: category, values: [饮料]}, calculations: [{type: share}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: pie}
  - question: 女性客户在数码品类的销售额占比
    restatement: 销售额（性别为女）、销售额（性别为女）占比；不限时间；品类为数码；占比的分母是不限性别时的销售额
    tokens: 女性/value 客户/table 在/ignored 数码/value 品类/dimension 的/ignored 销售额/metric 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: gender, values: [女]}}, {type: metric, id: sales, part: {type: in, dimension: gender, values: [女]}, calculations: [{type: share}]}]
      filter: {type: in, dimension: category, values: [数码]}
      vis: {chart: kpi}
  - question: 上个月线上销售额占比最高的门店
    restatement: 各门店的销售额（线上）、销售额（线上）占比；下单日期 2025-07-01至2025-07-31；按销售额（线上）占比从高到低，取第1个；占比的分母是同一门店内不限渠道时的销售额
    tokens: 上个月/period 线上/value 销售额/metric 占比/task 最高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月现金订单占比超过10%的门店
    restatement: 各门店的订单数（现金）、订单数（现金）占比；下单日期 2025-07-01至2025-07-31；只保留订单数（现金）占比大于10%的门店；占比的分母是同一门店内不限支付方式时的订单数
    tokens: 上个月/period 现金/value 订单/table 占比/task 超过/task 10%/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: in, dimension: payment, values: [现金]}}, {type: count, table: orders, part: {type: in, dimension: payment, values: [现金]}, calculations: [{type: share}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: count, table: orders, part: {type: in, dimension: payment, values: [现金]}, calculations: [{type: share}]}, comparator: '>', right: 0.1}
      vis: {chart: bar}
  - question: 华东销售额占比最高的品类
    restatement: 各品类的销售额、销售额占比；不限时间；大区为华东；按销售额占比从高到低，取第1个；占比的分母是所有品类的销售额
    tokens: 华东/value 销售额/metric 占比/task 最高/task 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [category]}]}]
      dimensions: [category]
      filter: {type: in, dimension: region, values: [华东]}
      sort: [{by: {type: metric, id: sales, calculations: [{type: share, across: [category]}]}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 各渠道在各大区的销售额占比
    restatement: 各渠道、各大区的销售额、销售额占比；不限时间；占比的分母是同一大区内所有渠道的销售额
    tokens: 各/task 渠道/dimension 在/ignored 各/task 大区/dimension 的/ignored 销售额/metric 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [channel]}]}]
      dimensions: [channel, region]
      vis: {chart: stacked_bar}
  - question: 上个月各大区内各门店的销售额占比
    restatement: 各大区、各门店的销售额、销售额占比；下单日期 2025-07-01至2025-07-31；占比的分母是同一大区内所有门店的销售额
    tokens: 上个月/period 各/task 大区/dimension 内/ignored 各/task 门店/table 的/ignored 销售额/metric 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [store_name]}]}]
      dimensions: [region, store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: stacked_bar}
  - question: 上个月华东和华南合计占总销售额多少
    restatement: 销售额（华东、华南）、销售额（华东、华南）占比；下单日期 2025-07-01至2025-07-31；占比的分母是不限大区时的销售额
    tokens: 上个月/period 华东/value 和/task 华南/value 合计/task 占/task 总/task 销售额/metric 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东, 华南]}}, {type: metric, id: sales, part: {type: in, dimension: region, values: [华东, 华南]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月销售额和订单数都同比下降的门店
    restatement: 各门店的销售额、订单数、销售额同比增长率、订单数同比增长率；下单日期 2025-07-01至2025-07-31；只保留销售额同比下降，订单数同比下降的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 和/task 订单数/metric 都/task 同比/task 下降/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, order_count, {type: metric, id: sales, calculations: [{type: growth, base: year}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, {type: compare, left: {type: metric, id: order_count, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}]}
      vis: {chart: bar}
  - question: 上个月各大区销售额同比下降的门店数
    restatement: 各大区的门店数；只看［日期 2025-07-01至2025-07-31，销售额同比下降］的门店
    tokens: 上个月/period 各/task 大区/dimension 销售额/metric 同比/task 下降/task 的/ignored 门店/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [region]
      filter: {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 上个月销售额前十的门店里有几家在华东
    restatement: 门店数；大区为华东，只看［日期 2025-07-01至2025-07-31，销售额排前10名］的门店
    tokens: 上个月/period 销售额/metric 前/task 十/number 的/ignored 门店/table 里/ignored 有/ignored 几/task 家/task 在/ignored 华东/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 10}, vis: {chart: bar}}}]}
      vis: {chart: kpi}
  - question: 非线上订单中，线下的订单数占多少
    restatement: 订单数（线下）、订单数（线下）占比；不限时间；渠道不是线上；占比的分母是不限渠道时的订单数
    tokens: 非/task 线上/value 订单/table 中/ignored 线下/value 的/ignored 订单数/metric 占/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, filter: {type: in, dimension: channel, values: [线下]}}, {type: metric, id: order_count, part: {type: in, dimension: channel, values: [线下]}, calculations: [{type: share}]}]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上]}}
      vis: {chart: kpi}
  - question: 线上销售额占比超过50%的门店有几家
    restatement: 门店数；只看销售额（线上）占比大于50%的门店
    tokens: 线上/value 销售额/metric 占比/task 超过/task 50%/number 的/ignored 门店/table 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}], dimensions: [stores.store_id], filter: {type: compare, left: {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}, comparator: '>', right: 0.5}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 订单金额超过1000的订单，去年哪两个城市最多
    restatement: 各城市的订单数；下单日期 2024-01-01至2024-12-31；订单金额大于1000元；按订单数从高到低，取前2个
    tokens: 订单金额/dimension 超过/task 1000/number 的/ignored 订单/table 去年/period 哪/task 两/number 个/task 城市/dimension 最多/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [city]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}
      sort: [{by: {type: count, table: orders}}]
      limit: {count: 2}
      vis: {chart: bar}
  - question: 6月和7月销售额最高的门店
    restatement: 各期间、各门店的销售额；下单日期 2025-06-01至2025-06-30、2025-07-01至2025-07-31；按销售额从高到低，每个期间内取第1个
    tokens: 6月和7月/period 销售额/metric 最高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}, store_name]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      sort: [{by: sales}]
      limit: {count: 1, within: [{grain: named}]}
      vis: {chart: grouped_bar}
  - question: 上个月销售额最高的客户下了多少单
    restatement: 各客户的销售额、订单数；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取第1个
    tokens: 上个月/period 销售额/metric 最高/task 的/ignored 客户/table 下/ignored 了/ignored 多少/task 单/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, order_count]
      dimensions: [customer_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 只下过一单的客户数
    restatement: 客户数；只看订单数等于1单的客户
    tokens: 只/task 下/ignored 过/task 一/number 单/task 的/ignored 客户/table 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [order_count], dimensions: [customers.customer_id], filter: {type: compare, left: order_count, comparator: '=', right: 1}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月下了三单以上的客户
    restatement: 各客户的订单数；下单日期 2025-07-01至2025-07-31；只保留订单数不低于3单的客户
    tokens: 上个月/period 下/ignored 了/ignored 三/number 单/task 以上/task 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [customer_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: order_count, comparator: '>=', right: 3}
      vis: {chart: bar}
  - question: 销售额超过5000的客户的平均年龄
    restatement: 平均年龄；只看销售额大于5000元的客户
    tokens: 销售额/metric 超过/task 5000/number 的/ignored 客户/table 的/ignored 平均/task 年龄/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: age}, table: customers}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [customer_name], filter: {type: compare, left: sales, comparator: '>', right: 5000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月已完成订单的金额
    message: 订单金额要合计还是平均？
    status: clarify
    options: [合计, 平均]
    tokens: 上个月/period 已完成/value 订单/table 的/ignored 金额/dimension
    subjects: [sales]
  - question: 上个月各品类销售额最高的商品占该品类的比例
    restatement: 各品类、各商品的销售额、销售额占比；下单日期 2025-07-01至2025-07-31；按销售额从高到低，每个品类内取第1个；占比的分母是同一品类内所有商品的销售额
    tokens: 上个月/period 各/task 品类/dimension 销售额/metric 最高/task 的/ignored 商品/table 占/task 该/task 品类/dimension 的/ignored 比例/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [product_name]}]}]
      dimensions: [category, product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 1, within: [category]}
      vis: {chart: stacked_bar}
  - question: 上个月销售额降幅最小的门店
    restatement: 各门店的销售额及其环比；下单日期 2025-07-01至2025-07-31；只保留销售额环比下降的门店；按销售额环比增长率从高到低，取第1个；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 销售额/metric 降幅/task 最小/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月销售额变化最大的门店
    message: 请说明是增长最多，还是下降最多。
    status: unsupported
    tokens: 上个月/period 销售额/metric 变化/task 最大/task 的/ignored 门店/table
    subjects: [sales]
  - question: 上个月每单平均运费
    restatement: 平均运费（按订单）；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 每/task 单/task 平均/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: shipping_fee, agg: avg}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月没有完成目标的门店
    restatement: 各门店的达成率；下单日期、目标日期 2025-07-01至2025-07-31；只保留达成率小于100%的门店
    tokens: 上个月/period 没有/task 完成/task 目标/metric 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [attainment]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: attainment, comparator: <, right: 1}
      vis: {chart: bar}
  - question: 上个月超额完成目标的门店有几家
    restatement: 门店数；只看［日期 2025-07-01至2025-07-31，达成率不低于100%］的门店
    tokens: 上个月/period 超额完成/task 目标/metric 的/ignored 门店/table 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [attainment], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: attainment, comparator: '>=', right: 1}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月没达标的门店
    restatement: 各门店的达成率；下单日期、目标日期 2025-07-01至2025-07-31；只保留达成率小于100%的门店
    tokens: 上个月/period 没/task 达标/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [attainment]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: attainment, comparator: <, right: 1}
      vis: {chart: bar}
  - question: 上个月各门店卖了多少种商品
    restatement: 各门店的商品数；下单日期 2025-07-01至2025-07-31；商品数只计有订单明细行的
    tokens: 上个月/period 各/task 门店/table 卖/ignored 了/ignored 多少/task 种/task 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: products.product_id}, table: order_lines}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月各门店订单数和已取消数
    restatement: 各门店的订单数、订单数（已取消）；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 门店/table 订单数/metric 和/task 已取消/value 数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, filter: {type: in, dimension: status, values: [已取消]}}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月订单数是多少，其中线上的多少
    restatement: 订单数、订单数（线上）；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 订单数/metric 是/task 多少/task ，/task 其中/task 线上/value 的/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, filter: {type: in, dimension: channel, values: [线上]}}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月线上订单数和总订单数
    restatement: 订单数（线上）、订单数；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 线上/value 订单数/metric 和/task 总/task 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, filter: {type: in, dimension: channel, values: [线上]}}, order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月有直播订单的门店的销售额
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，渠道为直播，有订单］的门店
    tokens: 上个月/period 有/ignored 直播/value 订单/table 的/ignored 门店/table 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, table: orders, dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: in, dimension: channel, values: [直播]}}}
      vis: {chart: bar}
  - question: 上个月各大区门店数和销售额
    restatement: 各大区的门店数、销售额（2025年7月）
    tokens: 上个月/period 各/task 大区/dimension 门店/table 数/task 和/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}, {type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}}]
      dimensions: [region]
      vis: {chart: bar}
  - question: 上个月亏损的商品
    restatement: 各商品的毛利；下单日期 2025-07-01至2025-07-31；只保留毛利小于0的商品（“亏损”按“毛利”理解）
    tokens: 上个月/period 亏损/metric 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: profit, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 上个月销售额上万的门店
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；只保留销售额不低于1万元的门店
    tokens: 上个月/period 销售额/metric 上万/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: sales, comparator: '>=', right: 10000}
      vis: {chart: bar}
  - question: 上个月每销量的毛利
    restatement: 毛利 ÷ 销量；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 每/task 销量/metric 的/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: profit, right: quantity}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 哪些商品有库存
    restatement: 各商品的库存量；只保留库存量大于0的商品；库存量取最后一个盘点日期的值
    tokens: 哪些/task 商品/table 有/task 库存/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [product_name]
      filter: {type: compare, left: stock, comparator: '>', right: 0}
      vis: {chart: bar}
  - question: 上个月销售额，直播不应计算在内
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；渠道不是直播
    tokens: 上个月/period 销售额/metric 直播/value 不/task 应/ignored 计算在内/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: channel, values: [直播]}}
      vis: {chart: kpi}
  - question: 上个月销售额，其中不在华东的
    restatement: 销售额、销售额（大区不是华东）；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 销售额/metric ，/task 其中/task 不/task 在/task 华东/value 的/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, filter: {type: not, item: {type: in, dimension: region, values: [华东]}}}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 各大区按门店的数量排序
    restatement: 各大区的门店数；按门店数从高到低
    tokens: 各/task 大区/dimension 按/ignored 门店/table 的/task 数量/task 排序/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [region]
      sort: [{by: {type: count, table: stores}}]
      vis: {chart: bar}
  - question: 各大区按门店的多少排序
    restatement: 各大区的门店数；按门店数从高到低
    tokens: 各/task 大区/dimension 按/ignored 门店/table 的/task 多少/task 排序/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [region]
      sort: [{by: {type: count, table: stores}}]
      vis: {chart: bar}
  - question: 只一家门店的城市
    restatement: 各城市的门店数；只保留门店数等于1的城市
    tokens: 只/task 一/number 家/task 门店/table 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [city]
      filter: {type: compare, left: {type: count, table: stores}, comparator: '=', right: 1}
      vis: {chart: bar}
  - question: 商品标价的总数
    restatement: 标价合计
    tokens: 商品/table 标价/dimension 的/task 总数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: list_price}, table: products}]
      vis: {chart: kpi}
  - question: 上个月毛利和销售额的比是多少
    restatement: 毛利 ÷ 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 毛利/metric 和/task 销售额/metric 的/task 比/task 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: profit, right: sales}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月线上的和线下的销售额
    restatement: 各渠道的销售额；下单日期 2025-07-01至2025-07-31；渠道为线上、线下
    tokens: 上个月/period 线上/value 的/task 和/task 线下/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [线上, 线下]}
      vis: {chart: bar}
  - question: 上个月订单按签收的先后排序
    restatement: 列出订单及其签收日期；下单日期 2025-07-01至2025-07-31；按签收日期从早到晚
    tokens: 上个月/period 订单/table 按/ignored 签收/dimension 的/task 先后/task 排序/task
    subjects: [sales]
    intent:
      subject: sales
      table: orders
      dimensions: [order_no, received_date]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: received_date, order: asc}]
  - question: 上个月各门店销售额，高的门店排在前面
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低
    tokens: 上个月/period 各/task 门店/table 销售额/metric 高/task 的/task 门店/table 排在/task 前面/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 上个月各门店销售额排名及名次变化
    message: 不能计算名次的变化，请分别看两段时间的排名。
    status: unsupported
    tokens: 上个月/period 各/task 门店/table 销售额/metric 排名/task 及/ignored 名次/task 变化/task
    subjects: [sales]
  - question: 标价99元和199元的商品各有多少
    restatement: 各标价的商品数；标价等于99元，或标价等于199元
    tokens: 标价/dimension 99/number 元/task 和/ignored 199/number 元/task 的/ignored 商品/table 各有/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: products}]
      dimensions: [list_price]
      filter: {type: or, items: [{type: compare, left: {type: column, id: list_price}, comparator: '=', right: 99}, {type: compare, left: {type: column, id: list_price}, comparator: '=', right: 199}]}
      vis: {chart: bar}
  - question: 上个月订单金额超过500的订单占比最高的门店
    restatement: 各门店的订单数（订单金额大于500元）、订单数（订单金额大于500元）占比；下单日期 2025-07-01至2025-07-31；按订单数（订单金额大于500元）占比从高到低，取第1个；占比的分母是同一门店内不限“订单金额大于500元”时的订单数
    tokens: 上个月/period 订单金额/dimension 超过/task 500/number 的/ignored 订单/table 占比/task 最高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 500}}, {type: count, table: orders, part: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 500}, calculations: [{type: share}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: count, table: orders, part: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 500}, calculations: [{type: share}]}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 各大区销售额最低的两家门店下降最多的门店
    message: 请说明要看哪个指标，例如订单数、退款额、运费。
    status: unsupported
    tokens: 各/task 大区/dimension 销售额/metric 最低/task 的/task 两/number 家/task 门店/table 下降/task 最多/task 的/ignored 门店/table
    subjects: [sales]
  - question: 标价99元的商品
    restatement: 列出商品；标价等于99元
    tokens: 标价/dimension 99/number 元/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '=', right: 99}
  - question: 1000元以上的订单占多少
    restatement: 订单数（订单金额不低于1000元）、订单数（订单金额不低于1000元）占比；不限时间；占比的分母是不限“订单金额不低于1000元”时的订单数
    tokens: 1000/number 元/task 以上/task 的/ignored 订单/table 占/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 1000}}, {type: count, table: orders, part: {type: compare, left: {type: column, id: order_amount}, comparator: '>=', right: 1000}, calculations: [{type: share}]}]
      vis: {chart: kpi}
  - question: 各渠道订单数的占比和环比
    restatement: 各渠道的订单数占比、订单数及其环比；下单日期 2025-08-01至2025-08-31；占比的分母是所有渠道的订单数；环比：2025-08-01至2025-08-20 对比 2025-07-01至2025-07-20（本期未结束，取相同进度）
    tokens: 各/task 渠道/dimension 订单数/metric 的/ignored 占比/task 和/task 环比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: share, across: [channel]}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous}]}]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: pie}
  - question: 各大区销售额占比、同比
    restatement: 各大区的销售额占比、销售额及其同比；下单日期 2025-01-01至2025-12-31；占比的分母是所有大区的销售额；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 各/task 大区/dimension 销售额/metric 占比/task 、/task 同比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [region]}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: pie}
  - question: sales share and yoy by region last month
    restatement: 'Sales share and sales year on year by region; order date 2025-07-01 to 2025-07-31; the share is of sales over every region; year on year: 2025-07-01 to 2025-07-31 against 2024-07-01 to 2024-07-31'
    tokens: sales/metric share/task and/task yoy/task by/task region/dimension last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [region]}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: pie}
  - question: 单店平均销售额
    restatement: 平均每个门店的销售额；不限时间
    tokens: 单/task 店/table 平均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: across, agg: avg, dimension: stores.store_id}]}]
      vis: {chart: kpi}
  - question: 平均一家店销售额
    restatement: 平均每个门店的销售额；不限时间
    tokens: 平均/task 一/number 家/task 店/table 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: across, agg: avg, dimension: stores.store_id}]}]
      vis: {chart: kpi}
  - question: 今年平均一天销售额多少
    restatement: 日均销售额；下单日期 2025-01-01至2025-12-31；日均按2025-01-01至2025-08-20的日历天数计
    tokens: 今年/period 平均/task 一/number 天/task 销售额/metric 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 去年一个月平均销售额
    restatement: 月均销售额；下单日期 2024-01-01至2024-12-31；月均按日历月数计
    tokens: 去年/period 一/number 个/task 月/task 平均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: month}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 本周日均销售额
    restatement: 日均销售额；下单日期 2025-08-18至2025-08-24；日均按2025-08-18至2025-08-20的日历天数计
    tokens: 本周/period 日/task 均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-08-18, end: 2025-08-25, unit: week, relative: {form: whole, unit: week}}]}]
      vis: {chart: kpi}
  - question: 上周日均订单数
    restatement: 日均订单数；下单日期 2025-08-11至2025-08-17；日均按日历天数计
    tokens: 上周/period 日/task 均/task 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: order_count, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月订单有多少，销售额多少
    restatement: 订单数、销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 订单/table 有/ignored 多少/task 销售额/metric 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}, sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 7月销售额比去年同期涨了多少个百分比
    restatement: 销售额及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 比/task 去年同期/task 涨/task 了/ignored 多少个百分比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 'How did July sales compare with June, in percent?'
    restatement: Sales compared; order date 2025-07-01 to 2025-07-31; 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30
    tokens: How/ignored did/ignored July/period sales/metric compare with/task June/period in/ignored percent/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 今年有多少订单，多少是线上的
    restatement: 订单数、订单数（线上）；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 有/ignored 多少/task 订单/table 多少/task 是/ignored 线上/value 的/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}, {type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年销售额多少，线上多少
    restatement: 销售额、销售额（线上）；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 销售额/metric 多少/task 线上/value 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 各大区有多少订单，多少直播订单
    restatement: 各大区的订单数、订单数（直播）；不限时间
    tokens: 各/task 大区/dimension 有/ignored 多少/task 订单/table 多少/task 直播/value 订单/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}, {type: count, table: orders, filter: {type: in, dimension: channel, values: [直播]}}]
      dimensions: [region]
      vis: {chart: bar}
  - question: how many orders were there last month and how many were online
    restatement: Order count and order count (线上); order date 2025-07-01 to 2025-07-31
    tokens: how many/task orders/table were/ignored there/ignored last month/period and/ignored how many/task were/ignored online/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}, {type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: number of orders and number of online by region
    restatement: Order count and order count (线上) by region; all dates
    tokens: number of/task orders/table and/ignored number of/task online/value by/task region/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}, {type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}]
      dimensions: [region]
      vis: {chart: bar}
  - question: 上个月销售额多少，平均每天多少
    restatement: 销售额、日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 上个月/period 销售额/metric 多少/task 平均/task 每/task 天/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月日均销售额和总销售额
    restatement: 日均销售额、销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 上个月/period 日/task 均/task 销售额/metric 和/task 总/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}, sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月销售额合计和日均
    restatement: 销售额、日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 上个月/period 销售额/metric 合计/task 和/ignored 日/task 均/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年销售额是去年的百分之多少
    restatement: 销售额（2025年）、销售额（2024年）、销售额（2025年） ÷ 销售额（2024年）
    tokens: 今年/period 销售额/metric 是/ignored 去年/period 的/ignored 百分之多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}}, {type: metric, id: sales, period: {start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}}, {type: arithmetic, operator: /, left: {type: metric, id: sales, period: {start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}}, right: {type: metric, id: sales, period: {start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}}, percent: true}]
      vis: {chart: kpi}
  - question: 华东销售额是华南的百分之多少
    restatement: 销售额（华东）、销售额（华南）、销售额（华东） ÷ 销售额（华南）；不限时间；大区为华东、华南
    tokens: 华东/value 销售额/metric 是/ignored 华南/value 的/ignored 百分之多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, {type: arithmetic, operator: /, left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, percent: true}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 7月销售额是6月的几倍
    restatement: 销售额（2025年7月）、销售额（2025年6月）、销售额（2025年7月） ÷ 销售额（2025年6月）
    tokens: 7月/period 销售额/metric 是/ignored 6月/period 的/ignored 几/task 倍/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month}}, {type: metric, id: sales, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}, {type: arithmetic, operator: /, left: {type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month}}, right: {type: metric, id: sales, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}}]
      vis: {chart: kpi}
  - question: 上个月有几个客户买了龙井茶，买了多少件
    restatement: 客户数、销量；下单日期 2025-07-01至2025-07-31；商品名称为龙井茶；客户数只计有订单明细行的
    tokens: 上个月/period 有/ignored 几/task 个/task 客户/table 买/ignored 了/ignored 龙井茶/value 买/ignored 了/ignored 多少/task 件/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: customers.customer_id}, table: order_lines}, quantity]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: product_name, values: [龙井茶]}
      vis: {chart: kpi}
  - question: 今年大单有多少，占总销售额多少
    restatement: 订单数（订单金额大于1000元）、销售额（订单金额大于1000元）、销售额（订单金额大于1000元）占比；下单日期 2025-01-01至2025-12-31；占比的分母是不限“订单金额大于1000元”时的销售额
    tokens: 今年/period 大单/dimension 有/ignored 多少/task 占/task 总/task 销售额/metric 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}}, {type: metric, id: sales, filter: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}}, {type: metric, id: sales, part: {type: compare, left: {type: column, id: order_amount}, comparator: '>', right: 1000}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: top 3 stores by sales and their share of total
    restatement: 'Sales and sales share by store; all dates; sorted by sales, highest first, the first 3; the share is of sales over every store'
    tokens: top/task 3/number stores/table by/ignored sales/metric and/ignored their/task share/task of/ignored total/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [store_name]}]}]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 今年卖了多少单，一共多少钱
    restatement: 订单数、销售额；下单日期 2025-01-01至2025-12-31（“多少钱”按“销售额”理解）
    tokens: 今年/period 卖/ignored 了/ignored 多少/task 单/task 一共/task 多少钱/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count, sales]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 每个客户平均多少销售额
    restatement: 平均每个客户的销售额；不限时间
    tokens: 每个/task 客户/table 平均/task 多少/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: across, agg: avg, dimension: customers.customer_id}]}]
      vis: {chart: kpi}
  - question: 各大区线上销售额占本大区销售额的比例
    restatement: 各大区的销售额（线上）、销售额（线上）占比；不限时间；占比的分母是同一大区内不限渠道时的销售额
    tokens: 各/task 大区/dimension 线上/value 销售额/metric 占/task 本/task 大区/dimension 销售额/metric 的/ignored 比例/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: channel, values: [线上]}}, {type: metric, id: sales, part: {type: in, dimension: channel, values: [线上]}, calculations: [{type: share}]}]
      dimensions: [region]
      vis: {chart: pie}
  - question: 各商品销售额在所属品类中的占比
    restatement: 各商品、各品类的销售额、销售额占比；不限时间；占比的分母是同一品类内所有商品的销售额
    tokens: 各/task 商品/table 销售额/metric 在/ignored 所属/ignored 品类/dimension 中/ignored 的/ignored 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [product_name]}]}]
      dimensions: [product_name, category]
      vis: {chart: stacked_bar}
  - question: each city's share of its province's sales
    restatement: 'Sales and sales share by city and province; all dates; the share is of sales within the same province, over every city'
    tokens: each/task city/dimension 's/ignored share/task of/ignored its/task province/dimension 's/ignored sales/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [city]}]}]
      dimensions: [city, province]
      vis: {chart: stacked_bar}
  - question: 到6月底累计销售额是多少
    restatement: 销售额；下单日期 截至2025-06-30
    tokens: 到/ignored 6月底/period 累计/task 销售额/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{end: 2025-07-01}]}]
      vis: {chart: kpi}
  - question: 7月销售额及本年累计
    restatement: 销售额（2025年7月）、销售额（2025年）
    tokens: 7月/period 销售额/metric 及/ignored 本年/period 累计/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, period: {start: 2025-07-01, end: 2025-08-01, unit: month}}, {type: metric, id: sales, period: {start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}}]
      vis: {chart: kpi}
  - question: 6月末各门店库存
    restatement: 各门店的库存量；盘点日期 2025-06-01至2025-06-30；库存量取其中最后一个盘点日期的值
    tokens: 6月末/period 各/task 门店/table 库存/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
