"""The results folder that is being marked, which may be graded again meanwhile."""

import threading
from contextlib import suppress

from grader.course.graded_class import GradedClass
from grader.course.publish import publish
from grader.course.review.mark_editor import MarkEditor
from grader.errors import InputError
from grader.reports.terminal import say
from grader.result.store import CLASSROOM


class NotReadyError(InputError):
    """The folder cannot be used as it is, most often because it is being graded."""


class LiveResults:
    """Follows regrades, and keeps the pages and grades.csv up to date in the background."""

    def __init__(self, graded: GradedClass, marker: str | None) -> None:
        self._store = graded.store
        self._marker = marker
        self._editor = MarkEditor(graded, marker)
        self._written_at = self._last_written()
        self._publishing = threading.Lock()
        self.changed = threading.Event()

    def _last_written(self) -> int:
        with suppress(FileNotFoundError):
            return (self._store.folder / CLASSROOM).stat().st_mtime_ns
        return 0

    @property
    def editor(self) -> MarkEditor:
        """The editor for the current results, which are read again after a regrade."""
        if (written_at := self._last_written()) != self._written_at:
            try:
                editor = MarkEditor(GradedClass.open(self._store), self._marker)
            except InputError as error:
                raise NotReadyError(f"Wait if the class is being graded. If not: {error}") from None
            self._editor = editor
            self._written_at = written_at
        return self._editor

    def version(self) -> str:
        """A name for the present state, which differs after a regrade or a change to the marks."""
        return f"{self._last_written()}-{self.editor.graded.marks.last_change()}"

    def publish(self) -> None:
        """Bring the pages and grades.csv up to date, or say on the terminal why that failed."""
        with self._publishing:
            try:
                self._store.require_last_run()  # or the lock would make a moved folder again
                with self._store.locked():
                    publish(self.editor.graded)
            except (InputError, OSError) as error:
                say(f"The marks are saved, but the pages were not updated: {error}", errors=True)

    def keep_publishing(self) -> None:
        """Publish each time that `changed` is set. It never returns, so it needs a thread."""
        while self.changed.wait():
            self.changed.clear()
            self.publish()
