"""Decides which submissions a run grades, which it leaves alone, and which it adds to the class.

Nothing is changed here, so a run that is refused leaves the class as it was.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from grader.commands.grade.request import GradeRequest
from grader.course.added_work import AddedSubmission, copy_of
from grader.errors import InputError
from grader.intake.downloads.entries import Entry
from grader.intake.downloads.finding import Download, refuse_collisions
from grader.intake.names import as_utf8
from grader.reports.text import counted, some_of
from grader.result.classroom import Classroom, ListedSubmission
from grader.result.store import Store
from grader.result.summary import Summary, fingerprint, summarise


@dataclass
class Plan:
    entries: list[Entry]  # those whose files are at hand
    only: list[str]  # the ids to grade; all of `entries`, if empty
    untouched: dict[str, ListedSubmission]  # of the last run, and not at hand in this one
    added: dict[str, AddedSubmission]  # all that a TA has added, in this run or before
    newly_added: list[AddedSubmission] = field(default_factory=list)
    replaced: dict[str, str] = field(default_factory=dict)  # the download's versions, by added id

    def submissions(
        self, summaries: Mapping[str, Summary], outdated: set[str]
    ) -> list[ListedSubmission]:
        """The class after the run: every submission that has a result."""
        submissions = {
            entry.id: ListedSubmission(
                entry.id, entry.origin, entry.attention, entry.id in outdated
            )
            for entry in self.entries
            if entry.id in summaries
        }
        submissions |= self.untouched
        versions = {i: summaries[i].submission_hash for i in submissions if i not in self.added}
        versions |= self.replaced
        for identifier in self.added.keys() & submissions.keys():
            work = self.added[identifier]
            newer = [
                other
                for other, version in sorted(versions.items())
                if version not in (work.version, work.download_versions.get(other))
            ]
            replaces = self.replaced.get(identifier, "")
            submissions[identifier] = replace(
                submissions[identifier], added=True, replaces=replaces, team=work.team, newer=newer
            )
        return [listed for _, listed in sorted(submissions.items())]


@dataclass
class Planner:
    request: GradeRequest
    store: Store
    last: Classroom | None
    added: dict[str, AddedSubmission]

    @cached_property
    def place(self) -> str:
        """Stands for the path of the submissions that this run is given."""
        return fingerprint(str(self.request.submissions.resolve()))

    @cached_property
    def is_adding(self) -> bool:
        """Whether those are further work for the class, and not its download."""
        is_elsewhere = self.last is not None and self.last.download != self.place
        return self.request.add or (is_elsewhere and bool(self.request.only))

    @cached_property
    def _listed(self) -> dict[str, ListedSubmission]:
        return {listed.id: listed for listed in self.last.submissions} if self.last else {}

    def plan(self, download: Download) -> Plan:
        request = self.request
        given = {entry.id: entry for entry in download.entries}
        is_resumed = self.last is not None and not self.last.complete
        unknown = sorted(set(request.remove_added) - set(self.added))
        if unknown and not is_resumed:
            raise InputError(f"Nothing was added as {unknown[0]}; check --remove-added.")
        if request.remove_added and (request.only or request.add):
            raise InputError("Give --remove-added with the class's download, and without --only.")
        if unknown := sorted(set(request.only) - set(given) - set(self.added)):
            raise InputError(
                f"There is no submission {unknown[0]} in {request.submissions}; check --only."
            )
        if self.is_adding:
            plan = self._adding(given)
        else:
            self._refuse_another_class(download)
            plan = self._regrading(given)
        refuse_collisions(
            [*plan.entries, *(Entry(identifier, {}) for identifier in plan.untouched)]
        )
        return plan

    def _regrading(self, given: dict[str, Entry]) -> Plan:
        request = self.request
        added = {i: work for i, work in self.added.items() if i not in request.remove_added}
        replaced = {i: given[i].read().version() for i in added if i in given}
        entries = given | self._as_entries(added)
        untouched = self._listed_apart_from(entries) if request.only else {}
        return Plan(list(entries.values()), list(request.only), untouched, added, [], replaced)

    def _refuse_another_class(self, download: Download) -> None:
        """A folder of late work, given without --add, must not stand in for the download."""
        if self.last is None or self.last.download == self.place or self.request.force:
            return
        downloaded = [i for i, listed in self._listed.items() if not listed.added]
        present = {name for entry in download.entries for name in (entry.id, entry.plain_id)}
        missing = [i for i in downloaded if as_utf8(i) not in present]
        if 2 * len(missing) >= len(downloaded) > 0:
            raise InputError(
                f"{self.request.submissions} lacks {counted(len(missing), 'submission')} of the "
                f"{len(downloaded)} in {self.request.output} ({some_of(missing)}). Give --add to "
                "add its work to them, or --force to replace them."
            )

    def _adding(self, given: dict[str, Entry]) -> Plan:
        if not self._listed:
            raise InputError(
                f"{self.request.output} holds no graded class to add to. Grade the download first."
            )
        only = list(self.request.only or given)
        versions = self._download_versions()
        at_hand = {identifier: given[identifier] for identifier in only if identifier in given}
        copies = [copy_of(entry, versions) for entry in at_hand.values()]
        # --only may just have been given the download again, after that was moved.
        new = [
            work
            for work in copies
            if self.request.add or work.id in self.added or work.version != versions.get(work.id)
        ]
        for work in new:
            if earlier := self._listed.get(work.id):
                self._keep_members(work, earlier)
        added = self.added | {work.id: work for work in new}
        for identifier in at_hand.keys() - added.keys():
            at_hand[identifier].origin = self._listed[identifier].origin

        wanted = {i: work for i, work in added.items() if i in only or i not in self._listed}
        entries = at_hand | self._as_entries(wanted)
        replaced = {identifier: versions[identifier] for identifier in added.keys() & versions}
        untouched = self._listed_apart_from(entries)
        return Plan(list(entries.values()), list(entries), untouched, added, new, replaced)

    def _keep_members(self, work: AddedSubmission, earlier: ListedSubmission) -> None:
        """Work that replaces a submission is the same people's, unless it says otherwise."""
        work.team = self.store.require_result(earlier.id).team or earlier.team
        if not work.origin.people:
            work.origin = replace(earlier.origin, submitted=None, marked_late=False)

    def _download_versions(self) -> dict[str, str]:
        versions = {
            identifier: listed.replaces
            if listed.added
            else summarise(self.store.require_result(identifier)).submission_hash
            for identifier, listed in self._listed.items()
        }
        return {identifier: version for identifier, version in versions.items() if version}

    def _as_entries(self, added: Mapping[str, AddedSubmission]) -> dict[str, Entry]:
        return {
            work.id: work.as_entry(self.store.work / "added" / str(number))
            for number, work in enumerate(added.values())
        }

    def _listed_apart_from(self, entries: Mapping[str, Entry]) -> dict[str, ListedSubmission]:
        return {i: listed for i, listed in self._listed.items() if i not in entries}
