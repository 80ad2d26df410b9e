version: 1
dictionaries: [ferries.yaml]
today: 2025-08-20
cases:
  - question: 各港的泊位数量
    restatement: 港口明细：港口名称、泊位数量（“港”按“港口”理解）
    tokens: 各/task 港/table 的/ignored 泊位数量/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: berths}]
      dimensions: [port]
  - question: 哪条线的票价最高
    restatement: 航线明细：航线名称、票价；按票价从高到低，取第1个（“线”按“航线”理解）
    tokens: 哪/task 条/task 线/table 的/ignored 票价/dimension 最高/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}]
      dimensions: [route]
      sort: [{by: {type: column, id: fare}}]
      limit: {count: 1}
  - question: 舟山有几个港
    restatement: 港口数；所在城市为舟山（“港”按“港口”理解）
    tokens: 舟山/value 有/ignored 几/task 个/task 港/table
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ports}]
      filter: {type: in, dimension: city, values: [舟山]}
      vis: {chart: kpi}
  - question: 每个城市的泊位总数
    restatement: 各所在城市的泊位数量合计（“城市”按“所在城市”理解）
    tokens: 每个/task 城市/dimension 的/ignored 泊位总数/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: berths}, table: ports}]
      dimensions: [city]
      vis: {chart: bar}
  - question: 泊位最多的港口
    restatement: 港口明细：港口名称、泊位数量；按泊位数量从高到低，取第1个（“泊位”按“泊位数量”理解）
    tokens: 泊位/dimension 最多/task 的/ignored 港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: berths}]
      dimensions: [port]
      sort: [{by: {type: column, id: berths}}]
      limit: {count: 1}
  - question: 列出所有船长的名字和院校
    restatement: 列出船长及其毕业院校（“院校”按“毕业院校”理解）
    tokens: 列出/ignored 所有/task 船长/table 的/task 名字/task 和/ignored 院校/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      table: captains
      dimensions: [captain, school]
  - question: 各大学毕业的船长人数
    restatement: 各毕业院校的船长数（“大学毕业”按“毕业院校”理解）
    tokens: 各/task 大学毕业/dimension 的/ignored 船长/table 人数/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: captains}]
      dimensions: [school]
      vis: {chart: bar}
  - question: 女船长有几位
    restatement: 船长数；性别为女
    tokens: 女/value 船长/table 有/ignored 几/task 位/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: captains}]
      filter: {type: in, dimension: sex, values: [女]}
      vis: {chart: kpi}
  - question: 海燕号的速度
    restatement: 渡轮明细：渡轮名称、航速；渡轮名称为海燕号（“速度”按“航速”理解）
    tokens: 海燕号/value 的/ignored 速度/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: speed}]
      dimensions: [ship]
      filter: {type: in, dimension: ship, values: [海燕号]}
  - question: 晨星号的价格
    restatement: 渡轮明细：渡轮名称、造价；渡轮名称为晨星号（“价格”按“造价”理解）
    tokens: 晨星号/value 的/ignored 价格/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: cost}]
      dimensions: [ship]
      filter: {type: in, dimension: ship, values: [晨星号]}
  - question: 海燕号能坐多少人
    restatement: 渡轮明细：渡轮名称、载客量；渡轮名称为海燕号（“人”按“载客量”理解）
    tokens: 海燕号/value 能/ignored 坐/ignored 多少/task 人/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: capacity}]
      dimensions: [ship]
      filter: {type: in, dimension: ship, values: [海燕号]}
  - question: 朝霞线有多少公里
    restatement: 航线明细：航线名称、里程；航线名称为朝霞线（“公里”按“里程”理解）
    tokens: 朝霞线/value 有/ignored 多少/task 公里/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: distance}]
      dimensions: [route]
      filter: {type: in, dimension: route, values: [朝霞线]}
  - question: 环岛线要多少分钟
    restatement: 航线明细：航线名称、航行时长；航线名称为环岛线（“分钟”按“航行时长”理解）
    tokens: 环岛线/value 要/ignored 多少/task 分钟/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: duration}]
      dimensions: [route]
      filter: {type: in, dimension: route, values: [环岛线]}
  - question: 长风号能跑多少节
    restatement: 渡轮明细：渡轮名称、航速；渡轮名称为长风号（“节”按“航速”理解）
    tokens: 长风号/value 能/ignored 跑/ignored 多少/task 节/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: speed}]
      dimensions: [ship]
      filter: {type: in, dimension: ship, values: [长风号]}
  - question: 白沙港一年吞吐多少万吨
    restatement: 港口明细：港口名称、年吞吐量；港口名称为白沙港（“吞吐”按“年吞吐量”理解）
    tokens: 白沙港/value 一/ignored 年/ignored 吞吐/dimension 多少/task 万/number 吨/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: throughput}]
      dimensions: [port]
      filter: {type: in, dimension: port, values: [白沙港]}
  - question: 长风号花了多少万
    restatement: 渡轮明细：渡轮名称、造价；渡轮名称为长风号（“万”按“造价”理解）
    tokens: 长风号/value 花/ignored 了/ignored 多少/task 万/number
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: cost}]
      dimensions: [ship]
      filter: {type: in, dimension: ship, values: [长风号]}
  - question: 超过20节的渡轮
    restatement: 列出渡轮；航速大于20节
    tokens: 超过/task 20/number 节/task 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: compare, left: {type: column, id: speed}, comparator: '>', right: 20}
  - question: 航行时长不到2小时的航线
    restatement: 列出航线；航行时长小于120分钟
    tokens: 航行时长/dimension 不到/task 2/number 小时/task 的/ignored 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: compare, left: {type: column, id: duration}, comparator: <, right: 120}
  - question: 造价超过1亿的渡轮
    restatement: 列出渡轮；造价大于10000万元
    tokens: 造价/dimension 超过/task 1亿/number 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: compare, left: {type: column, id: cost}, comparator: '>', right: 10000}
  - question: 里程在50到100公里之间的航线
    restatement: 列出航线；里程不低于50公里，里程不超过100公里
    tokens: 里程/dimension 在/task 50/number 到/task 100/number 公里/task 之间/task 的/ignored 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: and, items: [{type: compare, left: {type: column, id: distance}, comparator: '>=', right: 50}, {type: compare, left: {type: column, id: distance}, comparator: <=, right: 100}]}
  - question: 一年吞吐量超过300万吨的港口
    restatement: 列出港口；年吞吐量大于300万吨（“吞吐量”按“年吞吐量”理解）
    tokens: 一/ignored 年/ignored 吞吐量/dimension 超过/task 300万/number 吨/task 的/ignored 港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ports
      dimensions: [port]
      filter: {type: compare, left: {type: column, id: throughput}, comparator: '>', right: 300}
  - question: 最长的渡轮
    restatement: 渡轮明细：渡轮名称、长度；按长度从高到低，取第1个（“最长”按“长度”理解）
    tokens: 最长/dimension 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: length}]
      dimensions: [ship]
      sort: [{by: {type: column, id: length}}]
      limit: {count: 1}
  - question: 最深的港口
    restatement: 港口明细：港口名称、水深；按水深从高到低，取第1个（“最深”按“水深”理解）
    tokens: 最深/dimension 的/ignored 港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: depth}]
      dimensions: [port]
      sort: [{by: {type: column, id: depth}}]
      limit: {count: 1}
  - question: 最便宜的航线
    restatement: 航线明细：航线名称、票价；按票价从低到高，取第1个（“最便宜”按“票价”理解）
    tokens: 最便宜/dimension 的/ignored 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}]
      dimensions: [route]
      sort: [{by: {type: column, id: fare}, order: asc}]
      limit: {count: 1}
  - question: 海燕号有多长
    restatement: 渡轮明细：渡轮名称、长度；渡轮名称为海燕号（“多长”按“长度”理解）
    tokens: 海燕号/value 有/ignored 多长/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: length}]
      dimensions: [ship]
      filter: {type: in, dimension: ship, values: [海燕号]}
  - question: 白沙港有多深
    restatement: 港口明细：港口名称、水深；港口名称为白沙港（“多深”按“水深”理解）
    tokens: 白沙港/value 有/ignored 多深/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: depth}]
      dimensions: [port]
      filter: {type: in, dimension: port, values: [白沙港]}
  - question: 白沙港在哪
    restatement: 列出港口的所在城市；港口名称为白沙港（“在哪”按“所在城市”理解）
    tokens: 白沙港/value 在哪/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      table: ports
      dimensions: [city]
      filter: {type: in, dimension: port, values: [白沙港]}
  - question: 林望舒在哪毕业
    restatement: 列出船长的毕业院校；姓名为林望舒（“毕业”按“毕业院校”理解）
    tokens: 林望舒/value 在哪/task 毕业/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      table: captains
      dimensions: [school]
      filter: {type: in, dimension: captain, values: [林望舒]}
  - question: 海燕号的船长是谁
    restatement: 列出有渡轮的船长；渡轮名称为海燕号
    tokens: 海燕号/value 的/ignored 船长/table 是/ignored 谁/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [captain]
      filter: {type: in, dimension: ship, values: [海燕号]}
  - question: 周启航是什么时候出生的
    restatement: 列出船长的出生日期；姓名为周启航
    tokens: 周启航/value 是/ignored 什么时候/ignored 出生/dimension 的/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      table: captains
      dimensions: [born]
      filter: {type: in, dimension: captain, values: [周启航]}
  - question: 年龄最大的船长
    restatement: 船长明细：出生日期、姓名；按出生日期从早到晚，取第1个（“年龄”按“出生日期”理解）
    tokens: 年龄/dimension 最大/task 的/ignored 船长/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: captains
      dimensions: [born, captain]
      sort: [{by: born, order: asc}]
      limit: {count: 1}
  - question: 船长按年龄从小到大排序
    restatement: 列出船长及其出生日期；按出生日期从晚到早（“年龄”按“出生日期”理解）
    tokens: 船长/table 按/task 年龄/dimension 从小到大/task 排序/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: captains
      dimensions: [captain, born]
      sort: [{by: born}]
  - question: 各类渡轮的平均航速
    restatement: 各动力类型的平均航速（“各类”按“动力类型”理解）
    tokens: 各类/dimension 渡轮/table 的/ignored 平均/task 航速/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}]
      dimensions: [fuel]
      vis: {chart: bar}
  - question: 渡轮一共有几种动力
    restatement: 动力类型数（去重）（“动力”按“动力类型”理解）
    tokens: 渡轮/table 一共有/task 几/task 种/task 动力/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: count_distinct, of: {type: column, id: fuel}, table: ships}]
      vis: {chart: kpi}
  - question: 许海宁获过几次奖
    restatement: 船长明细：姓名、获奖次数；姓名为许海宁（“获”按“获奖次数”理解）
    tokens: 许海宁/value 获/dimension 过/ignored 几/task 次/task 奖/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: captains
      metrics: [{type: column, id: wins}]
      dimensions: [captain]
      filter: {type: in, dimension: captain, values: [许海宁]}
  - question: 获奖最多的船长
    restatement: 船长明细：姓名、获奖次数；按获奖次数从高到低，取第1个（“获奖”按“获奖次数”理解）
    tokens: 获奖/dimension 最多/task 的/ignored 船长/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: captains
      metrics: [{type: column, id: wins}]
      dimensions: [captain]
      sort: [{by: {type: column, id: wins}}]
      limit: {count: 1}
  - question: 获奖超过3次的船长
    restatement: 列出船长；获奖次数大于3（“获奖”按“获奖次数”理解）
    tokens: 获奖/dimension 超过/task 3/number 次/task 的/ignored 船长/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: captains
      dimensions: [captain]
      filter: {type: compare, left: {type: column, id: wins}, comparator: '>', right: 3}
  - question: 海燕号哪天下水
    restatement: 列出渡轮的下水日期；渡轮名称为海燕号
    tokens: 海燕号/value 哪/task 天/task 下水/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [launched]
      filter: {type: in, dimension: ship, values: [海燕号]}
  - question: 2020年下水的渡轮
    restatement: 列出渡轮；下水日期 2020-01-01至2020-12-31
    tokens: 2020年/period 下水/dimension 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      dates: [{dimension: launched, periods: [{start: 2020-01-01, end: 2021-01-01, unit: year}]}]
  - question: 已经下水的渡轮有几艘
    restatement: 渡轮数；下水日期不为空
    tokens: 已经/ignored 下水/dimension 的/ignored 渡轮/table 有/ignored 几/task 艘/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      filter: {type: not, item: {type: empty, dimension: launched}}
      vis: {chart: kpi}
  - question: 可载车的渡轮有哪些
    restatement: 列出渡轮；是否可载车为是（“可载车”按“是否可载车：是”理解）
    tokens: 可载车/value 的/ignored 渡轮/table 有/ignored 哪些/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: in, dimension: cars, values: [是]}
  - question: 不可载车的渡轮有几艘
    restatement: 渡轮数；是否可载车不是是（“可载车”按“是否可载车：是”理解）
    tokens: 不/task 可载车/value 的/ignored 渡轮/table 有/ignored 几/task 艘/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      filter: {type: not, item: {type: in, dimension: cars, values: [是]}}
      vis: {chart: kpi}
  - question: 晨星号是否可载车
    restatement: 列出渡轮的是否可载车；渡轮名称为晨星号
    tokens: 晨星号/value 是否可载车/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [cars]
      filter: {type: in, dimension: ship, values: [晨星号]}
  - question: 从白沙港出发的航线
    restatement: 列出航线；出发港口名称为白沙港
    tokens: 从/ignored 白沙港/value 出发/table 的/ignored 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: in, dimension: origin.port, values: [白沙港]}
  - question: 到达青屿港的航线有几条
    restatement: 航线数；到达港口名称为青屿港
    tokens: 到达/table 青屿港/value 的/ignored 航线/table 有/ignored 几/task 条/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: routes}]
      filter: {type: in, dimension: destination.port, values: [青屿港]}
      vis: {chart: kpi}
  - question: 各出发港口的航线数量
    restatement: 各出发港口的航线数
    tokens: 各/task 出发港口/table 的/ignored 航线/table 数量/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: routes}]
      dimensions: [origin.port]
      vis: {chart: bar}
  - question: 各到达港口的平均票价
    restatement: 各到达港口的平均票价
    tokens: 各/task 到达港口/table 的/ignored 平均/task 票价/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: fare}, table: routes}]
      dimensions: [destination.port]
      vis: {chart: bar}
  - question: 渔火线的出发港口和到达港口
    restatement: 列出有航线的出发港口、到达港口；航线名称为渔火线
    tokens: 渔火线/value 的/ignored 出发港口/table 和/ignored 到达港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [origin.port, destination.port]
      filter: {type: in, dimension: route, values: [渔火线]}
  - question: 从厦门出发的航线有哪些
    restatement: 列出航线；出发所在城市为厦门
    tokens: 从/ignored 厦门/value 出发/table 的/ignored 航线/table 有/ignored 哪些/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: in, dimension: origin.city, values: [厦门]}
  - question: 白沙港的航线
    message: “白沙港”指的是哪一个？
    status: clarify
    options: [出发港口名称：白沙港, 到达港口名称：白沙港]
    tokens: 白沙港/value 的/ignored 航线/table
    subjects: [ferries]
  - question: 出发港口水深超过10米的航线
    restatement: 列出航线；出发水深大于10米
    tokens: 出发港口/table 水深/dimension 超过/task 10/number 米/task 的/ignored 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: compare, left: {type: column, id: origin.depth}, comparator: '>', right: 10}
  - question: 航线最多的出发港口
    restatement: 各出发港口的航线数；按航线数从高到低，取第1个
    tokens: 航线/table 最多/task 的/ignored 出发港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: routes}]
      dimensions: [origin.port]
      sort: [{by: {type: count, table: routes}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 林望舒驾驶的渡轮
    restatement: 列出渡轮；姓名为林望舒（未考虑“驾驶”）
    tokens: 林望舒/value 驾驶/ignored 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: in, dimension: captain, values: [林望舒]}
  - question: 设在烟台的港口有几个
    restatement: 港口数；所在城市为烟台
    tokens: 设/ignored 在/ignored 烟台/value 的/ignored 港口/table 有/ignored 几/task 个/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ports}]
      filter: {type: in, dimension: city, values: [烟台]}
      vis: {chart: kpi}
  - question: 每位船长负责几艘渡轮
    restatement: 各船长的渡轮数
    tokens: 每/task 位/task 船长/table 负责/ignored 几/task 艘/task 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      dimensions: [captain]
      vis: {chart: bar}
  - question: 没有航线的渡轮
    restatement: 列出渡轮；排除有航线的渡轮
    tokens: 没有/task 航线/table 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: not, item: {type: among, selection: {subject: ferries, table: routes, dimensions: [ships.ship_id]}}}
  - question: 电力渡轮跑哪些航线
    restatement: 列出航线；动力类型为电力
    tokens: 电力/value 渡轮/table 跑/ignored 哪些/task 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: in, dimension: fuel, values: [电力]}
  - question: 哪些渡轮沉没了
    message: 没有理解：“沉没”。
    status: unsupported
    tokens: 哪些/task 渡轮/table 沉/unknown 没/unknown 了/ignored
    subjects: [ferries]
  - question: 退役的船长有几位
    message: 没有理解：“退役”。
    status: unsupported
    tokens: 退役/unknown 的/ignored 船长/table 有/ignored 几/task 位/task
    subjects: [ferries]
  - question: 豪华渡轮的平均造价
    message: 没有理解：“豪华”。
    status: unsupported
    tokens: 豪华/unknown 渡轮/table 的/ignored 平均/task 造价/dimension
    subjects: [ferries]
  - question: 哪些航线停运了
    message: 没有理解：“停运”。
    status: unsupported
    tokens: 哪些/task 航线/table 停/unknown 运/unknown 了/ignored
    subjects: [ferries]
  - question: 我有点晕船，哪条航线时长最短
    restatement: 航线明细：航线名称、航行时长；按航行时长从低到高，取第1个（“时长”按“航行时长”理解）
    tokens: 我/ignored 有/ignored 点/ignored 晕船/ignored 哪/task 条/task 航线/table 时长/dimension 最短/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: duration}]
      dimensions: [route]
      sort: [{by: {type: column, id: duration}, order: asc}]
      limit: {count: 1}
  - question: 老师布置了作业，帮我统计一下各动力类型的渡轮数量
    restatement: 各动力类型的渡轮数
    tokens: 老师布置/ignored 了/ignored 作业/ignored 帮/ignored 我/ignored 统计/ignored 一下/ignored 各/task 动力类型/dimension 的/ignored 渡轮/table 数量/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      dimensions: [fuel]
      vis: {chart: bar}
  - question: 听说坐船很有意思。票价低于80元的航线有哪些？
    restatement: 航线明细：航线名称；票价小于80元
    tokens: 听说/ignored 坐/ignored 船/ignored 很/ignored 有/ignored 意思/ignored 票价/dimension 低于/task 80/number 元/task 的/ignored 航线/table 有/ignored 哪些/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      dimensions: [route]
      filter: {type: compare, left: {type: column, id: fare}, comparator: <, right: 80}
  - question: 位于舟山的港口，或者泊位超过10个的
    restatement: 列出港口；所在城市为舟山，或泊位数量大于10（“泊位”按“泊位数量”理解）
    tokens: 位于/ignored 舟山/value 的/ignored 港口/table 或者/ignored 泊位/dimension 超过/task 10/number 个/task 的/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      table: ports
      dimensions: [port]
      filter: {type: or, items: [{type: in, dimension: city, values: [舟山]}, {type: compare, left: {type: column, id: berths}, comparator: '>', right: 10}]}
  - question: 柴油渡轮或者航速超过25节的渡轮
    restatement: 列出渡轮；动力类型为柴油，或航速大于25节
    tokens: 柴油/value 渡轮/table 或者/ignored 航速/dimension 超过/task 25/number 节/task 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: or, items: [{type: in, dimension: fuel, values: [柴油]}, {type: compare, left: {type: column, id: speed}, comparator: '>', right: 25}]}
  - question: 哪些渡轮用电力？它们的载客量是多少
    restatement: 渡轮明细：渡轮名称、载客量；动力类型为电力
    tokens: 哪些/task 渡轮/table 用/ignored 电力/value 它们/task 的/ignored 载客量/dimension 是/ignored 多少/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: capacity}]
      dimensions: [ship]
      filter: {type: in, dimension: fuel, values: [电力]}
  - question: 载客量最大的渡轮叫什么
    restatement: 渡轮明细：渡轮名称、载客量；按载客量从高到低，取第1个
    tokens: 载客量/dimension 最大/task 的/ignored 渡轮/table 叫/ignored 什么/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: capacity}]
      dimensions: [ship]
      sort: [{by: {type: column, id: capacity}}]
      limit: {count: 1}
  - question: 哪些港口在舟山呢
    restatement: 列出港口；所在城市为舟山
    tokens: 哪些/task 港口/table 在/ignored 舟山/value 呢/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: ports
      dimensions: [port]
      filter: {type: in, dimension: city, values: [舟山]}
  - question: 平均每条航线多少公里
    restatement: 平均里程（“公里”按“里程”理解）
    tokens: 平均/task 每/task 条/task 航线/table 多少/task 公里/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: distance}, table: routes}]
      vis: {chart: kpi}
  - question: which 渡轮 has the highest 航速
    restatement: 渡轮明细：渡轮名称、航速；按航速从高到低，取第1个
    tokens: which/task 渡轮/table has/ignored the/ignored highest/task 航速/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: speed}]
      dimensions: [ship]
      sort: [{by: {type: column, id: speed}}]
      limit: {count: 1}
  - question: 舟山有哪些港口
    restatement: 列出港口；所在城市为舟山
    tokens: 舟山/value 有/ignored 哪些/task 港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ports
      dimensions: [port]
      filter: {type: in, dimension: city, values: [舟山]}
  - question: 各自有多少泊位
    after: [舟山有哪些港口]
    restatement: 港口明细：港口名称、泊位数量；所在城市为舟山（“泊位”按“泊位数量”理解）
    tokens: 各自/task 有/ignored 多少/task 泊位/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: berths}]
      dimensions: [port]
      filter: {type: in, dimension: city, values: [舟山]}
  - question: 再加上厦门的
    after: [舟山有哪些港口]
    restatement: 列出港口；所在城市为舟山、厦门
    tokens: 再/task 加上/task 厦门/value 的/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      table: ports
      dimensions: [port]
      filter: {type: in, dimension: city, values: [舟山, 厦门]}
  - question: 最深的是哪个
    after: [舟山有哪些港口]
    restatement: 港口明细：港口名称、水深；所在城市为舟山；按水深从高到低，取第1个（“最深”按“水深”理解）
    tokens: 最深/dimension 的/ignored 是/ignored 哪个/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: depth}]
      dimensions: [port]
      filter: {type: in, dimension: city, values: [舟山]}
      sort: [{by: {type: column, id: depth}}]
      limit: {count: 1}
  - question: 一共有几个
    after: [舟山有哪些港口]
    restatement: 港口数；所在城市为舟山
    tokens: 一共有/task 几/task 个/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ports}]
      filter: {type: in, dimension: city, values: [舟山]}
      vis: {chart: kpi}
  - question: 柴油渡轮有几艘
    restatement: 渡轮数；动力类型为柴油
    tokens: 柴油/value 渡轮/table 有/ignored 几/task 艘/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      filter: {type: in, dimension: fuel, values: [柴油]}
      vis: {chart: kpi}
  - question: 分别叫什么
    after: [柴油渡轮有几艘]
    restatement: 列出渡轮；动力类型为柴油
    tokens: 分别/task 叫/ignored 什么/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: in, dimension: fuel, values: [柴油]}
  - question: 电力的呢
    after: [柴油渡轮有几艘]
    restatement: 渡轮数；动力类型为电力
    tokens: 电力/value 的/ignored 呢/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      filter: {type: in, dimension: fuel, values: [电力]}
      vis: {chart: kpi}
  - question: 不限动力类型
    after: [柴油渡轮有几艘]
    restatement: 渡轮数
    tokens: 不限/ignored 动力类型/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      vis: {chart: kpi}
  - question: 女船长有哪些
    after: [柴油渡轮有几艘]
    restatement: 列出船长；性别为女
    tokens: 女/value 船长/table 有/ignored 哪些/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: captains
      dimensions: [captain]
      filter: {type: in, dimension: sex, values: [女]}
  - question: 鹿角港呢
    after: [从白沙港出发的航线]
    restatement: 列出航线；出发港口名称为鹿角港
    tokens: 鹿角港/value 呢/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: in, dimension: origin.port, values: [鹿角港]}
  - question: 票价和里程也列出来
    after: [从白沙港出发的航线]
    restatement: 航线明细：航线名称、票价、里程；出发港口名称为白沙港
    tokens: 票价/dimension 和/task 里程/dimension 也/task 列/ignored 出来/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}, {type: column, id: distance}]
      dimensions: [route]
      filter: {type: in, dimension: origin.port, values: [白沙港]}
  - question: 只要票价低于100元的
    after: [从白沙港出发的航线]
    restatement: 航线明细：航线名称；出发港口名称为白沙港，票价小于100元
    tokens: 只要/task 票价/dimension 低于/task 100/number 元/task 的/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      dimensions: [route]
      filter: {type: and, items: [{type: in, dimension: origin.port, values: [白沙港]}, {type: compare, left: {type: column, id: fare}, comparator: <, right: 100}]}
  - question: 各动力类型的平均航速
    restatement: 各动力类型的平均航速
    tokens: 各/task 动力类型/dimension 的/ignored 平均/task 航速/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}]
      dimensions: [fuel]
      vis: {chart: bar}
  - question: 再看看最大载客量
    after: [各动力类型的平均航速]
    restatement: 各动力类型的平均航速、载客量最大值
    tokens: 再看看/task 最大/task 载客量/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}, {type: aggregate, agg: max, of: {type: column, id: capacity}, table: ships}]
      dimensions: [fuel]
      vis: {chart: bar}
  - question: 从高到低排
    after: [各动力类型的平均航速]
    restatement: 各动力类型的平均航速；按平均航速从高到低
    tokens: 从高到低/task 排/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}]
      dimensions: [fuel]
      sort: [{by: {type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}}]
      vis: {chart: bar}
  - question: 只要前两个
    after: [各动力类型的平均航速, 从高到低排]
    restatement: 各动力类型的平均航速；按平均航速从高到低，取前2个
    tokens: 只要/task 前/task 两/number 个/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}]
      dimensions: [fuel]
      sort: [{by: {type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}}]
      limit: {count: 2}
      vis: {chart: bar}
  - question: 不看柴油
    after: [各动力类型的平均航速]
    restatement: 各动力类型的平均航速；动力类型不是柴油
    tokens: 不看/task 柴油/value
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}]
      dimensions: [fuel]
      filter: {type: not, item: {type: in, dimension: fuel, values: [柴油]}}
      vis: {chart: bar}
  - question: 哪种最高
    after: [各动力类型的平均航速]
    restatement: 各动力类型的平均航速；按平均航速从高到低，取第1个
    tokens: 哪/task 种/task 最高/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}]
      dimensions: [fuel]
      sort: [{by: {type: aggregate, agg: avg, of: {type: column, id: speed}, table: ships}}]
      limit: {count: 1}
      vis: {chart: bar}
  - question: 票价最高的5条航线
    restatement: 航线明细：航线名称、票价；按票价从高到低，取前5个
    tokens: 票价/dimension 最高/task 的/task 5/number 条/task 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}]
      dimensions: [route]
      sort: [{by: {type: column, id: fare}}]
      limit: {count: 5}
  - question: 最低的呢
    after: [票价最高的5条航线]
    restatement: 航线明细：航线名称、票价；按票价从低到高，取前5个
    tokens: 最低/task 的/ignored 呢/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}]
      dimensions: [route]
      sort: [{by: {type: column, id: fare}, order: asc}]
      limit: {count: 5}
  - question: 它们的总里程
    after: [票价最高的5条航线]
    restatement: 里程合计；只看［有航线，票价排前5名］的航线
    tokens: 它们/task 的/ignored 总/task 里程/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: aggregate, agg: sum, of: {type: column, id: distance}, table: routes}]
      filter: {type: among, selection: {subject: ferries, kind: detail, table: routes, dimensions: [routes.route_id], sort: [{by: {type: column, id: fare}}], limit: {count: 5}}}
      vis: {chart: kpi}
  - question: 改成3条
    after: [票价最高的5条航线]
    restatement: 航线明细：航线名称、票价；按票价从高到低，取前3个
    tokens: 改成/task 3/number 条/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}]
      dimensions: [route]
      sort: [{by: {type: column, id: fare}}]
      limit: {count: 3}
  - question: 航速超过20节的渡轮
    restatement: 列出渡轮；航速大于20节
    tokens: 航速/dimension 超过/task 20/number 节/task 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: compare, left: {type: column, id: speed}, comparator: '>', right: 20}
  - question: 去掉航速的条件
    after: [航速超过20节的渡轮]
    restatement: 列出渡轮
    tokens: 去掉/ignored 航速/dimension 的条件/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
  - question: 列出渡轮的名称和造价
    restatement: 渡轮明细：渡轮名称、造价
    tokens: 列出/ignored 渡轮/table 的/task 名称/task 和/ignored 造价/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: cost}]
      dimensions: [ship]
  - question: 把造价换成长度
    after: [列出渡轮的名称和造价]
    restatement: 渡轮明细：渡轮名称、长度
    tokens: 把/ignored 造价/dimension 换成/task 长度/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: length}]
      dimensions: [ship]
  - question: 把上述信息按造价降序排列
    after: [列出渡轮的名称和造价]
    restatement: 渡轮明细：渡轮名称、造价；按造价从高到低
    tokens: 把/ignored 上述信息/task 按/ignored 造价/dimension 降序/task 排列/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: cost}]
      dimensions: [ship]
      sort: [{by: {type: column, id: cost}}]
  - question: 航线至少3条的出发港口
    restatement: 各出发港口的航线数；只保留航线数不低于3的出发港口
    tokens: 航线/table 至少/task 3/number 条/task 的/ignored 出发港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: routes}]
      dimensions: [origin.port]
      filter: {type: compare, left: {type: count, table: routes}, comparator: '>=', right: 3}
      vis: {chart: bar}
  - question: 不足3条的也列出来
    after: [航线至少3条的出发港口]
    restatement: 各出发港口的航线数
    tokens: 不足/task 3/number 条/task 的/ignored 也/task 列/ignored 出来/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: routes}]
      dimensions: [origin.port]
      vis: {chart: bar}
  - question: 航速最快的渡轮
    restatement: 渡轮明细：渡轮名称、航速；按航速从高到低，取第1个
    tokens: 航速/dimension 最快/task 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: speed}]
      dimensions: [ship]
      sort: [{by: {type: column, id: speed}}]
      limit: {count: 1}
  - question: 从白沙港出发、到达青屿港的航线的票价
    restatement: 航线明细：航线名称、票价；出发港口名称为白沙港，到达港口名称为青屿港
    tokens: 从/ignored 白沙港/value 出发/table 、/ignored 到达/table 青屿港/value 的/ignored 航线/table 的/ignored 票价/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: fare}]
      dimensions: [route]
      filter: {type: and, items: [{type: in, dimension: origin.port, values: [白沙港]}, {type: in, dimension: destination.port, values: [青屿港]}]}
  - question: 年龄最小的船长是谁
    restatement: 船长明细：出生日期、姓名；按出生日期从晚到早，取第1个（“年龄”按“出生日期”理解）
    tokens: 年龄/dimension 最小/task 的/ignored 船长/table 是/ignored 谁/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: captains
      dimensions: [born, captain]
      sort: [{by: born}]
      limit: {count: 1}
  - question: 各港口的进出口额
    restatement: 港口明细：港口名称、进口额 + 出口额
    tokens: 各/task 港口/table 的/ignored 进出口额/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: arithmetic, operator: +, left: {type: column, id: imports}, right: {type: column, id: exports}}]
      dimensions: [port]
  - question: 进出口总额最高的港口
    restatement: 港口明细：港口名称、进口额 + 出口额；按进口额 + 出口额从高到低，取第1个
    tokens: 进出口总额/dimension 最高/task 的/ignored 港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: arithmetic, operator: +, left: {type: column, id: imports}, right: {type: column, id: exports}}]
      dimensions: [port]
      sort: [{by: {type: arithmetic, operator: +, left: {type: column, id: imports}, right: {type: column, id: exports}}}]
      limit: {count: 1}
  - question: 每条航线平均每公里的票价
    restatement: 航线明细：航线名称、票价 ÷ 里程（“公里”按“里程”理解）
    tokens: 每/task 条/task 航线/table 平均/task 每/task 公里/dimension 的/task 票价/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: arithmetic, operator: /, left: {type: column, id: fare}, right: {type: column, id: distance}}]
      dimensions: [route]
  - question: 平均每个泊位的年吞吐量最高的港口
    restatement: 港口明细：港口名称、年吞吐量 ÷ 泊位数量；按年吞吐量 ÷ 泊位数量从高到低，取第1个（“泊位”按“泊位数量”理解）
    tokens: 平均/task 每个/task 泊位/dimension 的/ignored 年吞吐量/dimension 最高/task 的/ignored 港口/table
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: arithmetic, operator: /, left: {type: column, id: throughput}, right: {type: column, id: berths}}]
      dimensions: [port]
      sort: [{by: {type: arithmetic, operator: /, left: {type: column, id: throughput}, right: {type: column, id: berths}}}]
      limit: {count: 1}
  - question: 各动力类型的渡轮最早是哪年下水的
    restatement: 渡轮明细：动力类型、下水日期；按下水日期从早到晚，每个动力类型内取第1个
    tokens: 各/task 动力类型/dimension 的/ignored 渡轮/table 最早/task 是/ignored 哪/task 年/task 下水/dimension 的/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      dimensions: [fuel, launched]
      sort: [{by: launched, order: asc}]
      limit: {count: 1, within: [fuel]}
  - question: 有渡轮的船长各自有几艘
    restatement: 各船长的渡轮数
    tokens: 有/ignored 渡轮/table 的/ignored 船长/table 各自/task 有/ignored 几/task 艘/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      dimensions: [captain]
      vis: {chart: bar}
  - question: 按照时间从晚到早列出渡轮
    restatement: 列出渡轮及其下水日期；按下水日期从晚到早（“时间”按“下水日期”理解）
    tokens: 按照/task 时间/dimension 从晚到早/task 列出/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [launched, ship]
      sort: [{by: launched}]
  - question: 最快的渡轮是哪艘
    restatement: 渡轮明细：渡轮名称、航速；按航速从高到低，取第1个（“最快”按“航速”理解）
    tokens: 最快/dimension 的/ignored 渡轮/table 是/ignored 哪/task 艘/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: speed}]
      dimensions: [ship]
      sort: [{by: {type: column, id: speed}}]
      limit: {count: 1}
  - question: 最年轻的船长是谁
    restatement: 船长明细：出生日期、姓名；按出生日期从晚到早，取第1个（“最年轻”按“出生日期”理解）
    tokens: 最年轻/dimension 的/ignored 船长/table 是/ignored 谁/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: captains
      dimensions: [born, captain]
      sort: [{by: born}]
      limit: {count: 1}
  - question: 朝霞线要多长时间
    restatement: 航线明细：航线名称、航行时长；航线名称为朝霞线（“多长时间”按“航行时长”理解）
    tokens: 朝霞线/value 要/ignored 多长时间/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: duration}]
      dimensions: [route]
      filter: {type: in, dimension: route, values: [朝霞线]}
  - question: 林望舒在哪艘渡轮上班
    restatement: 列出渡轮；姓名为林望舒
    tokens: 林望舒/value 在哪/task 艘/task 渡轮/table 上班/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: in, dimension: captain, values: [林望舒]}
  - question: 海燕号有多少
    message: 请说明要看哪个指标，例如水深、泊位数量、进口额。
    status: unsupported
    tokens: 海燕号/value 有/ignored 多少/task
    subjects: [ferries]
  - question: 列出渡轮及其对应的船长的相关信息
    restatement: 渡轮明细：渡轮ID、渡轮名称、动力类型、长度、航速、载客量、造价、下水日期、是否可载车、船长ID、姓名、性别、出生日期、毕业院校、获奖次数
    tokens: 列出/ignored 渡轮/table 及/ignored 其/ignored 对应/ignored 的/ignored 船长/table 的/ignored 相关信息/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      dimensions: [ships.ship_id, ship, fuel, length, speed, capacity, cost, launched, cars, captains.captain_id, captain, sex, born, school, wins]
  - question: 比海燕号快的渡轮
    restatement: 列出渡轮；航速大于海燕号的航速（有多行时取最大值）（“快”按“航速”理解）
    tokens: 比/task 海燕号/value 快/dimension 的/ignored 渡轮/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
      filter: {type: compare, left: {type: column, id: speed}, comparator: '>', right: {type: benchmark, filter: {type: in, dimension: ship, values: [海燕号]}}}
  - question: 从白沙港出发能到哪些港口
    message: 问的正是已经给出的条件，请说明它们的关系。
    status: unsupported
    tokens: 从/ignored 白沙港/value 出发/table 能/ignored 到/ignored 哪些/task 港口/table
    subjects: [ferries]
  - question: 每艘渡轮能坐多少人
    restatement: 渡轮明细：渡轮名称、载客量（“人”按“载客量”理解）
    tokens: 每/task 艘/task 渡轮/table 能/ignored 坐/ignored 多少/task 人/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ships
      metrics: [{type: column, id: capacity}]
      dimensions: [ship]
  - question: 林望舒多大了
    message: 请说明要看哪个指标，例如水深、泊位数量、进口额。
    status: unsupported
    tokens: 林望舒/value 多大了/task
    subjects: [ferries]
  - question: 票价高于100的航线
    restatement: 列出航线；票价大于100元
    tokens: 票价/dimension 高于/task 100/number 的/ignored 航线/table
    subjects: [ferries]
    intent:
      subject: ferries
      table: routes
      dimensions: [route]
      filter: {type: compare, left: {type: column, id: fare}, comparator: '>', right: 100}
  - question: 并且不超过3小时
    after: [票价高于100的航线]
    restatement: 航线明细：航线名称；票价大于100元，航行时长不超过180分钟
    tokens: 并且/ignored 不/task 超过/task 3/number 小时/task
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      dimensions: [route]
      filter: {type: and, items: [{type: compare, left: {type: column, id: fare}, comparator: '>', right: 100}, {type: compare, left: {type: column, id: duration}, comparator: <=, right: 180}]}
  - question: 列出渡轮的船名
    restatement: 列出渡轮
    tokens: 列出/ignored 渡轮/table 的/task 船/ignored 名/task
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [ship]
  - question: 港口的进口额
    restatement: 港口明细：港口名称、进口额
    tokens: 港口/table 的/ignored 进口额/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: imports}]
      dimensions: [port]
  - question: 出口的也给我看看
    after: [港口的进口额]
    restatement: 港口明细：港口名称、进口额、出口额（“出口”按“出口额”理解）
    tokens: 出口/dimension 的/ignored 也/task 给/ignored 我/ignored 看看/ignored
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: ports
      metrics: [{type: column, id: imports}, {type: column, id: exports}]
      dimensions: [port]
  - question: 航线要多久
    restatement: 航线明细：航线名称、航行时长（“多久”按“航行时长”理解）
    tokens: 航线/table 要/ignored 多久/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      kind: detail
      table: routes
      metrics: [{type: column, id: duration}]
      dimensions: [route]
  - question: 渡轮有哪些动力类型
    restatement: 列出渡轮的动力类型
    tokens: 渡轮/table 有/ignored 哪些/task 动力类型/dimension
    subjects: [ferries]
    intent:
      subject: ferries
      table: ships
      dimensions: [fuel]
  - question: 每种各有几艘
    after: [渡轮有哪些动力类型]
    restatement: 各动力类型的渡轮数
    tokens: 每种/task 各有/task 几/task 艘/task
    subjects: [ferries]
    intent:
      subject: ferries
      metrics: [{type: count, table: ships}]
      dimensions: [fuel]
      vis: {chart: bar}
