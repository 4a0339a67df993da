"""What a file's name says about it."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_ENVIRONMENT_FOLDERS = {
    "bin", "compiler_compat", "dlls", "etc", "include", "lib", "lib64", "libexec", "library",
    "libs", "man", "sbin", "scripts", "share", "ssl",
}  # fmt: skip

# Browsers and editors add to an ending: `hw5.py.txt`, `hw5.ipynb.json`, `hw5.ipynb (1).txt`.
_CODE_ENDING = re.compile(
    r"(\.(?:py|pyw|ipynb))+(?: ?\(\d+\))?(\.(?:txt|text|json|download|bin))*\Z", re.IGNORECASE
)
# Also several in a row, and with a browser's number inside: `hw5.zip.zip`, `hw5.tar (1).gz`.
_ARCHIVE_ENDING = re.compile(
    r"((?:\.tar(?: ?\(\d+\))?)?\.(?:zip|tar|tgz|tbz2?|txz|gz|bz2|xz|7z|rar|zst))+\Z", re.IGNORECASE
)
_DATA_SUFFIXES = {
    ".arff", ".csv", ".dat", ".data", ".db", ".feather", ".h5", ".hdf5", ".joblib", ".mat", ".mp3",
    ".mp4", ".npy", ".npz", ".onnx", ".parquet", ".pickle", ".pkl", ".pt", ".pth", ".safetensors",
    ".sqlite", ".tsv", ".wav", ".whl", ".xls", ".xlsx",
}  # fmt: skip
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.\w+\Z)")  # the ` (1)` of `helpers (1).py`
_REFUSED_ON_WINDOWS = re.compile(
    r'[<>:"|?*\\\x00-\x1f]'
    r"|[. ](?=/|\Z)"  # a dot or a space that ends a name
    r"|(?<![^/])(?=(?:con|prn|aux|nul|com\d|lpt\d)(?![^./]))",  # the place before a device's name
    re.IGNORECASE,
)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is hidden, or was left by a tool, as `__pycache__` is."""
    return name.startswith(".") or name in _CLUTTER


def environment_parts(children: list[str]) -> set[str]:
    """Those of a folder's entries that belong to a virtual environment made in it."""
    if _ENVIRONMENT_MARKS.isdisjoint(children):
        return set()
    return {
        child
        for child in children
        if child in _ENVIRONMENT_MARKS or child.lower() in _ENVIRONMENT_FOLDERS
    }


def is_code(name: str) -> bool:
    """Whether it is a script or a notebook, also with an added ending, as in `hw5.py.txt`."""
    return bool(_CODE_ENDING.search(name))


def is_notebook(name: str) -> bool:
    """Whether it is named as a notebook, as `hw5.ipynb.json` is and `hw5.ipynb.py` is not."""
    ending = _CODE_ENDING.search(name)
    return bool(ending and ending[1].lower() == ".ipynb")


def is_archive(name: str) -> bool:
    """Whether it has the ending of an archive or a compressed file, of any kind."""
    return bool(_ARCHIVE_ENDING.search(name))


def is_data(name: str) -> bool:
    """Whether it is data, which holds nobody's code. It may be compressed, as `train.csv.gz` is."""
    return PurePosixPath(_ARCHIVE_ENDING.sub("", name)).suffix.lower() in _DATA_SUFFIXES


def may_pack_code(name: str) -> bool:
    """Whether it is an archive that is worth opening: not one that its name shows to be data."""
    return is_archive(name) and not is_data(name)


def is_work(name: str) -> bool:
    """Whether it could be a whole submission: code, or an archive that may hold some."""
    return is_code(name) or may_pack_code(name)


def may_be_writing(name: str) -> bool:
    """Whether it may be a document, a text or a picture: all but code, archives and data."""
    return not (is_work(name) or is_data(name))


def stem(name: str) -> str:
    """A file's name without its folder and its whole ending: `hw5` for `a/hw5.py.txt`."""
    path = PurePosixPath(name)
    ending = _ARCHIVE_ENDING.search(path.name) or _CODE_ENDING.search(path.name)
    return path.name[: ending.start()] if ending else path.stem


def as_saved(name: str) -> str:
    """The name before a browser or an editor added to it, as in `helpers (1).py.txt`."""
    without_added_ending = _CODE_ENDING.sub(r"\1", name)
    return _COPY_NUMBER.sub("", without_added_ending)


def is_named_for(homework: str, file: str) -> bool:
    """Whether a file's name holds the homework's.

    `hw5 (1).ipynb` and `HW5_final.py` are named for hw5; `hw55.py` is not.
    """
    return bool(re.search(rf"{re.escape(homework)}(?!\d)", stem(file), re.IGNORECASE))


def likeliest_first(files: Iterable[str], homework: str) -> list[str]:
    """Sort files by how likely their names are to be the homework's."""

    def rank(name: str) -> tuple[bool, bool, bool, int, str]:
        is_named = is_named_for(homework, name)
        is_exact = stem(name).lower() == homework.lower()
        was_added_to = name != as_saved(name)
        depth = name.count("/")
        return not is_named, not is_exact, was_added_to, depth, name

    return sorted(files, key=rank)


def is_named_in(file: str, code: str) -> bool:
    """Whether code mentions a file's stem as a whole word, as `import helpers` does."""
    return bool(re.search(rf"(?<!\w){re.escape(stem(file))}(?!\w)", code))


def printable(name: str) -> str:
    """A file's name as valid text, with escapes in place of what cannot be encoded."""
    return name.encode("utf-8", "backslashreplace").decode()


def first_few(files: Sequence[str], most: int = 10) -> str:
    """For a message: the first names, and how many more there are."""
    more = f", and {len(files) - most} more" if len(files) > most else ""
    return printable(", ".join(files[:most])) + more


def as_utf8(name: str) -> str:
    """Mend a name from a zip that does not say that its names are UTF-8, as macOS writes them."""
    try:
        return name.encode("cp437").decode()
    except UnicodeError:
        return name


def writable(name: str) -> str:
    """A relative path, with `_` in place of whatever this system refuses in a name."""
    encoding = sys.getfilesystemencoding()
    name = "".join(letter if letter.encode(encoding, "ignore") else "_" for letter in name)
    return _REFUSED_ON_WINDOWS.sub("_", name) if os.name == "nt" else name.replace("\0", "_")
