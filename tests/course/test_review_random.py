"""Whenever the page says "Saved" the database holds what it shows, and only that has changed."""

import os

import pytest

from tests.support.in_process import grader
from tests.support.marking import server
from tests.support.random_marking import FATES, RandomMarking
from tests.support.running import write
from tests.support.tiny import RIGHT


@pytest.mark.parametrize("seed", range(int(os.environ.get("MARKING_SEEDS", 2))))
def test_random_keys_in_two_tabs(course, page, seed):
    write(course / "class", {f"zz{number}.py": RIGHT for number in (1, 2, 3)})
    grader("grade", "hw9", "class")
    with server() as address:
        marking = RandomMarking([page, page.context.new_page()], address, seed)
        marking.run(steps=400)
        while not all(marking.seen[event] for event in (*FATES, "conflict", "text", "saved")):
            assert marking.seen["saved"] < 5000, marking.seen
            marking.run(steps=100)
    assert [error for error in page.errors if "Failed to load resource" not in error] == []
