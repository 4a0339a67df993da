"""Tests each setting: the model answer's steps hold, and each wrong proof is caught at its slip."""

from collections.abc import Iterator
from inspect import cleandoc
from typing import NamedTuple

from grader.assignment.outline import ModelAnswer, WrongProof
from grader.assignment.suite import Suite
from grader.proofs.judging.checker import CheckedAnswer, StepChecker
from grader.proofs.steps import Step, first_false


class SettingAudit(NamedTuple):
    """What one part's setting makes of its model answer and of its wrong proofs."""

    model: ModelAnswer
    checked: CheckedAnswer
    caught: list[str]  # the wrong proofs' names
    problems: list[str]


def audit_settings(suite: Suite) -> list[SettingAudit]:
    """The audit of each written part that has a setting."""
    parts = suite.proof_settings
    return [_audit(suite.model_answers[part], suite.step_checker(part)) for part in parts]


def _audit(model: ModelAnswer, checker: StepChecker) -> SettingAudit:
    checked = checker.check(cleandoc(model.text))
    audit = SettingAudit(model, checked, [], list(_problems_with_model(model, checked)))
    for wrong in model.wrong_proofs:
        if problem := _problem_with(wrong, checker):
            audit.problems.append(f"The wrong proof {wrong.name} of {model.part} {problem}.")
        else:
            audit.caught.append(wrong.name)
    return audit


def _problems_with_model(model: ModelAnswer, checked: CheckedAnswer) -> Iterator[str]:
    subject = f"The model answer of {model.part}"
    if not any(step.verdict == "holds" for step in checked.steps):
        yield f"{subject} has no step that holds."
    for step in checked.steps:
        if step.verdict == "false":
            yield f"{subject} has a false step: {_on_one_line(step)}."
    for item in model.earned_by:
        if item not in checked.suggested:
            yield f"{subject} does not earn its item “{item}”."


def _problem_with(wrong: WrongProof, checker: StepChecker) -> str:
    if wrong.slip not in wrong.text:
        return "does not contain its slip"
    found = first_false(checker.check(cleandoc(wrong.text)).steps)
    if found is None:
        return "has no false step"
    _, step = found
    if wrong.slip not in step.left and wrong.slip not in step.right:
        return f"is first false at {_on_one_line(step)}, and not at its slip"
    return ""


def _on_one_line(step: Step) -> str:
    return " ".join(f"{step.left} {step.sign} {step.right}".split())
