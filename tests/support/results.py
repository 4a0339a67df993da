"""Short readings of a result."""


def losers(result):
    """The graded names that lost points."""
    return {check.subject for check in result.checks() if check.status != "passed"}


def about(result, name):
    """The checks of a graded name that did not pass."""
    return [c for c in result.checks() if c.subject == name and c.status != "passed"]


def verdicts(result):
    return {check.name: check.status for check in result.checks()}
