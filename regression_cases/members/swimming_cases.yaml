version: 1
dictionaries: [swimming.yaml]
today: 2025-08-20
cases:
  - question: 2024年报名的学员蛙泳通过率
    restatement: 通过率；报名日期 2024-01-01至2024-12-31；泳姿为蛙泳
    tokens: 2024年/period 报名/table 的/ignored 学员/table 蛙泳/value 通过率/metric
    subjects: [swimming]
    intent:
      subject: swimming
      metrics: [pass_rate]
      dates: [{dimension: enrolled_on, periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      filter: {type: in, dimension: stroke, values: [蛙泳]}
      vis: {chart: kpi}
  - question: 去年报名的学员今年的通过率
    restatement: 通过率；报名日期 2024-01-01至2024-12-31；测验日期 2025-01-01至2025-12-31
    tokens: 去年/period 报名/table 的/ignored 学员/table 今年/period 的/ignored 通过率/metric
    subjects: [swimming]
    intent:
      subject: swimming
      metrics: [pass_rate]
      dates: [{dimension: enrolled_on, periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}, {periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 去年学员的通过率
    restatement: 通过率；测验日期 2024-01-01至2024-12-31
    tokens: 去年/period 学员/table 的/ignored 通过率/metric
    subjects: [swimming]
    intent:
      subject: swimming
      metrics: [pass_rate]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年有效期超过6月的学员
    message: 没有理解：“超过6月”。
    status: unsupported
    tokens: 今年/period 有效期/dimension 超过/unknown 6月/unknown 的/ignored 学员/table
    subjects: [swimming]
  - question: 今年等候时长超过1月的学员
    message: 没有理解：“超过1月”。
    status: unsupported
    tokens: 今年/period 等候时长/metric 超过/unknown 1月/unknown 的/ignored 学员/table
    subjects: [swimming]
