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
    message: 只能查询数据，不能修改或删除。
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
    message: 没有理解：“没达成”。是不是指达成率？
    status: unsupported
  - question: 销售额用美元算
    message: 没有理解：“美元”。
    status: unsupported
  - question: 其他大区的销售额
    message: 请说明“其他”是除了什么以外。
    status: unsupported
