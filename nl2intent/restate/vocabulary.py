"""The words for each member of the Intent's enums, as (Chinese, English). `{}` stands for the thing spoken of."""

from nl2intent.intent import Agg, Base, Change, Chart, Comparator, Grain, Operator, TextMatch, Unit

Pair = tuple[str, str]

AGGREGATES: dict[Agg, Pair] = {
    Agg.SUM: ("{}合计", "total {}"),
    Agg.AVG: ("平均{}", "average {}"),
    Agg.MIN: ("{}最小值", "minimum {}"),
    Agg.MAX: ("{}最大值", "maximum {}"),
    Agg.MEDIAN: ("{}中位数", "median {}"),
    Agg.COUNT: ("{}个数", "count of {}"),
    Agg.COUNT_DISTINCT: ("{}去重个数", "distinct count of {}"),
}
DATE_AGGREGATES: dict[Agg, Pair] = {Agg.MIN: ("最早{}", "earliest {}"), Agg.MAX: ("最晚{}", "latest {}")}
PLAIN_NAMES = frozenset({"名称", "名字", "姓名", "name"})  # a label so called says less than its table does
STATISTICS: dict[Agg, Pair] = {
    Agg.SUM: ("合计", "total"),
    Agg.AVG: ("平均值", "average"),
    Agg.MIN: ("最小值", "minimum"),
    Agg.MAX: ("最大值", "maximum"),
    Agg.MEDIAN: ("中位数", "median"),
}
UNITS: dict[Unit, Pair] = {
    Unit.MINUTE: ("分钟", "minute"),
    Unit.HOUR: ("小时", "hour"),
    Unit.DAY: ("日", "day"),
    Unit.WEEK: ("周", "week"),
    Unit.MONTH: ("月", "month"),
    Unit.QUARTER: ("季", "quarter"),
    Unit.HALF: ("半年", "half-year"),
    Unit.YEAR: ("年", "year"),
}
# As a length after a number: 3个月.
SPANS: dict[Unit, Pair] = UNITS | {
    Unit.DAY: ("天", "day"),
    Unit.MONTH: ("个月", "month"),
    Unit.QUARTER: ("个季度", "quarter"),
    Unit.HALF: ("个半年", "half-year"),
}
GRAINS: dict[Grain, Pair] = {
    Grain.HOUR: ("小时", "hour"),
    Grain.DAY: ("日期", "day"),
    Grain.WEEK: ("周", "week"),
    Grain.MONTH: ("月份", "month"),
    Grain.QUARTER: ("季度", "quarter"),
    Grain.HALF: ("半年", "half-year"),
    Grain.YEAR: ("年份", "year"),
    Grain.FISCAL_QUARTER: ("财季", "fiscal quarter"),
    Grain.FISCAL_YEAR: ("财年", "fiscal year"),
    Grain.NAMED: ("期间", "period"),
    Grain.HOUR_OF_DAY: ("时段", "hour of day"),
    Grain.DAY_OF_WEEK: ("星期", "day of week"),
    Grain.MONTH_OF_YEAR: ("月份（不分年）", "month of year"),
}
EVERY: dict[Grain, str] = {
    Grain.HOUR: "每小时",
    Grain.DAY: "每天",
    Grain.WEEK: "每周",
    Grain.MONTH: "每月",
    Grain.YEAR: "每年",
}
OPERATORS: dict[Operator, str] = {
    Operator.ADD: "+",
    Operator.SUBTRACT: "−",
    Operator.MULTIPLY: "×",
    Operator.DIVIDE: "÷",
}
COMPARATORS: dict[Comparator, Pair] = {
    Comparator.EQ: ("等于", "is"),
    Comparator.NE: ("不等于", "is not"),
    Comparator.GT: ("大于", "is over"),
    Comparator.GE: ("不低于", "is at least"),
    Comparator.LT: ("小于", "is under"),
    Comparator.LE: ("不超过", "is at most"),
}
DATE_COMPARATORS: dict[Comparator, Pair] = COMPARATORS | {
    Comparator.GT: ("晚于", "is after"),
    Comparator.GE: ("不早于", "is not before"),
    Comparator.LT: ("早于", "is before"),
    Comparator.LE: ("不晚于", "is not after"),
}
# A count of rows, compared with zero.
PRESENCE: dict[Comparator, Pair] = {
    Comparator.GT: ("有{}", "there is any {}"),
    Comparator.NE: ("有{}", "there is any {}"),
    Comparator.EQ: ("没有{}", "there is no {}"),
}
# Each with its negation.
MATCHES: dict[TextMatch, tuple[Pair, Pair]] = {
    TextMatch.CONTAINS: (("包含“{}”", 'contains "{}"'), ("不包含“{}”", 'does not contain "{}"')),
    TextMatch.STARTS_WITH: (("以“{}”开头", 'starts with "{}"'), ("不以“{}”开头", 'does not start with "{}"')),
    TextMatch.ENDS_WITH: (("以“{}”结尾", 'ends with "{}"'), ("不以“{}”结尾", 'does not end with "{}"')),
}
COMPARISONS: dict[Base, Pair] = {
    Base.YEAR: ("同比", "year on year"),
    Base.MONTH: ("月同比", "month on month"),
    Base.WEEK: ("周同比", "week on week"),
    Base.PREVIOUS: ("环比", "period on period"),
    Base.PERIOD: ("对比", "compared"),
}
BASES: dict[Base, Pair] = {
    Base.YEAR: ("上年同期", "a year earlier"),
    Base.MONTH: ("上月同期", "a month earlier"),
    Base.WEEK: ("上周同期", "a week earlier"),
    Base.PREVIOUS: ("上期", "previous period"),
}
CHANGES: dict[Change, Pair] = {Change.DIFFERENCE: ("变化", "change"), Change.RATE: ("增长率", "growth")}
CHARTS: dict[Chart, Pair] = {
    Chart.TABLE: ("表格", "a table"),
    Chart.KPI: ("指标卡", "a headline figure"),
    Chart.BAR: ("柱状图", "a bar chart"),
    Chart.GROUPED_BAR: ("分组柱状图", "a grouped bar chart"),
    Chart.STACKED_BAR: ("堆叠柱状图", "a stacked bar chart"),
    Chart.LINE: ("折线图", "a line chart"),
    Chart.AREA: ("面积图", "an area chart"),
    Chart.PIE: ("饼图", "a pie chart"),
    Chart.SCATTER: ("散点图", "a scatter plot"),
    Chart.HISTOGRAM: ("直方图", "a histogram"),
    Chart.HEATMAP: ("热力图", "a heat map"),
}
