"""Turn a business question into a typed Intent, and an Intent into SQL."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nl2intent.errors import DictionaryError, Nl2IntentError, UnsupportedError
    from nl2intent.intent import Intent

# Each name loads on first use, so that importing the package costs nothing.
_HOMES = {
    "DictionaryError": "errors",
    "Intent": "intent",
    "Nl2IntentError": "errors",
    "UnsupportedError": "errors",
}

__all__ = [
    "DictionaryError",
    "Intent",
    "Nl2IntentError",
    "UnsupportedError",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'nl2intent' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"nl2intent.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
