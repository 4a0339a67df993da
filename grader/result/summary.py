"""The little of each result that is held in memory for a whole class."""

import hashlib
from sys import intern

from msgspec import Struct

from grader.result.record import VERSION_LENGTH, Attention, Doubt, Result, RootCause, Status, total
from grader.result.writing import PICTURE_SCHEME, Writing


class UnpassedCheck(Struct, gc=False):
    """A check that did not pass."""

    status: Status
    part: str
    subject: str
    mistake: str | None
    message: str  # kept only where a TA has to act
    fingerprint: str
    cause: RootCause | None = None


class Shown(Struct, gc=False):
    """What a marker is shown for one written part."""

    fingerprint: str
    is_only_text_and_pdf: bool  # so the first release showed all of it too


class Summary(Struct):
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
    submission_hash: str
    version: str  # changes whenever the stored result may have
    fault: str  # our first traceback, if a check was left ungraded


def fingerprint(*things: object) -> str:
    return hashlib.sha256(ascii(things).encode()).hexdigest()[:16]


def summarise(result: Result) -> Summary:
    unpassed = {}
    for part in result.parts:
        for check in part.checks:
            if check.status != "passed":
                excerpt = result.excerpts.get(check.subject)
                unpassed[intern(check.name)] = UnpassedCheck(
                    check.status,
                    intern(part.id),
                    intern(check.subject),
                    check.mistake,
                    check.message if check.score is None else "",
                    fingerprint(check.status, check.message, excerpt and excerpt.text),
                    check.cause,
                )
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
        prose_hash=result.prose and fingerprint(result.prose),
        pdf_hash=result.pdf_hash,
        shown=_shown(result.writing, result.pdf_hash) if result.writing else {},
        wrote_nothing=result.writing is not None and result.writing.is_blank,
        submission_hash=result.graded_with.submission_hash[:VERSION_LENGTH],
        version=fingerprint(result.graded_with),
        fault=next((check.staff_note for check in result.checks() if check.staff_note), ""),
    )


def _shown(writing: Writing, pdf_hash: str) -> dict[str, Shown]:
    files = sorted(file.digest for file in writing.attachments)
    has_other_documents = any(file.digest != pdf_hash for file in writing.documents)

    def shown(texts: list[str], has_other_text: bool) -> Shown:
        has_more = has_other_text or any(PICTURE_SCHEME in text for text in texts)
        return Shown(fingerprint(texts, files), not (has_more or has_other_documents))

    # Beside a document, a reworded comment in the code is no changed answer.
    anywhere = [p for p in writing.passages if not (files and p.style == "remark")]
    by_part = {"": shown([p.text for p in anywhere], any(p.style != "markdown" for p in anywhere))}
    for part in {passage.part for passage in writing.passages} - {""}:
        view = writing.view_of(part)
        by_part[intern(part)] = shown([p.text for p in (*view.answer, *view.loose)], False)
    return by_part
