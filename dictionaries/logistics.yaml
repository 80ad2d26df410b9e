# An invented freight network. Its rows come from nl2intent.sources.demo.
version: 1
id: logistics
name: 物流
aliases: [货运, logistics]
description: 枢纽之间的运单、承运商和运输时效。
examples:
  - 上周各承运商的运单数
  - 今年每月准时率
  - 上个月各目的城市的运输成本前五
  - 昨天每小时的运单数
  - 重量2吨以上的运单有多少
  - on-time rate by carrier last quarter

tables:
  waybills:
    name: 运单
    aliases: [货单, waybill, shipment]
    key: waybill_no
    label: waybill_no
    date: shipped_at
    joins:
      - {to: hubs, column: origin_hub_id, role: origin, name: 出发, aliases: [始发, origin]}
      - {to: hubs, column: destination_hub_id, role: destination, name: 目的, aliases: [到达, destination]}
      - {to: carriers, column: carrier_id}
    dimensions:
      waybill_no: {name: 运单号, aliases: [waybill number]}
      shipped_at: {name: 发货时间, aliases: [发货日期, shipping time], type: date, stored_as: timestamp}
      weight: {name: 重量, aliases: [货重, weight], type: number, agg: sum, unit: 千克}
      distance: {name: 里程, aliases: [距离, distance], type: number, agg: sum, unit: 公里}
      waybill_status:
        name: 运单状态
        aliases: [waybill status]
        column: status_code
        labels: {T: 运输中, D: 已送达, R: 已退回, L: 已丢失}
        values:
          T: [在途, in transit]
          D: [妥投, delivered]
          R: [returned]
          L: [丢件, lost]
      mode:
        name: 运输方式
        aliases: [transport mode]
        column: mode_code
        labels: {"01": 公路, "02": 铁路, "03": 航空}
        values:
          "01": [汽运, road]
          "02": [rail]
          "03": [空运, air]
        groups:
          陆运: ["01", "02"]
    metrics:
      waybill_count: {name: 运单数, aliases: [运单量, 票数, waybill count], agg: count, unit: 票}
      transport_cost:
        name: 运输成本
        aliases: [运输费用, transport cost]
        description: 付给承运商的费用。
        agg: sum
        expr: cost
        unit: 元
      delivered_count:
        name: 送达票数
        aliases: [deliveries]
        agg: count
        where: status_code = 'D'
        unit: 票
      on_time_count:
        name: 准时票数
        aliases: [on-time deliveries]
        description: 在承诺时限内送达的运单数。
        agg: count
        where: status_code = 'D' AND transit_hours <= promised_hours
        unit: 票
      transit_time:
        name: 运输时长
        aliases: [平均时效, 时效, transit time]
        description: 已送达的运单从发货到送达的平均小时数。
        agg: avg
        expr: transit_hours
        unit: 小时

  hubs:
    name: 枢纽
    aliases: [转运中心, hub]
    key: hub_id
    label: hub_name
    rows: things
    dimensions:
      hub_name:
        name: 枢纽名称
        aliases: [hub name]
        values: [青浦枢纽, 顺义枢纽, 花都枢纽, 双流枢纽, 中牟枢纽, 灞桥枢纽, 浑南枢纽, 呈贡枢纽]
      hub_city:
        name: 城市
        aliases: [city]
        values:
          上海市: [Shanghai]
          北京市: [Beijing]
          广州市: [Guangzhou]
          成都市: [Chengdu]
          郑州市: [Zhengzhou]
          西安市: [Xi'an]
          沈阳市: [Shenyang]
          昆明市: [Kunming]

  carriers:
    name: 承运商
    aliases: [物流公司, carrier]
    key: carrier_id
    label: carrier_name
    rows: things
    dimensions:
      carrier_name:
        name: 承运商名称
        aliases: [carrier name]
        values:
          飞雁速运: [Feiyan]
          骆铃货运: [Luoling]
          长风快线: [Changfeng]
          蓝鲸联运: [Lanjing]
      carrier_type:
        name: 承运商类型
        aliases: [carrier type]
        values:
          自营: [in-house]
          外包: [outsourced]

metrics:
  on_time_rate:
    name: 准时率
    aliases: [准点率, on-time rate]
    description: 准时票数占送达票数的比例。
    formula: on_time_count / delivered_count
    format: percent
  cost_per_waybill:
    name: 单票成本
    aliases: [cost per waybill]
    formula: transport_cost / waybill_count
    unit: 元

slang:
  重货: 重量大于1000千克的运单
