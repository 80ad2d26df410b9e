"""What PostgreSQL and MySQL share: a SQLAlchemy pool, and cancelling from a second connection."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from importlib.util import find_spec
from itertools import islice
from typing import Any, ClassVar, Self

from sqlalchemy import URL, Connection, Engine, create_engine
from sqlalchemy.exc import DBAPIError

from nl2intent.sources.addresses import Address, missing_driver
from nl2intent.sources.errors import ConnectionLostError
from nl2intent.sources.layout import TableInfo, assemble
from nl2intent.sources.running import BACKSTOP_SECONDS, Run
from nl2intent.sources.source import Fetched, Source


class ServerSource(Source):
    backend: ClassVar[str]  # SQLAlchemy's name
    drivers: ClassVar[dict[str, str]]  # SQLAlchemy's name: the module, the preferred first
    session_id_sql: ClassVar[str]
    cancel_sql: ClassVar[str]
    columns_sql: ClassVar[str]
    keys_sql: ClassVar[str]

    def __init__(self, engine: Engine, *, owned: bool = False) -> None:
        url = engine.url
        name = URL.create(self.backend, host=url.host, port=url.port, database=url.database).render_as_string()
        super().__init__(name, secrets=[url.password, *url.normalized_query.get("password", ())])
        self._engine = engine
        self._owned = owned

    @classmethod
    def from_address(cls, address: Address) -> Self:
        installed = [driver for driver, module in cls.drivers.items() if find_spec(module)]
        if not installed:
            raise missing_driver(cls.dialect)
        driver = address.driver if address.driver in installed else installed[0]
        options, arguments = cls._options(driver, dict(address.options))
        url = URL.create(
            f"{cls.backend}+{driver}",
            address.user,
            address.password,
            address.host,
            address.port,
            address.database,
            options,
        )
        # No bound on the pool: a query that waited for a connection would be held up by the slow ones.
        return cls(create_engine(url, connect_args=arguments, pool_pre_ping=True, max_overflow=-1), owned=True)

    @staticmethod
    @abstractmethod
    def _options(driver: str, options: dict[str, str]) -> tuple[dict[str, str], dict[str, Any]]:
        """A URL's options as this driver takes them: in the URL, and as arguments."""

    @abstractmethod
    def _read_only(self, connection: Connection, seconds: float) -> AbstractContextManager[None]:
        """A read-only transaction with a time limit, which leaves the connection as it found it."""

    @contextmanager
    def _session(self, run: Run) -> Iterator[Connection]:
        try:
            connection = self._engine.connect()
        except Exception as error:
            raise ConnectionLostError(f"can't connect: {self._describe(error)}") from None
        with connection:
            try:
                # The level overrides an Engine in autocommit, where a transaction's settings would lapse at once.
                connection.execution_options(isolation_level="READ COMMITTED", no_parameters=True)
                with self._read_only(connection, run.timeout + BACKSTOP_SECONDS):
                    session_id = int(connection.exec_driver_sql(self.session_id_sql).scalar_one())
                    with run.interruptible(lambda: self._cancel(session_id)):
                        yield connection
            except Exception:
                alive = _answers(connection)
                connection.invalidate()
                if alive:
                    raise
                raise ConnectionLostError("the connection was lost; ask again to reconnect") from None
            if run.stopped:  # a cancellation may still be on its way to this session
                connection.invalidate()

    def _cancel(self, session_id: int) -> None:
        pool = self._engine.pool.recreate()  # the Engine's own may be exhausted
        try:
            with closing(pool.connect()) as connection:
                connection.cursor().execute(self.cancel_sql.format(session_id))
        finally:
            pool.dispose()

    def _fetch(self, sql: str, run: Run) -> Fetched:
        with self._session(run) as connection, connection.exec_driver_sql(sql) as result:
            return list(result.keys()), list(islice(result, run.max_rows))

    def _tables(self, schema: str | None, run: Run) -> list[TableInfo]:
        _, columns = self._fetch(self.columns_sql.format(schema=self._literal(schema)), run)
        _, keys = self._fetch(self.keys_sql.format(schema=self._literal(schema)), run)
        return assemble(self.dialect, columns, keys)

    def _describe(self, error: BaseException) -> str:
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        match cause.args:
            case ({"M": str(message)},) | (int(), str(message)) if message:  # pg8000's fields; MySQL's code and text
                return message
        return super()._describe(cause)

    def _release(self) -> None:
        if self._owned:
            self._engine.dispose()


def _answers(connection: Connection) -> bool:
    """Drivers report a lost connection in many ways, so ask the connection itself."""
    if connection.invalidated:
        return False
    try:
        connection.rollback()
        connection.exec_driver_sql("SELECT 1")
    except Exception:
        return False
    return True
