# An invented chain of shops. Its rows come from nl2intent.sources.demo.
version: 1
id: sales
name: 销售
aliases: [门店销售, 连锁经营, shop sales]
description: 连锁门店的订单、商品、客户、库存和销售目标。
examples:
  - 上个月各大区销售额前三
  - 今年每月销售额同比
  - 近30天各品类的毛利率
  - 上季度各门店的达成率
  - 线上销售额占比
  - top 5 products by revenue last month
  - monthly gross margin this year

tables:
  orders:
    name: 订单
    aliases: [单子, order]
    key: order_id
    label: order_no
    date: order_date
    joins:
      - {to: stores, column: store_id}
      - {to: customers, column: customer_id}
    dimensions:
      order_no: {name: 订单号, aliases: [订单编号, order number]}
      order_date: {name: 下单日期, aliases: [订单日期, 下单时间, order date], type: date}
      received_date:
        name: 签收日期
        aliases: [收货日期, delivery date]
        description: 顾客收到商品的日期；尚未签收或已取消的订单为空。
        type: date
      order_amount:
        name: 订单金额
        aliases: [单笔金额, order amount]
        description: 一笔订单的商品总价，不含运费。
        type: number
        unit: 元
      channel:
        name: 渠道
        aliases: [销售渠道, channel]
        description: 顾客下单的入口。
        values:
          线上: [网上, online]
          线下: [到店, offline, in-store]
          直播: [直播间, livestream]
        groups:
          电商: [线上, 直播]
      payment:
        name: 支付方式
        aliases: [付款方式, payment method]
        values:
          微信支付: [微信, WeChat Pay]
          支付宝: [Alipay]
          银行卡: [刷卡, bank card]
          现金: [cash]
          礼品卡: [gift card]   # also a 品类: a question has to say which it means
      status:
        name: 订单状态
        aliases: [order status]
        values:
          已完成: [completed]
          配送中: [out for delivery]
          已退款: [refunded]
          已取消: [cancelled]
    metrics:
      order_count:
        name: 订单数
        aliases: [订单量, 单量, order count]
        description: 全部订单的笔数，含已取消和已退款的。
        agg: count
        unit: 单
      refund:
        name: 退款额
        aliases: [退款金额, refunds, refund amount]
        description: 退还给顾客的金额，记在下单日期。
        agg: sum
        expr: refund_amount
        where: status = '已退款'
        unit: 元
      shipping_fee:
        name: 运费
        aliases: [邮费, shipping fee]
        description: 向顾客收取的配送费用，每笔订单计一次。
        agg: sum
        expr: shipping_fee
        unit: 元
      buyers:
        name: 下单人数
        aliases: [购买人数, 买家数, buyers]
        description: 下过单的客户数，每人只计一次，不含未登记的散客。
        agg: count_distinct
        expr: customer_id
        unit: 人

  order_lines:
    name: 订单明细行
    aliases: [订单行, order line]
    key: line_id
    joins:
      - {to: orders, column: order_id}
      - {to: products, column: product_id}
    metrics:
      sales:
        name: 销售额
        aliases: [销售金额, 营收, 营业额, 业绩, sales, revenue, GMV]
        description: 商品折扣后的成交金额，按下单口径，不含运费，不扣除退款和取消。
        agg: sum
        expr: amount
        unit: 元
      quantity:
        name: 销量
        aliases: [销售量, 销售件数, units sold, quantity]
        description: 售出商品的件数。
        agg: sum
        expr: quantity
        unit: 件
      profit:
        name: 毛利
        aliases: [毛利额, 毛利润, gross profit, profit]
        description: 销售额减去商品成本。
        agg: sum
        expr: amount - cost
        unit: 元

  products:
    name: 商品
    aliases: [产品, 单品, product]
    key: product_id
    label: product_name
    rows: things
    dimensions:
      product_name:
        name: 商品名称
        aliases: [品名, product name]
        values: [
          龙井茶, 挂耳咖啡, 气泡水, 鲜榨橙汁, 每日坚果, 黑巧克力, 海苔脆, 牛肉干, 保温杯, 香薰蜡烛, 乳胶枕, 收纳箱,
          蓝牙耳机, 充电宝, 智能手环, 机械键盘, 防晒霜, 洗面奶, 电动牙刷, 护手霜, 生日心意卡, 节庆心意卡,
        ]
      category:
        name: 品类
        aliases: [类目, 商品类别, category]
        values:
          饮料: [饮品, drinks]
          零食: [snacks]
          家居: [homeware]
          数码: [electronics]
          个护: [个人护理, personal care]
          礼品卡: [gift card]
      brand:
        name: 品牌
        aliases: [牌子, brand]
        values:
          青岚: [Qinglan]
          谷满仓: [Gumancang]
          木与光: [Muyuguang]
          极星: [Jixing]
          小鹿溪: [Xiaoluxi]
      list_price:
        name: 标价
        aliases: [价格, 吊牌价, list price, price]
        description: 一件商品折扣前的价格。
        type: number
        agg: avg
        unit: 元

  stores:
    name: 门店
    aliases: [店铺, 店, store, shop]
    key: store_id
    label: store_name
    rows: things
    dimensions:
      store_name:
        name: 门店名称
        aliases: [店名, store name]
        values: [
          西湖店, 滨江店, 金鸡湖店, 新街口店, 徐家汇店, 陆家嘴店, 天河店, 南山店, 亚龙湾店,
          国贸店, 前门店, 海河店, 春熙路店, 解放碑店, 光谷店, 五一广场店,
        ]
      region:
        name: 大区
        aliases: [区域, 地区, region]
        values:
          华东: [East China]
          华南: [South China]
          华北: [North China]
          西南: [Southwest China]
          华中: [Central China]
      province:
        name: 省份
        aliases: [省, province]
        values:
          浙江省: [Zhejiang]
          江苏省: [Jiangsu]
          上海市: [Shanghai]
          广东省: [Guangdong]
          海南省: [Hainan]
          北京市: [Beijing]
          天津市: [Tianjin]
          四川省: [Sichuan]
          重庆市: [Chongqing]
          湖北省: [Hubei]
          湖南省: [Hunan]
        groups:
          江浙沪: [江苏省, 浙江省, 上海市]
      city:
        name: 城市
        aliases: [city]
        preferred: true   # 上海市 is a province too
        values:
          杭州市: [Hangzhou]
          苏州市: [Suzhou]
          南京市: [Nanjing]
          上海市: [Shanghai]
          广州市: [Guangzhou]
          深圳市: [Shenzhen]
          三亚市: [Sanya]
          北京市: [Beijing]
          天津市: [Tianjin]
          成都市: [Chengdu]
          重庆市: [Chongqing]
          武汉市: [Wuhan]
          长沙市: [Changsha]

  customers:
    name: 客户
    aliases: [顾客, customer]
    key: customer_id
    label: customer_name
    rows: things
    dimensions:
      customer_name: {name: 客户姓名, aliases: [客户名称, 姓名, customer name]}
      phone: {name: 手机号, aliases: [电话, phone number, phone], sensitivity: personal}
      age: {name: 年龄, aliases: [age], type: number, agg: avg, unit: 岁}
      gender:
        name: 性别
        aliases: [gender]
        values:
          男: [男性, male]
          女: [女性, female]
      member_level:
        name: 会员等级
        aliases: [会员级别, membership level]
        description: 没有入会的客户为空。
        values:
          银卡: [silver]
          金卡: [gold]
          钻石卡: [diamond]

  inventory:
    name: 库存记录
    aliases: [库存快照, stock record]
    date: stock_date
    joins:
      - {to: stores, column: store_id}
      - {to: products, column: product_id}
    dimensions:
      stock_date: {name: 盘点日期, aliases: [库存日期, stock date], type: date}
    metrics:
      stock:
        name: 库存量
        aliases: [库存, 存货, stock, inventory]
        description: 门店在库的件数，每周日和月末盘点；一段时间取其中最后一次盘点。
        agg: sum
        expr: on_hand
        snapshot: true
        unit: 件

  targets:
    name: 目标记录
    aliases: [target record]
    date: target_date
    joins:
      - {to: stores, column: store_id}
    dimensions:
      target_date: {name: 目标日期, aliases: [target date], type: date}
    metrics:
      target:
        name: 销售目标
        aliases: [目标, 目标额, sales target, target]
        description: 分解到每家门店每一天的销售额目标。
        agg: sum
        expr: target_amount
        unit: 元

metrics:
  basket:
    name: 客单价
    aliases: [单均价, average order value, AOV]
    description: 平均每笔订单的销售额。
    formula: sales / order_count
    unit: 元
  margin:
    name: 毛利率
    aliases: [gross margin, margin]
    description: 毛利占销售额的比例。
    formula: profit / sales
    format: percent
  refund_rate:
    name: 退款率
    aliases: [refund rate]
    description: 退款额占销售额的比例。
    formula: refund / sales
    format: percent
  attainment:
    name: 达成率
    aliases: [目标达成率, 目标完成率, 完成率, attainment]
    description: 销售额占销售目标的比例。
    formula: sales / target
    format: percent

slang:
  北上广: 北京、上海、广州
  大单: 订单金额大于1000的订单
  爆款: 销量前5的商品
