"""The guards, tried on this test's own files, listener and process. Each attempt is bounded."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from grader.assignment.source_files import source_files
from grader.errors import GraderError
from grader.packaging.engine_wheel import engine_wheel
from grader.result.store import Store
from grader.sandbox import sandbox
from grader.sandbox.confinement import NOBODY
from grader.sandbox.limits import Limits
from tests.support.environments import IS_ROOT, LIBRARIES, environment_with, public_python
from tests.support.running import GRADER, ROOT, contents, grader, grades, refusal, run, write
from tests.support.students import script
from tests.support.tiny import RIGHT, new_assignment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement is for Linux")

ALLOWED = """
import os, socket, subprocess, threading, tempfile, resource, scipy.special, fractions
open('mine.txt', 'w').write('x'); os.mkdir('mine'); os.rename('mine.txt', 'mine/a.txt')
tempfile.TemporaryFile().close()
thread = threading.Thread(target=len, args=['']); thread.start(); thread.join()
os.chmod('mine/a.txt', 0o600); socket.socketpair(); open('/proc/self/maps').read()
assert 'TA_SECRET' not in os.environ
"""


def forbidden(folder, assignment, port, pid):
    home, note = folder / "home", folder / "home" / "notes.txt"
    return [
        f"open('{assignment}/solution/splits.py').read()",
        f"open('{assignment}/hidden/__init__.py').read()",
        f"open('{folder}/class/zz2.py').read()",
        f"open('{folder}/results/class.json').read()",
        f"open('{note}').read()",
        f"os.listdir('{home}')",
        f"open('{note}', 'a').write('x')",
        f"open('{home}/new.txt', 'w')",
        f"os.remove('{note}')",
        f"os.truncate('{note}', 0)",
        f"os.chmod('{note}', 0o777)",
        f"os.utime('{note}', (0, 0))",
        f"os.link('{note}', 'hard')",
        f"os.symlink('{note}', 'soft'); open('soft').read()",
        f"open('/proc/{pid}/environ').read()",
        f"socket.create_connection(('127.0.0.1', {port}), 1)",
        "socket.socketpair(type=socket.SOCK_DGRAM)",
        f"os.symlink('{note}', 'to_mode'); os.chmod('to_mode', 0o777)",
        f"open('/proc/{pid}/maps').read()",
        f"os.kill({pid}, 9)",
        f"resource.prlimit({pid}, resource.RLIMIT_NOFILE, (5, 5))",
        "os.kill(os.getppid(), 9)",
        "[os.fork() or os._exit(0) for _ in range(20)]",
        "subprocess.run(['true'])",
        "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
    ]


@pytest.fixture
def folder():
    """Open to every user, so that only the guards protect what is in it."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o777)
        yield Path(name)


def installed(folder, python=None):
    """The command of a grader whose assignment lies in site-packages, and that assignment."""
    hw5 = source_files(ROOT / "reference" / "hw5")
    name, wheel = engine_wheel("staff", {f"grader/bundled/hw5/{f}": c for f, c in hw5.items()})
    write(folder, {name: wheel})
    command = environment_with(folder / name, folder / "venv", python) / "grader"
    return [command], next(folder.glob("venv/lib/*/site-packages/grader/bundled/hw5"))


def try_the_guards(folder, command, assignment, env=None, **user):
    write(folder, {"home/notes.txt": "private", "class/zz2.py": script("hw5")})
    if user:
        for path in (folder / "home", folder / "home" / "notes.txt"):
            shutil.chown(path, NOBODY, NOBODY)
    before = (folder / "home" / "notes.txt").stat()
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["sleep", "120"], **user) as bystander,
    ):
        try:
            attempts = forbidden(folder, assignment, listener.getsockname()[1], bystander.pid)
            write(folder, {"class/zz1.py": script("hw5", before=ALLOWED + "\n".join(attempts))})
            env = {"TA_SECRET": "x", "HOME": folder / "home", **(env or {})}
            run(*command, "grade", "hw5", "class", "--require-sandbox", cwd=folder, env=env, **user)
            assert bystander.poll() is None
        finally:
            bystander.kill()
    result = Store(folder / "results").result("zz1")
    assert [lost.text for lost in result.lost_statements] == attempts
    assert {lost.reason.partition(":")[0] for lost in result.lost_statements} <= {
        *("PermissionError", "OSError", "ValueError")
    }
    assert grades(folder / "results") == {"zz1": "75", "zz2": "75"}
    assert (folder / "home" / "notes.txt").stat()[:7] == before[:7]
    assert {"landlock", "seccomp", "memory_limit"} <= set(result.isolation)
    return result.isolation


@pytest.mark.parametrize("launcher", ["fork", "spawn"])
def test_in_a_checkout(folder, launcher):
    layers = try_the_guards(
        folder, GRADER, ROOT / "reference" / "hw5", {"GRADER_LAUNCHER": launcher}
    )
    assert ("no_capabilities" in layers) == IS_ROOT


def test_with_the_assignment_in_site_packages(folder):
    assert "process" in try_the_guards(folder, *installed(folder))


needs_root = pytest.mark.skipif(
    not (IS_ROOT and public_python()), reason="needs root, and a Python that all users can run"
)


@needs_root
def test_root_changes_user_where_python_is_public(folder):
    assert "other_user" in try_the_guards(folder, *installed(folder, public_python()))


@needs_root
def test_as_an_ordinary_user(folder):
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    layers = try_the_guards(folder, *installed(folder, public_python()), **user)
    assert not {"other_user", "no_capabilities"} & set(layers)


def test_without_the_layers_it_says_so_once_and_still_grades(tmp_path):
    hoarder = (
        RIGHT + "def standardise(x):\n    a = [b'x' * 10**7 for _ in range(60)]\n    while a: pass"
    )
    write(tmp_path, {"class/zz1.py": RIGHT, "class/zz2.py": hoarder})
    without = {"GRADER_WITHOUT": "landlock,seccomp,memory_limit,other_user"}
    arguments = ["grade", new_assignment(tmp_path), "class", "--memory-limit", 200]
    assert "could read and change your files" in refusal(
        *arguments, "--require-sandbox", cwd=tmp_path, env=without
    )
    assert grader(*arguments, cwd=tmp_path, env=without).count("Not fully protected") == 1
    assert grades(tmp_path / "results") == {"zz1": "8", "zz2": "5"}
    assert b"more than 200 MB" in contents(tmp_path / "results")["zz2/result.json"]
    assert "memory_watch" in Store(tmp_path / "results").result("zz1").isolation


def test_nothing_is_graded_if_confined_code_cannot_import():
    library = LIBRARIES / "scipy"
    with (
        sandbox.Sandbox(Limits(), [library]) as broken,
        pytest.raises(GraderError, match="cannot run"),
    ):
        broken.start({}, set())


def test_no_unix_module_is_imported_on_other_systems():
    probe = """
import importlib, pkgutil, sys, grader, numpy, click, pytest, flask, rich.console, nbformat
import concurrent.futures.process, multiprocessing.util, zoneinfo
import mammoth, pypdfium2  # on macOS these load binaries that only it has
sys.platform = "darwin"
sys.modules.update(resource=None, fcntl=None, pwd=None, grp=None, termios=None)
for module in pkgutil.walk_packages(grader.__path__, "grader."):
    if ".linux" not in module.name:
        importlib.import_module(module.name)
print([name for name in sys.modules if name.startswith("grader.sandbox.linux.")])
"""
    assert run(sys.executable, "-c", probe).strip() == "[]"
