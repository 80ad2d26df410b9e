# An invented subject, shaped as inference shapes one: column names only, with no aliases.
id: parks
name: 主题公园
loose: true
tables:
  cities:
    name: 城市
    rows: things
    key: city_id
    label: city
    dimensions:
      city: {name: 城市名称, values: [上海, 广州, 成都, 珠海, 常州]}
      province: {name: 所属省份, values: [广东, 四川, 江苏]}
      population: {name: 常住人口, type: number, unit: 万人, agg: sum}
      land: {name: 辖区面积, type: number, unit: 平方公里, agg: sum}
      stored_parks: {name: 公园数量, type: number, agg: sum}
  parks:
    name: 公园
    rows: things
    key: park_id
    label: park
    joins: [{to: cities, column: city_id}]
    dimensions:
      park: {name: 公园名称, values: [星湾乐园, 云谷乐园, 海螺乐园, 松果乐园]}
      kind: {name: 主题类型, values: [海洋, 童话, 科幻]}
      area: {name: 占地面积, type: number, unit: 公顷, agg: sum}
      price: {name: 门票价格, type: number, unit: 元, agg: avg}
      opened: {name: 开业日期, type: date}
      night: {name: 是否有夜场, values: [是, 否]}
      free_parking: {name: 是否免费停车, values: [是, 否]}
      place: {name: 人气排名, type: number}
      founder: {name: 创始人}
  seasons:
    name: 经营情况
    rows: events
    date: year
    joins: [{to: parks, column: park_id}]
    dimensions:
      year: {name: 年份, type: date, stored_as: year}
      visitors: {name: 游客人数, type: number, unit: 万人次, agg: sum}
      revenue: {name: 营业收入, type: number, unit: 亿元, agg: sum}
    metrics:
      visitors_sum: {name: 游客人数, agg: sum, expr: visitors, unit: 万人次}
      revenue_sum: {name: 营业收入, agg: sum, expr: revenue, unit: 亿元}
  sponsors:
    name: 企业
    rows: things
    key: sponsor_id
    label: sponsor
    dimensions:
      sponsor: {name: 企业名称, values: [青禾食品, 远帆汽车, 白鹭电器]}
      industry: {name: 所属行业, values: [餐饮, 制造, 金融]}
      staff: {name: 员工数量, type: number, agg: sum}
      women: {name: 女员工数量, type: number, agg: sum}
      budget_2023: {name: 2023年预算, type: number, unit: 万元, agg: sum}
      budget_2024: {name: 2024年预算, type: number, unit: 万元, agg: sum}
      profit: {name: 净利润, type: number, unit: 万元, agg: sum}
      growth: {name: 净利润增长率, type: number, agg: avg, format: percent}
  sponsorships:
    name: 公园赞助
    rows: things
    joins: [{to: parks, column: park_id}, {to: sponsors, column: sponsor_id}]
    dimensions:
      fee: {name: 赞助金额, type: number, unit: 万元, agg: sum}
  awards:
    name: 历届获奖名单
    rows: things
    joins: [{to: parks, column: park_id}]
    dimensions:
      session: {name: 届数, type: number}
