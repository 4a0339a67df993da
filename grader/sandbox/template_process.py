"""The fresh interpreter that children come from. It never holds an assignment or a submission.

As a template it forks one child per request. When spawned, it becomes the one child itself.
"""

import gc
import json
import os
import signal
import socket
import sys
from contextlib import suppress
from typing import Any, NoReturn

from grader.sandbox import libraries
from grader.sandbox.channel import Channel, ChannelError
from grader.sandbox.child import notebook_check
from grader.sandbox.child.serve import serve
from grader.sandbox.child.warm_up import warm_up
from grader.sandbox.confinement import Confinement, Policy
from grader.sandbox.scratch import remove_tree


def main(mode: str, descriptor: str, policy_json: str) -> None:
    """Act as a template or as a child, as `mode` is "fork" or "spawn". It never returns.

    `descriptor` is the socket to the grader. On Windows that arrives on standard input instead.
    """
    if sys.platform == "win32":
        connection = socket.fromshare(sys.stdin.buffer.read())
    else:
        connection = socket.socket(fileno=int(descriptor))
    connection.setblocking(True)
    control = Channel(connection)
    policy = Policy(**json.loads(policy_json))
    sys.path.pop()  # the engine's own folder, which in a checkout holds the assignments too
    notebook_check.install()
    if mode == "spawn":
        request = json.loads(control.receive())
        libraries.preload(request["preload"])
        _become_child(connection, Confinement(policy), request)
    try:
        _fork_on_request(control, Confinement(policy))
    except (ChannelError, ConnectionError):
        # Also when the grader was killed, and cannot clean up itself.
        remove_tree(policy.scratch_root)
    except FileNotFoundError as error:
        # Templates share the folder, and one that was ready sooner may have cleaned up already.
        if not str(error.filename).startswith(policy.scratch_root):
            raise
    os._exit(0)


def _fork_on_request(control: Channel, confinement: Confinement) -> NoReturn:
    """Fork a child for each request, and kill it when the grader says so or is gone."""
    libraries.preload(libraries.LOADED_BY_NUMPY)
    warm_up()
    while True:
        _, descriptors, _, _ = socket.recv_fds(control.connection, 1, 1)
        request = json.loads(control.receive())
        libraries.preload(request["preload"])
        gc.freeze()  # or the child's collector would copy every page that it visits
        child = os.fork()
        if child == 0:
            control.connection.close()
            _become_child(socket.socket(fileno=descriptors[0]), confinement, request)
        os.close(descriptors[0])
        try:
            control.send(b"%d" % child)
            control.receive()  # the request to stop it
        finally:
            for kill in (os.killpg, os.kill):
                with suppress(ProcessLookupError):
                    kill(child, signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        control.send(b"%d" % status)


def _become_child(
    connection: socket.socket, confinement: Confinement, request: dict[str, Any]
) -> NoReturn:
    """Confine this process, tell the grader how that went, and then serve its requests."""
    try:
        channel = Channel(connection)
        try:
            null = os.open(os.devnull, os.O_RDWR)
            for standard in (0, 1, 2):
                os.dup2(null, standard)
            os.close(null)
            confinement.enter(request["scratch"], request["change_user"])
        except OSError as error:
            channel.send(json.dumps(f"confinement failed: {error}").encode())
        else:
            channel.send(json.dumps(confinement.layers).encode())
            serve(channel, request["scratch"])
    finally:
        os._exit(0)
