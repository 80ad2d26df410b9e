# What a table's headers and cells say about its data. Only file loading and dictionary inference read these lists.
lists:
  # What a column holds, by the longest of these words that ends its header.
  header_ending:
    id: [编号, 编码, 代码, 代号, 号码, 条码, 邮编, 号, 码, 标识]
    surrogate: [主键]
    serial: [序号, 行号]
    phone: [电话, 手机, 手机号, 手机号码, 电话号码, 电话号, 联系方式, 座机, 传真]
    identity: [身份证, 身份证号, 身份证号码, 证件号, 证件号码, 护照号, 护照号码, 银行卡号, 邮箱, 电子邮件, 密码]
    year: [年份, 年度, 年代, 年, 财年, 学年]
    date: [日期, 年月, 年月日, 日, 生日, 时间戳]
    time: [时间, 时刻]
    ordinal: [排名, 名次, 排行, 排位, 位次, 等级, 级别, 星级, 年级, 届, 届数, 届次, 期次, 轮次, 批次, 层次, 档次, 楼层, 月份, 月, 季度, 星期,
              周次, 赛季, 版本, 类型, 类别, 状态, 属性, 性别, 班级, 经度, 纬度, 优先级]
    rate: [率, 占比, 比例, 比重, 百分比, 份额, 同比, 环比, 增速, 增幅, 涨幅, 跌幅, 降幅, 涨跌幅, 增长]
    level: [价, 价格, 价钱, 均值, 折扣, 比, 指数, 系数, 分, 分数, 分数线, 成绩, 绩点, 年龄, 岁数, 工龄, 年限, 寿命, 度, 身高,
            体重, 海拔, 长, 宽, 高, 深, 尺寸, 直径, 半径, 气温, 水温, 血压, 气压, 电压, 功率, 频率, 速率, 汇率, 时速, 风速,
            排量, 马力, 油耗, 像素, 震级, 水平, 片长, 周期, 间隔, 分辨率, 心率, 倍率, 容积率, 市盈率, 周转率]
    # It adds up over events, but describes a thing.
    extent: [重量, 容量, 体积, 时长, 用时, 耗时, 历时, 距离, 里程, 天数, 年数, 小时, 分钟]
    amount: [额, 量, 数, 费, 款, 金, 费用, 总价, 合计, 总计, 小计, 总值, 产值, 收入, 支出, 营收, 利润, 毛利, 成本, 预算, 票房,
             人口, 人次, 面积, 积分, 额度, 工时, 工资, 薪资, 薪, 税, 资本, 资产, 市值, 分红, 损失, 投资, 消费, 次, gdp, gmv]
    name: [名称, 姓名, 名字, 名, 标题, 题目, 全称]
    note: [备注, 说明, 描述, 简介, 详情, 地址, 网址, 链接, 内容, 摘要]
  # Words that decide wherever they stand in a header.
  header_word:
    level: [平均, 人均, 日均, 月均, 年均, 场均, 户均, 单位, 单件, 每, 最高, 最低, 最大, 最小]
    stock: [库存, 结存, 余额, 存量, 在库, 累计]
    moment: [月末, 月底, 月初, 季末, 年末, 年底, 年初, 期末, 期初, 在职, 在册, 在岗, 保有]
    of_document: [运费, 邮费, 配送费, 订单, 整单, 合同, 签约]
    amount: [总]
    snapshot: [快照, 盘点]
    parent: [上级, 父, 上司, 主管, 经理, 领导]
    percent: [率, 占比, 百分比, 份额]
    flag: [是否是, 是否为, 是否, 有无, 能否, 可否]
    secondary_date: [更新, 修改, 删除, 出生, 生日, 到期, 截止, 过期, 失效, 结束]
    main_date: [下单, 交易, 业务, 发生, 统计, 创建, 记账]
  # A sheet with a quantity, a price and no other money gets their product as its amount.
  line_quantity: [数量, 销量, 件数]
  line_price: [单价, 售价]
  line_money: [额, 总价, 小计, 合计, 收入, 营收, 实收, 实付, 应收, 应付, 货款, 折, 优惠, 币]
  line_units: [元, 个, 件, 台, 箱, 瓶, 份, 套]  # any other may need converting
  line_amount: [金额]
  month_header: [月, 月份, 月度]
  # In a table with a row for each month, quarter or year, these are levels too.
  standing_ending: [资产, 资产总额, 资产总计, 资产合计, 负债, 负债合计, 负债总额, 权益, 编制, 员工人数, 员工数, 员工数量, 员工总数, 职工人数, 门店数, 门店数量, 店铺数, 网点数, 人口, 人口数, 额度, 逾期金额, 应收账款, 应付账款, 年度目标, 全年目标, 市值]
  # With one of these in a header, a moment or a standing thing only says when or of what.
  flow_word: [新增, 净增, 新开, 新招, 新建, 增加, 减少, 变动, 入职, 离职, 流失, 出生, 死亡, 迁入, 迁出, 关闭, 购置, 处置, 考试]
  paid_ending: [奖, 奖金, 费, 工资]  # likewise, unless it is owed
  owed_word: [未付, 未缴, 未发, 未收, 应付, 应收, 应交, 待摊, 待付, 欠费, 拖欠]
  converted_word: [本币, 本位币, 记账, 折合, 折算, 人民币, 美元, 美金, 欧元, 港币, 日元]
  account_header: [账户, 账号, 银行, 卡号]
  money_ending: [额, 费, 款, 价, 收入, 支出, 营收, 利润, 毛利, 成本, 预算, 费用, 资产, 负债, 工资, 价格]
  documents: [单, 发票, 合同]  # each may have several lines
  # A figure doesn't add up across the values of these columns.
  currency_header: [币种, 币别, 货币]
  currency_name: {CNY: [人民币], RMB: [元人民币], USD: [美元, 美金], EUR: [欧元], JPY: [日元], HKD: [港币, 港元], GBP: [英镑]}
  home_currency: [CNY, RMB, 人民币, 元, ¥]
  indicator_header: [指标, 指标名称]
  scenario: {actual: [实际, 实际数, 实际值, 实绩], planned: [预算, 预算数, 计划, 计划数, 目标, 目标值, 预测]}
  statement_line: {income: [收入], result: [利润]}
  # Rows that repeat what others count.
  row_part: [其中]
  table_suffix: [表, 信息, 信息表, 资料, 档案, 列表, 清单, 名单, 维表, 主数据, 基本信息]
  table_ending:
    events: [记录, 明细, 流水, 日志, 订单, 交易, 销售, 台账, 记录表, 明细表, 流水表, 订单表, 销售表]
  # What stands before X to say yes or no to the header 是否X.
  flag_prefix:
    "yes": [是, 有, 已]
    "no": [非, 不是, 不, 未, 无, 没有]
  header_unit: [元, 角, 美元, 欧元, 英镑, 日元, 港元, 港币, 人民币, 万, 亿, 千, 百万, 千万, 万亿, 米, 千米, 公里, 厘米, 毫米, 英里,
                英尺, 英寸, 寸, 平方米, 平米, 平方千米, 平方公里, 公顷, 亩, 立方米, 升, 毫升, 克, 千克, 公斤, 毫克, 斤, 吨, 磅, 秒,
                毫秒, 分, 分钟, 小时, 天, 周, 月, 个月, 年, 岁, 度, 摄氏度, 瓦, 千瓦, 千瓦时, 个, 件, 台, 次, 人, 人次, 家, 所, 座,
                辆, 册, 本, 条, 张, 份, 套, 箱, 瓶, 只, 笔, 单, 户, 名, 位, 部, 集, 场, 间, 种, 项, 篇, 字, 股, 级, 倍, 枚, 架, 千卡, 大卡, 卡, 千焦, 兆瓦, 毫安时, 毫安, 马力, 节, 海里, 光年, 标箱, 载重吨, 总吨, 颗, 艘, 首, 门, 卷, 页, 层, 站, 床, 头, 株, 棵, 羽, 尾, 期, 届, 课时, 学时, 赫兹, 像素, 帧, 分贝, 克拉, 盎司, 加仑, 桶, 包, 袋, 盒, 杯, 块, 根, 支, 批, 组, 起, 例, 轮, 局, 票, 星, 周岁, 日, 季, 公里每小时, 立方, 平方, 方]
  # A unit in Latin letters at the end of a Chinese header: 里程km.
  attached_unit: {米: [m], 公里: [km], 厘米: [cm], 毫米: [mm], 千克: [kg], 克: [g], 吨: [t], 毫升: [ml], 小时: [h], 分钟: [min], 秒: [s], 千瓦: [kw], 千瓦时: [kwh]}
  # A header that is one of these holds the year in which it happened, if its numbers are years.
  happening: [创立, 成立, 创建, 创办, 建立, 建成, 始建, 开业, 开通, 通车, 上映, 上市, 上线, 发布, 发行, 出版, 出生, 入职, 入学, 毕业, 投产, 首播, 出道, 首飞, 服役, 建校]
  level_unit: [米, 厘米, 毫米, 英尺, 英寸, 寸, 岁, 度, 摄氏度, 分, 级, 倍, 年]
  # A unit written in every cell, where the cell is still a quantity: 5千克, but not 3月 or 2级.
  cell_unit:
    元: [元, ¥, 人民币, rmb, cny]
    "": [美元, 欧元, 英镑, 日元, 港元, 米, 千米, 公里, 厘米, 毫米, 平方米, 平米, 克, 千克, 公斤, 斤, 吨, 升, 毫升, 秒, 分钟, 小时,
         天, 岁, 个, 件, 台, 次, 人, 箱, 笔]
  cell_scale:
    "10000": [万]
    "100000000": [亿]
  cell_missing: [无, 暂无, 空, 未知, 缺失, 不详, 无数据, 待定]
  # Each yes stands above its no.
  cell_flag:
    "yes": [是, 有, 能, 可以, 是的]
    "no": [否, 无, 不能, 不可以, 不是]
  # The label of a row that sums other rows. A `possible` one may also be a value, so the row itself must bear it out.
  row_total:
    certain: [合计, 总计, 小计, 共计, 總計, 合計, 小計]
    possible: [汇总, 总和, 总数, 总额, 累计, 全部, 全国, 平均, 平均值]
  row_note: [注, 备注, 说明, 来源, 数据来源, 资料来源, 制表, 制表人, 填表人, 审核, 审核人, 单位, 导出时间, 打印时间, 制表日期]
  glossary_column:
    kind: [类型, 类别, 种类]
    name: [名称, 术语, 业务名称, 标准名称, 中文名, 实体, 实体名称, 指标, 指标名称, 维度, 维度名称, 关系名称]
    aliases: [别名, 同义词, 简称, 别称]
    description: [说明, 描述, 定义, 口径, 业务口径, 含义, 备注]
    table: [表, 表名, 数据表, 所属表, 来源表]
    column: [字段, 字段名, 列, 列名]
    formula: [公式, 计算, 计算公式, 计算方式, 表达式]
    where: [条件, 过滤条件, 筛选条件]
    unit: [单位]
    to: [关联表, 目标表]
    key: [关联字段, 目标字段]
  glossary_kind:
    entity: [实体, 表]
    field: [字段, 维度, 属性]
    metric: [指标, 度量]
    relationship: [关系, 关联]
    alias: [别名, 同义词, 取值]
