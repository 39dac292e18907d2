"""The numbers processes that do the work. Go does not survive fork, so it is never in this process."""

import atexit
import io
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

BINARY = Path(__file__).with_name("numbers.exe" if sys.platform == "win32" else "numbers")


class Error(ValueError):
    """Bad input, a search past its limits, or an answer file that cannot be read."""


class Child:
    """A running `numbers pipe`. One call has it at a time, so no reply can reach another."""

    def __init__(self, db: str | None) -> None:
        # Ctrl-C does not reach its own session, and it is for this process to decide what that means.
        # The pipes have no buffers, which a forked copy might flush or find locked.
        self.process = subprocess.Popen(
            [BINARY, "pipe", *(["--db", db] if db is not None else [])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        assert isinstance(self.process.stdin, io.FileIO) and isinstance(self.process.stdout, io.FileIO)
        self.requests, self.replies = self.process.stdin, self.process.stdout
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

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        self.let_go()

    def let_go(self) -> None:
        _running.discard(self)
        self.requests.close()
        self.replies.close()


# Appending to a list and popping from it are atomic. So there is no lock, which a fork might copy while it is held.
_running: set[Child] = set()
_idle: dict[str | None, list[Child]] = {}


def ask(requests: Sequence[bytes], db: str | None = None) -> list[bytes]:
    """Returns the reply to each request, from an idle child or else a new one."""
    idle = _idle.setdefault(db, [])
    for is_last_try in (False, True):
        try:
            child = Child(db) if is_last_try else idle.pop()
        except IndexError:
            child = Child(db)
        try:
            replies = child.exchange(requests)
        except BrokenPipeError:
            child.end()
        except BaseException:  # such as Ctrl-C, after which its next reply would be to this request
            child.end()
            raise
        else:
            idle.append(child)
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
        sys.exit(subprocess.call([BINARY, *sys.argv[1:]]))
    os.execv(BINARY, ["numbers", *sys.argv[1:]])
