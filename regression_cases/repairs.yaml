# The dictionary of the date cases. Unlike the demo's, it has a fiscal year of its own and a number measured in years.
id: repairs
name: 维修
fiscal_year_start: 4
tables:
  orders:
    name: 订单
    aliases: [order]
    date: ordered_at
    dimensions:
      ordered_at: {name: 下单时间, aliases: [order time], type: date, stored_as: timestamp}
      machine_age: {name: 机龄, aliases: [machine age], type: number, unit: 年}
    metrics:
      sales: {name: 销售额, aliases: [revenue], agg: sum, expr: amount}
      profit: {name: 毛利, aliases: [profit], agg: sum, expr: amount - cost}
      order_count: {name: 订单数, aliases: [order count], agg: count}
