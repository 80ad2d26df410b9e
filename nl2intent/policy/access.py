"""What one user may see."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from nl2intent.intent import Filter, Intent
from nl2intent.policy.errors import DeniedError
from nl2intent.policy.fields import FieldLimits, field_limits
from nl2intent.policy.grants import RowGrants
from nl2intent.policy.masks import Mask
from nl2intent.policy.rules import Rules, User, id_in
from nl2intent.policy.uses import uses_of
from nl2intent.schema import Field, Subject

# (subject, table, dimension, filter): the dimension's stored values among the table's rows that the filter selects.
ValueReader = Callable[[Subject, str, str, Filter], Collection[str]]
_View = tuple[Subject, FieldLimits, RowGrants]
_MAX_VIEWS = 64


class Access:
    """Made by `Policy.access`. Every method fails closed."""

    def __init__(
        self, written: Rules, named: Mapping[str, frozenset[str]], user: User, read_values: ValueReader | None
    ) -> None:
        self._written, self._named, self._user, self._read_values = written, named, user, read_values
        self._rules = [rule for rule in written.rules if rule.applies_to(user)]
        self._views: dict[str, _View] = {}

    def check(self, intent: Intent, subject: Subject) -> None:
        """Raises DeniedError unless the user may ask this."""
        self.check_subject(subject)
        _, limits, rows = self._view(subject)
        uses = uses_of(intent, subject)
        if blocked := (uses.shown | uses.examined) & limits.blocked:
            field = _field(subject, min(blocked))
            raise DeniedError(f"You may not see {field.title('en')}", f"你没有权限查看「{field.name}」")
        if masked := uses.examined & limits.masks.keys():
            field = _field(subject, min(masked))
            raise DeniedError(
                f"{field.title('en')} is masked for you, so it can't be filtered, sorted or computed with",
                f"「{field.name}」对你已脱敏，不能用来筛选、排序或计算",
            )
        for tables in uses.tables:
            if len({self.row_filter(subject, table) for table in sorted(tables - rows.open)}) > 1:
                raise DeniedError(
                    "These figures come from tables of which you see different parts; ask for each alone",
                    "这些指标来自不同的表，而你在这些表上的数据权限不同，请分开提问",
                )
        for dimension_id, value in sorted(uses.values):
            if self._sees(subject, dimension_id, value) is False:
                field = _field(subject, dimension_id)
                raise DeniedError(
                    f"The question names a value of {field.title('en')} outside the rows that you may see",
                    f"问题中的「{field.name}」不在你有权查看的数据范围内",
                )

    def check_user(self) -> None:
        if not self._user:
            raise DeniedError("A policy is in force, so a user is needed", "已启用权限策略，需要提供用户身份")

    def check_subject(self, subject: Subject) -> None:
        """Raises DeniedError if the user may ask nothing at all of this subject."""
        self.check_user()
        if self._outdated(subject):
            raise DeniedError(
                f"The policy names a field that {subject.title('en')} no longer has; update the policy",
                f"权限策略引用的字段已不在「{subject.name}」中，请更新策略",
            )

    def row_filter(self, subject: Subject, table_id: str) -> Filter | None:
        """What every scan of this table must also satisfy. Raises DeniedError if none of its rows is granted."""
        self.check_subject(subject)
        rows = self._view(subject)[2]
        if table_id in rows.open:
            return None
        if granted := rows.filter(table_id):
            return granted
        table = subject.tables[table_id]
        raise DeniedError(f"No rule grants you rows of {table.title('en')}", f"你没有权限查看「{table.name}」的数据")

    def mask(self, subject: Subject, dimension_id: str) -> Mask | None:
        return self._view(subject)[1].masks.get(dimension_id)

    def hides_subject(self, subject: Subject) -> bool:
        """True if no question about its data could be answered."""
        if not self._user or self._outdated(subject):
            return True
        rows = self._view(subject)[2]
        return not (rows.open or rows.grants)

    def hides_field(self, subject: Subject, field_id: str) -> bool:
        """True for a blocked metric or dimension. A masked one may be named."""
        return not self._user or self._outdated(subject) or field_id in self._view(subject)[1].blocked

    def hides_value(self, subject: Subject, dimension_id: str, value: str) -> bool:
        """True unless the user is known to be allowed to see this stored value."""
        if self.hides_field(subject, dimension_id) or self.mask(subject, dimension_id):
            return True
        return not self._sees(subject, dimension_id, value)

    def meanings(self, subject: Subject) -> dict[str, str]:
        """The words that stand for another metric for this user. The first rule to define a word wins."""
        return {
            word: metric_id
            for rule in reversed(self._rules)
            for word, name in rule.means.items()
            if (metric_id := id_in(subject, name, subject.metrics))
        }

    def _outdated(self, subject: Subject) -> bool:
        """A reloaded dictionary that renames a blocked field must not unblock it."""
        named = self._named.get(subject.id, ())
        return any(field_id not in subject.dimensions and field_id not in subject.metrics for field_id in named)

    def _view(self, subject: Subject) -> _View:
        view = self._views.get(subject.id)
        if view is None or view[0] is not subject:
            if len(self._views) >= _MAX_VIEWS:
                self._views.clear()
            rows = RowGrants(subject, self._written, self._rules, self._user)
            limits = field_limits(subject, self._rules)
            limits = replace(limits, blocked=limits.blocked | rows.side_doors())
            view = self._views[subject.id] = (subject, limits, rows)
        return view

    def _sees(self, subject: Subject, dimension_id: str, value: str) -> bool | None:
        """Whether the row rules let the user see a value; None if only the data could tell."""
        rows = self._view(subject)[2]
        dimension = subject.dimensions[dimension_id]
        if dimension.table in rows.open or any(value in grant.get(dimension_id, ()) for grant in rows.grants):
            return True
        holders = [table for table, paths in subject.paths.items() if dimension.table in paths]
        if not rows.open.isdisjoint(holders):
            return True
        if all(dimension_id in grant for grant in rows.grants):
            return False
        # The channels that a dictionary lists are anyone's words, but the cities that it lists each have a region.
        home = subject.tables[dimension.table]
        follows_rule = rows.is_ruled(home.id) or (rows.reaching(home.id) and not home.date)
        if value in dimension.values and not follows_rule:
            return True
        if self._read_values is None:
            return None
        tables = [dimension.table] if rows.reaching(dimension.table) else holders
        return any(
            value in self._read_values(subject, table, dimension_id, granted)
            for table in tables
            if (granted := rows.filter(table))
        )


def _field(subject: Subject, field_id: str) -> Field:
    return subject.dimensions.get(field_id) or subject.metrics[field_id]
