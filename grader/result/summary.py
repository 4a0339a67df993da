"""The little of each result that is held in memory for a whole class."""

import hashlib
from sys import intern

from msgspec import Struct

from grader.proofs.steps import Step, first_false
from grader.result.record import (
    VERSION_LENGTH,
    Attention,
    CheckResult,
    Doubt,
    Result,
    RootCause,
    Status,
    total,
)
from grader.result.written_work import PICTURE_SCHEME, Passage, Writing


class UnpassedCheck(Struct, gc=False):
    """A check that did not pass."""

    status: Status
    part: str
    subject: str
    mistake: str | None
    message: str  # kept only where a TA has to act
    fingerprint: str
    cause: RootCause | None = None
    score: float = 0  # its partial credit


class Shown(Struct, gc=False):
    """What a marker is shown for one written part."""

    fingerprint: str
    is_only_text_and_pdf: bool  # so the first release showed all of it too


class StepsSummary(Struct, gc=False):
    """What the step checker found in one written answer."""

    count: int
    first_false: Step | None
    suggested: list[str]


class Summary(Struct):
    """What marking, grades and the class page need of one result."""

    id: str
    score: float
    part_scores: dict[str, float]
    unpassed: dict[str, UnpassedCheck]
    team: dict[str, str]
    attention: list[Attention]
    doubts: list[Doubt]
    wrong_outputs: dict[str, str]
    answers: dict[str, str]  # part id -> fingerprint of its written answer
    prose_hash: str
    pdf_hash: str
    shown: dict[str, Shown]  # by part id, and under "" for a part that has no heading
    wrote_nothing: bool
    steps: dict[str, StepsSummary]  # by part id
    submission_hash: str
    version: str  # changes whenever the stored result may have
    fault: str  # our first traceback, if a check was left ungraded


def fingerprint(*things: object) -> str:
    """A short digest of some values, to tell later whether they have changed.

    Marks store it, so the same values must always give the same digest.
    """
    return hashlib.sha256(ascii(things).encode()).hexdigest()[:16]


def summarise(result: Result) -> Summary:
    """Reduce a result to its summary. Names are interned, since a whole class repeats them."""
    unpassed = {}
    for part in result.parts:
        for check in part.checks:
            if check.status != "passed":
                unpassed[intern(check.name)] = _unpassed_check(check, part.id, result)
    return Summary(
        id=result.submission,
        score=result.score,
        part_scores={intern(part.id): total([part.score]) for part in result.parts},
        unpassed=unpassed,
        team=result.team,
        attention=result.attention,
        doubts=result.doubts,
        wrong_outputs=result.wrong_outputs,
        answers={intern(part): fingerprint(text) for part, text in result.written.items()},
        prose_hash=fingerprint(result.prose) if result.prose else "",
        pdf_hash=result.pdf_hash,
        shown=_shown(result.writing, result.pdf_hash) if result.writing else {},
        wrote_nothing=result.writing is not None and result.writing.is_blank,
        steps={intern(part): _steps_summary(result, part) for part in result.steps},
        submission_hash=result.graded_with.submission_hash[:VERSION_LENGTH],
        version=fingerprint(result.graded_with),
        fault=next((check.staff_note for check in result.checks() if check.staff_note), ""),
    )


def _unpassed_check(check: CheckResult, part: str, result: Result) -> UnpassedCheck:
    excerpt = result.excerpts.get(check.subject)
    code = excerpt.text if excerpt else None
    return UnpassedCheck(
        status=check.status,
        part=intern(part),
        subject=intern(check.subject),
        mistake=check.mistake,
        message=check.message if check.score is None else "",
        fingerprint=fingerprint(check.status, check.message, code),
        cause=check.cause,
        score=check.score or 0,
    )


def _steps_summary(result: Result, part: str) -> StepsSummary:
    steps = result.steps[part]
    found = first_false(steps)
    suggested = list(map(intern, result.suggested.get(part, [])))
    return StepsSummary(len(steps), found[1] if found else None, suggested)


def _shown(writing: Writing, pdf_hash: str) -> dict[str, Shown]:
    """What a marker is shown for each part that has a heading, and under "" for any other."""
    files = sorted(file.digest for file in writing.attachments)
    has_other_documents = any(file.digest != pdf_hash for file in writing.documents)

    def shown(passages: list[Passage], has_other_text: bool) -> Shown:
        texts = [passage.text for passage in passages]
        has_picture = any(PICTURE_SCHEME in text for text in texts)
        has_more = has_other_text or has_picture or has_other_documents
        return Shown(fingerprint(texts, files), is_only_text_and_pdf=not has_more)

    anywhere = writing.passages
    if files:  # beside a document, a reworded comment in the code is no changed answer
        anywhere = [passage for passage in anywhere if passage.style != "remark"]
    has_other_text = any(passage.style != "markdown" for passage in anywhere)
    by_part = {"": shown(anywhere, has_other_text)}
    headed_parts = {passage.part for passage in writing.passages} - {""}
    for part in headed_parts:
        view = writing.view_of(part)
        by_part[intern(part)] = shown(view.answer + view.loose, has_other_text=False)
    return by_part
