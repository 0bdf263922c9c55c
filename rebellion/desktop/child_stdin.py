"""Takes over a child process's standard input, on which the game sends its orders."""

import os


def take_stdin() -> int:
    """Move standard input to a private descriptor, for `os.read`.

    A thread left inside `sys.stdin` aborts the interpreter at exit. And on Windows a library that looks at standard
    input as it loads has to wait for any thread that is reading it.
    """
    pipe = os.dup(0)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return pipe
