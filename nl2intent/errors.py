"""The errors that callers may catch. Each message names the cause and, where there is one, the mend."""


class Nl2IntentError(Exception):
    """The base of every error that nl2intent raises on purpose."""


class FileError(Nl2IntentError, ValueError):
    """A file is missing, unreadable or not in the expected form."""


class DictionaryError(FileError):
    """A subject dictionary is invalid, or doesn't fit its database."""


class UnsupportedError(Nl2IntentError, ValueError):
    """An Intent asks for something that its subject or dialect can't express."""

    def __init__(self, english: str, chinese: str | None = None) -> None:
        super().__init__(english)
        self.chinese = chinese or english

    def reason(self, language: str) -> str:
        return self.chinese if language == "zh" else str(self)
