"""The child's main loop."""

import builtins
import os
import sys
import tempfile
import threading

from grader.sandbox.channel import Channel
from grader.sandbox.child.magics import LazyShell
from grader.sandbox.child.runtime import Runtime
from grader.sandbox.child.watcher import Watcher
from grader.sandbox.limits import home_variables
from grader.values import wire


def serve(channel: Channel, scratch: str) -> None:
    """Answer the grader's requests until it stops this process."""
    os.environ.update(home_variables(scratch), MPLCONFIGDIR=scratch)
    tempfile.tempdir = scratch
    sys.dont_write_bytecode = True
    child = os.getpid()
    # A student's threads may call a kernel, or meet an obstacle, at the same time.
    asking, sending = threading.Lock(), threading.Lock()

    def send(message: bytes) -> None:
        with sending:
            channel.send(message)

    def ask(question: bytes) -> bytes:
        with asking:
            send(question)
            return channel.receive()

    def report(obstacle: object) -> None:
        if os.getpid() == child:
            send(wire.encode(("obstacle", obstacle, "")))

    watcher = Watcher(report, scratch + os.sep)
    watcher.install()
    runtime = Runtime(ask, {}, scratch, watcher)
    shell = LazyShell(lambda: runtime.loader.modules[-1], watcher.note)
    vars(builtins).update(
        # A preloaded library may ask before there is a module.
        get_ipython=lambda: shell if runtime.loader.modules else None,
        display=lambda *values, **options: None,
    )
    while True:
        for reply in runtime.handle(channel.receive()):
            if os.getpid() != child:  # a copy that student code forked must not answer too
                os._exit(0)
            send(reply)
