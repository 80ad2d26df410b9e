"""Changes to the subjects, made in one worker and followed by every other that shares its store.

The store holds each subject's latest change, not a history. So a new worker catches up in one step, and any worker
can put the record back after the store has lost it.
"""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from nl2intent.catalog import Catalog
from nl2intent.dialog.stores import Store, StoreError
from nl2intent.errors import DictionaryError, Nl2IntentError
from nl2intent.files import Document, did_you_mean, parse_yaml
from nl2intent.schema import Subject
from nl2intent.schema.loading import resolve
from nl2intent.service.replies import logger

KEY = "subjects"
CHECK_SECONDS = 0.25
RETRY_SECONDS = 2.0  # after a failure, so that a store that hangs delays few requests
_KEPT_SECONDS = 10 * 365 * 24 * 3600
Written = str | dict[str, Any]  # a dictionary as YAML text or as an object


class Change(BaseModel, frozen=True):
    at: float = 0  # the later change wins
    state: Literal["loaded", "preloaded", "unloaded", "forgotten"] | None = None  # None: as the worker began
    read_at: float = 0  # when its dictionary was last uploaded or read again
    dictionary: Written | None = None


class Record(BaseModel):
    version: Literal[1] = 1
    subjects: dict[str, Change] = {}


class Subjects:
    """A subject that the service began with always comes from its own file; an upload can't replace or remove it."""

    def __init__(self, catalog: Catalog, shared: Store | None) -> None:
        self._catalog, self._shared = catalog, shared
        self._own = {info.id for info in catalog.subjects()}
        self._made: dict[str, Change] = {}
        self._lock = threading.Lock()
        self._next_check = math.inf
        self.in_step = True
        if shared:
            self.check()

    def is_uploaded(self, subject_id: str) -> bool:
        return subject_id not in self._own and self._last(subject_id).dictionary is not None

    def is_check_due(self) -> bool:
        return time.monotonic() >= self._next_check

    def check(self) -> None:
        """Follows the other workers. While one request does so, the rest are served as things stand."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            began = time.monotonic()
            self._follow()
            self._next_check, self.in_step = began + CHECK_SECONDS, True
        except Nl2IntentError as error:
            if self.in_step:
                logger.warning("the subjects may differ from the other workers': %s", error)
            self._next_check, self.in_step = time.monotonic() + RETRY_SECONDS, False
        finally:
            self._lock.release()

    def load(self, ids: Sequence[str], dictionaries: Sequence[Written], *, stay: bool) -> None:
        uploads = [_subject(written) for written in dictionaries]
        with self._changing(ids) as now:
            if taken := [subject.id for subject in uploads if subject.id in self._own]:
                raise DictionaryError(f"the service began with a subject {taken[0]!r}; edit its file and reload it")
            loaded = (self._catalog.preload if stay else self._catalog.load)(*ids, *uploads)
            for subject, written in zip(uploads, dictionaries, strict=True):
                self._note(subject.id, read_at=now, dictionary=written)
            staying = {info.id for info in self._catalog.subjects() if info.preloaded}
            for subject_id in loaded:
                self._note(subject_id, at=now, state="preloaded" if subject_id in staying else "loaded")

    def reload(self, ids: Sequence[str]) -> None:
        with self._changing(ids) as now:
            for subject_id in self._catalog.reload(*ids):
                self._note(subject_id, at=now, read_at=now)

    def unload(self, ids: Sequence[str], *, forget: bool) -> None:
        with self._changing(ids) as now:
            if forget and (kept := [subject_id for subject_id in ids if not self.is_uploaded(subject_id)]):
                raise DictionaryError(f"{kept[0]!r} was not uploaded; to remove it, start the service without it")
            for subject_id in dict.fromkeys(ids):
                self._catalog.unload(subject_id, forget=forget)
                if forget:
                    self._made[subject_id] = Change(at=now, state="forgotten")
                else:
                    self._note(subject_id, at=now, state="unloaded")

    @contextmanager
    def _changing(self, ids: Sequence[str]) -> Iterator[float]:
        """Gives the change's time. With the store down, it raises before anything has changed."""
        with self._lock:
            # The admin's change may be the very mend for one that couldn't be followed.
            latest = self._follow(lenient=True)
            known = self._known()
            # Checked here because a Catalog takes any other text for a path.
            if unknown := [subject_id for subject_id in ids if subject_id not in known]:
                raise DictionaryError(f"unknown subject {unknown[0]!r}; {did_you_mean(unknown[0], known)}")
            yield max([time.time(), *(change.at + 0.001 for change in latest.values())])
            try:
                self._merge()
            except StoreError as error:
                raise StoreError(f"{error}; the change is made here, and is shared once the store is back") from None
        if self._shared:
            time.sleep(CHECK_SECONDS)  # so that every worker's check is due by the time the caller hears back

    def _follow(self, *, lenient: bool = False) -> Mapping[str, Change]:
        latest, failure = self._merge(), None
        for subject_id, change in latest.items():
            if change != self._last(subject_id):
                try:
                    self._make(subject_id, change)
                    self._made[subject_id] = change
                except Nl2IntentError as error:
                    failure = error
        if failure and not lenient:
            raise failure
        return latest

    def _merge(self) -> Mapping[str, Change]:
        """Each subject's latest change, here or in the store, which is left holding them all."""
        while self._shared:
            stored = self._shared.get(KEY)
            try:
                theirs = Record.model_validate_json(stored).subjects if stored else {}
            except ValidationError:
                raise StoreError("the stored record of subjects is damaged, or from a newer version") from None
            newer = {key: mine for key, mine in self._made.items() if mine.at > theirs.get(key, Change()).at}
            merged = theirs | newer
            if not newer or self._shared.swap(KEY, stored, Record(subjects=merged).model_dump_json(), _KEPT_SECONDS):
                return merged
        return self._made

    def _make(self, subject_id: str, change: Change) -> None:
        catalog, own = self._catalog, subject_id in self._own
        if change.read_at != self._last(subject_id).read_at:
            if own:
                catalog.reload(subject_id)
            elif change.dictionary is not None:
                catalog.load(_subject(change.dictionary))
        if subject_id not in self._known():
            return
        if change.state == "preloaded":
            catalog.preload(subject_id)
        elif change.state == "loaded":
            if any(info.preloaded for info in catalog.subjects() if info.id == subject_id):
                catalog.unload(subject_id)
            catalog.load(subject_id)
        elif change.state == "unloaded" or (change.state == "forgotten" and not own):
            catalog.unload(subject_id, forget=change.state == "forgotten")

    def _known(self) -> list[str]:
        return [info.id for info in self._catalog.subjects()]

    def _last(self, subject_id: str) -> Change:
        return self._made.get(subject_id, Change())

    def _note(self, subject_id: str, **fields: Any) -> None:
        self._made[subject_id] = self._last(subject_id).model_copy(update=fields)


def _subject(written: Written) -> Subject:
    origin = "the dictionary"
    try:
        Change(dictionary=written).model_dump_json()
    except ValueError:
        raise DictionaryError(f"{origin} holds text that is not valid Unicode") from None
    if isinstance(written, str):
        return resolve(parse_yaml(written, origin, DictionaryError))
    return resolve(Document(origin, written, DictionaryError))
