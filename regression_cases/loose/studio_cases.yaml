version: 1
dictionaries: [studio.yaml]
today: 2025-08-20
cases:
  - question: 上个月收入多少
    restatement: 金额；记账日期 2025-07-01至2025-07-31；收支类型为收入（“收入”按“金额”理解）
    tokens: 上个月/period 收入/value 多少/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: side, values: [收入]}
      vis: {chart: kpi}
  - question: 今年每月的支出
    restatement: 每月的金额；记账日期 2025-01-01至2025-12-31；收支类型为支出（“支出”按“金额”理解）
    tokens: 今年/period 每/task 月/task 的/ignored 支出/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: line}
  - question: 这个月花了多少钱
    restatement: 金额；记账日期 2025-08-01至2025-08-31；收支类型为支出（“多少钱”按“金额”理解）
    tokens: 这个月/period 花/ignored 了/ignored 多少钱/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-08-01, end: 2025-09-01, unit: month, relative: {form: whole, unit: month}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 今年现金收了多少
    restatement: 金额；记账日期 2025-01-01至2025-12-31；账户为现金，收支类型为收入（“多少”按“金额”理解）
    tokens: 今年/period 现金/value 收/ignored 了/ignored 多少/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: and, items: [{type: in, dimension: account, values: [现金]}, {type: in, dimension: side, values: [收入]}]}
      vis: {chart: kpi}
  - question: 今年各科目支出占比
    restatement: 各科目的金额、金额占比；记账日期 2025-01-01至2025-12-31；收支类型为支出；占比的分母是所有科目的金额（“支出”按“金额”理解）
    tokens: 今年/period 各/task 科目/dimension 支出/value 占比/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum, {type: metric, id: amount_sum, calculations: [{type: share, across: [heading]}]}]
      dimensions: [heading]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: bar}
  - question: 今年房租占支出的比例
    restatement: 金额（房租）、金额（房租）占比；记账日期 2025-01-01至2025-12-31；收支类型为支出；占比的分母是不限科目时的金额（“支出”按“金额”理解）
    tokens: 今年/period 房租/value 占/task 支出/value 的/ignored 比例/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: metric, id: amount_sum, filter: {type: in, dimension: heading, values: [房租]}}, {type: metric, id: amount_sum, part: {type: in, dimension: heading, values: [房租]}, calculations: [{type: share}]}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 去年的开销同比
    restatement: 金额及其同比；记账日期 2024-01-01至2024-12-31；收支类型为支出；同比：2024-01-01至2024-12-31 对比 2023-01-01至2023-12-31（“开销”按“收支类型：支出”理解；“开销”按“金额”理解）
    tokens: 去年/period 的/ignored 开销/value 同比/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum, {type: metric, id: amount_sum, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: amount_sum, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: amount_sum, calculations: [{type: growth, base: year}]}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 今年的营业额
    message: 没有理解：“营业额”。
    status: unsupported
    tokens: 今年/period 的/ignored 营业额/unknown
  - question: 上个月的收入
    restatement: 金额；记账日期 2025-07-01至2025-07-31；收支类型为收入（“收入”按“金额”理解）
    tokens: 上个月/period 的/ignored 收入/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: side, values: [收入]}
      vis: {chart: kpi}
  - question: 支出呢
    after: [上个月的收入]
    restatement: 金额；记账日期 2025-07-01至2025-07-31；收支类型为支出
    tokens: 支出/value 呢/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 上个月收入和支出分别是多少
    restatement: 各收支类型的金额；记账日期 2025-07-01至2025-07-31；收支类型为收入、支出（“支出”按“金额”理解）
    tokens: 上个月/period 收入/value 和/task 支出/value 分别/task 是/ignored 多少/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dimensions: [side]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: side, values: [收入, 支出]}
      vis: {chart: bar}
  - question: 今年哪个月支出最多
    restatement: 每月的金额；记账日期 2025-01-01至2025-12-31；收支类型为支出；按金额从高到低，取第1个（“支出”按“金额”理解）
    tokens: 今年/period 哪个/task 月/task 支出/value 最多/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      sort: [{by: amount_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 最大的一笔支出
    restatement: 金额最大值；不限时间；收支类型为支出（“支出”按“金额”理解）
    tokens: 最大/task 的/task 一/number 笔/task 支出/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: max, of: {type: column, id: amount}, table: book}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 上个月有几笔支出
    restatement: 日记账数；记账日期 2025-07-01至2025-07-31；收支类型为支出
    tokens: 上个月/period 有/ignored 几/task 笔/task 支出/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: count, table: book}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 今年交了多少房租
    restatement: 金额；记账日期 2025-01-01至2025-12-31；科目为房租（“房租”按“金额”理解）
    tokens: 今年/period 交/ignored 了/ignored 多少/task 房租/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: heading, values: [房租]}
      vis: {chart: kpi}
  - question: 每个老师上个月上了几节课
    restatement: 各老师的上课记录数；上课日期 2025-07-01至2025-07-31（“课”按“上课记录”理解）
    tokens: 每个/task 老师/dimension 上个月/period 上/ignored 了/ignored 几/task 节/task 课/table
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: count, table: lessons}]
      dimensions: [teacher]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: bar}
  - question: 闻溪今年上了多少分钟的课
    restatement: 时长合计；上课日期 2025-01-01至2025-12-31；老师为闻溪（“分钟”按“时长”理解）
    tokens: 闻溪/value 今年/period 上/ignored 了/ignored 多少/task 分钟/dimension 的/ignored 课/ignored
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: minutes}, table: lessons}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: teacher, values: [闻溪]}
      vis: {chart: kpi}
  - question: 今年开了几门课
    restatement: 课程数（去重）；上课日期 2025-01-01至2025-12-31（“课”按“课程”理解）
    tokens: 今年/period 开/ignored 了/ignored 几/task 门/task 课/dimension
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: course}, table: lessons}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 平均每次用多少公斤
    restatement: 平均用泥量；不限时间（“公斤”按“用泥量”理解）
    tokens: 平均/task 每/task 次/task 用/ignored 多少/task 公斤/dimension
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: clay}, table: lessons}]
      vis: {chart: kpi}
  - question: 哪个站用泥量最少
    restatement: 各站点的用泥量；不限时间；按用泥量从低到高，取第1个（“站”按“站点”理解）
    tokens: 哪个/task 站/dimension 用泥量/metric 最少/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [clay_sum]
      dimensions: [site]
      sort: [{by: clay_sum, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 各类窑的平均时长
    restatement: 各窑炉类型的平均时长；不限时间（“窑”按“窑炉类型”理解）
    tokens: 各类/task 窑/dimension 的/ignored 平均/task 时长/metric
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: minutes}, table: lessons}]
      dimensions: [room]
      vis: {chart: bar}
  - question: 各老师的平均时长
    restatement: 各老师的平均时长；不限时间
    tokens: 各/task 老师/dimension 的/ignored 平均/task 时长/metric
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: minutes}, table: lessons}]
      dimensions: [teacher]
      vis: {chart: bar}
  - question: 哪个最长
    after: [各老师的平均时长]
    restatement: 各老师的平均时长；不限时间；按平均时长从高到低，取第1个
    tokens: 哪个/task 最长/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: minutes}, table: lessons}]
      dimensions: [teacher]
      sort: [{by: {type: aggregate, agg: avg, of: {type: column, id: minutes}, table: lessons}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年用泥笔数
    restatement: 上课记录数；上课日期 2025-01-01至2025-12-31（“用泥”按“上课记录”理解）
    tokens: 今年/period 用泥/table 笔数/task
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: count, table: lessons}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 上个月有多少户交了学费
    message: 请说明要数的是什么，例如“多少个客户”。
    status: unsupported
    tokens: 上个月/period 有/ignored 多少/task 户/task 交/ignored 了/ignored 学费/value
    subjects: [studio]
  - question: 上个月有多少个不同的老师上过
    restatement: 老师数（去重）；上课日期 2025-07-01至2025-07-31
    tokens: 上个月/period 有/ignored 多少/task 个/task 不同的/task 老师/dimension 上/ignored 过/ignored
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: teacher}, table: lessons}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 今年交了多少钱
    message: 没有理解：“多少钱”。
    status: unsupported
    tokens: 今年/period 交/ignored 了/ignored 多少钱/unknown
  - question: 每月收入和支出
    restatement: 各收支类型、每月的金额；按记账日期，不限时间；收支类型为收入、支出（“支出”按“金额”理解）
    tokens: 每/task 月/task 收入/value 和/task 支出/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dimensions: [side, {grain: month}]
      filter: {type: in, dimension: side, values: [收入, 支出]}
      vis: {chart: line}
  - question: 账上还有多少钱
    message: 请说明是收入还是支出。
    status: unsupported
    tokens: 账上/ignored 还有/task 多少钱/task
  - question: 已经收了多少钱
    message: 请用表里的取值说明“已经”指哪些记录。
    status: unsupported
    tokens: 已经/ignored 收/ignored 了/ignored 多少钱/task
  - question: 今年已经花了多少钱
    restatement: 金额；记账日期 2025-01-01至2025-12-31；收支类型为支出（“多少钱”按“金额”理解）
    tokens: 今年/period 已经/ignored 花/ignored 了/ignored 多少钱/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [amount_sum]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: side, values: [支出]}
      vis: {chart: kpi}
  - question: 还有几笔没结
    restatement: 日记账数；不限时间；结算状态为未结（“没结”按“结算状态：未结”理解）
    tokens: 还有/task 几/task 笔/task 没结/value
    subjects: [studio]
    intent:
      subject: studio
      metrics: [{type: count, table: book}]
      filter: {type: in, dimension: state, values: [未结]}
      vis: {chart: kpi}
  - question: 今年开了多少发票
    message: 表里只有发票类型，无法计数。
    status: unsupported
    tokens: 今年/period 开/ignored 了/ignored 多少/task 发票/dimension
    subjects: [studio]
  - question: 用泥量多少钱
    message: 用泥量不是金额，请说明要看哪一项。
    status: unsupported
    tokens: 用泥量/metric 多少钱/task
    subjects: [studio]
  - question: 每月收支情况
    message: 请说明要看哪个指标，例如金额、时长、用泥量。
    status: unsupported
    tokens: 每/task 月/task 收支/ignored 情况/task
    subjects: [studio]
