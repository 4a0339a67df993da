"""What a student has supposed so far: special cases, values for symbols, and examples."""

from dataclasses import dataclass, field

from grader.proofs.judging.samples import Match
from grader.proofs.reading.equalities import Equality, Side
from grader.proofs.reading.tokens import Token

_PLAIN_VALUES = (0, 1, 2)  # which a general result may well be


@dataclass
class Suppositions:
    """Keeps a step from being called false where it may rest on something that was supposed."""

    paragraphs: dict[str, int] = field(default_factory=dict)  # where each symbol was given a value
    has_example: bool = False  # some symbol has had a number
    has_other_instance: bool = False  # one has, from which the setting's other numbers may follow

    def doubt_about(self, equality: Equality, failure: Match) -> str:
        """Why a step that fails in our instances may be true in the student's, if it may."""
        left, right = failure.pairs[0]
        used = left.trail.stored | right.trail.stored
        is_supposed = any(self.paragraphs.get(symbol) == equality.paragraph for symbol in used)
        numeric = [
            sample.value
            for side, sample in ((equality.left, left), (equality.right, right))
            if is_numeric(side)
        ]
        is_particular = len(numeric) == 1 and (self.has_example or not _is_plain(numeric[0]))
        if is_supposed or is_particular or (self.has_other_instance and used):
            return "it may be about a special case"
        return "it may be a hypothesis, or meant loosely" if equality.cues.hedges else ""


def is_numeric(side: Side) -> bool:
    """Whether a side has numbers alone, and no name."""
    return not any(map(_has_name, side.tokens))


def _has_name(token: Token) -> bool:
    return token.kind in ("letter", "word") or any(map(_has_name, token.inside))


def _is_plain(value: object) -> bool:
    return isinstance(value, float) and abs(value) in _PLAIN_VALUES
