"""Reading a question's dates with a few stand-alone nouns, as the parser would with a dictionary."""

import re
from datetime import date

from nl2intent.genies.data.terms import NOUN, Role, Term
from nl2intent.genies.date import Calendar, read_dates
from nl2intent.genies.query import fold, tokenize
from nl2intent.grammar import Senses, Token

TODAY = date(2025, 8, 20)  # a Wednesday

_NOUNS = {
    Role.METRIC: "销售额 销量 收入 库存 sales",
    Role.TABLE: "门店 订单 套餐 stores orders",
    Role.DIMENSION: "大区 工龄 片长 时长 年龄 评分 price",
}
_NUMBER_FIELDS = {"工龄", "片长", "时长", "年龄", "评分", "price"}


def tokens_of(question, values=()):
    text = fold(question)
    nouns = [(role, word) for role, words in _NOUNS.items() for word in words.split()]
    terms = []
    for role, word in [*nouns, *((Role.VALUE, value) for value in values)]:
        senses = {NOUN: (Term("shop", role, word),)} | ({"NUMBER_FIELD": True} if word in _NUMBER_FIELDS else {})
        terms += [Token(*found.span(), Senses(senses), "dictionary") for found in re.finditer(word, text)]
    return tokenize(text, terms)


def read(question, today=TODAY, **settings):
    return read_dates(tokens_of(question), Calendar(today, **settings))


def named(question, **settings):
    """What the question's one date phrase names."""
    [found] = [token.senses["PERIOD"] for token in read(question, **settings) if "PERIOD" in token.senses]
    return found


def shown(period):
    """A period as "start end", the end excluded; an open end is "-"."""
    return " ".join(end.isoformat().removesuffix(":00") if end else "-" for end in (period.start, period.end))


def periods(question, **settings):
    return [shown(period) for period in named(question, **settings).periods]
