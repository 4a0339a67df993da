"""A file in the class's zip that cannot be unpacked costs only the student who sent it."""

import os
import zipfile

import pytest

from grader.intake import names
from tests.support.running import grader, grades, result_of, zip_of
from tests.support.tiny import FIVE_POINTS, RIGHT, new_assignment
from tests.support.unusual import tar_of

ASCII_NAMES = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_names_that_the_disk_refuses(tmp_path):
    download = tmp_path / "class.zip"
    with zipfile.ZipFile(download, "w") as archive:
        for identifier in ("twice", "clash", "long", "cases"):
            archive.writestr(f"{identifier}/hw9.py", RIGHT)
        archive.writestr("twice/hw9.py", RIGHT)
        archive.writestr("clash/data", "")
        archive.writestr("clash/data/a.txt", "")
        archive.writestr("/".join(["long", *["d" * 249] * 18]), "")
        archive.writestr("cases/HW9.py", "")
        archive.writestr("cases/données.csv", "")
        archive.writestr("replaced.py", RIGHT)
        archive.writestr("replaced.py", FIVE_POINTS)
        archive.writestr("damaged.py", RIGHT + "# to be spoilt")
        archive.writestr("packed/hw9.py", RIGHT, zipfile.ZIP_BZIP2)
        archive.writestr("ending.py.txt", RIGHT)
        archive.writestr("tarball.tar.gz", tar_of({"hw9.py": RIGHT}))
        archive.writestr("tarball.pdf", "%PDF-1.4")
        archive.writestr("zipped.zip", zip_of({"hw9.py": RIGHT}))
        archive.writestr("../outside.py", RIGHT)
    download.write_bytes(download.read_bytes().replace(b"to be spoilt", b"it is spoilt"))

    output = grader("grade", new_assignment(tmp_path), download, cwd=tmp_path, env=ASCII_NAMES)
    results = tmp_path / "results"
    right = ("twice", "clash", "long", "cases", "ending", "tarball", "zipped")
    in_doubt = {"replaced": "5", "damaged": "0", "packed": "0"}
    assert grades(results) == dict.fromkeys(right, "8") | in_doubt
    assert {i for i in grades(results) if result_of(results, i)["provisional"]} == set(in_doubt)
    assert "Skipped ../outside.py" in output


@pytest.mark.parametrize(
    ("name", "on_windows"),
    [
        ("why?.txt", "why_.txt"),
        ("a./b ", "a_/b_"),
        ("x/CON.py", "x/_CON.py"),
        ("conf.py", "conf.py"),
    ],
)
def test_names_are_mended_for_windows(monkeypatch, name, on_windows):
    with monkeypatch.context() as patch:
        patch.setattr(os, "name", "nt")
        mended = names.writable(name)
    assert mended == on_windows
