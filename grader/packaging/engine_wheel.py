"""Zips, and a wheel of the engine as it is installed here, so that no index needs to have it."""

import base64
import hashlib
import io
import re
import zipfile
from collections.abc import Collection, Mapping
from importlib.metadata import requires

from grader.assignment.source_files import digest, engine_files
from grader.version import VERSION

_ENTRY_POINTS = """\
[console_scripts]
grader = grader.cli.main:main

[pytest11]
grader = grader.runners.pytest_plugin
"""
_WHEEL = "Wheel-Version: 1.0\nGenerator: grader\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def zipped(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """A zip of these files. It holds no times, so the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the mode counts
            mode = 0o100755 if name in executable else 0o100644
            member.external_attr = mode << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def engine_wheel(
    distribution: str,
    extra: Mapping[str, bytes],
    without: Collection[str] = (),
    also: Collection[str] = (),
) -> tuple[str, bytes]:
    """The file name and bytes of a wheel that holds the engine, and the `extra` files.

    It requires the grader's own libraries, but for those in `without`, and `also` those.
    """
    files = {f"grader/{name}": content for name, content in engine_files().items()} | dict(extra)
    version = f"{VERSION}+k{digest(files)[:7]}"  # so that pip installs a corrected one
    metadata = [
        "Metadata-Version: 2.1",
        f"Name: {distribution}",
        f"Version: {version}",
        "Requires-Python: >=3.10",
        *(f"Requires-Dist: {line}" for line in (*_requirements(without), *also)),
    ]
    info = f"{distribution}-{version}.dist-info"
    files[f"{info}/METADATA"] = "".join(f"{line}\n" for line in metadata).encode()
    files[f"{info}/WHEEL"] = _WHEEL.encode()
    files[f"{info}/entry_points.txt"] = _ENTRY_POINTS.encode()
    record = [f'"{name}",sha256={_hash(data)},{len(data)}\n' for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    return f"{distribution}-{version}-py3-none-any.whl", zipped(files)


def _requirements(without: Collection[str]) -> list[str]:
    """The grader's requirements, such as "click>=8.1", but for development tools and `without`."""
    lines = (line for line in requires("grader") or () if "extra ==" not in line)
    return [line for line in lines if re.split(r"[^\w.-]", line)[0] not in without]


def _hash(content: bytes) -> str:
    """A file's SHA-256, as a wheel's RECORD writes it."""
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
