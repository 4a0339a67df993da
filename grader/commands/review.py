"""`grader review`: serves the marking page until it is stopped."""

from pathlib import Path

import click

from grader.course.graded_class import GradedClass
from grader.course.review.server import serve
from grader.result.store import Store


def serve_marking_page(results: Path, port: int, marker: str | None, open_browser: bool) -> None:
    """Serve the page of a results folder. `marker` is the TA's name in the marks' history."""

    def announce(address: str) -> None:
        print(f"Marking at {address}\nEach step is saved. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            click.launch(address)

    with GradedClass.locked(Store(results)) as graded:
        graded.marks.read()  # an unusable file is reported now, and not on the page
    serve(graded, port, announce, marker)
