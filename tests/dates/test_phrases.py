"""Phrases and the periods that they name, on Wednesday 20 August 2025. Ends are excluded; "-" is open."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2intent import parse_period
from nl2intent.genies.query import grammar
from tests.dates.reading import TODAY, shown

PHRASES = """
2025-08-20 2025-08-21: 今天, 今日, today, 20250820, 2025-08-20, 2025/8/20, 2025.8.20, 8月20号, 8/20/2025, 20/8/2025
2025-08-20 2025-08-21: 二〇二五年八月二十日, ２０２５年８月２０日
2025-08-20 2025-08-21: 本周三, 这礼拜三, 周三, Aug 20th, 20 August 2025, 今天到现在, 今儿个
2025-08-19 2025-08-20: 昨天, 前一天, 1天前, yesterday, a day ago, 2025-Aug-19, the 19th, Tuesday the 19th, 8月19日周二
2025-08-19 2025-08-20: 昨儿, 昨儿个, 昨个儿
2025-08-18 2025-08-19: 前天, 前儿个
2025-08-15 2025-08-16: 上周五, 上个星期五, 上周的周五, 上禮拜五, 周五, last Friday, Friday last week, this past Friday
2025-08-17 2025-08-18: 上周日, 上个礼拜天, 上周最后一天, last Sunday, 3 days before today
2024-08-25 2024-08-26: 8月25日, August twenty-fifth, 25 Aug 24
2024-08-20 2024-08-21: 去年今天, 去年的今天, today last year
2025-09-03 2025-09-04: 2 weeks from now, in two weeks, 14天后
2025-08-20 2025-09-01: from now till next week, 从现在到下周
2024-02-29 2024-03-01: 2月29日, Feb 29
2025-07-31 2025-08-01: 31号, 上月最后一天, last day of July, the last day of last month
2024-03-04 2024-03-05: 3/4/2024, 3-4-24
1975-03-04 1975-03-05: 3/4/75, 75-03-04, 4-Mar-75, 75年3月4日, March 4 nineteen seventy five
2025-08-11 2025-08-18: 上周, 上一周, 上个星期, 第33周, 2025-W33, last week, week 33, the week of August 13, 8月第二周
2025-08-11 2025-08-18: week ending August 17, the week starting on Aug 11, 8月13日那周
2024-12-30 2025-01-06: 今年第一周, 2025年第1周, first week of 2025
2025-08-16 2025-08-18: 上周末, 上个周末, 上周周末, 上周六到周日, last weekend
2025-08-11 2025-08-16: 上周工作日, 上周一到周五, 上周一至五, last week from Monday to Friday
2025-08-01 2025-09-01: 本月, 这个月, 当月, 8月份, 202508, 2025.08, 2025-08, 8/2025, this month, Aug '25, August of 2025
2025-07-01 2025-08-01: 上个月, 上月, 上一个月, 一个月前, 三季度第一个月, 整个7月, last month, in July, last full month
2025-06-01 2025-07-01: 上上个月, 上上月, 两个月前, 俩月前, the month before last, the month of June, last June
2024-12-01 2025-01-01: 12月, 去年年底, 去年底, 2024年末, December, end of last year, the last month of 2024
2025-04-01 2025-07-01: 上季度, 上一季度, 二季度, 第2季度, Q2, 2025Q2, 25Q2, 25年Q2, 2Q 2025, last quarter, 4到6月
2024-07-01 2024-10-01: 去年第三季度, 24年Q3, 2024 Q3, Q3 2024, Q3 last year, the third quarter of 2024
2024-07-01 2025-01-01: 去年下半年, 2024H2, 去年后6个月, second half of 2024, the last six months of last year
2025-01-01 2025-07-01: 上半年, H1, 1-6月, 今年1月至6月, 今年前半年, first half of the year, Jan-Jun 2025
2025-01-01 2025-04-01: 今年前3个月, 今年头三个月, 2025年的前3个月, first 3 months of this year
2025-01-01 2025-10-01: 前三季度, 今年前三个季度, 一到三季度
2024-01-01 2025-01-01: 去年, 2024年, 2024, 24年, 二四年, 2024年度, 去年全年, FY24
2024-01-01 2025-01-01: last year, for 2024, twenty twenty four
2022-01-01 2025-01-01: 2022-2024年, 2022年到2024年, 22至24年, 2022~2024, between 2022 and 2024, 近三个完整年
1990-01-01 2000-01-01: 90年代, 九十年代, 上世纪90年代, 20世纪90年代, the 90s, the 1990's, the nineties
1900-01-01 2000-01-01: 20世纪, 上个世纪, the twentieth century
2025-08-14 2025-08-21: 近7天, 最近七日, 过去一周, 这7天, 7天内, last 7 days, the past week, over the last week
2025-08-19 2025-08-21: 前两天, 这两天, 昨今两天, last two days
2025-05-21 2025-08-21: 近3个月, 最近3月, 前3个月, 近一季度, trailing 3 months, in the last three months
2025-02-21 2025-08-21: 近半年, 半年来, 过去6个月, 这半年, 这半年来
2024-02-21 2025-08-21: 近一年半, 近1.5年, past 18 months
2025-08-06 2025-08-21: 近半个月, 这半个月
2024-08-21 2025-08-21: 近一年, 这一年来
2025-05-01 2025-08-01: 近3个完整月, 上三个月, last 3 complete months
2025-08-21 2025-08-24: 未来3天, next 3 days, 3 days starting tomorrow
2025-01-01 2025-08-21: 今年到现在, 今年以来, 年初至今, 今年截至目前, YTD, year to date, so far this year, since January
2025-01-01 2025-08-21: 开年以来, 今年开年到现在
2024-01-01 2024-08-21: 去年YTD, 2024 YTD
2025-07-01 2025-08-21: QTD, 本季度至今, 7月以来, 从上个月到现在, 7月到今天, since July 1, between July and now
2025-08-01 2025-08-21: MTD, 月初到现在, 本月1号到今天, month-to-date
2025-07-01 2025-07-11: 上月上旬, 7月初, 上月月初, 上个月前10天, 7月1-10日, early July, July 1-10, 1 to 10 July
2025-07-21 2025-08-01: 7月下旬, 上月底, 月底, 上月最后11天, the end of July
2025-07-16 2025-08-01: 7月下半月, second half of July
2025-07-07 2025-08-04: 2025/7/7-2025/8/3, 7/7~8/3, 7月7日到8月3日, 从7月7号至8月3号, 7.7-8.3, from July 7 through Aug 3
2024-11-01 2025-03-01: 去年11月到2月, 11月到2月, 去年11月至今年2月, Nov-Feb 2025, November 2024 to February 2025
2025-07-01 2025-10-01: 7月到9月, between July and September, after June and before October
- 2025-07-01: 截至6月, 截止到6月底, 6月底之前, 6月及以前, 7月之前, 早于7月, 不晚于6月, 7月前, 到6月30日为止
- 2025-07-01: before July, as of June 30
2025-07-01 -: 6月之后, 7月及以后, 7月起, 从7月开始, after June, July onwards, starting in July, July or later
- 2025-08-21: 截至目前, 截至今天, 到目前为止, until now
- 2025-07-22: 30天以前
2024-10-01 2024-10-08: 国庆, 去年国庆节, 2024年国庆假期, 十一黄金周, 去年十一, 国庆期间
2024-10-01 2024-10-02: 国庆当天, 去年国庆节那天
2024-10-01 2024-10-04: 国庆头三天, 国庆假期头3天
2024-09-28 2024-10-01: 国庆之前3天
2025-10-01 2025-10-09: 今年国庆, 今年中秋
2025-01-28 2025-02-05: 春节, 今年春节假期, Chinese New Year
2025-01-21 2025-01-28: 春节前一周, the week before Chinese New Year
2025-01-29 2025-01-30: 春节当天, 大年初一, 正月初一, 农历1月1日
2025-01-28 2025-01-29: 除夕, 大年三十, 腊月廿九
2025-01-07 2025-01-08: 腊八, 今年腊八节, 腊月初八
2025-05-01 2025-05-06: 五一, 劳动节假期
2025-04-04 2025-04-07: 清明节
2025-05-31 2025-06-03: 端午
2023-12-30 2024-01-02: 2024年元旦
2005-06-11 2005-06-12: 2005年端午节
2025-07-25 2025-08-23: 闰六月, 2025年农历闰6月
2024-08-10 2024-08-11: 七夕, 农历七月初七
2024-11-11 2024-11-12: 双十一, 去年双11, Singles' Day
2024-11-29 2024-11-30: 黑五, Black Friday, the last Friday of November, 11月最后一个周五, the day after Thanksgiving
2025-05-11 2025-05-12: 母亲节, 5月第二个星期日, second Sunday of May
2026-04-05 2026-04-06: next Easter, Easter 2026
2024-08-31 2024-09-03: Labor Day weekend
2025-08-20T06:00 2025-08-20T12:00: 今天上午, this morning
2025-08-19T18:00 2025-08-20T00:00: 昨晚, 昨天晚上, last night, yesterday evening
2025-08-19T15:00 2025-08-19T17:00: 昨天下午3点到5点, 昨天15点至17点, 昨天15到17点, yesterday 3pm to 5pm, 昨天15:00-17:00
2025-08-19T22:00 2025-08-20T02:00: 昨天22点到2点, 昨晚10点到今天凌晨2点
2025-08-20T22:00 2025-08-21T00:00: 近2小时, last two hours, 过去2h, last 2h
2024-06-01 2024-07-01: 2024-06-01 00:00:00至2024-06-30 23:59:59
2024-06-01T10:00:30 2024-06-01T12:00: 2024-06-01T10:00:30到2024-06-01 11:59:59
2005-09-01 2005-09-02: 2005年的九月一日, 两千零五年九月一号
- 2025-07-01: 6月及其之前, 6月或更早, 6月（含）以前, 6月30日之前(含当天), 7月1日（不含）之前, 截至7月1日（不含）
- 2025-07-01: by June 30, by the end of June, as at 30 June, up to and including June, 截至2025-06-30 23:59:59
2020-01-01 -: 2020年及之后, 2020年及其以后, 2020年（含2020年）以后, 2020年往后, 2019年过后, post-2019
2020-01-01 -: on and after January 1 2020, 2020年1月1日起（含）
2025-06-02 2025-06-18: 6月1日（不含）至6月17日（含）, 6月2日(含)至6月18日(不含)
2025-08-13 2025-08-20: 近7天（不含今天）, 不含今天的近7天, 截至昨天的近7天, last 7 days excluding today
2025-08-14 2025-08-21: 近7天（含今天）, 最近这一周, 刚过去的一周, 7天之内, 近7d, less than 7 days ago
2025-05-01 2025-08-01: 近3个月（不含本月）, 截至7月底的3个月, the three months to July, 5月到7月这三个月
2025-07-01 2025-08-01: 刚刚过去的7月, 7月整个月, 7月当月, 7月的时候, 上个月一个月, 7月1日0点到7月31日23:59
2025-02-05 2025-02-12: 春节后第一周
2024-10-10 2024-10-11: 国庆之后的第3天
2024-10-01 2024-10-08: 国庆七天, 国庆那几天
2024-02-10 2024-02-18: 去年过年
2025-06-11 2025-08-01: 6月中到7月底
2025-06-02 2025-06-09: 2025年23周, 2025年W23, W23 2025, w/c 2 June
2025-05-12 2025-06-09: 第20到23周
2024-01-01 2024-07-01: 1H24, 1H 2024, 2024年上半年度, 去年元月到6月
2024-08-21 2025-08-21: TTM
2025-08-07 2025-08-21: past fortnight, the past couple of weeks
- 2025-07-22: more than 30 days ago
"""
CASES = [
    (phrase, expected)
    for expected, phrases in (line.split(": ") for line in PHRASES.strip().splitlines())
    for phrase in phrases.split(", ")
]


@pytest.mark.parametrize(("phrase", "expected"), CASES)
def test_a_phrase_names_its_period(phrase, expected):
    period = parse_period(phrase, today=TODAY)
    assert period is not None
    assert shown(period) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("2024财年", "2024-04-01 2025-04-01"),
        ("上一财年", "2024-04-01 2025-04-01"),
        ("this fiscal year", "2025-04-01 2026-04-01"),
        ("FY24 Q4", "2025-01-01 2025-04-01"),
        ("Q1 of FY2024", "2024-04-01 2024-07-01"),
        ("2024财年下半年", "2024-10-01 2025-04-01"),
        ("2024财年2月", "2025-02-01 2025-03-01"),
        ("2024财年Q1到Q3", "2024-04-01 2025-01-01"),
        ("FYTD", "2025-04-01 2025-08-21"),
        ("FY2023/24", "2023-04-01 2024-04-01"),
        ("2023-2024财年", "2023-04-01 2024-04-01"),
        ("2022-2024财年", "2022-04-01 2025-04-01"),
        ("上个财季", "2025-04-01 2025-07-01"),
        ("2024年第4财季", "2025-01-01 2025-04-01"),
        ("第四财季", "2025-01-01 2025-04-01"),
        ("第二财季", "2025-07-01 2025-10-01"),
        ("fiscal Q2 2024", "2024-07-01 2024-10-01"),
        ("财年至今", "2025-04-01 2025-08-21"),
        ("2024年第一季度", "2024-01-01 2024-04-01"),
        ("去年", "2024-01-01 2025-01-01"),
    ],
)
def test_only_a_fiscal_word_makes_a_period_fiscal(phrase, expected):
    assert shown(parse_period(phrase, today=TODAY, fiscal_year_start=4)) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("去年4月到6月", "2024-04-01 2024-07-01"),
        ("近7天", "2025-03-09 2025-03-16"),
        ("最近3月", "2024-12-16 2025-03-16"),
        ("上一季度", "2024-10-01 2025-01-01"),
    ],
)
def test_phrases_that_are_often_misread(phrase, expected):
    assert shown(parse_period(phrase, today=date(2025, 3, 15))) == expected


def test_a_window_of_months_starts_on_a_day_that_exists():
    assert shown(parse_period("近1个月", today=date(2025, 3, 30))) == "2025-02-28 2025-03-31"


@pytest.mark.parametrize("zone", [None, UTC])
def test_hours_count_from_the_time_given(zone):
    now = datetime(2025, 8, 20, 1, 30, tzinfo=zone)
    assert shown(parse_period("近2小时", today=now)) == "2025-08-19T23:30 2025-08-20T01:30"
    assert shown(parse_period("昨天", today=now)) == "2025-08-19 2025-08-20"


def test_today_defaults_to_the_present():
    before = date.today()
    assert before <= parse_period("今天").start <= date.today()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "最近",
        "销售额",
        "上个月销售额",
        "6月和7月",
        "2月30日",
        "3天",
        "三四年",
        "25-08-20",
        "上个工作日",
        "国庆三天",
        "去年四个季度",
        "近7天（不含上周）",
        "下午",
        "再往前一个月",
        "今天" * 200,
    ],
)
def test_text_that_is_not_one_period_gives_none(text):
    assert parse_period(text, today=TODAY) is None


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="text must be a str"):
        parse_period(2024)
    with pytest.raises(TypeError, match="today must be a date"):
        parse_period("今天", today="2025-08-20")
    with pytest.raises(ValueError, match="from 1 to 12"):
        parse_period("今天", fiscal_year_start=13)


_DATE_RULES = [rule for stage, rules in grammar().rules.items() if stage.startswith("date_") for rule in rules]
_PIECES = [text for rule in _DATE_RULES for text in rule.examples]
_GLUE = ["", " ", "的", "到", "和", "以来", "之前", " of ", " to ", "0", "99", "前3天", "当天", "底"]


@settings(max_examples=500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(_PIECES) | st.sampled_from(_GLUE), max_size=4), st.dates())
def test_any_jumble_of_date_words_gives_a_period_or_none(pieces, today):
    period = parse_period("".join(pieces), today=today)
    assert period is None or period.start or period.end
