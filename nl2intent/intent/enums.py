"""The closed vocabularies of an Intent."""

from enum import StrEnum


class Kind(StrEnum):
    AGGREGATE = "aggregate"
    DETAIL = "detail"
    ATTRIBUTION = "attribution"


class Agg(StrEnum):
    SUM = "sum"
    AVG = "avg"
    MIN = "min"
    MAX = "max"
    COUNT = "count"
    COUNT_DISTINCT = "count_distinct"
    MEDIAN = "median"


class Unit(StrEnum):
    """A length on the calendar."""

    MINUTE = "minute"
    HOUR = "hour"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    HALF = "half"
    YEAR = "year"


class Grain(StrEnum):
    """How a date is grouped. A cell is the first day of its period, except in the three cycles."""

    HOUR = "hour"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    QUARTER = "quarter"
    HALF = "half"
    YEAR = "year"
    FISCAL_QUARTER = "fiscal_quarter"
    FISCAL_YEAR = "fiscal_year"
    NAMED = "named"  # one group for each period that the Intent names
    HOUR_OF_DAY = "hour_of_day"  # 0 to 23
    DAY_OF_WEEK = "day_of_week"  # Monday is 1
    MONTH_OF_YEAR = "month_of_year"  # 1 to 12

    @property
    def is_cycle(self) -> bool:
        return self in (Grain.HOUR_OF_DAY, Grain.DAY_OF_WEEK, Grain.MONTH_OF_YEAR)


class RelativeForm(StrEnum):
    WHOLE = "whole"  # 上个月
    ROLLING = "rolling"  # 近7天
    TO_DATE = "to_date"  # 本月至今
    PART = "part"  # 去年第三季度


class Operator(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"


class Comparator(StrEnum):
    EQ = "="
    NE = "!="
    GT = ">"
    GE = ">="
    LT = "<"
    LE = "<="


class TextMatch(StrEnum):
    CONTAINS = "contains"
    STARTS_WITH = "starts_with"
    ENDS_WITH = "ends_with"


class Base(StrEnum):
    """What a period is compared with."""

    YEAR = "year"  # 同比
    MONTH = "month"  # 月同比: the same days a month earlier
    WEEK = "week"  # 周同比: the same weekdays a week earlier
    PREVIOUS = "previous"  # 环比
    PERIOD = "period"  # a period of its own


class Change(StrEnum):
    """Which figure of a comparison a column holds."""

    BASE = "base"
    DIFFERENCE = "difference"
    RATE = "rate"


class Order(StrEnum):
    ASC = "asc"
    DESC = "desc"


class Chart(StrEnum):
    TABLE = "table"
    KPI = "kpi"
    BAR = "bar"
    GROUPED_BAR = "grouped_bar"
    STACKED_BAR = "stacked_bar"
    LINE = "line"
    AREA = "area"
    PIE = "pie"
    SCATTER = "scatter"
    HISTOGRAM = "histogram"
    HEATMAP = "heatmap"
