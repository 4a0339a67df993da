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
    runtime = Runtime(lambda question: question, {}, os.devnull)
    runtime.namespace["echo"] = lambda *values: values
    arguments = wire.encode((np.ones(2), np.random.default_rng(0)))
    list(runtime.handle(wire.encode(("call", "echo", False, [(0, arguments)]))))
    list(runtime.handle(wire.encode(("run", [marshal.dumps(compile("1 / 0", "", "exec"))]))))
    np.unique(np.median(np.ones(2)))  # both import numpy.ma when first called
    np.linalg.solve(np.eye(2), np.eye(2) @ np.ones(2))
