"""Loading files, as people save them, into DuckDB tables. The files themselves are only read."""

from __future__ import annotations

import glob
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from nl2intent.errors import FileError
from nl2intent.files import StrPath, read_text
from nl2intent.sources.files.cells import VALUES
from nl2intent.sources.files.columns import create_table, unused
from nl2intent.sources.files.readers import read_sheets, stage_json, stage_text
from nl2intent.sources.files.staging import CELLS, Staged, literal, quoted
from nl2intent.sources.files.totals import drop_other_rows

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

__all__ = ["load_files", "read_records"]

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_JSON = (".jsonl", ".ndjson", ".json")
_TABLES = (".csv", ".tsv", ".parquet", ".jsonl", ".ndjson", *WORKBOOKS)
# In a folder these are more often notes or settings than tables, so they are read only when named.
_WHEN_NAMED = (".txt", ".json")


def load_files(path: StrPath, connection: DuckDBPyConnection) -> list[str]:
    """Makes a table of a file, or of each file in a folder, and returns notes on what was skipped or assumed.

    A table is named by its file's stem, or by its sheet where a workbook has several. Raises FileError.
    """
    with TemporaryDirectory(prefix="nl2intent-") as scratch:
        loader = _Loader(connection, Path(scratch) / "cells")
        try:
            loader.load(Path(path))
        except OSError as error:
            raise FileError(f"{error.filename or path}: {error.strerror}") from None
        finally:
            connection.execute(f"DROP TABLE IF EXISTS {CELLS}; DROP TABLE IF EXISTS {VALUES}")
    return loader.notes


def read_records(path: StrPath) -> dict[str, list[dict[str, str]]]:
    """The rows of a small CSV file, or of each sheet of a workbook, as they are written: header to cell."""
    import duckdb

    file, records = Path(path), {}
    with TemporaryDirectory(prefix="nl2intent-") as scratch, duckdb.connect() as connection:
        workbook = file.suffix.lower() in WORKBOOKS
        for name, text in (read_sheets(file, []) if workbook else {file.stem: read_text(file)}).items():
            staged = Staged(connection, f"{file} [{name}]" if workbook else str(file))
            stage_text(staged, text, Path(scratch) / "cells", "," if workbook else None)
            rows = (zip(staged.headers, row, strict=False) for row in staged.run(f"FROM {CELLS}"))
            records[name] = [filled for row in rows if (filled := {header: cell for header, cell in row if cell})]
    return records


class _Loader:
    def __init__(self, connection: DuckDBPyConnection, scratch: Path) -> None:
        self.connection, self.scratch = connection, scratch
        self.notes: list[str] = []
        self.tables: dict[str, Path] = {}

    def load(self, path: Path) -> None:
        files = [path]
        if path.is_dir():
            # Excel leaves a ~$ file beside each workbook that is open.
            visible = sorted(file for file in path.iterdir() if not file.name.startswith((".", "~$")))
            files = [file for file in visible if file.suffix.lower() in _TABLES and file.is_file()]
            if others := [file.name for file in visible if file not in files and file.suffix not in (".yaml", ".yml")]:
                self.notes.append(f"{path}: skipped, as not tables: {', '.join(others)}")
        elif path.stat() and path.suffix.lower() not in (*_TABLES, *_WHEN_NAMED):
            raise FileError(f"{path}: not a kind of file that can be read; use one of {' '.join(_TABLES)}")
        # Sheets come last, since a sheet can take another name and a file can't.
        for file in sorted(files, key=lambda file: file.suffix.lower() in WORKBOOKS):
            if file.stat().st_size or not file.is_file():
                self._load_file(file)
            elif len(files) > 1:
                self.notes.append(f"{file}: skipped, as it is empty")
            else:
                raise FileError(f"{file}: it is empty")
        if not self.tables:
            raise FileError(f"{path}: it holds no table; expected data in {' '.join(_TABLES)}")

    def _load_file(self, file: Path) -> None:
        suffix = file.suffix.lower()
        staged = Staged(self.connection, str(file), notes=self.notes)
        if suffix in WORKBOOKS:
            self._load_workbook(file)
        elif suffix == ".parquet":
            self._load_parquet(file)
        elif suffix in _JSON:
            stage_json(staged, read_text(file), self.scratch)
            create_table(staged, self._claim(file.stem, file))
        else:
            self._load_grid(staged, read_text(file), file.stem, file)

    def _load_grid(self, staged: Staged, text: str, table: str, file: Path, separator: str | None = None) -> None:
        stage_text(staged, text, self.scratch, separator)
        drop_other_rows(staged)
        create_table(staged, self._claim(table, file))

    def _load_workbook(self, file: Path) -> None:
        sheets = read_sheets(file, self.notes)
        for sheet, text in sheets.items():
            table = file.stem if len(sheets) == 1 else sheet.strip()
            if len(sheets) > 1 and unused(table, self.tables) != table:
                table = unused(f"{file.stem}_{table}", self.tables)
            try:
                self._load_grid(Staged(self.connection, f"{file} [{sheet}]", notes=self.notes), text, table, file, ",")
            except FileError as error:
                if len(sheets) == 1:
                    raise
                self.notes.append(f"{error}; the sheet was skipped")

    def _load_parquet(self, file: Path) -> None:
        import duckdb

        rows = f"read_parquet({literal(glob.escape(str(file.resolve())))}, hive_partitioning=false)"
        try:
            self.connection.execute(f"CREATE TABLE {quoted(self._claim(file.stem, file))} AS FROM {rows}")
        except duckdb.Error as error:
            raise FileError(f"{file}: not a readable Parquet file ({str(error).splitlines()[0]})") from None

    def _claim(self, table: str, file: Path) -> str:
        for other, other_file in self.tables.items():
            if other.lower() == table.lower():
                raise FileError(f"{file} and {other_file.name} would both be the table {table!r}; rename or move one")
        self.tables[table] = file
        return table
