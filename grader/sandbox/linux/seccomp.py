"""A seccomp filter for what Landlock leaves open: sockets, signals, modes and new processes."""

import ctypes
import errno
import os
import socket
import struct

from grader.sandbox.linux import libc

# Each table gives (x86-64, AArch64); None where the call does not exist.
_MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_Numbers = tuple[int | None, int | None]

# fmt: off
_DENIED: dict[str, _Numbers] = {
    "socket": (41, 198), "connect": (42, 203), "bind": (49, 200),
    "fork": (57, None), "vfork": (58, None), "execve": (59, 221), "execveat": (322, 281),
    "setsid": (112, 157), "setpgid": (109, 154), "unshare": (272, 97), "setns": (308, 268),
    "tkill": (200, 130), "rt_sigqueueinfo": (129, 138), "rt_tgsigqueueinfo": (297, 240),
    "ptrace": (101, 117), "process_vm_readv": (310, 270), "process_vm_writev": (311, 271),
    "setpriority": (141, 140), "ioprio_set": (251, 30), "sched_setattr": (314, 274),
    "sched_setparam": (142, 118), "sched_setscheduler": (144, 119),
    "migrate_pages": (256, 238), "move_pages": (279, 239),
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53), "truncate": (76, 45),
    "chown": (92, None), "fchown": (93, 55), "lchown": (94, None), "fchownat": (260, 54),
    "utime": (132, None), "utimes": (235, None), "futimesat": (261, None), "utimensat": (280, 88),
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7),
    "removexattr": (197, 14), "lremovexattr": (198, 15), "fremovexattr": (199, 16),
    "shmget": (29, 194), "shmat": (30, 196), "shmctl": (31, 195),
    "semget": (64, 190), "semop": (65, 193), "semctl": (66, 191), "semtimedop": (220, 192),
    "msgget": (68, 186), "msgsnd": (69, 189), "msgrcv": (70, 188), "msgctl": (71, 187),
    "mq_open": (240, 180), "mq_unlink": (241, 181), "memfd_create": (319, 279),
    "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219),
    "inotify_add_watch": (254, 27), "fanotify_init": (300, 262), "syslog": (103, 116),
    "bpf": (321, 280), "perf_event_open": (298, 241), "userfaultfd": (323, 282),
    "fallocate": (285, 47),
}
_ON_ITSELF_ONLY: dict[str, _Numbers] = {
    "kill": (62, 129), "tgkill": (234, 131), "prlimit64": (302, 261),
    "sched_setaffinity": (203, 122),
}
# fmt: on
_CLONE, _PRCTL, _FCNTL, _IOCTL = (56, 220), (157, 167), (72, 25), (16, 29)
_OPEN, _OPENAT, _SOCKETPAIR = (2, None), (257, 56), (53, 199)
# From here on, all are answered "not implemented", and the C library falls back to older calls.
# That closes io_uring, pidfds, clone3, fchmodat2, x32 calls and whatever is added later.
_FIRST_RECENT_CALL = 424

_CLONE_THREAD = 0x10000
_SIGNALLING_FCNTLS = (8, 10, 15, 1024)  # F_SETOWN, F_SETSIG, F_SETOWN_EX, F_SETLEASE
_HARMLESS_IOCTLS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)  # tty queries, FIO*
_OWN_PID = 0x7FABCDEF  # filled in by each child

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x45, 0x06


def _step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    """One instruction of the filter, in classic BPF."""
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


_ALLOW = _step(_RETURN, 0x7FFF0000)
_DENY = _step(_RETURN, 0x50000 | errno.EPERM)
_UNKNOWN = _step(_RETURN, 0x50000 | errno.ENOSYS)


def _argument(index: int) -> bytes:
    """The step that loads the low 32 bits of one of the call's arguments."""
    return _step(_LOAD, 16 + 8 * index)


def _if_among(values: tuple[int, ...], then: bytes, otherwise: bytes) -> list[bytes]:
    """Steps that end in `then` if the loaded value is among `values`, and else in `otherwise`."""
    tests = [_step(_IF_EQUAL, value, len(values) - at) for at, value in enumerate(values)]
    return [*tests, otherwise, then]


def _no_truncating_read(flags: int) -> list[bytes]:
    """Steps that deny O_TRUNC without write access. `flags` is the index of that argument.

    Before ABI 3, Landlock lets O_TRUNC empty a file that is only readable.
    """
    mask = _step(_AND, os.O_TRUNC | os.O_ACCMODE)
    return [_argument(flags), mask, *_if_among((os.O_TRUNC, os.O_TRUNC | 3), _DENY, _ALLOW)]


def _only_stream_pairs() -> list[bytes]:
    """Steps that allow a pair of Unix stream sockets, which asyncio needs, and no other pair.

    A stream reaches only its other end; a datagram can be addressed.
    """
    without_flags = _step(_AND, 0xF)
    return [
        *(_argument(0), _step(_IF_EQUAL, socket.AF_UNIX, 1), _DENY),
        *(_argument(1), without_flags, *_if_among((socket.SOCK_STREAM,), _ALLOW, _DENY)),
    ]


def supported() -> bool:
    """Whether the kernel has seccomp filters, and the tables cover this kind of machine."""
    if os.uname().machine not in _MACHINES or ctypes.sizeof(ctypes.c_void_p) != 8:
        return False
    try:
        libc.prctl(libc.PR_SET_SECCOMP, 2, None)
    except OSError as error:
        return error.errno == errno.EFAULT  # filters exist, and this one has no address
    return False


class Seccomp:
    """The filter of system calls for this machine. It is built once, and each child enters it."""

    def __init__(self) -> None:
        column, architecture = _MACHINES[os.uname().machine]
        itself_only = [_argument(0), *_if_among((0, _OWN_PID), _ALLOW, _DENY)]
        rules: list[tuple[_Numbers, list[bytes]]] = [
            (_CLONE, [_argument(0), _step(_IF_ANY_BIT, _CLONE_THREAD, 1), _DENY, _ALLOW]),
            (_PRCTL, [_argument(0), *_if_among((libc.PR_SET_PDEATHSIG,), _DENY, _ALLOW)]),
            (_FCNTL, [_argument(1), *_if_among(_SIGNALLING_FCNTLS, _DENY, _ALLOW)]),
            (_IOCTL, [_argument(1), *_if_among(_HARMLESS_IOCTLS, _ALLOW, _DENY)]),
            (_SOCKETPAIR, _only_stream_pairs()),
            (_OPEN, _no_truncating_read(1)),
            (_OPENAT, _no_truncating_read(2)),
            *((numbers, itself_only) for numbers in _ON_ITSELF_ONLY.values()),
        ]
        # Check the call's architecture (at offset 4), and then load its number (at offset 0).
        program = [_step(_LOAD, 4), _step(_IF_EQUAL, architecture, 1), _DENY, _step(_LOAD, 0)]
        program += [_step(_IF_AT_LEAST, _FIRST_RECENT_CALL, 0, 1), _UNKNOWN]
        for numbers, body in rules:
            if (number := numbers[column]) is not None:
                program += [_step(_IF_EQUAL, number, 0, len(body)), *body]
        denied = tuple(n for numbers in _DENIED.values() if (n := numbers[column]) is not None)
        self._program = b"".join([*program, *_if_among(denied, _DENY, _ALLOW)])
        self._steps = ctypes.create_string_buffer(len(self._program))

    def enter(self) -> None:
        """Put the calling process under the filter.

        The process must lead its own group, since it may signal that group.
        """
        program = self._program.replace(struct.pack("I", _OWN_PID), struct.pack("I", os.getpid()))
        self._steps.raw = program
        description = struct.pack("HP", len(program) // 8, ctypes.addressof(self._steps))
        libc.prctl(libc.PR_SET_SECCOMP, 2, description)
