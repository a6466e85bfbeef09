"""A server that skips its imports, which are most of a start, by forking from a process that has them."""

import multiprocessing
import os
import sys

from cosmopolis_app.cli import main
from scripts.live_server import LiveServer

_PYTHONPATH = os.environ.get("PYTHONPATH")


def _serve(arguments, environment, folder, log):
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output, stream.fileno())
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    main(arguments)


class _Fork:
    """As much of a Popen as LiveServer uses."""

    def __init__(self, *how):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.server_imports", __name__])
        self._process = context.Process(target=_serve, args=how)
        self._process.start()
        self.pid, self.kill, self.wait = self._process.pid, self._process.kill, self._process.join

    def poll(self):
        return self._process.exitcode


class ForkedServer(LiveServer):
    """Once killed, it starts again as the real command, which shares no memory with the one that died."""

    process = None

    def launch(self):
        # Only on Linux is a fork safe, and only a new Python reads its path.
        if self.process or sys.platform != "linux" or self.environment.get("PYTHONPATH") != _PYTHONPATH:
            super().launch()
        else:
            self.process = _Fork(self.arguments, self.environment, self.folder, self.log)
