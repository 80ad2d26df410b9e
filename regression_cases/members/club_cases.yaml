version: 1
dictionaries: [club.yaml]
today: 2025-08-20
cases:
  - question: 上个月有多少骑手学了障碍
    restatement: 骑手数；约课日期 2025-07-01至2025-07-31；科目为障碍；骑手数只计有课单的
    tokens: 上个月/period 有/ignored 多少/task 骑手/table 学/ignored 了/ignored 障碍/value
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: course, values: [障碍]}
      vis: {chart: kpi}
  - question: 今年每月有多少骑手上野骑
    restatement: 每月的骑手数；约课日期 2025-01-01至2025-12-31；科目为野骑；骑手数只计有课单的
    tokens: 今年/period 每/task 月/task 有/ignored 多少/task 骑手/table 上/ignored 野骑/value
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: course, values: [野骑]}
      vis: {chart: line}
  - question: 今天来了几位少儿学员
    restatement: 骑手数；约课日期 2025-08-20；骑手类型为少儿学员；骑手数只计有课单的
    tokens: 今天/period 来/ignored 了/ignored 几/task 位/task 少儿学员/value
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dates: [{periods: [{start: 2025-08-20, end: 2025-08-21, unit: day, relative: {form: whole, unit: day}}]}]
      filter: {type: in, dimension: tier, values: [少儿学员]}
      vis: {chart: kpi}
  - question: 上个月各教练带了多少骑手
    restatement: 各教练的骑手数；约课日期 2025-07-01至2025-07-31；骑手数只计有课单的
    tokens: 上个月/period 各/task 教练/table 带/ignored 了/ignored 多少/task 骑手/table
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dimensions: [coach]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月各科目的骑手数
    message: 请说明时间指的是注册日期还是约课日期，例如“约课日期在上个月”。
    status: unsupported
    tokens: 上个月/period 各/task 科目/dimension 的/ignored 骑手数/metric
    subjects: [club]
  - question: 上个月各城市约课的骑手数
    restatement: 各城市的骑手数；约课日期 2025-07-01至2025-07-31
    tokens: 上个月/period 各/task 城市/dimension 约课/dimension 的/ignored 骑手数/metric
    subjects: [club]
    intent:
      subject: club
      metrics: [riders]
      dimensions: [city]
      dates: [{dimension: booked_on, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月有多少少儿学员约课
    restatement: 骑手数；约课日期 2025-07-01至2025-07-31；骑手类型为少儿学员
    tokens: 上个月/period 有/ignored 多少/task 少儿学员/value 约课/dimension
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      dates: [{dimension: booked_on, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: tier, values: [少儿学员]}
      vis: {chart: kpi}
  - question: 上个月约课的骑手的平均体重
    restatement: 平均体重；只看［约课日期在2025-07-01至2025-07-31，有课单］的骑手
    tokens: 上个月/period 约课/dimension 的/ignored 骑手/table 的/ignored 平均/task 体重/dimension
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: weight}, table: riders}]
      filter: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], filter: {type: during, dimension: booked_on, period: {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}}}}
      vis: {chart: kpi}
  - question: 上个月上课的骑手平均体重
    restatement: 平均体重；只看［约课日期在2025-07-01至2025-07-31，有课单］的骑手
    tokens: 上个月/period 上课/table 的/ignored 骑手/table 平均/task 体重/dimension
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: weight}, table: riders}]
      filter: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], filter: {type: during, dimension: booked_on, period: {start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}}}}
      vis: {chart: kpi}
  - question: 今年新注册了多少少儿学员
    restatement: 骑手数；注册日期 2025-01-01至2025-12-31；骑手类型为少儿学员
    tokens: 今年/period 新注册/dimension 了/ignored 多少/task 少儿学员/value
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      dates: [{dimension: enrolled_on, periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: tier, values: [少儿学员]}
      vis: {chart: kpi}
  - question: 今年新增了多少骑手
    restatement: 骑手数；注册日期 2025-01-01至2025-12-31
    tokens: 今年/period 新增/dimension 了/ignored 多少/task 骑手/table
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      dates: [{dimension: enrolled_on, periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 今年有多少骑手
    restatement: 骑手数；注册日期 2025-01-01至2025-12-31
    tokens: 今年/period 有/ignored 多少/task 骑手/table
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: how many riders had jumping last month
    restatement: Rider count; booking date 2025-07-01 to 2025-07-31; where 科目 is 障碍; rider count covers only those with any lesson
    tokens: how many/task riders/table had/ignored jumping/value last month/period
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: course, values: [障碍]}
      vis: {chart: kpi}
  - question: how many juniors did we see last week
    restatement: Rider count; booking date 2025-08-11 to 2025-08-17; where 骑手类型 is 少儿学员; rider count covers only those with any lesson
    tokens: how many/task juniors/value did/ignored we/ignored see/ignored last week/period
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dates: [{periods: [{start: 2025-08-11, end: 2025-08-18, unit: week, relative: {form: whole, unit: week, offset: -1}}]}]
      filter: {type: in, dimension: tier, values: [少儿学员]}
      vis: {chart: kpi}
  - question: 学过障碍的少儿学员有几位
    restatement: 骑手数；不限时间；科目为障碍，骑手类型为少儿学员
    tokens: 学/ignored 过/ignored 障碍/value 的/ignored 少儿学员/value 有/ignored 几/task 位/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      filter: {type: and, items: [{type: in, dimension: course, values: [障碍]}, {type: in, dimension: tier, values: [少儿学员]}]}
      vis: {chart: kpi}
  - question: 上个月注册的骑手里有多少上课过
    restatement: 骑手数；注册日期 2025-07-01至2025-07-31；骑手数只计有课单的
    tokens: 上个月/period 注册/dimension 的/ignored 骑手/table 里/ignored 有/ignored 多少/task 上课/table 过/ignored
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: riders.rider_id}, table: lessons}]
      dates: [{dimension: enrolled_on, periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 还没学障碍的少儿学员有多少位
    restatement: 骑手数；不限时间；骑手类型为少儿学员，排除［科目为障碍，有课单］的骑手
    tokens: 还没/task 学/ignored 障碍/value 的/task 少儿学员/value 有/ignored 多少/task 位/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      filter: {type: and, items: [{type: in, dimension: tier, values: [少儿学员]}, {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], filter: {type: in, dimension: course, values: [障碍]}}}}]}
      vis: {chart: kpi}
  - question: 没学过野骑的少儿学员有哪些
    restatement: 列出骑手；不限时间；骑手类型为少儿学员，排除［科目为野骑，有课单］的骑手
    tokens: 没/task 学/ignored 过/ignored 野骑/value 的/task 少儿学员/value 有/ignored 哪些/task
    subjects: [club]
    intent:
      subject: club
      table: riders
      dimensions: [rider]
      filter: {type: and, items: [{type: in, dimension: tier, values: [少儿学员]}, {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], filter: {type: in, dimension: course, values: [野骑]}}}}]}
  - question: 哪些马场没有总教练
    restatement: 列出马场；排除［教练级别为总教练，有教练］的马场
    tokens: 哪些/task 马场/table 没有/task 总教练/value
    subjects: [club]
    intent:
      subject: club
      table: yards
      dimensions: [yard]
      filter: {type: not, item: {type: among, selection: {subject: club, table: coaches, dimensions: [yards.yard_id], filter: {type: in, dimension: grade, values: [总教练]}}}}
  - question: 哪些城市没有室内场
    restatement: 列出马场的城市；排除［场地类型为室内场，有马场］的城市
    tokens: 哪些/task 城市/dimension 没有/task 室内场/value
    subjects: [club]
    intent:
      subject: club
      table: yards
      dimensions: [city]
      filter: {type: not, item: {type: among, selection: {subject: club, table: yards, dimensions: [city], filter: {type: in, dimension: arena, values: [室内场]}}}}
  - question: 没有室内场的城市
    restatement: 列出马场的城市；排除［场地类型为室内场，有马场］的城市
    tokens: 没有/task 室内场/value 的/ignored 城市/dimension
    subjects: [club]
    intent:
      subject: club
      table: yards
      dimensions: [city]
      filter: {type: not, item: {type: among, selection: {subject: club, table: yards, dimensions: [city], filter: {type: in, dimension: arena, values: [室内场]}}}}
  - question: coaches with no dressage last month
    restatement: 'Each 教练姓名 of any coach; where the coach is not one [date 2025-07-01 to 2025-07-31, where 科目 is 盛装舞步, with any lesson]'
    tokens: coaches/table with/ignored no/task dressage/value last month/period
    subjects: [club]
    intent:
      subject: club
      table: coaches
      dimensions: [coach]
      filter: {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [coaches.coach_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: in, dimension: course, values: [盛装舞步]}}}}
  - question: 学过障碍但没学过野骑的骑手
    restatement: 列出有课单的骑手；不限时间；科目为障碍，排除［科目为野骑，有课单］的骑手
    tokens: 学/ignored 过/ignored 障碍/value 但/ignored 没/task 学/ignored 过/ignored 野骑/value 的/task 骑手/table
    subjects: [club]
    intent:
      subject: club
      table: lessons
      dimensions: [rider]
      filter: {type: and, items: [{type: in, dimension: course, values: [障碍]}, {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], filter: {type: in, dimension: course, values: [野骑]}}}}]}
  - question: riders who had jumping but not hacking this year
    restatement: 'Each 骑手姓名 with any lesson; booking date 2025-01-01 to 2025-12-31; where 科目 is 障碍 and the rider is not one [date 2025-01-01 to 2025-12-31, where 科目 is 野骑, with any lesson]'
    tokens: riders/table who/task had/ignored jumping/value but not/task hacking/value this year/period
    subjects: [club]
    intent:
      subject: club
      table: lessons
      dimensions: [rider]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: and, items: [{type: in, dimension: course, values: [障碍]}, {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: in, dimension: course, values: [野骑]}}}}]}
  - question: 半年没来过的少儿学员有哪些
    restatement: 列出骑手；骑手类型为少儿学员，排除［日期 2025-02-21至2025-08-20，有课单］的骑手
    tokens: 半年/period 没/task 来/ignored 过/task 的/task 少儿学员/value 有/ignored 哪些/task
    subjects: [club]
    intent:
      subject: club
      table: riders
      dimensions: [rider]
      filter: {type: and, items: [{type: in, dimension: tier, values: [少儿学员]}, {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], dates: [{periods: [{start: 2025-02-21, end: 2025-08-21, unit: month, count: 6, relative: {form: rolling, unit: month}}]}]}}}]}
  - question: 三个月没约课的骑手
    restatement: 列出骑手；排除［日期 2025-05-21至2025-08-20，有课单］的骑手
    tokens: 三个月/period 没/task 约课/dimension 的/ignored 骑手/table
    subjects: [club]
    intent:
      subject: club
      table: riders
      dimensions: [rider]
      filter: {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [riders.rider_id], dates: [{periods: [{start: 2025-05-21, end: 2025-08-21, unit: month, count: 3, relative: {form: rolling, unit: month}}]}]}}}
  - question: 今年没有评分低于3分的教练
    restatement: 列出教练；排除［日期 2025-01-01至2025-12-31，评分小于3，有课单］的教练
    tokens: 今年/period 没有/task 评分/dimension 低于/task 3/number 分/task 的/ignored 教练/table
    subjects: [club]
    intent:
      subject: club
      table: coaches
      dimensions: [coach]
      filter: {type: not, item: {type: among, selection: {subject: club, table: lessons, dimensions: [coaches.coach_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: compare, left: {type: column, id: rating}, comparator: <, right: 3}}}}
  - question: 沈知遥今年一共下了多少单
    restatement: 课单数；约课日期 2025-01-01至2025-12-31；骑手姓名为沈知遥
    tokens: 沈知遥/value 今年/period 一共/task 下/ignored 了/ignored 多少/task 单/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: lessons}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: rider, values: [沈知遥]}
      vis: {chart: kpi}
  - question: 杭州今年多少单
    restatement: 课单数；约课日期 2025-01-01至2025-12-31；城市为杭州
    tokens: 杭州/value 今年/period 多少/task 单/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: lessons}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: city, values: [杭州]}
      vis: {chart: kpi}
  - question: 今年来过3次以上的骑手有多少位
    restatement: 骑手数；只看［日期 2025-01-01至2025-12-31，课单数不低于3］的骑手
    tokens: 今年/period 来/ignored 过/task 3/number 次/task 以上/task 的/ignored 骑手/table 有/ignored 多少/task 位/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      filter: {type: among, selection: {subject: club, metrics: [{type: count, table: lessons}], dimensions: [riders.rider_id], dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}], filter: {type: compare, left: {type: count, table: lessons}, comparator: '>=', right: 3}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 上个月障碍超过10节的教练
    restatement: 各教练的课单数；约课日期 2025-07-01至2025-07-31；科目为障碍；只保留课单数大于10的教练
    tokens: 上个月/period 障碍/value 超过/task 10/number 节/task 的/ignored 教练/table
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: lessons}]
      dimensions: [coach]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: and, items: [{type: in, dimension: course, values: [障碍]}, {type: compare, left: {type: count, table: lessons}, comparator: '>', right: 10}]}
      vis: {chart: bar}
  - question: 上个月1万以上的课单有哪些
    restatement: 课单明细：课单号；约课日期 2025-07-01至2025-07-31；课单金额不低于1万元
    tokens: 上个月/period 1万/number 以上/task 的/ignored 课单/table 有/ignored 哪些/task
    subjects: [club]
    intent:
      subject: club
      kind: detail
      table: lessons
      dimensions: [lesson_no]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: compare, left: {type: column, id: amount}, comparator: '>=', right: 10000}
  - question: 今年只下过一单的骑手
    restatement: 各骑手的课单数；约课日期 2025-01-01至2025-12-31；只保留课单数等于1的骑手
    tokens: 今年/period 只/task 下/ignored 过/task 一/number 单/task 的/ignored 骑手/table
    subjects: [club]
    intent:
      subject: club
      metrics: [lessons]
      dimensions: [rider]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: lessons, comparator: '=', right: 1}
      vis: {chart: bar}
  - question: 上个月各马场收了多少钱
    restatement: 各马场的课时收入；约课日期 2025-07-01至2025-07-31（“多少钱”按“课时收入”理解）
    tokens: 上个月/period 各/task 马场/table 收/ignored 了/ignored 多少钱/metric
    subjects: [club]
    intent:
      subject: club
      metrics: [revenue]
      dimensions: [yard]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 上个月野骑一共多少钱
    restatement: 课时收入；约课日期 2025-07-01至2025-07-31；科目为野骑（“多少钱”按“课时收入”理解）
    tokens: 上个月/period 野骑/value 一共/task 多少钱/metric
    subjects: [club]
    intent:
      subject: club
      metrics: [revenue]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: course, values: [野骑]}
      vis: {chart: kpi}
  - question: 今年少儿学员花了多少钱
    message: “多少钱”指的是哪一个？
    status: clarify
    options: [课时收入, 课时成本]
    tokens: 今年/period 少儿学员/value 花/ignored 了/ignored 多少钱/task
    subjects: [club]
  - question: how much did we earn last month
    message: 'Which do you mean by "how much"?'
    status: clarify
    options: [revenue, cost]
    tokens: how much/task did/ignored we/ignored earn/ignored last month/period
  - question: 上个月评分最低的3个教练
    restatement: 各教练的平均评分；约课日期 2025-07-01至2025-07-31；按平均评分从低到高，取前3个
    tokens: 上个月/period 评分/dimension 最低/task 的/task 3/number 个/task 教练/table
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: rating}, table: lessons}]
      dimensions: [coach]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: aggregate, agg: avg, of: {type: column, id: rating}, table: lessons}, order: asc}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 上个月各教练障碍量和野骑量
    restatement: 各科目、各教练的课单数；约课日期 2025-07-01至2025-07-31；科目为障碍、野骑
    tokens: 上个月/period 各/task 教练/table 障碍/value 量/task 和/ignored 野骑/value 量/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: lessons}]
      dimensions: [course, coach]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: course, values: [障碍, 野骑]}
      vis: {chart: grouped_bar}
  - question: 上个月哪种科目用得最多
    restatement: 各科目的课单数；约课日期 2025-07-01至2025-07-31；按课单数从高到低，取第1个
    tokens: 上个月/period 哪/task 种/task 科目/dimension 用得最多/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: lessons}]
      dimensions: [course]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      sort: [{by: {type: count, table: lessons}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 体重最重的5个骑手今年的收入
    restatement: 各骑手的课时收入；约课日期 2025-01-01至2025-12-31；只看［有骑手，体重排前5名］的骑手
    tokens: 体重/dimension 最重/task 的/task 5/number 个/task 骑手/table 今年/period 的/ignored 收入/metric
    subjects: [club]
    intent:
      subject: club
      metrics: [revenue]
      dimensions: [rider]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: among, selection: {subject: club, kind: detail, table: riders, metrics: [{type: column, id: weight}], dimensions: [rider], sort: [{by: {type: column, id: weight}}], limit: {count: 5}}}
      vis: {chart: bar}
  - question: 上个月有多少个教练有收入
    restatement: 教练数；只看［日期 2025-07-01至2025-07-31，课时收入大于0］的教练
    tokens: 上个月/period 有/ignored 多少/task 个/task 教练/table 有/task 收入/metric
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: coaches}]
      filter: {type: among, selection: {subject: club, metrics: [revenue], dimensions: [coaches.coach_id], dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}], filter: {type: compare, left: revenue, comparator: '>', right: 0}, vis: {chart: bar}}}
      vis: {chart: kpi}
  - question: 今年各类型骑手的收入
    restatement: 各骑手类型的课时收入；约课日期 2025-01-01至2025-12-31（“类型”按“骑手类型”理解）
    tokens: 今年/period 各/task 类型/dimension 骑手/table 的/ignored 收入/metric
    subjects: [club]
    intent:
      subject: club
      metrics: [revenue]
      dimensions: [tier]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 青溪马场有多少人
    message: 请说明数的是哪些人。
    status: unsupported
    tokens: 青溪马场/value 有/ignored 多少/task 人/task
    subjects: [club]
  - question: 杭州今年招了多少人
    message: 请说明数的是哪些人。
    status: unsupported
    tokens: 杭州/value 今年/period 招/ignored 了/ignored 多少/task 人/task
    subjects: [club]
  - question: 少儿学员有多少人
    restatement: 骑手数；不限时间；骑手类型为少儿学员
    tokens: 少儿学员/value 有/ignored 多少/task 人/task
    subjects: [club]
    intent:
      subject: club
      metrics: [{type: count, table: riders}]
      filter: {type: in, dimension: tier, values: [少儿学员]}
      vis: {chart: kpi}
