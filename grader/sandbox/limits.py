"""What student code may use."""

from dataclasses import dataclass

from grader.values.limits import MEGABYTE

MAX_OUTPUT_BYTES = 4000
MAX_SCRATCH_FILE_BYTES = 128 * MEGABYTE
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def home_variables(folder: str) -> dict[str, str]:
    """The variables that make a folder a process's home and temporary folder, on any system."""
    names = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")
    return dict.fromkeys(names, folder)


@dataclass(frozen=True)
class Limits:
    """The time and memory that student code is allowed."""

    seconds: float = 5.0  # of CPU time, for one call or one top-level statement
    memory_mb: int = 1024  # on top of the interpreter and its preloaded libraries

    @classmethod
    def given(cls, seconds: float | None, memory_mb: int | None) -> "Limits":
        """The limits that a user has set, with the default for each that is left out."""
        return cls(seconds or cls.seconds, memory_mb or cls.memory_mb)
