"""Tests an assignment's checks, by grading its own right and wrong solutions as submissions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from types import ModuleType

from grader.assignment.locating import source_files
from grader.assignment.mistakes import Mistake
from grader.assignment.questions.short_answer import AnswerCheck, FormCheck
from grader.assignment.starter import starter_script
from grader.assignment.suite import Suite
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import CheckRun
from grader.grading.diagnosis.steps import steps_as_text
from grader.grading.resources import GradingResources
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.files import Files
from grader.pool import run_jobs
from grader.result.record import UNSETTLED, Result

REFERENCE, STARTER = "reference", "starter"
# The mistake imports its own copy of the assignment, so it can still call the right function.
_RIGHT, _WRONG = "reference_copy", "mistake_copy"


@dataclass
class Audit:
    seeds: int
    valid: list[str]
    problems: list[str] = field(default_factory=list)
    caught_by: dict[str, set[str]] = field(default_factory=dict)  # mistake -> checks
    lost: dict[str, set[float]] = field(default_factory=dict)  # mistake -> points, by seed
    idle_checks: list[str] = field(default_factory=list)


def _relative_name(module_name: str) -> str:
    return module_name.partition(".")[2]


def reference_submission(suite: Suite, mistake: Mistake | None = None) -> dict[str, bytes]:
    """The reference's modules as a student's files, with at most one function gone wrong."""
    staff = source_files(suite.folder)

    def imported(module: ModuleType) -> str:
        return f"{_RIGHT}.{_relative_name(module.__name__)}"

    lines = [f"from {imported(suite.home_of(name))} import {name}" for name in suite.asks]
    files = {f"{_RIGHT}/{name}": content for name, content in staff.items()}
    if mistake:
        name = mistake.subject
        source = f"{_WRONG}.{_relative_name(mistake.function.__module__)}"
        lines += [f"import {source}", f"{name} = {source}.{mistake.name}.function"]
        # The other functions now call the wrong one, as a student's would.
        for module in suite.solution:
            if getattr(module, name, None) is suite.reference(name):
                lines += [f"import {imported(module)}", f"{imported(module)}.{name} = {name}"]
        files |= {f"{_WRONG}/{name}": content for name, content in staff.items()}
    return {**files, f"{suite.name}.py": "\n".join(lines).encode()}


def valid_solutions(suite: Suite) -> list[str]:
    paths = sorted((suite.folder / "alternatives").glob("*.py"))
    return [REFERENCE, *(f"alternatives/{path.name}" for path in paths if path.name[0] != "_")]


def submission_for(suite: Suite, label: str) -> Files:
    """`label` is "reference", "starter", the path of an alternative, or a mistake's name."""
    main = f"{suite.name}.py"
    if label == STARTER:
        return Files({main: starter_script(suite.assignment).encode()})
    mistake = next((mistake for mistake in suite.mistakes if mistake.name == label), None)
    files = reference_submission(suite, mistake)
    if label.startswith("alternatives/"):  # whatever it leaves out is the reference's
        module = label.removesuffix(".py").replace("/", ".")
        files[main] += f"\nfrom {_RIGHT}.{module} import *".encode()
    return Files(files)


def run_audit(
    resources: GradingResources, seeds: int, processes: int, progress: Callable[[int, int], None]
) -> Audit:
    suite = resources.check_plan.suite
    report = Audit(seeds, valid_solutions(suite), list(_gaps(suite)))
    labels = [*report.valid, STARTER, *(mistake.name for mistake in suite.mistakes)]
    seed_names = [suite.seed, *(f"{suite.seed} {number}" for number in range(1, seeds))]
    jobs = [(number, seed, label) for number, seed in enumerate(seed_names) for label in labels]
    found: dict[str, list[int]] = {}
    resources.close()
    for done, (number, result, gaps) in enumerate(run_jobs(_Worker(resources), jobs, processes), 1):
        for problem in (*_judge(suite, result, report), *gaps):
            found.setdefault(f"{result.submission} {problem}", []).append(number)
        progress(done, len(jobs))
    for problem, numbers in sorted(found.items()):
        example = f", such as --seed '{seed_names[min(numbers)]}'"
        report.problems.append(
            problem + (f" ({len(numbers)} of {seeds} seeds{example})" * (seeds > 1))
        )
    catching = set().union(*report.caught_by.values())
    report.idle_checks = [
        check.name
        for check in suite.public + suite.hidden
        if check.name not in catching and not isinstance(check, AnswerCheck | FormCheck)
    ]
    return report


@dataclass
class _Worker:
    resources: GradingResources
    _grader: SubmissionGrader | None = None

    def __call__(self, job: tuple[int, str, str]) -> tuple[int, Result, list[str]]:
        """The seed's number, the result, and for the reference what its calls show amiss."""
        number, seed, label = job
        suite = self.resources.check_plan.suite
        if self._grader is None or self._grader.check_plan.seed != seed:
            self._grader = SubmissionGrader(CheckPlan(suite, seed), self.resources.sandbox)
        runs: list[CheckRun] = []
        self._grader.on_checked = runs.extend
        result = self._grader.grade(label, submission_for(suite, label), f"{suite.name}.py")
        if label != REFERENCE:
            return number, result, []
        return number, result, [*_missed_corners(suite, runs), *_broken_steps(suite, runs)]

    def close(self) -> None:
        self.resources.close()


def _missed_corners(suite: Suite, runs: Sequence[CheckRun]) -> Iterator[str]:
    """Each corner that no call of a check with points lies in, or whose test raises."""
    calls = [call for run in runs if run.check.points for call in run.inputs]
    for name, corners in suite.corners.items():
        inputs = [arguments for called, arguments in calls if called == name]
        for corner in corners:
            where = f"the corner “{corner.when}” of {name}"
            try:
                verdicts = [bool(corner.holds(*arguments)) for arguments in inputs]
            except Exception as error:
                yield f"cannot be tested for {where}: {error!r}."
            else:
                if not any(verdicts):
                    yield f"is never called in {where}."


def _broken_steps(suite: Suite, runs: Sequence[CheckRun]) -> Iterator[str]:
    """Each function whose steps raise on the arguments of some call."""
    calls = [call for run in runs for call in run.calls]
    for name, steps in suite.steps.items():
        try:
            for call in calls:
                if call.target == name:
                    steps_as_text(steps, call.arguments)
        except Exception as error:
            yield f"has a call for which the steps of {name} cannot be worked out: {error!r}."


def _gaps(suite: Suite) -> Iterator[str]:
    earning = {name for c in suite.public + suite.hidden if c.points for name in c.subjects}
    yield from (f"{name} earns no points." for name in suite.asks if name not in earning)
    for part in suite.assignment.parts:
        model = suite.model_answers.get(part.id)
        if part.written and model is None:
            yield f"Written part {part.id} has no model answer."
        elif (
            part.written and model and abs(sum(model.rubric.values()) - part.written.points) > 1e-9
        ):
            yield f"The rubric of {part.id} does not add up to {part.written.points:g}."


def _judge(suite: Suite, result: Result, report: Audit) -> Iterator[str]:
    label = result.submission
    short = [check for check in result.checks() if check.status != "passed"]
    for check in short:
        if check.status in UNSETTLED:
            reason = check.staff_note.strip().rpartition("\n")[2] or check.message
            yield f"leaves {check.name} {check.status}: {reason}"
    if label == STARTER:
        yield from (
            f"gets '{check.status}' on {check.name}, not 'not attempted'."
            for check in result.checks()
            if check.status != "missing"
        )
    elif label in report.valid:
        yield from (
            f"is valid, but fails {c.name}: {c.message}" for c in short if c.score is not None
        )
    else:
        mistake = next(mistake for mistake in suite.mistakes if mistake.name == label)
        report.caught_by.setdefault(label, set()).update(check.name for check in short)
        report.lost.setdefault(label, set()).add(result.max_score - result.score)
        yield from _judge_mistake(suite, mistake, result)


def _judge_mistake(suite: Suite, mistake: Mistake, result: Result) -> Iterator[str]:
    own = suite.part_of[mistake.subject].id
    losing = [part.id for part in result.parts if part.score < part.max_score]
    if own not in losing:
        yield f"loses no points in {own}."
    yield from (f"loses points in {part}, outside its own part." for part in losing if part != own)
    named = {check.mistake for check in result.checks()} - {None}
    if losing and named != {mistake.name}:
        yield f"is diagnosed as {_listed(sorted(map(str, named)))}."


def _listed(names: Sequence[str]) -> str:
    return " and ".join(names) or "nothing"
