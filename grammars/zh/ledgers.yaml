# How people speak of a table of sales, jobs or payments that has no dictionary.
lists:
  money_endings: [额, 款, 金, 费, 费用, 总价, 小计, 合计, 收入, 支出, 营收, 成本, 实收, 实付, 应收, 应付, 消费, 花费, 利润, 毛利, 工资, 税, 提成]
  # In the name of a figure that goes beside the main one.
  side_sums: [成本, 优惠, 折扣, 折让, 减免, 补贴, 税, 押金, 定金, 退, 提成, 佣金, 利润, 毛利, 欠, 未收, 未付, 手续费, 预算, 目标, 计划, 损, 不良, 不合格, 次品, 废, 赠]
  # In the name of a table or a figure whose money goes out.
  outgoings: [广告费, 收购, 支出, 报销, 采购, 进货, 入库, 费用记录, 费用明细, 开支, 工资, 付款, 维修费, 维修记录, 保养, 加油, 投放, 花费, 消耗, 退款, 退货, 理赔, 赔付]
  incomings: [成交, 销售, 营业, 收入, 实收, 营收]  # in a figure's own name, whatever its table's says
  spending: [支出]
  staff_numbers: [工号, 员工编号]
  settlements: [回款, 收款, 还款, 充值]
  sums_themselves: [款, 费, 账, 充值, 报销, 收入, 支出, 实收, 实付, 应收, 应付, 优惠, 赔付]
  quantities: [数量, 件数, 销量, 产量, 份数]
  names_of_sums:
    in: [营业额, 销售额, 销售金额, 销售收入, 收入, 营收, 营业收入, 业绩, 流水, 进账, 收款, 收款额, 拿货, 成交额, 成交金额, 消费, 消费额, 消费金额, 订单金额, 订单额]
    out: [支出, 开支, 开销, 花销]
  names_of_rows: [订单, 单子]
  names_of_quantities: [销量, 销售量, 销售数量]
  ordering: [下单, 下过单, 下了单, 拿货, 拿过货, 接单, 开单]
  names_of_counts: [单数, 单量, 订单量, 订单数]
  count_of_rows: [数]
  count_of_table: [的个数]
  marks_of_sides: {in: [收入, 收, 收款, 进账, 入账], out: [支出, 支, 付款, 出账, 开支, 开销, 花销]}
  counters_of_kinds: [门, 种, 类, 款]
  counts_of_events: [笔数, 次数, 单数]
  amount_of_value: [量]  # 入库量
  stock_moves: {in: [入库], out: [出库]}
  moving_verbs: [出, 进, 入, 发]  # they say which way goods moved
  selecting_words: [退, 欠, 剩, 还剩, 剩下, 剩余, 赔, 亏, 省, 扣]  # they make a sum one of some rows only
  already: [已经, 已]
  receiving: [收, 收到, 收回]
  wages: [工资, 薪资, 薪水, 薪酬]
  pending: [未, 待]
  not_yet: [没, 没有, 还没, 还没有, 未, 尚未]
  party_counters: [家, 位, 户]
  owner_counters: [户, 家, 位, 名, 人, 个人, 款, 种]  # they count whom or what the rows are of
  one_row: [一单, 一笔, 一次, 一场, 一趟, 一条]
  single_row: [单笔, 单次, 单趟, 单场]
  heads: [人, 个人]
  money_itself: [钱]
  goods: [货, 东西]
  of_goods: [的货, 的东西]
  kinds_of_money: [定金, 尾款, 押金, 费, 费用, 租金, 房租, 工资, 奖金, 补贴, 货款, 收入, 支出]  # at the end of a value
  # Words for the staff, under the endings of the names that they may stand for.
  names_of_people:
    操作工/工人/员工/技师/技工: [工人]
    师/工/司机/维修人员/维修员/安装人员: [师傅]
    业务员/销售员/收银员/服务员/操作员/店员/经手人/经办人/负责人/报销人/申请人/操作工/技师: [员工, 同事, 人员]
  role_endings: [人, 员, 工, 师, 车主, 业主, 买家, 顾客, 顾问]
  overseers: [审批, 审核, 复核, 联系]  # who is seldom meant by 谁
  money_verbs:
    in: [卖, 卖出, 卖掉, 收, 收到, 收取, 收回]
    either: [交, 缴]
    out: [花, 花掉, 付, 支付, 付给, 转给, 打给, 支付给]
  goods_counters: [件, 个, 册, 张, 份, 箱, 瓶, 盒, 包, 袋, 套, 台, 本, 杯, 只, 支, 把, 块, 双, 桶, 罐, 卷, 片, 盆, 束, 碗, 盘]
