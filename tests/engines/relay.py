"""A loopback relay in front of a test server, whose link can be cut or frozen."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, host, port):
        self._target = (host, port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._links = []
        self.port = self._listener.getsockname()[1]
        self.refusing = False
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        while self._links:
            _end(self._links.pop())

    def close(self):
        _end(self._listener)
        self.cut()
        self.flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self.refusing:
                    _end(near)
                    continue
                far = socket.create_connection(self._target)
                self._links += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(65536)) and self.flowing.wait():
                sink.sendall(data)
        _end(sink)


def _end(link):
    with suppress(OSError):
        link.shutdown(socket.SHUT_RDWR)
    link.close()
