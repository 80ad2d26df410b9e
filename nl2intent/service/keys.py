"""API keys, and who each one stands for. No message here repeats anything from the file's entries."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

from nl2intent.errors import FileError
from nl2intent.files import Document, StrPath, read_yaml
from nl2intent.policy import User

KeySource = StrPath | Mapping[str, Any]
_KEY = re.compile(r"[!-~]{16,}")


@dataclass(frozen=True)
class Caller:
    """`name` is whom the rate is counted for; `user` holds the attributes that a policy reads."""

    name: str
    user: User | None = None
    admin: bool = False


class _Written(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _only_known_fields(cls, data: Any) -> Any:
        # The usual report would quote the unknown field, which may be a key put in the wrong place.
        if isinstance(data, Mapping) and not data.keys() <= cls.model_fields.keys():
            raise ValueError(f"expected only these fields: {', '.join(cls.model_fields)}")
        return data


class _Entry(_Written):
    name: str = Field(min_length=1)
    key: str | None = Field(default=None, repr=False)
    sha256: str | None = Field(default=None, pattern="^[0-9a-fA-F]{64}$", repr=False)
    user: dict[str, str | int | bool | list[str | int]] = {}
    admin: bool = False

    @model_validator(mode="after")
    def _one_secret(self) -> Self:
        if (self.key is None) == (self.sha256 is None):
            raise ValueError("give either key or sha256")
        if self.key is not None and not _KEY.fullmatch(self.key):
            raise ValueError("a key is at least 16 ASCII characters, with no spaces")
        return self


class _File(_Written):
    version: int = Field(default=1, ge=1, le=1)
    keys: list[_Entry] = Field(min_length=1)


class Keys:
    """Keys are held and looked up as digests, so the time of a look-up says nothing about them."""

    def __init__(self, source: KeySource, *, policed: bool) -> None:
        document = _read(source) if isinstance(source, str | os.PathLike) else Document("keys", source)
        self._callers: dict[str, Caller] = {}
        for at, entry in enumerate(document.validate(_File).keys):
            digest = entry.sha256.lower() if entry.sha256 else _digest(entry.key or "")
            if digest in self._callers:
                raise document.fault(["keys", at], "an earlier entry has the same key")
            # The id keeps sessions apart, but alone it must not make a user whom a policy lets in.
            user = None if policed and not entry.user else {"id": entry.name} | entry.user
            self._callers[digest] = Caller(f"key:{entry.name}", user, entry.admin)

    def caller(self, authorization: str) -> Caller | None:
        scheme, _, key = authorization.partition(" ")
        return self._callers.get(_digest(key.strip())) if scheme.lower() == "bearer" else None


def _read(path: StrPath) -> Document:
    try:
        return read_yaml(path)
    except FileError as error:  # a fault in the YAML itself quotes the text at fault
        raise FileError(re.sub(rf"'{_KEY.pattern}'", "a name", str(error))) from None


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
