"""Database URLs. No error here repeats the URL, which may hold a password."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from nl2intent.sources.errors import SourceError

# The password runs to the last @, since people paste passwords without escaping them.
_URL = re.compile(
    r"(?P<scheme>[a-z][\w.:-]+?)(?:\+(?P<driver>\w+))?://(?:(?P<user>[^:/?]*)(?::(?P<password>.*))?@)?(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True)
class Address:
    scheme: str
    driver: str | None
    user: str | None
    password: str | None = field(repr=False)
    host: str | None
    port: int | None
    database: str | None  # or a file's path
    options: dict[str, str] = field(repr=False)


def read_address(text: str) -> Address | None:
    """None if the text is no URL."""
    if not (match := _URL.fullmatch(text.strip())):
        return None
    try:
        parts = urlsplit(f"//{match['rest']}", allow_fragments=False)
        host, port = parts.hostname, parts.port
    except ValueError:
        raise SourceError("can't read the database URL; write it as scheme://user:password@host:port/name") from None
    options = dict(parse_qsl(parts.query))
    return Address(
        scheme=match["scheme"].lower(),
        driver=match["driver"],
        user=unquote(match["user"] or "") or options.pop("user", None),
        password=unquote(match["password"] or "") or options.pop("password", None),
        host=host,
        port=port,
        database=unquote(parts.path[1:]) or None,
        options=options,
    )


def missing_driver(extra: str) -> SourceError:
    return SourceError(f"this database's driver is not installed; install nl2intent with its `{extra}` extra")
