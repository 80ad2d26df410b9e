# Every key of version 1.
version: 1
dictionaries: [fleet.yaml]
data: data
today: 2025-08-20
cases:
  - question: 燃油呢
    after: [上个月车费]
    today: 2025-07-20
    note: a follow-up
    restatement: for people to read
    status: ok
    kind: data
    subjects: [fleet]
    intent:
      subject: fleet
      metrics: [fare]
      dates: [{periods: [{start: 2025-06-01, end: 2025-07-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: power, values: [G]}
      vis: {chart: kpi}
  - {question: 车费, tokens: 车费/metric}
  - {question: 火星的车费, status: unsupported, message: for people to read, options: []}
  - {question: 月球的车费, todo: true}
