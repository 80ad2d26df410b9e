"""A real server on a free loopback port: an app on a thread, or `nl2intent serve` as a process."""

import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx
import uvicorn

from tests.engines.slow import eventually


def client_of(url, **options):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, **options)


@contextmanager
def serving(app, **options):
    server = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None, timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with client_of(url, **options) as client:
                yield client
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


class Process:
    """It starts at once; `client` waits until it serves."""

    def __init__(self, output, *arguments):
        self.output, self._clients = output, []
        command = [sys.executable, "-m", "nl2intent", "serve", "--port", "0", *map(str, arguments)]
        with output.open("wb") as file:
            self.process = subprocess.Popen(command, stdout=file, stderr=file)

    def said(self):
        return self.output.read_text("utf-8")

    def client(self, **options):
        eventually(lambda: "running on" in self.said() or self.process.poll() is not None, 120)
        found = re.search(r"running on (\S+)", self.said())
        assert found, self.said()
        self._clients.append(client_of(found[1], **options))
        return self._clients[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.process.terminate()
        self.process.wait()
