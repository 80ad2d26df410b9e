# An invented subject, shaped as inference shapes a workbook with money coming in and going out.
id: kayaks
name: 皮划艇俱乐部
loose: true
tables:
  members:
    name: 会员
    rows: things
    key: member_id
    label: member
    date: joined
    dimensions:
      member: {name: 会员姓名, values: [沈知遥, 顾南枝]}
      level: {name: 会员等级, values: [金卡, 银卡]}
      joined: {name: 注册日期, type: date}
      balance: {name: 卡内余额, type: number, agg: sum, unit: 元}
  boats:
    name: 船只
    rows: things
    key: boat_id
    label: boat
    dimensions:
      boat: {name: 船只名称, values: [白鹭号, 青鱼号]}
      kind: {name: 船型, values: [单人艇, 双人艇]}
      rate: {name: 日租价, type: number, agg: avg, unit: 元}
  rentals:
    name: 租赁记录
    rows: events
    key: rental
    label: rental
    date: rented
    joins: [{to: members, column: member_id}, {to: boats, column: boat_id}]
    dimensions:
      rental: {name: 租赁单号}
      rented: {name: 起租日期, type: date}
      state: {name: 状态, values: [已归还, 逾期未还]}
      days: {name: 租赁天数, type: number, agg: sum}
      heads: {name: 人数, type: number, agg: sum}
      rent: {name: 租金, type: number, agg: sum}
    metrics:
      days_sum: {name: 租赁天数, agg: sum, expr: days}
      heads_sum: {name: 人数, agg: sum, expr: heads}
      rent_sum: {name: 租金, agg: sum, expr: rent}
  claims:
    name: 报销台账
    rows: events
    key: claim
    label: claim
    date: claimed
    dimensions:
      claim: {name: 报销单号}
      claimed: {name: 报销日期, type: date}
      claimant: {name: 报销人, values: [陆远, 叶青]}
      approver: {name: 审批人, values: [何川]}
      purpose: {name: 费用类型, values: [差旅费, 招待费]}
      spent: {name: 报销金额, type: number, agg: sum}
    metrics:
      spent_sum: {name: 报销金额, agg: sum, expr: spent}
