"""The child's main loop."""

import builtins
import marshal
import os
import sys
import tempfile
import threading

import numpy as np

from grader.sandbox.channel import Channel
from grader.sandbox.child import notebook_check
from grader.sandbox.child.ipython import LazyShell
from grader.sandbox.child.runtime import Runtime
from grader.sandbox.child.watcher import Watcher
from grader.sandbox.limits import home_variables
from grader.values import wire
from grader.values.remote import Reference


def serve(channel: Channel, scratch: str) -> None:
    """Answer the grader's requests until it stops this process."""
    os.environ.update(home_variables(scratch), MPLCONFIGDIR=scratch)
    notebook_check.install()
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
    vars(builtins).update(get_ipython=lambda: shell, display=lambda *values, **options: None)
    while True:
        for reply in runtime.handle(channel.receive()):
            if os.getpid() != child:  # a copy that student code forked must not answer too
                os._exit(0)
            send(reply)


def warm_up() -> None:
    """Do in the template what every child would otherwise do on first use."""
    vector = np.ones(2)
    runtime = Runtime(lambda question: wire.encode(("", vector)), {}, os.devnull)
    runtime.namespace["use"] = lambda kernel, x, rng: (kernel(x, x), [x[0], rng.random()])
    arguments = wire.encode((Reference(True, 0), vector, np.random.default_rng(0)))
    statements = [marshal.dumps(compile(source, "", "exec")) for source in ("1 / 0", "pass")]
    for _ in range(20):  # Python rewrites code that has run a few times, and children would copy it
        list(runtime.handle(wire.encode(("call", "use", False, [(0, arguments)]))))
        list(runtime.handle(wire.encode(("run", statements))))
    np.unique(np.median(vector))  # both import numpy.ma when first called
    np.linalg.solve(np.eye(2), np.eye(2) @ vector)
