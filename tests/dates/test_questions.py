"""Dates inside questions: lists, what is no date, a business's own calendar, and the previous turn."""

from datetime import date, datetime

import pytest

from nl2intent import UnsupportedError, parse_period
from nl2intent.genies.date import Calendar, read_dates
from nl2intent.genies.query import fold
from nl2intent.grammar import Token
from nl2intent.intent import Relative
from tests.dates.reading import TODAY, named, periods, read, shown, tokens_of


@pytest.mark.parametrize(
    ("question", "phrase"),
    [
        ("上个月各大区销售额", "上个月"),
        ("上个月前十的门店", "上个月"),
        ("6月前3的门店", "6月"),
        ("前3个月销量前3的门店", "前3个月"),
        ("24年前三季度销售额", "24年前三季度"),
        ("上周三个门店的销量", "上周"),
        ("上周一共多少订单", "上周"),
        ("6月2000元以上的订单", "6月"),
        ("销量超过2000的门店6月销售额", "6月"),
        ("各门店24年销售额", "24年"),
        ("看下6月销售额", "6月"),
        ("8.1-8.15销售额", "8.1-8.15"),
        ("上个月那几天销量最高", "上个月"),
        ("各门店8.1-8.15的销售额", "8.1-8.15"),
        ("本月环比", "本月"),
        ("今年同比", "今年"),
        ("6月平均销量", "6月"),
        ("销售额比上月", "上月"),
        ("sales year over year in June", "in june"),
        ("top 5 stores in May", "in may"),
        ("may I see sales for 2024", "for 2024"),
        ("sales between 2015 and 2018", "between 2015 and 2018"),
        ("last 3 months of sales", "last 3 months"),
    ],
)
def test_a_date_takes_only_its_own_words(question, phrase):
    [token] = [token for token in read(question) if "PERIOD" in token.senses]
    assert fold(question)[token.start : token.end] == phrase
    assert token.senses.kinds == {"PERIOD"}


@pytest.mark.parametrize(
    "question",
    [
        *["前3的门店", "前三名", "前十一的门店", "移动4/5G套餐的收入", "片长不到2分钟", "时长超过3小时", "工龄5年以上"],
        *["工龄10年以上", "工龄20年的", "工龄10到15年", "超过30天", "时长3天内", "年龄在18到24岁之间", "最近的订单"],
        *["销量在1000到2000之间", "销量在1990到2010之间", "销量超过2000", "销量超过20250820", "评分4.5-4.8的门店"],
        *["每年3月的销量", "各月末库存", "上午的订单", "销售额最高的3天", "销售额最高的前3个月"],
        *[
            "哪一季度销量最高",
            "3号线",
            "历年6月",
            "每月销售额",
            "现在的库存",
            "按财年",
            "收入在3.5-4.5之间的门店",
            "1.5-2.5元的订单",
            "4.5-4.8分的门店",
            "时长超过2h",
            "W23的销量",
            "销量超过1/3的门店",
        ],
        *[
            "may I see sales",
            "price between 1900 and 2000",
            "sales by month",
            "stores in their 20s",
            "the first 5 stores",
        ],
    ],
)
def test_what_is_no_date_comes_back_as_it_was(question):
    tokens = tokens_of(question)
    assert list(read_dates(tokens, Calendar(TODAY))) == list(tokens)


def test_a_dictionary_value_keeps_its_word():
    tokens = tokens_of("双十一的销售额", values=["双十一"])
    assert list(read_dates(tokens, Calendar(TODAY))) == list(tokens)


@pytest.mark.parametrize(
    ("question", "starts"),
    [
        ("去年3月、6月和11月", "2024-03-01 2024-06-01 2024-11-01"),
        ("去年6、7、8月", "2024-06-01 2024-07-01 2024-08-01"),
        ("六七月", "2025-06-01 2025-07-01"),
        ("Q1 vs Q2", "2025-01-01 2025-04-01"),
        ("Q3和Q4", "2024-07-01 2024-10-01"),
        ("March and June 2023", "2023-03-01 2023-06-01"),
        ("June vs June last year", "2025-06-01 2024-06-01"),
        ("6月和去年5月", "2025-06-01 2024-05-01"),
        ("今年和去年6月", "2025-06-01 2024-06-01"),
        ("2024年和2025年上半年", "2024-01-01 2025-01-01"),
        ("去年6月1日和15日", "2024-06-01 2024-06-15"),
        ("6月1日和15日", "2025-06-01 2025-06-15"),
        ("上周一和周三", "2025-08-11 2025-08-13"),
        ("2023财年和2024财年", "2023-04-01 2024-04-01"),
        ("2023财年Q1和Q4", "2023-04-01 2024-01-01"),
        ("上个月和3月", "2025-07-01 2025-03-01"),
        ("去年1到3月和7到9月", "2024-01-01 2024-07-01"),
        ("sales in 2023 and 2024", "2023-01-01 2024-01-01"),
    ],
)
def test_a_list_shares_what_its_items_leave_out(question, starts):
    assert [period.split()[0] for period in periods(question, fiscal_year_start=4)] == starts.split()


@pytest.mark.parametrize(
    ("question", "days"),
    [
        ("周末销量", (6, 7)),
        ("工作日的订单", (1, 2, 3, 4, 5)),
        ("每周一的销量", (1,)),
        ("每周一和周三", (1, 3)),
        ("周五到周一", (1, 5, 6, 7)),
        ("周六周日", (6, 7)),
        ("上个月周末的销量", (6, 7)),
        ("sales on weekends", (6, 7)),
    ],
)
def test_weekdays_with_no_week(question, days):
    assert [token.senses["WEEKDAYS"] for token in read(question) if "WEEKDAYS" in token.senses] == [days]


@pytest.mark.parametrize(
    ("question", "chinese", "english"),
    [
        ("2月30日销售额", "没有2月30日", "day 30 of month 2"),
        ("13月销售额", "没有13月", "month 13"),
        ("2025年2月29日", "2025年2月29日", "day 29 of month 2 in 2025"),
        ("2025-06-31", "2025年6月31日", "day 31 of month 6"),
        ("2月1日到30日", "2月30日", "day 30"),
        ("1月和13月", "13月", "month 13"),
        ("2025年第53周", "2025年第53周", "week 53"),
        ("第五季度", "第5季度", "quarter 5"),
        ("2024年闰四月", "农历闰4月", "leap lunar month 4"),
        ("2025年8月20日周四", "8月20日星期四", "weekday"),
        ("2025年8月到2024年1月", "结束早于开始", "ends before it starts"),
        ("近99999年", "超出", "beyond the calendar"),
        ("上月最后一个工作日", "工作日", "working days"),
        ("国庆前3天", "假期之内", "inside the holiday"),
    ],
)
def test_a_date_that_cannot_be_placed_is_named(question, chinese, english):
    with pytest.raises(UnsupportedError, match=english) as raised:
        read(question)
    assert chinese in raised.value.chinese


@pytest.mark.parametrize(
    ("phrase", "unit", "count", "relative"),
    [
        ("上个月", "month", 1, Relative(form="whole", unit="month", offset=-1)),
        ("近7天", "day", 7, Relative(form="rolling", unit="day")),
        ("本月至今", "month", 1, Relative(form="to_date", unit="month")),
        ("去年第三季度", "quarter", 1, Relative(form="part", unit="year", offset=-1)),
        ("4月到6月", "month", 3, None),
        ("6月1日到18日", "day", 18, None),
        ("6月以来", None, 1, None),
    ],
)
def test_a_period_keeps_its_length_and_how_it_stood_to_today(phrase, unit, count, relative):
    [period] = named(phrase).periods
    assert (period.unit, period.count, period.relative) == (unit, count, relative)


def test_a_window_grouped_by_its_own_unit_is_calendar_periods():
    assert shown(named("近6个月").by_own_unit) == "2025-03-01 2025-09-01"
    assert named("上个月").by_own_unit is None


@pytest.mark.parametrize(
    ("phrase", "whole"),
    [("6月末", "2025-06-01 2025-07-01"), ("去年年底", "2024-01-01 2025-01-01"), ("上季度末", "2025-04-01 2025-07-01")],
)
def test_the_end_of_a_period_is_its_last_snapshot(phrase, whole):
    assert shown(next(iter(named(phrase).for_snapshot), None)) == whole


@pytest.mark.parametrize(
    ("phrase", "calendar", "expected"),
    [
        ("本月", {"month_start_day": 25}, "2025-07-25 2025-08-25"),
        ("6月", {"month_start_day": 25}, "2025-06-25 2025-07-25"),
        ("6月10日", {"month_start_day": 25}, "2025-06-10 2025-06-11"),
        ("近7天", {"lag_days": 1}, "2025-08-13 2025-08-20"),
        ("本月至今", {"lag_days": 1}, "2025-08-01 2025-08-20"),
        ("本月至今", {"lag_days": 1, "today": date(2025, 8, 1)}, "2025-08-01 2025-08-02"),
        ("昨天", {"lag_days": 1}, "2025-08-19 2025-08-20"),
        ("上个小时", {"today": datetime(2025, 8, 20, 9, 40)}, "2025-08-20T08:00 2025-08-20T09:00"),
    ],
)
def test_a_business_has_its_own_calendar(phrase, calendar, expected):
    assert periods(phrase, **calendar) == [expected]


@pytest.mark.parametrize(
    ("before", "phrase", "expected"),
    [
        ("2023年3月", "6月呢", "2023-06-01 2023-07-01"),
        ("2023年3月", "国庆当天呢", "2023-10-01 2023-10-02"),
        ("2023年3月5日", "8号呢", "2023-03-08 2023-03-09"),
        ("2023年3月", "上个月呢", "2025-07-01 2025-08-01"),
        ("2023年3月", "再往前一个月", "2023-02-01 2023-03-01"),
        ("2023年3月", "下一个月", "2023-04-01 2023-05-01"),
        ("2023年3月", "the month before", "2023-02-01 2023-03-01"),
        ("2023年3月", "前一年", "2022-03-01 2022-04-01"),
        ("2023年3月1日", "前一天", "2023-02-28 2023-03-01"),
        ("2023年3月1日", "后一天", "2023-03-02 2023-03-03"),
        ("近7天", "再往前7天", "2025-08-07 2025-08-14"),
        ("二季度", "再往前一个月", "2025-03-01 2025-04-01"),
    ],
)
def test_a_follow_up_leans_on_the_previous_period(before, phrase, expected):
    assert periods(phrase, previous=parse_period(before, today=TODAY)) == [expected]


def test_a_year_composes_with_tokens_spliced_in_for_slang():
    spliced = [Token(2, 5, token.senses, "slang") for token in tokens_of("6月1日到6月18日")]
    [token] = read_dates([*tokens_of("去年"), *spliced], Calendar(TODAY))
    assert shown(token.senses["PERIOD"].periods[0]) == "2024-06-01 2024-06-19"


@pytest.mark.parametrize(("question", "reason"), [("每月15号的销量", "same day"), ("头一个月的销量", "start of")])
def test_a_part_with_no_single_host_is_declined(question, reason):
    with pytest.raises(UnsupportedError, match=reason):
        read(question)
