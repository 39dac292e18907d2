"""The numbers processes that do the work. Go does not survive fork, so it is never in this process."""

import atexit
import contextlib
import io
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

BINARY = Path(__file__).with_name("numbers.exe" if sys.platform == "win32" else "numbers")

if sys.platform == "win32":
    _OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP  # Windows ignores start_new_session
else:
    _OWN_GROUP = 0


class Error(ValueError):
    """Bad input, a search past its limits, or an answer file that cannot be read."""


class Child:
    """A running `numbers pipe`. One call has it at a time, so no reply can reach another."""

    def __init__(self, db: str | None) -> None:
        # Ctrl-C does not reach its own group, and it is for this process to decide what that means.
        # The pipes have no buffers, which a forked copy might flush or find locked.
        self.process = subprocess.Popen(
            [BINARY, "pipe", *(["--db", db] if db is not None else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            creationflags=_OWN_GROUP,
        )
        assert isinstance(self.process.stdin, io.FileIO) and isinstance(self.process.stdout, io.FileIO)
        self.requests, self.replies = self.process.stdin, self.process.stdout
        self.db = db
        _running.add(self)

    def exchange(self, requests: Sequence[bytes]) -> list[bytes]:
        unsent = memoryview(b"\n".join([*requests, b"\n"]))
        while unsent:
            unsent = unsent[self.requests.write(unsent) :]
        pieces, lines = [], 0
        while lines < len(requests):
            piece = self.replies.read(1 << 16)
            if not piece:
                raise BrokenPipeError("numbers has stopped")
            pieces.append(piece)
            lines += piece.count(b"\n")
        return b"".join(pieces).split(b"\n")[:-1]

    def exchange_in_thread(self, requests: Sequence[bytes]) -> list[bytes]:
        """Is exchange for Windows, where Ctrl-C does not interrupt a read, and a broken pipe may give EINVAL."""
        replies: list[bytes] = []

        def work() -> None:
            with contextlib.suppress(OSError, ValueError):  # the child has stopped, or has been let go
                replies.extend(self.exchange(requests))

        thread = threading.Thread(target=work, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(0.1)
        if len(replies) < len(requests):
            raise BrokenPipeError("numbers has stopped")
        return replies

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        self.let_go()

    def let_go(self) -> None:
        _running.discard(self)
        self.requests.close()
        self.replies.close()


# Adding to a list and removing from it are atomic. So there is no lock, which a fork might copy while it is held.
_running: set[Child] = set()
_idle: list[Child] = []  # the latest last
_MOST_IDLE = 4

_exchange = Child.exchange_in_thread if sys.platform == "win32" else Child.exchange


def _take(db: str | None) -> Child:
    for child in _idle[::-1]:
        if child.db == db:
            try:
                _idle.remove(child)
            except ValueError:  # another thread was quicker
                continue
            return child
    return Child(db)


def _rest(child: Child) -> None:
    _idle.append(child)
    if len(_idle) > _MOST_IDLE:
        with contextlib.suppress(IndexError):
            _idle.pop(0).end()


def ask(requests: Sequence[bytes], db: str | None = None) -> list[bytes]:
    """Returns the reply to each request, from an idle child or else a new one."""
    if db is None:
        db = os.environ.get("NUMBERS_DB") or None
    if db:
        db = str(Path(db).absolute())  # a child stays in the folder where it started
    for start in (_take, Child):
        child = start(db)
        try:
            replies = _exchange(child, requests)
        except BrokenPipeError:
            child.end()
        except BaseException:  # such as Ctrl-C, after which its next reply would be to this request
            child.end()
            raise
        else:
            _rest(child)
            return replies
    raise Error("the numbers process stopped twice before it had answered")


@atexit.register
def _end_all() -> None:
    for child in _running.copy():
        child.end()
    _idle.clear()


def _disown_all() -> None:
    """In a forked copy, leaves the children to the process that started them."""
    for child in _running.copy():
        child.let_go()
        child.process.returncode = 0  # or Popen would warn that it is still running
    _idle.clear()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)


def become_numbers() -> None:
    """The `numbers` command."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: None)  # the binary gets Ctrl-C too, and tidies up
        sys.exit(subprocess.call([BINARY, *sys.argv[1:]]))
    os.execv(BINARY, ["numbers", *sys.argv[1:]])
