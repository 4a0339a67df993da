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
    """The files that are graded, and what became of the other candidates."""

    main: Source
    others: list[Source] = field(default_factory=list)  # they hold what `main` does not attempt
    source_by_name: dict[str, Source] = field(default_factory=dict)  # where each is attempted
    companions: list[Source] = field(default_factory=list)  # no work of their own, but prose
    passed_over: list[Source] = field(default_factory=list)  # for the TA to be told of


def choose(
    candidates: list[Source], homework: str, graded: Collection[str], main: Source | None = None
) -> Choice:
    """Choose the main file, and any others that hold the rest of the work.

    `candidates` have the likeliest names first. `main` is given if the user named a file.
    """
    attempts = _Attempts(candidates, graded)
    ranked = sorted(candidates, key=lambda source: attempts.rank(source, homework), reverse=True)
    main = main or attempts.work_behind(ranked[0])
    choice = Choice(main, source_by_name=dict(attempts.offered[main]))
    for source in ranked:
        own = attempts.own[source]
        new = own - choice.source_by_name.keys()
        shared = own - new
        if new and all(is_same_work(source, choice.source_by_name[name], name) for name in shared):
            choice.others.append(source)
            choice.source_by_name.update(dict.fromkeys(new, source))
    _sort_ungraded(choice, ranked, attempts, homework)
    _find_team(choice)
    return choice


def is_same_work(first: Source, second: Source, name: str) -> bool:
    """Whether two files define a name alike, with all that it uses, as an export does."""

    def code_behind(source: Source) -> list[str]:
        statements = Dependencies(source.statements).behind({name}).statements
        return [ast.dump(each.node) if each.node else each.text for each in statements]

    return first is second or code_behind(first) == code_behind(second)


def _sort_ungraded(
    choice: Choice, ranked: list[Source], attempts: "_Attempts", homework: str
) -> None:
    """Fill in `companions` and `passed_over`, from the files neither graded nor imported."""
    graded_files = [choice.main, *choice.others]
    for source in ranked:
        if source in graded_files or any(file.imports(source.file) for file in graded_files):
            continue
        is_named = is_named_for(homework, source.file)
        has_own_work = bool(attempts.own[source])
        uses_the_work = any(source.imports(file.file) for file in graded_files)
        if not has_own_work and (is_named or uses_the_work):
            choice.companions.append(source)
        if has_own_work or is_named:
            choice.passed_over.append(source)


def _find_team(choice: Choice) -> None:
    """Give `TEAM` its home. If that is a companion, only what defines it is run.

    A group must not lose a member because `TEAM` stands in the notebook of plots.
    """
    files = (choice.main, *choice.others, *choice.companions)
    if home := next((source for source in files if source.attempts(TEAM)), None):
        choice.source_by_name[TEAM] = home
        if home in choice.companions:
            needed = Dependencies(home.statements).behind({TEAM}).statements
            choice.source_by_name[TEAM] = Source(home.document, needed)
            choice.others.append(choice.source_by_name[TEAM])


class _Attempts:
    """Which graded names each file attempts itself, and which it has by importing another."""

    def __init__(self, candidates: list[Source], graded: Collection[str]) -> None:
        self._imported = {
            source: [other for other in candidates if source.imports(other.file)]
            for source in candidates
        }
        self.own = {
            source: {name for name in graded if self._is_own(source, name)} for source in candidates
        }
        self.offered = {source: self._offers(source) for source in candidates}

    def _is_own(self, source: Source, name: str) -> bool:
        """Whether a file attempts a name itself.

        `cost = hw1.cost(y)`, in a notebook of plots, uses the work and is not it.
        """
        if source.defines_function(name):
            return True
        used = [other.file for other in self._imported[source] if other.attempts(name)]

        def uses_other_file(code: str) -> bool:
            return any(is_named_in(file, code) for file in used)

        return any(not uses_other_file(attempt.text) for attempt in source.attempts(name))

    def _offers(self, source: Source) -> dict[str, Source]:
        """The names that it has once it has run, each with the file that attempts it."""
        offers = dict.fromkeys(self.own[source], source)
        attempted_anywhere = set[str]().union(*self.own.values())
        for name in attempted_anywhere - offers.keys():
            reached = [source]
            for file in reached:  # it grows as imports are followed
                imported = (other for other in self._imported[file] if other not in reached)
                reached += [other for other in imported if file.takes_from(other.file, name)]
            if home := next((file for file in reached if name in self.own[file]), None):
                offers[name] = home
        return offers

    def rank(self, source: Source, homework: str) -> tuple[bool, bool, int, int, bool]:
        """The key by which the likeliest main file is the greatest."""
        offered = self.offered[source]
        is_imported = any(source in imported for imported in self._imported.values())
        is_named = is_named_for(homework, source.file)
        return bool(offered), is_named, len(offered), len(self.own[source]), is_imported

    def work_behind(self, source: Source) -> Source:
        """The file beside it that holds all the work, if this one only imports that.

        An import stops at the first error, while a file that is graded loses only that statement.
        """
        holders = set(self.offered[source].values())
        home = holders.pop() if len(holders) == 1 else source
        is_beside = posixpath.dirname(home.file) == posixpath.dirname(source.file)
        return home if is_beside else source
