version: 1
dictionaries: [parks.yaml]
today: 2025-08-20
cases:
  - question: 哪些乐园在广东
    restatement: 列出公园；所属省份为广东（“乐园”按“公园”理解）
    tokens: 哪些/task 乐园/table 在/ignored 广东/value
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: province, values: [广东]}
  - question: 各省的公园数量
    restatement: 各所属省份的公园数量合计（“省”按“所属省份”理解）
    tokens: 各/task 省/dimension 的/ignored 公园数量/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: stored_parks}, table: cities}]
      dimensions: [province]
      vis: {chart: bar}
  - question: 每个省有多少人
    restatement: 各所属省份的常住人口合计（“省”按“所属省份”理解；“人”按“常住人口”理解）
    tokens: 每个/task 省/dimension 有/ignored 多少/task 人/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: population}, table: cities}]
      dimensions: [province]
      vis: {chart: bar}
  - question: 星湾乐园的面积
    restatement: 公园明细：公园名称、占地面积；公园名称为星湾乐园（“面积”按“占地面积”理解）
    tokens: 星湾乐园/value 的/ignored 面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 云谷乐园的门票是多少
    restatement: 公园明细：公园名称、门票价格；公园名称为云谷乐园（“门票”按“门票价格”理解）
    tokens: 云谷乐园/value 的/ignored 门票/dimension 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [云谷乐园]}
  - question: 列出所有公园的园名和票价
    restatement: 公园明细：公园名称、门票价格（“票价”按“门票价格”理解）
    tokens: 列出/ignored 所有/task 公园/table 的/task 园/ignored 名/task 和/ignored 票价/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
  - question: 各主题的平均门票价格
    restatement: 各主题类型的平均门票价格（“主题”按“主题类型”理解）
    tokens: 各/task 主题/dimension 的/ignored 平均/task 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 人口超过1000万的城市
    restatement: 列出城市；常住人口大于1000万人（“人口”按“常住人口”理解）
    tokens: 人口/dimension 超过/task 1000万/number 的/ignored 城市/table
    subjects: [parks]
    intent:
      subject: parks
      table: cities
      dimensions: [city]
      filter: {type: compare, left: {type: column, id: population}, comparator: '>', right: 1000}
  - question: 员工最多的企业是哪家
    restatement: 企业明细：企业名称、员工数量；按员工数量从高到低，取第1个（“员工”按“员工数量”理解）
    tokens: 员工/dimension 最多/task 的/ignored 企业/table 是/ignored 哪/task 家/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: column, id: staff}]
      dimensions: [sponsor]
      sort: [{by: {type: column, id: staff}}]
      limit: {count: 1}
  - question: 各行业有几家公司
    restatement: 各所属行业的企业数（“行业”按“所属行业”理解；“公司”按“企业”理解）
    tokens: 各/task 行业/dimension 有/ignored 几/task 家/task 公司/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: sponsors}]
      dimensions: [industry]
      vis: {chart: bar}
  - question: 2023年各公园的总收入
    restatement: 各公园的营业收入合计；年份 2023-01-01至2023-12-31（“总收入”按“营业收入”理解）
    tokens: 2023年/period 各/task 公园/table 的/ignored 总收入/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: revenue}, table: seasons}]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 星湾乐园占地多少公顷
    restatement: 公园明细：公园名称、占地面积；公园名称为星湾乐园（“占地”按“占地面积”理解）
    tokens: 星湾乐园/value 占地/dimension 多少/task 公顷/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 成都有多少万人
    restatement: 城市明细：城市名称、常住人口；城市名称为成都（“万人”按“常住人口”理解）
    tokens: 成都/value 有/ignored 多少/task 万/number 人/task 万人/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: population}]
      dimensions: [city]
      filter: {type: in, dimension: city, values: [成都]}
  - question: 星湾乐园2023年接待了多少万人次
    restatement: 游客人数合计；年份 2023-01-01至2023-12-31；公园名称为星湾乐园（“万人次”按“游客人数”理解）
    tokens: 星湾乐园/value 2023年/period 接待/ignored 了/ignored 多少/task 万/number 人次/task 万人次/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: visitors}, table: seasons}]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      filter: {type: in, dimension: park, values: [星湾乐园]}
      vis: {chart: kpi}
  - question: 海螺乐园去年挣了多少亿
    restatement: 营业收入合计；年份 2024-01-01至2024-12-31；公园名称为海螺乐园（未考虑“挣”；“亿”按“营业收入”理解）
    tokens: 海螺乐园/value 去年/period 挣/ignored 了/ignored 多少/task 亿/number
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: revenue}, table: seasons}]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year, relative: {form: whole, unit: year, offset: -1}}]}]
      filter: {type: in, dimension: park, values: [海螺乐园]}
      vis: {chart: kpi}
  - question: 青禾食品一共赞助了多少万元
    restatement: 赞助金额合计；企业名称为青禾食品（“赞助”按“赞助金额”理解）
    tokens: 青禾食品/value 一共/task 赞助/dimension 了/ignored 多少/task 万/number 元/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: fee}, table: sponsorships}]
      filter: {type: in, dimension: sponsor, values: [青禾食品]}
      vis: {chart: kpi}
  - question: 超过50公顷的公园有哪些
    restatement: 公园明细：公园名称；占地面积大于50公顷
    tokens: 超过/task 50/number 公顷/task 的/ignored 公园/table 有/ignored 哪些/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: area}, comparator: '>', right: 50}
  - question: 占地不到2平方公里的公园
    restatement: 列出公园；占地面积小于200公顷（“占地”按“占地面积”理解）
    tokens: 占地/dimension 不到/task 2/number 平方公里/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: area}, comparator: <, right: 200}
  - question: 营业收入超过5000万的公园
    restatement: 各公园的营业收入；不限时间；只保留营业收入大于0.5亿元的公园
    tokens: 营业收入/metric 超过/task 5000万/number 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [revenue_sum]
      dimensions: [park]
      filter: {type: compare, left: revenue_sum, comparator: '>', right: 0.5}
      vis: {chart: bar}
  - question: 哪个公园最贵
    restatement: 公园明细：公园名称、门票价格；按门票价格从高到低，取第1个（“最贵”按“门票价格”理解）
    tokens: 哪个/task 公园/table 最贵/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      sort: [{by: {type: column, id: price}}]
      limit: {count: 1}
  - question: 最便宜的三个公园
    restatement: 公园明细：公园名称、门票价格；按门票价格从低到高，取前3个（“最便宜”按“门票价格”理解）
    tokens: 最便宜/dimension 的/task 三/number 个/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      sort: [{by: {type: column, id: price}, order: asc}]
      limit: {count: 3}
  - question: 最大的公园是哪个
    restatement: 公园明细：公园名称、占地面积；按占地面积从高到低，取第1个（“最大”按“占地面积”理解）
    tokens: 最大/dimension 的/ignored 公园/table 是/ignored 哪个/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 1}
  - question: 松果乐园在哪里
    restatement: 列出有公园的城市；公园名称为松果乐园（“哪里”按“城市名称”理解）
    tokens: 松果乐园/value 在/ignored 哪里/dimension
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [city]
      filter: {type: in, dimension: park, values: [松果乐园]}
  - question: 云谷乐园是什么时候开业的
    restatement: 列出公园的开业日期；公园名称为云谷乐园
    tokens: 云谷乐园/value 是/ignored 什么时候/ignored 开业/dimension 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [opened]
      filter: {type: in, dimension: park, values: [云谷乐园]}
  - question: 星湾乐园的门票卖多少钱
    restatement: 公园明细：公园名称、门票价格；公园名称为星湾乐园（“门票”按“门票价格”理解）
    tokens: 星湾乐园/value 的/ignored 门票/dimension 卖/ignored 多少钱/ignored
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 各类公园分别有多少个
    restatement: 各主题类型的公园数（“各类”按“主题类型”理解）
    tokens: 各类/dimension 公园/table 分别/task 有/ignored 多少/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 星湾乐园属于哪一类
    restatement: 列出公园的主题类型；公园名称为星湾乐园（“哪一类”按“主题类型”理解）
    tokens: 星湾乐园/value 属于/ignored 哪一类/dimension
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [kind]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 2015年以后开业的公园有几个
    restatement: 公园数；开业日期 2016-01-01起
    tokens: 2015年以后/period 开业/dimension 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dates: [{dimension: opened, periods: [{start: 2016-01-01}]}]
      vis: {chart: kpi}
  - question: 星湾乐园哪一年开业
    restatement: 列出公园的开业日期；公园名称为星湾乐园
    tokens: 星湾乐园/value 哪一/task 年/task 开业/dimension
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [opened]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 有夜场的公园有哪些
    restatement: 列出公园；是否有夜场为是（“有夜场”按“是否有夜场：是”理解）
    tokens: 有夜场/value 的/ignored 公园/table 有/ignored 哪些/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: night, values: [是]}
  - question: 没有夜场的公园有几个
    restatement: 公园数；是否有夜场不是是（“有夜场”按“是否有夜场：是”理解）
    tokens: 没/task 有夜场/value 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: not, item: {type: in, dimension: night, values: [是]}}
      vis: {chart: kpi}
  - question: 哪些公园可以免费停车
    restatement: 列出公园；是否免费停车为是（“免费停车”按“是否免费停车：是”理解）
    tokens: 哪些/task 公园/table 可以/ignored 免费停车/value
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: free_parking, values: [是]}
  - question: 不能免费停车的公园
    restatement: 列出公园；是否免费停车不是是（“免费停车”按“是否免费停车：是”理解）
    tokens: 不能/task 免费停车/value 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: not, item: {type: in, dimension: free_parking, values: [是]}}
  - question: 云谷乐园是否有夜场
    restatement: 列出公园的是否有夜场；公园名称为云谷乐园
    tokens: 云谷乐园/value 是否有夜场/dimension
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [night]
      filter: {type: in, dimension: park, values: [云谷乐园]}
  - question: 有夜场并且免费停车的公园
    restatement: 列出公园；是否有夜场为是，是否免费停车为是（“有夜场”按“是否有夜场：是”理解；“免费停车”按“是否免费停车：是”理解）
    tokens: 有夜场/value 并且/ignored 免费停车/value 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: and, items: [{type: in, dimension: night, values: [是]}, {type: in, dimension: free_parking, values: [是]}]}
  - question: 人气排名前三的公园
    restatement: 公园明细：公园名称、人气排名；人气排名不超过3；按人气排名从小到大
    tokens: 人气排名/dimension 前/task 三/number 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: place}, comparator: <=, right: 3}
      sort: [{by: {type: column, id: place}, order: asc}]
  - question: 人气排名第二的公园是哪个
    restatement: 公园明细：公园名称、人气排名；人气排名等于2；按人气排名从小到大
    tokens: 人气排名/dimension 第/task 二/number 的/ignored 公园/table 是/ignored 哪个/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: place}, comparator: '=', right: 2}
      sort: [{by: {type: column, id: place}, order: asc}]
  - question: 星湾乐园排第几
    restatement: 公园明细：公园名称、人气排名；公园名称为星湾乐园（“排第几”按“人气排名”理解）
    tokens: 星湾乐园/value 排第几/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 占地面积排名前三的公园
    restatement: 公园明细：公园名称、占地面积；按占地面积从高到低，取前3个
    tokens: 占地面积/dimension 排名前/task 三/number 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 3}
  - question: 人气排名最靠前的公园
    restatement: 公园明细：公园名称、人气排名；按人气排名从小到大，取第1个
    tokens: 人气排名/dimension 最靠前/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      sort: [{by: {type: column, id: place}, order: asc}]
      limit: {count: 1}
  - question: 上海的公园数量
    restatement: 城市明细：城市名称、公园数量；城市名称为上海
    tokens: 上海/value 的/ignored 公园数量/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: stored_parks}]
      dimensions: [city]
      filter: {type: in, dimension: city, values: [上海]}
  - question: 公园数量最多的城市
    restatement: 城市明细：城市名称、公园数量；按公园数量从高到低，取第1个
    tokens: 公园数量/dimension 最多/task 的/ignored 城市/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: stored_parks}]
      dimensions: [city]
      sort: [{by: {type: column, id: stored_parks}}]
      limit: {count: 1}
  - question: 各城市有夜场的公园数量
    restatement: 各城市的公园数；是否有夜场为是（“有夜场”按“是否有夜场：是”理解）
    tokens: 各/task 城市/table 有夜场/value 的/ignored 公园数量/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [city]
      filter: {type: in, dimension: night, values: [是]}
      vis: {chart: bar}
  - question: 公园数量超过3个的城市
    restatement: 列出城市；公园数量大于3
    tokens: 公园数量/dimension 超过/task 3/number 个/task 的/ignored 城市/table
    subjects: [parks]
    intent:
      subject: parks
      table: cities
      dimensions: [city]
      filter: {type: compare, left: {type: column, id: stored_parks}, comparator: '>', right: 3}
  - question: 哪个城市的海洋公园最多
    restatement: 各城市的公园数；主题类型为海洋；按公园数从高到低，取第1个
    tokens: 哪个/task 城市/table 的/ignored 海洋/value 公园/table 最多/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [city]
      filter: {type: in, dimension: kind, values: [海洋]}
      sort: [{by: {type: count, table: parks}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 星湾乐园历年的游客人数
    restatement: 各年份的游客人数；不限时间；公园名称为星湾乐园
    tokens: 星湾乐园/value 历年/task 的/ignored 游客人数/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [year]
      filter: {type: in, dimension: park, values: [星湾乐园]}
      vis: {chart: line}
  - question: 2023年游客最多的公园
    restatement: 各公园的游客人数；年份 2023-01-01至2023-12-31；按游客人数从高到低，取第1个（“游客”按“游客人数”理解）
    tokens: 2023年/period 游客/metric 最多/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      sort: [{by: visitors_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 每年的营业收入总和
    restatement: 各年份的营业收入合计；不限时间
    tokens: 每/task 年/task 的/ignored 营业收入/metric 总和/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: revenue}, table: seasons}]
      dimensions: [year]
      vis: {chart: line}
  - question: 2022年到2024年云谷乐园的营业收入
    restatement: 营业收入；年份 2022-01-01至2024-12-31；公园名称为云谷乐园
    tokens: 2022年到2024年/period 云谷乐园/value 的/ignored 营业收入/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [revenue_sum]
      dates: [{periods: [{start: 2022-01-01, end: 2025-01-01, unit: year, count: 3}]}]
      filter: {type: in, dimension: park, values: [云谷乐园]}
      vis: {chart: kpi}
  - question: 2024年各公园游客人数同比
    restatement: 各公园的游客人数及其同比；年份 2024-01-01至2024-12-31；同比：2024-01-01至2024-12-31 对比 2023-01-01至2023-12-31
    tokens: 2024年/period 各/task 公园/table 游客人数/metric 同比/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum, {type: metric, id: visitors_sum, calculations: [{type: growth, base: year, figure: base}]}, {type: metric, id: visitors_sum, calculations: [{type: growth, base: year, figure: difference}]}, {type: metric, id: visitors_sum, calculations: [{type: growth, base: year}]}]
      dimensions: [park]
      dates: [{periods: [{start: 2024-01-01, end: 2025-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 海螺乐园哪一年游客最多
    restatement: 各年份的游客人数；不限时间；公园名称为海螺乐园；按游客人数从高到低，取第1个（“游客”按“游客人数”理解）
    tokens: 海螺乐园/value 哪一/task 年/task 游客/metric 最多/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [year]
      filter: {type: in, dimension: park, values: [海螺乐园]}
      sort: [{by: visitors_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 各省2023年的游客人数
    restatement: 各所属省份的游客人数；年份 2023-01-01至2023-12-31（“省”按“所属省份”理解）
    tokens: 各/task 省/dimension 2023年/period 的/ignored 游客人数/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [province]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 青禾食品赞助了哪些公园
    restatement: 列出有公园赞助的公园；企业名称为青禾食品（“赞助”按“公园赞助”理解）
    tokens: 青禾食品/value 赞助/table 了/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [park]
      filter: {type: in, dimension: sponsor, values: [青禾食品]}
  - question: 哪些企业赞助了星湾乐园
    restatement: 列出有公园赞助的企业；公园名称为星湾乐园（“赞助”按“公园赞助”理解）
    tokens: 哪些/task 企业/table 赞助/table 了/ignored 星湾乐园/value
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [sponsor]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 每个公园有几家赞助企业
    restatement: 各公园的企业数
    tokens: 每个/task 公园/table 有/ignored 几/task 家/task 赞助/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: sponsors}]
      dimensions: [park]
      vis: {chart: bar}
  - question: 赞助了至少两个公园的企业
    restatement: 各企业的公园数；只保留公园数不低于2的企业；公园数只计有公园赞助的（“赞助”按“公园赞助”理解）
    tokens: 赞助/table 了/ignored 至少/task 两/number 个/task 公园/table 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: parks.park_id}, table: sponsorships}]
      dimensions: [sponsor]
      filter: {type: compare, left: {type: aggregate, agg: count_distinct, of: {type: column, id: parks.park_id}, table: sponsorships}, comparator: '>=', right: 2}
      vis: {chart: bar}
  - question: 餐饮企业赞助的公园在哪些城市
    restatement: 列出有公园赞助的城市；所属行业为餐饮（“赞助”按“公园赞助”理解）
    tokens: 餐饮/value 企业/table 赞助/table 的/ignored 公园/table 在/ignored 哪些/task 城市/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [city]
      filter: {type: in, dimension: industry, values: [餐饮]}
  - question: 坐落在成都的公园有哪些
    restatement: 列出公园；城市名称为成都
    tokens: 坐落/ignored 在/ignored 成都/value 的/ignored 公园/table 有/ignored 哪些/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: city, values: [成都]}
  - question: 请写明每个公园的名称和面积
    restatement: 公园明细：公园名称、占地面积（“面积”按“占地面积”理解）
    tokens: 请/ignored 写明/ignored 每个/task 公园/table 的/task 名称/task 和/ignored 面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
  - question: 2023年吸引游客最多的公园
    restatement: 各公园的游客人数；年份 2023-01-01至2023-12-31；按游客人数从高到低，取第1个（“游客”按“游客人数”理解）
    tokens: 2023年/period 吸引/ignored 游客/metric 最多/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      sort: [{by: visitors_sum}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 哪些公园倒闭了
    message: 没有理解：“倒闭”。
    status: unsupported
    tokens: 哪些/task 公园/table 倒闭/unknown 了/ignored
    subjects: [parks]
  - question: 停业的公园有几个
    message: 没有理解：“停业”。
    status: unsupported
    tokens: 停业/unknown 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
  - question: 亏损的公园有哪些
    message: 没有理解：“亏损”。
    status: unsupported
    tokens: 亏损/unknown 的/ignored 公园/table 有/ignored 哪些/task
    subjects: [parks]
  - question: 星湾乐园的过山车数量
    message: 没有理解：“过山车”。
    status: unsupported
    tokens: 星湾乐园/value 的/ignored 过/ignored 山/unknown 车/unknown 数量/task
    subjects: [parks]
  - question: 我周末想带孩子出去玩，哪个公园最便宜
    restatement: 公园明细：公园名称、门票价格；按门票价格从低到高，取第1个（“最便宜”按“门票价格”理解）
    tokens: 我/ignored 周末/ignored 想/ignored 带/ignored 孩子/ignored 出去/ignored 玩/ignored 哪个/task 公园/table 最便宜/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      sort: [{by: {type: column, id: price}, order: asc}]
      limit: {count: 1}
  - question: 我打算去成都旅游，有哪些公园
    restatement: 列出公园；城市名称为成都
    tokens: 我/ignored 打/ignored 算/ignored 去/ignored 成都/value 旅游/ignored 有/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: city, values: [成都]}
  - question: 我在写一篇报告，请列出各城市的常住人口
    restatement: 城市明细：城市名称、常住人口
    tokens: 我/ignored 在/ignored 写/ignored 一/ignored 篇/ignored 报/ignored 告/ignored 请/ignored 列出/ignored 各/task 城市/table 的/ignored 常住人口/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: population}]
      dimensions: [city]
  - question: 最近天气真不错。有夜场的公园有几个？
    restatement: 公园数；是否有夜场为是（“有夜场”按“是否有夜场：是”理解）
    tokens: 最近/ignored 天/ignored 气真/ignored 不错/ignored 有夜场/value 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: in, dimension: night, values: [是]}
      vis: {chart: kpi}
  - question: 朋友推荐了星湾乐园，门票多少钱
    restatement: 公园明细：公园名称、门票价格；公园名称为星湾乐园（“门票”按“门票价格”理解）
    tokens: 朋友/ignored 推荐/ignored 了/ignored 星湾乐园/value 门票/dimension 多少钱/ignored
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 位于广东的公园，或者门票低于100元的
    restatement: 列出公园；所属省份为广东，或门票价格小于100元（“门票”按“门票价格”理解）
    tokens: 位于/ignored 广东/value 的/ignored 公园/table 或者/ignored 门票/dimension 低于/task 100/number 元/task 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: or, items: [{type: in, dimension: province, values: [广东]}, {type: compare, left: {type: column, id: price}, comparator: <, right: 100}]}
  - question: 有夜场或者面积超过80公顷的公园
    restatement: 列出公园；是否有夜场为是，或占地面积大于80公顷（“有夜场”按“是否有夜场：是”理解；“面积”按“占地面积”理解）
    tokens: 有夜场/value 或者/task 面积/dimension 超过/task 80/number 公顷/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: or, items: [{type: in, dimension: night, values: [是]}, {type: compare, left: {type: column, id: area}, comparator: '>', right: 80}]}
  - question: 哪些公园有夜场？它们的门票是多少
    restatement: 公园明细：公园名称、门票价格；是否有夜场为是（“有夜场”按“是否有夜场：是”理解；“门票”按“门票价格”理解）
    tokens: 哪些/task 公园/table 有夜场/value 它们/task 的/ignored 门票/dimension 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: night, values: [是]}
  - question: 广东的公园，它们的平均面积是多少
    restatement: 平均占地面积；所属省份为广东（“面积”按“占地面积”理解）
    tokens: 广东/value 的/ignored 公园/table 它们/task 的/ignored 平均/task 面积/dimension 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: area}, table: parks}]
      filter: {type: in, dimension: province, values: [广东]}
      vis: {chart: kpi}
  - question: 它们的门票是多少
    message: 前面没有可以指代的结果，请完整地提问。
    status: unsupported
    tokens: 它们/task 的/ignored 门票/dimension 是/ignored 多少/task
    subjects: [parks]
  - question: 哪个公园面积最大呢
    restatement: 公园明细：公园名称、占地面积；按占地面积从高到低，取第1个（“面积”按“占地面积”理解）
    tokens: 哪个/task 公园/table 面积/dimension 最大/task 呢/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 1}
  - question: 面积最大的公园叫什么名字
    restatement: 公园明细：公园名称、占地面积；按占地面积从高到低，取第1个（“面积”按“占地面积”理解）
    tokens: 面积/dimension 最大/task 的/ignored 公园/table 叫/ignored 什么/task 名字/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 1}
  - question: 哪些城市人口超过500万？把这些城市按人口排序
    restatement: 城市明细：城市名称、常住人口；常住人口大于500万人；按常住人口从高到低（“人口”按“常住人口”理解）
    tokens: 哪些/task 城市/table 人口/dimension 超过/task 500万/number 把/ignored 这些/task 城市/table 按/ignored 人口/dimension 排序/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: population}]
      dimensions: [city]
      filter: {type: compare, left: {type: column, id: population}, comparator: '>', right: 500}
      sort: [{by: {type: column, id: population}}]
  - question: 门票超过300元的公园是哪几家
    restatement: 公园明细：公园名称；门票价格大于300元（“门票”按“门票价格”理解）
    tokens: 门票/dimension 超过/task 300/number 元/task 的/ignored 公园/table 是/ignored 哪几/task 家/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: price}, comparator: '>', right: 300}
  - question: 找出两个符合条件的公园：面积最大
    restatement: 公园明细：公园名称、占地面积；按占地面积从高到低，取前2个（“面积”按“占地面积”理解）
    tokens: 找出/ignored 两/number 个/task 符合条件/task 的/ignored 公园/table ：/ignored 面积/dimension 最大/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 2}
  - question: 门票高于平均水平的公园
    restatement: 列出公园；门票价格大于各行平均值（“门票”按“门票价格”理解）
    tokens: 门票/dimension 高于/task 平均水平/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: price}, comparator: '>', right: {type: overall}}
  - question: 广东有哪些公园
    restatement: 列出公园；所属省份为广东
    tokens: 广东/value 有/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: province, values: [广东]}
  - question: 门票分别是多少
    after: [广东有哪些公园]
    restatement: 公园明细：公园名称、门票价格；所属省份为广东（“门票”按“门票价格”理解）
    tokens: 门票/dimension 分别/task 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: province, values: [广东]}
  - question: 四川呢
    after: [广东有哪些公园]
    restatement: 列出公园；所属省份为四川
    tokens: 四川/value 呢/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: province, values: [四川]}
  - question: 其中有夜场的
    after: [广东有哪些公园]
    restatement: 列出公园；所属省份为广东，是否有夜场为是（“有夜场”按“是否有夜场：是”理解）
    tokens: 其中/task 有夜场/value 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: and, items: [{type: in, dimension: province, values: [广东]}, {type: in, dimension: night, values: [是]}]}
  - question: 按面积从大到小排
    after: [广东有哪些公园]
    restatement: 公园明细：公园名称、占地面积；所属省份为广东；按占地面积从高到低（“面积”按“占地面积”理解）
    tokens: 按/ignored 面积/dimension 从大到小/task 排/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      filter: {type: in, dimension: province, values: [广东]}
      sort: [{by: {type: column, id: area}}]
  - question: 它们的平均门票价格
    after: [广东有哪些公园]
    restatement: 平均门票价格；所属省份为广东
    tokens: 它们/task 的/ignored 平均/task 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      filter: {type: in, dimension: province, values: [广东]}
      vis: {chart: kpi}
  - question: 其他省的呢
    after: [广东有哪些公园]
    restatement: 列出公园及其所属省份；所属省份不是广东（“省”按“所属省份”理解）
    tokens: 其他/task 省/dimension 的/ignored 呢/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park, province]
      filter: {type: not, item: {type: in, dimension: province, values: [广东]}}
  - question: 有夜场的公园有几个
    restatement: 公园数；是否有夜场为是（“有夜场”按“是否有夜场：是”理解）
    tokens: 有夜场/value 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: in, dimension: night, values: [是]}
      vis: {chart: kpi}
  - question: 是哪些
    after: [有夜场的公园有几个]
    restatement: 列出公园；是否有夜场为是
    tokens: 是/ignored 哪些/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: night, values: [是]}
  - question: 其他的呢
    after: [有夜场的公园有几个]
    restatement: 公园数；是否有夜场不是是
    tokens: 其他/task 的/ignored 呢/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: not, item: {type: in, dimension: night, values: [是]}}
      vis: {chart: kpi}
  - question: 门票超过300元的公园
    restatement: 列出公园；门票价格大于300元（“门票”按“门票价格”理解）
    tokens: 门票/dimension 超过/task 300/number 元/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: price}, comparator: '>', right: 300}
  - question: 200元呢
    after: [门票超过300元的公园]
    restatement: 公园明细：公园名称；门票价格大于200元
    tokens: 200/number 元/task 呢/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: price}, comparator: '>', right: 200}
  - question: 列出公园的名称、面积和门票价格
    restatement: 公园明细：公园名称、占地面积、门票价格（“面积”按“占地面积”理解）
    tokens: 列出/ignored 公园/table 的/task 名称/task 、/ignored 面积/dimension 和/task 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}, {type: column, id: price}]
      dimensions: [park]
  - question: 去掉面积
    after: [列出公园的名称、面积和门票价格]
    restatement: 公园明细：公园名称、门票价格（“面积”按“占地面积”理解）
    tokens: 去掉/ignored 面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
  - question: 列出公园的名称和面积
    restatement: 公园明细：公园名称、占地面积（“面积”按“占地面积”理解）
    tokens: 列出/ignored 公园/table 的/task 名称/task 和/ignored 面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
  - question: 除了面积，我还想知道开业日期
    after: [列出公园的名称和面积]
    restatement: 公园明细：公园名称、开业日期、占地面积
    tokens: 除了/task 面积/ignored 我/ignored 还/task 想/ignored 知道/ignored 开业日期/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park, opened]
  - question: 各城市的最低门票价格
    restatement: 各城市的门票价格最小值
    tokens: 各/task 城市/table 的/ignored 最低/task 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: min, of: {type: column, id: price}, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 最高的呢
    after: [各城市的最低门票价格]
    restatement: 各城市的门票价格最大值
    tokens: 最高/task 的/ignored 呢/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 各城市的平均门票价格
    restatement: 各城市的平均门票价格
    tokens: 各/task 城市/table 的/ignored 平均/task 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 面积呢
    after: [各城市的平均门票价格]
    restatement: 各城市的平均占地面积（“面积”按“占地面积”理解）
    tokens: 面积/dimension 呢/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: area}, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 不要平均值，改成最大值
    after: [各城市的平均门票价格]
    restatement: 各城市的门票价格最大值
    tokens: 不要/ignored 平均值/task 改成/task 最大值/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 各省公园的总面积
    restatement: 各所属省份的占地面积合计（“省”按“所属省份”理解；“总面积”按“占地面积”理解）
    tokens: 各/task 省/dimension 公园/table 的/ignored 总面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}]
      dimensions: [province]
      vis: {chart: bar}
  - question: 不足100公顷的省
    after: [各省公园的总面积]
    restatement: 各所属省份的占地面积合计；只保留占地面积合计小于100公顷的所属省份（“省”按“所属省份”理解）
    tokens: 不足/task 100/number 公顷/task 的/ignored 省/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}]
      dimensions: [province]
      filter: {type: compare, left: {type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}, comparator: <, right: 100}
      vis: {chart: bar}
  - question: 面积最大的3个公园
    restatement: 公园明细：公园名称、占地面积；按占地面积从高到低，取前3个（“面积”按“占地面积”理解）
    tokens: 面积/dimension 最大/task 的/task 3/number 个/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 3}
  - question: 超过60公顷的都列出来
    after: [面积最大的3个公园]
    restatement: 公园明细：公园名称、占地面积；占地面积大于60公顷；按占地面积从高到低
    tokens: 超过/task 60/number 公顷/task 的/ignored 都/task 列/ignored 出来/ignored
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: area}, comparator: '>', right: 60}
      sort: [{by: {type: column, id: area}}]
  - question: 这三个公园在哪个城市
    after: [面积最大的3个公园]
    restatement: 公园明细：公园名称、城市名称、占地面积；按占地面积从高到低，取前3个
    tokens: 这/task 三/number 个/task 公园/table 在/ignored 哪个/task 城市/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park, city]
      sort: [{by: {type: column, id: area}}]
      limit: {count: 3}
  - question: 2023年各公园的游客人数
    restatement: 各公园的游客人数；年份 2023-01-01至2023-12-31
    tokens: 2023年/period 各/task 公园/table 的/ignored 游客人数/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 这一年的营业收入呢
    after: [2023年各公园的游客人数]
    restatement: 各公园的营业收入；年份 2023-01-01至2023-12-31
    tokens: 这一年/task 的/ignored 营业收入/metric 呢/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [revenue_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 只看广东的，结果有什么变化
    after: [2023年各公园的游客人数]
    restatement: 各公园的游客人数；年份 2023-01-01至2023-12-31；所属省份为广东
    tokens: 只看/task 广东/value 的/ignored 结果/task 有/ignored 什么/ignored 变化/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      filter: {type: in, dimension: province, values: [广东]}
      vis: {chart: bar}
  - question: 年份不变，换成营业收入
    after: [2023年各公园的游客人数]
    restatement: 各公园的营业收入；年份 2023-01-01至2023-12-31
    tokens: 年份/task 不变/ignored 换成/task 营业收入/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [revenue_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 另外，餐饮行业有哪些企业
    after: [2023年各公园的游客人数]
    restatement: 列出企业；所属行业为餐饮（“行业”按“所属行业”理解）
    tokens: 另外/task 餐饮/value 行业/dimension 有/ignored 哪些/task 企业/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsors
      dimensions: [sponsor]
      filter: {type: in, dimension: industry, values: [餐饮]}
  - question: 各主题类型的公园数量
    restatement: 各主题类型的公园数
    tokens: 各/task 主题类型/dimension 的/ignored 公园数量/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 只有一个的就不列了
    after: [各主题类型的公园数量]
    restatement: 各主题类型的公园数；只保留公园数不等于1的主题类型
    tokens: 只有/task 一/number 个/task 的/ignored 就/ignored 不列/ignored 了/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [kind]
      filter: {type: compare, left: {type: count, table: parks}, comparator: '!=', right: 1}
      vis: {chart: bar}
  - question: 远帆汽车呢
    after: [青禾食品赞助了哪些公园]
    restatement: 列出有公园赞助的公园；企业名称为远帆汽车
    tokens: 远帆汽车/value 呢/task
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [park]
      filter: {type: in, dimension: sponsor, values: [远帆汽车]}
  - question: 开业日期最早的公园
    restatement: 公园明细：开业日期、公园名称；按开业日期从早到晚，取第1个
    tokens: 开业日期/dimension 最早/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [opened, park]
      sort: [{by: opened, order: asc}]
      limit: {count: 1}
  - question: 各企业的赞助金额合计
    restatement: 各企业的赞助金额合计
    tokens: 各/task 企业/table 的/ignored 赞助金额/dimension 合计/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: fee}, table: sponsorships}]
      dimensions: [sponsor]
      vis: {chart: bar}
  - question: 被收购的公园有几个
    message: 没有理解：“收购”。
    status: unsupported
    tokens: 被/ignored 收购/unknown 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
  - question: 哪年开业的公园最多
    restatement: 各开业日期（年份）的公园数；按公园数从高到低，取第1个
    tokens: 哪/task 年/task 开业/dimension 的/ignored 公园/table 最多/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [{id: opened, grain: year}]
      sort: [{by: {type: count, table: parks}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 没有赞助过公园的企业
    restatement: 列出企业；排除有公园赞助的企业（“赞助”按“公园赞助”理解）
    tokens: 没有/task 赞助/table 过/ignored 公园/table 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsors
      dimensions: [sponsor]
      filter: {type: not, item: {type: among, selection: {subject: parks, table: sponsorships, dimensions: [sponsors.sponsor_id]}}}
  - question: 同时赞助星湾乐园和云谷乐园的企业
    restatement: 列出有公园赞助的企业；只看［公园名称为星湾乐园，有公园赞助］的企业，只看［公园名称为云谷乐园，有公园赞助］的企业（“赞助”按“公园赞助”理解）
    tokens: 同时/task 赞助/table 星湾乐园/value 和/task 云谷乐园/value 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [sponsor]
      filter: {type: and, items: [{type: among, selection: {subject: parks, table: sponsorships, dimensions: [sponsors.sponsor_id], filter: {type: in, dimension: park, values: [星湾乐园]}}}, {type: among, selection: {subject: parks, table: sponsorships, dimensions: [sponsors.sponsor_id], filter: {type: in, dimension: park, values: [云谷乐园]}}}]}
  - question: 最早开业的公园
    restatement: 公园明细：公园名称；按开业日期从早到晚，取第1个
    tokens: 最早/task 开业/dimension 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      sort: [{by: opened, order: asc}]
      limit: {count: 1}
  - question: 各城市的人口密度
    restatement: 城市明细：城市名称、常住人口 ÷ 辖区面积（“人口”按“常住人口”理解）
    tokens: 各/task 城市/table 的/ignored 人口/dimension 密度/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: arithmetic, operator: /, left: {type: column, id: population}, right: {type: column, id: land}}]
      dimensions: [city]
  - question: 没有赞助的公园
    restatement: 列出公园；排除有公园赞助的公园（“赞助”按“公园赞助”理解）
    tokens: 没有/task 赞助/table 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: not, item: {type: among, selection: {subject: parks, table: sponsorships, dimensions: [parks.park_id]}}}
  - question: 各企业2024年的预算比2023年的预算多多少
    restatement: 企业明细：企业名称、2024年预算 − 2023年预算（“预算”按“2024年预算”理解；“预算”按“2023年预算”理解）
    tokens: 各/task 企业/table 2024年/ignored 的/ignored 预算/dimension 比/task 2023年/ignored 的/ignored 预算/dimension 多/task 多少/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: arithmetic, operator: '-', left: {type: column, id: budget_2024}, right: {type: column, id: budget_2023}}]
      dimensions: [sponsor]
  - question: 2023年各行业的平均预算
    restatement: 各所属行业的平均2023年预算（“行业”按“所属行业”理解；“预算”按“2023年预算”理解）
    tokens: 2023年/ignored 各/task 行业/dimension 的/ignored 平均/task 预算/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: budget_2023}, table: sponsors}]
      dimensions: [industry]
      vis: {chart: bar}
  - question: 女员工比例最高的企业
    restatement: 企业明细：企业名称、女员工数量 ÷ 员工数量；按女员工数量 ÷ 员工数量从高到低，取第1个（“女员工”按“女员工数量”理解）
    tokens: 女员工/dimension 比例/task 最高/task 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: arithmetic, operator: /, left: {type: column, id: women}, right: {type: column, id: staff}}]
      dimensions: [sponsor]
      sort: [{by: {type: arithmetic, operator: /, left: {type: column, id: women}, right: {type: column, id: staff}}}]
      limit: {count: 1}
  - question: 净利润同比涨了10%以上的企业
    restatement: 企业明细：企业名称、净利润；净利润增长率不低于10%
    tokens: 净利润/dimension 同比/task 涨/task 了/ignored 10%/number 以上/task 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: column, id: profit}]
      dimensions: [sponsor]
      filter: {type: compare, left: {type: column, id: growth}, comparator: '>=', right: 0.1}
  - question: 人均净利润最高的企业
    restatement: 企业明细：企业名称、净利润 ÷ 员工数量；按净利润 ÷ 员工数量从高到低，取第1个
    tokens: 人均/task 净利润/dimension 最高/task 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: arithmetic, operator: /, left: {type: column, id: profit}, right: {type: column, id: staff}}]
      dimensions: [sponsor]
      sort: [{by: {type: arithmetic, operator: /, left: {type: column, id: profit}, right: {type: column, id: staff}}}]
      limit: {count: 1}
  - question: 平均每个员工的净利润最低的企业
    restatement: 企业明细：企业名称、净利润 ÷ 员工数量；按净利润 ÷ 员工数量从低到高，取第1个（“员工”按“员工数量”理解）
    tokens: 平均/task 每个/task 员工/dimension 的/ignored 净利润/dimension 最低/task 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: arithmetic, operator: /, left: {type: column, id: profit}, right: {type: column, id: staff}}]
      dimensions: [sponsor]
      sort: [{by: {type: arithmetic, operator: /, left: {type: column, id: profit}, right: {type: column, id: staff}}, order: asc}]
      limit: {count: 1}
  - question: 哪些城市有两个以上门票低于200元的公园
    restatement: 各城市的公园数；门票价格小于200元；只保留公园数不低于2的城市（“门票”按“门票价格”理解）
    tokens: 哪些/task 城市/table 有/ignored 两/number 个/task 以上/task 门票/dimension 低于/task 200/number 元/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [city]
      filter: {type: and, items: [{type: compare, left: {type: column, id: price}, comparator: <, right: 200}, {type: compare, left: {type: count, table: parks}, comparator: '>=', right: 2}]}
      vis: {chart: bar}
  - question: 每个省份中公园最多的城市有多少个公园
    restatement: 各所属省份的公园数量最大值（“省份”按“所属省份”理解）
    tokens: 每个/task 省份/dimension 中/ignored 公园/table 最多/task 的/ignored 城市/table 有/ignored 多少/task 个/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: stored_parks}, table: cities}]
      dimensions: [province]
      vis: {chart: bar}
  - question: 每种主题里面积最大的公园有多大面积
    restatement: 各主题类型的占地面积最大值（“主题”按“主题类型”理解；“面积”按“占地面积”理解）
    tokens: 每种/task 主题/dimension 里/ignored 面积/dimension 最大/task 的/ignored 公园/table 有/ignored 多大/task 面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: area}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 海洋公园一共有几个，最高的门票价格是多少
    restatement: 公园数、门票价格最大值；主题类型为海洋
    tokens: 海洋/value 公园/table 一共有/task 几/task 个/task 最高/task 的/task 门票价格/dimension 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}, {type: aggregate, agg: max, of: {type: column, id: price}, table: parks}]
      filter: {type: in, dimension: kind, values: [海洋]}
      vis: {chart: kpi}
  - question: 广东的公园总共占地多少，最大的占地多少
    restatement: 占地面积合计、占地面积最大值；所属省份为广东（“占地”按“占地面积”理解）
    tokens: 广东/value 的/ignored 公园/table 总共/task 占地/dimension 多少/task 最大/task 的/task 占地/dimension 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}, {type: aggregate, agg: max, of: {type: column, id: area}, table: parks}]
      filter: {type: in, dimension: province, values: [广东]}
      vis: {chart: kpi}
  - question: 公园的门票价格最高、最低、平均各是多少
    restatement: 门票价格最大值、门票价格最小值、平均门票价格
    tokens: 公园/table 的/ignored 门票价格/dimension 最高/task 、/ignored 最低/task 、/ignored 平均/task 各是/task 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: parks}, {type: aggregate, agg: min, of: {type: column, id: price}, table: parks}, {type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      vis: {chart: kpi}
  - question: 有公园的城市各有几个公园
    restatement: 各城市的公园数
    tokens: 有/ignored 公园/table 的/ignored 城市/table 各有/task 几/task 个/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 哪个公园在各年份的游客人数加起来最多
    restatement: 各公园的游客人数合计；不限时间；按游客人数合计从高到低，取第1个
    tokens: 哪个/task 公园/table 在/ignored 各/task 年份/dimension 的/ignored 游客人数/metric 加起来/task 最多/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: visitors}, table: seasons}]
      dimensions: [park]
      sort: [{by: {type: aggregate, agg: sum, of: {type: column, id: visitors}, table: seasons}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 有多少公园的面积大于50公顷
    restatement: 公园数；占地面积大于50公顷（“面积”按“占地面积”理解）
    tokens: 有/ignored 多少/task 公园/table 的/ignored 面积/dimension 大于/task 50/number 公顷/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: compare, left: {type: column, id: area}, comparator: '>', right: 50}
      vis: {chart: kpi}
  - question: 排名前十的公园平均门票是多少
    restatement: 平均门票价格；人气排名不超过10（“门票”按“门票价格”理解）
    tokens: 排名前/task 十/number 的/ignored 公园/table 平均/task 门票/dimension 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      filter: {type: compare, left: {type: column, id: place}, comparator: <=, right: 10}
      vis: {chart: kpi}
  - question: 有夜场的和没有夜场的公园各有多少个
    restatement: 各是否有夜场的公园数；是否有夜场为是、否（“有夜场”按“是否有夜场：是”理解）
    tokens: 有夜场/value 的/task 和/task 没/task 有夜场/value 的/ignored 公园/table 各有/task 多少/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [night]
      filter: {type: in, dimension: night, values: [是, 否]}
      vis: {chart: bar}
  - question: 最近开业的三个公园
    restatement: 公园明细：公园名称、开业日期；开业日期不为空；按开业日期从晚到早，取前3个
    tokens: 最近/task 开业/dimension 的/ignored 三/number 个/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park, opened]
      filter: {type: not, item: {type: empty, dimension: opened}}
      sort: [{by: opened}]
      limit: {count: 3}
  - question: 累计营业收入超过10亿的公园
    restatement: 各公园的营业收入合计；不限时间；只保留营业收入合计大于10亿元的公园
    tokens: 累计/task 营业收入/metric 超过/task 10亿/number 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: revenue}, table: seasons}]
      dimensions: [park]
      filter: {type: compare, left: {type: aggregate, agg: sum, of: {type: column, id: revenue}, table: seasons}, comparator: '>', right: 10}
      vis: {chart: bar}
  - question: 哪些海洋公园的赞助不止一项
    restatement: 各公园的公园赞助数；主题类型为海洋；只保留公园赞助数大于1的公园（“赞助”按“公园赞助”理解）
    tokens: 哪些/task 海洋/value 公园/table 的/ignored 赞助/table 不止/task 一项/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: sponsorships}]
      dimensions: [park]
      filter: {type: and, items: [{type: in, dimension: kind, values: [海洋]}, {type: compare, left: {type: count, table: sponsorships}, comparator: '>', right: 1}]}
      vis: {chart: bar}
  - question: 各主题的公园数
    restatement: 各主题类型的公园数（“主题”按“主题类型”理解）
    tokens: 各/task 主题/dimension 的/ignored 公园数/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 按照公园的个数从多到少排一下
    after: [各主题的公园数]
    restatement: 各主题类型的公园数；按公园数从高到低
    tokens: 按照/ignored 公园/table 的/task 个数/task 从多到少/task 排/task 一下/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [kind]
      sort: [{by: {type: count, table: parks}}]
      vis: {chart: bar}
  - question: 各主题的平均门票
    restatement: 各主题类型的平均门票价格（“主题”按“主题类型”理解；“门票”按“门票价格”理解）
    tokens: 各/task 主题/dimension 的/ignored 平均/task 门票/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 海洋果然最贵。每种各有几个公园也说一下
    after: [各主题的平均门票]
    restatement: 各主题类型的平均门票价格、公园数
    tokens: 海洋/ignored 果然/ignored 最贵/ignored 每种/task 各有/task 几/task 个/task 公园/table 也/task 说一下/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}, {type: count, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 各主题的最高门票
    restatement: 各主题类型的门票价格最大值（“主题”按“主题类型”理解；“门票”按“门票价格”理解）
    tokens: 各/task 主题/dimension 的/ignored 最高/task 门票/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 最低的也要
    after: [各主题的最高门票]
    restatement: 各主题类型的门票价格最大值、门票价格最小值
    tokens: 最低/task 的/ignored 也/task 要/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: parks}, {type: aggregate, agg: min, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 各主题的最高门票和最低门票
    restatement: 各主题类型的门票价格最大值、门票价格最小值（“主题”按“主题类型”理解；“门票”按“门票价格”理解）
    tokens: 各/task 主题/dimension 的/ignored 最高/task 门票/dimension 和/task 最低/task 门票/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: price}, table: parks}, {type: aggregate, agg: min, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 两个都改成面积的
    after: [各主题的最高门票和最低门票]
    restatement: 各主题类型的占地面积最大值、占地面积最小值（“面积”按“占地面积”理解）
    tokens: 两/number 个/task 都/task 改成/task 面积/dimension 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: max, of: {type: column, id: area}, table: parks}, {type: aggregate, agg: min, of: {type: column, id: area}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 各主题的公园数和最高门票
    restatement: 各主题类型的公园数、门票价格最大值（“主题”按“主题类型”理解；“门票”按“门票价格”理解）
    tokens: 各/task 主题/dimension 的/ignored 公园数/dimension 和/task 最高/task 门票/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}, {type: aggregate, agg: max, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 不用告诉我最高门票了，告诉我最低门票吧
    after: [各主题的公园数和最高门票]
    restatement: 各主题类型的公园数、门票价格最小值（“门票”按“门票价格”理解）
    tokens: 不用告诉我/ignored 最高/task 门票/dimension 了/ignored 告诉/ignored 我/ignored 最低/task 门票/dimension 吧/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}, {type: aggregate, agg: min, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 平均门票超过200元的主题
    restatement: 各主题类型的平均门票价格；只保留平均门票价格大于200元的主题类型（“门票”按“门票价格”理解；“主题”按“主题类型”理解）
    tokens: 平均/task 门票/dimension 超过/task 200/number 元/task 的/ignored 主题/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      filter: {type: compare, left: {type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}, comparator: '>', right: 200}
      vis: {chart: bar}
  - question: 那低于150元的呢
    after: [平均门票超过200元的主题]
    restatement: 各主题类型的平均门票价格；只保留平均门票价格小于150元的主题类型
    tokens: 那/task 低于/task 150/number 元/task 的/ignored 呢/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      filter: {type: compare, left: {type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}, comparator: <, right: 150}
      vis: {chart: bar}
  - question: 广东的公园有哪些
    restatement: 列出公园；所属省份为广东
    tokens: 广东/value 的/ignored 公园/table 有/ignored 哪些/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: province, values: [广东]}
  - question: 这些公园总共占地多少
    after: [广东的公园有哪些]
    restatement: 占地面积合计；所属省份为广东（“占地”按“占地面积”理解）
    tokens: 这些/task 公园/table 总共/task 占地/dimension 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}]
      filter: {type: in, dimension: province, values: [广东]}
      vis: {chart: kpi}
  - question: 是哪个城市的
    after: [广东的公园有哪些]
    restatement: 列出公园及其城市；所属省份为广东
    tokens: 是/ignored 哪个/task 城市/table 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park, city]
      filter: {type: in, dimension: province, values: [广东]}
  - question: 它们有夜场吗
    after: [广东的公园有哪些]
    restatement: 列出公园及其是否有夜场；所属省份为广东（“有夜场”按“是否有夜场：是”理解）
    tokens: 它们/task 有夜场/value 吗/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park, night]
      filter: {type: in, dimension: province, values: [广东]}
  - question: 公园的平均门票
    restatement: 平均门票价格（“门票”按“门票价格”理解）
    tokens: 公园/table 的/ignored 平均/task 门票/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      vis: {chart: kpi}
  - question: 只看排名前三的
    after: [公园的平均门票]
    restatement: 平均门票价格；人气排名不超过3
    tokens: 只看/task 排名前/task 三/number 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      filter: {type: compare, left: {type: column, id: place}, comparator: <=, right: 3}
      vis: {chart: kpi}
  - question: 排名前三的公园
    restatement: 公园明细：公园名称；人气排名不超过3；按人气排名从小到大
    tokens: 排名前/task 三/number 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: place}, comparator: <=, right: 3}
      sort: [{by: {type: column, id: place}, order: asc}]
  - question: 放宽到前五名
    after: [排名前三的公园]
    restatement: 公园明细：公园名称；人气排名不超过5；按人气排名从小到大
    tokens: 放宽到/task 前/task 五/number 名/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: place}, comparator: <=, right: 5}
      sort: [{by: {type: column, id: place}, order: asc}]
  - question: 门票高于300元的公园
    restatement: 列出公园；门票价格大于300元（“门票”按“门票价格”理解）
    tokens: 门票/dimension 高于/task 300/number 元/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: price}, comparator: '>', right: 300}
  - question: 或者面积大于80公顷的
    after: [门票高于300元的公园]
    restatement: 公园明细：公园名称；门票价格大于300元，或占地面积大于80公顷（“面积”按“占地面积”理解）
    tokens: 或者/ignored 面积/dimension 大于/task 80/number 公顷/task 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [park]
      filter: {type: or, items: [{type: compare, left: {type: column, id: price}, comparator: '>', right: 300}, {type: compare, left: {type: column, id: area}, comparator: '>', right: 80}]}
  - question: 广东的公园的平均门票
    restatement: 平均门票价格；所属省份为广东（“门票”按“门票价格”理解）
    tokens: 广东/value 的/ignored 公园/table 的/ignored 平均/task 门票/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      filter: {type: in, dimension: province, values: [广东]}
      vis: {chart: kpi}
  - question: 开业最早的公园的全部信息
    after: [广东的公园的平均门票]
    restatement: 公园明细：公园ID、公园名称、主题类型、占地面积、门票价格、开业日期、是否有夜场、是否免费停车、人气排名、创始人、城市ID、城市名称；按开业日期从早到晚，取第1个
    tokens: 开业/dimension 最早/task 的/ignored 公园/table 的/ignored 全部信息/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [parks.park_id, park, kind, area, price, opened, night, free_parking, place, founder, cities.city_id, city]
      sort: [{by: opened, order: asc}]
      limit: {count: 1}
  - question: 科幻这种主题，统计的时候排除掉
    after: [各主题的平均门票]
    restatement: 各主题类型的平均门票价格；主题类型不是科幻
    tokens: 科幻/value 这种/task 主题/ignored 统计/ignored 的时候/ignored 排除掉/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      filter: {type: not, item: {type: in, dimension: kind, values: [科幻]}}
      vis: {chart: bar}
  - question: 2023年各公园的营业收入
    restatement: 各公园的营业收入；年份 2023-01-01至2023-12-31
    tokens: 2023年/period 各/task 公园/table 的/ignored 营业收入/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [revenue_sum]
      dimensions: [park]
      dates: [{periods: [{start: 2023-01-01, end: 2024-01-01, unit: year}]}]
      vis: {chart: bar}
  - question: 不限年份了
    after: [2023年各公园的营业收入]
    restatement: 各公园的营业收入；不限时间
    tokens: 不限/ignored 年份/dimension 了/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [revenue_sum]
      dimensions: [park]
      vis: {chart: bar}
  - question: 哪些公园从来没有获过奖
    restatement: 列出公园；排除有历届获奖名单的公园
    tokens: 哪些/task 公园/table 从来没有/task 获过奖/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: not, item: {type: among, selection: {subject: parks, table: awards, dimensions: [parks.park_id]}}}
  - question: 公园按人气排名升序排列
    restatement: 公园明细：公园名称、人气排名；按人气排名从小到大
    tokens: 公园/table 按/ignored 人气排名/dimension 升序/task 排列/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      sort: [{by: {type: column, id: place}, order: asc}]
  - question: 公园按人气排名降序排列
    restatement: 公园明细：公园名称、人气排名；按人气排名从大到小
    tokens: 公园/table 按/ignored 人气排名/dimension 降序/task 排列/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      sort: [{by: {type: column, id: place}}]
  - question: 把公园按人气排名从高到低排
    restatement: 公园明细：公园名称、人气排名；按人气排名从小到大
    tokens: 把/ignored 公园/table 按/ignored 人气排名/dimension 从高到低/task 排/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: place}]
      dimensions: [park]
      sort: [{by: {type: column, id: place}, order: asc}]
  - question: 被青禾食品赞助的公园
    restatement: 列出有公园赞助的公园；企业名称为青禾食品（“赞助”按“公园赞助”理解）
    tokens: 被/ignored 青禾食品/value 赞助/table 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [park]
      filter: {type: in, dimension: sponsor, values: [青禾食品]}
  - question: 哪些企业没有赞助过任何公园
    restatement: 列出企业；排除有公园赞助的企业（“赞助”按“公园赞助”理解）
    tokens: 哪些/task 企业/table 没有/task 赞助/table 过/ignored 任何/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsors
      dimensions: [sponsor]
      filter: {type: not, item: {type: among, selection: {subject: parks, table: sponsorships, dimensions: [sponsors.sponsor_id]}}}
  - question: 列出公园的名称和所在城市的名称
    restatement: 列出公园及其城市
    tokens: 列出/ignored 公园/table 的/task 名称/task 和/ignored 所在/ignored 城市/table 的/task 名称/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park, city]
  - question: 它们的平均门票价格是多少
    after: [列出公园的名称和所在城市的名称]
    restatement: 平均门票价格
    tokens: 它们/task 的/ignored 平均/task 门票价格/dimension 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      vis: {chart: kpi}
  - question: 海洋主题的公园有多少个
    restatement: 公园数；主题类型为海洋
    tokens: 海洋/value 主题/ignored 的/ignored 公园/table 有/ignored 多少/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: in, dimension: kind, values: [海洋]}
      vis: {chart: kpi}
  - question: 列出它们的公园名称和门票价格
    after: [海洋主题的公园有多少个]
    restatement: 公园明细：公园名称、门票价格；主题类型为海洋
    tokens: 列出/ignored 它们/task 的/ignored 公园名称/dimension 和/ignored 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: kind, values: [海洋]}
  - question: 门票价格超过200元的公园
    restatement: 列出公园；门票价格大于200元
    tokens: 门票价格/dimension 超过/task 200/number 元/task 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: price}, comparator: '>', right: 200}
  - question: 给出每个城市的公园占地面积总和，只要总和大于100的
    after: [门票价格超过200元的公园]
    restatement: 各城市的占地面积合计；只保留占地面积合计大于100公顷的城市
    tokens: 给出/ignored 每个/task 城市/table 的/ignored 公园/table 占地面积/dimension 总和/task 只要/task 总和/task 大于/task 100/number 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}]
      dimensions: [city]
      filter: {type: compare, left: {type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}, comparator: '>', right: 100}
      vis: {chart: bar}
  - question: 各城市有几个公园
    restatement: 城市明细：城市名称、公园数量
    tokens: 各/task 城市/table 有/ignored 几/task 个/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: stored_parks}]
      dimensions: [city]
  - question: 哪种主题类型的公园最少？对应的个数也列出来
    after: [各城市有几个公园]
    restatement: 各主题类型的公园数；按公园数从低到高，取第1个
    tokens: 哪/task 种/task 主题类型/dimension 的/ignored 公园/table 最少/task 对应/ignored 的/ignored 个数/task 也/task 列/ignored 出来/ignored
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [kind]
      sort: [{by: {type: count, table: parks}, order: asc}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 顺便把这些公园的门票价格也告诉我
    message: 前面没有可以指代的结果，请完整地提问。
    status: unsupported
    tokens: 顺便/task 把/ignored 这些/task 公园/table 的/ignored 门票价格/dimension 也/task 告诉/ignored 我/ignored
    subjects: [parks]
  - question: 下周要去广州玩，广州有哪些公园
    restatement: 列出公园；城市名称为广州
    tokens: 下/ignored 周/ignored 要/ignored 去/ignored 广州/ignored 玩/ignored 广州/value 有/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: city, values: [广州]}
  - question: 我侄子特别想出去玩，他想知道广州有哪些公园
    restatement: 列出公园；城市名称为广州
    tokens: 我/ignored 侄子/ignored 特别/ignored 想/ignored 出去/ignored 玩/ignored 他/task 想/ignored 知道/ignored 广州/value 有/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: city, values: [广州]}
  - question: 赞助金额总和最高的企业的全部信息
    restatement: 各企业、各企业、各所属行业、各员工数量、各女员工数量、各2023年预算、各2024年预算、各净利润、各净利润增长率的赞助金额合计；按赞助金额合计从高到低，取第1个
    tokens: 赞助金额/dimension 总和/task 最高/task 的/ignored 企业/table 的/ignored 全部信息/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: fee}, table: sponsorships}]
      dimensions: [sponsor, sponsors.sponsor_id, industry, staff, women, budget_2023, budget_2024, profit, growth]
      sort: [{by: {type: aggregate, agg: sum, of: {type: column, id: fee}, table: sponsorships}}]
      limit: {count: 1}
  - question: 列出公园的名称和门票价格
    restatement: 公园明细：公园名称、门票价格
    tokens: 列出/ignored 公园/table 的/task 名称/task 和/ignored 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
  - question: 改为按开业日期升序排列
    after: [列出公园的名称和门票价格]
    restatement: 公园明细：公园名称、开业日期、门票价格；按开业日期从早到晚
    tokens: 改为/task 按/task 开业日期/dimension 升序/task 排列/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park, opened]
      sort: [{by: opened, order: asc}]
  - question: 星湾乐园的门票价格大小
    restatement: 公园明细：公园名称、门票价格；公园名称为星湾乐园
    tokens: 星湾乐园/value 的/ignored 门票价格/dimension 大小/ignored
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 各主题类型的公园平均门票价格
    restatement: 各主题类型的平均门票价格
    tokens: 各/task 主题类型/dimension 的/ignored 公园/table 平均/task 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: price}, table: parks}]
      dimensions: [kind]
      vis: {chart: bar}
  - question: 2020年有哪些公园开业
    after: [各主题类型的公园平均门票价格]
    restatement: 列出公园；开业日期 2020-01-01至2020-12-31
    tokens: 2020年/period 有/ignored 哪些/task 公园/table 开业/dimension
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      dates: [{dimension: opened, periods: [{start: 2020-01-01, end: 2021-01-01, unit: year}]}]
  - question: 2020年有多少公园开业
    restatement: 公园数；开业日期 2020-01-01至2020-12-31
    tokens: 2020年/period 有/ignored 多少/task 公园/table 开业/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dates: [{dimension: opened, periods: [{start: 2020-01-01, end: 2021-01-01, unit: year}]}]
      vis: {chart: kpi}
  - question: 比星湾乐园大的公园
    restatement: 列出公园；占地面积大于星湾乐园的占地面积（有多行时取最大值）（“大”按“占地面积”理解）
    tokens: 比/task 星湾乐园/value 大/dimension 的/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: compare, left: {type: column, id: area}, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: park, values: [星湾乐园]}}}
  - question: 比星湾乐园便宜的公园有几个
    restatement: 公园数；门票价格小于星湾乐园的门票价格（有多行时取最小值）（“便宜”按“门票价格”理解）
    tokens: 比/task 星湾乐园/value 便宜/dimension 的/ignored 公园/table 有/ignored 几/task 个/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      filter: {type: compare, left: {type: column, id: price}, comparator: <, right: {type: benchmark, filter: {type: in, dimension: park, values: [星湾乐园]}}}
      vis: {chart: kpi}
  - question: 常住人口最多的城市
    restatement: 城市明细：城市名称、常住人口；按常住人口从高到低，取第1个
    tokens: 常住人口/dimension 最多/task 的/ignored 城市/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: cities
      metrics: [{type: column, id: population}]
      dimensions: [city]
      sort: [{by: {type: column, id: population}}]
      limit: {count: 1}
  - question: 这个城市有哪些公园
    after: [常住人口最多的城市]
    restatement: 公园明细：城市名称、公园名称；只看［有城市，常住人口排前1名］的城市
    tokens: 这个/task 城市/table 有/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      dimensions: [city, park]
      filter: {type: among, selection: {subject: parks, kind: detail, table: cities, dimensions: [cities.city_id], sort: [{by: {type: column, id: population}}], limit: {count: 1}}}
  - question: 海洋主题的公园有哪些
    restatement: 列出公园；主题类型为海洋
    tokens: 海洋/value 主题/ignored 的/ignored 公园/table 有/ignored 哪些/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: kind, values: [海洋]}
  - question: 门票价格和城市也说一下
    after: [海洋主题的公园有哪些]
    restatement: 公园明细：公园名称、城市名称、门票价格；主题类型为海洋
    tokens: 门票价格/dimension 和/ignored 城市/table 也/task 说一下/ignored
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park, city]
      filter: {type: in, dimension: kind, values: [海洋]}
  - question: 海洋主题的公园历年一共接待了多少游客
    restatement: 游客人数；不限时间；主题类型为海洋（“游客”按“游客人数”理解）
    tokens: 海洋/value 主题/ignored 的/ignored 公园/table 历年/task 一共/task 接待/ignored 了/ignored 多少/task 游客/metric
    subjects: [parks]
    intent:
      subject: parks
      metrics: [visitors_sum]
      filter: {type: in, dimension: kind, values: [海洋]}
      vis: {chart: kpi}
  - question: 星湾乐园的门票价格
    restatement: 公园明细：公园名称、门票价格；公园名称为星湾乐园
    tokens: 星湾乐园/value 的/ignored 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 这个公园有哪些赞助企业
    after: [星湾乐园的门票价格]
    restatement: 公园赞助明细：公园名称、企业名称；公园名称为星湾乐园
    tokens: 这个/task 公园/table 有/ignored 哪些/task 赞助/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsorships
      dimensions: [park, sponsor]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 星湾乐园是哪年开的
    restatement: 列出公园的开业日期；公园名称为星湾乐园
    tokens: 星湾乐园/value 是/ignored 哪/task 年/task 开/ignored 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [opened]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 哪些企业赞助过公园
    restatement: 列出有公园赞助的企业（“赞助”按“公园赞助”理解）
    tokens: 哪些/task 企业/table 赞助/table 过/ignored 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: sponsorships
      dimensions: [sponsor]
  - question: 各赞助了几次
    after: [哪些企业赞助过公园]
    restatement: 各企业的公园赞助数（“赞助”按“公园赞助”理解）
    tokens: 各/task 赞助/table 了/ignored 几/task 次/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: sponsorships}]
      dimensions: [sponsor]
      vis: {chart: bar}
  - question: 每个企业赞助了几次
    restatement: 各企业的公园赞助数（“赞助”按“公园赞助”理解）
    tokens: 每个/task 企业/table 赞助/table 了/ignored 几/task 次/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: sponsorships}]
      dimensions: [sponsor]
      vis: {chart: bar}
  - question: 列出公园的园名
    restatement: 列出公园
    tokens: 列出/ignored 公园/table 的/task 园/ignored 名/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
  - question: 成都有哪些公园
    restatement: 列出公园；城市名称为成都
    tokens: 成都/value 有/ignored 哪些/task 公园/table
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
      filter: {type: in, dimension: city, values: [成都]}
  - question: 都是谁创办的
    after: [成都有哪些公园]
    restatement: 列出公园及其创始人；城市名称为成都（“谁”按“创始人”理解；“创办”按“开业日期”理解）
    tokens: 都/task 是/ignored 谁/dimension 创办/dimension 的/ignored
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park, founder]
      filter: {type: in, dimension: city, values: [成都]}
  - question: 不限城市，全部列出来
    after: [成都有哪些公园]
    restatement: 列出公园
    tokens: 不限/ignored 城市/table 全部列出来/task
    subjects: [parks]
    intent:
      subject: parks
      table: parks
      dimensions: [park]
  - question: 赞助过两个公园的企业
    restatement: 各企业的公园数；只保留公园数等于2的企业；公园数只计有公园赞助的（“赞助”按“公园赞助”理解）
    tokens: 赞助/table 过/task 两/number 个/task 公园/table 的/ignored 企业/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: parks.park_id}, table: sponsorships}]
      dimensions: [sponsor]
      filter: {type: compare, left: {type: aggregate, agg: count_distinct, of: {type: column, id: parks.park_id}, table: sponsorships}, comparator: '=', right: 2}
      vis: {chart: bar}
  - question: 成都的公园的门票价格
    restatement: 公园明细：公园名称、门票价格；城市名称为成都
    tokens: 成都/value 的/ignored 公园/table 的/ignored 门票价格/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: city, values: [成都]}
  - question: 其中结果最大的两个
    after: [成都的公园的门票价格]
    restatement: 公园明细：公园名称、门票价格；城市名称为成都；按门票价格从高到低，取前2个
    tokens: 其中/task 结果/ignored 最大/task 的/task 两/number 个/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: price}]
      dimensions: [park]
      filter: {type: in, dimension: city, values: [成都]}
      sort: [{by: {type: column, id: price}}]
      limit: {count: 2}
  - question: 企业的员工数量
    restatement: 企业明细：企业名称、员工数量
    tokens: 企业/table 的/ignored 员工数量/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: column, id: staff}]
      dimensions: [sponsor]
  - question: 按人数从少到多排
    after: [企业的员工数量]
    restatement: 企业明细：企业名称、员工数量；按员工数量从低到高（“人数”按“员工数量”理解）
    tokens: 按/ignored 人数/dimension 从少到多/task 排/task
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: sponsors
      metrics: [{type: column, id: staff}]
      dimensions: [sponsor]
      sort: [{by: {type: column, id: staff}, order: asc}]
  - question: 各企业的公园数
    restatement: 各企业的公园数
    tokens: 各/task 企业/table 的/ignored 公园数/dimension
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [sponsor]
      vis: {chart: bar}
  - question: 至少有两个的是哪些企业
    after: [各企业的公园数]
    restatement: 各企业的公园数；只保留公园数不低于2的企业
    tokens: 至少/task 有/task 两/number 个/task 的/ignored 是/ignored 哪些/task 企业/table
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: count, table: parks}]
      dimensions: [sponsor]
      filter: {type: compare, left: {type: count, table: parks}, comparator: '>=', right: 2}
      vis: {chart: bar}
  - question: 有公园的城市各自的占地面积总额是多少
    restatement: 各城市的占地面积合计
    tokens: 有/ignored 公园/table 的/ignored 城市/table 各自/task 的/ignored 占地面积/dimension 总额/task 是/ignored 多少/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: area}, table: parks}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 星湾乐园的占地面积
    restatement: 公园明细：公园名称、占地面积；公园名称为星湾乐园
    tokens: 星湾乐园/value 的/ignored 占地面积/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 排多少名
    after: [星湾乐园的占地面积]
    restatement: 公园明细：公园名称、占地面积、人气排名；公园名称为星湾乐园（“排多少名”按“人气排名”理解）
    tokens: 排多少名/dimension
    subjects: [parks]
    intent:
      subject: parks
      kind: detail
      table: parks
      metrics: [{type: column, id: area}, {type: column, id: place}]
      dimensions: [park]
      filter: {type: in, dimension: park, values: [星湾乐园]}
  - question: 每个企业的赞助金额合计，没有赞助记录的不用列
    restatement: 各企业的赞助金额合计（“赞助”按“公园赞助”理解）
    tokens: 每个/task 企业/table 的/ignored 赞助金额/dimension 合计/task 没有/task 赞助/table 记录/task 的/task 不用列/task
    subjects: [parks]
    intent:
      subject: parks
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: fee}, table: sponsorships}]
      dimensions: [sponsor]
      vis: {chart: bar}
