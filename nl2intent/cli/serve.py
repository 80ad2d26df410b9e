"""Serve the HTTP API and its page.

With no --data and no --dictionary it serves the bundled demo. With dictionaries alone it parses, and runs no query.
"""

from __future__ import annotations

import argparse
import atexit
import ipaddress
import json
import os
from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from nl2intent.cli import options
from nl2intent.cli.options import UsageError, positive
from nl2intent.cli.terminal import Exit, warn

if TYPE_CHECKING:
    from fastapi import FastAPI

    from nl2intent.agent import Agent
    from nl2intent.catalog import Catalog
    from nl2intent.dialog.stores import Store

_WORKER_OPTIONS = "NL2INTENT_WORKER_OPTIONS"
_SHUTDOWN_SECONDS = 5


def configure(arguments: argparse.ArgumentParser) -> None:
    options.add_subjects(arguments, "to answer from (default: the bundled demo, or none with --dictionary)")
    add = arguments.add_argument
    add("--policy", metavar="FILE", help="a policy of what each user may see; needs --keys")
    add("--log", metavar="FILE", help="append questions and feedback to this log, for `nl2intent review`")
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="where to listen (default: 127.0.0.1)")
    add("--port", default=8000, metavar="N", type=_port, help="0 takes any free one (default: 8000)")
    who = arguments.add_mutually_exclusive_group().add_argument
    who("--keys", metavar="FILE", help="API keys, each with its user; every caller then needs one")
    who("--no-auth", action="store_true", help="let anyone in, even on an address other than loopback")
    add("--allow-host", metavar="NAME", action="append", default=[], help="a name for the Host header; repeatable")
    add("--workers", default=1, metavar="N", type=positive, help="processes; more than one need --redis")
    add("--redis", metavar="URL", help="where workers share sessions and subjects (default: $NL2INTENT_REDIS_URL)")
    add("--max-subjects", metavar="N", type=positive, help="load subjects on demand, and keep this many in memory")
    add("--max-rows", metavar="N", type=positive, help="rows in an answer (default: 10000)")
    add("--timeout", metavar="SECONDS", type=float, help="for one question's queries (default: 30)")
    add("--max-cost", metavar="ROWS", type=positive, help="rows that one query may read (default: 1000000000)")
    add("--max-batch", metavar="N", type=positive, help="questions in a batch (default: 1000)")
    add("--max-body", metavar="BYTES", type=positive, help="the size of a request (default: 2000000)")
    add("--max-queries", metavar="N", type=positive, help="questions that a worker answers at once (default: 32)")
    add("--rate", metavar="N", type=positive, help="requests a minute for each caller (default: 3000; none if local)")


def run(args: argparse.Namespace) -> int:
    args.redis = args.redis or os.environ.get("NL2INTENT_REDIS_URL")
    _check(args)
    import uvicorn

    # The access log is off because a URL can hold a session's id, or what a user is typing.
    serve = partial(
        uvicorn.run, host=args.host, port=args.port, access_log=False, timeout_graceful_shutdown=_SHUTDOWN_SECONDS
    )
    try:
        with ExitStack() as opened:
            app = _open_app(args, opened)  # for several workers too, so that a bad file is reported once
            if args.workers == 1:
                serve(app)
                return Exit.OK
        with TemporaryDirectory(prefix="nl2intent-") as folder:
            given = {name: value for name, value in vars(args).items() if name != "run"}
            os.environ.update({_WORKER_OPTIONS: json.dumps(given), "PROMETHEUS_MULTIPROC_DIR": folder})
            serve(f"{__name__}:_worker_app", factory=True, workers=args.workers)
    except SystemExit:  # uvicorn has said why, such as a port in use
        return Exit.ERROR
    return Exit.OK


def _check(args: argparse.Namespace) -> None:
    if not all(map(find_spec, ("fastapi", "uvicorn", "prometheus_client", "vl_convert"))):
        raise UsageError("the service needs its extra: pip install 'nl2intent[service]'")
    if not (_is_loopback(args.host) or args.keys or args.no_auth):
        raise UsageError(f"other machines can reach {args.host!r}; give --keys FILE, or --no-auth to let anyone in")
    if args.policy and not args.keys:
        raise UsageError("a policy denies everything to an unknown user; give --keys, which names each key's user")
    if args.workers > 1 and not args.redis:
        raise UsageError("several workers need --redis, or each would know only some turns of a conversation")
    if _only_parses(args) and (given := _given(args, "log", "max_rows", "timeout", "max_cost")):
        raise UsageError(f"--{min(given).replace('_', '-')} needs --data; with dictionaries alone, no query is run")


def _worker_app() -> FastAPI:
    opened = ExitStack()
    atexit.register(opened.close)
    return _open_app(argparse.Namespace(**json.loads(os.environ[_WORKER_OPTIONS])), opened)


def _open_app(args: argparse.Namespace, opened: ExitStack) -> FastAPI:
    from nl2intent.dialog.stores import RedisStore
    from nl2intent.service import Limits, create_app
    from nl2intent.service.gate import LOOPBACK

    store = RedisStore(args.redis) if args.redis else None
    if store:
        opened.callback(store.close)
        store.get("")  # a wrong address or password shows now
    local = _is_loopback(args.host)
    limits = _given(args, "max_batch", "max_body", "max_queries", "rate")
    if local and not args.keys and not args.allow_host:  # the only caller is this machine's own user
        limits.setdefault("rate", None)
    hosts = [*LOOPBACK, args.host, *args.allow_host] if local or args.allow_host else ["*"]
    create = partial(create_app, keys=args.keys, hosts=hosts, limits=Limits(**limits))
    if _only_parses(args):
        return create(_catalog(args), policy=args.policy, store=store)
    return create(_open_agent(args, store, opened))


def _open_agent(args: argparse.Namespace, store: Store | None, opened: ExitStack) -> Agent:
    from nl2intent.agent import connect

    given = _given(args, "policy", "log", "max_rows", "timeout", "max_cost", "max_subjects")
    agent = opened.enter_context(connect(args.data, dictionaries=args.dictionary, store=store, **given))
    for note in agent.notes:
        warn(f"note: {note}")
    return agent


def _catalog(args: argparse.Namespace) -> Catalog:
    from nl2intent.catalog import Catalog

    if args.max_subjects:
        return Catalog(args.dictionary, max_subjects=args.max_subjects)
    return Catalog(preload=args.dictionary)


def _given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(args, name)) is not None}


def _only_parses(args: argparse.Namespace) -> bool:
    return args.data is None and bool(args.dictionary)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"expected a port from 0 to 65535, not {text!r}")
    return int(text)
