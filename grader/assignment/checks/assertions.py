"""Turns what a unit test raises into a Failure, which quotes the statement and shows its values."""

import ast
import linecache
import re
import sys
import textwrap
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from grader.assignment.checks.check import StudentError
from grader.verdicts import Failure

# What a test's own code raises on a value of the wrong kind or shape, such as None.
_MISFITS = (TypeError, AttributeError, ValueError, LookupError, ArithmeticError, RuntimeError)
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_MAX_STATEMENT, _MAX_VALUES = 200, 2000  # characters


class UnconfirmedFailure(Failure):
    """A test raised something. That is the student's failure, unless the reference fails too."""


@contextmanager
def failures_from_errors(test: Callable[..., object]) -> Iterator[None]:
    """Raise an UnconfirmedFailure for a failed assertion, or for a value that a test cannot use."""
    try:
        yield
    except StudentError:
        raise
    except _failed_assertions() as error:
        raise _failure("This does not hold", str(error), error, test) from error
    except _MISFITS as error:
        lead = f"What your code gave does not fit ({type(error).__name__})"
        raise _failure(lead, str(error), error, test) from error
    except _pytest_outcomes("skip") as error:
        raise NotImplementedError("a check cannot be skipped; raise NeedsReview") from error


def _failed_assertions() -> tuple[type[BaseException], ...]:
    return AssertionError, *_pytest_outcomes("fail")


def _pytest_outcomes(name: str) -> tuple[type[BaseException], ...]:
    """What `pytest.fail` or `pytest.skip` raises. A test that does not import pytest cannot."""
    pytest = sys.modules.get("pytest")
    return (getattr(pytest, name).Exception,) if pytest else ()


def _failure(
    lead: str, values: str, error: BaseException, test: Callable[..., object]
) -> UnconfirmedFailure:
    failure = UnconfirmedFailure(f"{lead}: `{_statement_behind(error, test)}`")
    failure.assertion = _ADDRESS.sub("", values).strip()[:_MAX_VALUES]
    return failure


def _statement_behind(error: BaseException, test: Callable[..., object]) -> str:
    """The innermost statement of the assignment's that was running, as one line."""
    package = test.__module__.partition(".")[0]
    frame, line = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if str(frame.f_globals.get("__name__")).partition(".")[0] == package
    ][-1]
    tree = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
    around = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or line)
    ]
    if not around:  # its file is gone
        return test.__name__
    statement = max(around, key=lambda node: node.lineno)  # of those on one line, the outermost
    if isinstance(statement, ast.Assert):
        statement.msg = None  # it is among the values
    return textwrap.shorten(ast.unparse(statement), _MAX_STATEMENT, placeholder=" …")
