"""ClickHouse inside this process. chdb can have one folder open at a time."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from chdb.state.sqlitelike import connect
from sqlglot import exp

from nl2intent.errors import FileError
from nl2intent.sources.engines.clickhouse import FORMAT, ClickHouseSource
from nl2intent.sources.errors import SourceError


class ChdbSource(ClickHouseSource):
    def __init__(self, folder: Path, database: str | None) -> None:
        super().__init__(f"chdb:{folder.name}")
        if not (folder / "metadata").is_dir():  # chdb would make a new database there
            raise FileError(f"{folder}: not a chdb database's folder")
        self._folder = str(folder)
        self._use = f"USE {exp.to_identifier(database or 'default', quoted=True).sql(self.dialect)}"
        try:
            self._keeper = connect(self._folder)  # the engine stays up while any connection is open
        except RuntimeError as error:
            raise SourceError(f"{self.name}: {self._describe(error)}") from None

    def _send(self, statement: str, settings: dict[str, int]) -> bytes:
        with closing(connect(self._folder)) as connection:
            connection.query(self._use)
            for name, value in settings.items():
                connection.query(f"SET {name} = {value}")
            return bytes(connection.query(statement, FORMAT).bytes())

    def _release(self) -> None:
        self._keeper.close()
