"""Grades a class over several processes, and reuses each stored result that still holds."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from grader.errors import GraderError
from grader.grading.graded_with import is_current, is_repeatable, known_members, with_submission
from grader.grading.resources import GradingResources
from grader.grading.result_builder import ungraded
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.downloads.entries import Entry
from grader.intake.files import Files
from grader.intake.names import printable
from grader.pool import run_jobs
from grader.result.record import GradedWith, Result
from grader.result.store import Store, encode_record
from grader.result.summary import Summary, summarise

_MAX_REASON = 300  # characters


@dataclass
class Batch:
    """What grading a class came to, by the ids of its submissions."""

    summaries: dict[str, Summary] = field(default_factory=dict)
    outdated: set[str] = field(default_factory=set)  # left out by `only`, though they have changed
    earlier: dict[str, dict[str, float]] = field(default_factory=dict)  # part scores, if regraded
    graded: int = 0  # how many were graded, and not reused


def grade_class(
    resources: GradingResources,
    entries: Sequence[Entry],
    store: Store,
    settings: GradedWith,
    *,
    processes: int,
    only: Sequence[str] = (),
    force: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Batch:
    """Grade and store each submission that needs it. `only` limits them; `force` reuses none."""
    batch = Batch()
    to_grade = []
    for entry in entries:
        stored = store.result(entry.id)
        if stored and stored.assignment != resources.check_plan.suite.name:
            stored = None
        still_holds = stored and is_current(stored, settings, entry)
        if only and entry.id not in only:
            if stored:
                batch.summaries[entry.id] = summarise(stored)
            if stored and not still_holds:
                batch.outdated.add(entry.id)
        elif stored and still_holds and is_repeatable(stored) and not force:
            batch.summaries[entry.id] = summarise(stored)
        else:
            to_grade.append(entry)
            if stored:
                batch.earlier[entry.id] = {part.id: part.score for part in stored.parts}

    if min(processes, len(to_grade)) > 1:
        resources.close()  # each worker needs a sandbox of its own
        resources.check_plan.prepare_all()
    progress(0, len(to_grade))
    for summary in run_jobs(_Worker(resources, store, settings), to_grade, processes):
        batch.summaries[summary.id] = summary
        batch.graded += 1
        progress(batch.graded, len(to_grade))
    return batch


@dataclass
class _Worker:
    resources: GradingResources
    store: Store
    settings: GradedWith
    _grader: SubmissionGrader | None = None

    def __call__(self, entry: Entry) -> Summary:
        """Grade and store one submission. A fault of ours leaves only this one without a score."""
        files = Files()
        try:
            files = entry.read()
            if self._grader is None:
                self._grader = SubmissionGrader(self.resources.check_plan, self.resources.sandbox)
            result, copies = self._grader.grade_with_copies(entry.id, files)
            record = self._record(result, entry, files)
        except Exception as error:
            self.close()  # its sandbox may be what broke
            result, copies = self._ungraded(entry, error), {}
            record = self._record(result, entry, files)
        self.store.save_result(result, record, copies)
        return summarise(result)

    def _ungraded(self, entry: Entry, error: Exception) -> Result:
        if isinstance(error, GraderError):
            reason = str(error)
        else:
            reason = "".join(traceback.format_exception_only(error)).strip()
        staff_note = printable(traceback.format_exc())
        plan = self.resources.check_plan
        return ungraded(plan, entry.id, printable(reason[:_MAX_REASON]), staff_note)

    def _record(self, result: Result, entry: Entry, files: Files) -> bytes:
        """Add to a result what only the batch knows, and encode it."""
        result.graded_with = with_submission(self.settings, entry, files)
        known = known_members(entry)
        team_includes_them = set(known) <= set(result.team)
        if known and (entry.origin.whole_group or not team_includes_them):
            result.members = known
        return encode_record(result)

    def close(self) -> None:
        self._grader = None
        self.resources.close()
