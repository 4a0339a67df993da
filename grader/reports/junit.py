"""JUnit XML: a suite for each submission, and a case for each check."""

from collections import Counter
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from grader.reports.text import STATUS_WORDS, escape_controls, explanation, points
from grader.result.record import Result

# The element that a status puts in its test case. Any other status is a failure.
_TAGS = {"passed": None, "needs_review": "skipped", "ungraded": "error", "error": "error"}


def junit_xml(results: Iterable[Result]) -> Iterator[str]:
    """The XML document piece by piece, so that only one result need be in memory."""
    yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites>\n'
    for result in results:
        yield tostring(_suite(result), encoding="unicode") + "\n"
    yield "</testsuites>\n"


def _suite(result: Result) -> Element:
    suite = Element("testsuite", name=escape_controls(f"{result.assignment}.{result.submission}"))
    properties = SubElement(suite, "properties")
    for name, value in (
        ("score", points(result.score)),
        ("max_score", points(result.max_score)),
        ("provisional", str(result.provisional).lower()),
    ):
        SubElement(properties, "property", name=name, value=value)
    counts = Counter[str | None]()
    for part in result.parts:
        for check in part.checks:
            group = escape_controls(f"{result.submission}.{part.id}")
            case = SubElement(suite, "testcase", classname=group, name=check.name)
            tag = _TAGS.get(check.status, "failure")
            counts[tag] += 1
            if tag:
                kind = STATUS_WORDS[check.status]
                problem = SubElement(case, tag, type=kind, message=escape_controls(check.message))
                problem.text = escape_controls(explanation(check))
    suite.set("tests", str(counts.total()))
    for attribute, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(counts[tag]))
    return suite
