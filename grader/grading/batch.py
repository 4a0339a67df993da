"""Grades a class, reusing each stored result that still holds."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.errors import GraderError
from grader.grading.resources import GradingResources
from grader.grading.submission_grader import SubmissionGrader, ungraded
from grader.intake.downloads.entries import Entry
from grader.intake.files import Files
from grader.intake.names import printable
from grader.pool import run_jobs
from grader.result.record import GradedWith, Result
from grader.result.store import Store, encode_record
from grader.result.summary import Summary, fingerprint, summarise


@dataclass
class Batch:
    summaries: dict[str, Summary] = field(default_factory=dict)
    outdated: set[str] = field(default_factory=set)
    graded: int = 0
    earlier: dict[str, dict[str, float]] = field(default_factory=dict)  # part scores, if regraded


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
    batch, jobs = Batch(), []
    for entry in entries:
        stored = store.result(entry.id)
        if stored and stored.assignment != resources.check_plan.suite.name:
            stored = None
        current = stored and _is_current(stored, settings, entry)
        if only and entry.id not in only:
            if stored:
                batch.summaries[entry.id] = summarise(stored)
                batch.outdated.update(() if current else [entry.id])
        elif stored and current and not force and _is_reusable(stored):
            batch.summaries[entry.id] = summarise(stored)
        else:
            jobs.append(entry)
            if stored:
                batch.earlier[entry.id] = {part.id: part.score for part in stored.parts}

    if min(processes, len(jobs)) > 1:
        resources.close()  # each worker needs a sandbox of its own
        resources.check_plan.prepare_all()
    progress(0, len(jobs))
    for summary in run_jobs(_Worker(resources, store, settings), jobs, processes):
        batch.summaries[summary.id] = summary
        batch.graded += 1
        progress(batch.graded, len(jobs))
    return batch


def _is_current(result: Result, settings: GradedWith, entry: Entry) -> bool:
    try:
        return result.graded_with == _stamp(settings, entry, entry.read())
    except Exception:  # grading it will meet the same error, and report it
        return False


def _is_reusable(result: Result) -> bool:
    """A time-out by CPU time is reused. One that a busy machine could explain is not."""
    return not result.waited and all(check.status != "ungraded" for check in result.checks())


def _members(entry: Entry) -> list[str]:
    return [person.netid for person in entry.origin.people if person.netid]


def _stamp(settings: GradedWith, entry: Entry, files: Files) -> GradedWith:
    return replace(settings, submission_hash=files.digest() + fingerprint(_members(entry)))


@dataclass
class _Worker:
    resources: GradingResources
    store: Store
    settings: GradedWith
    _grader: SubmissionGrader | None = None

    def __call__(self, entry: Entry) -> Summary:
        """A fault of ours gives this one submission a result with no score, and the rest go on."""
        files = Files()
        try:
            files = entry.read()
            self._grader = self._grader or SubmissionGrader(
                self.resources.check_plan, self.resources.sandbox
            )
            result, copies = self._grader.grade_with_copies(entry.id, files)
            result = self._stamped(result, entry, files)
            record = encode_record(result)
        except Exception as error:
            self.close()  # its sandbox may be what broke
            reason = "".join(traceback.format_exception_only(error)).strip()
            if isinstance(error, GraderError):
                reason = str(error)
            note = printable(traceback.format_exc())
            failed = ungraded(self.resources.check_plan, entry.id, printable(reason[:300]), note)
            result, copies = self._stamped(failed, entry, files), {}
            record = encode_record(result)
        self.store.save_result(result, record, copies)
        return summarise(result)

    def _stamped(self, result: Result, entry: Entry, files: Files) -> Result:
        result.graded_with = _stamp(self.settings, entry, files)
        known = _members(entry)
        if known and (entry.origin.whole_group or not set(known) <= set(result.team)):
            result.members = known
        return result

    def close(self) -> None:
        self._grader = None
        self.resources.close()
