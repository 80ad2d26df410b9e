# An invented chain of riding clubs, whose riders have a date of their own beside that of their lessons.
id: club
name: 马术俱乐部
tables:
  yards:
    name: 马场
    aliases: [yard]
    key: yard_id
    label: yard
    dimensions:
      yard: {name: 马场名称, values: [青溪马场, 松坡马场]}
      city: {name: 城市, aliases: [city], values: [杭州, 成都]}
      arena: {name: 场地类型, values: [室内场, 露天场]}
  coaches:
    name: 教练
    aliases: [coach]
    key: coach_id
    label: coach
    joins: [{to: yards, column: yard_id}]
    dimensions:
      coach: {name: 教练姓名}
      grade: {name: 教练级别, values: {总教练: [head coach], 助教: [assistant]}}
  riders:
    name: 骑手
    aliases: [rider]
    key: rider_id
    label: rider
    date: enrolled_on
    dimensions:
      rider: {name: 骑手姓名, values: [沈知遥]}
      tier: {name: 骑手类型, values: {少儿学员: [junior], 成人学员: [adult]}}
      weight: {name: 体重, aliases: [weight], type: number, unit: 千克}
      enrolled_on: {name: 注册日期, aliases: [registration date], type: date}
    metrics:
      riders: {name: 骑手数, agg: count}
  lessons:
    name: 课单
    aliases: [上课, lesson]
    key: lesson_id
    label: lesson_no
    date: booked_on
    joins: [{to: riders, column: rider_id}, {to: coaches, column: coach_id}]
    dimensions:
      lesson_no: {name: 课单号}
      booked_on: {name: 约课日期, aliases: [booking date], type: date}
      course: {name: 科目, aliases: [课程类型], values: {障碍: [jumping], 盛装舞步: [dressage], 野骑: [hacking]}}
      amount: {name: 课单金额, type: number, unit: 元}
      rating: {name: 评分, type: number}
    metrics:
      revenue: {name: 课时收入, aliases: [收入, revenue], agg: sum, expr: amount, unit: 元}
      cost: {name: 课时成本, aliases: [cost], agg: sum, expr: cost, unit: 元}
      lessons: {name: 课单数, agg: count}
metrics:
  ticket: {name: 课单价, formula: revenue / lessons}
