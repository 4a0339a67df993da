"""The names of one answer so far: the setting's, the student's own, and guesses at the rest."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from grader.proofs.errors import not_defined
from grader.proofs.evaluation.meanings import (
    FreeValue,
    Head,
    InstanceValue,
    Meaning,
    Shape,
)
from grader.proofs.evaluation.model import Model
from grader.proofs.reading.names import HAT, INDICES, STAR
from grader.proofs.reading.syntax import Name, Node, Number
from grader.proofs.setting import INSTANCES

BARE: Shape = (0, 0)
_MAX_MEANINGS = 3  # of one name, that the student has given it


class Glossary:
    """Looks names up. A name that is defined again keeps its earlier meanings too."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.version = 0  # counts the changes
        self.vocabulary = replace(
            model.vocabulary, defined=set(model.vocabulary.defined), seen_alone=set()
        )
        self._by_key: defaultdict[str, list[Meaning]] = defaultdict(list)
        for meaning in model.meanings:
            self._by_key[meaning.head.name.key].append(meaning)
        self._variants: dict[str, int] = {}  # the order in which they were met

    def define(self, meaning: Meaning) -> None:
        """Add a meaning of the student's, ahead of the name's others."""
        known = self._by_key[meaning.head.name.key]
        own = self.own_meanings(meaning.head.name.key)
        kept = [each for each in own if not each.is_implied][: _MAX_MEANINGS - 1]
        known[:] = [meaning, *kept, *known[len(own) :]]
        self.vocabulary.defined.add(meaning.head.name.base)
        self.version += 1

    def own_meanings(self, key: str) -> list[Meaning]:
        """What the student has defined a name as, the latest first."""
        return [each for each in self._by_key.get(key, []) if each.source == "student"]

    def find(self, name: Name, shape: Shape = BARE) -> list[Meaning]:
        """What a name is defined as. Bare, it may be a function or a column too."""
        whole = self._by_key.get(name.key, [])
        found = [each for each in whole if not each.head.index] or whole
        if not found and (name.subscript in INDICES or name.subscript.isdigit()):
            stem = self._by_key.get(name.base + name.marks, [])
            found = [each for each in stem if each.head.index]
        return [each for each in found if shape in (BARE, each.head.shape)]

    def unknown_behind(self, name: Name) -> Meaning | None:
        """The setting's unknown of which a name is a variant, as `T^*` or `t` is of `T`."""
        if name.subscript in INDICES:
            return None
        candidates = [
            unknown
            for unknown in self.model.unknowns
            if unknown.head.name.base == name.base or unknown.head.name.key == name.key.upper()
            if unknown.head.name.subscript in ("", name.subscript)
        ]
        return max(candidates, key=lambda unknown: len(unknown.latex), default=None)

    def variants(self, name: Name) -> list[Meaning]:
        """What a variant of an unknown may be: a solution, the unknown itself, or another value."""
        unknown = self.unknown_behind(name)
        if unknown is None:
            return []
        order = self._variants.setdefault(name.key, len(self._variants))
        another = InstanceValue(unknown.latex, shift=1 + order % (INSTANCES - 1))
        solutions = list(self._solutions(unknown))
        arbitrary = [another, unknown.body] if name.key != name.base else [unknown.body, another]
        is_best = STAR in name.marks or HAT in name.marks
        bodies = [*solutions, *arbitrary] if is_best else [*arbitrary, *solutions]
        head = replace(unknown.head, name=name)
        return [Meaning(head, body, "setting") for body in bodies]

    def guesses(self, name: Name, shape: Shape = BARE) -> list[Meaning]:
        """What a name that nobody has defined may stand for, the likeliest first."""
        usual = self.usual_meanings(name, shape)
        if any(each.source == "usual" for each in usual):
            return usual
        if shape == BARE:
            return usual + self._guesses_at_number(name)
        functions = [
            Meaning(Head(name, "", each.unknowns, shape), each.body, "guess")
            for each in self.model.quantities
            if len(each.unknowns) == shape[0]
        ]
        return [*usual, *self._namesakes(name, shape), *functions, *self._as_unknown(name, shape)]

    def usual_meanings(self, name: Name, shape: Shape = BARE) -> list[Meaning]:
        """What the setting expects students to mean by this very name."""
        stem = name.base + name.marks if name.subscript in INDICES else name.key
        return [
            guess
            for guess in self.model.guesses
            if guess.head.name.key == stem and shape in (BARE, guess.head.shape)
            if bool(guess.head.index) == (name.subscript in INDICES)
        ]

    def _guesses_at_number(self, name: Name) -> list[Meaning]:
        if name.subscript in INDICES:
            head = Head(Name(name.base, "", name.marks), name.subscript)
            return [Meaning(head, FreeValue(name), "guess", not_defined(name.key))]
        guesses = [Meaning(Head(name), FreeValue(name), "guess"), *self._namesakes(name, BARE)]
        if name.key == "π":
            guesses.insert(0, Meaning(Head(name), Number(math.pi), "guess"))
        guesses += self._as_unknown(name, BARE)
        return guesses + [Meaning(Head(name), each.body, "guess") for each in self.model.quantities]

    def _as_unknown(self, name: Name, shape: Shape) -> list[Meaning]:
        """A name as the student's own for an unknown, or for its best value."""
        return [
            Meaning(replace(unknown.head, name=name), body, "guess")
            for unknown in self.model.unknowns
            if not unknown.head.name.subscript and shape in (BARE, unknown.head.shape)
            for body in (unknown.body, *self._solutions(unknown))
        ]

    def _namesakes(self, name: Name, shape: Shape) -> list[Meaning]:
        """The meanings of names that differ from this one in the subscript alone.

        A function of several arguments may be any of the setting's that has as many.
        """
        is_distinctive = shape[0] > 1
        return [
            replace(meaning, head=replace(meaning.head, name=name), source="guess")
            for meanings in self._by_key.values()
            for meaning in meanings[:1]
            if (meaning.head.name.base, meaning.head.name.marks) == (name.base, name.marks)
            or (is_distinctive and meaning.source == "setting")
            if shape in (BARE, meaning.head.shape) and not meaning.head.index
        ]

    def _solutions(self, unknown: Meaning) -> Iterator[Node]:
        """An unknown's value under each condition that gives it a new one."""
        seen = []
        for world, changed in enumerate(self.model.changed):
            value = self.model.worlds[world].instances[0][unknown.latex]
            if unknown.latex in changed and self.model.is_solution(world) and value not in seen:
                seen.append(value)
                yield InstanceValue(unknown.latex, world)
