"""Grades mechanical mutants of the reference modules. Each must lose points, or be equivalent.

It also counts the hints on what their pages say to fix first, and can print some to be read.
"""

import ast
import copy
import random
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import click

from grader.assignment.source_files import source_files
from grader.grading.assignment_info import describe_assignment
from grader.grading.audit.submissions import reference_submission
from grader.grading.resources import GradingResources
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.files import Files
from grader.pool import available_cores, run_jobs
from grader.reports.findings import findings_of, ranked
from grader.sandbox.limits import Limits
from tests.support.students import suite_of
from tests.sweeps.equivalent import EQUIVALENT

_OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Div],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.MatMult: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Gt],
}


def _changed(node):
    """The nodes that may stand in for this one."""
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return [ast.Constant(node.value + 1), ast.Constant(node.value - 1)]
    if isinstance(node, ast.UnaryOp):
        return [node.operand]
    if isinstance(node, ast.Compare):
        return [
            ast.Compare(node.left, [op()], node.comparators)
            for op in _OPERATORS.get(type(node.ops[0]), ())
        ]
    if isinstance(node, ast.BinOp):
        return [ast.BinOp(node.left, op(), node.right) for op in _OPERATORS[type(node.op)]]
    if isinstance(node, ast.BoolOp):
        return [ast.BoolOp(op(), node.values) for op in _OPERATORS[type(node.op)]]
    return []


def mutants(source):
    """(the changed line, the module's source) for each single change."""
    tree = ast.parse(source)
    original = ast.unparse(tree).splitlines()
    for position, node in enumerate(ast.walk(tree)):
        for replacement in _changed(node):
            mutant = copy.deepcopy(tree)
            target = list(ast.walk(mutant))[position]
            target.__class__, target.__dict__ = type(replacement), dict(vars(replacement))
            text = ast.unparse(mutant)
            [line] = [
                new for old, new in zip(original, text.splitlines(), strict=True) if old != new
            ]
            yield line.strip(), text


@dataclass
class _Worker:
    resources: GradingResources

    @cached_property
    def grader(self):
        return SubmissionGrader(self.resources.check_plan, self.resources.sandbox)

    def __call__(self, job):
        file, line, text = job
        suite = self.resources.check_plan.suite
        files = reference_submission(suite)
        [name] = [name for name in files if name.endswith(f"/{file}")]
        result = self.grader.grade(
            "mutant", Files(files | {name: text.encode()}), f"{suite.name}.py"
        )
        if not any(check.score == 0 < check.max_score for check in result.checks()):
            return line, None
        return line, ranked(findings_of(result, describe_assignment(suite)), result)[0].lead

    def close(self):
        self.resources.close()


def _kind_of_hint(check):
    if check.mistake:
        return "named mistake"
    if check.hint.startswith("It is right unless"):
        return "corner"
    if check.hint.startswith("On every case"):
        return "pattern"
    if check.hint.startswith("Print your own steps"):
        return "steps"
    return "general" if check.hint else "none"


@click.command()
@click.argument("homeworks", nargs=-1)
@click.option("--show", default=0, help="Print this many hints, drawn at random.")
@click.option("--seed", default=0, help="Of that draw.")
def main(homeworks, show, seed):
    unexplained, losing = [], []
    for homework in homeworks or ("hw5", "hw1"):
        folder = suite_of(homework).folder
        modules = {f: text for f, text in source_files(folder).items() if f.startswith("solution/")}
        jobs = [(file, *mutant) for file, text in modules.items() for mutant in mutants(text)]
        worker = _Worker(GradingResources(folder, Limits(seconds=1)))
        outcomes = list(run_jobs(worker, jobs, available_cores()))
        losing += [(line, check) for line, check in outcomes if check]
        survivors = sorted(line for line, check in outcomes if not check)
        unexplained += [line for line in survivors if line not in EQUIVALENT]
        equivalent = sum(line in EQUIVALENT for line in survivors)
        print(
            f"{homework}: {len(jobs)} mutants, {len(jobs) - len(survivors)} lose points, "
            f"{equivalent} equivalent"
        )
    hinted = sorted(
        (line, check.subject, check.message, check.hint) for line, check in losing if check.hint
    )
    kinds = Counter(_kind_of_hint(check) for _, check in losing)
    print(f"{len(hinted)} of {len(losing)} get a hint: {dict(kinds.most_common())}")
    for line, subject, message, hint in random.Random(seed).sample(hinted, min(show, len(hinted))):
        print(f"\n{line}\n    {subject}: {message}\n    Hint: {hint}")
    for line in unexplained:
        print(f"Loses nothing: {line}")
    raise SystemExit(bool(unexplained))


if __name__ == "__main__":
    main()
