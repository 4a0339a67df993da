"""Decides which submissions a run grades, which it leaves alone, and which it adds to the class.

Nothing is changed here, so a run that is refused leaves the class as it was.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from grader.commands.grade.request import GradeRequest
from grader.course.added_work import AddedSubmission, read_for_keeping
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
    """What one run does with each submission of the class."""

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
        versions = {
            identifier: summaries[identifier].submission_hash
            for identifier in submissions
            if identifier not in self.added
        }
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
    """Makes a run's plan from the TA's request, the `last` run, and the work `added` so far."""

    request: GradeRequest
    store: Store
    last: Classroom | None
    added: dict[str, AddedSubmission]

    @cached_property
    def place(self) -> str:
        """A fingerprint of the path of the submissions that this run is given."""
        return fingerprint(str(self.request.submissions.resolve()))

    @cached_property
    def is_adding(self) -> bool:
        """Whether the given submissions are further work for the class, and not its download."""
        is_elsewhere = self.last is not None and self.last.download != self.place
        return self.request.add or (is_elsewhere and bool(self.request.only))

    @cached_property
    def _listed(self) -> dict[str, ListedSubmission]:
        """The last run's submissions, by id."""
        return {listed.id: listed for listed in self.last.submissions} if self.last else {}

    def plan(self, download: Download) -> Plan:
        """The plan for the submissions that were found. A request that does not fit is refused."""
        given = {entry.id: entry for entry in download.entries}
        self._refuse_wrong_flags(given)
        if self.is_adding:
            plan = self._adding(given)
        else:
            self._refuse_another_class(download)
            plan = self._regrading(given)
        refuse_collisions(
            [*plan.entries, *(Entry(identifier, {}) for identifier in plan.untouched)]
        )
        return plan

    def _refuse_wrong_flags(self, given: dict[str, Entry]) -> None:
        """Refuse flags that name an unknown submission, or that cannot go together."""
        request = self.request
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

    def _regrading(self, given: dict[str, Entry]) -> Plan:
        """The plan for the class's download. Added work replaces a submission of the same id."""
        request = self.request
        added = {
            identifier: work
            for identifier, work in self.added.items()
            if identifier not in request.remove_added
        }
        replaced = {
            identifier: given[identifier].read().version()
            for identifier in added
            if identifier in given
        }
        entries = given | self._as_entries(added)
        return Plan(
            entries=list(entries.values()),
            only=list(request.only),
            untouched=self._listed_apart_from(entries) if request.only else {},
            added=added,
            replaced=replaced,
        )

    def _refuse_another_class(self, download: Download) -> None:
        """Refuse submissions from a new path that lack half of the class or more.

        A folder of late work, given without --add, must not stand in for the download.
        """
        if self.last is None or self.last.download == self.place or self.request.force:
            return
        downloaded = [listed.id for listed in self._listed.values() if not listed.added]
        present = {name for entry in download.entries for name in (entry.id, entry.plain_id)}
        missing = [identifier for identifier in downloaded if as_utf8(identifier) not in present]
        if downloaded and 2 * len(missing) >= len(downloaded):
            raise InputError(
                f"{self.request.submissions} lacks {counted(len(missing), 'submission')} of the "
                f"{len(downloaded)} in {self.request.output} ({some_of(missing)}). Give --add to "
                "add its work to them, or --force to replace them."
            )

    def _adding(self, given: dict[str, Entry]) -> Plan:
        """The plan for further work, which leaves the rest of the class untouched."""
        if not self._listed:
            raise InputError(
                f"{self.request.output} holds no graded class to add to. Grade the download first."
            )
        only = list(self.request.only or given)
        versions = self._download_versions()
        at_hand = {identifier: given[identifier] for identifier in only if identifier in given}
        copies = [read_for_keeping(entry, versions) for entry in at_hand.values()]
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

        to_grade = {
            identifier: work
            for identifier, work in added.items()
            if identifier in only or identifier not in self._listed
        }
        entries = at_hand | self._as_entries(to_grade)
        replaced = {identifier: versions[identifier] for identifier in added.keys() & versions}
        return Plan(
            entries=list(entries.values()),
            only=list(entries),
            untouched=self._listed_apart_from(entries),
            added=added,
            newly_added=new,
            replaced=replaced,
        )

    def _keep_members(self, work: AddedSubmission, earlier: ListedSubmission) -> None:
        """Give added work the people of the submission that it replaces, unless it has its own."""
        work.team = self.store.require_result(earlier.id).team or earlier.team
        if not work.origin.people:
            work.origin = replace(earlier.origin, submitted=None, marked_late=False)

    def _download_versions(self) -> dict[str, str]:
        """The version of each submission in the download, even if added work replaces it."""
        versions = {}
        for identifier, listed in self._listed.items():
            if listed.added:
                version = listed.replaces
            else:
                version = summarise(self.store.require_result(identifier)).submission_hash
            if version:
                versions[identifier] = version
        return versions

    def _as_entries(self, added: Mapping[str, AddedSubmission]) -> dict[str, Entry]:
        """Write added work out as files, so that it can be graded like any other."""
        return {
            work.id: work.as_entry(self.store.unfinished / "added" / str(number))
            for number, work in enumerate(added.values())
        }

    def _listed_apart_from(self, entries: Mapping[str, Entry]) -> dict[str, ListedSubmission]:
        return {listed.id: listed for listed in self._listed.values() if listed.id not in entries}
