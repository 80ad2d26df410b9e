version: 1
dictionaries: [kayaks.yaml]
today: 2025-08-20
cases:
  - question: 上个月的收入
    restatement: 租金；起租日期 2025-07-01至2025-07-31（“收入”按“租金”理解）
    tokens: 上个月/period 的/ignored 收入/metric
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [rent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月的支出
    restatement: 报销金额；报销日期 2025-07-01至2025-07-31（“支出”按“报销金额”理解）
    tokens: 上个月/period 的/ignored 支出/metric
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月花了多少钱
    restatement: 报销金额；报销日期 2025-07-01至2025-07-31（“多少钱”按“报销金额”理解）
    tokens: 上个月/period 花/ignored 了/ignored 多少钱/metric
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 金卡会员平均每单租几天
    restatement: 平均租赁天数；不限时间；会员等级为金卡（“租”按“租赁记录”理解；“天”按“租赁天数”理解）
    tokens: 金卡/value 会员/table 平均/task 每/task 单/task 租/table 几/task 天/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: days}, table: rentals}]
      filter: {type: in, dimension: level, values: [金卡]}
      vis: {chart: kpi}
  - question: 双人艇平均一次几个人
    restatement: 平均人数；不限时间；船型为双人艇（“个人”按“人数”理解）
    tokens: 双人艇/value 平均/task 一/task 次/task 几/task 个人/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: heads}, table: rentals}]
      filter: {type: in, dimension: kind, values: [双人艇]}
      vis: {chart: kpi}
  - question: 今年有多少个会员租过双人艇
    restatement: 会员数；起租日期 2025-01-01至2025-12-31；船型为双人艇；会员数只计有租赁记录的
    tokens: 今年/period 有/ignored 多少/task 个/task 会员/table 租/ignored 过/ignored 双人艇/value
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: members.member_id}, table: rentals}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: kind, values: [双人艇]}
      vis: {chart: kpi}
  - question: 今年新注册了多少会员
    restatement: 会员数；注册日期 2025-01-01至2025-12-31
    tokens: 今年/period 新注册/dimension 了/ignored 多少/task 会员/table
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: members}]
      dates: [{dimension: joined, periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: kpi}
  - question: 白鹭号去年租了几次
    restatement: 租赁记录数；起租日期 2024-01-01至2024-12-31；船只名称为白鹭号
    tokens: 白鹭号/value 去年/period 租/ignored 了/ignored 几/task 次/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: rentals}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: boat, values: [白鹭号]}
      vis: {chart: kpi}
  - question: 沈知遥今年有多少单
    restatement: 租赁记录数；起租日期 2025-01-01至2025-12-31；会员姓名为沈知遥
    tokens: 沈知遥/value 今年/period 有/ignored 多少/task 单/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: rentals}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: member, values: [沈知遥]}
      vis: {chart: kpi}
  - question: 逾期未还的有多少单
    restatement: 租赁记录数；不限时间；状态为逾期未还
    tokens: 逾期未还/value 的/ignored 有/ignored 多少/task 单/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: rentals}]
      filter: {type: in, dimension: state, values: [逾期未还]}
      vis: {chart: kpi}
  - question: 是哪些会员
    after: [逾期未还的有多少单]
    restatement: 各会员的租赁记录数；不限时间；状态为逾期未还
    tokens: 是/ignored 哪些/task 会员/table
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: rentals}]
      dimensions: [member]
      filter: {type: in, dimension: state, values: [逾期未还]}
      vis: {chart: bar}
  - question: 今年消费满3000元的会员
    restatement: 各会员的租金；起租日期 2025-01-01至2025-12-31；只保留租金不低于3000的会员（“消费”按“租金”理解）
    tokens: 今年/period 消费/metric 满/task 3000/number 元/task 的/ignored 会员/table
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [rent_sum]
      dimensions: [member]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: compare, left: rent_sum, comparator: '>=', right: 3000}
      vis: {chart: bar}
  - question: 交钱最多的三个会员
    restatement: 各会员的租金；不限时间；按租金从高到低，取前3个（“钱”按“租金”理解）
    tokens: 交/ignored 钱/metric 最多/task 的/task 三/number 个/task 会员/table
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [rent_sum]
      dimensions: [member]
      sort: [{by: rent_sum}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 上月差旅费多少
    restatement: 报销金额；报销日期 2025-07-01至2025-07-31；费用类型为差旅费（“差旅费”按“报销金额”理解）
    tokens: 上月/period 差旅费/value 多少/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: purpose, values: [差旅费]}
      vis: {chart: kpi}
  - question: 今年每月的招待费
    restatement: 每月的报销金额；报销日期 2025-01-01至2025-12-31；费用类型为招待费（“招待费”按“报销金额”理解）
    tokens: 今年/period 每/task 月/task 的/ignored 招待费/value
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: purpose, values: [招待费]}
      vis: {chart: line}
  - question: 今年差旅费的走势
    restatement: 每月的报销金额；报销日期 2025-01-01至2025-12-31；费用类型为差旅费（“差旅费”按“报销金额”理解）
    tokens: 今年/period 差旅费/value 的/ignored 走势/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [{grain: month}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: purpose, values: [差旅费]}
      vis: {chart: line}
  - question: 去年招待费最多的员工
    restatement: 各报销人的报销金额；报销日期 2024-01-01至2024-12-31；费用类型为招待费；按报销金额从高到低，取第1个（“招待费”按“报销金额”理解；“员工”按“报销人”理解）
    tokens: 去年/period 招待费/value 最多/task 的/ignored 员工/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [claimant]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: purpose, values: [招待费]}
      sort: [{by: spent_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年差旅费有几笔
    restatement: 报销台账数；报销日期 2025-01-01至2025-12-31；费用类型为差旅费
    tokens: 今年/period 差旅费/value 有/ignored 几/task 笔/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: claims}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: purpose, values: [差旅费]}
      vis: {chart: kpi}
  - question: 上个月的差旅费
    restatement: 报销金额；报销日期 2025-07-01至2025-07-31；费用类型为差旅费（“差旅费”按“报销金额”理解）
    tokens: 上个月/period 的/ignored 差旅费/value
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: purpose, values: [差旅费]}
      vis: {chart: kpi}
  - question: 招待费呢
    after: [上个月的差旅费]
    restatement: 报销金额；报销日期 2025-07-01至2025-07-31；费用类型为招待费
    tokens: 招待费/value 呢/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: in, dimension: purpose, values: [招待费]}
      vis: {chart: kpi}
  - question: 今年谁报销的钱最多
    restatement: 各报销人的报销金额；报销日期 2025-01-01至2025-12-31；按报销金额从高到低，取第1个（“谁”按“报销人”理解）
    tokens: 今年/period 谁/dimension 报销/metric 的/ignored 钱/ignored 最多/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [claimant]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: spent_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年报销最多的三个人
    restatement: 各报销人的报销金额；报销日期 2025-01-01至2025-12-31；按报销金额从高到低，取前3个（“个人”按“报销人”理解）
    tokens: 今年/period 报销/metric 最多/task 的/task 三/number 个人/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [claimant]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: spent_sum}]
      limit: {count: 3}
      vis: {chart: bar}
  - question: 最近30天有多少笔报销
    restatement: 报销台账数；报销日期 2025-07-22至2025-08-20（“报销”按“报销台账”理解）
    tokens: 最近30天/period 有/ignored 多少/task 笔/task 报销/table
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: claims}]
      dates: [{periods: [{start: 2025-07-22, end: 2025-08-21, unit: day, count: 30, relative: {form: rolling, unit: day}}]}]
      vis: {chart: kpi}
  - question: 1000元以上的报销有几笔
    restatement: 报销台账数；不限时间；报销金额不低于1000（“报销”按“报销台账”理解）
    tokens: 1000/number 元/task 以上/task 的/ignored 报销/table 有/ignored 几/task 笔/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: claims}]
      filter: {type: compare, left: {type: column, id: spent}, comparator: '>=', right: 1000}
      vis: {chart: kpi}
  - question: 上个月的报销明细
    restatement: 报销台账明细：报销单号、报销日期、报销人、审批人、费用类型、报销金额；报销日期 2025-07-01至2025-07-31（“报销”按“报销台账”理解）
    tokens: 上个月/period 的/ignored 报销/table 明细/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      kind: detail
      table: claims
      dimensions: [claim, claimed, claimant, approver, purpose, spent]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
  - question: 今年报销次数最多的员工
    restatement: 各报销人的报销台账数；报销日期 2025-01-01至2025-12-31；按报销台账数从高到低，取第1个（“报销”按“报销台账”理解；“员工”按“报销人”理解）
    tokens: 今年/period 报销/table 次数/task 最多/task 的/ignored 员工/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: claims}]
      dimensions: [claimant]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      sort: [{by: {type: count, table: claims}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 今年陆远和叶青各报销了多少
    restatement: 各报销人的报销金额；报销日期 2025-01-01至2025-12-31；报销人为陆远、叶青
    tokens: 今年/period 陆远/value 和/task 叶青/value 各/task 报销/metric 了/ignored 多少/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [claimant]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: claimant, values: [陆远, 叶青]}
      vis: {chart: bar}
  - question: 白鹭号多少钱
    restatement: 船只明细：船只名称、日租价；船只名称为白鹭号（“多少钱”按“日租价”理解）
    tokens: 白鹭号/value 多少钱/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      kind: detail
      table: boats
      metrics: [{type: column, id: rate}]
      dimensions: [boat]
      filter: {type: in, dimension: boat, values: [白鹭号]}
  - question: 哪家租赁店租金最高
    message: 没有理解：“店”。
    status: unsupported
    tokens: 哪/task 家/task 租赁/table 店/unknown 租金/metric 最高/task
    subjects: [kayaks]
  - question: 上个月收了多少学费
    message: 没有理解：“学费”。
    status: unsupported
    tokens: 上个月/period 收/ignored 了/ignored 多少/metric 学费/unknown
    subjects: [kayaks]
  - question: 今年每个人报销了多少
    restatement: 各报销人的报销金额；报销日期 2025-01-01至2025-12-31（“个人”按“报销人”理解）
    tokens: 今年/period 每/task 个人/dimension 报销/metric 了/ignored 多少/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [claimant]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      vis: {chart: bar}
  - question: 今年有几个人报过招待费
    restatement: 报销人数（去重）；报销日期 2025-01-01至2025-12-31；费用类型为招待费（“个人”按“报销人”理解）
    tokens: 今年/period 有/ignored 几/task 个人/dimension 报/ignored 过/ignored 招待费/value
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: claimant}, table: claims}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: purpose, values: [招待费]}
      vis: {chart: kpi}
  - question: 金卡会员今年租了几次
    restatement: 租赁记录数；起租日期 2025-01-01至2025-12-31；会员等级为金卡
    tokens: 金卡/value 会员/table 今年/period 租/ignored 了/ignored 几/task 次/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: count, table: rentals}]
      dates: [{periods: [{start: 2025-01-01, end: 2026-01-01, unit: year, relative: {form: whole, unit: year}}]}]
      filter: {type: in, dimension: level, values: [金卡]}
      vis: {chart: kpi}
  - question: 上个月的租金
    restatement: 租金；起租日期 2025-07-01至2025-07-31
    tokens: 上个月/period 的/ignored 租金/metric
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [rent_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 换成人数
    after: [上个月的租金]
    restatement: 人数；起租日期 2025-07-01至2025-07-31
    tokens: 换成/task 人数/metric
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [heads_sum]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月有多少个会员来租过
    restatement: 会员数；起租日期 2025-07-01至2025-07-31；会员数只计有租赁记录的（“租”按“租赁记录”理解）
    tokens: 上个月/period 有/ignored 多少/task 个/task 会员/table 来/ignored 租/table 过/ignored
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: members.member_id}, table: rentals}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      vis: {chart: kpi}
  - question: 上个月有几个人报销
    restatement: 报销人数（去重）；报销日期 2025-07-01至2025-07-31；报销日期不为空（“个人”按“报销人”理解）
    tokens: 上个月/period 有/ignored 几/task 个人/dimension 报销/dimension
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: claimant}, table: claims}]
      dates: [{periods: [{start: 2025-07-01, end: 2025-08-01, unit: month, relative: {form: whole, unit: month, offset: -1}}]}]
      filter: {type: not, item: {type: empty, dimension: claimed}}
      vis: {chart: kpi}
  - question: 报销超过一万的人有哪些
    restatement: 各报销人的报销金额；不限时间；只保留报销金额大于1万的报销人（“人”按“报销人”理解）
    tokens: 报销/metric 超过/task 一万/number 的/ignored 人/dimension 有/ignored 哪些/task
    subjects: [kayaks]
    intent:
      subject: kayaks
      metrics: [spent_sum]
      dimensions: [claimant]
      filter: {type: compare, left: spent_sum, comparator: '>', right: 10000}
      vis: {chart: bar}
  - question: 上个月报销了多少小时
    message: 报销金额的单位不是小时。
    status: unsupported
    tokens: 上个月/period 报销/dimension 了/ignored 多少/task 小时/task
    subjects: [kayaks]
