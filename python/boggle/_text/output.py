"""Writing to the standard streams from any thread, in any encoding, up to exit."""

import errno
import os
import sys
import threading

# Python aborts if it exits while a daemon thread is in the middle of a write.
_writing = threading.RLock()
_only_writer: int | None = None


class Stream:
    """Stands for `sys.stdout` or `sys.stderr`, which notebooks and test runners replace."""

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def encoding(self) -> str:
        return getattr(getattr(sys, self._name), "encoding", None) or "utf-8"

    @property
    def is_unicode(self) -> bool:
        return self.encoding.lower().startswith("utf")

    def write(self, text: str) -> None:
        """Writes and flushes. A character that the stream lacks is spelled as an escape."""
        stream = getattr(sys, self._name)
        with _writing:
            if stream is not None and _only_writer in (None, threading.get_ident()):
                stream.write(text.encode(self.encoding, "backslashreplace").decode(self.encoding))
                stream.flush()


stdout, stderr = Stream("stdout"), Stream("stderr")


def write_line(line: str) -> None:
    stdout.write(line + "\n")


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the reader of our output has gone, as `head` does."""
    if sys.platform == "win32" and isinstance(error, OSError):
        # A bad name for a file is `EINVAL` too.
        return error.errno in (errno.EINVAL, errno.EPIPE) and error.filename is None
    return isinstance(error, BrokenPipeError)


def close_to_other_threads() -> None:
    """Waits for a write in progress. From then on, only the exiting thread writes."""
    global _only_writer
    _only_writer = threading.get_ident()
    with _writing:
        pass


def _after_fork() -> None:
    global _writing
    _writing = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
