"""Grades a class, reusing each stored result that still holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from grader.grading.bench import Bench
from grader.grading.grade import Grader
from grader.intake.entry import Entry
from grader.intake.files import Files, read_files
from grader.pool import run_jobs
from grader.result.record import GradedWith, Result
from grader.result.store import Store
from grader.result.summary import Summary, fingerprint, summarise


@dataclass
class Batch:
    summaries: dict[str, Summary] = field(default_factory=dict)
    outdated: set[str] = field(default_factory=set)
    graded: int = 0
    earlier: dict[str, dict[str, float]] = field(default_factory=dict)  # part scores, if regraded


def grade_class(
    bench: Bench,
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
        if stored and stored.assignment != bench.examiner.suite.name:
            stored = None
        current = stored and stored.graded_with == _stamp(
            settings, entry, read_files(entry.paths())
        )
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
        bench.close()  # each worker needs a sandbox of its own
        bench.examiner.prepare_all()
    progress(0, len(jobs))
    for summary in run_jobs(_Worker(bench, store, settings), jobs, processes):
        batch.summaries[summary.id] = summary
        batch.graded += 1
        progress(batch.graded, len(jobs))
    return batch


def _is_reusable(result: Result) -> bool:
    return not any(check.status in ("timeout", "ungraded") for check in result.checks())


def _members(entry: Entry) -> list[str]:
    return [person.netid for person in entry.origin.people if person.netid]


def _stamp(settings: GradedWith, entry: Entry, files: Files) -> GradedWith:
    return replace(settings, submission_hash=files.digest() + fingerprint(_members(entry)))


@dataclass
class _Worker:
    bench: Bench
    store: Store
    settings: GradedWith
    _grader: Grader | None = None

    def __call__(self, entry: Entry) -> Summary:
        self._grader = self._grader or Grader(self.bench.examiner, self.bench.sandbox)
        files = read_files(entry.paths())
        result = self._grader.grade(entry.id, files)
        result.graded_with = _stamp(self.settings, entry, files)
        known = _members(entry)
        if known and (entry.origin.whole_group or not set(known) <= set(result.team)):
            result.members = known
        self.store.save_result(result, files.contents.get(result.pdf))
        return summarise(result)

    def close(self) -> None:
        self.bench.close()
