"""A ClickHouse server, through its HTTP interface."""

from __future__ import annotations

from functools import cached_property
from typing import Any

import clickhouse_connect
from clickhouse_connect.driver.exceptions import OperationalError

from nl2intent.sources.addresses import Address
from nl2intent.sources.engines.clickhouse import FORMAT, ClickHouseSource
from nl2intent.sources.errors import ConnectionLostError
from nl2intent.sources.source import MAX_TIMEOUT

_TLS_PORTS = (443, 8443)


class ClickHouseServerSource(ClickHouseSource):
    def __init__(self, address: Address) -> None:
        options = address.options
        self._secure = (
            address.scheme == "clickhouses"
            or "https" in (address.driver, options.get("protocol"))
            or options.get("secure", "").lower() in ("true", "1")
            or address.port in _TLS_PORTS
        )
        self._port = address.port or (8443 if self._secure else 8123)
        self._address = address
        name = f"clickhouse://{address.host or 'localhost'}:{self._port}/{address.database or ''}"
        super().__init__(name, secrets=[address.password])

    @cached_property
    def _client(self) -> Any:
        """Made by the first query, so that connecting has a time limit too."""
        address = self._address
        return clickhouse_connect.get_client(
            host=address.host or "localhost",
            port=self._port,
            username=address.user or "default",
            password=address.password or "",
            database=address.database or "__default__",
            secure=self._secure,
            ca_cert=address.options.get("ca_cert"),
            autogenerate_session_id=False,  # a session runs one query at a time
            send_receive_timeout=int(MAX_TIMEOUT),
            query_retries=0,
        )

    def _send(self, statement: str, settings: dict[str, int]) -> bytes:
        try:
            known = self._client.server_settings
            # An account that is read-only already may not change its settings.
            allowed = {name: value for name, value in settings.items() if not known[name].readonly}
            if known["readonly"].value != "0":
                allowed.pop("readonly", None)
            return bytes(self._client.raw_query(statement, settings=allowed, fmt=FORMAT))
        except OperationalError as error:
            raise ConnectionLostError(f"can't connect, or the connection was lost: {self._describe(error)}") from None

    def _release(self) -> None:
        if "_client" in vars(self):
            self._client.close()
