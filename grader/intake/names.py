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
_ARCHIVE_ENDING = re.compile(
    r"((?:\.tar(?: ?\(\d+\))?)?\.(?:zip|tar|tgz|tbz2?|txz|gz|bz2|xz|7z|rar|zst))+\Z", re.IGNORECASE
)
_DATA_SUFFIXES = {
    ".arff", ".csv", ".dat", ".data", ".db", ".feather", ".h5", ".hdf5", ".joblib", ".mat", ".mp3",
    ".mp4", ".npy", ".npz", ".onnx", ".parquet", ".pickle", ".pkl", ".pt", ".pth", ".safetensors",
    ".sqlite", ".tsv", ".wav", ".whl", ".xls", ".xlsx",
}  # fmt: skip
_REFUSED_ON_WINDOWS = re.compile(
    r'[<>:"|?*\\\x00-\x1f]|[. ](?=/|\Z)|(?<![^/])(?=(?:con|prn|aux|nul|com\d|lpt\d)(?![^./]))',
    re.IGNORECASE,
)


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def environment_parts(children: list[str]) -> set[str]:
    """Those of a folder's entries that belong to a virtual environment made in it."""
    if _ENVIRONMENT_MARKS.isdisjoint(children):
        return set()
    return {c for c in children if c in _ENVIRONMENT_MARKS or c.lower() in _ENVIRONMENT_FOLDERS}


def is_code(name: str) -> bool:
    return bool(_CODE_ENDING.search(name))


def is_notebook(name: str) -> bool:
    ending = _CODE_ENDING.search(name)
    return bool(ending and ending[1].lower() == ".ipynb")


def is_archive(name: str) -> bool:
    return bool(_ARCHIVE_ENDING.search(name))


def is_data(name: str) -> bool:
    """Data holds nobody's code, also when it is compressed, as `train.csv.gz` is."""
    return PurePosixPath(_ARCHIVE_ENDING.sub("", name)).suffix.lower() in _DATA_SUFFIXES


def may_pack_code(name: str) -> bool:
    """An archive that is worth opening: not one that its name shows to be data."""
    return is_archive(name) and not is_data(name)


def is_work(name: str) -> bool:
    """A file that could be a whole submission."""
    return is_code(name) or may_pack_code(name)


def may_be_writing(name: str) -> bool:
    """A document, a text or a picture, or whatever else is not known to be code or data."""
    return not (is_work(name) or is_data(name))


def stem(name: str) -> str:
    """A file's name without its folder and its whole ending: `hw5` for `a/hw5.py.txt`."""
    path = PurePosixPath(name)
    ending = _ARCHIVE_ENDING.search(path.name) or _CODE_ENDING.search(path.name)
    return path.name[: ending.start()] if ending else path.stem


def as_saved(name: str) -> str:
    """The name before a browser or an editor added to it, as in `helpers (1).py.txt`."""
    return re.sub(r" ?\(\d+\)(?=\.\w+\Z)", "", _CODE_ENDING.sub(r"\1", name))


def is_named_for(homework: str, file: str) -> bool:
    """`hw5 (1).ipynb` and `HW5_final.py` are named for hw5; `hw55.py` is not."""
    return bool(re.search(rf"{re.escape(homework)}(?!\d)", stem(file), re.IGNORECASE))


def likeliest_first(files: Iterable[str], homework: str) -> list[str]:
    return sorted(
        files,
        key=lambda name: (
            not is_named_for(homework, name),
            stem(name).lower() != homework.lower(),
            name != as_saved(name),
            name.count("/"),
            name,
        ),
    )


def is_named_in(file: str, code: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(stem(file))}(?!\w)", code))


def printable(name: str) -> str:
    """A file name that is not valid text, made so."""
    return name.encode("utf-8", "backslashreplace").decode()


def first_few(files: Sequence[str], most: int = 10) -> str:
    """For a message: the first names, and how many more there are."""
    more = f", and {len(files) - most} more" if len(files) > most else ""
    return printable(", ".join(files[:most])) + more


def as_utf8(name: str) -> str:
    """A name from a zip that does not say that its names are UTF-8, as macOS writes them."""
    try:
        return name.encode("cp437").decode()
    except UnicodeError:
        return name


def writable(name: str) -> str:
    """A relative path, with `_` in place of whatever this system refuses in a name."""
    encoding = sys.getfilesystemencoding()
    name = "".join(letter if letter.encode(encoding, "ignore") else "_" for letter in name)
    return _REFUSED_ON_WINDOWS.sub("_", name) if os.name == "nt" else name.replace("\0", "_")
