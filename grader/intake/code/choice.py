"""Chooses, among a submission's scripts and notebooks, those that hold the work."""

import ast
import posixpath
from collections.abc import Collection
from dataclasses import dataclass, field

from grader.intake.code.dependencies import Dependencies
from grader.intake.code.program import Source
from grader.intake.names import is_named_for, is_named_in

TEAM = "TEAM"


@dataclass
class Choice:
    main: Source
    others: list[Source] = field(default_factory=list)  # they hold what `main` does not attempt
    homes: dict[str, Source] = field(default_factory=dict)  # the file with each name's attempt
    companions: list[Source] = field(default_factory=list)  # no work of their own, but prose
    passed_over: list[Source] = field(default_factory=list)  # for the TA to be told of


def choose(
    candidates: list[Source], homework: str, graded: Collection[str], main: Source | None = None
) -> Choice:
    """`candidates` have the likeliest names first. `main` is given if the user named a file."""
    survey = _Survey(candidates, graded)
    ranked = sorted(candidates, key=lambda source: survey.rank(source, homework), reverse=True)
    main = main or survey.work_behind(ranked[0])
    choice = Choice(main, homes=dict(survey.offered[main]))
    for source in ranked:
        own = survey.own[source]
        new = own - choice.homes.keys()
        if new and all(is_same_work(source, choice.homes[name], name) for name in own - new):
            choice.others.append(source)
            choice.homes.update(dict.fromkeys(new, source))

    graded_files = [main, *choice.others]
    for source in ranked:
        is_named = is_named_for(homework, source.file)
        if source in graded_files or any(file.imports(source.file) for file in graded_files):
            continue
        uses_the_work = any(source.imports(file.file) for file in graded_files)
        if not survey.own[source] and (is_named or uses_the_work):
            choice.companions.append(source)
        if survey.own[source] or is_named:
            choice.passed_over.append(source)
    _find_team(choice)
    return choice


def is_same_work(first: Source, second: Source, name: str) -> bool:
    """Whether two files define a name alike, with all that it uses, as an export does."""

    def code_behind(source: Source) -> list[str]:
        statements = Dependencies(source.statements).behind({name}).statements
        return [ast.dump(s.node) if s.node else s.text for s in statements]

    return first is second or code_behind(first) == code_behind(second)


def _find_team(choice: Choice) -> None:
    """A group must not lose a member because `TEAM` stands in the notebook of plots."""
    files = (choice.main, *choice.others, *choice.companions)
    if home := next((source for source in files if source.attempts(TEAM)), None):
        choice.homes[TEAM] = home
        if home in choice.companions:
            needed = Dependencies(home.statements).behind({TEAM}).statements
            choice.homes[TEAM] = Source(home.document, needed)
            choice.others.append(choice.homes[TEAM])


class _Survey:
    """Which graded names each file attempts itself, and which it has by importing another."""

    def __init__(self, candidates: list[Source], graded: Collection[str]) -> None:
        self._imported = {
            s: [other for other in candidates if s.imports(other.file)] for s in candidates
        }
        self.own = {s: {name for name in graded if self._is_own(s, name)} for s in candidates}
        self.offered = {source: self._offers(source) for source in candidates}

    def _is_own(self, source: Source, name: str) -> bool:
        # `cost = hw1.cost(y)`, in a notebook of plots, uses the work and is not it.
        used = [other.file for other in self._imported[source] if other.attempts(name)]
        return source.defines_function(name) or any(
            not any(is_named_in(file, attempt.text) for file in used)
            for attempt in source.attempts(name)
        )

    def _offers(self, source: Source) -> dict[str, Source]:
        """The names that it has once it has run, each with the file that attempts it."""
        offers = dict.fromkeys(self.own[source], source)
        for name in set().union(*self.own.values()) - offers.keys():
            reached = [source]
            for file in reached:  # it grows as imports are followed
                imported = (other for other in self._imported[file] if other not in reached)
                reached += [other for other in imported if file.takes_from(other.file, name)]
            if home := next((file for file in reached if name in self.own[file]), None):
                offers[name] = home
        return offers

    def rank(self, source: Source, homework: str) -> tuple[bool, bool, int, int, bool]:
        offered = self.offered[source]
        is_imported = any(source in imported for imported in self._imported.values())
        is_named = is_named_for(homework, source.file)
        return bool(offered), is_named, len(offered), len(self.own[source]), is_imported

    def work_behind(self, source: Source) -> Source:
        """The file beside it that holds all the work, if this one only imports that.

        An import stops at the first error, while a file that is graded loses only that statement.
        """
        homes = set(self.offered[source].values())
        home = homes.pop() if len(homes) == 1 else source
        is_beside = posixpath.dirname(home.file) == posixpath.dirname(source.file)
        return home if is_beside else source
