"""A step for which no reading or condition was found. It may be right all the same."""

from dataclasses import dataclass
from functools import cached_property

from grader.proofs.evaluation.glossary import BARE, Glossary
from grader.proofs.evaluation.meanings import Meaning
from grader.proofs.judging.comparison import Comparison
from grader.proofs.judging.definitions import as_definition
from grader.proofs.reading.equalities import Equality
from grader.proofs.reading.syntax import Node


@dataclass
class FailingStep:
    """The step, its sides, and what the search found."""

    equality: Equality
    left: Node
    right: Node
    comparison: Comparison
    glossary: Glossary

    @cached_property
    def restated(self) -> Meaning | None:
        """The meaning that the step would give, if it begins its chain with a name."""
        is_equation = self.equality.is_first and self.equality.sign != "~"
        return as_definition(self.left, self.right) if is_equation else None

    @cached_property
    def earlier_meanings(self) -> list[Meaning]:
        """What the student has already defined that name as."""
        if self.restated is None:
            return []
        head = self.restated.head
        own = self.glossary.own_meanings(head.name.key)
        return [each for each in own if head.shape in (BARE, each.head.shape)]

    @property
    def stands_alone(self) -> bool:
        """Whether it is the only step of its chain."""
        return len(self.equality.right.chain) == 2

    @property
    def symbols_read(self) -> set[str]:
        """The instance's symbols on which its likeliest reading depends."""
        failure = self.comparison.likeliest
        return (
            {symbol for side in failure.pairs[0] for symbol in side.trail.stored}
            if failure
            else set()
        )
