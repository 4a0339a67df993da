"""Short readings of a result, and the scores of the example classes."""

EXAMPLE_SCORES = {
    "hw5": {
        "zz101": "75",
        "zz102": "75",
        "zz103": "75",
        "zz104": "61",
        "zz105": "62",
        "zz106": "5",
    },
    "hw1": {"zz101": "75", "zz102": "75", "zz103": "68", "zz104": "55"},
}


def losers(result):
    """The graded names that lost points."""
    return {check.subject for check in result.checks() if check.status != "passed"}


def about(result, name):
    """The checks of a graded name that did not pass."""
    return [c for c in result.checks() if c.subject == name and c.status != "passed"]


def verdicts(result):
    return {check.name: check.status for check in result.checks()}
