"""Turn a business question into a typed Intent, and an Intent into SQL."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nl2intent.agent import Agent, Answer, connect
    from nl2intent.catalog import Catalog
    from nl2intent.dialog.rejection import Rejector
    from nl2intent.dialog.session import Session
    from nl2intent.dialog.stores import MemoryStore, RedisStore, StoreError
    from nl2intent.errors import DictionaryError, Nl2IntentError, UnsupportedError
    from nl2intent.genies.date import parse_period
    from nl2intent.intent import Intent
    from nl2intent.parser import Parser
    from nl2intent.policy import DeniedError, PolicyError, load_policy
    from nl2intent.result import Result, Status
    from nl2intent.sources import SourceError
    from nl2intent.sql import compile_sql

# Each name loads on first use, so that importing the package costs nothing.
_HOMES = {
    "agent": ("Agent", "Answer", "connect"),
    "catalog": ("Catalog",),
    "dialog.rejection": ("Rejector",),
    "dialog.session": ("Session",),
    "dialog.stores": ("MemoryStore", "RedisStore", "StoreError"),
    "errors": ("DictionaryError", "Nl2IntentError", "UnsupportedError"),
    "genies.date": ("parse_period",),
    "intent": ("Intent",),
    "parser": ("Parser",),
    "policy": ("DeniedError", "PolicyError", "load_policy"),
    "result": ("Result", "Status"),
    "sources": ("SourceError",),
    "sql": ("compile_sql",),
}

__all__ = [
    "Agent",
    "Answer",
    "Catalog",
    "DeniedError",
    "DictionaryError",
    "Intent",
    "MemoryStore",
    "Nl2IntentError",
    "Parser",
    "PolicyError",
    "RedisStore",
    "Rejector",
    "Result",
    "Session",
    "SourceError",
    "Status",
    "StoreError",
    "UnsupportedError",
    "compile_sql",
    "connect",
    "load_policy",
    "parse_period",
]


def __getattr__(name: str) -> Any:
    home = next((module for module, names in _HOMES.items() if name in names), None)
    if home is None:
        raise AttributeError(f"module 'nl2intent' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"nl2intent.{home}"), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
