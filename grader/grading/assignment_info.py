"""An assignment as a record, so that reports and marking never have to load its code."""

from inspect import cleandoc

from grader.assignment.checks.check import Check
from grader.assignment.display import show
from grader.assignment.outline import ModelAnswer, Part
from grader.assignment.questions.short_answer import AnswerCheck
from grader.assignment.suite import Suite
from grader.result.classroom import AssignmentInfo, CheckInfo, PartInfo, WrittenInfo


def describe_assignment(suite: Suite) -> AssignmentInfo:
    position = {name: at for at, name in enumerate(suite.asks)}
    checks = sorted(suite.public + suite.hidden, key=lambda check: position[check.subject])
    return AssignmentInfo(
        name=suite.name,
        title=suite.assignment.title,
        group_size=suite.assignment.group_size,
        parts=[_part(part, suite.model_answers.get(part.id)) for part in suite.assignment.parts],
        checks=[
            CheckInfo(
                check.name,
                check.title,
                suite.part_of[check.subject].id,
                check in suite.hidden,
                check.points,
                _expected(check, suite),
            )
            for check in checks
        ],
        hints={mistake.name: mistake.hint for mistake in suite.mistakes},
        foundations={name: sorted(bases) for name, bases in suite.foundations.items()},
    )


def _expected(check: Check, suite: Suite) -> str:
    if not isinstance(check, AnswerCheck):
        return ""
    answer = suite.reference(check.subject)
    return " or ".join([answer, *check.also]) if isinstance(answer, str) else show(answer)


def _part(part: Part, model: ModelAnswer | None) -> PartInfo:
    written = None
    if part.written:
        text, rubric = (cleandoc(model.text), model.rubric) if model else ("", {})
        written = WrittenInfo(part.written.points, cleandoc(part.written.prompt), text, rubric)
    asks = {ask.name: " ".join(ask.description.split()) for ask in part.asks}
    return PartInfo(part.id, part.title, part.points, cleandoc(part.text), asks, written)
