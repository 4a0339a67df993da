"""The class page: who needs attention, and what to teach again."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import quote

from grader.plot import Plot, Series
from grader.reports.templating import environment
from grader.result.classroom import Classroom
from grader.result.record import CheckResult, Result
from grader.result.standing import Gradebook, grade_status
from grader.result.store import PAGE
from grader.result.summary import Summary

_BINS = 10
_MAX_CLUSTERS = 20


@dataclass
class Cluster:
    """Submissions whose function goes wrong in the same way."""

    subject: str
    submissions: list[str]
    example: CheckResult | None


def page_link(identifier: str) -> str:
    return f"{quote(identifier, safe='')}/{PAGE}"


def render_class_page(
    classroom: Classroom,
    summaries: Mapping[str, Summary],
    gradebook: Gradebook,
    load: Callable[[str], Result | None],
) -> Iterator[str]:
    standings = gradebook.standings.values()
    scores = sorted(standing.automatic for standing in standings)
    checks = classroom.assignment.checks
    unpassed = Counter(name for summary in summaries.values() for name in summary.shortfalls)
    return (
        environment()
        .get_template("class.html")
        .generate(
            classroom=classroom,
            assignment=classroom.assignment,
            gradebook=gradebook,
            link=page_link,
            needing=sorted((s for s in standings if s.attention), key=lambda s: not s.provisional),
            absent=[s for s in gradebook.students if not s.submission and not s.doubt],
            faults=Counter(
                summary.fault for _, summary in sorted(summaries.items()) if summary.fault
            ),
            median=(scores[len(scores) // 2] + scores[~(len(scores) // 2)]) / 2 if scores else None,
            histogram=_histogram(scores, classroom.assignment.automatic_points),
            pass_order=sorted(((c, unpassed[c.name]) for c in checks), key=lambda pair: -pair[1]),
            status=grade_status,
            mistakes_of=lambda identifier: " ".join(
                sorted({s.mistake or "" for s in summaries[identifier].shortfalls.values()})
            ),
            mistakes=_grouped(
                ((shortfall.subject, shortfall.mistake), summary.id)
                for summary in summaries.values()
                for shortfall in summary.shortfalls.values()
                if shortfall.mistake
            ),
            clusters=_clusters(summaries, load),
        )
    )


def _grouped(
    pairs: Iterable[tuple[tuple[str, str], str]],
) -> list[tuple[tuple[str, str], list[str]]]:
    """The submissions under each key, the commonest first."""
    groups: dict[tuple[str, str], set[str]] = {}
    for key, identifier in pairs:
        groups.setdefault(key, set()).add(identifier)
    listed = [(key, sorted(members)) for key, members in groups.items()]
    return sorted(listed, key=lambda group: (-len(group[1]), group[0]))


def _clusters(
    summaries: Mapping[str, Summary], load: Callable[[str], Result | None]
) -> list[Cluster]:
    groups = _grouped((pair, s.id) for s in summaries.values() for pair in s.wrong_outputs.items())
    clusters = []
    for (subject, _), members in groups[:_MAX_CLUSTERS]:
        if len(members) > 1 and (result := load(members[0])):
            wrong = (c for c in result.checks() if c.subject == subject and c.status != "passed")
            clusters.append(Cluster(subject, members, next(wrong, None)))
    return clusters


def _histogram(scores: list[float], most: float) -> Plot:
    counts = Counter(min(int(_BINS * score / (most or 1)), _BINS - 1) for score in scores)
    labels = [f"{100 * at // _BINS}+" for at in range(_BINS)]
    heights = [counts[at] for at in range(_BINS)]
    return Plot(
        "Automatic scores",
        "; ".join(f"{label} percent: {n}" for label, n in zip(labels, heights, strict=True)),
        f"percent of {most:g} points",
        "submissions",
        [Series("submissions", range(_BINS), heights, "bars", "expected")],
        categories=labels,
    )
