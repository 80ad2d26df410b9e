version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 销售额同比
    restatement: 销售额及其同比；下单日期 2025-01-01至2025-12-31；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 销售额环比
    restatement: 销售额及其环比；下单日期 2025-08-01至2025-08-31；环比：2025-08-01至2025-08-20 对比 2025-07-01至2025-07-20（本期未结束，取相同进度）
    tokens: 销售额/metric 环比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: 本月销售额环比
    restatement: 销售额及其环比；下单日期 2025-08-01至2025-08-31；环比：2025-08-01至2025-08-20 对比 2025-07-01至2025-07-20（本期未结束，取相同进度）
    tokens: 本月/period 销售额/metric 环比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: 7月销售额同比
    restatement: 销售额及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 上周订单数同比
    restatement: 订单数及其同比；下单日期 2025-08-11至2025-08-17；同比：2025-08-11至2025-08-17 对比 2024-08-12至2024-08-18
    tokens: 上周/period 订单数/metric 同比/task
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 昨天销售额周同比
    restatement: 销售额及其周同比；下单日期 2025-08-19；周同比：2025-08-19 对比 2025-08-12
    tokens: 昨天/period 销售额/metric 周/task 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: week, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: week, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: week}]}]
      dates: [{periods: [{start: 2025-08-19, end: 2025-08-20, unit: day, relative: {form: whole, unit: day, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年每月销售额同比
    restatement: 每月的销售额及其同比；下单日期 2025-01-01至2025-12-31；同比：每期与1年前相比；2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 今年/period 每/task 月/task 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 近6个月每月销量环比
    restatement: 每月的销量及其环比；下单日期 2025-03-01至2025-08-31；环比：每期与1个月前相比；2025-03-01至2025-08-20 对比 2025-02-01至2025-07-20（本期未结束，取相同进度）
    tokens: 近6个月/period 每/task 月/task 销量/metric 环比/task
    intent:
      subject: sales
      metrics: [quantity, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-03-01, end: 2025-09-01, unit: month, count: 6}]}]
      vis: {chart: line}
  - question: 二季度毛利较上年同期增长多少
    restatement: 毛利及其同比；下单日期 2025-04-01至2025-06-30；同比：2025-04-01至2025-06-30 对比 2024-04-01至2024-06-30
    tokens: 二季度/period 毛利/metric 较/task 上年同期/task 增长/task 多少/task
    intent:
      subject: sales
      metrics: [profit, {type: metric, id: profit, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: profit, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: profit, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-04-01, end: 2025-07-01, unit: quarter}]}]
      vis: {chart: kpi}
  - question: 本月订单数比上月多多少
    restatement: 订单数及其环比；下单日期 2025-08-01至2025-08-31；环比：2025-08-01至2025-08-20 对比 2025-07-01至2025-07-20（本期未结束，取相同进度）
    tokens: 本月/period 订单数/metric 比/task 上月/period 多/task 多少/task
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: 上个月销售额的环比增长率
    restatement: 销售额及其环比；下单日期 2025-07-01至2025-07-31；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 销售额/metric 的/ignored 环比/task 增长率/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月各品类销售额同比增量
    restatement: 各品类的销售额及其同比；下单日期 2025-07-01至2025-07-31；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 各/task 品类/dimension 销售额/metric 同比/task 增量/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月同比增长最快的三个城市的销售额
    restatement: 各城市的销售额及其同比；下单日期 2025-07-01至2025-07-31；按销售额同比增长率从高到低，取前3个；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 同比/task 增长/task 最快/task 的/task 三/number 个/task 城市/dimension 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: year}]}}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 上个月销售额增长最快的三个城市
    restatement: 各城市的销售额及其环比；下单日期 2025-07-01至2025-07-31；按销售额环比增长率从高到低，取前3个；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 销售额/metric 增长/task 最快/task 的/task 三/number 个/task 城市/dimension
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 上个月销售额同比下降的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比下降的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 同比/task 下降/task 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 7月销量环比下滑超过三成的商品
    restatement: 各商品的销量及其环比；下单日期 2025-07-01至2025-07-31；只保留销量环比下降超过30%的商品；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 7月/period 销量/metric 环比/task 下滑/task 超过/task 三成/number 的/ignored 商品/table
    intent:
      subject: sales
      metrics: [quantity, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}]
      dimensions: [product_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}, comparator: <, right: -0.3}
      vis: {chart: bar}
  - question: 对比Q1和Q2的销售额
    restatement: 各期间的销售额；下单日期 2025-01-01至2025-03-31、2025-04-01至2025-06-30
    tokens: 对比/task Q1和Q2/period 的/ignored 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2025-01-01, end: 2025-04-01, unit: quarter}, {start: 2025-04-01, end: 2025-07-01, unit: quarter}]}]
      vis: {chart: bar}
  - question: 华东vs华南的客单价
    restatement: 各大区的客单价；不限时间；大区为华东、华南
    tokens: 华东/value vs/task 华南/value 的/ignored 客单价/metric
    intent:
      subject: sales
      metrics: [basket]
      dimensions: [region]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: bar}
  - question: 对比线上和线下各月的订单数
    restatement: 各渠道、每月的订单数；按下单日期，不限时间；渠道为线上、线下
    tokens: 对比/task 线上/value 和/task 线下/value 各/task 月/task 的/ignored 订单数/metric
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [channel, {grain: month}]
      filter: {type: in, dimension: channel, values: [线上, 线下]}
      vis: {chart: line}
  - question: 华东比华南销售额多多少
    restatement: 销售额（华东）、销售额（华南）、销售额（华东） − 销售额（华南）、销售额（华东）比销售额（华南）高出的比例；不限时间；大区为华东、华南
    tokens: 华东/value 比/task 华南/value 销售额/metric 多/task 多少/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}}, right: {type: metric, id: sales, filter: {type: in, dimension: region, values: [华南]}}, percent: true}]
      filter: {type: in, dimension: region, values: [华东, 华南]}
      vis: {chart: kpi}
  - question: 今年销售额和去年同期比怎么样
    restatement: 销售额及其同比；下单日期 2025-01-01至2025-12-31；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 今年/period 销售额/metric 和/task 去年同期/task 比/task 怎么样/ignored
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 杭州的销售额是苏州的几倍
    restatement: 销售额（杭州市）、销售额（苏州市）、销售额（杭州市） ÷ 销售额（苏州市）；不限时间；城市为杭州市、苏州市
    tokens: 杭州/value 的/ignored 销售额/metric 是/ignored 苏州/value 的/ignored 几/task 倍/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: city, values: [杭州市]}}, {type: metric, id: sales, filter: {type: in, dimension: city, values: [苏州市]}}, {type: arithmetic, operator: /, left: {type: metric, id: sales, filter: {type: in, dimension: city, values: [杭州市]}}, right: {type: metric, id: sales, filter: {type: in, dimension: city, values: [苏州市]}}}]
      filter: {type: in, dimension: city, values: [杭州市, 苏州市]}
      vis: {chart: kpi}
  - question: 近7天订单数环比
    restatement: 订单数及其环比；下单日期 2025-08-14至2025-08-20；环比：2025-08-14至2025-08-20 对比 2025-08-07至2025-08-13
    tokens: 近7天/period 订单数/metric 环比/task
    intent:
      subject: sales
      metrics: [order_count, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: order_count, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-08-14, end: 2025-08-21, unit: day, count: 7, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 每周销售额同比
    restatement: 每周的销售额及其同比；按下单日期，不限时间；同比：每期与52周前相比
    tokens: 每/task 周/task 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [{grain: week}]
      vis: {chart: line}
  - question: 上个月销售额比前一个月涨了还是跌了
    restatement: 销售额及其环比；下单日期 2025-07-01至2025-07-31；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 销售额/metric 比/task 前一个月/period 涨了还是跌了/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 7月销售额和5月相比
    restatement: 销售额及其对比；下单日期 2025-07-01至2025-07-31；2025-07-01至2025-07-31 对比 2025-05-01至2025-05-31
    tokens: 7月/period 销售额/metric 和/task 5月/period 相比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-05-01, end: 2025-06-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-05-01, end: 2025-06-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-05-01, end: 2025-06-01, unit: month}}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 去年7月和今年7月的销售额对比
    restatement: 各期间的销售额；下单日期 2024-07-01至2024-07-31、2025-07-01至2025-07-31
    tokens: 去年7月和今年7月/period 的/ignored 销售额/metric 对比/task
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: named}]
      dates: [{periods: [{start: 2024-07-01, end: 2024-08-01, unit: month, relative: {form: part, unit: year, offset: -1}}, {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: part, unit: year}}]}]
      vis: {chart: bar}
  - question: 上个月哪些品类销量在下滑
    restatement: 各品类的销量及其环比；下单日期 2025-07-01至2025-07-31；只保留销量环比下降的品类；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 哪些/task 品类/dimension 销量/metric 在/ignored 下滑/task
    intent:
      subject: sales
      metrics: [quantity, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 上个月同比增长超过20%的门店销售额
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比上升超过20%的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 同比/task 增长/task 超过/task 20%/number 的/ignored 门店/table 销售额/metric
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0.2}
      vis: {chart: bar}
  - question: 上个月销售额同比增加最多的城市
    restatement: 各城市的销售额及其同比；下单日期 2025-07-01至2025-07-31；按销售额同比变化从高到低，取第1个；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 同比/task 增加/task 最多/task 的/ignored 城市/dimension
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月销售额下降最多的门店
    restatement: 各门店的销售额及其环比；下单日期 2025-07-01至2025-07-31；按销售额环比变化从低到高，取第1个；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 销售额/metric 下降/task 最多/task 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 上个月毛利率同比提升超过2个百分点的品类
    restatement: 各品类的毛利率及其同比；下单日期 2025-07-01至2025-07-31；只保留毛利率同比上升超过2个百分点的品类；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 毛利率/metric 同比/task 提升/task 超过/task 2/number 个/task 百分点/task 的/ignored 品类/dimension
    intent:
      subject: sales
      metrics: [margin, {type: metric, id: margin, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: margin, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: margin, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: margin, calculations: [{type: growth, base: year, figure: difference}]}, comparator: '>', right: 0.02}
      vis: {chart: bar}
  - question: 各季度毛利环比
    restatement: 各季度的毛利及其环比；按下单日期，不限时间；环比：每期与1个季度前相比
    tokens: 各/task 季度/task 毛利/metric 环比/task
    intent:
      subject: sales
      metrics: [profit, {type: metric, id: profit, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: profit, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: profit, calculations: [{type: growth, base: previous}]}]
      dimensions: [{grain: quarter}]
      vis: {chart: line}
  - question: 上个月库存环比
    restatement: 库存量及其环比；盘点日期 2025-07-01至2025-07-31；库存量取其中最后一个盘点日期的值；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 上个月/period 库存/metric 环比/task
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: stock, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: stock, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月日均销售额同比
    restatement: 日均销售额及其同比；下单日期 2025-07-01至2025-07-31；日均按日历天数计；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 日/task 均/task 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, calculations: [{type: per_period, unit: day}]}, {type: metric, id: sales, calculations: [{type: per_period, unit: day}, {type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: per_period, unit: day}, {type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: per_period, unit: day}, {type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年累计销售额同比
    restatement: 销售额及其同比；下单日期 2025-01-01至2025-12-31；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 今年/period 累计/task 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 线上比线下少多少订单
    restatement: 订单数（线上）、订单数（线下）、订单数（线上） − 订单数（线下）、订单数（线上）比订单数（线下）高出的比例；不限时间；渠道为线上、线下
    tokens: 线上/value 比/task 线下/value 少/task 多少/task 订单/table
    intent:
      subject: sales
      metrics: [{type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}, {type: count, table: orders, filter: {type: in, dimension: channel, values: [线下]}}, {type: arithmetic, operator: '-', left: {type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}, right: {type: count, table: orders, filter: {type: in, dimension: channel, values: [线下]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: count, table: orders, filter: {type: in, dimension: channel, values: [线上]}}, right: {type: count, table: orders, filter: {type: in, dimension: channel, values: [线下]}}}, right: {type: count, table: orders, filter: {type: in, dimension: channel, values: [线下]}}, percent: true}]
      filter: {type: in, dimension: channel, values: [线上, 线下]}
      vis: {chart: kpi}
  - question: 上个月销售额同比降幅不超过10%的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比增长率不低于-10%，销售额同比下降的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 同比/task 降幅/task 不/task 超过/task 10%/number 的/ignored 门店/table
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>=', right: -0.1}, {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}]}
      vis: {chart: bar}
  - question: 本周销量较上周同期
    restatement: 销量及其周同比；下单日期 2025-08-18至2025-08-24；周同比：2025-08-18至2025-08-20 对比 2025-08-11至2025-08-13（本期未结束，取相同进度）
    tokens: 本周/period 销量/metric 较/task 上周同期/task
    intent:
      subject: sales
      metrics: [quantity, {type: metric, id: quantity, calculations: [{type: growth, base: week, figure: base}]}, {type: metric, id: quantity, calculations: [{type: growth, base: week, figure: difference}]}, {type: metric, id: quantity, calculations: [{type: growth, base: week}]}]
      dates: [{periods: [{start: 2025-08-18, end: 2025-08-25, unit: week, relative: {form: whole, unit: week}}]}]
      vis: {chart: kpi}
  - question: 国庆销售额同比
    restatement: 销售额及其同比；下单日期 2024-10-01至2024-10-07；同比：2024-10-01至2024-10-07 对比 2023-10-01至2023-10-07
    tokens: 国庆/period 销售额/metric 同比/task
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2024-10-01, end: 2024-10-08, unit: day, count: 7}]}]
      vis: {chart: kpi}
  - question: 为什么上个月销售额下降了
    restatement: 销售额变化的原因；下单日期 2025-07-01至2025-07-31；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 为什么/task 上个月/period 销售额/metric 下降/task 了/ignored
    intent:
      subject: sales
      kind: attribution
      metrics: [{type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 销售额同比增长但毛利同比下降的门店
    restatement: 各门店的销售额、销售额同比增长率、毛利、毛利同比增长率；下单日期 2025-01-01至2025-12-31；只保留销售额同比上升，毛利同比下降的门店；同比：2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 销售额/metric 同比/task 增长/task 但/ignored 毛利/metric 同比/task 下降/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year}]}, profit, {type: metric, id: profit, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0}, {type: compare, left: {type: metric, id: profit, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}]}
      vis: {chart: bar}
  - question: 上个月华东和全国的毛利率对比
    restatement: 毛利率（华东）、毛利率；下单日期 2025-07-01至2025-07-31
    tokens: 上个月/period 华东/value 和/ignored 全国/ignored 的/ignored 毛利率/metric 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: margin, filter: {type: in, dimension: region, values: [华东]}}, margin]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 全国和华东的销售额
    restatement: 销售额（华东）、销售额；不限时间
    tokens: 全国/ignored 和/ignored 华东/value 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, sales]
      vis: {chart: kpi}
  - question: 杭州与全公司的客单价
    restatement: 客单价（杭州市）、客单价；不限时间
    tokens: 杭州/value 与/ignored 全公司/ignored 的/ignored 客单价/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: city, values: [杭州市]}}, basket]
      vis: {chart: kpi}
  - question: 整体和华东的客单价
    restatement: 客单价（华东）、客单价；不限时间
    tokens: 整体/task 和/ignored 华东/value 的/ignored 客单价/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, basket]
      vis: {chart: kpi}
  - question: 华东的客单价和全国比
    restatement: 客单价（华东）、客单价；不限时间
    tokens: 华东/value 的/ignored 客单价/metric 和/ignored 全国/ignored 比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, basket]
      vis: {chart: kpi}
  - question: 全国及各大区的销售额
    restatement: 各大区的销售额；不限时间；附所列各组的合计
    tokens: 全国/ignored 及/ignored 各/task 大区/dimension 的/ignored 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      totals: true
      vis: {chart: bar}
  - question: 华东的客单价比全国高多少
    restatement: 客单价（华东）、客单价、客单价（华东） − 客单价、客单价（华东）比客单价高出的比例；不限时间
    tokens: 华东/value 的/ignored 客单价/metric 比/task 全国/ignored 高/task 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, basket, {type: arithmetic, operator: '-', left: {type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, right: basket}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: basket, filter: {type: in, dimension: region, values: [华东]}}, right: basket}, right: basket, percent: true}]
      vis: {chart: kpi}
  - question: 华东销售额和全国订单数
    restatement: 销售额（华东）、订单数；不限时间
    tokens: 华东/value 销售额/metric 和/task 全国/ignored 订单数/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, order_count]
      vis: {chart: kpi}
  - question: East China vs overall sales
    restatement: Sales (华东) and sales; all dates
    tokens: East China/value vs/task overall/ignored sales/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: region, values: [华东]}}, sales]
      vis: {chart: kpi}
  - question: 上个月销售额同比低于-10%的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比下降超过10%的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 上个月/period 销售额/metric 同比/task 低于/task -/task 10%/number 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: -0.1}
      vis: {chart: bar}
  - question: stores with sales growth below -5% last month
    restatement: 'Sales period on period by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales fell by over 5% period on period; period on period: 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30'
    tokens: stores/table with/ignored sales/metric growth/task below/task -/task 5%/number last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: -0.05}
      vis: {chart: bar}
  - question: 去年销售额比西湖店高的门店
    restatement: 各门店的销售额；下单日期 2024-01-01至2024-12-31；只保留销售额大于西湖店的销售额的门店
    tokens: 去年/period 销售额/metric 比/task 西湖店/value 高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [西湖店]}}}
      vis: {chart: bar}
  - question: 毛利率高于整体水平的门店
    restatement: 各门店的毛利率；不限时间；只保留毛利率大于整体的毛利率的门店
    tokens: 毛利率/metric 高于/task 整体/task 水平/ignored 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [store_name]
      filter: {type: compare, left: margin, comparator: '>', right: {type: benchmark}}
      vis: {chart: bar}
  - question: 上半年毛利率比公司整体高的品类
    restatement: 各品类的毛利率；下单日期 2025-01-01至2025-06-30；只保留毛利率大于整体的毛利率的品类
    tokens: 上半年/period 毛利率/metric 比/task 公司整体/ignored 高/task 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [category]
      dates: [{periods: [{start: 2025-01-01, end: 2025-07-01, unit: half}]}]
      filter: {type: compare, left: margin, comparator: '>', right: {type: benchmark}}
      vis: {chart: bar}
  - question: 比龙井茶标价高的商品
    restatement: 列出商品；标价大于龙井茶的标价（有多行时取最大值）
    tokens: 比/task 龙井茶/value 标价/dimension 高/task 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: product_name, values: [龙井茶]}}}
  - question: 比龙井茶贵的商品
    restatement: 列出商品；标价大于龙井茶的标价（有多行时取最大值）（“贵”按“标价”理解）
    tokens: 比/task 龙井茶/value 贵/dimension 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      table: products
      dimensions: [product_name]
      filter: {type: compare, left: {type: column, id: list_price}, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: product_name, values: [龙井茶]}}}
  - question: 比西湖店销售额高的门店
    restatement: 各门店的销售额；不限时间；只保留销售额大于西湖店的销售额的门店
    tokens: 比/task 西湖店/value 销售额/metric 高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [西湖店]}}}
      vis: {chart: bar}
  - question: 销售额比西湖店高的门店有几家
    restatement: 门店数；只看销售额大于西湖店的销售额的门店
    tokens: 销售额/metric 比/task 西湖店/value 高/task 的/ignored 门店/table 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales], dimensions: [stores.store_id], filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [西湖店]}}}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 滨江店的销售额比西湖店高吗
    restatement: 销售额（滨江店）、销售额（西湖店）、销售额（滨江店） − 销售额（西湖店）、销售额（滨江店）比销售额（西湖店）高出的比例；不限时间；门店名称为滨江店、西湖店
    tokens: 滨江店/value 的/ignored 销售额/metric 比/task 西湖店/value 高/task 吗/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: metric, id: sales, filter: {type: in, dimension: store_name, values: [滨江店]}}, {type: metric, id: sales, filter: {type: in, dimension: store_name, values: [西湖店]}}, {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: store_name, values: [滨江店]}}, right: {type: metric, id: sales, filter: {type: in, dimension: store_name, values: [西湖店]}}}, {type: arithmetic, operator: /, left: {type: arithmetic, operator: '-', left: {type: metric, id: sales, filter: {type: in, dimension: store_name, values: [滨江店]}}, right: {type: metric, id: sales, filter: {type: in, dimension: store_name, values: [西湖店]}}}, right: {type: metric, id: sales, filter: {type: in, dimension: store_name, values: [西湖店]}}, percent: true}]
      filter: {type: in, dimension: store_name, values: [滨江店, 西湖店]}
      vis: {chart: kpi}
  - question: stores with sales above 西湖店
    restatement: 各门店的销售额；不限时间；只保留销售额大于西湖店的销售额的门店
    tokens: stores/table with/ignored sales/metric above/task 西湖店/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [西湖店]}}}
      vis: {chart: bar}
  - question: stores with higher sales than 西湖店
    restatement: 各门店的销售额；不限时间；只保留销售额大于西湖店的销售额的门店
    tokens: stores/table with/ignored higher/task sales/metric than/task 西湖店/value
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [西湖店]}}}
      vis: {chart: bar}
  - question: stores with margin above overall
    restatement: Gross margin by store; all dates; keeping each store where gross margin is over that of the whole
    tokens: stores/table with/ignored margin/metric above/task overall/ignored
    subjects: [sales]
    intent:
      subject: sales
      metrics: [margin]
      dimensions: [store_name]
      filter: {type: compare, left: margin, comparator: '>', right: {type: benchmark}}
      vis: {chart: bar}
  - question: 上个月销售额比西湖店高的门店
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；只保留销售额大于西湖店的销售额的门店
    tokens: 上个月/period 销售额/metric 比/task 西湖店/value 高/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [西湖店]}}}
      vis: {chart: bar}
  - question: 滨江店呢
    after: [上个月销售额比西湖店高的门店]
    restatement: 各门店的销售额；下单日期 2025-07-01至2025-07-31；只保留销售额大于滨江店的销售额的门店
    tokens: 滨江店/value 呢/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: sales, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: store_name, values: [滨江店]}}}
      vis: {chart: bar}
  - question: 按月看
    after: [上个月销售额比西湖店高的门店]
    message: 这种比较不能再按时间拆分，请一次问一段时间。
    status: unsupported
    tokens: 按/task 月/task 看/ignored
  - question: 华东销售额比线上高的渠道
    message: 请先查出各自的数值再比较。
    status: unsupported
    tokens: 华东/value 销售额/metric 比/task 线上/value 高/task 的/ignored 渠道/dimension
    subjects: [sales]
  - question: stores where sales fell last month
    restatement: 'Sales period on period by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales fell period on period; period on period: 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30'
    tokens: stores/table where/ignored sales/metric fell/task last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: sales this month
    restatement: Sales; order date 2025-08-01 to 2025-08-31
    tokens: sales/metric this month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: how does it compare to last month
    after: [sales this month]
    restatement: 'Sales period on period; order date 2025-08-01 to 2025-08-31; period on period: 2025-08-01 to 2025-08-20 against 2025-07-01 to 2025-07-20 (like for like, as the period is still running)'
    tokens: how/ignored does/ignored it/task compare to/task last month/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      vis: {chart: kpi}
  - question: sales in July
    restatement: Sales; order date 2025-07-01 to 2025-07-31
    tokens: sales/metric in July/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 'is that up or down from last year?'
    after: [sales in July]
    restatement: 'Sales year on year; order date 2025-07-01 to 2025-07-31; year on year: 2025-07-01 to 2025-07-31 against 2024-07-01 to 2024-07-31'
    tokens: is/ignored that/ignored up or down/task from/task last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 'How do July sales compare to last year?'
    restatement: 'Sales year on year; order date 2025-07-01 to 2025-07-31; year on year: 2025-07-01 to 2025-07-31 against 2024-07-01 to 2024-07-31'
    tokens: How/ignored do/ignored July/period sales/metric compare to/task last year/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      vis: {chart: kpi}
  - question: 7月销售额同比下降，毛利同比上升的门店
    restatement: 各门店的销售额、销售额同比增长率、毛利、毛利同比增长率；下单日期 2025-07-01至2025-07-31；只保留销售额同比下降，毛利同比上升的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task 下降/task 毛利/metric 同比/task 上升/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year}]}, profit, {type: metric, id: profit, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, {type: compare, left: {type: metric, id: profit, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0}]}
      vis: {chart: bar}
  - question: categories where July sales grew year over year but profit fell
    restatement: 'Sales, sales growth year on year, gross profit and gross profit growth year on year by category; order date 2025-07-01 to 2025-07-31; keeping each category where sales rose year on year and gross profit fell year on year; year on year: 2025-07-01 to 2025-07-31 against 2024-07-01 to 2024-07-31'
    tokens: categories/dimension where/ignored July/period sales/metric grew/task year over year/task but/ignored profit/metric fell/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year}]}, profit, {type: metric, id: profit, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0}, {type: compare, left: {type: metric, id: profit, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}]}
      vis: {chart: bar}
  - question: 7月销售额同比增长但毛利下降的品类
    restatement: 各品类的销售额、销售额同比增长率、毛利、毛利同比增长率；下单日期 2025-07-01至2025-07-31；只保留销售额同比上升，毛利同比下降的品类；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task 增长/task 但/ignored 毛利/metric 下降/task 的/ignored 品类/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year}]}, profit, {type: metric, id: profit, calculations: [{type: growth, base: year}]}]
      dimensions: [category]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: and, items: [{type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0}, {type: compare, left: {type: metric, id: profit, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}]}
      vis: {chart: bar}
  - question: 今年每月累计销售额
    restatement: 每月的销售额、累计销售额；下单日期 2025-01-01至2025-12-31；从期初起累计
    tokens: 今年/period 每/task 月/task 累计/task 销售额/metric
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: running_total}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 和去年对比
    after: [今年每月累计销售额]
    restatement: 每月的销售额、累计销售额及其同比；下单日期 2025-01-01至2025-12-31；从期初起累计；同比：每期与1年前相比；2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 和/task 去年/period 对比/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: running_total}]}, {type: metric, id: sales, calculations: [{type: running_total}, {type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: running_total}, {type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: running_total}, {type: growth, base: year}]}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line}
  - question: 7月销售额低于6月的门店
    restatement: 各门店的销售额及其对比；下单日期 2025-07-01至2025-07-31；只保留销售额较2025年6月增长率小于0%的门店；2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 7月/period 销售额/metric 低于/task 6月/period 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 7月销售额超过去年同期的城市
    restatement: 各城市的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比上升的城市；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 超过/task 去年同期/task 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0}
      vis: {chart: bar}
  - question: 7月销售额不如6月的门店有几家
    restatement: 门店数；只看［日期 2025-07-01至2025-07-31，销售额较2025年6月增长率小于0%］的门店
    tokens: 7月/period 销售额/metric 不如/task 6月/period 的/ignored 门店/table 有/ignored 几/task 家/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, comparator: <, right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 今年销售额超过去年全年的门店
    restatement: 各门店的销售额及其对比；下单日期 2025-01-01至2025-12-31；只保留销售额较2024年增长率大于0%的门店；2025-01-01至2025-12-31 对比 2024-01-01至2024-12-31
    tokens: 今年/period 销售额/metric 超过/task 去年全年/period 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2024-01-01, end: 2025-01-01}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2024-01-01, end: 2025-01-01}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-01-01, end: 2025-01-01}}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2024-01-01, end: 2025-01-01}}]}, comparator: '>', right: 0}
      vis: {chart: bar}
  - question: 库存是否低于年初的商品
    restatement: 各商品的库存量及其对比；盘点日期 截至2025-08-20；只保留库存量较截至2024-12-31增长率小于0%的商品；库存量取其中最后一个盘点日期的值；截至2025-08-20 对比 截至2024-12-31
    tokens: 库存/metric 是否/task 低于/task 年初/period 的/ignored 商品/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [stock, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: base, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, figure: difference, period: {end: 2025-01-01}}]}, {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-01-01}}]}]
      dimensions: [product_name]
      dates: [{periods: [{end: 2025-08-21}]}]
      filter: {type: compare, left: {type: metric, id: stock, calculations: [{type: growth, base: period, period: {end: 2025-01-01}}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: stores whose July sales were lower than June
    restatement: Sales compared by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales growth against Jun 2025 is under 0%; 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30
    tokens: stores/table whose/ignored July/period sales/metric were/task lower than/task June/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, comparator: <, right: 0}
      vis: {chart: bar}
  - question: 7月销售额同比翻倍的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比增长率不低于100%的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task 翻倍/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>=', right: 1}
      vis: {chart: bar}
  - question: 哪些城市7月销量环比腰斩
    restatement: 各城市的销量及其环比；下单日期 2025-07-01至2025-07-31；只保留销量环比增长率不超过-50%的城市；环比：2025-07-01至2025-07-31 对比 2025-06-01至2025-06-30
    tokens: 哪些/task 城市/dimension 7月/period 销量/metric 环比/task 腰斩/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}]
      dimensions: [city]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: quantity, calculations: [{type: growth, base: previous}]}, comparator: <=, right: -0.5}
      vis: {chart: bar}
  - question: 7月销售额比6月翻了一倍的商品有多少
    restatement: 商品数；只看［日期 2025-07-01至2025-07-31，销售额较2025年6月增长率不低于100%］的商品
    tokens: 7月/period 销售额/metric 比/task 6月/period 翻了一倍/task 的/ignored 商品/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: products}]
      filter: {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: base, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, figure: difference, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}], dimensions: [products.product_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: period, period: {start: 2025-06-01, end: 2025-07-01, unit: month}}]}, comparator: '>=', right: 1}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: which stores doubled their sales in July
    restatement: 'Sales period on period by store; order date 2025-07-01 to 2025-07-31; keeping each store where sales growth period on period is at least 100%; period on period: 2025-07-01 to 2025-07-31 against 2025-06-01 to 2025-06-30'
    tokens: which/task stores/table doubled/task their/task sales/metric in July/period
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>=', right: 1}
      vis: {chart: bar}
  - question: 7月销售额同比增长一倍以上的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比增长率不低于100%的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task 增长/task 一/number 倍/task 以上/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>=', right: 1}
      vis: {chart: bar}
  - question: 7月销售额同比增长超过一倍的门店
    restatement: 各门店的销售额及其同比；下单日期 2025-07-01至2025-07-31；只保留销售额同比上升超过100%的门店；同比：2025-07-01至2025-07-31 对比 2024-07-01至2024-07-31
    tokens: 7月/period 销售额/metric 同比/task 增长/task 超过/task 一/number 倍/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [store_name]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 1}
      vis: {chart: bar}
  - question: 7月销售额同比增长超过20%的门店有多少
    restatement: 门店数；只看［日期 2025-07-01至2025-07-31，销售额同比上升超过20%］的门店
    tokens: 7月/period 销售额/metric 同比/task 增长/task 超过/task 20%/number 的/ignored 门店/table 有/ignored 多少/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [{type: count, table: stores}]
      filter: {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: '>', right: 0.2}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 5月到7月销售额逐月上涨的门店有哪些
    restatement: 列出门店；只看［日期 2025-06-01至2025-06-30，销售额环比上升］的门店，只看［日期 2025-07-01至2025-07-31，销售额环比上升］的门店
    tokens: 5月到7月/period 销售额/metric 逐/task 月/task 上涨/task 的/ignored 门店/table 有/ignored 哪些/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>', right: 0}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: '>', right: 0}, vis: {chart: bar}}}]}
  - question: 近三年销售额逐年递减的城市
    restatement: 列出门店的城市；只看［日期 2024-01-01至2024-12-31，销售额环比下降］的城市，只看［日期 2025-01-01至2025-12-31，销售额环比下降］的城市
    tokens: 近三年/period 销售额/metric 逐/task 年/task 递减/task 的/ignored 城市/dimension
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [city]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [city], dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: previous}]}], dimensions: [city], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: previous}]}, comparator: <, right: 0}, vis: {chart: bar}}}]}
  - question: 哪些门店近三个月销售额逐月同比下降
    restatement: 列出门店；只看［日期 2025-06-01至2025-06-30，销售额同比下降］的门店，只看［日期 2025-07-01至2025-07-31，销售额同比下降］的门店，只看［日期 2025-08-01至2025-08-31，销售额同比下降］的门店
    tokens: 哪些/task 门店/table 近三个月/period 销售额/metric 逐/task 月/task 同比/task 下降/task
    subjects: [sales]
    intent:
      subject: sales
      table: stores
      dimensions: [store_name]
      filter: {type: and, items: [{type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, vis: {chart: bar}}}, {type: among, selection: {subject: sales, metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}], dimensions: [stores.store_id], dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month}]}], filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}, vis: {chart: bar}}}]}
  - question: 今年逐月列出销售额同比下降的门店
    restatement: 每月、各门店的销售额及其同比；下单日期 2025-01-01至2025-12-31；只保留汇总后销售额同比下降的行；同比：每期与1年前相比；2025-01-01至2025-08-20 对比 2024-01-01至2024-08-20（本期未结束，取相同进度）
    tokens: 今年/period 逐/task 月/task 列出/ignored 销售额/metric 同比/task 下降/task 的/ignored 门店/table
    subjects: [sales]
    intent:
      subject: sales
      metrics: [sales, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: sales, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: sales, calculations: [{type: growth, base: year}]}]
      dimensions: [{grain: month}, store_name]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: {type: metric, id: sales, calculations: [{type: growth, base: year}]}, comparator: <, right: 0}
      vis: {chart: line}
