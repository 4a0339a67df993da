"""Landlock: which files a process may open."""

import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.sandbox.linux import libc

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _LIST = 1, 2, 4, 8
_TRUNCATE = 1 << 14
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15}  # how many there are; 16 from ABI 5

_SYSTEM_PATHS = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/fonts",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/urandom",
    "/dev/random",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    # Libraries look these up, and fail if they exist but cannot be read.
    "/etc/mime.types",
    "/sys/fs/cgroup/cpu.max",
    "/sys/fs/cgroup/cpu/cpu.cfs_period_us",
    "/sys/fs/cgroup/cpu/cpu.cfs_quota_us",
)
# What a process may learn of itself: the libraries that it has loaded, and its use of memory.
_OWN_FILES = ("/proc/self/maps", "/proc/self/stat", "/proc/self/statm", "/proc/self/status")


def abi_version() -> int:
    """The version of Landlock that the kernel has, or 0 if it has none."""
    try:
        return libc.call("syscall", _CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


class Landlock:
    """Limits the files that a child may open, with two rulesets. A file must pass both.

    The first is costly, since it goes round the secrets inside libraries, and is built once. It
    cannot know a child's scratch folder or process id, so it allows all of them. The second is
    built by each child, and allows only its own, and reading the `shared` files.
    """

    def __init__(
        self, libraries: Iterable[str], secrets: Iterable[str], scratch_root: str, shared: str
    ) -> None:
        abi = abi_version()
        self._all = (1 << _RIGHTS_BY_ABI.get(abi, 16)) - 1
        self._null_rights = self._all & (_READ_FILE | _WRITE_FILE | _TRUNCATE)
        tcp = 3 if abi >= 4 else 0  # a bit for binding, and one for connecting
        signals_and_sockets = 3 if abi >= 6 else 0  # a bit for each; the sockets are abstract ones
        self.ruleset = _create(self._all, tcp, signals_and_sockets)

        roots = {Path(path).resolve() for path in (*_SYSTEM_PATHS, *libraries)}
        hidden = {Path(path).resolve() for path in secrets}
        for root in roots:  # other installations of the grader carry assignments too
            for pattern in ("grader/bundled", "python*/*-packages/grader/bundled"):
                hidden.update(path.resolve() for path in root.glob(pattern) if root.is_dir())
        for root in roots:
            for path, rights in _grants(root, hidden):
                _allow(self.ruleset, str(path), rights)
        _allow(self.ruleset, os.devnull, self._null_rights)
        _allow(self.ruleset, scratch_root, self._all & ~_EXECUTE)
        _allow(self.ruleset, "/proc", _READ_FILE)
        outermost = (root for root in roots if roots.isdisjoint(root.parents))
        # Opened here, once, since each step costs more in a child that has just been forked.
        grants = [grant for root in outermost for grant in _grants(root, set())]
        self._common_rules = [_rule(str(path), rights) for path, rights in grants]
        self._common_rules.append(_rule(os.devnull, self._null_rights))
        self._common_rules.append(_rule(shared, _READ_FILE))

    def enter(self, scratch: str) -> None:
        """Put the calling process under both rulesets, with `scratch` as its folder to write in."""
        own = _create(self._all, 0, 0)
        rules = [*self._common_rules, _rule(scratch, self._all & ~_EXECUTE)]
        for path in _OWN_FILES:  # each stays open, or /proc could replace what its rule names
            with suppress(FileNotFoundError):
                rules.append(_rule(path, _READ_FILE))
        for rule in rules:
            _add(own, rule)
        for ruleset in (self.ruleset, own):
            libc.call("syscall", _RESTRICT_SELF, ruleset, 0)
            os.close(ruleset)


def _grants(path: Path, hidden: set[Path]) -> Iterator[tuple[Path, int]]:
    """The paths and rights that make all of `path` readable, except what is `hidden`.

    Rules can only grant, so a folder that holds a secret is granted entry by entry.
    """
    if path in hidden or not os.access(path, os.R_OK):
        return
    if not path.is_dir():
        yield path, _READ_FILE
    elif not any(path in secret.parents for secret in hidden):
        yield path, _READ_FILE | _LIST
    else:
        yield path, _LIST  # imports find modules by listing
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from _grants(entry, hidden)


def _create(files: int, network: int, scopes: int) -> int:
    """The descriptor of a new ruleset, which denies these rights unless a rule grants them."""
    attributes = struct.pack("QQQ", files, network, scopes)
    return libc.call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)


class _Rule(NamedTuple):
    rights: int
    descriptor: int  # it only names the path, and opens nothing


def _rule(path: str, rights: int) -> _Rule:
    return _Rule(rights, os.open(path, os.O_PATH))


def _add(ruleset: int, rule: _Rule) -> None:
    libc.call("syscall", _ADD_RULE, ruleset, 1, struct.pack("=Qi", *rule), 0)


def _allow(ruleset: int, path: str, rights: int) -> None:
    rule = _rule(path, rights)
    try:
        _add(ruleset, rule)
    finally:
        os.close(rule.descriptor)
