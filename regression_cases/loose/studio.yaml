# An invented subject, shaped as inference shapes a book of both income and spending, beside a log of lessons.
id: studio
name: 陶艺工作室
loose: true
tables:
  book:
    name: 日记账
    rows: events
    key: voucher
    label: voucher
    date: booked
    dimensions:
      voucher: {name: 凭证号}
      booked: {name: 记账日期, type: date}
      side: {name: 收支类型, values: [收入, 支出]}
      heading: {name: 科目, values: [房租, 陶泥, 学费]}
      account: {name: 账户, values: [现金, 对公账户]}
      state: {name: 结算状态, values: [已收款, 未结]}
      invoice: {name: 发票类型, values: [专票, 普票]}
      amount: {name: 金额, type: number, agg: sum, unit: 元}
    metrics:
      amount_sum: {name: 金额, agg: sum, expr: amount, unit: 元}
  lessons:
    name: 上课记录
    rows: events
    key: lesson
    label: lesson
    date: held
    dimensions:
      lesson: {name: 记录号}
      held: {name: 上课日期, type: date}
      course: {name: 课程, values: [拉坯, 彩绘]}
      teacher: {name: 老师, values: [闻溪, 白芷]}
      shift: {name: 班次, values: [早班, 晚班]}
      site: {name: 站点, values: [湖滨, 山下]}
      room: {name: 窑炉类型, values: [电窑, 柴窑]}
      minutes: {name: 时长, type: number, agg: sum, unit: 分钟}
      clay: {name: 用泥量, type: number, agg: sum, unit: 公斤}
    metrics:
      minutes_sum: {name: 时长, agg: sum, expr: minutes, unit: 分钟}
      clay_sum: {name: 用泥量, agg: sum, expr: clay, unit: 公斤}
