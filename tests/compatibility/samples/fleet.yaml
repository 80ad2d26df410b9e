# Every key of version 1.
version: 1
id: fleet
name: 车队
aliases: [fleet]
description: 出租车的行程。
dialect: duckdb
fiscal_year_start: 4
month_start_day: 1
timezone: Asia/Shanghai
lag_days: 1
default_period: 今年
loose: false
examples: [上个月各动力的车费]
tables:
  trips:
    name: 行程
    aliases: [trip]
    description: 一行是一次行程。
    key: trip_id
    date: day
    rows: events
    joins:
      - {to: cars, column: car_id}
      - {to: zones, column: [from_zone], role: origin, name: 出发, aliases: [始发]}
    dimensions:
      day: {name: 出车日期, type: date}
      paid_on: {name: 结算日期, type: date, column: paid, stored_as: yyyymmdd}
      distance: {name: 里程, type: number, expr: metres / 1000, unit: 公里, agg: sum}
    metrics:
      fare: {name: 车费, aliases: [流水], description: 不含小费。, agg: sum, expr: fare, where: fare > 0, unit: 元}
      tips: {name: 小费, agg: sum, expr: tip, date: paid_on, sensitivity: secret}
      trip_count: {name: 行程数, agg: count}
      balance: {name: 余额, agg: sum, expr: balance, snapshot: true}
  cars:
    name: 车辆
    source: vehicles
    schema: main
    key: [car_id]
    label: plate
    rows: things
    dimensions:
      plate: {name: 车牌}
      garage: {name: 车库, values: [城东, 城西]}
      phone: {name: 司机电话, sensitivity: personal}
      power:
        name: 动力
        values: {E: [电动], H: [], G: []}
        labels: {E: 纯电, H: 混动, G: 燃油}
        groups: {新能源: [E, H]}
        preferred: true
  zones:
    name: 片区
    key: zone_id
    dimensions:
      zone: {name: 片区名, values: [城东, 城西]}
  tolls:
    name: 通行账单
    date: billed
    dimensions:
      bill: {name: 账单号}
      billed: {name: 账期, type: date, column: month, grain: month}
      road: {name: 路段, overlapping: [其中：隧道]}
      currency: {name: 币种}
      toll: {name: 单段收费, type: number, within: currency}
      handling: {name: 手续费, type: number, agg: sum, per: bill}
    metrics:
      toll_total: {name: 通行费, agg: sum, expr: toll, within: currency}
metrics:
  tip_rate: {name: 小费率, formula: tips / fare, format: percent}
slang:
  长途: 里程大于10
