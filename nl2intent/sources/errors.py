"""What can go wrong between a query and its rows. No message holds a password."""

from nl2intent.errors import Nl2IntentError


class SourceError(Nl2IntentError):
    """A database can't be opened, or it refused a query."""


class UnsafeQueryError(SourceError):
    """The text is not a single SELECT that only reads tables. It was never sent."""


class QueryTimeoutError(SourceError):
    """The query ran past its time limit and was stopped."""


class QueryCancelledError(SourceError):
    """The caller stopped the query."""


class ConnectionLostError(SourceError):
    """The server can't be reached, or it went away. The next query connects afresh."""
