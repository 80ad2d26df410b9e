# Task rules. They read classes, not words, so both languages share them. What no rule needs to join, reduce binds
# by position.
stages:
  task: [phrases, limits, topics, measures, arithmetic, conditions, logic]

# What the dictionary's words and the dates become, and what actions add.
classes: [MEASURE, FIELD, DATE_FIELD, NUMBER_FIELD, TABLE, VALUES, EVENT, TEXT, HINT, KNOWN, ASKED_COUNT, THE_WHOLE, DATE_BEYOND]

lists:
  # Classes that may be left over: they tie a sentence together, and say nothing that the rules haven't read.
  ignorable:
    [DE, OF, AND, BOTH, COMMA, STOP, IS, IN, HAS, BY, FROM, TO, THAT, ALL, SCOPE, QUOTE, GROUPED, SUMMARY, DRAWING,
     LITERAL_END, AGAIN, SAME_PERIOD, ANY_COUNTER, WHETHER, LIMITING, BETWEEN, BETWEEN_END, CHANNEL, HINT]

rules:
  numbers:
    # Before dates, which would take 7日 for a day of the month.
    - {id: calc.moving_average, pattern: "size:NUM DASH|COUNTER? unit:TIME_UNIT DE? MOVING", gives: WINDOW, action: window, examples: [本月每天销售额的7日移动平均, 7-day moving average of sales last month]}

  phrases:
    - {id: number.minus, pattern: "<CMP|IS|THAN|BETWEEN|IN|FROM|TO|AND sign=DASH number:NUM", gives: NUM, action: below_zero, examples: [上个月销售额同比低于-10%的门店]}
    - {id: number.unit, pattern: "number:NUM unit=UNIT|COUNTER|TIME_UNIT", gives: NUM, action: with_unit, examples: [标价超过100元的商品]}
    - {id: number.points, pattern: "number:NUM POINTS", gives: NUM, action: points, examples: [上个月毛利率同比提升超过2个百分点的品类]}
    - {id: number.times_more, pattern: "<CHANGE number:NUM TIMES", gives: NUM, action: as_rate, examples: [7月销售额同比增长一倍以上的门店]}
    - {id: number.scaled_after, pattern: "number:NUM scale=SCALE_WORD", gives: NUM, action: scaled, examples: [销售额超过两个亿的大区]}
    - {id: number.currency, pattern: "CURRENCY value:NUM", gives: NUM, examples: [products with price over $100]}
    - {id: ask.how_many, pattern: "HOW_MANY size:NUM? SCALE_WORD? unit=COUNTER|UNIT|SCALE_WORD", gives: HOW_MANY, action: asked_unit, examples: [华东有多少家门店]}
    - {id: ask.which, pattern: "WHICH COUNTER", gives: WHICH, examples: [哪家门店销售额最高]}
    - {id: ask.reaches, pattern: "REACHES word=HOW_MANY", gives: HOW_MANY, action: same, examples: [上个月销售额达到了多少]}
    - {id: topic.each_counter, pattern: "EACH counter=COUNTER >TABLE|FIELD|TIME_UNIT", gives: EACH, action: each_of, examples: [每家门店的销售额]}
    - {id: topic.one_as_each, pattern: "<AGG number:NUM >MEASURE|HOW_MANY|HAS|DE", gives: TOPIC, action: one_period, examples: [今年平均一天销售额多少]}
    - {id: topic.one_thing_as_each, pattern: "<AGG number:NUM item=TABLE", gives: TOPIC, action: one_thing, examples: [平均一家门店的销售额]}
    - {id: topic.one_before_mean, pattern: "number:NUM >AGG", gives: TOPIC, action: one_period, examples: [去年一个月平均销售额]}
    - {id: topic.single, pattern: "SINGLE word=TABLE >AGG", gives: TABLE, action: same, examples: [单店平均销售额]}
    - {id: field.single, pattern: "SINGLE counter=COUNTER field:NUMBER_FIELD", gives: MEASURE, action: of_one_row, examples: [单笔订单金额不到50元的订单有多少]}
    - {id: topic.that_counter, pattern: "word=THAT|THESE COUNTER", gives: THAT, action: same, examples: [销售额最高的那家门店]}
    - {id: link.that_figure, pattern: "POINTING COMBINED|SHARE|COUNT_AFTER|AGG|FIGURE|RESULT|TOTAL >!MEASURE|DE|TABLE", gives: SAME_FIGURE, examples: [各门店的销售额减退款额 -> 按这个差值降序]}
    - {id: field.own_whole, pattern: "<TAKES ARTICLE word=FIELD", gives: FIELD, action: same, examples: [各门店销售额占本大区的比例]}
    - {id: topic.a, pattern: "<!TAKES|NUM|HOW_MANY|WHICH|EACH|THAT|THESE|ORDINAL|UNKNOWN ARTICLE >TABLE|VALUES|HINT|MEASURE|FIELD", gives: HAS, examples: [要个毛利]}
    - {id: date.that_period, pattern: "THAT TIME_UNIT >!MEASURE", gives: SAME_PERIOD, examples: [which stores had the highest sales in 2024 and their profit that year]}
    - {id: bound.than, pattern: "THAN number:NUM sign:HIGHER", gives: BOUND, action: bound_than, examples: [标价比100高的商品]}
    - {id: bound.negated, pattern: "NOT comparator:CMP", gives: CMP, action: opposite, examples: [标价不超过50的商品]}
    - {id: field.label, pattern: "table:TABLE DE? NAME >!MATCH|NOT", gives: TABLE, action: label, examples: [华东门店的名字]}
    - {id: count.of_table, pattern: "<BY word=TABLE DE >COUNT_AFTER", gives: TABLE, action: same, examples: [各大区按门店的数量排序]}
    - {id: count.how_many_after, pattern: "item=TABLE DE HOW_MANY >SORT|ORDER", gives: MEASURE, action: count, examples: [各大区按门店的多少排序]}
    - {id: link.other, pattern: "ELSE DE", gives: OTHER, examples: [除了华东，别的大区的销售额]}
    - {id: link.add_column, pattern: "<EDGE MAY_ADD >MEASURE|FIELD|AGG|TOTAL", gives: ADD, examples: [各门店销售额 -> 增加毛利]}
    - {id: link.not_included, pattern: "NOT INCLUDED", gives: EXCEPT_END, examples: [销售额，直播不应计算在内]}
    - {id: date.newly, pattern: "<PERIOD|TIME_UNIT|PERIODIC|TABLE NEWLY word=EVENT", gives: EVENT, action: same, examples: [上周新签收的订单数]}
    - {id: field.of_table, pattern: "table:TABLE field=FIELD", gives: FIELD, action: own_field, examples: [各商品品牌的销量]}
    - {id: field.by_table, pattern: "<BY table:TABLE DE field=FIELD", gives: FIELD, action: own_field, examples: [按门店的城市看销售额]}
    - {id: values.of_kind, pattern: "value:VALUES OF_KIND", gives: VALUES, examples: [零食类的销量]}
    - {id: values.counted, pattern: "values:VALUES THAT? number:NUM PLACES", gives: VALUES, action: counted_values, examples: [杭州、苏州两地的销售额合计]}
    - {id: field.of_kind, pattern: "word=FIELD|NUMBER_FIELD OF_KIND", gives: FIELD, action: same, examples: [sales by channel type]}
    - {id: values.whether, pattern: "WHETHER values:VALUES", gives: FIELD, action: whether, examples: [西湖店是不是华东的]}
    - {id: values.list, pattern: "left:VALUES AND|OR|COMMA|VERSUS? right:VALUES", gives: VALUES, action: joined_values, examples: [华东和华南的销售额]}
    - {id: values.after_name, pattern: "<!EACH|WHICH owner:FIELD|TABLE IS|IN? QUOTE? values:VALUES", gives: VALUES, action: named_values, examples: [支付方式是礼品卡的订单数]}
    - {id: values.before_name, pattern: "values:VALUES QUOTE? THAT? owner:FIELD|TABLE", gives: VALUES, action: named_values, examples: [礼品卡品类的销量]}
    - {id: order.words, pattern: "value:ORDER DE? SORT", gives: ORDER, examples: [各门店销售额从高到低排序]}
    - {id: order.poles, pattern: "FROM first:POLE TO|TOWARDS second:POLE", gives: ORDER, action: from_pole, examples: [各门店销售额由强至弱排序]}
    - {id: order.pole_first, pattern: "first:POLE DE THAT? NUM? IN|SORT? IN? FRONT", gives: ORDER, action: from_pole, examples: [各门店销售额，高的排前头]}
    - {id: order.pole_things_first, pattern: "first:POLE DE FIELD|TABLE SORT|IN IN? FRONT", gives: ORDER, action: from_pole, examples: [各门店销售额，高的门店排在前面]}
    - {id: order.the_more, pattern: "MORE first:POLE MORE IN|SORT? FRONT|ORDER", gives: ORDER, action: from_pole, examples: [各门店销售额越大越靠前]}
    - {id: order.words_after, pattern: "SORT|PLACING COMMA|IN|FROM? value:ORDER", gives: ORDER, examples: [各门店销售额排序，从低到高]}

  limits:
    - {id: bound.range, pattern: "BETWEEN|FROM? low=NUM TO high=NUM BETWEEN_END?", gives: BOUND, action: between, examples: [销售额在3到5万之间的门店]}
    - {id: bound.between, pattern: "BETWEEN low=NUM AND high=NUM BETWEEN_END?", gives: BOUND, action: between, examples: [products with price between 50 and 100]}
    - {id: bound.between_end, pattern: "low=NUM AND high=NUM BETWEEN_END", gives: BOUND, action: between, examples: [标价在50和100之间的商品]}
    - {id: bound.before, pattern: "comparator:CMP HAS|IS|IN? number:NUM", gives: BOUND, action: bound, examples: [销售额超过7万的门店]}
    - {id: bound.times_more, pattern: "<CHANGE comparator:CMP number:NUM TIMES", gives: BOUND, action: rate_bound, examples: [7月销售额同比增长超过一倍的门店]}
    - {id: bound.around, pattern: "word=CMP HAS|IS|IN? number:NUM after:CMP_AFTER >!NUM", gives: BOUND, action: bound_around, examples: [销售额超过7万以上的门店]}
    - {id: bound.or_beyond, pattern: "NUM OR|AND number:NUM after:CMP_AFTER", gives: BOUND, action: bound, examples: [有两家或两家以上门店的城市]}
    - {id: bound.after, pattern: "number:NUM after:CMP_AFTER >!NUM", gives: BOUND, action: bound, examples: [标价100以上的商品]}
    - {id: bound.only, pattern: "ONLY HAS? number:NUM >DE", gives: BOUND, action: bound, with: {comparator: "="}, examples: [门店只一家的城市]}
    - {id: bound.sign, pattern: "comparator:SIGNED", gives: BOUND, action: beyond_zero, examples: [今年销售额同比为负的门店]}
    - {id: bound.at_least, pattern: "size:AT_LEAST unit=UNIT|COUNTER?", gives: BOUND, action: at_least, examples: [销售额上万的门店]}
    - {id: bound.even, pattern: "ADD? number:NUM ALL comparator:CMP", gives: BOUND, action: bound, examples: [毛利率连20%都不到的商品]}
    - {id: rank.top, pattern: "PLACING|SORT? IN? TOP number:NUM BETWEEN_END?", gives: RANK, action: top, with: {order: desc}, examples: [销售额前三的门店, top 5 products by sales]}
    - {id: rank.bottom, pattern: "PLACING|SORT? IN? BOTTOM number:NUM >!BETWEEN_END|CMP_AFTER", gives: RANK, action: top, with: {order: asc}, examples: [销售额倒数三名的城市]}
    - {id: rank.bottom_alone, pattern: "<EDGE|LINK BOTTOM DE >LINK|EDGE|STOP", gives: ORDER, action: from_pole, with: {first: -1}, examples: [销售额前三的门店 -> 倒数的呢]}
    - {id: rank.nth, pattern: "PLACING|SORT? IS|IN? bottom:BOTTOM? ORDINAL number:NUM sign:HIGHER?", gives: RANK, action: nth, examples: [销售额第二的门店, 销量倒数第一的品类]}
    - {id: rank.range, pattern: "PLACING|SORT? IS|IN|FROM? ORDINAL low:NUM TO ORDINAL? high:NUM", gives: RANK, action: places, examples: [销售额排名第3到第5的门店]}
    - {id: rank.down_to, pattern: "TO ORDINAL number:NUM >EDGE|STOP|COMMA|DATE_INCLUSIVE", gives: RANK, action: top, with: {order: desc}, examples: [各门店销售额，显示到第三名]}
    - {id: agg.most_before, pattern: "<!HAS|MEASURE|PLACING|WHICH most=MOST DE? one:NUM? DE? figures:MEASURE >!DE|TABLE|FIELD|MOST", gives: MEASURE, action: extreme, examples: [各品类的最高标价和最低标价]}
    - {id: agg.most_after, pattern: "figures:MEASURE most=MOST DE? IS|HAS? HOW_MANY >!TABLE", gives: MEASURE, action: extreme, examples: [标价最高是多少]}
    - {id: agg.most_date, pattern: "<!HAS|MEASURE|WHICH most=MOST DE field:DATE_FIELD >!DE|TABLE|FIELD", gives: MEASURE, action: extreme_date, examples: [各门店最早的下单日期]}
    - {id: rank.most, pattern: "PLACING? most=MOST", gives: RANK, action: most, examples: [销售额最高的门店]}
    - {id: rank.higher_one, pattern: "sign:HIGHER DE THAT number:NUM", gives: RANK, action: higher_one, examples: [各渠道销售额 -> 只留毛利更高的那一个]}
    - {id: rank.nth_most, pattern: "place:NTH DASH? most=MOST", gives: RANK, action: nth_most, examples: [second highest revenue city]}
    - {id: rank.most_n, pattern: "PLACING? most=MOST IS? DE? THAT? TOP|BOTTOM? number:NUM >!CMP_AFTER|TO", gives: RANK, action: most, examples: [销售额最高的三个城市]}
    - {id: rank.n_most, pattern: "TOP? number:NUM most=MOST", gives: RANK, action: most, examples: [the 3 largest stores by sales]}
    - {id: rank.top_alone, pattern: "top=TOP >TABLE|FIELD", gives: RANK, action: leaders, examples: [top stores by sales]}
    - {id: values.not_after_name, pattern: "owner:FIELD IS? NOT IS|IN? values:VALUES", gives: VALUES, action: excluded, examples: [渠道不是线上的订单数]}
    - {id: values.compared, pattern: "owner:FIELD comparator:CMP values:VALUES", gives: VALUES, action: compared_values, examples: [渠道不等于线上的订单数]}
    - {id: absent.values, pattern: "NONE IN|HAS? values:VALUES item=TABLE|MEASURE|EVENT? DE entity=TABLE|FIELD", gives: CONDITION, action: absent_values, examples: [上个月没有直播订单的门店]}
    - {id: absent.values_last, pattern: "<TABLE|FIELD|PERIOD|HAS NONE IN? values:VALUES item=TABLE|MEASURE|EVENT >EDGE|STOP|COMMA|PERIOD", gives: CONDITION, action: absent_values, examples: [哪些门店上个月没有直播订单]}
    - {id: absent.not_one_of, pattern: "one:NUM DE? values:VALUES item=TABLE? ALL|ADD NONE", gives: CONDITION, action: absent_values, examples: [上个月哪些门店一笔直播订单都没有]}
    - {id: values.not, pattern: "NOT IS|IN|FROM? values:VALUES", gives: VALUES, action: excluded, examples: [非线上的销售额]}
    - {id: values.both_ways, pattern: "left:VALUES DE? AND right:VALUES", gives: VALUES, action: both_ways, examples: [线上的和线下的销售额]}
    - {id: values.except_pair, pattern: "EXCEPT first:VALUES DE? second:VALUES DE? TABLE? EXCEPT_END", gives: CONDITION, action: except_pair, examples: [除了华东线上以外的销售额]}
    - {id: values.except, pattern: "spreads:EXCEPT IN|FROM? values:VALUES DE? TABLE? INFO? EXCEPT_END", gives: VALUES, action: excluded, examples: [除了华东以外的销售额]}
    - {id: values.except_open, pattern: "spreads:EXCEPT IN|FROM? values:VALUES", gives: VALUES, action: excluded, examples: [不含直播的销售额]}
    - {id: values.except_after, pattern: "values:VALUES DE? TABLE|INFO? ADD|ALL? EXCEPT_END >!VALUES|NOT", gives: VALUES, action: excluded, examples: [华东以外的销售额]}
    - {id: values.not_within, pattern: "values:VALUES NOT IN DE? SCOPE|BETWEEN_END? >EDGE|STOP|COMMA", gives: VALUES, action: excluded, examples: [直播不在范围内，销售额是多少]}
    - {id: values.except_also, pattern: "left:VALUES AND right:VALUES EXCEPT_END?", gives: CONDITION, action: excluded_too, examples: [除了华东和直播的销售额]}
    - {id: bins.width, pattern: "EACH|BY number:NUM IS? BAND|GROUPED", gives: WIDTH, action: width, examples: [客户年龄分布，每5岁一档]}
    - {id: bins.width_first, pattern: "IN|BY? number:NUM DASH? UNIT? BAND OF?", gives: WIDTH, action: width, examples: [distribution of age in 5 year bands]}
    - {id: bins.width_named, pattern: "BIN_WIDTH|BAND OF|IS? number:NUM", gives: WIDTH, action: width, examples: [histogram of age with bin width 5]}

  topics:
    - {id: topic.each, pattern: "BY? EACH OF? item=FIELD|TABLE|TIME_UNIT|FISCAL|FISCAL_QUARTER|NUMBER_FIELD|PERIODIC band:BAND?", gives: TOPIC, action: topic, with: {mark: each}, examples: [各大区销售额, 每月销售额]}
    - {id: topic.by, pattern: "BY ALL? item=FIELD|TABLE|TIME_UNIT|FISCAL|FISCAL_QUARTER|PERIODIC >!COUNT_AFTER", gives: TOPIC, action: topic, with: {mark: by}, examples: [按渠道看销售额, sales by month]}
    - {id: topic.periodic, pattern: "item=PERIODIC", gives: TOPIC, action: topic, with: {mark: each}, examples: [月度销售额]}
    - {id: topic.bands, pattern: "BY|WHICH? item=NUMBER_FIELD band:BAND", gives: TOPIC, action: topic, with: {mark: by}, examples: [按年龄段看销售额]}
    - {id: topic.which, pattern: "word=WHICH number:NUM? item=FIELD|TABLE|TIME_UNIT >!COUNT_AFTER", gives: TOPIC, action: asked, examples: [哪三个城市销售额最高]}
    - {id: topic.which_n, pattern: "WHICH number:NUM", gives: TOPIC, action: topic, with: {mark: asked}, examples: [销售额最高的门店是哪三家]}
    - {id: topic.some, pattern: "<!HAS|IS|MEASURE number:NUM item=FIELD|TABLE", gives: TOPIC, action: some, examples: [5 stores with the highest sales]}
    - {id: topic.among, pattern: "<!HAS|IN HOW_MANY item=FIELD|TABLE >SCOPE", gives: TOPIC, action: topic, with: {mark: bare}, examples: [华东几家门店里销售额最高的]}
    - {id: count.how_many_different, pattern: "HOW_MANY EACH item=TABLE|FIELD >ASPECT", gives: MEASURE, action: asked_count, examples: [上个月有多少个不同的客户来过]}
    - {id: count.how_many, pattern: "HOW_MANY EACH|COUNT_OF|OF? item=TABLE|FIELD >!ASPECT", gives: MEASURE, action: asked_count, examples: [有多少个客户]}
    - {id: count.after, pattern: "item=TABLE|FIELD DE? TOTAL? COUNT_AFTER >!OF", gives: MEASURE, action: count, examples: [各大区的门店数量]}
    - {id: count.times, pattern: "item=EVENT DE? TOTAL? TIMES_AFTER", gives: MEASURE, action: count, examples: [各客户的下单次数]}
    - {id: count.before, pattern: "COUNT_OF COUNT_OF|EACH|QUOTE? item=TABLE|FIELD", gives: MEASURE, action: count, examples: [number of stores by region]}
    - {id: count.bounded, pattern: "<!MEASURE|CALC|IS|IN|OF|CHANGE|BASE|SHARE|HIGHER|CMP|BOTH|OR|NUMBER_FIELD limits:BOUND item=TABLE|FIELD", gives: CONDITION, action: count_bound, examples: [有超过两家门店的城市]}
    - {id: count.bounded_in, pattern: "<!MEASURE|CALC|NUMBER_FIELD|CHANGE|BASE|SHARE|DE|ALL IN limits:BOUND item=TABLE|FIELD", gives: CONDITION, action: count_bound, examples: [在两家以上门店下过单的客户数]}
    - {id: count.bounded_values, pattern: "<HAS|ASKED_COUNT limits:BOUND values:VALUES DE? item=TABLE", gives: CONDITION, action: count_bound_of, examples: [customers with more than 5 online orders]}
    - {id: count.bounded_among, pattern: "<ASKED_COUNT limits:BOUND item=TABLE|FIELD", gives: CONDITION, action: count_bound, examples: [how many customers placed more than 3 orders in July]}
    - {id: count.bounded_has, pattern: "HAS limits:BOUND DE item=TABLE|FIELD >DE", gives: CONDITION, action: count_bound, examples: [有两家以上的门店的城市]}
    - {id: count.bounded_after, pattern: "item=TABLE|FIELD|EVENT HAS|IN? limits:BOUND >DE|EDGE|STOP|COMMA", gives: CONDITION, action: count_bound, with: {after: 1}, examples: [门店超过两家的城市]}
    - {id: count.exactly, pattern: "HAS number:NUM item=TABLE", gives: CONDITION, action: count_equal, examples: [有两家门店的城市]}
    - {id: count.only, pattern: "ONLY HAS? number:NUM item=TABLE >DE", gives: CONDITION, action: count_equal, examples: [只一家门店的城市]}
    - {id: count.most, pattern: "item=TABLE|FIELD|EVENT rank=RANK >!HAS", gives: RANK, action: count_rank, examples: [门店最多的城市]}
    - {id: count.most_before, pattern: "<!MEASURE|CHANGE|BASE|SHARE rank=RANK item=TABLE >!BY", gives: RANK, action: count_rank, with: {before: 1}, examples: [which city has the most stores]}
    - {id: count.most_values, pattern: "<TOPIC|HAS rank=RANK DE? item=FIELD >EDGE|STOP|COMMA", gives: RANK, action: count_rank, with: {before: 1}, examples: [哪个大区有最多的城市]}
    - {id: count.kinds, pattern: "asked=HOW_MANY item=NUMBER_FIELD", gives: MEASURE, action: count_kinds, examples: [有几种标价]}

  measures:
    - {id: agg.per_topic, pattern: "agg:AGG topic:TOPIC", gives: CALC, action: per_topic, examples: [上个月平均每天的销售额, 平均每家门店的销售额]}
    - {id: agg.topic_per, pattern: "word=TOPIC DE? agg:AGG HAS? asked:HOW_MANY? figures:MEASURE", gives: MEASURE, action: topic_per, examples: [上个月每天平均销售额]}
    - {id: agg.measure_per, pattern: "agg:AGG figures:MEASURE topic=TOPIC", gives: MEASURE, action: measure_per, examples: [average sales per day last month]}
    - {id: agg.per_record, pattern: "figures:MEASURE topic=TOPIC", gives: MEASURE, action: per_record, examples: [sales per order by store]}
    - {id: agg.of_table, pattern: "table:TABLE DE? agg:AGG DE? figures:MEASURE", gives: MEASURE, action: per_table, examples: [各大区的门店平均销售额]}
    - {id: agg.per_count, pattern: "agg:AGG EACH COUNTER|UNIT? right:MEASURE DE|HAS? HOW_MANY? left:MEASURE", gives: MEASURE, action: per_count, examples: [平均每件销量的毛利]}
    - {id: agg.per_measure, pattern: "<!AGG word=EACH right:MEASURE DE left:MEASURE", gives: MEASURE, action: per_measure, examples: [每销量的毛利]}
    - {id: agg.compared, pattern: "<CMP|THAN|DASH agg=AGG DE|OF? figures:MEASURE", gives: AVERAGE, action: compared_aggregate, examples: [stores with above average sales]}
    - {id: agg.before, pattern: "agg=AGG TOTAL? DE|OF|QUOTE? figures:MEASURE", gives: MEASURE, action: aggregated, examples: [客户的平均年龄]}
    - {id: agg.after, pattern: "<!AND figures:MEASURE DE? agg=AGG >!MEASURE|TOPIC", gives: MEASURE, action: aggregated, examples: [订单金额的中位数]}
    - {id: agg.after_each, pattern: "left=MEASURE AND figures:MEASURE DE? agg=AGG >!MEASURE|TOPIC", gives: MEASURE, action: aggregated_too, examples: [订单金额的最大值和运费的平均值]}
    - {id: agg.other_end, pattern: "left=MEASURE COMMA|AND rank=RANK IS|HAS? HOW_MANY", gives: MEASURE, action: other_end, examples: [标价最高是多少，最低是多少]}
    - {id: agg.total, pattern: "TOTAL DE|OF? figures:MEASURE", gives: MEASURE, action: totalled, examples: [总订单金额]}
    - {id: agg.total_after, pattern: "figures:MEASURE DE? TOTAL IN|IS|HAS? >BOUND|RANK|ORDER|AND", gives: MEASURE, action: summed, examples: [订单金额加起来超过5万的门店]}
    - {id: agg.total_count, pattern: "figures:MEASURE DE? word=COUNT_AFTER", gives: MEASURE, action: summed_amount, examples: [商品标价的总数]}
    - {id: date.event_ranked, pattern: "field:EVENT >RANK|ORDER", gives: FIELD, action: event_date, examples: [签收最晚的订单]}
    - {id: date.event_ordered, pattern: "field:EVENT DE >ORDER", gives: FIELD, action: event_date, examples: [订单按签收的先后排序]}
    - {id: date.ranked_event, pattern: "rank:RANK field:EVENT >DE", gives: RANK, action: ranked_by_date, examples: [最晚签收的订单]}
    - {id: agg.per_head, pattern: "PER_HEAD DE? HINT? figures:MEASURE", gives: MEASURE, action: per_head, examples: [人均销售额]}
    - {id: agg.density, pattern: "figures:MEASURE DE? DENSITY", gives: MEASURE, action: density, examples: [各城市的人口密度]}
    - {id: agg.per_row, pattern: "agg=AGG EACH counter=COUNTER DE|HAS? HOW_MANY? figures:MEASURE", gives: MEASURE, action: per_row, examples: [平均每笔的运费]}
    - {id: agg.per_unit, pattern: "AGG? EACH unit=UNIT DE? AGG? HOW_MANY? figures:MEASURE", gives: MEASURE, action: per_unit, examples: [每公里运输成本]}
    - {id: agg.per_row_after, pattern: "EACH counter=COUNTER DE? agg=AGG DE|HAS? HOW_MANY? figures:MEASURE", gives: MEASURE, action: per_named_row, examples: [每笔平均运费]}
    - {id: calc.base, pattern: "THAN|AND? unit:TIME_UNIT? base=BASE VERSUS?", gives: CALC, action: compared, examples: [上个月销售额同比]}
    - {id: calc.than_period, pattern: "THAN period:PERIOD", gives: CALC, action: compared_with, examples: [本月销售额比上月]}
    - {id: calc.beyond_period, pattern: "<MEASURE WHETHER|IS? sign:DATE_BEYOND other=PERIOD|BASE", gives: CALC, action: beyond_base, examples: [7月销售额低于6月的门店, 7月销售额超过去年同期的城市]}
    - {id: calc.with_period, pattern: "AND period:PERIOD VERSUS", gives: CALC, action: compared_with, examples: [7月销售额和5月相比]}
    - {id: calc.change_from, pattern: "change=CHANGE FROM period:PERIOD", gives: CALC, action: changed_from, examples: [sales by city in July -> which cities are down from June]}
    - {id: calc.change, pattern: "change=CHANGE", gives: CALC, action: changed, examples: [上个月销售额增长最快的城市]}
    - {id: calc.share, pattern: "<!CALC|HIGHER SHARE >!TREND", gives: CALC, action: step, with: {name: share}, examples: [各品类销售额占比]}
    - {id: calc.running, pattern: "RUNNING", gives: CALC, action: step, with: {name: running}, examples: [今年每月累计销售额]}
    - {id: calc.per_period, pattern: "unit:TIME_UNIT agg:AGG", gives: CALC, action: per_period, examples: [上个月日均销售额, 去年月平均销售额]}
    - {id: calc.detail, pattern: "steps:CALC DE|IS? word=CHANGE|FIGURE|HIGHER|RESULT", gives: CALC, action: refined, examples: [上个月销售额同比增长率]}
    - {id: calc.chain, pattern: "first:CALC DE? second=CALC", gives: CALC, action: chained, examples: [上个月各品类销售额占比的同比变化]}

  arithmetic:
    - {id: own.values, pattern: "mine:VALUES? DE? left:MEASURE link=AND|OPERATOR|VERSUS theirs:VALUES DE? right:MEASURE", gives: MEASURE, action: side_by_side, examples: [线上销售额和线下订单数]}
    - {id: own.part_first, pattern: "<!AND mine:VALUES DE? left:MEASURE AND whole=MEASURE", gives: MEASURE, action: part_and_whole, examples: [线上订单数和总订单数]}
    - {id: own.part_and_all, pattern: "<!AND mine:VALUES DE? left:MEASURE AND|COMMA|VERSUS THE_WHOLE DE? right:MEASURE >!HIGHER", gives: MEASURE, action: part_beside_all, examples: [华东销售额和全国订单数]}
    - {id: own.part_among, pattern: "left:MEASURE HAS|IS? HOW_MANY? link=AND|COMMA THESE DE? theirs:VALUES DE? HAS|IS? right:MEASURE? >EDGE|STOP|HOW_MANY", gives: MEASURE, action: whole_and_part, examples: ["订单数是多少，其中线上的多少"]}
    - {id: own.part, pattern: "left:MEASURE link=AND THESE? DE? theirs:VALUES DE? COUNT_AFTER", gives: MEASURE, action: whole_and_part, examples: [各门店订单数和已取消数]}
    - {id: test.amount_of, pattern: "limits:BOUND IN|OF figure:MEASURE", gives: CONDITION, action: test, examples: [how many stores did more than 50k in sales]}
    - {id: own.periods, pattern: "mine:PERIOD DE? left:MEASURE link=AND|OPERATOR|VERSUS|COMMA theirs:PERIOD DE? right:MEASURE", gives: MEASURE, action: side_by_side, examples: [本月销售额和上月订单数]}
    - {id: expression.infix, pattern: "left=MEASURE COMMA? then:ADD? link=OPERATOR right:MEASURE|NUM", gives: MEASURE, action: infix, examples: [销售额减退款额]}
    - {id: expression.brackets, pattern: "QUOTE inner=MEASURE QUOTE", gives: MEASURE, action: bracketed, examples: [(销售额-退款额)/订单数]}
    - {id: expression.result, pattern: "inner=MEASURE AFTERWARDS? DE? COMBINED|RESULT", gives: MEASURE, action: bracketed, examples: [销售额减去退款额的差额]}
    - {id: expression.named, pattern: "left:MEASURE AND|TO right:MEASURE DE|BETWEEN_END? DE? operator:COMBINED", gives: MEASURE, action: arithmetic, examples: [毛利与销量的比值]}
    - {id: expression.named_by_link, pattern: "left:MEASURE AND right:MEASURE DE link=AND|THAN >IS|COMMA|STOP|EDGE|HOW_MANY|BOUND|RANK|ORDER|SORT|SEPARATELY|LINK", gives: MEASURE, action: named_by_link, examples: [毛利和销售额的比是多少]}
    - {id: expression.named_first, pattern: "operator:COMBINED OF|BETWEEN left:MEASURE AND|TO right:MEASURE", gives: MEASURE, action: arithmetic, examples: [difference between sales and target]}
    - {id: expression.times, pattern: "left:MEASURE IS right:MEASURE DE? HOW_MANY TIMES", gives: MEASURE, action: arithmetic, with: {operator: /}, examples: [销售额是毛利的几倍]}
    - {id: expression.share_within, pattern: "left:MEASURE IN ALL? right:MEASURE SCOPE DE|TAKES? DE|HOW_MANY? CALC|HOW_MANY", gives: MEASURE, action: ratio, examples: [毛利在销售额中的占比]}
    - {id: expression.than, pattern: "left:MEASURE THAN right:MEASURE sign:HIGHER HOW_MANY", gives: MEASURE, action: excess, examples: [销售额比销售目标少多少]}
    - {id: expression.margin, pattern: "left:MEASURE THAN right:MEASURE sign:HIGHER DE RESULT|COUNT_AFTER|COMBINED", gives: MEASURE, action: excess, examples: [销售额比销售目标高出的差额]}
    - {id: expression.exceeds, pattern: "left:MEASURE sign:HIGHER right:MEASURE HOW_MANY", gives: MEASURE, action: excess, examples: [销售额高出销售目标多少]}

  conditions:
    - {id: test.bound, pattern: "figure:MEASURE|CALC IS|IN|OF|DE? ALL? limits:BOUND", gives: CONDITION, action: test, examples: [销售额超过7万的门店]}
    - {id: test.multiplied, pattern: "base:CALC? percent:MULTIPLIED", gives: CONDITION, action: multiplied, examples: [7月销售额同比翻倍的门店]}
    - {id: test.fall, pattern: "DOWN BY? limits:BOUND", gives: CONDITION, action: fell, examples: [stores with sales down by more than 10% last month]}
    - {id: test.reached, pattern: "negated:NOT? ACHIEVES HAS? figures:MEASURE >!BOUND|RANK|ORDER|CALC", gives: CONDITION, action: reached, examples: [上个月没有完成销售目标的门店]}
    - {id: test.on_target, pattern: "negated:NOT? ON_TARGET", gives: CONDITION, action: reached, examples: [上个月没达标的门店]}
    - {id: test.bound_has, pattern: "figure:MEASURE|CALC HAS limits:BOUND >!MEASURE|VALUES", gives: CONDITION, action: test, examples: [销售额有7万以上的门店]}
    - {id: test.both, pattern: "left:MEASURE AND right:MEASURE ALL limits:BOUND", gives: CONDITION, action: test_both, examples: [销售额和毛利都超过1万的门店]}
    - {id: test.equal, pattern: "figure:MEASURE IS|OF number:NUM", gives: CONDITION, action: test_equal, examples: [年龄为30的客户]}
    - {id: test.equal_bare, pattern: "figure:MEASURE number:NUM >AND|DE", gives: CONDITION, action: test_stated, examples: [标价99元的商品]}
    - {id: test.exactly, pattern: "HAS number:NUM figure:MEASURE >DE", gives: CONDITION, action: test_equal, examples: [有100件销量的商品]}
    - {id: test.present, pattern: "<!HOW_MANY|WHICH|TOTAL HAS figure=MEASURE >DE|BOTH", gives: CONDITION, action: is_present, examples: [有库存的商品]}
    - {id: test.present_last, pattern: "<TOPIC|ASKED_COUNT ADD? HAS figure=MEASURE >EDGE|STOP|COMMA", gives: CONDITION, action: is_present, examples: [哪些商品有库存]}
    - {id: test.verb_between, pattern: "<!MEASURE|CALC comparator:CMP figure:MEASURE HAS? number:NUM", gives: CONDITION, action: test_equal, examples: [至少销量100件的商品]}
    - {id: test.unequal, pattern: "figure:MEASURE NOT IS? number:NUM", gives: CONDITION, action: test_equal, with: {comparator: "!="}, examples: [年龄不是30的客户]}
    - {id: test.bound_first, pattern: "<!MEASURE|CALC limits:BOUND figure:MEASURE >!BOUND|RANK", gives: CONDITION, action: test, examples: [stores with more than 50k sales]}
    - {id: test.other, pattern: "figure:MEASURE IS? comparator:CMP ALL|TOTAL? TABLE|TOPIC? DE? other=MEASURE|AGG|AVERAGE", gives: CONDITION, action: test_against, examples: [销售额高于平均的门店, 销售额低于销售目标的门店]}
    - {id: test.other_of_all, pattern: "figure:MEASURE IS? comparator:CMP ALL|TOTAL FIELD DE? other=MEASURE|AGG|AVERAGE", gives: CONDITION, action: test_against, examples: [销售额高于所有城市平均值的城市]}
    - {id: test.than_other, pattern: "figure:MEASURE THAN other=MEASURE|AGG|AVERAGE ADD? sign:HIGHER", gives: CONDITION, action: test_against, examples: [销售额比平均水平高的门店]}
    - {id: test.benchmark, pattern: "figure:MEASURE IS? comparator:CMP other=VALUES|THE_WHOLE >DE|EDGE|STOP|COMMA|PERIOD", gives: CONDITION, action: test_benchmark, examples: [毛利率高于整体水平的门店, stores with sales above 西湖店]}
    - {id: test.than_benchmark, pattern: "figure:MEASURE THAN other=VALUES|THE_WHOLE DE? ADD? sign:HIGHER >DE|EDGE|STOP|COMMA", gives: CONDITION, action: test_benchmark, examples: [去年销售额比西湖店高的门店]}
    - {id: test.than_its, pattern: "THAN other=VALUES|THE_WHOLE DE? figure:MEASURE ADD? sign:HIGHER >DE", gives: CONDITION, action: test_benchmark, examples: [比龙井茶标价高的商品]}
    - {id: test.more_than, pattern: "sign:HIGHER figure:MEASURE THAN other=VALUES|THE_WHOLE", gives: CONDITION, action: test_benchmark, examples: [stores with higher sales than 西湖店]}
    - {id: test.average_around, pattern: "figure:MEASURE IN? other=AGG comparator:CMP_AFTER", gives: CONDITION, action: test_against, examples: [销售额在平均值以上的门店]}
    - {id: test.average_first, pattern: "<!MEASURE comparator:CMP DASH? other=MEASURE|AGG|AVERAGE", gives: CONDITION, action: test_against, examples: [高于平均标价的商品]}
    - {id: text.match, pattern: "field:FIELD|TABLE|NAME DE|SCOPE? negated:NOT|NONE? how=MATCH text:TEXT LITERAL_END?", gives: CONDITION, action: matched, examples: [商品名称包含茶的商品]}
    - {id: text.match_after, pattern: "field:FIELD|TABLE|NAME negated:NOT? IS? BY? text:TEXT LITERAL_END? how=MATCH_AFTER", gives: CONDITION, action: matched, examples: [商品名称以电开头的商品]}
    - {id: text.match_table, pattern: "negated:NOT? BY? how=MATCH? text:TEXT LITERAL_END? after:MATCH_AFTER? DE? field:TABLE|FIELD", gives: CONDITION, action: matched_rows, examples: [姓张的客户]}
    - {id: empty.after, pattern: "field:FIELD|NUMBER_FIELD IS? negated:NOT? IS? EMPTY", gives: CONDITION, action: empty, examples: [会员等级为空的客户]}
    - {id: empty.before, pattern: "NONE|EMPTY HAS? field:FIELD|EVENT", gives: CONDITION, action: empty, examples: [没有会员等级的客户, 未签收的订单数]}
    - {id: empty.present, pattern: "HAS field:FIELD >DE", gives: CONDITION, action: empty, with: {negated: 1}, examples: [有会员等级的客户数量]}
    - {id: absent.rows, pattern: "NONE HAS|ALL? HINT? item=TABLE|MEASURE >!BOUND", gives: CONDITION, action: absent, examples: [上个月没有订单的门店]}
    - {id: absent.bounded_rows, pattern: "NONE HAS? figure:MEASURE IS? limits:BOUND DE table:TABLE", gives: CONDITION, action: absent_named_rows, examples: [昨天没有大单的门店]}
    - {id: absent.bounded, pattern: "NONE HAS? figure:MEASURE IS? limits:BOUND", gives: CONDITION, action: absent_rows, examples: [昨天没有订单金额超过1000的门店]}
    - {id: absent.dealings, pattern: "word=NONE DOES? ASPECT? COUNTER? DE entity=TABLE", gives: CONDITION, action: absent_dealings, examples: [今年没来过的客户]}
    - {id: absent.out_of, pattern: "<IS|TABLE|THAT AMONG item=MEASURE >EDGE|STOP|COMMA", gives: CONDITION, action: absent, examples: [which products are out of stock]}
    - {id: absent.zero, pattern: "<!CMP|IS number:NUM item=TABLE|MEASURE", gives: CONDITION, action: absent_at_zero, examples: [上个月零订单的门店]}
    - {id: absent.not_done, pattern: "<HAS|TABLE|ASKED_COUNT|TOPIC|THAT|WHICH NOT HAS? item=TABLE >PERIOD|EDGE|STOP", gives: CONDITION, action: absent_events, examples: [how many customers have not placed an order in the last 30 days]}
    - {id: absent.hinted, pattern: "NONE HAS? table:HINT >!TABLE|MEASURE", gives: CONDITION, action: absent_records, examples: [哪些公园从来没有获过奖]}
    - {id: absent.not_one, pattern: "item=TOPIC|TABLE|MEASURE ALL|ADD NONE", gives: CONDITION, action: absent, examples: [上个月哪些门店一笔订单都没有]}
    - {id: date.after_field, pattern: "field:DATE_FIELD IS|IN? IN? period:PERIOD|NUM", gives: DATED, action: dated, examples: [签收日期在上周的订单数]}
    - {id: date.after_event, pattern: "<!PERIOD field:EVENT IN? period:PERIOD", gives: DATED, action: dated, examples: [签收于上周的订单数]}
    - {id: date.before_event, pattern: "period:PERIOD TOTAL|HAS? field:EVENT", gives: DATED, action: dated, examples: [上周签收的订单数]}
    - {id: date.compared, pattern: "field:DATE_FIELD|EVENT IS? comparator:CMP period:PERIOD", gives: DATED, action: dated, examples: [签收日期大于2025年7月1日的订单数]}
    - {id: date.except, pattern: "EXCEPT|NOT IN? period:PERIOD|WEEKDAYS EXCEPT_END?", gives: CONDITION, action: outside, examples: [今年除了2月的销售额]}

  logic:
    - {id: logic.same_figure, pattern: "first:CONDITION link=AND|BOTH|OR|COMMA? limits:BOUND", gives: CONDITION, action: same_figure, examples: [标价大于50且小于100的商品]}
    - {id: logic.or_pairs, pattern: "first:VALUES DE|BOTH? second:VALUES DE? OR third:VALUES DE|BOTH? fourth:VALUES", gives: CONDITION, action: either_pair, examples: [华东的线上或者华南的线下的订单数]}
    - {id: logic.or, pattern: "<!BOTH|VALUES left:CONDITION|VALUES|BOUND DE? COMMA? OR IS|IN? right:CONDITION|VALUES|BOUND >!BOTH|VALUES", gives: CONDITION, action: either, examples: [华东或线上的销售额]}
    - {id: logic.not_both, pattern: "first:VALUES DE second:VALUES|CONDITION TABLE? EXCEPT_END? >COMMA|AFTERWARDS", gives: CONDITION, action: except_both, examples: [除了华东的线上订单，销售额是多少]}
    - {id: logic.not_both_last, pattern: "<COMMA first:VALUES DE second:VALUES TABLE? >EDGE|STOP", gives: CONDITION, action: except_both, examples: [各品类销售额，不含杭州的线上订单]}
    - {id: logic.not_both_rows, pattern: "first:VALUES DE? second:CONDITION DE TABLE EXCEPT_END? >COMMA|AFTERWARDS|DE", gives: CONDITION, action: except_both, examples: [除了华东的大单以外的销售额]}
    - {id: logic.not, pattern: "EXCEPT item:CONDITION DE? TABLE? EXCEPT_END?", gives: CONDITION, action: negated, examples: [剔除订单金额大于1000的订单，销售额是多少]}
    - {id: logic.not_match, pattern: "NOT IS|IN? item:CONDITION", gives: CONDITION, action: not_matching, examples: [不是商品名称包含茶的商品]}
    - {id: logic.not_after, pattern: "item:CONDITION DE TABLE|FIELD|INFO? ADD|ALL? EXCEPT_END", gives: CONDITION, action: negated, examples: [订单金额小于50的订单除外，销售额是多少]}
    - {id: measure.list, pattern: "left:MEASURE COMMA? link=AND|COMMA right:MEASURE >!RANK", gives: MEASURE, action: joined_measures, examples: [销售额和毛利]}
    - {id: topic.each_one, pattern: "EACH counter=COUNTER", gives: SEPARATELY, action: each_one, examples: [哪些门店在华东，每家分别多少销售额]}
    - {id: expression.further, pattern: "<EDGE|ADD|LINK link=OPERATOR right:MEASURE|NUM", gives: OPERAND, action: operand, examples: [销售额 -> 再除以订单数]}
