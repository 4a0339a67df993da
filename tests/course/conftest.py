import pytest

from tests.support.tiny import edit, new_assignment


@pytest.fixture
def course(tmp_path, monkeypatch):
    """The working folder, with `hw9` in it, for groups of two."""
    monkeypatch.chdir(tmp_path)
    edit(new_assignment(tmp_path) / "assignment.py", "    ],\n)", "    ],\n    group_size=2,\n)")
    return tmp_path
