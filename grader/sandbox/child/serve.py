"""The child's main loop."""

import builtins
import marshal
import os
import sys
import tempfile
import threading

import numpy as np

from grader.notebook import GRADING_VARIABLE
from grader.sandbox import wire
from grader.sandbox.channel import Channel
from grader.sandbox.child.ipython import Shell
from grader.sandbox.child.runtime import Runtime


def serve(channel: Channel, scratch: str) -> None:
    os.environ.update(HOME=scratch, TMPDIR=scratch, MPLCONFIGDIR=scratch)
    os.environ[GRADING_VARIABLE] = "1"
    tempfile.tempdir = scratch
    sys.dont_write_bytecode = True
    sys.path.insert(0, scratch)
    turn = threading.Lock()  # a student's threads may call a kernel at the same time

    def ask(question: bytes) -> bytes:
        with turn:
            channel.send(question)
            return channel.receive()

    runtime = Runtime(ask, {}, scratch)
    shell = Shell(lambda: runtime.namespace)
    vars(builtins).update(get_ipython=lambda: shell, display=shell.display)
    child = os.getpid()
    while True:
        for reply in runtime.handle(channel.receive()):
            if os.getpid() != child:  # a copy that student code forked must not answer too
                os._exit(0)
            channel.send(reply)


def warm_up() -> None:
    """Do in the template what every child would otherwise do on first use."""
    vector = np.ones(2)
    runtime = Runtime(lambda question: wire.encode(("", vector)), {}, os.devnull)
    runtime.namespace["use"] = lambda kernel, x, rng: (kernel(x, x), [x[0], rng.random()])
    arguments = wire.encode((wire.Reference(True, 0), vector, np.random.default_rng(0)))
    statements = [marshal.dumps(compile(source, "", "exec")) for source in ("1 / 0", "pass")]
    for _ in range(20):  # Python rewrites code that has run a few times, and children would copy it
        list(runtime.handle(wire.encode(("call", "use", False, [(0, arguments)]))))
        list(runtime.handle(wire.encode(("run", statements))))
    np.unique(np.median(vector))  # both import numpy.ma when first called
    np.linalg.solve(np.eye(2), np.eye(2) @ vector)
