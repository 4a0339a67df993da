"""The reader's children, threads and cache."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader.errors import GraderError
from grader.preview import confined
from grader.preview.cache import Cache
from grader.preview.reader import Preview, Reader
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox
from tests.support.documents import pdf_of, picture_of

UNSAFE = Preview(problem="files cannot be opened safely on this machine")


@pytest.fixture
def children(monkeypatch):
    """Each process that a sandbox starts."""
    started, start = [], Sandbox.start

    def recorded(*arguments):
        started.append(start(*arguments))
        return started[-1]

    monkeypatch.setattr(Sandbox, "start", recorded)
    return started


def test_no_parser_is_loaded_in_the_grader():
    script = """
import sys
from grader.preview.reader import Reader
assert "numpy" not in sys.modules
with Reader() as reader:
    assert reader.preview(sys.stdin.buffer.read()).pages
print(*{"PIL", "pypdfium2", "mammoth"} & set(sys.modules), end="")
"""
    output = subprocess.check_output([sys.executable, "-c", script], input=pdf_of("x"))
    assert output == b""


def test_a_child_serves_one_file_and_answers_are_remembered(reader, children):
    files = [pdf_of("first", "file"), pdf_of("second", "file")]
    for pdf in files * 2:
        assert reader.preview(pdf).is_shown
        assert reader.picture(pdf, 0) != reader.picture(pdf, 1)
    assert len(children) == 2


def test_threads_get_their_own_answers(reader):
    sizes = [(width, 7) for width in range(1, 7)]
    with ThreadPoolExecutor(6) as threads:
        previews = threads.map(reader.preview, map(picture_of, sizes))
    assert [preview.pages[0] for preview in previews] == sizes


def test_a_spawned_child_outlives_the_thread_that_asked(monkeypatch, children):
    monkeypatch.setenv("GRADER_LAUNCHER", "spawn")
    with Reader() as reader:
        with ThreadPoolExecutor(1) as thread:
            assert thread.submit(reader.preview, pdf_of("x")).result().is_shown
        assert reader.picture(pdf_of("x")).media_type == "image/jpeg"
    assert len(children) == 1
    assert reader.preview(b"too late") == UNSAFE


def test_a_lent_sandbox_is_left_open_and_free():
    with Sandbox(Limits()) as sandbox:
        for text in ("one", "two"):
            with Reader(sandbox=sandbox) as reader:
                assert reader.preview(text.encode()).text == text
                sandbox.start({}, set()).close()


def test_without_confinement_nothing_is_opened_or_remembered(reader, monkeypatch):
    def refuse(*arguments):
        raise GraderError("Confined code cannot run here.")

    picture = picture_of(colour="teal")
    with monkeypatch.context() as patch:
        patch.setattr(Sandbox, "start", refuse)
        assert reader.preview(picture) == UNSAFE
        assert reader.picture(picture) is None
    assert reader.preview(picture).is_shown
    assert reader.picture(picture)


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("os._exit(1)", "it is damaged"),
        ("None", "it is damaged"),
        ("""b'{"pages": [[0, 1]]}'""", "it is damaged"),
        ("(b'<html>', 'text/html')", "it is damaged"),
        ("(b'<html>', 'image/png')", "it is damaged"),
        ("(b'<svg/>', 'image/svg+xml')", "it is damaged"),
        ("all(iter(lambda: 1, 0))", "it takes too long to open"),
    ],
)
def test_a_child_that_goes_wrong_harms_no_other_file(reader, monkeypatch, answer, problem):
    with monkeypatch.context() as patch:
        patch.setattr(confined, "_LOAD", f"import os; describe = draw = lambda _: {answer}")
        patch.setattr(confined, "LIMITS", Limits(seconds=0.3))
        assert reader.preview(answer.encode()) == Preview(problem=problem)
        assert reader.picture(answer.encode()) is None
    assert reader.preview(f"after {answer}".encode()).is_shown


def test_the_cache_forgets_what_has_gone_unused_longest():
    cache = Cache(25_000)
    cache.keep("a", 1, 10_000)
    cache.keep("b", 2, 10_000)
    assert cache["a"] == 1
    cache.keep("c", 3, 10_000)
    assert (cache["a"], cache["c"]) == (1, 3)
    with pytest.raises(KeyError):
        cache["b"]
