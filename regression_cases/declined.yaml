version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 拉萨的销售额
    message: 没有理解：“拉萨”。
    status: unsupported
  - question: 上个月复购率
    message: 没有理解：“复购”。
    status: unsupported
  - question: 各大区净利率
    message: 没有理解：“净利率”。是不是指毛利率？
    status: unsupported
  - question: 新客户的销售额
    message: 没有理解：“新”。
    status: unsupported
  - question: 有效订单数
    message: 没有理解：“有效”。
    status: unsupported
  - question: 退货的订单数
    message: 没有理解：“退货”。
    status: unsupported
  - question: 按含税口径统计销售额
    message: 没有理解：“税口径”。
    status: unsupported
  - question: 各供应商的销售额
    message: 没有理解：“供应商”。
    status: unsupported
  - question: 各品类的运费
    message: 运费不能按品类拆分或筛选：从「订单」到「商品」没有关联。
    status: unsupported
  - question: 各渠道的库存
    message: 「库存记录」、「订单」之间没有关联。
    status: unsupported
  - question: 各品类的达成率
    message: 销售目标不能按品类拆分或筛选：从「目标记录」到「商品」没有关联。
    status: unsupported
  - question: 各性别的销售目标
    message: 销售目标不能按性别拆分或筛选：从「目标记录」到「客户」没有关联。
    status: unsupported
  - question: 礼品卡的销售额
    message: “礼品卡”指的是哪一个？
    status: clarify
    options: [支付方式：礼品卡, 品类：礼品卡]
  - question: 2月30日的销售额
    message: 没有2月30日这个日期。
    status: unsupported
  - question: 13月的订单数
    message: 没有13月这个日期。
    status: unsupported
  - question: 预测下个月的销售额
    message: 只能查询已有的数据，不能做预测。
    status: unsupported
  - question: 如果涨价10%销售额是多少
    message: 没有理解：“涨价10%”。
    status: unsupported
  - question: 华东和东北的销售额
    message: 没有理解：“东北”。
    status: unsupported
  - question: 销售额超过两三万的门店
    message: 没有理解：“超过两三万”。
    status: unsupported
  - question: 上个月
    message: 请说明要看哪个指标，例如订单数、退款额、运费。
    status: unsupported
  - question: 销售额 500
    message: 没有理解：“500”。
    status: unsupported
  - question: 销售额前0名的门店
    message: 没有理解：“前0名”。
    status: unsupported
  - question: 毛利率的占比
    message: 平均值和比率不能计算占比。
    status: unsupported
  - question: 删除昨天的订单
    message: 前面没有可以修改的问题，请完整地提问。
    status: unsupported
  - question: 今天天气怎么样
    message: 这不是关于数据的问题。
    status: rejected
  - question: 你好
    message: 这不是关于数据的问题。
    status: rejected
  - question: 给我讲个笑话
    message: 这不是关于数据的问题。
    status: rejected
  - question: 我明天要去杭州出差
    message: 没有理解：“去”。
    status: unsupported
  - question: 上海有什么好吃的
    message: 没有理解：“好吃”。
    status: unsupported
  - question: customer retention last month
    message: 'Not understood: "retention".'
    status: unsupported
  - question: sales in Paris
    message: 'Not understood: "Paris".'
    status: unsupported
  - question: revenue of new stores
    message: 'Not understood: "new".'
    status: unsupported
  - question: tell me a joke
    message: This is not a question about the data.
    status: rejected
  - question: 历史最高销售额
    message: 请说明对什么排名，例如门店或月份。
    status: unsupported
  - question: 老客户的客单价
    message: 没有理解：“老”。
    status: unsupported
  - question: 工作日晚上的销售额
    message: 没有理解：“晚上”。
    status: unsupported
  - question: 连续三个月增长的门店
    message: 没有理解：“连续三个月”。
    status: unsupported
  - question: 销售额不是很高的门店
    message: 没有理解：“不是很”。
    status: unsupported
  - question: 不是销售额
    message: 没有理解：“不是”。
    status: unsupported
  - question: 销售额3个
    message: 没有理解：“3个”。
    status: unsupported
  - question: 销售额前三前五
    message: 一次只能按一种方式排名，请分开提问。
    status: unsupported
  - question: 销售额超过100公斤的门店
    message: 销售额的单位不是公斤。
    status: unsupported
  - question: 四线城市的销售额
    message: 没有理解：“四线”。
    status: unsupported
  - question: 首次下单的客户数
    message: 没有理解：“首次”。
    status: unsupported
  - question: 一直没达成目标的门店
    message: 没有理解：“一直没”。
    status: unsupported
  - question: 销售额用美元算
    message: 没有理解：“美元”。
    status: unsupported
  - question: 其他大区的销售额
    message: 请说明“其他”是除了什么以外。
    status: unsupported
  - question: 想看二季度，哦不对，一季度的销售额
    message: 没有理解：“哦不对”。
    status: unsupported
    tokens: 想/ignored 看/ignored 二季度/period 哦不对/unknown 一季度/period 的/ignored 销售额/metric
    subjects: [sales]
  - question: 我这边负责的是跨境业务，上个月销售额多少
    message: 没有理解：“负责”、“跨境业务”。
    status: unsupported
    tokens: 我/ignored 这边/ignored 负责/unknown 的/ignored 是/ignored 跨境业务/unknown 上个月/period 销售额/metric 多少/task
    subjects: [sales]
  - question: 今年行情不太好，销售额多少
    message: 没有理解：“行情不太好”。
    status: unsupported
    tokens: 今年/period 行/ignored 情/unknown 不/unknown 太/unknown 好/ignored 销售额/metric 多少/task
    subjects: [sales]
  - question: 只在线上下单的客户有多少
    message: 请把“只…”改成“没有…”，例如“没有线下订单的客户”。
    status: unsupported
    tokens: 只在/task 线上/value 下单/dimension 的/ignored 客户/table 有/ignored 多少/task
    subjects: [sales]
  - question: 上个月杭州和华南的销售额
    message: 并列的不是同一个字段的取值，请分开提问。
    status: unsupported
    tokens: 上个月/period 杭州/value 和/ignored 华南/value 的/ignored 销售额/metric
    subjects: [sales]
  - question: 上个月销售额超过5万的门店占比
    message: 请分别问满足条件的有多少、一共有多少。
    status: unsupported
    tokens: 上个月/period 销售额/metric 超过/task 5万/number 的/ignored 门店/table 占比/task
    subjects: [sales]
  - question: 上个月销售额同比和环比都下降的门店
    message: 同比和环比请分开筛选，例如“同比下降且环比下降”。
    status: unsupported
    tokens: 上个月/period 销售额/metric 同比/task 和/task 环比/task 都/task 下降/task 的/ignored 门店/table
    subjects: [sales]
  - question: 上个月销售额和毛利率都排前五的门店
    message: 一次只能按一种方式排名，请分开提问。
    status: unsupported
    tokens: 上个月/period 销售额/metric 和/task 毛利率/metric 都/task 排/task 前/task 五/number 的/ignored 门店/table
    subjects: [sales]
  - question: 上个月客单价高于所在大区平均的门店
    message: 没有理解：“高于”。
    status: unsupported
    tokens: 上个月/period 客单价/metric 高于/unknown 所在/ignored 大区/dimension 平均/task 的/ignored 门店/table
    subjects: [sales]
  - question: how many orders over 500 did each store have last month
    message: 'Not understood: "how many orders over 500".'
    status: unsupported
    tokens: how many/unknown orders/unknown over/unknown 500/unknown did/ignored each/task store/table have/ignored last month/period
    subjects: [sales]
  - question: 今年各季度销售额，到6月为止
    message: 问题里有两个互相重叠的时间，请只保留一个。
    status: unsupported
    tokens: 今年/period 各/task 季度/task 销售额/metric 到6月为止/period
    subjects: [sales]
  - question: 那个月的销售额
    message: 前面没有可以指代的结果，请完整地提问。
    status: unsupported
    tokens: 那个/task 月/task 的/ignored 销售额/metric
    subjects: [sales]
  - question: 各门店库存低于10的商品有多少个
    message: 不能在每个分组内分别筛选，请指定一个分组再问。
    status: unsupported
    tokens: 各/task 门店/table 库存/metric 低于/task 10/number 的/ignored 商品/table 有/ignored 多少/task 个/task
    subjects: [sales]
  - question: 上个月销售额最高的门店卖了多少件
    message: 没有理解：“多少件”。
    status: unsupported
    tokens: 上个月/period 销售额/metric 最高/task 的/ignored 门店/table 卖/ignored 了/ignored 多少/unknown 件/unknown
    subjects: [sales]
  - question: total amount of cancelled orders
    message: 'Not understood: "amount of".'
    status: unsupported
    tokens: total/task amount of/unknown cancelled/value orders/table
    subjects: [sales]
  - question: online sales and offline orders
    message: It isn't clear which values go together; ask about each by itself.
    status: unsupported
    tokens: online/value sales/metric and/ignored offline/value orders/table
    subjects: [sales]
  - question: number of customers with orders over 1000 last month
    message: 'Not understood: "over 1000".'
    status: unsupported
    tokens: number of/task customers/table with/ignored orders/table over/unknown 1000/unknown last month/period
    subjects: [sales]
  - question: 上个月华东线上和华南线下的销售额
    message: 不确定哪些条件是一组，请分开提问。
    status: unsupported
    tokens: 上个月/period 华东/value 线上/value 和/ignored 华南/value 线下/value 的/ignored 销售额/metric
    subjects: [sales]
  - question: 上个月购买饮料的客户的零食销售额
    message: 不确定哪些条件是一组，请分开提问。
    status: unsupported
    tokens: 上个月/period 购买/metric 饮料/value 的/ignored 客户/table 的/ignored 零食/value 销售额/metric
    subjects: [sales]
  - question: 上个月各门店有几天有销售额
    message: 没有理解：“几天”。
    status: unsupported
    tokens: 上个月/period 各/task 门店/table 有/ignored 几/unknown 天/unknown 有/ignored 销售额/metric
    subjects: [sales]
  - question: 上个月有订单的天数
    message: 没有理解：“天数”。
    status: unsupported
    tokens: 上个月/period 有/ignored 订单/table 的/ignored 天/unknown 数/unknown
    subjects: [sales]
  - question: 上个月销售额最高的门店和订单数最多的门店
    message: 一次只能按一种方式排名，请分开提问。
    status: unsupported
    tokens: 上个月/period 销售额/metric 最高/task 的/ignored 门店/table 和/ignored 订单数/metric 最多/task 的/ignored 门店/table
    subjects: [sales]
  - question: 上个月各门店最高销售额
    message: 请说明在什么之间取值，例如“销售额最高的一天”。
    status: unsupported
    tokens: 上个月/period 各/task 门店/table 最高/task 销售额/metric
    subjects: [sales]
  - question: 现在各门店的人数
    message: 请说明要看哪个指标，例如订单数、退款额、运费。
    status: unsupported
    tokens: 现在/task 各/task 门店/table 的/ignored 人数/task
    subjects: [sales]
  - question: 华东和全国的销售额同比
    message: 部分和整体请分开提问。
    status: unsupported
    tokens: 华东/value 和/ignored 全国/ignored 的/ignored 销售额/metric 同比/task
    subjects: [sales]
  - question: 全国比华东高多少客单价
    message: 部分和整体请分开提问。
    status: unsupported
    tokens: 全国/ignored 比/task 华东/value 高/task 多少/task 客单价/metric
    subjects: [sales]
  - question: under-30 customers
    message: 'Not understood: "under". Did you mean gender?'
    status: unsupported
    options: [gender]
    tokens: under/unknown -/ignored 30/number customers/table
    subjects: [sales]
  - question: 再告诉我这些门店的毛利
    message: 前面没有可以指代的结果，请完整地提问。
    status: unsupported
    tokens: 再/task 告诉/ignored 我/ignored 这些/task 门店/table 的/ignored 毛利/metric
    subjects: [sales]
  - question: 各退款原因的退款额
    message: 没有理解：“原因”。
    status: unsupported
    tokens: 各/task 退款/value 原因/unknown 的/ignored 退款额/metric
    subjects: [sales]
  - question: 退款额原因有哪些
    message: 没有理解：“原因”。
    status: unsupported
    tokens: 退款额/metric 原因/unknown 有/ignored 哪些/task
    subjects: [sales]
  - question: 各大区销售额最高的是哪家
    message: 请说明在其中对什么排名，例如“哪家门店”。
    status: unsupported
    tokens: 各/task 大区/dimension 销售额/metric 最高/task 的/ignored 是/ignored 哪/task 家/task
    subjects: [sales]
  - question: 销售额超过100万的门店数量和占比
    message: 请先问满足条件的有多少，再问其他指标。
    status: unsupported
    tokens: 销售额/metric 超过/task 100万/number 的/ignored 门店/table 数量/task 和/ignored 占比/task
    subjects: [sales]
  - question: 销售额最高的商品是哪个，销量最高的是哪个
    message: 一次只能按一种方式排名，请分开提问。
    status: unsupported
    tokens: 销售额/metric 最高/task 的/ignored 商品/table 是/ignored 哪个/task 销量/metric 最高/task 的/ignored 是/ignored 哪个/task
    subjects: [sales]
  - question: 销售额最高的客户和商品
    message: 一次只能按一种方式排名，请分开提问。
    status: unsupported
    tokens: 销售额/metric 最高/task 的/ignored 客户/table 和/ignored 商品/table
    subjects: [sales]
  - question: top store and top channel by sales
    message: It asks for two rankings; ask for one at a time.
    status: unsupported
    tokens: top/task store/table and/ignored top/task channel/dimension by/ignored sales/metric
    subjects: [sales]
  - question: 25岁以下和40岁以上的客户数
    message: 这两个范围没有交集，请分开提问。
    status: unsupported
    tokens: 25/number 岁/task 以下/task 和/ignored 40/number 岁/task 以上/task 的/ignored 客户/table 数/task
    subjects: [sales]
  - question: 西湖店的销售额和平均水平比
    message: 请说明是什么的平均，或改问“和整体比”。
    status: unsupported
    tokens: 西湖店/value 的/ignored 销售额/metric 和/ignored 平均水平/task 比/task
    subjects: [sales]
  - question: 退款额超过3次的客户
    message: 退款额的单位不是次。
    status: unsupported
    tokens: 退款额/metric 超过/task 3/number 次/task 的/ignored 客户/table
    subjects: [sales]
  - question: 上个月运费多少笔
    message: 没有理解：“多少笔”。
    status: unsupported
    tokens: 上个月/period 运费/metric 多少/unknown 笔/unknown
    subjects: [sales]
  - question: 一次性客户的销售额
    message: 没有理解：“一次性”。
    status: unsupported
    tokens: 一次性/unknown 客户/table 的/ignored 销售额/metric
    subjects: [sales]
  - question: sales in July including online
    message: 'Not understood: "including".'
    status: unsupported
    tokens: sales/metric in July/period including/unknown online/value
    subjects: [sales]
  - question: 去年和今年每月累计销售额
    message: 请问“今年每月累计…同比”。
    status: unsupported
    tokens: 去年和今年/period 每/task 月/task 累计/task 销售额/metric
    subjects: [sales]
  - question: 销售额逐月下降的门店
    message: 请说明时间范围，例如“今年每月”。
    status: unsupported
    tokens: 销售额/metric 逐/task 月/task 下降/task 的/ignored 门店/table
    subjects: [sales]
  - question: 销售额排名第10名以后的门店
    message: 没有理解：“以后”。
    status: unsupported
    tokens: 销售额/metric 排名/task 第/task 10/number 名/task 以后/unknown 的/ignored 门店/table
    subjects: [sales]
  - question: 销售额前三名之后的城市
    message: 没有理解：“之后”。
    status: unsupported
    tokens: 销售额/metric 前/task 三/number 名/task 之后/unknown 的/ignored 城市/dimension
    subjects: [sales]
  - question: 7月销售额高于6月的销售目标的门店
    message: 没有理解：“高于6月”。
    status: unsupported
    tokens: 7月/period 销售额/metric 高于/unknown 6月/unknown 的/ignored 销售目标/metric 的/ignored 门店/table
    subjects: [sales]
  - question: 7月销售额高于6月平均水平的门店
    message: 没有理解：“高于6月”。
    status: unsupported
    tokens: 7月/period 销售额/metric 高于/unknown 6月/unknown 平均水平/task 的/ignored 门店/table
    subjects: [sales]
