version: 1
dictionaries: ['demo:sales']
today: 2025-08-20
cases:
  - question: 客单价是怎么算的
    message: "客单价：平均每笔订单的销售额。客单价 = 销售额 ÷ 订单数。单位：元。也叫单均价、AOV。\n销售额：商品折扣后的成交金额，按下单口径，不含运费，不扣除退款和取消。取「订单明细行」的 amount 合计。时间按下单日期计。单位：元。也叫销售金额、营收、营业额、业绩、GMV。\n订单数：全部订单的笔数，含已取消和已退款的。「订单」的记录数。时间按下单日期计。单位：单。也叫订单量、单量。"
    status: ok
    kind: definition
    subjects: [sales]
  - question: 什么是大单
    message: 大单：指“订单金额大于1000的订单”。
    status: ok
    kind: definition
    subjects: [sales]
  - question: 有哪些指标
    message: 「销售」的指标：订单数、退款额、运费、下单人数、销售额、销量、毛利、库存量、销售目标、客单价、毛利率、退款率、达成率
    status: ok
    kind: definition
    subjects: [sales]
  - question: 我能问什么
    message: "销售：连锁门店的订单、商品、客户、库存和销售目标。指标：订单数、退款额、运费、下单人数、销售额、销量、毛利、库存量、销售目标、客单价、毛利率、退款率等（共13个）。维度：订单号、下单日期、签收日期、订单金额、渠道、支付方式、订单状态、商品名称、品类、品牌、标价、门店名称等（共22个）。也叫门店销售、连锁经营。\n可以这样问：上个月各大区销售额前三；今年每月销售额同比；近30天各品类的毛利率；上季度各门店的达成率；线上销售额占比"
    status: ok
    kind: definition
    subjects: [sales]
  - question: how is gross margin calculated
    message: "gross margin: 毛利占销售额的比例. gross margin = gross profit ÷ sales. Also called margin.\ngross profit: 销售额减去商品成本. The total amount - cost over order line rows. Periods apply to order date. Unit: 元. Also called profit.\nsales: 商品折扣后的成交金额，按下单口径，不含运费，不扣除退款和取消. The total amount over order line rows. Periods apply to order date. Unit: 元. Also called revenue or GMV."
    status: ok
    kind: definition
    subjects: [sales]
