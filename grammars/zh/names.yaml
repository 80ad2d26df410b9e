# How names are built, so that their usual short forms and variants are known too.
lists:
  value_endings:
    [省, 市, 区, 县, 镇, 州, 地区, 大区, 区域, 新区, 自治区, 自治州, 特别行政区, 壮族自治区, 回族自治区, 维吾尔自治区,
     店, 分店, 门店, 旗舰店, 专卖店, 专营店, 官方旗舰店, 商城, 公司, 分公司, 集团, 集团公司, 有限公司, 股份有限公司,
     有限责任公司, 集团有限公司, 科技有限公司, 股份, 控股, 分行, 支行, 分院, 院区, 校区, 园区, 厂, 工厂, 分厂, 仓, 仓库,
     中心, 部, 部门, 事业部, 类, 型, 式, 版, 端, 系列, 渠道, 平台, 会员, 用户, 客户, 城市, 支付]
  # What may follow a name in a loose subject and add nothing to it: 毕业生, 加拿大人, 火锅店.
  name_suffixes: [生, 省, 市, 县, 区, 店, 队, 类, 型, 式, 奖, 者, 党, 站, 馆, 族, 系, 派, 业, 网, 性, 版, 员, 朝, 剧, 片, 菜, 国, 方, 家, 商, 号, 地, 子, 线]
  firm_endings: [有限公司, 有限责任公司, 股份公司]
  amounts: [金额, 总额, 总价]  # the size of an order or a deal
  filling_endings: [份, 次, 级, 室, 域, 库, 铺, 辆, 程, 门, 子, 体, 点, 组, 期, 别]
  # The nouns that a name's last character is short for.
  nouns_of_endings: {国: [国家], 省: [省份], 市: [城市], 地: [地点, 地方], 区: [区域, 城区], 年: [年份, 年度], 费: [费用], 额: [金额], 型: [类型], 类: [类别, 种类], 分: [分数, 得分, 评分], 长: [长度], 重: [重量], 高: [高度], 深: [深度], 宽: [宽度], 龄: [年龄], 厂: [厂家], 价: [价格], 级: [等级, 级别], 速: [速度], 温: [温度], 址: [地址], 商: [商家]}
  # What may follow a number's name and only say its kind: 申论|成绩, 套内|面积.
  measure_heads: [成绩, 分数, 得分, 面积, 金额, 费用, 价格, 价钱, 时长, 时间, 长度, 高度, 重量, 数额, 规模, 人数, 数量, 数值, 指数, 指标, 水平, 余额, 钱数, 小时数, 分钟数, 天数, 年数, 钱, 大小]
  size_heads: [规模, 大小, 数值]  # these even after 的
  # What may part the two characters of a verb: 下过单, 退了款.
  amount_questions: [多少, 几, 多久, 多长时间]
  uncounted: [多少钱, 花了多少, 花多少]
  aspects: [过, 了, 完]
  # The ends of compound names that may stand for them, where only one name fits.
  name_heads: [金额, 状态, 方式, 类型, 类别, 种类, 分类, 等级, 级别, 原因, 来源, 渠道, 阶段, 时长, 费用, 损失, 价格, 单价, 面积, 重量, 评分, 得分, 分数, 期限, 利率, 额度, 功率, 规模, 年龄, 性别, 城市, 省份, 区域, 行业, 部门, 品牌, 型号, 版本, 天数, 里程, 距离, 电量, 用途, 性质, 科目, 年级, 结果, 收入, 成本]
  name_beginnings: [各]
  value_beginnings: [已]
  table_endings: [表, 记录, 信息, 信息表, 记录表, 明细表, 数据, 名单, 清单, 列表]
  # In a loose subject, a table of 手机型号 is a table of 手机.
  thing_endings: [型号, 产品, 款式, 名录, 大全]
  metric_endings: [数, 量, 额, 数量, 金额, 次数, 人数, 人次, 个数, 总数, 总额, 总量]
  date_endings: [日期, 时间, 日, 年份, 月份, 年月, 年度, 时刻]
  asking_verbs: [统计, 查询, 分析, 计算, 核算, 汇总, 导出, 核对]
  row_count_endings: [笔数]
  equal_endings:
    money: [额, 金额, 总额, 总金额]
    count: [数, 量, 数量, 总数, 总量, 个数, 数目, 笔数]
    date: [日期, 时间]
    name: [名, 名称, 名字]
    kind: [类型, 类别, 种类, 分类]
    level: [等级, 级别]
  # A city that is its own province selects the same rows under either name.
  city_states: [北京市, 上海市, 天津市, 重庆市, 北京, 上海, 天津, 重庆, 香港, 澳门]
  # Each row holds characters that are mistaken for one another by their shape.
  look_alikes:
    [人入八, 己已巳, 未末, 土士, 日曰目, 千干于, 侯候, 折拆析, 兔免, 茶荼, 辨辩辫, 概慨, 微徽, 帐账, 货贷, 利刹,
     售焦, 销锁, 额颜, 率卒, 单革, 户尸, 库厍, 存在, 退褪, 款歀, 州洲, 圳训, 杭抗, 汉汊, 厦夏, 毫亳, 品晶, 类粪,
     牌脾碑, 店庐, 播插, 量童, 时肘, 次坎, 金全, 费弗, 价阶, 均钧, 间问, 大太犬, 午牛, 贝见, 刀力, 今令, 为办, 广厂]
  # Where less is better, 最好 is the lowest.
  less_is_better: [退款, 退货, 投诉, 不良, 缺陷, 故障, 成本, 费用, 损耗, 报废, 流失, 逾期, 超时, 延误, 延迟, 差评, 取消, 等待, 错误, 失败, 死亡, 停机, 耗时, 缺勤, 离职, 时效, 用时, 响应时, 处理时, 运输时, 配送时]
  places_in_order: [排名, 名次, 排行, 位次]
  person_names: [姓名, 人名]
  place_levels: {province: [省], city: [市]}
  # The words that show a field's kind, for questions that describe it instead of naming it: 哪里, 谁, 最贵.
  # Nouns that name a kind, and so any field of it: 长度 for 河长.
  kind_names: {length: [长度], height: [高度], depth: [深度], weight: [重量, 分量], price: [价格, 费用, 价钱, 售价, 定价, 卖价, 标价, 价位], size: [大小, 规模], speed: [速度], kind: [类型, 类别, 种类, 等级, 级别], place: [地点, 位置, 地方, 地区], date: [年份, 日子, 年代]}
  # No word with one of these is skipped or guessed at: they negate, compare, count or date.
  telling_characters: [不, 没, 未, 无, 非, 别, 勿, 否, 最, 更, 超, 仅, 只, 除, 倍, 半, 双, 两, 首, 末, 初, 曾, 再, 连, 均, 每, 或, 少, 多, 增, 减, 涨, 跌, 降, 亏, 率, 额, 量, 价, 数, 比, 费, 值, 度, 利, 绩, 效, 免]
  # Verbs that name a state, and so a condition wherever they stand.
  states: [倒闭, 破产, 退役, 去世, 逝世, 在世, 上市, 退市, 停产, 停业, 停运, 停售, 停播, 下架, 取消, 退休, 离职, 在职, 辞职, 灭绝, 濒危, 关闭, 废弃, 盈利, 获奖, 夺冠, 及格, 合格, 毕业, 过期, 逾期, 违约, 违规, 退货, 退款, 退订, 注销, 冻结, 流失, 缺货, 报废, 损坏, 延误, 晚点, 迟到, 失败, 成功, 完结, 连载, 在建, 建成, 免费, 收费, 打折, 促销, 进口, 出口, 国产, 受伤, 死亡, 结婚, 离婚, 晋级, 淘汰, 获胜, 中标, 批准, 拒绝, 驳回, 完成, 支付, 付款, 发货, 签收, 复购, 续费, 激活, 活跃]
  amount_endings: [数, 量, 数量, 人数, 次数, 人次, 总数, 规模]
  ends: {from: [出发, 起运, 起点, 始发, 起飞, 起始, 寄件, 发货, 来源, 出口], to: [到达, 终点, 目的, 降落, 收件, 收货, 进口]}
  before_units: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 万, 亿, 少, 几]
  exchange_rates: [汇率, 折算率]
  balances: [余额, 结余, 结存]
  this_year: [今年, 本年]
  quarter_names: [季度]
  share_endings: [份额, 占比, 比例, 比重, 占有率, 收视率]
  people_endings: [人, 员, 生, 师, 手, 者, 家, 工, 户, 客, 士, 星, 帝, 王, 练, 宾, 演, 长, 机, 物]  # of a table whose rows 人数 may count
  head_words: [人数, 总人数]
  present: [现, 当前, 目前]
  orders: [订单, 销售单, 销售记录]  # the end of a table's name
  ordering: [下单, 订货, 拿货]
  buying: [买]
  mark_units: [分]
  marks: [平均分, 最高分, 最低分]
  sexes: {女: [女生, 女性], 男: [男生, 男性]}
  wholes: [全国, 全公司, 全集团, 全省, 全市, 全行, 全校, 全部, 总体, 整体, 汇总, 合计, 总计]  # as a value, all the others together
  births: [出生, 生日]
  period_prefixes: {year: [年], month: [月], week: [周], day: [日]}
  growths: [增长, 增速, 增幅, 涨幅, 同比]  # in the name of a column that holds a change
  latest: [最近]
  beginnings: [注册, 投运, 投产, 开业, 开店, 开站, 开户, 入职, 入学, 入网, 成立, 建档, 上线, 上架, 启用, 购置, 签约]  # of a thing that then lasts
  newly: [新]  # before such a verb
  added: [新增]  # in place of it
  amount_of_verb: [量]  # 产 and 产量
  mean_prefixes: [平均]
  plus: [加]
  ordinal_marks: [第]
  what: [什么, 啥]
  rate_words: [比例, 比率, 的比例, 率]
  # Words that stand for the sum of two columns, whose names start so.
  sums: {死亡/受伤: [伤亡, 死伤], 进口/出口: [进出口], 客运/货运: [客货, 客货运], 教师/学生: [师生]}
  total_prefixes: [总]
  familiar_names: {案子: [案], 单子: [单], 车子: [车], 房子: [房], 片子: [片], 铺子: [铺], 厂子: [厂]}  # for a name that ends so
  key_names: [编号, id, 编码]
  count_endings: [数, 数量, 个数, 总数, 数目, 条数, 人数, 件数, 台数, 首数, 册数, 家数, 笔数, 场数, 座数, 部数]
  kind_date: [时间, 日期, 年份]
  kind_place: [地点, 位置, 地址, 地区, 城市, 省, 国家, 区域, 大区, 所在地, 起源地, 出生地, 产地, 籍贯, 总部, 洲, 地域, 注册地, 举办地, 家乡, 故乡, 驻地, 都城, 发源地, 来源地, 栖息地, 出土地, 目的地, 始发地, 分布地]
  kind_person: [姓名, 作者, 导演, 演员, 主演, 编剧, 歌手, 创始人, 负责人, 代表人, 代言人, 主持人, 经理, 教练, 队长, 球员, 运动员, 董事长, 总裁, 嘉宾, 人物, 作家, 译者, 员工, 客户, 用户, 学生, 教师, 老师, 医生, 销售员, 业务员, 校长, 皇帝, 主播, 选手, 设计师, 快递员, 司机, 船长, 主人, 会员, 患者, 病人, 学员, 专家, 学者, 画家, 诗人, 歌星, 明星, 名人, 裁判, 记者, 律师, 护士, 厨师, 导游, 房东, 租客, 读者, 玩家]
  kind_kind: [类型, 类别, 种类, 分类, 品类, 属性, 性质, 类]
  kind_origin: [籍贯, 出生地, 家乡, 故乡, 国籍]
  kind_use: [用途, 功能, 作用, 功效]
  kind_material: [材质, 材料, 原料, 主料]
  kind_duration: [时长, 用时, 耗时, 片长, 工期, 展期, 时间, 历时, 天数, 年数, 年限, 寿命, 周期, 学制]
  kind_strength: [强度, 风力, 威力, 震级]
  kind_placing: [排名, 名次, 排行, 位次]
  kind_price: [价, 费, 人均消费, 租金, 薪, 门票]
  kind_length: [长, 里程, 距离, 年数, 天数, 年限, 用时, 耗时, 持续时间]
  kind_size: [面积, 规模, 体积, 容量, 尺寸, 大小]
  kind_height: [高度, 海拔, 身高, 高程, 株高, 楼高, 塔高, 树高]
  kind_depth: [深]
  kind_weight: [重量, 质量, 体重, 净重, 毛重, 车重, 自重]
  kind_speed: [速]
  false_kinds: [评价, 增长, 成长, 家长, 增速, 消费者]  # no price, length or speed, for all their 价, 长, 速 and 费
  kind_age: [年龄, 岁数]
  kind_selling: [销售额, 销量, 销售量, 营业额, 售卖量, 销售数量, 出货量]
  takings: [销售额, 营业额, 收入, 营收, 成交额, 交易额, 流水]
  kind_earning: [利润, 毛利, 盈利]
  kind_rating: [评分, 得分, 好评, 满意度, 口碑]
