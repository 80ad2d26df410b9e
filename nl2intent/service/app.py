"""Putting the service together."""

from __future__ import annotations

from collections.abc import Iterable
from importlib.metadata import version

from fastapi import FastAPI

from nl2intent.agent import Agent
from nl2intent.catalog import Catalog
from nl2intent.dialog.stores import MemoryStore, Store
from nl2intent.errors import Nl2IntentError
from nl2intent.policy import PolicySource
from nl2intent.service import page
from nl2intent.service.asking import Asker
from nl2intent.service.backend import Backend
from nl2intent.service.gate import LOOPBACK, Gate, HostCheck, Identify
from nl2intent.service.keys import Keys, KeySource
from nl2intent.service.limits import Limits
from nl2intent.service.metrics import Metered, Metrics
from nl2intent.service.replies import handle_errors
from nl2intent.service.routes import conversations, operations, parsing, subjects
from nl2intent.service.routes.common import Service
from nl2intent.service.subjects import Subjects


def create_app(
    served: Agent | Catalog,
    *,
    keys: KeySource | None = None,
    identify: Identify | None = None,
    hosts: Iterable[str] = LOOPBACK,
    limits: Limits | None = None,
    policy: PolicySource | None = None,
    store: Store | None = None,
) -> FastAPI:
    """An ASGI app, to run or to mount, on an agent or, with no database, on a catalog. It closes neither.

    With `keys` or `identify`, which gives a request's user from the host's own login, every caller must be known.
    `hosts` are the names that the Host header may give; "*" is any. `policy` and `store` are for a catalog.
    """
    backend, limits = Backend.of(served, policy, store), limits or Limits()
    if backend.policed and keys is None and identify is None:
        raise Nl2IntentError("a policy denies everything to an unknown user; give API keys that name the users")
    metrics = Metrics(backend)
    app = FastAPI(
        title="nl2intent",
        version=version("nl2intent"),
        summary="A business question, in Chinese or English, as a typed Intent, SQL and rows.",
        docs_url=None,  # FastAPI's own pages load their scripts from the network
        redoc_url=None,
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.gate = Gate(None if keys is None else Keys(keys, policed=backend.policed), identify, limits)
    app.state.service = Service(
        backend,
        Subjects(backend.catalog, None if isinstance(backend.store, MemoryStore) else backend.store),
        Asker(backend.agent, metrics, limits.max_queries) if backend.agent else None,
        metrics,
        limits,
    )
    for module in (parsing, conversations, subjects, operations, page):
        app.include_router(module.router)
    app.include_router(operations.open_router)
    handle_errors(app)
    app.add_middleware(HostCheck, hosts=[hosts] if isinstance(hosts, str) else list(hosts))
    app.add_middleware(Metered, metrics=metrics)
    return app
