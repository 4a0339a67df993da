"""The class page: who needs attention, and what to teach again."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from urllib.parse import quote

from grader.plot import Plot, Series
from grader.reports.common_failures import common_failures
from grader.reports.templating import environment
from grader.result.classroom import Classroom
from grader.result.gradebook import Gradebook, grade_status
from grader.result.record import Result
from grader.result.store import PAGE
from grader.result.summary import Summary

_BINS = 10


def page_link(identifier: str) -> str:
    return f"{quote(identifier, safe='')}/{PAGE}"


def render_class_page(
    classroom: Classroom,
    summaries: Mapping[str, Summary],
    gradebook: Gradebook,
    load: Callable[[str], Result | None],
) -> Iterator[str]:
    submission_grades = gradebook.submission_grades.values()
    scores = sorted(submission_grade.automatic for submission_grade in submission_grades)
    checks = classroom.assignment.checks
    unpassed = Counter(name for summary in summaries.values() for name in summary.unpassed)
    return (
        environment()
        .get_template("class.html")
        .generate(
            classroom=classroom,
            assignment=classroom.assignment,
            gradebook=gradebook,
            link=page_link,
            needing=sorted(
                (s for s in submission_grades if s.attention), key=lambda s: not s.provisional
            ),
            absent=[s for s in gradebook.students if not s.submission and not s.doubt],
            faults=Counter(
                summary.fault for _, summary in sorted(summaries.items()) if summary.fault
            ),
            median=(scores[len(scores) // 2] + scores[~(len(scores) // 2)]) / 2 if scores else None,
            histogram=_histogram(scores, classroom.assignment.automatic_points),
            pass_order=sorted(((c, unpassed[c.name]) for c in checks), key=lambda pair: -pair[1]),
            status=grade_status,
            summaries=summaries,
            following=_following_from_causes,
            failures=common_failures(summaries, load),
        )
    )


def _following_from_causes(summary: Summary) -> list[str]:
    """The graded names that fail through a line of the submission."""
    unpassed = summary.unpassed.values()
    return list(dict.fromkeys(s.subject for s in unpassed if s.cause and s.cause.location))


def _histogram(scores: list[float], most: float) -> Plot:
    counts = Counter(min(int(_BINS * score / (most or 1)), _BINS - 1) for score in scores)
    labels = [str(100 * at // _BINS) for at in range(_BINS)]
    heights = [counts[at] for at in range(_BINS)]
    return Plot(
        "Automatic scores",
        "; ".join(f"from {label} percent: {n}" for label, n in zip(labels, heights, strict=True)),
        f"from this percentage of {most:g} points",
        "submissions",
        [Series("submissions", range(_BINS), heights, "bars", "expected")],
        categories=labels,
    )
