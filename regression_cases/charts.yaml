version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 各大区销售额用饼图
    restatement: 各大区的销售额；不限时间；用饼图展示
    tokens: 各/task 大区/dimension 销售额/metric 用/ignored 饼图/chart
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region]
      vis: {chart: pie, asked: true}
  - question: 画个柱状图看看各品类销量
    restatement: 各品类的销量；不限时间；用柱状图展示
    tokens: 画个/ignored 柱状图/chart 看看/ignored 各/task 品类/dimension 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category]
      vis: {chart: bar, asked: true}
  - question: 今年每月销售额折线图
    restatement: 每月的销售额；下单日期 2025-01-01至2025-12-31；用折线图展示
    tokens: 今年/period 每/task 月/task 销售额/metric 折线图/chart
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: line, asked: true}
  - question: 用表格列出各门店的毛利
    restatement: 各门店的毛利；不限时间；用表格展示
    tokens: 用/ignored 表格/chart 列出/ignored 各/task 门店/table 的/ignored 毛利/metric
    intent:
      subject: sales
      metrics: [profit]
      dimensions: [store_name]
      vis: {asked: true}
  - question: 每月各渠道销售额堆叠柱状图
    restatement: 每月、各渠道的销售额；按下单日期，不限时间；用堆叠柱状图展示
    tokens: 每/task 月/task 各/task 渠道/dimension 销售额/metric 堆叠柱状图/chart
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}, channel]
      vis: {chart: stacked_bar, asked: true}
  - question: 各大区各渠道订单数，分组柱状图
    restatement: 各大区、各渠道的订单数；不限时间；用分组柱状图展示
    tokens: 各/task 大区/dimension 各/task 渠道/dimension 订单数/metric 分组柱状图/chart
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [region, channel]
      vis: {chart: grouped_bar, asked: true}
  - question: 近30天每天订单数的面积图
    restatement: 每天的订单数；下单日期 2025-07-22至2025-08-20；用面积图展示
    tokens: 近30天/period 每/task 天/task 订单数/metric 的/ignored 面积图/chart
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [{grain: day}]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30}]}]
      vis: {chart: area, asked: true}
  - question: 各商品销量和毛利的散点图
    restatement: 各商品的销量、毛利；不限时间；用散点图展示
    tokens: 各/task 商品/table 销量/metric 和/task 毛利/metric 的/ignored 散点图/chart
    intent:
      subject: sales
      metrics: [quantity, profit]
      dimensions: [product_name]
      vis: {chart: scatter, asked: true}
  - question: 各大区各品类销售额热力图
    restatement: 各大区、各品类的销售额；不限时间；用热力图展示
    tokens: 各/task 大区/dimension 各/task 品类/dimension 销售额/metric 热力图/chart
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [region, category]
      vis: {chart: heatmap, asked: true}
  - question: 年龄分布直方图
    restatement: 各年龄区间（每10岁一档）的客户数；用直方图展示
    tokens: 年龄/dimension 分布/task 直方图/chart
    intent:
      subject: sales
      metrics: [{type: count, table: customers}]
      dimensions: [{id: age, bins: {width: 10}}]
      vis: {chart: histogram, asked: true}
  - question: 各门店销售额条形图
    restatement: 各门店的销售额；不限时间；用柱状图展示
    tokens: 各/task 门店/table 销售额/metric 条形图/chart
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [store_name]
      vis: {chart: bar, asked: true}
  - question: 每月各大区销售额
    restatement: 每月、各大区的销售额；按下单日期，不限时间
    tokens: 每/task 月/task 各/task 大区/dimension 销售额/metric
    intent:
      subject: sales
      metrics: [sales]
      dimensions: [{grain: month}, region]
      vis: {chart: line}
  - question: 各大区各品类的销量
    restatement: 各大区、各品类的销量；不限时间
    tokens: 各/task 大区/dimension 各/task 品类/dimension 的/ignored 销量/metric
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [region, category]
      vis: {chart: grouped_bar}
  - question: order count by city colored by payment method
    restatement: Order count by city and payment method; all dates
    tokens: order count/metric by/task city/dimension colored/task by/task payment method/dimension
    subjects: [sales]
    intent:
      subject: sales
      metrics: [order_count]
      dimensions: [city, payment]
      vis: {chart: grouped_bar, color: payment}
  - question: 各品类销量，按大区着色
    restatement: 各品类、各大区的销量；不限时间
    tokens: 各/task 品类/dimension 销量/metric 按/task 大区/dimension 着色/task
    subjects: [sales]
    intent:
      subject: sales
      metrics: [quantity]
      dimensions: [category, region]
      vis: {chart: grouped_bar, color: region}
