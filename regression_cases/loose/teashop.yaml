# An invented subject, shaped as inference shapes orders and their lines, each with a sum of money.
id: teashop
name: 茶叶店
loose: true
tables:
  customers:
    name: 客户
    rows: things
    key: customer_id
    label: customer
    dimensions:
      customer: {name: 客户姓名}
      level: {name: 会员等级, values: [金卡, 银卡]}
  orders:
    name: 订单
    rows: events
    key: order_id
    label: number
    date: ordered
    joins: [{to: customers, column: customer_id}]
    dimensions:
      number: {name: 订单号}
      ordered: {name: 下单日期, type: date}
      total: {name: 订单金额, type: number, agg: sum}
    metrics:
      total_sum: {name: 订单金额, agg: sum, expr: total}
  lines:
    name: 订单行
    rows: events
    key: line_id
    joins: [{to: orders, column: order_id}]
    dimensions:
      tea: {name: 品名, values: [龙井, 普洱]}
      amount: {name: 销售额, type: number, agg: sum}
    metrics:
      amount_sum: {name: 销售额, agg: sum, expr: amount}
