"""Virtual environments that hold one wheel of ours, and borrow this one's libraries."""

import os
import sys
import sysconfig
from pathlib import Path

from tests.support.running import run

_VERSION = "python{}.{}".format(*sys.version_info)
LIBRARIES = Path(sysconfig.get_path("purelib"))
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def _is_public(path):
    return path.exists() and all(p.stat().st_mode & 1 for p in (path, *path.resolve().parents))


def public_python():
    """One that every user can run with our libraries, which a Python in root's home is not."""
    pythons = (Path(sys._base_executable), Path("/usr/bin", _VERSION))
    return next(filter(_is_public, pythons), None) if _is_public(LIBRARIES) else None


def environment_with(wheel, folder, python=None):
    """Gives its bin folder. The checkout cannot be imported there."""
    run(python or sys.executable, "-m", "venv", "--without-pip", folder)
    (folder / "lib" / _VERSION / "site-packages" / "borrowed.pth").write_text(str(LIBRARIES))
    install = ["install", "--no-index", "--no-deps", "--ignore-installed", "--no-compile", wheel]
    run(sys.executable, "-m", "pip", "--python", folder / "bin" / "python", *install)
    return folder / "bin"
