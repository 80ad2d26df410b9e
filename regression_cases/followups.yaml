version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 本月杭州销售额
    restatement: 销售额；下单日期 2025-08-01至2025-08-31；城市为杭州市
    tokens: 本月/period 杭州/value 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      filter: {type: in, dimension: city, values: [杭州市]}
      vis: {chart: kpi}
  - question: 上月呢
    after: [本月杭州销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；城市为杭州市
    tokens: 上月/period 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [杭州市]}
      vis: {chart: kpi}
  - question: 苏州呢
    after: [本月杭州销售额, 上月呢]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；城市为苏州市
    tokens: 苏州/value 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [苏州市]}
      vis: {chart: kpi}
  - question: 订单数呢
    after: [本月杭州销售额, 上月呢, 苏州呢]
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；城市为苏州市
    tokens: 订单数/metric 呢/task
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [苏州市]}
      vis: {chart: kpi}
  - question: 线上呢
    after: [本月杭州销售额, 上月呢, 苏州呢, 订单数呢]
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；城市为苏州市，渠道为线上
    tokens: 线上/value 呢/task
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: city, values: [苏州市]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 23年八月的销售额
    restatement: 销售额；下单日期 2023-08-01至2023-08-31
    tokens: 23年八月/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2023-08-01, end: 2023-09-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 7月呢
    after: [23年八月的销售额]
    restatement: 销售额；下单日期 2023-07-01至2023-07-31
    tokens: 7月/period 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2023-07-01, end: 2023-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 第三季度呢
    after: [23年八月的销售额, 7月呢]
    restatement: 销售额；下单日期 2023-07-01至2023-09-30
    tokens: 第三季度/period 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2023-07-01, end: 2023-10-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: 7月各大区销售额
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 7月/period 各/task 大区/dimension 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 再往前一个月
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-06-01至2025-06-30
    tokens: 再往前一个月/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 再加上毛利
    after: [7月各大区销售额]
    restatement: 各大区的销售额、毛利；下单日期 2025-07-01至2025-07-31
    tokens: 再/task 加上/task 毛利/metric
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 去掉销售额
    after: [7月各大区销售额, 再加上毛利]
    restatement: 各大区的毛利；下单日期 2025-07-01至2025-07-31
    tokens: 去掉/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 还有订单数
    after: [7月各大区销售额]
    restatement: 各大区的销售额、订单数；下单日期 2025-07-01至2025-07-31
    tokens: 还有/task 订单数/metric
    intent:
      subject: sales
      metrics: [sales, order_count]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 换成销量
    after: [7月各大区销售额]
    restatement: 各大区的销量；下单日期 2025-07-01至2025-07-31
    tokens: 换成/task 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 按品类看
    after: [7月各大区销售额]
    restatement: 各品类的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 按/task 品类/dimension 看/ignored
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 再按渠道
    after: [7月各大区销售额]
    restatement: 各大区、各渠道的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 再/task 按/task 渠道/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: grouped_bar}
  - question: 去掉大区
    after: [7月各大区销售额, 再按渠道]
    restatement: 各渠道的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 去掉/ignored 大区/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 那华东各城市呢
    after: [7月各大区销售额]
    restatement: 各城市的销售额；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 那/task 华东/value 各/task 城市/dimension 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 下钻到城市
    after: [7月各大区销售额]
    restatement: 各大区、各城市的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 下钻到/task 城市/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: grouped_bar}
  - question: 不看华北
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；大区不是华北
    tokens: 不看/task 华北/value
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华北]}}
      vis: {chart: bar}
  - question: 只看线上
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；渠道为线上
    tokens: 只看/task 线上/value
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: bar}
  - question: 去掉渠道的限制
    after: [7月各大区销售额, 只看线上]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 去掉/ignored 渠道/dimension 的限制/ignored
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 前三呢
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前3个
    tokens: 前/task 三/number 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 后三呢
    after: [7月各大区销售额, 前三呢]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；按销售额从低到高，取前3个
    tokens: 后/task 三/number 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      sort: [{by: sales, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 从低到高排
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；按销售额从低到高
    tokens: 从低到高/task 排/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      sort: [{by: sales, order: asc}]
      vis: {chart: bar}
  - question: 同比呢
    after: [7月各大区销售额]
    restatement: 各大区的销售额及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 同比/task 呢/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 环比呢
    after: [7月各大区销售额, 同比呢]
    restatement: 各大区的销售额及其环比；下单日期 2025-07-01至2025-07-31；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 环比/task 呢/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 占比呢
    after: [7月各大区销售额]
    restatement: 各大区的销售额、销售额占比；下单日期 2025-07-01至2025-07-31；占比的分母是所有大区的销售额
    tokens: 占比/task 呢/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [region]}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: pie}
  - question: 和6月比呢
    after: [7月各大区销售额]
    restatement: 各大区的销售额及其对比；下单日期 2025-07-01至2025-07-31；2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 和/task 6月/period 比/task 呢/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 换成饼图
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；用饼图展示
    tokens: 换成/task 饼图/chart
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: pie, asked: true}
  - question: 按天看
    after: [7月各大区销售额]
    restatement: 每天的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 按/task 天/task 看/ignored
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: line}
  - question: 其中超过50万的
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；只保留销售额大于50万元的大区
    tokens: 其中/task 超过/task 50万/number 的/ignored
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: sales, comparator: '>', right: 500000}
      vis: {chart: bar}
  - question: 今年各品类的毛利率
    after: [7月各大区销售额]
    restatement: 各品类的毛利率；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 各/task 品类/dimension 的/ignored 毛利率/metric
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 华东呢
    after: [7月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 华东/value 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 撤销
    after: [7月各大区销售额, 华东呢]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: 拉萨呢
    after: [7月各大区销售额]
    message: 没有理解：“拉萨”。
    status: unsupported
  - question: 6月呢
    after: [7月各大区销售额, 拉萨呢]
    restatement: 各大区的销售额；下单日期 2025-06-01至2025-06-30
    tokens: 6月/period 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 重新开始
    after: [7月各大区销售额]
    message: 已重新开始，请提问。
    status: ok
  - question: 订单数
    after: [7月各大区销售额, 重新开始]
    restatement: 订单数；不限时间
    tokens: 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      vis: {chart: kpi}
  - question: 华东的销售额
    restatement: 销售额；不限时间；大区为华东
    tokens: 华东/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 再加上华南
    after: [华东的销售额]
    restatement: 各大区的销售额；不限时间；大区为华东、华南
    tokens: 再/task 加上/task 华南/value
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 华东或者线上的订单数
    restatement: 订单数；不限时间；大区为华东，或渠道为线上
    tokens: 华东/value 或者/task 线上/value 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: or, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 上个月呢
    after: [华东或者线上的订单数]
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；大区为华东，或渠道为线上
    tokens: 上个月/period 呢/task
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: or, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 只看金卡
    after: [华东或者线上的订单数, 上个月呢]
    restatement: 订单数；下单日期 2025-07-01至2025-07-31；会员等级为金卡，（大区为华东，或渠道为线上）
    tokens: 只看/task 金卡/value
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: member_level, values: [金卡]}, {type: or, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}]}
      vis: {chart: kpi}
  - question: 销售额最高的3个城市
    restatement: 各城市的销售额；不限时间；按销售额从高到低，取前3个
    tokens: 销售额/metric 最高/task 的/task 3/number 个/task 城市/dimension
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 它们一共多少
    after: [销售额最高的3个城市]
    restatement: 销售额；不限时间；只看销售额排前3名的城市
    tokens: 它们/task 一共/task 多少/task
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 这些城市各品类的销量
    after: [销售额最高的3个城市]
    restatement: 各城市、各品类的销量；不限时间；只看销售额排前3名的城市
    tokens: 这些/task 城市/dimension 各/task 品类/dimension 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [city, category]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 今年每月销售额
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 每/task 月/task 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 按季度呢
    after: [今年每月销售额]
    restatement: 各季度的销售额；下单日期 2025-01-01至2025-12-31
    tokens: 按/task 季度/task 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: quarter}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 累计呢
    after: [今年每月销售额, 按季度呢]
    restatement: 各季度的销售额、累计销售额；下单日期 2025-01-01至2025-12-31；从期初起累计
    tokens: 累计/task 呢/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: running_total}]}]
      dimensions: [{grain: quarter}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 礼品卡的销售额
    message: “礼品卡”指的是哪一个？
    status: clarify
    options: [支付方式：礼品卡, 品类：礼品卡]
  - question: 按品类的
    after: [礼品卡的销售额]
    restatement: 销售额；不限时间；品类为礼品卡
    tokens: 礼品卡/value 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: category, values: [礼品卡]}
      vis: {chart: kpi}
  - question: 各大区净利率
    message: 没有理解：“净利率”。是不是指毛利率？
    status: unsupported
  - question: 1
    after: [各大区净利率]
    restatement: 各大区的毛利率；不限时间
    tokens: 各/task 大区/dimension 净利率/metric
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [region]
      vis: {chart: bar}
  - question: revenue by region last month
    restatement: Sales by region; order date 2025-07-01 to 2025-07-31
    tokens: revenue/metric by/task region/dimension last month/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: what about July 2024
    after: [revenue by region last month]
    restatement: Sales by region; order date 2024-07-01 to 2024-07-31
    tokens: what about/task July 2024/period
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: only online
    after: [revenue by region last month, what about July 2024]
    restatement: Sales by region; order date 2024-07-01 to 2024-07-31; where channel is 线上
    tokens: only/task online/value
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: bar}
  - question: by category instead
    after: [revenue by region last month, what about July 2024, only online]
    restatement: Sales by category; order date 2024-07-01 to 2024-07-31; where channel is 线上
    tokens: by/task category/dimension instead/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: bar}
  - question: add profit
    after: [revenue by region last month, what about July 2024, only online, by category instead]
    restatement: Sales and gross profit by category; order date 2024-07-01 to 2024-07-31; where channel is 线上
    tokens: add/task profit/metric
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [category]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: bar}
  - question: top 3
    after: [revenue by region last month, what about July 2024, only online, by category instead, add profit]
    restatement: 'Sales and gross profit by category; order date 2024-07-01 to 2024-07-31; where channel is 线上; sorted by sales, highest first, the first 3'
    tokens: top/task 3/number
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [category]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      filter: {type: in, dimension: channel, values: [线上]}
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 那华南呢
    message: 前面没有可以修改的问题，请完整地提问。
    status: unsupported
  - question: 上个月华东线上销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华东，渠道为线上
    tokens: 上个月/period 华东/value 线上/value 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 华南呢
    after: [上个月华东线上销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；渠道为线上，大区为华南
    tokens: 华南/value 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: channel, values: [线上]}, {type: in, dimension: region, values: [华南]}]}
      vis: {chart: kpi}
  - question: 不限渠道
    after: [上个月华东线上销售额, 华南呢]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华南
    tokens: 不限/ignored 渠道/dimension
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华南]}
      vis: {chart: kpi}
  - question: 去掉华东
    after: [上个月华东线上销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；渠道为线上，大区不是华东
    tokens: 去掉/task 华东/value
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: channel, values: [线上]}, {type: not, item: {type: in, dimension: region, values: [华东]}}]}
      vis: {chart: kpi}
  - question: 线下和直播呢
    after: [上个月华东线上销售额]
    restatement: 各渠道的销售额；下单日期 2025-07-01至2025-07-31；大区为华东，渠道为线下、直播
    tokens: 线下/value 和/task 直播/value 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线下, 直播]}]}
      vis: {chart: bar}
  - question: 去年同期呢
    after: [上个月华东线上销售额]
    restatement: 销售额及其同比；下单日期 2025-07-01至2025-07-31；大区为华东，渠道为线上；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 去年同期/task 呢/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 杭州呢
    after: [上个月华东线上销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；渠道为线上，城市为杭州市
    tokens: 杭州/value 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: channel, values: [线上]}, {type: in, dimension: city, values: [杭州市]}]}
      vis: {chart: kpi}
  - question: 毛利率
    after: [上个月华东线上销售额]
    restatement: 毛利率；下单日期 2025-07-01至2025-07-31；大区为华东，渠道为线上
    tokens: 毛利率/metric
    intent:
      subject: sales
      metrics: [margin]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 上个月杭州销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；城市为杭州市
    tokens: 上个月/period 杭州/value 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [杭州市]}
      vis: {chart: kpi}
  - question: 华南呢
    after: [上个月杭州销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华南
    tokens: 华南/value 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华南]}
      vis: {chart: kpi}
  - question: 上个月销售额前五的门店
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前5个
    tokens: 上个月/period 销售额/metric 前/task 五/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 前十呢
    after: [上个月销售额前五的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前10个
    tokens: 前/task 十/number 呢/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 10}
      vis: {chart: bar}
  - question: 换成毛利
    after: [上个月销售额前五的门店, 前十呢]
    restatement: 各门店的毛利；下单日期 2025-07-01至2025-07-31；按毛利从高到低，取前10个
    tokens: 换成/task 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 10}
      vis: {chart: bar}
  - question: 反过来
    after: [上个月销售额前五的门店, 前十呢, 换成毛利]
    restatement: 各门店的毛利；下单日期 2025-07-01至2025-07-31；按毛利从低到高，取前10个
    tokens: 反过来/task
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: profit, order: asc}]
      limit: {count: 10}
      vis: {chart: bar}
  - question: 它们的毛利率
    after: [上个月销售额前五的门店]
    restatement: 各门店的销售额、毛利率；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前5个
    tokens: 它们/task 的/ignored 毛利率/metric
    intent:
      subject: sales
      metrics: [sales, margin]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 它们6月的销售额
    after: [上个月销售额前五的门店]
    restatement: 各门店的销售额；下单日期 2025-06-01至2025-06-30；只看［日期 2025-07-01至2025-07-31，销售额排前5名］的门店
    tokens: 它们/task 6月/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 5}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 其中毛利最低的
    after: [上个月销售额前五的门店]
    restatement: 各门店的毛利；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，销售额排前5名］的门店；按毛利从低到高，取第1个
    tokens: 其中/task 毛利/metric 最低/task 的/ignored
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 5}, vis: {chart: bar}}}
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 其中华东的
    after: [上个月销售额前五的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；大区为华东，只看［日期 2025-07-01至2025-07-31，销售额排前5名］的门店
    tokens: 其中/task 华东/value 的/ignored
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 5}, vis: {chart: bar}}}]}
      vis: {chart: bar}
  - question: 上个月各品类销售额同比
    restatement: 各品类的销售额及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 各/task 品类/dimension 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 订单数呢
    after: [上个月各品类销售额同比]
    restatement: 各品类的订单数及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 订单数/metric 呢/task
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 6月呢
    after: [上个月各品类销售额同比, 订单数呢]
    restatement: 各品类的订单数及其同比；下单日期 2025-06-01至2025-06-30；同比：2025-06-01至2025-06-30 对比 2024-06-01至2024-06-30
    tokens: 6月/period 呢/task
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 不要同比
    after: [上个月各品类销售额同比, 订单数呢, 6月呢]
    restatement: 各品类的订单数；下单日期 2025-06-01至2025-06-30
    tokens: 不要/ignored 同比/task
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [category]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: bar}
  - question: 上个月各大区销售额
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 大区/dimension 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 加个合计
    after: [上个月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；附所列各组的合计
    tokens: 加个合计/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      totals: true
      vis: {chart: bar}
  - question: 近7天每天订单数
    restatement: 每天的订单数；下单日期 2025-08-14至2025-08-20
    tokens: 近7天/period 每/task 天/task 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7}]}]
      vis: {chart: line}
  - question: 改成近30天
    after: [近7天每天订单数]
    restatement: 每天的订单数；下单日期 2025-07-22至2025-08-20
    tokens: 改成/task 近30天/period
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30}]}]
      vis: {chart: line}
  - question: 用柱状图
    after: [近7天每天订单数, 改成近30天]
    restatement: 每天的订单数；下单日期 2025-07-22至2025-08-20；用柱状图展示
    tokens: 用/ignored 柱状图/chart
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30}]}]
      vis: {chart: bar, asked: true}
  - question: 昨天的订单明细
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-08-19
    tokens: 昨天/period 的/ignored 订单/table 明细/task
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
  - question: 只看直播
    after: [昨天的订单明细]
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-08-19；渠道为直播
    tokens: 只看/task 直播/value
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
  - question: 有多少单
    after: [昨天的订单明细, 只看直播]
    restatement: 订单数；下单日期 2025-08-19；渠道为直播
    tokens: 有/ignored 多少/task 单/task
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
      vis: {chart: kpi}
  - question: 加上门店
    after: [昨天的订单明细]
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态、门店名称；下单日期 2025-08-19
    tokens: 加上/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status, store_name]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
  - question: 华南有几家门店
    restatement: 门店数；大区为华南
    tokens: 华南/value 有/ignored 几/task 家/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: in, dimension: region, values: [华南]}
      vis: {chart: kpi}
  - question: 是哪几家
    after: [华南有几家门店]
    restatement: 列出门店；大区为华南
    tokens: 是/ignored 哪几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: in, dimension: region, values: [华南]}
  - question: 去掉前五
    after: [上个月销售额前五的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低
    tokens: 去掉/ignored 前/task 五/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 第二个
    after: [上个月销售额前五的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取第2个
    tokens: 第/task 二/number 个/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 1, offset: 1}
      vis: {chart: bar}
  - question: 上个月华东的销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 上个月/period 华东/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 其他大区呢
    after: [上个月华东的销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；大区不是华东
    tokens: 其他/task 大区/dimension 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: bar}
  - question: 销售额减退款额
    restatement: 销售额 − 退款额；不限时间
    tokens: 销售额/metric 减/task 退款额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      vis: {chart: kpi}
  - question: 按门店看
    after: [销售额减退款额]
    restatement: 各门店的销售额 − 退款额；不限时间
    tokens: 按/task 门店/table 看/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 换成毛利减运费
    after: [销售额减退款额]
    restatement: 毛利 − 运费；不限时间
    tokens: 换成/task 毛利/metric 减/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: profit, right: shipping_fee}]
      vis: {chart: kpi}
  - question: 平均订单金额
    restatement: 平均订单金额；不限时间
    tokens: 平均/task 订单金额/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: order_amount}, table: orders}]
      vis: {chart: kpi}
  - question: 中位数呢
    after: [平均订单金额]
    restatement: 订单金额中位数；不限时间
    tokens: 中位数/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: median, of: {type: column, id: order_amount}, table: orders}]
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
  - question: 日均呢
    after: [上个月销售额]
    restatement: 日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 日/task 均/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 趋势呢
    after: [上个月销售额]
    restatement: 每天的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 趋势/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: line}
  - question: 为什么下降了
    after: [上个月销售额]
    restatement: 销售额变化的原因；下单日期 2025-07-01至2025-07-31；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 为什么/task 下降/task 了/ignored
    subjects: [sales]
    intent:
      subject: sales
      kind: attribution
      metrics: [{type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月华东和华南的销售额
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；大区为华东、华南
    tokens: 上个月/period 华东/value 和/task 华南/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 加起来呢
    after: [上个月华东和华南的销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；大区为华东、华南
    tokens: 加起来/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 华南呢
    after: [华东或者线上的订单数]
    restatement: 订单数；不限时间；大区为华南，或渠道为线上
    tokens: 华南/value 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      filter: {type: or, items: [{type: in, dimension: region, values: [华南]}, {type: in, dimension: channel, values: [线上]}]}
      vis: {chart: kpi}
  - question: 销售额超过100万的门店
    restatement: 各门店的销售额；不限时间；只保留销售额大于100万元的门店
    tokens: 销售额/metric 超过/task 100万/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 1000000}
      vis: {chart: bar}
  - question: 有几家
    after: [销售额超过100万的门店]
    restatement: 门店数；只看销售额大于100万元的门店
    tokens: 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], filter: {type: compare, left: sales, comparator: '>', right: 1000000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 那6月和7月呢
    after: [上个月各大区销售额]
    restatement: 各期间、各大区的销售额；下单日期 2025-06-01至2025-06-30、2025-07-01至2025-07-31
    tokens: 那/task 6月和7月/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}, region]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}, {start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: grouped_bar}
  - question: 不要华东和华南
    after: [上个月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；大区不是华东、华南
    tokens: 不要/task 华东/value 和/task 华南/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华东, 华南]}}
      vis: {chart: bar}
  - question: 今年的呢
    after: [上个月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-01-01至2025-12-31
    tokens: 今年/period 的/ignored 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 去年呢
    after: [上个月各大区销售额]
    restatement: 各大区的销售额；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 跟去年比
    after: [上个月各大区销售额]
    restatement: 各大区的销售额及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 跟/task 去年/period 比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 不分大区
    after: [上个月各大区销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 不分/ignored 大区/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月没有订单的门店
    restatement: 列出门店；排除［日期 2025-07-01至2025-07-31，有订单］的门店
    tokens: 上个月/period 没有/task 订单/table 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]}}}
  - question: 上周呢
    after: [上个月没有订单的门店]
    restatement: 列出门店；排除［日期 2025-08-11至2025-08-17，有订单］的门店
    tokens: 上周/period 呢/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: not, item: {type: among, selection: {subject: sales, table: orders, dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]}}}
  - question: 分渠道
    after: [今年每月销售额]
    restatement: 各渠道的销售额；下单日期 2025-01-01至2025-12-31
    tokens: 分/task 渠道/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 去掉2月
    after: [今年每月销售额]
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31；日期不在2025-02-01至2025-02-28
    tokens: 去掉/task 2月/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: not, item: {type: during, period: {start: 2025-02-01, end: 2025-03-01, unit: month}}}
      vis: {chart: line}
  - question: drop East China
    after: [revenue by region last month]
    restatement: Sales by region; order date 2025-07-01 to 2025-07-31; where region is not 华东
    tokens: drop/task East China/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: bar}
  - question: and the year before
    after: [revenue by region last month]
    restatement: Sales by region; order date 2024-07-01 to 2024-07-31
    tokens: and/ignored the year before/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month}]}]
      vis: {chart: bar}
  - question: sort ascending
    after: [revenue by region last month]
    restatement: 'Sales by region; order date 2025-07-01 to 2025-07-31; sorted by sales, lowest first'
    tokens: sort/task ascending/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales, order: asc}]
      vis: {chart: bar}
  - question: as a pie chart
    after: [revenue by region last month]
    restatement: Sales by region; order date 2025-07-01 to 2025-07-31; as a pie chart
    tokens: as/ignored a/ignored pie/chart chart/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: pie, asked: true}
  - question: top 3 cities by revenue
    restatement: 'Sales by city; all dates; sorted by sales, highest first, the first 3'
    tokens: top/task 3/number cities/dimension by/ignored revenue/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: their total
    after: [top 3 cities by revenue]
    restatement: Sales; all dates; where the city is one of the top 3 by sales
    tokens: their/task total/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [city], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: what about their profit
    after: [top 3 cities by revenue]
    restatement: 'Sales and gross profit by city; all dates; sorted by sales, highest first, the first 3'
    tokens: what about/task their/task profit/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [city]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 哪个最高
    after: [上个月各大区销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取第1个
    tokens: 哪个/task 最高/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 华东和华南的销售额
    restatement: 各大区的销售额；不限时间；大区为华东、华南
    tokens: 华东/value 和/task 华南/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 去掉华南
    after: [华东和华南的销售额]
    restatement: 各大区的销售额；不限时间；大区为华东
    tokens: 去掉/task 华南/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 把华东换成华北
    after: [华东的销售额]
    restatement: 销售额；不限时间；大区为华北
    tokens: 把/ignored 华东/value 换成/task 华北/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: region, values: [华北]}
      vis: {chart: kpi}
  - question: 销售额和毛利
    restatement: 销售额、毛利；不限时间
    tokens: 销售额/metric 和/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      vis: {chart: kpi}
  - question: 把毛利换成销量
    after: [销售额和毛利]
    restatement: 销售额、销量；不限时间
    tokens: 把/ignored 毛利/metric 换成/task 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, quantity]
      vis: {chart: kpi}
  - question: 各大区各渠道销售额
    restatement: 各大区、各渠道的销售额；不限时间
    tokens: 各/task 大区/dimension 各/task 渠道/dimension 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, channel]
      vis: {chart: grouped_bar}
  - question: 把渠道换成品类
    after: [各大区各渠道销售额]
    restatement: 各大区、各品类的销售额；不限时间
    tokens: 把/ignored 渠道/dimension 换成/task 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, category]
      vis: {chart: grouped_bar}
  - question: revenue in July
    restatement: Sales; order date 2025-07-01 to 2025-07-31
    tokens: revenue/metric in July/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: the month before
    after: [revenue in July]
    restatement: Sales; order date 2025-06-01 to 2025-06-30
    tokens: the month before/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 把华南换成华北
    after: [华东和华南的销售额]
    restatement: 各大区的销售额；不限时间；大区为华东、华北
    tokens: 把/ignored 华南/value 换成/task 华北/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华北]}
      vis: {chart: bar}
  - question: 最高的那个的毛利率
    after: [上个月各大区销售额]
    restatement: 各大区的销售额、毛利率；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取第1个
    tokens: 最高/task 的/ignored 那个/task 的/ignored 毛利率/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, margin]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 全部时间呢
    after: [上个月销售额]
    restatement: 销售额；不限时间
    tokens: 全部时间/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      vis: {chart: kpi}
  - question: 不限时间
    after: [上个月销售额]
    restatement: 销售额；不限时间
    tokens: 不限时间/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      vis: {chart: kpi}
  - question: 上个月订单数
    restatement: 订单数；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 明细呢
    after: [上个月订单数]
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-07-01至2025-07-31
    tokens: 明细/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
  - question: 最高的是哪个月
    after: [今年每月销售额]
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31；按销售额从高到低，取第1个
    tokens: 最高/task 的/ignored 是/ignored 哪个/task 月/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 各大区销售额
    restatement: 各大区的销售额；不限时间
    tokens: 各/task 大区/dimension 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      vis: {chart: bar}
  - question: 倒数第一是谁
    after: [各大区销售额]
    restatement: 各大区的销售额；不限时间；按销售额从低到高，取第1个
    tokens: 倒数/task 第/task 一/number 是/ignored 谁/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      sort: [{by: sales, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 每个大区前两名的门店
    after: [各大区销售额]
    restatement: 各大区、各门店的销售额；不限时间；按销售额从高到低，每个大区内取前2个
    tokens: 每个/task 大区/dimension 前/task 两/number 名/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, store_name]
      sort: [{by: sales}]
      limit: {count: 2, within: [region]}
      vis: {chart: grouped_bar}
  - question: 哪个高
    after: [华东和华南的销售额]
    restatement: 各大区的销售额；不限时间；大区为华东、华南；按销售额从高到低，取第1个
    tokens: 哪个/task 高/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 200万呢
    after: [销售额超过100万的门店]
    restatement: 各门店的销售额；不限时间；只保留销售额大于200万元的门店
    tokens: 200万/number 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 2000000}
      vis: {chart: bar}
  - question: 再除以订单数
    after: [销售额减退款额]
    restatement: (销售额 − 退款额) ÷ 订单数；不限时间
    tokens: 再/task 除以/task 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: sales, right: refund}, right: order_count}]
      vis: {chart: kpi}
  - question: 把退款额换成运费
    after: [销售额减退款额]
    restatement: 销售额 − 运费；不限时间
    tokens: 把/ignored 退款额/metric 换成/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: shipping_fee}]
      vis: {chart: kpi}
  - question: 差多少
    after: [华东和华南的销售额]
    restatement: 销售额（华东）、销售额（华南）、销售额（华东） − 销售额（华南）、销售额（华东）比销售额（华南）高出的比例；不限时间；大区为华东、华南
    tokens: 差/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, percent: true}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 各门店的销售额减退款额
    restatement: 各门店的销售额 − 退款额；不限时间
    tokens: 各/task 门店/table 的/ignored 销售额/metric 减/task 退款额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      dimensions: [store_name]
      vis: {chart: bar}
  - question: 按这个差值降序
    after: [各门店的销售额减退款额]
    restatement: 各门店的销售额 − 退款额；不限时间；按销售额 − 退款额从高到低
    tokens: 按/ignored 这个/task 差值/task 降序/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: arithmetic, operator: '-', left: sales, right: refund}]
      dimensions: [store_name]
      sort: [{by: {type: arithmetic, operator: '-', left: sales, right: refund}}]
      vis: {chart: bar}
  - question: 其他大区呢
    after: [华东的销售额]
    restatement: 各大区的销售额；不限时间；大区不是华东
    tokens: 其他/task 大区/dimension 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: bar}
  - question: 华东有多少家门店
    restatement: 门店数；大区为华东
    tokens: 华东/value 有/ignored 多少/task 家/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 是哪些
    after: [华东有多少家门店]
    restatement: 列出门店；大区为华东
    tokens: 是/ignored 哪些/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: in, dimension: region, values: [华东]}
  - question: 去年销售额最高的三家门店
    restatement: 各门店的销售额；下单日期 2024-01-01至2024-12-31；按销售额从高到低，取前3个
    tokens: 去年/period 销售额/metric 最高/task 的/task 三/number 家/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 再按季度拆开
    after: [去年销售额最高的三家门店]
    restatement: 各门店、各季度的销售额；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，销售额排前3名］的门店
    tokens: 再/task 按/task 季度/task 拆开/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, {grain: quarter}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: sales}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: line}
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
  - question: 和华南比呢
    after: [上个月华东销售额]
    restatement: 各大区的销售额；下单日期 2025-07-01至2025-07-31；大区为华东、华南
    tokens: 和/ignored 华南/value 比/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 上个月饮料销售额
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；品类为饮料
    tokens: 上个月/period 饮料/value 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: category, values: [饮料]}
      vis: {chart: kpi}
  - question: 蓝牙耳机呢
    after: [上个月饮料销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31；商品名称为蓝牙耳机
    tokens: 蓝牙耳机/value 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: product_name, values: [蓝牙耳机]}
      vis: {chart: kpi}
  - question: 上个月各门店销售额
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 门店/table 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 超过1万的有几家
    after: [上个月各门店销售额]
    restatement: 门店数；只看［日期 2025-07-01至2025-07-31，销售额大于1万元］的门店
    tokens: 超过/task 1万/number 的/ignored 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: sales, comparator: '>', right: 10000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月日均销售额
    restatement: 日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 上个月/period 日/task 均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 总额呢
    after: [上个月日均销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 总额/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 最高的那个按门店拆开
    after: [上个月各大区销售额]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，销售额排前1名］的大区
    tokens: 最高/task 的/ignored 那个/task 按/task 门店/table 拆开/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [region], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], sort: [{by: sales}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 去掉线上，看占比
    after: [各大区销售额]
    restatement: 各大区的销售额、销售额占比；不限时间；渠道不是线上；占比的分母是所有大区的销售额
    tokens: 去掉/task 线上/value 看/ignored 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: share, across: [region]}]}]
      dimensions: [region]
      filter: {type: not, item: {type: in, dimension: channel, values: [线上]}}
      vis: {chart: bar}
  - question: 去年毛利前三的门店
    restatement: 各门店的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取前3个
    tokens: 去年/period 毛利/metric 前/task 三/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 分别在哪个大区
    after: [去年毛利前三的门店]
    restatement: 各门店、各大区的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取前3个
    tokens: 分别/task 在/ignored 哪个/task 大区/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: grouped_bar}
  - question: 各渠道分别是多少
    after: [去年毛利前三的门店]
    restatement: 各门店、各渠道的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店
    tokens: 各/task 渠道/dimension 分别/task 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, channel]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 趋势呢
    after: [去年毛利前三的门店]
    restatement: 每月、各门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店
    tokens: 趋势/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: month}, store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: line}
  - question: 客单价是多少
    after: [去年毛利前三的门店]
    restatement: 各门店的毛利、客单价；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取前3个
    tokens: 客单价/metric 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, basket]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 订单数呢
    after: [去年毛利前三的门店]
    restatement: 各门店的订单数；下单日期 2024-01-01至2024-12-31；按订单数从高到低，取前3个
    tokens: 订单数/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: order_count}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 按品类看
    after: [去年毛利前三的门店]
    restatement: 各品类的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取前3个
    tokens: 按/task 品类/dimension 看/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 按月拆分
    after: [去年毛利前三的门店]
    restatement: 各门店、每月的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店
    tokens: 按/task 月/task 拆分/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, {grain: month}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: line}
  - question: 按销量从高到低排
    after: [去年毛利前三的门店]
    restatement: 各门店的毛利、销量；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店；按销量从高到低
    tokens: 按/ignored 销量/metric 从高到低/task 排/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, quantity]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      sort: [{by: quantity}]
      vis: {chart: bar}
  - question: 改按销量排
    after: [去年毛利前三的门店]
    restatement: 各门店的毛利、销量；下单日期 2024-01-01至2024-12-31；按销量从高到低，取前3个
    tokens: 改按/task 销量/metric 排/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, quantity]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: quantity}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 每个大区的呢
    after: [去年毛利前三的门店]
    restatement: 各大区、各门店的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，每个大区内取前3个
    tokens: 每个/task 大区/dimension 的/ignored 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region, store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3, within: [region]}
      vis: {chart: grouped_bar}
  - question: 这三家今年的毛利
    after: [去年毛利前三的门店]
    restatement: 各门店的毛利；下单日期 2025-01-01至2025-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店
    tokens: 这/task 三/number 家/task 今年/period 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 这五家今年的毛利
    after: [去年毛利前三的门店]
    message: 上一个结果不是这么多项，请说出具体是哪几个。
    status: unsupported
    tokens: 这/task 五/number 家/task 今年/period 的/ignored 毛利/metric
    subjects: [sales]
  - question: 平均呢
    after: [去年毛利前三的门店]
    restatement: 平均每个门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店
    tokens: 平均/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, calculations: [{type: across, agg: avg, dimension: store_name}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 去掉第一名
    after: [去年毛利前三的门店]
    restatement: 各门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店，排除［日期 2024-01-01至2024-12-31，毛利排前1名］的门店；按毛利从高到低
    tokens: 去掉/ignored 第/task 一/number 名/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}, {type: not, item: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 1}, vis: {chart: bar}}}}]}
      sort: [{by: profit}]
      vis: {chart: bar}
  - question: 其中最低的是哪家
    after: [去年毛利前三的门店]
    restatement: 各门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店；按毛利从低到高，取第1个
    tokens: 其中/task 最低/task 的/ignored 是/ignored 哪/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 最低的那个按品类拆开
    after: [去年毛利前三的门店]
    restatement: 各门店、各品类的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店，只看［日期 2024-01-01至2024-12-31，只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店，毛利排后1名］的门店
    tokens: 最低/task 的/ignored 那个/task 按/task 品类/dimension 拆开/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, category]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}, sort: [{by: profit, order: asc}], limit: {count: 1}, vis: {chart: bar}}}]}
      vis: {chart: grouped_bar}
  - question: 合计占比多少
    after: [去年毛利前三的门店]
    restatement: 毛利（只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店）、毛利（只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店）占比；下单日期 2024-01-01至2024-12-31；占比的分母是不限“只看［日期 2024-01-01至2024-12-31，毛利排前3名］的门店”时的毛利
    tokens: 合计/task 占比/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}}, {type: metric, id: profit, part: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 比第四名多多少
    after: [去年毛利前三的门店]
    message: 不能按名次计算差距，请看前几名，或说出要比较的两个名称。
    status: unsupported
    tokens: 比/task 第/task 四/number 名/task 多/task 多少/task
  - question: 去年毛利前三的客户
    restatement: 各客户的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取前3个
    tokens: 去年/period 毛利/metric 前/task 三/number 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [customer_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 都是哪些门店的
    after: [去年毛利前三的客户]
    restatement: 各客户、各门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前3名］的客户
    tokens: 都/task 是/ignored 哪些/task 门店/table 的/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [customer_name, store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [customer_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 去年销量前三的商品
    restatement: 各商品的销量；下单日期 2024-01-01至2024-12-31；按销量从高到低，取前3个
    tokens: 去年/period 销量/metric 前/task 三/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [product_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: quantity}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 各渠道分别是哪些
    after: [去年销量前三的商品]
    restatement: 各渠道、各商品的销量；下单日期 2024-01-01至2024-12-31；按销量从高到低，每个渠道内取前3个
    tokens: 各/task 渠道/dimension 分别/task 是/ignored 哪些/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [channel, product_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: quantity}]
      limit: {count: 3, within: [channel]}
      vis: {chart: grouped_bar}
  - question: 去年毛利最高的品类
    restatement: 各品类的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取第1个
    tokens: 去年/period 毛利/metric 最高/task 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 下钻到商品
    after: [去年毛利最高的品类]
    restatement: 各品类、各商品的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前1名］的品类
    tokens: 下钻到/task 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category, product_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [category], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 去年毛利最高的大区
    restatement: 各大区的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取第1个
    tokens: 去年/period 毛利/metric 最高/task 的/ignored 大区/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 有哪些门店
    after: [去年毛利最高的大区]
    restatement: 各大区、各门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前1名］的大区
    tokens: 有/ignored 哪些/task 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region, store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [region], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 下属门店呢
    after: [去年毛利最高的大区]
    restatement: 各大区、各门店的毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排前1名］的大区
    tokens: 下属/ignored 门店/table 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region, store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [region], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 去年毛利最低的月份
    restatement: 每月的毛利；下单日期 2024-01-01至2024-12-31；按毛利从低到高，取第1个
    tokens: 去年/period 毛利/metric 最低/task 的/ignored 月份/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 那个月各品类的销量
    after: [去年毛利最低的月份]
    restatement: 各品类的销量；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排后1名］的月份
    tokens: 那个月/task 各/task 品类/dimension 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [{grain: month}], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit, order: asc}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 去年毛利最低的一天
    restatement: 每天的毛利；下单日期 2024-01-01至2024-12-31；按毛利从低到高，取第1个
    tokens: 去年/period 毛利/metric 最低/task 的/task 一/number 天/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 那天的订单数
    after: [去年毛利最低的一天]
    restatement: 每天的毛利、订单数；下单日期 2024-01-01至2024-12-31；按毛利从低到高，取第1个
    tokens: 那天/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 去年毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 那天的订单数
    after: [去年毛利]
    message: 请说明是哪一天或哪个月。
    status: unsupported
    tokens: 那天/task 的/ignored 订单数/metric
    subjects: [sales]
  - question: 去年杭州毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；城市为杭州市
    tokens: 去年/period 杭州/value 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [杭州市]}
      vis: {chart: kpi}
  - question: 该城市各门店的销量
    after: [去年杭州毛利]
    restatement: 各门店的销量；下单日期 2024-01-01至2024-12-31；城市为杭州市
    tokens: 该/task 城市/dimension 各/task 门店/table 的/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: city, values: [杭州市]}
      vis: {chart: bar}
  - question: 去年各门店毛利
    restatement: 各门店的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 各/task 门店/table 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 去掉最高的
    after: [去年各门店毛利]
    restatement: 各门店的毛利；下单日期 2024-01-01至2024-12-31；排除［日期 2024-01-01至2024-12-31，毛利排前1名］的门店
    tokens: 去掉/ignored 最高/task 的/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: not, item: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 1}, vis: {chart: bar}}}}
      vis: {chart: bar}
  - question: 后三名一共多少
    after: [去年各门店毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；只看［日期 2024-01-01至2024-12-31，毛利排后3名］的门店
    tokens: 后/task 三/number 名/task 一共/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit, order: asc}], limit: {count: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 平均呢
    after: [去年各门店毛利]
    restatement: 平均每个门店的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 平均/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, calculations: [{type: across, agg: avg, dimension: store_name}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 都有哪些渠道
    after: [去年各门店毛利]
    restatement: 列出订单的渠道；不限时间
    tokens: 都/task 有/ignored 哪些/task 渠道/dimension
    subjects: [sales]
    intent:
      subject: sales
      table: orders
      dimensions: [channel]
  - question: 低于15万的有多少
    after: [去年各门店毛利]
    restatement: 门店数；只看［日期 2024-01-01至2024-12-31，毛利小于15万元］的门店
    tokens: 低于/task 15万/number 的/ignored 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [stores.store_id], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], filter: {type: compare, left: profit, comparator: <, right: 150000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 都在哪些城市
    after: [去年各门店毛利, 低于15万的有多少]
    restatement: 各城市的门店数；只看［日期 2024-01-01至2024-12-31，毛利小于15万元］的门店
    tokens: 都/task 在/ignored 哪些/task 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      dimensions: [city]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [stores.store_id], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], filter: {type: compare, left: profit, comparator: <, right: 150000}, vis: {chart: bar}}}
      vis: {chart: bar}
  - question: 去年每月毛利
    restatement: 每月的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 每/task 月/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: line}
  - question: 平均呢
    after: [去年每月毛利]
    restatement: 月均毛利；下单日期 2024-01-01至2024-12-31；月均按日历月数计
    tokens: 平均/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, calculations: [{type: per_period, unit: month}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 去年每月各大区毛利
    restatement: 每月、各大区的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 每/task 月/task 各/task 大区/dimension 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: month}, region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: line}
  - question: 月均呢
    after: [去年每月各大区毛利]
    restatement: 各大区的月均毛利；下单日期 2024-01-01至2024-12-31；月均按日历月数计
    tokens: 月/task 均/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, calculations: [{type: per_period, unit: month}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 去年毛利最高的三天
    restatement: 每天的毛利；下单日期 2024-01-01至2024-12-31；按毛利从高到低，取前3个
    tokens: 去年/period 毛利/metric 最高/task 的/task 三/number 天/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 日均呢
    after: [去年毛利最高的三天]
    message: 上一个结果只选了部分时间，要看它们的均值请问“平均呢”。
    status: unsupported
    tokens: 日/task 均/task 呢/task
  - question: 上个月每天的订单数
    restatement: 每天的订单数；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 每/task 天/task 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: line}
  - question: 低于60的有多少天
    after: [上个月每天的订单数]
    restatement: 下单日期数（去重）；下单日期 2025-07-01至2025-07-31；只看［日期 2025-07-01至2025-07-31，订单数小于60单］的下单日期
    tokens: 低于/task 60/number 的/ignored 有/ignored 多少/task 天/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: order_date}, table: orders}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [order_count], dimensions: [{id: order_date, grain: day}], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: order_count, comparator: <, right: 60}, vis: {chart: line}}}
      vis: {chart: kpi}
  - question: 超过10万的有几个月
    after: [去年每月毛利]
    message: 这些时间段只能列出，不能计数，请改问“有哪些”。
    status: unsupported
    tokens: 超过/task 10万/number 的/ignored 有/ignored 几/task 个/task 月/task
  - question: 去年直播毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；渠道为直播
    tokens: 去年/period 直播/value 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
      vis: {chart: kpi}
  - question: 整体是多少
    after: [去年直播毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31
    tokens: 整体/task 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 总毛利呢
    after: [去年直播毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31
    tokens: 总/task 毛利/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 总销量呢
    after: [去年直播毛利]
    restatement: 销量；下单日期 2024-01-01至2024-12-31；渠道为直播
    tokens: 总/task 销量/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
      vis: {chart: kpi}
  - question: 去年华东直播毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；大区为华东，渠道为直播
    tokens: 去年/period 华东/value 直播/value 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: region, values: [华东]}, {type: in, dimension: channel, values: [直播]}]}
      vis: {chart: kpi}
  - question: 总的呢
    after: [去年华东直播毛利]
    message: 请说明不限哪个条件，例如“不限渠道”。
    status: unsupported
    tokens: 总的/task 呢/task
  - question: 全公司呢
    after: [去年华东直播毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；渠道为直播
    tokens: 全公司/ignored 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
      vis: {chart: kpi}
  - question: 去年华东各门店毛利
    restatement: 各门店的毛利；下单日期 2024-01-01至2024-12-31；大区为华东
    tokens: 去年/period 华东/value 各/task 门店/table 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 总的呢
    after: [去年华东各门店毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；大区为华东
    tokens: 总的/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 去年华东毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；大区为华东
    tokens: 去年/period 华东/value 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 和全国比呢
    after: [去年华东毛利]
    restatement: 毛利（华东）、毛利；下单日期 2024-01-01至2024-12-31
    tokens: 和/ignored 全国/ignored 比/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: in, dimension: region, values: [华东]}}, profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 其他大区合计多少
    after: [去年华东毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；大区不是华东
    tokens: 其他/task 大区/dimension 合计/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华东]}}
      vis: {chart: kpi}
  - question: 去年华东和华南的毛利
    restatement: 各大区的毛利；下单日期 2024-01-01至2024-12-31；大区为华东、华南
    tokens: 去年/period 华东/value 和/task 华南/value 的/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 两个加起来呢
    after: [去年华东和华南的毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；大区为华东、华南
    tokens: 两/number 个/task 加起来/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 去年已退款的订单数
    restatement: 订单数；下单日期 2024-01-01至2024-12-31；订单状态为已退款
    tokens: 去年/period 已退款/value 的/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: status, values: [已退款]}
      vis: {chart: kpi}
  - question: 退款率呢
    after: [去年已退款的订单数]
    restatement: 退款率；下单日期 2024-01-01至2024-12-31
    tokens: 退款率/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [refund_rate]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 去年各渠道毛利占比
    restatement: 各渠道的毛利、毛利占比；下单日期 2024-01-01至2024-12-31；占比的分母是所有渠道的毛利
    tokens: 去年/period 各/task 渠道/dimension 毛利/metric 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, {type: metric, id: profit, calculations: [{type: share, across: [channel]}]}]
      dimensions: [channel]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: pie}
  - question: 直播呢
    after: [去年各渠道毛利占比]
    restatement: 各渠道的毛利（直播）、毛利（直播）占比；下单日期 2024-01-01至2024-12-31；只保留有订单明细行（直播）的渠道；占比的分母是所有渠道不限渠道时的毛利
    tokens: 直播/value 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: in, dimension: channel, values: [直播]}}, {type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share, across: [channel]}]}]
      dimensions: [channel]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: compare, left: {type: count, table: order_lines, filter: {type: in, dimension: channel, values: [直播]}}, comparator: '>', right: 0}
      vis: {chart: bar}
  - question: 去年各大区毛利占比
    restatement: 各大区的毛利、毛利占比；下单日期 2024-01-01至2024-12-31；占比的分母是所有大区的毛利
    tokens: 去年/period 各/task 大区/dimension 毛利/metric 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, {type: metric, id: profit, calculations: [{type: share, across: [region]}]}]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: pie}
  - question: 华东和华北一共占多少
    after: [去年各大区毛利占比]
    restatement: 毛利（华东、华北）、毛利（华东、华北）占比；下单日期 2024-01-01至2024-12-31；占比的分母是不限大区时的毛利
    tokens: 华东/value 和/task 华北/value 一共/task 占/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: in, dimension: region, values: [华东, 华北]}}, {type: metric, id: profit, part: {type: in, dimension: region, values: [华东, 华北]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 去年各城市直播毛利
    restatement: 各城市的毛利；下单日期 2024-01-01至2024-12-31；渠道为直播
    tokens: 去年/period 各/task 城市/dimension 直播/value 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [直播]}
      vis: {chart: bar}
  - question: 占各自城市的比例
    after: [去年各城市直播毛利]
    restatement: 各城市的毛利（直播）、毛利（直播）占比；下单日期 2024-01-01至2024-12-31；占比的分母是同一城市内不限渠道时的毛利
    tokens: 占/task 各自/task 城市/dimension 的/ignored 比例/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: in, dimension: channel, values: [直播]}}, {type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share}]}]
      dimensions: [city]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: pie}
  - question: 上个月直播毛利占比
    restatement: 毛利（直播）、毛利（直播）占比；下单日期 2025-07-01至2025-07-31；占比的分母是不限渠道时的毛利
    tokens: 上个月/period 直播/value 毛利/metric 占比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: in, dimension: channel, values: [直播]}}, {type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 同比呢
    after: [上个月直播毛利占比]
    restatement: 毛利（直播）占比及其同比；下单日期 2025-07-01至2025-07-31；占比的分母是不限渠道时的毛利；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 同比/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share}]}, {type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share}, {type: growth, base: year, figure: base}]}, {type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share}, {type: growth, base: year, figure: difference}]}, {type: metric, id: profit, part: {type: in, dimension: channel, values: [直播]}, calculations: [{type: share}, {type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 去年滨江店毛利
    restatement: 毛利；下单日期 2024-01-01至2024-12-31；门店名称为滨江店
    tokens: 去年/period 滨江店/value 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: store_name, values: [滨江店]}
      vis: {chart: kpi}
  - question: 各城市呢
    after: [去年滨江店毛利]
    restatement: 各城市的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 各/task 城市/dimension 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 去年各大区毛利
    restatement: 各大区的毛利；下单日期 2024-01-01至2024-12-31
    tokens: 去年/period 各/task 大区/dimension 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: 不看华北
    after: [去年各大区毛利]
    restatement: 各大区的毛利；下单日期 2024-01-01至2024-12-31；大区不是华北
    tokens: 不看/task 华北/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华北]}}
      vis: {chart: bar}
  - question: 还有华南
    after: [去年各大区毛利, 不看华北]
    restatement: 各大区的毛利；下单日期 2024-01-01至2024-12-31；大区不是华北、华南
    tokens: 还有/task 华南/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: not, item: {type: in, dimension: region, values: [华北, 华南]}}
      vis: {chart: bar}
  - question: 和华南
    after: [去年各大区毛利, 不看华北]
    message: 请说明是也去掉它（“去掉…”），还是只看它（“只看…”）。
    status: unsupported
    tokens: 和/ignored 华南/value
    subjects: [sales]
  - question: 近7天销售额
    restatement: 销售额；下单日期 2025-08-14至2025-08-20
    tokens: 近7天/period 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 30天呢
    after: [近7天销售额]
    restatement: 销售额；下单日期 2025-07-22至2025-08-20
    tokens: 30/number 天/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: online profit last year
    restatement: Gross profit; order date 2024-01-01 to 2024-12-31; where channel is 线上
    tokens: online/value profit/metric last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: channel, values: [线上]}
      vis: {chart: kpi}
  - question: how about overall
    after: [online profit last year]
    restatement: Gross profit; order date 2024-01-01 to 2024-12-31
    tokens: how about/task overall/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: top 5 stores by profit last year
    restatement: 'Gross profit by store; order date 2024-01-01 to 2024-12-31; sorted by gross profit, highest first, the first 5'
    tokens: top/task 5/number stores/table by/ignored profit/metric last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: which cities are they in
    after: [top 5 stores by profit last year]
    restatement: 'Gross profit by store and city; order date 2024-01-01 to 2024-12-31; sorted by gross profit, highest first, the first 5'
    tokens: which/task cities/dimension are/ignored they/task in/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, city]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 5}
      vis: {chart: grouped_bar}
  - question: break them down by channel
    after: [top 5 stores by profit last year]
    restatement: 'Gross profit by store and channel; order date 2024-01-01 to 2024-12-31; where the store is one [date 2024-01-01 to 2024-12-31, of the top 5 by gross profit]'
    tokens: break them down/task by/task channel/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name, channel]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 5}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: sort by quantity
    after: [top 5 stores by profit last year]
    restatement: 'Gross profit and units sold by store; order date 2024-01-01 to 2024-12-31; where the store is one [date 2024-01-01 to 2024-12-31, of the top 5 by gross profit]; sorted by units sold, highest first'
    tokens: sort/task by/ignored quantity/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit, quantity]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [store_name], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], sort: [{by: profit}], limit: {count: 5}, vis: {chart: bar}}}
      sort: [{by: quantity}]
      vis: {chart: bar}
  - question: top 2 stores by profit last year
    restatement: 'Gross profit by store; order date 2024-01-01 to 2024-12-31; sorted by gross profit, highest first, the first 2'
    tokens: top/task 2/number stores/table by/ignored profit/metric last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 2}
      vis: {chart: bar}
  - question: in each region
    after: [top 2 stores by profit last year]
    restatement: 'Gross profit by region and store; order date 2024-01-01 to 2024-12-31; sorted by gross profit, highest first, the first 2 within each region'
    tokens: in/ignored each/task region/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region, store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 2, within: [region]}
      vis: {chart: grouped_bar}
  - question: profit by city last year
    restatement: Gross profit by city; order date 2024-01-01 to 2024-12-31
    tokens: profit/metric by/task city/dimension last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [city]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: bar}
  - question: how many are below 150000
    after: [profit by city last year]
    restatement: 'Distinct city count; where the city is one [date 2024-01-01 to 2024-12-31, where gross profit is under 150,000 元]'
    tokens: how many/task are/ignored below/task 150000/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: city}, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [profit], dimensions: [city], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}], filter: {type: compare, left: profit, comparator: <, right: 150000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 全部呢
    after: [去年华东毛利]
    restatement: 毛利；下单日期 2024-01-01至2024-12-31
    tokens: 全部/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 昨天华东运费
    restatement: 运费；下单日期 2025-08-19；大区为华东
    tokens: 昨天/period 华东/value 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [shipping_fee]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 全部明细
    after: [昨天华东运费]
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-08-19；大区为华东
    tokens: 全部/task 明细/task
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
  - question: 比华南高多少
    after: [上个月华东销售额]
    restatement: 销售额（华东）、销售额（华南）、销售额（华东） − 销售额（华南）、销售额（华东）比销售额（华南）高出的比例；下单日期 2025-07-01至2025-07-31；大区为华东、华南
    tokens: 比/task 华南/value 高/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, percent: true}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 最后一名
    after: [上个月各门店销售额]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从低到高，取第1个
    tokens: 最后一名/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 增加毛利
    after: [上个月各门店销售额]
    restatement: 各门店的销售额、毛利；下单日期 2025-07-01至2025-07-31
    tokens: 增加/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月各渠道销售额
    restatement: 各渠道的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 渠道/dimension 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 只留毛利更高的那一个
    after: [上个月各渠道销售额]
    restatement: 各渠道的毛利；下单日期 2025-07-01至2025-07-31；按毛利从高到低，取第1个
    tokens: 只留/task 毛利/metric 更高/task 的/task 那/task 一/number 个/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [channel]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月销售额前三的门店
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前3个
    tokens: 上个月/period 销售额/metric 前/task 三/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 倒数的呢
    after: [上个月销售额前三的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从低到高，取前3个
    tokens: 倒数/task 的/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 毛利率怎么样
    after: [上个月销售额前三的门店]
    restatement: 各门店的销售额、毛利率；下单日期 2025-07-01至2025-07-31；按销售额从高到低，取前3个
    tokens: 毛利率/metric 怎么样/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, margin]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 取消三个的限制
    after: [上个月销售额前三的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低
    tokens: 取消/ignored 三/number 个/task 的限制/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 排序依据换成毛利
    after: [上个月销售额前三的门店]
    restatement: 各门店的销售额、毛利；下单日期 2025-07-01至2025-07-31；按毛利从高到低，取前3个
    tokens: 排序/task 依据/ignored 换成/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: profit}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 上个月各门店销售额从高到低
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从高到低
    tokens: 上个月/period 各/task 门店/table 销售额/metric 从高到低/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 倒过来排，取前三个
    after: [上个月各门店销售额从高到低]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；按销售额从低到高，取前3个
    tokens: 倒过来/task 排/task 取/task 前/task 三/number 个/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: sales, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 上个月各品类销售额
    restatement: 各品类的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 品类/dimension 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 毛利率也加上
    after: [上个月各品类销售额]
    restatement: 各品类的销售额、毛利率；下单日期 2025-07-01至2025-07-31
    tokens: 毛利率/metric 也/task 加上/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, margin]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 低于30%的
    after: [上个月各品类销售额, 毛利率也加上]
    restatement: 各品类的销售额、毛利率；下单日期 2025-07-01至2025-07-31；只保留毛利率小于30%的品类
    tokens: 低于/task 30%/number 的/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, margin]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: margin, comparator: <, right: 0.3}
      vis: {chart: bar}
  - question: 上个月各品类销售额和毛利
    restatement: 各品类的销售额、毛利；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 品类/dimension 销售额/metric 和/task 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, profit]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 按后者排序
    after: [上个月各品类销售额和毛利]
    message: 没有理解：“后者”。
    status: unsupported
    tokens: 按/ignored 后者/unknown 排序/task
  - question: 比我想的要多啊，那毛利呢
    after: [上个月各品类销售额]
    restatement: 各品类的毛利；下单日期 2025-07-01至2025-07-31
    tokens: 比/ignored 我/ignored 想/ignored 的/ignored 要/ignored 多/ignored 啊/ignored 那/task 毛利/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 不用告诉我毛利，告诉我销量
    after: [上个月各品类销售额和毛利]
    restatement: 各品类的销售额、销量；下单日期 2025-07-01至2025-07-31
    tokens: 不用告诉我/ignored 毛利/metric 告诉/ignored 我/ignored 销量/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, quantity]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月华东各门店销售额
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 上个月/period 华东/value 各/task 门店/table 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: bar}
  - question: 别的大区也算上
    after: [上个月华东各门店销售额]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31
    tokens: 别/task 的/task 大区/dimension 也/task 算上/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月华东客单价
    restatement: 客单价；下单日期 2025-07-01至2025-07-31；大区为华东
    tokens: 上个月/period 华东/value 客单价/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [basket]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: region, values: [华东]}
      vis: {chart: kpi}
  - question: 比全国高多少
    after: [上个月华东客单价]
    restatement: 客单价（华东）、客单价、客单价（华东） − 客单价、客单价（华东）比客单价高出的比例；下单日期 2025-07-01至2025-07-31
    tokens: 比/task 全国/ignored 高/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, basket, {type: arithmetic, operator: '-', left: {type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, right: basket}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, right: basket}, right: basket, percent: true}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 华南呢
    after: [上个月华东客单价, 比全国高多少]
    restatement: 客单价（华南）、客单价、客单价（华南） − 客单价、客单价（华南）比客单价高出的比例；下单日期 2025-07-01至2025-07-31
    tokens: 华南/value 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: region, values: [华南]}}, basket, {type: arithmetic, operator: '-', left: {type: metric, id: basket, filter: {type: in, dimension: region, values: [华南]}}, right: basket}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: basket, filter: {type: in, dimension: region, values: [华南]}}, right: basket}, right: basket, percent: true}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 华东比华南销售额高多少
    restatement: 销售额（华东）、销售额（华南）、销售额（华东） − 销售额（华南）、销售额（华东）比销售额（华南）高出的比例；不限时间；大区为华东、华南
    tokens: 华东/value 比/task 华南/value 销售额/metric 高/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, percent: true}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 华北呢
    after: [华东比华南销售额高多少]
    message: 请完整地提问，说明比较哪几个。
    status: unsupported
    tokens: 华北/value 呢/task
    subjects: [sales]
  - question: 上个月华东和全国的客单价
    restatement: 客单价（华东）、客单价；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 华东/value 和/ignored 全国/ignored 的/ignored 客单价/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, basket]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 毛利率呢
    after: [上个月华东和全国的客单价]
    restatement: 毛利率（华东）、毛利率；下单日期 2025-07-01至2025-07-31
    tokens: 毛利率/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: margin, filter: {type: in, dimension: region, values: [华东]}}, margin]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 毛利呢
    after: [华东比华南销售额高多少]
    restatement: 毛利（华东）、毛利（华南）、毛利（华东） − 毛利（华南）、毛利（华东）比毛利（华南）高出的比例；不限时间；大区为华东、华南
    tokens: 毛利/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: profit, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: profit, filter: {type: in, dimension: region, values: [华南]}}, {type: arithmetic, operator: '-', left: {type: metric, id: profit, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: profit, filter: {type: in, dimension: region, values: [华南]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: profit, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: profit, filter: {type: in, dimension: region, values: [华南]}}}, right: {type: metric, id: profit, filter: {type: in, dimension: region, values: [华南]}}, percent: true}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 签收次数
    restatement: 订单数（签收日期不为空）；不限时间
    tokens: 签收/dimension 次数/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: not, item: {type: empty, dimension: received_date}}}]
      vis: {chart: kpi}
  - question: 销售额呢
    after: [签收次数]
    restatement: 销售额；不限时间
    tokens: 销售额/metric 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      vis: {chart: kpi}
  - question: 昨天有多少订单
    restatement: 订单数；下单日期 2025-08-19
    tokens: 昨天/period 有/ignored 多少/task 订单/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 是哪些客户
    after: [昨天有多少订单]
    restatement: 各客户的订单数；下单日期 2025-08-19
    tokens: 是/ignored 哪些/task 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: orders}]
      dimensions: [customer_name]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: bar}
  - question: 昨天的销售额
    restatement: 销售额；下单日期 2025-08-19
    tokens: 昨天/period 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 都是哪些品类，各多少
    after: [昨天的销售额]
    restatement: 各品类的销售额；下单日期 2025-08-19
    tokens: 都/task 是/ignored 哪些/task 品类/dimension 各/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: bar}
  - question: 看毛利而不是销售额
    after: [各大区销售额]
    restatement: 各大区的毛利；不限时间
    tokens: 看/ignored 毛利/metric 而不是/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      vis: {chart: bar}
  - question: 要华南的而不是华东
    after: [华东的销售额]
    restatement: 销售额；不限时间；大区为华南
    tokens: 要/ignored 华南/value 的/ignored 而不是/ignored 华东/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: region, values: [华南]}
      vis: {chart: kpi}
  - question: sales by region
    restatement: Sales by region; all dates
    tokens: sales/metric by/task region/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      vis: {chart: bar}
  - question: profit rather than sales
    after: [sales by region]
    restatement: Gross profit by region; all dates
    tokens: profit/metric rather than/ignored sales/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [region]
      vis: {chart: bar}
  - question: 销售额最高的客户
    restatement: 各客户的销售额；不限时间；按销售额从高到低，取第1个
    tokens: 销售额/metric 最高/task 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [customer_name]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 他买了哪些商品
    after: [销售额最高的客户]
    restatement: 各客户、各商品的销售额；不限时间；只看销售额排前1名的客户
    tokens: 他/task 买/ignored 了/ignored 哪些/task 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [customer_name, product_name]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [customer_name], sort: [{by: sales}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 各大区销售额和运费
    restatement: 各大区的销售额、运费；不限时间
    tokens: 各/task 大区/dimension 销售额/metric 和/task 运费/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, shipping_fee]
      dimensions: [region]
      vis: {chart: bar}
  - question: 这两项加起来是多少
    after: [各大区销售额和运费]
    restatement: 各大区的销售额、运费、销售额 + 运费；不限时间
    tokens: 这两项/ignored 加起来/task 是/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, shipping_fee, {type: arithmetic, operator: +, left: sales, right: shipping_fee}]
      dimensions: [region]
      vis: {chart: bar}
  - question: 销售额和退款额
    restatement: 销售额、退款额；不限时间
    tokens: 销售额/metric 和/task 退款额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, refund]
      vis: {chart: kpi}
  - question: 这两个数差多少
    after: [销售额和退款额]
    restatement: 销售额、退款额、销售额 − 退款额；不限时间
    tokens: 这两个数/ignored 差/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, refund, {type: arithmetic, operator: '-', left: sales, right: refund}]
      vis: {chart: kpi}
  - question: 各大区销售额和订单数
    restatement: 各大区的销售额、订单数；不限时间
    tokens: 各/task 大区/dimension 销售额/metric 和/task 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, order_count]
      dimensions: [region]
      vis: {chart: bar}
  - question: 这两项一共多少
    after: [各大区销售额和订单数]
    restatement: 销售额、订单数；不限时间
    tokens: 这两项/ignored 一共/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, order_count]
      vis: {chart: kpi}
  - question: 上周订单明细
    restatement: 订单明细：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态；下单日期 2025-08-11至2025-08-17
    tokens: 上周/period 订单/table 明细/task
    subjects: [sales]
    intent:
      subject: sales
      kind: detail
      table: orders
      dimensions: [order_no, order_date, received_date, order_amount, channel, payment, status]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
  - question: 一共多少钱
    after: [上周订单明细]
    restatement: 销售额；下单日期 2025-08-11至2025-08-17（“多少钱”按“销售额”理解）
    tokens: 一共/task 多少钱/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 销售额前5的客户
    restatement: 各客户的销售额；不限时间；按销售额从高到低，取前5个
    tokens: 销售额/metric 前/task 5/number 的/ignored 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [customer_name]
      sort: [{by: sales}]
      limit: {count: 5}
      vis: {chart: bar}
  - question: 看所有客户
    after: [销售额前5的客户]
    restatement: 各客户的销售额；不限时间；按销售额从高到低
    tokens: 看/ignored 所有/task 客户/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [customer_name]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 销售额前3的品类
    restatement: 各品类的销售额；不限时间；按销售额从高到低，取前3个
    tokens: 销售额/metric 前/task 3/number 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      sort: [{by: sales}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 全部呢
    after: [销售额前3的品类]
    restatement: 各品类的销售额；不限时间；按销售额从高到低
    tokens: 全部/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      sort: [{by: sales}]
      vis: {chart: bar}
  - question: 饮料销售额
    restatement: 销售额；不限时间；品类为饮料
    tokens: 饮料/value 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      filter: {type: in, dimension: category, values: [饮料]}
      vis: {chart: kpi}
  - question: 其他品类呢
    after: [饮料销售额]
    restatement: 各品类的销售额；不限时间；品类不是饮料
    tokens: 其他/task 品类/dimension 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      filter: {type: not, item: {type: in, dimension: category, values: [饮料]}}
      vis: {chart: bar}
  - question: 全部品类呢
    after: [饮料销售额, 其他品类呢]
    restatement: 各品类的销售额；不限时间
    tokens: 全部/task 品类/dimension 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [category]
      vis: {chart: bar}
  - question: 销售额最高的门店
    restatement: 各门店的销售额；不限时间；按销售额从高到低，取第1个
    tokens: 销售额/metric 最高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 它的客户有哪些
    after: [销售额最高的门店]
    restatement: 各门店、各客户的销售额；不限时间；只看销售额排前1名的门店
    tokens: 它/task 的/ignored 客户/table 有/ignored 哪些/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name, customer_name]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [store_name], sort: [{by: sales}], limit: {count: 1}, vis: {chart: bar}}}
      vis: {chart: grouped_bar}
  - question: 今年哪个月销售额最高
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31；按销售额从高到低，取第1个
    tokens: 今年/period 哪个/task 月/task 销售额/metric 最高/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 那个月哪个门店最高
    after: [今年哪个月销售额最高]
    restatement: 各门店的销售额；下单日期 2025-01-01至2025-12-31；只看［日期 2025-01-01至2025-12-31，销售额排前1名］的月份；按销售额从高到低，取第1个
    tokens: 那个月/task 哪个/task 门店/table 最高/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [{grain: month}], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], sort: [{by: sales}], limit: {count: 1}, vis: {chart: bar}}}
      sort: [{by: sales}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: stores with sales over 1 million
    restatement: 'Sales by store; all dates; keeping each store where sales is over 1,000,000 元'
    tokens: stores/table with/ignored sales/metric over/task 1 million/number
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: 1000000}
      vis: {chart: bar}
  - question: 'how many?'
    after: [stores with sales over 1 million]
    restatement: 'Store count; where the store is one where sales is over 1,000,000 元'
    tokens: how many/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], filter: {type: compare, left: sales, comparator: '>', right: 1000000}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 销售额5万到10万的商品
    restatement: 各商品的销售额；不限时间；只保留销售额不低于5万元，销售额不超过10万元的商品
    tokens: 销售额/metric 5万/number 到/task 10万/number 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      filter: {type: and, items: [{type: compare, left: sales, comparator: '>=', right: 50000}, {type: compare, left: sales, comparator: <=, right: 100000}]}
      vis: {chart: bar}
  - question: 去掉这个条件
    after: [销售额5万到10万的商品]
    restatement: 各商品的销售额；不限时间
    tokens: 去掉/ignored 这个/task 条件/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [product_name]
      vis: {chart: bar}
  - question: 7月日均销售额
    restatement: 日均销售额；下单日期 2025-07-01至2025-07-31；日均按日历天数计
    tokens: 7月/period 日/task 均/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 总数呢
    after: [7月日均销售额]
    restatement: 销售额；下单日期 2025-07-01至2025-07-31
    tokens: 总数/task 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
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
  - question: 不是销售额，是毛利
    after: [7月销售额]
    restatement: 毛利；下单日期 2025-07-01至2025-07-31
    tokens: 不是/ignored 销售额/metric 是/ignored 毛利/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [profit]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 各省销售额
    restatement: 各省份的销售额；不限时间
    tokens: 各/task 省/dimension 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [province]
      vis: {chart: bar}
  - question: 不是按省，按城市
    after: [各省销售额]
    restatement: 各城市的销售额；不限时间
    tokens: 不是/ignored 按/task 省/dimension 按/task 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [city]
      vis: {chart: bar}
