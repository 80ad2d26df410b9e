"""A policy's refusals. None of them repeats a stored value."""

from nl2intent.errors import FileError, Nl2IntentError


class PolicyError(FileError):
    """A policy is invalid, or doesn't fit its dictionaries."""


class DeniedError(Nl2IntentError):
    """The user may not see what an Intent asks for."""

    def __init__(self, english: str, chinese: str | None = None) -> None:
        super().__init__(english)
        self.chinese = chinese or english

    def reason(self, language: str) -> str:
        return self.chinese if language == "zh" else str(self)
