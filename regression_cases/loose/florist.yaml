# An invented subject, shaped as inference shapes one sheet of sales.
id: florist
name: 花店
loose: true
tables:
  sales:
    name: 销售流水
    rows: events
    key: number
    label: number
    date: sold
    dimensions:
      number: {name: 单号}
      sold: {name: 销售日期, type: date}
      customer: {name: 客户名称, aliases: [客户], values: [云栖酒店, 半山咖啡]}
      origin: {name: 客源地, values: [杭州, 绍兴]}
      flower: {name: 品种, values: [玫瑰, 百合, 郁金香]}
      clerk: {name: 经手人, values: [林晓, 周岚]}
      payment: {name: 付款方式, values: [现金, 微信]}
      count: {name: 数量, type: number, agg: sum}
      weight: {name: 重量, type: number, agg: sum, unit: 斤}
      price: {name: 单价, type: number, agg: avg, unit: 元/斤}
      amount: {name: 金额, type: number, agg: sum, unit: 元}
      discount: {name: 优惠金额, type: number, agg: sum}
      cost: {name: 包装成本, type: number, agg: sum}
    metrics:
      count_sum: {name: 数量, agg: sum, expr: count}
      weight_sum: {name: 重量, agg: sum, expr: weight, unit: 斤}
      price_avg: {name: 单价, agg: avg, expr: price, unit: 元/斤}
      amount_sum: {name: 金额, agg: sum, expr: amount, unit: 元}
      discount_sum: {name: 优惠金额, agg: sum, expr: discount}
      cost_sum: {name: 包装成本, agg: sum, expr: cost}
