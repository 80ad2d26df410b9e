# An invented subject, shaped as inference shapes one: column names only, with no aliases.
id: ferries
name: 海上客运
loose: true
tables:
  ports:
    name: 港口
    rows: things
    key: port_id
    label: port
    dimensions:
      port: {name: 港口名称, values: [白沙港, 青屿港, 鹿角港, 望潮港]}
      city: {name: 所在城市, values: [舟山, 厦门, 烟台]}
      depth: {name: 水深, type: number, unit: 米, agg: avg}
      berths: {name: 泊位数量, type: number, agg: sum}
      imports: {name: 进口额, type: number, unit: 亿元, agg: sum}
      exports: {name: 出口额, type: number, unit: 亿元, agg: sum}
      throughput: {name: 年吞吐量, type: number, unit: 万吨, agg: sum}
  captains:
    name: 船长
    rows: things
    key: captain_id
    label: captain
    dimensions:
      captain: {name: 姓名, values: [林望舒, 周启航, 许海宁]}
      sex: {name: 性别, values: [男, 女]}
      born: {name: 出生日期, type: date}
      school: {name: 毕业院校, values: [东屿海事大学, 北湾理工大学, 南汀海洋大学]}
      wins: {name: 获奖次数, type: number, agg: sum}
  ships:
    name: 渡轮
    rows: things
    key: ship_id
    label: ship
    joins: [{to: captains, column: captain_id}]
    dimensions:
      ship: {name: 渡轮名称, values: [海燕号, 晨星号, 长风号]}
      fuel: {name: 动力类型, values: [柴油, 电力, 天然气]}
      length: {name: 长度, type: number, unit: 米, agg: avg}
      speed: {name: 航速, type: number, unit: 节, agg: avg}
      capacity: {name: 载客量, type: number, unit: 人, agg: sum}
      cost: {name: 造价, type: number, unit: 万元, agg: sum}
      launched: {name: 下水日期, type: date}
      cars: {name: 是否可载车, values: [是, 否]}
  routes:
    name: 航线
    rows: things
    key: route_id
    label: route
    joins:
      - {to: ports, column: from_id, role: origin, name: 出发}
      - {to: ports, column: to_id, role: destination, name: 到达}
      - {to: ships, column: ship_id}
    dimensions:
      route: {name: 航线名称, values: [朝霞线, 环岛线, 渔火线]}
      distance: {name: 里程, type: number, unit: 公里, agg: sum}
      fare: {name: 票价, type: number, unit: 元, agg: avg}
      duration: {name: 航行时长, type: number, unit: 分钟, agg: avg}
