"""What a word of a dictionary can stand for."""

from __future__ import annotations

from enum import IntEnum, StrEnum
from typing import NamedTuple

NOUN = "NOUN"  # the class of a token whose value is the Terms that it may mean
TERM = "TERM"  # beside its classes, a noun keeps the Term that it was read as
WORDING = "WORDING"  # a token that comes from slang has its own text here, since its span is the slang's


class Role(StrEnum):
    SUBJECT = "subject"
    TABLE = "table"
    METRIC = "metric"
    DIMENSION = "dimension"
    VALUE = "value"
    GROUP = "group"  # several values under one name
    TEXT = "text"  # part of several values, which selects all that hold it
    EVENT = "event"  # the verb of a date: 发布 for 发布日期
    SLANG = "slang"


class How(IntEnum):
    """How closely a word fits its meaning, the closest first."""

    CONFIRMED = 0
    EXACT = 1
    SHORT = 2  # 杭州 for 杭州市
    TYPO = 3
    SYNONYM = 4
    PART = 5  # the head of a name: 评分 for 观众评分
    KINDRED = 6  # a near synonym of the head: 得分 for 观众评分
    HINT = 7  # any other part, which alone names nothing: 成立 for 成立时间


class Term(NamedTuple):
    """`id` is a table's or a field's. `value` is a stored value, a group's name or the words that slang stands for."""

    subject: str
    role: Role
    id: str
    value: str | None = None
    how: How = How.EXACT

    @property
    def key(self) -> str:
        """The meaning as text, for a clarifying option to carry."""
        return "\t".join((self.subject, self.role, self.id, self.value or ""))

    @classmethod
    def from_key(cls, key: str) -> Term | None:
        parts = key.split("\t", 3)
        if len(parts) != 4 or parts[1] not in tuple(Role):
            return None
        return cls(parts[0], Role(parts[1]), parts[2], parts[3] or None, How.CONFIRMED)
