# An invented swimming school, whose enrolments are named for the act that dates them.
id: swimming
name: 游泳学校
tables:
  enrolments:
    name: 报名
    aliases: [学员]
    key: enrolment_id
    label: swimmer
    date: enrolled_on
    dimensions:
      swimmer: {name: 学员姓名}
      enrolled_on: {name: 报名日期, type: date}
      validity: {name: 有效期, type: number, agg: avg, unit: 月}
    metrics:
      fees: {name: 学费, agg: sum, expr: fee, unit: 元}
      mean_wait: {name: 等候时长, agg: avg, expr: wait_days, unit: 天}
  trials:
    name: 测验
    key: trial_id
    date: held_on
    joins: [{to: enrolments, column: enrolment_id}]
    dimensions:
      held_on: {name: 测验日期, type: date}
      stroke: {name: 泳姿, values: [蛙泳, 仰泳]}
    metrics:
      pass_rate: {name: 通过率, agg: avg, expr: passed}
