"""Grades each of the audit's submissions on each seed, and gathers the problems."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.grading.audit.problems import problems_in_calls, problems_in_outline, problems_in_result
from grader.grading.audit.proofs import SettingAudit, audit_settings
from grader.grading.audit.submissions import (
    REFERENCE,
    STARTER,
    submission_for,
    valid_solution_labels,
)
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import CheckRun
from grader.grading.resources import GradingResources
from grader.grading.submission_grader import SubmissionGrader
from grader.pool import run_jobs
from grader.result.record import Result


@dataclass
class Audit:
    """What an audit found. The assignment is sound if there are no `problems`."""

    seeds: int
    valid: list[str]  # the labels of the right solutions
    problems: list[str] = field(default_factory=list)
    caught_by: dict[str, set[str]] = field(default_factory=dict)  # mistake -> checks
    lost: dict[str, set[float]] = field(default_factory=dict)  # mistake -> points, by seed
    idle_checks: list[str] = field(default_factory=list)  # those that catch no mistake
    settings: list[SettingAudit] = field(default_factory=list)


class _Job(NamedTuple):
    seed: str
    label: str  # of the submission


def run_audit(
    resources: GradingResources, seeds: int, processes: int, progress: Callable[[int, int], None]
) -> Audit:
    """Audit an assignment on its own seed, and on `seeds` - 1 further ones."""
    suite = resources.check_plan.suite
    audit = Audit(seeds, valid_solution_labels(suite), list(problems_in_outline(suite)))
    audit.settings = audit_settings(suite)
    audit.problems += [problem for setting in audit.settings for problem in setting.problems]
    mistakes = [mistake.name for mistake in suite.mistakes]
    all_seeds = [suite.seed, *(f"{suite.seed} {number}" for number in range(1, seeds))]
    jobs = [_Job(seed, label) for seed in all_seeds for label in (*audit.valid, STARTER, *mistakes)]

    seeds_by_problem: dict[str, list[str]] = {}
    resources.close()  # each worker needs a sandbox of its own
    graded = run_jobs(_Worker(resources), jobs, processes)
    for done, (job, result, problems) in enumerate(graded, 1):
        for problem in problems:
            seeds_by_problem.setdefault(f"{job.label} {problem}", []).append(job.seed)
        if job.label in mistakes:
            unpassed = (check.name for check in result.checks() if check.status != "passed")
            audit.caught_by.setdefault(job.label, set()).update(unpassed)
            audit.lost.setdefault(job.label, set()).add(result.max_score - result.score)
        progress(done, len(jobs))

    for problem, own_seeds in sorted(seeds_by_problem.items()):
        example = min(own_seeds, key=all_seeds.index)
        extent = f" ({len(own_seeds)} of {seeds} seeds, such as --seed '{example}')"
        audit.problems.append(problem + extent if seeds > 1 else problem)
    catching = set().union(*audit.caught_by.values())
    of_functions = (check for check in suite.checks if check.subject in suite.functions)
    audit.idle_checks = [check.name for check in of_functions if check.name not in catching]
    return audit


@dataclass
class _Worker:
    resources: GradingResources
    _grader: SubmissionGrader | None = None

    def __call__(self, job: _Job) -> tuple[_Job, Result, list[str]]:
        """The job, its result, and the problems that it shows."""
        suite = self.resources.check_plan.suite
        if self._grader is None or self._grader.plan.seed != job.seed:
            self._grader = SubmissionGrader(CheckPlan(suite, job.seed), self.resources.sandbox)
        runs: list[CheckRun] = []
        self._grader.on_checked = runs.extend
        files = submission_for(suite, job.label)
        result = self._grader.grade(job.label, files, f"{suite.name}.py")
        problems = list(problems_in_result(suite, result))
        if job.label == REFERENCE:
            problems += problems_in_calls(suite, runs)
        return job, result, problems

    def close(self) -> None:
        self.resources.close()
