"""The class page: who needs attention, and what to teach again."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from urllib.parse import quote

from grader.plot import Plot, Series
from grader.reports.common_failures import common_failures
from grader.reports.common_false_steps import common_false_steps
from grader.reports.templating import environment
from grader.result.classroom import CheckInfo, Classroom
from grader.result.gradebook import Gradebook, grade_status
from grader.result.record import Result
from grader.result.store import PAGE
from grader.result.summary import Summary

_BINS = 10


def page_link(identifier: str) -> str:
    """The address of a submission's feedback page, relative to the class page."""
    return f"{quote(identifier, safe='')}/{PAGE}"


def render_class_page(
    classroom: Classroom,
    summaries: Mapping[str, Summary],
    gradebook: Gradebook,
    load: Callable[[str], Result | None],
) -> Iterator[str]:
    """The page's HTML, piece by piece. `load` reads a result, for an example of a failure."""
    assignment = classroom.assignment
    grades = gradebook.submission_grades.values()
    scores = sorted(grade.automatic for grade in grades)
    needing_attention = [grade for grade in grades if grade.attention]
    needing_attention.sort(key=lambda grade: not grade.provisional)  # the provisional first
    faults = Counter(summary.fault for _, summary in sorted(summaries.items()) if summary.fault)
    template = environment().get_template("class.html")
    return template.generate(
        classroom=classroom,
        assignment=assignment,
        gradebook=gradebook,
        link=page_link,
        needing=needing_attention,
        absent=gradebook.absent,
        faults=faults,
        median=_median(scores),
        histogram=_histogram(scores, assignment.automatic_points),
        pass_order=_hardest_first(assignment.checks, summaries),
        status=grade_status,
        summaries=summaries,
        following=_following_from_causes,
        failures=common_failures(summaries, load),
        false_steps=common_false_steps(summaries),
        has_steps=any(summary.steps for summary in summaries.values()),
    )


def _median(sorted_scores: list[float]) -> float | None:
    if not sorted_scores:
        return None
    count = len(sorted_scores)
    return (sorted_scores[count // 2] + sorted_scores[(count - 1) // 2]) / 2


def _hardest_first(
    checks: list[CheckInfo], summaries: Mapping[str, Summary]
) -> list[tuple[CheckInfo, int]]:
    """Each check with the number of submissions that did not pass it, the highest number first."""
    unpassed = Counter(name for summary in summaries.values() for name in summary.unpassed)
    in_order = sorted(checks, key=lambda check: -unpassed[check.name])
    return [(check, unpassed[check.name]) for check in in_order]


def _following_from_causes(summary: Summary) -> list[str]:
    """The graded names that fail through a line of the submission."""
    unpassed = summary.unpassed.values()
    subjects = (check.subject for check in unpassed if check.cause and check.cause.location)
    return list(dict.fromkeys(subjects))


def _histogram(scores: list[float], max_score: float) -> Plot:
    def bin_of(score: float) -> int:
        index = int(_BINS * score / (max_score or 1))
        return min(index, _BINS - 1)  # full points belong to the last bin

    counts = Counter(map(bin_of, scores))
    labels = [str(100 * index // _BINS) for index in range(_BINS)]
    heights = [counts[index] for index in range(_BINS)]
    bars = zip(labels, heights, strict=True)
    return Plot(
        title="Automatic scores",
        description="; ".join(f"from {label} percent: {height}" for label, height in bars),
        x_label=f"from this percentage of {max_score:g} points",
        y_label="submissions",
        series=[Series("submissions", range(_BINS), heights, "bars", "expected")],
        categories=labels,
    )
