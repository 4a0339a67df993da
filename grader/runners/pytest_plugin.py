"""Runs an assignment's checks as pytest items, where an option or the kit's pytest.ini asks.

Every pytest run in the environment loads this module, so it imports nothing until then.
"""

from collections.abc import Generator

import pytest

# Not Python's warnings: a course that turns those into errors would then fail a right answer.
_WARNINGS = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    """Declare the `--grader` options, and the setting that a kit's pytest.ini uses."""
    group = parser.getgroup("grader")
    group.addoption("--grader", metavar="HW", help="run this assignment's checks, and nothing else")
    group.addoption("--grader-submission", metavar="PATH", help="by default, the root folder")
    group.addoption("--grader-hidden", action="store_true", help="for staff: hidden checks too")
    parser.addini("grader_assignment", "an assignment whose public checks run with the tests")


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(
    collector: pytest.Collector,
) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    """Put the checks before the session's other tests or, with `--grader`, in their place."""
    report = yield
    config = collector.config
    homework = config.getoption("grader") or config.getini("grader_assignment")
    if homework and isinstance(collector, pytest.Session):
        from grader.runners.pytest_items import collect

        others = [] if config.getoption("grader") else report.result
        warnings = config.stash.setdefault(_WARNINGS, [])
        report.result = [collect(collector, homework, warnings), *others]
    return report


def pytest_terminal_summary(
    terminalreporter: "pytest.TerminalReporter", config: pytest.Config
) -> None:
    """Print the self-check's warnings at the end of pytest's report."""
    for warning in config.stash.get(_WARNINGS, []):
        terminalreporter.write_line(f"Warning: {warning}", yellow=True)
