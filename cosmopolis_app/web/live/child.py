"""Runs pure work in a child process. In a thread, it would take the interpreter's time from every page."""

import logging
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock
from typing import IO, Any, ParamSpec, TypeVar

from cosmopolis_app.language.catalogue import Language, language_for
from cosmopolis_app.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger("cosmopolis")


def _send(pipe: IO[bytes], value: object) -> None:
    """Whole or not at all. Both processes have the catalogues, so a language goes as its code."""
    pickler = pickle.Pickler(packed := BytesIO())
    pickler.dispatch_table = {Language: lambda language: (language_for, ("", language.code))}
    pickler.dump(value)
    pipe.write(packed.getvalue())
    pipe.flush()


class Child:
    """It starts when it is first needed, and stays, since reading the gazetteer takes longer than an edit."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._lock = Lock()

    def call(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """It waits, so it is for a job of the heavy queue. The function must be one that can be imported."""
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self.close()
                command = [sys.executable, "-P", "-m", __name__]
                self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
            questions, answers = self._process.stdin, self._process.stdout
            assert questions and answers
            try:
                _send(questions, partial(function, *args, **kwargs))
                result, error, where = pickle.load(answers)
            except Exception:
                self.close()  # or the next caller could read the rest of this answer
                raise
        if error:
            if not isinstance(error, Refusal):
                log.error("The child process failed at:\n%s", where)
            raise error
        return result

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


def _outcome(task: Callable[[], Any]) -> tuple[Any, Exception | None, str]:
    """An error's traceback goes beside it, since pickling drops that."""
    try:
        return task(), None, ""
    except Exception as error:
        return None, error, "".join(traceback.format_tb(error.__traceback__))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    with suppress(EOFError, OSError):  # however the server ends, its pipes close
        while True:
            _send(sys.stdout.buffer, _outcome(pickle.load(sys.stdin.buffer)))
