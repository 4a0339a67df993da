"""What the words around a formula say of it: that it names a thing, or may not be meant as true.

Words only ever keep a step from being called false, so one that is misread costs little.
"""

import re
from typing import NamedTuple

FORMULA = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands for a formula, in the prose

_REACH = 300  # characters on each side of a formula
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.?!]\W*\s|\n\s*(?:\n|[-*+] |\d+[.)] |#)")
_NEXT_CLAUSE = re.compile(r"\b(?:which|so|since|because|hence|thus|therefore)\b|, and\b")
_THEN_A_LIST = rf"[^\w{FORMULA}]*(?:{FORMULA}[^\w{FORMULA}]*(?:and[^\w{FORMULA}]*)?)*$"
_NAMING = re.compile(
    r"\b(?:let|letting|define|defining|denote|write|writing|put|putting|call|take|taking|choose"
    r"|choosing|pick|try|abbreviate|consider|introduce|say|suppose|assume)"
    r"(?:'s| us| me| now| that| instead| also)*" + _THEN_A_LIST
)
_EXPLAINING = re.compile(r"\b(?:where|with|in which|here)" + _THEN_A_LIST)
_HYPOTHESIS = re.compile(
    r"(?<!only )(?<!exactly )(?<!precisely )\b(?:if|when|whenever)\b"
    rf"(?! (?:we|you|i|and only)\b| {FORMULA} (?:minimi|is (?:the best|optimal|any)))"
    r"|\b(?:unless|suppose|supposing|assume|assuming|(?<!two )(?<!both )cases?"
    r"|would|were|might|could|perhaps|conjecture\w*)\b"
)
_LOOSE = re.compile(
    r"\b(?:(?<!add )(?<!adds )(?<!sum )(?<!sums )up to|ignor(?:e|ed|ing)"
    r"|drop(?:ping|ped)?|omit\w*|neglect\w*|proportional\w*|approximate\w*"
    r"|roughly"
    r"|not true|not the case|untrue|incorrect\w*|wrongly|is (?:wrong|false)|tempt\w+|contradict\w+"
    r"|absurd|impossible|(?:not|n't) (?:hold|have|need|mean|imply|say|claim|get)|naive\w*"
    r"|reduces to)\b"
    rf"|\b(?:not|never|nor|than|of)\s*{FORMULA}$"
)
_EXAMPLE = re.compile(
    r"\b(?:for (?:example|instance)|e\.g|sanity|special case|simplest|warm.up|example:"
    r"|check(?:ed|ing|s)?\b(?! (?:that|it|this is|the|whether|if))"
    r"|(?:numeric\w*|quick|small|simple|concrete|toy|tried an|try an|as an) example)"
)


_CHANGE_OF_SETTING = re.compile(
    r"\b(?:wlog|w\.l\.o\.g|without loss|in units of|unit variance|standardi[sz]\w+"
    r"|(?<!\ba )rescal\w+|keep(?:ing)? (?:the same |the )?(?:names?|letters?|symbols?|calling)"
    r"|throughout|from (?:now|here) on)\b",
    re.IGNORECASE,
)
_TRANSFORMATION = re.compile(
    r"\b(?:scal(?:e|ing)|shift\w*|cent(?:e?r|re)(?:e?d|ing)?|multiplying|dividing|subtracting)\b",
    re.IGNORECASE,
)


class Changes(NamedTuple):
    """Where an answer first says that it changes the given quantities; past its end, if never."""

    announced: int  # as by "without loss of generality"
    hinted: int  # as by "scale" or "shift"


def changes_in(text: str) -> Changes:
    """The places from which the setting's symbols may stand for other values."""
    found = (_CHANGE_OF_SETTING.search(text), _TRANSFORMATION.search(text))
    return Changes(*(each.start() if each else len(text) for each in found))


class Cues(NamedTuple):
    """What the prose says of one formula."""

    names: bool  # it follows a word such as "let"
    hedges: bool  # it is a hypothesis, an example, or true only loosely


def may_explain(paragraph_before: str) -> bool:
    """Whether a formula follows a word such as "where", and so may define what came before."""
    return bool(_EXPLAINING.search(paragraph_before[-_REACH:].lower()))


def cues_of(paragraph_before: str, paragraph_after: str) -> Cues:
    """The cues in the prose on each side of a formula, in which others stand as `FORMULA`."""
    before = paragraph_before[-_REACH:].lower()
    after = paragraph_after[:_REACH].lower()
    lead_in = _SENTENCE_END.split(before)[-1]
    rest = _NEXT_CLAUSE.split(_SENTENCE_END.split(after, maxsplit=1)[0], maxsplit=1)[0]
    hedges = (
        _HYPOTHESIS.search(f"{lead_in}{FORMULA}{rest}")
        or _LOOSE.search(lead_in + FORMULA)
        or _LOOSE.search(rest + " ")
        or _EXAMPLE.search(before)
    )
    return Cues(bool(_NAMING.search(lead_in)), bool(hedges))
