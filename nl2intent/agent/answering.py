"""From a parsed question to its answer, or to the reason that it has none."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.agent.answer import Answer
from nl2intent.agent.attribution.analysis import attribute
from nl2intent.agent.attribution.report import attribution_figures, attribution_notes, attribution_summary
from nl2intent.agent.charts import Figures
from nl2intent.agent.events import logger
from nl2intent.agent.notes import coverage, notes_on
from nl2intent.agent.queries import Queries, TooCostlyError
from nl2intent.agent.summary import is_empty, summarize
from nl2intent.errors import Nl2IntentError, UnsupportedError
from nl2intent.intent import Intent, Kind
from nl2intent.policy import DeniedError
from nl2intent.restate import column_names
from nl2intent.restate.wording import pick
from nl2intent.result import Result, Status
from nl2intent.schema import Subject
from nl2intent.sources import ConnectionLostError, QueryCancelledError, QueryTimeoutError, SourceError


def answer_from(result: Result) -> Answer:
    """A denied question comes without its reading, which could spell out a hidden value."""
    answer = Answer(question=result.question, status=result.status, language=result.language, message=result.message)
    if result.status is Status.DENIED:
        return answer
    return replace(
        answer,
        kind=result.kind,
        intent=result.intent,
        restatement=result.restatement,
        options=result.options,
        unknown=result.unknown,
        edits=result.edits,
        sources=result.sources,
        spans=result.spans,
        routing=result.routing,
    )


def with_data(answer: Answer, intent: Intent, subject: Subject, queries: Queries) -> Answer:
    if intent.kind is Kind.ATTRIBUTION:
        return _with_attribution(answer, intent, subject, queries)
    language = answer.language
    sql, rows, truncated = queries.fetch(intent, subject, "answer")
    # The total row comes last, so the cap cuts it off.
    shown = intent.model_copy(update={"totals": False}) if intent.totals and truncated else intent
    if shown.totals and rows:
        rows[-1] = (pick(language, "合计", "Total"), *rows[-1][1:])
    columns = column_names(intent, subject, language)
    table = Figures(shown, subject, columns, rows, language)
    covered = coverage(table, queries) if is_empty(table) else None
    notes = notes_on(table, queries, truncated=truncated)
    with queries.timeline.step("summarize"):
        summary = summarize(table, truncated=truncated, covered=covered)
    return replace(
        answer,
        sql=sql,
        columns=columns,
        rows=rows,
        truncated=truncated,
        summary=summary,
        notes=notes,
        _table=table,
        _drawn=table,
    )


def _with_attribution(answer: Answer, intent: Intent, subject: Subject, queries: Queries) -> Answer:
    found, sql = attribute(intent, subject, queries, answer.language)
    table, drawn = attribution_figures(found, intent, subject, answer.language)
    with queries.timeline.step("summarize"):
        summary = attribution_summary(found, table, answer.spans)
    return replace(
        answer,
        sql=sql,
        columns=list(table.columns),
        rows=[tuple(row) for row in table.rows],
        summary=summary,
        notes=attribution_notes(found, table),
        attribution=found,
        _table=table,
        _drawn=drawn,
    )


def failure(result: Result, error: Exception, queries: Queries) -> Answer:
    language = result.language
    bare = Answer(question=result.question, status=Status.ERROR, language=language)
    if isinstance(error, DeniedError) and not isinstance(error, TooCostlyError):
        return replace(bare, status=Status.DENIED, message=error.reason(language))
    if not isinstance(error, Nl2IntentError):
        logger.error("run %s failed", queries.timeline.run_id, exc_info=error)
        return replace(bare, message=pick(language, "内部错误，详情见服务日志", "Internal error; see the server's log"))
    # The reading is shown only if the policy has passed it, which is so once there is an event.
    read = replace(answer_from(result), kind=None, intent=None) if queries.timeline.events else bare
    if isinstance(error, TooCostlyError | UnsupportedError):
        status = Status.DENIED if isinstance(error, TooCostlyError) else Status.UNSUPPORTED
        return replace(read, status=status, message=error.reason(language))
    return replace(read, status=Status.ERROR, message=_trouble(error, queries, language))


def _trouble(error: Nl2IntentError, queries: Queries, language: str) -> str:
    if isinstance(error, QueryTimeoutError):
        seconds = f"{queries.limits.timeout:g}"
        return pick(
            language,
            f"查询超过 {seconds} 秒的时限，已停止。请缩短时间范围或加上筛选条件",
            f"The query was stopped at the time limit of {seconds} s. Ask for a shorter period, or add a filter",
        )
    if isinstance(error, QueryCancelledError):
        return pick(language, "查询已取消", "The query was cancelled")
    if not isinstance(error, SourceError):
        return str(error)
    if isinstance(error, ConnectionLostError):
        what = pick(language, "数据库连接中断，请再问一次", "The connection to the database was lost; ask again")
    else:
        what = pick(language, "数据库未能执行查询", "The database could not run the query")
    if queries.access:
        # An engine's own words can quote a value that the policy hides.
        logger.warning("run %s failed: %s", queries.timeline.run_id, error)
        return what
    return what + pick(language, f"（{error}）", f" ({error})")
