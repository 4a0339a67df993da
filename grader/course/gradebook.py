"""A graded class, and its final grades."""

from dataclasses import dataclass

from grader.course.added import AddedWork
from grader.course.database import MarksDatabase
from grader.course.groups import Group, allot, form_group
from grader.course.lateness import Lateness
from grader.course.marks import NOBODY, Key, Mark, Marks
from grader.course.matching import Roster
from grader.course.roster import CANVAS_TEST_STUDENT
from grader.course.scoring import score_submission
from grader.course.settings import remembered_settings, save_settings
from grader.course.totals import add_up, flag_lost_adjustments, note_totals_above
from grader.errors import InputError
from grader.reports.text import counted
from grader.result.classroom import Classroom, Listing
from grader.result.record import Attention
from grader.result.standing import Gradebook, Standing, StudentGrade
from grader.result.store import Store
from grader.result.summary import Summary, summarise


@dataclass
class GradedClass:
    store: Store
    classroom: Classroom
    summaries: dict[str, Summary]

    @classmethod
    def open(cls, store: Store) -> "GradedClass":
        """A results folder, once it is certain that it goes with the marks beside it."""
        classroom = store.require_classroom()
        name = classroom.assignment.name
        MarksDatabase(store, name).require_marks_of(classroom)
        settings = remembered_settings(store, name, classroom)
        added = {listing.id for listing in classroom.listings if listing.added}
        if settings != classroom.settings or added != AddedWork(store, name).ids():
            raise InputError(
                f"{store.marks_path} has settings or added work that {store.folder} was not "
                "graded with. Run `grader grade` again."
            )
        save_settings(store, name, settings)  # the folder alone has them after an upgrade or a move
        identifiers = (listing.id for listing in classroom.listings)
        return cls(store, classroom, {i: summarise(store.require_result(i)) for i in identifiers})

    @property
    def marks(self) -> Marks:
        return Marks(self.store, self.classroom.assignment)

    @property
    def roster(self) -> Roster:
        return Roster(self.classroom.settings.roster or ())

    def members(self) -> dict[str, list[str]]:
        """The NetIDs that each submission counts for."""
        standings = self.gradebook().standings.values()
        return {s.id: [student.person.netid for student in s.students] for s in standings}

    def known_netids(self, gradebook: Gradebook) -> set[str]:
        """Those on the roster or, without one, those that the download or a TEAM gives."""
        if roster := self.roster:
            return {person.netid for person in roster.people}
        known = {netid for standing in gradebook.standings.values() for netid in standing.claimed}
        for summary in self.summaries.values():
            known |= {summary.id.lower(), *summary.team}
        return known

    def gradebook(self, roster: Roster | None = None) -> Gradebook:
        classroom, roster = self.classroom, roster or self.roster
        assignment, settings = classroom.assignment, classroom.settings
        marks, rubrics = self.marks.read()
        by_submission: dict[str, dict[Key, Mark]] = {}
        for key, mark in marks.items():
            by_submission.setdefault(mark.submission, {})[key] = mark

        standings, groups, set_aside = {}, {}, {}
        for listing in classroom.listings:
            summary, own = self.summaries[listing.id], by_submission.get(listing.id, {})
            standings[listing.id] = score_submission(assignment, listing, summary, own, rubrics)
            confirmed = own.get((listing.id, "members", ""))
            members = confirmed.items if confirmed else ()
            team, size = summary.team or listing.team, assignment.group_size
            if members == (NOBODY,):
                set_aside[listing.id] = form_group(listing, team, (), roster, size)
            elif members or not _is_test_student(listing):
                groups[listing.id] = form_group(listing, team, members, roster, size)

        students = allot(groups, roster)
        for student in students:
            if student.submission:
                standings[student.submission].students.append(student)
        for identifier, standing in standings.items():
            if identifier in set_aside:
                _note_set_aside(standing, set_aside[identifier], students)
            else:
                _note_group(standing, groups.get(identifier))
        add_up(standings, roster)
        note_totals_above(assignment.points, standings.values())
        flag_lost_adjustments(standings, classroom.listings, marks.values())

        notices = self._notices(marks, roster)
        if settings.deadline:
            lateness = Lateness(settings, settings.deadline, students, roster)
            notices += lateness.apply(standings, classroom.listings, assignment.points)
        return Gradebook(standings, students, notices)

    def _notices(self, marks: dict[Key, Mark], roster: Roster) -> list[str]:
        classroom = self.classroom
        notices = [*classroom.notices, *classroom.run_notices]
        if classroom.ungraded:
            left = counted(classroom.ungraded, "submission")
            notices.append(f"Not graded yet, because of --only: {left}.")
        senders = (person for listing in classroom.listings for person in listing.origin.people)
        if not roster and any(person.email for person in senders):
            notices.append("NetIDs were taken from the students' addresses; --roster checks them.")
        marked = {mark.submission for mark in marks.values() if mark.is_set}
        if orphans := sorted(marked - set(self.summaries)):
            notices.append(
                f"Marks are kept for submissions that are not here: {', '.join(orphans)}."
            )
        return list(dict.fromkeys(notices))


def _is_test_student(listing: Listing) -> bool:
    origin = listing.origin
    return origin.label in CANVAS_TEST_STUDENT and origin.lms == "Canvas"


def _note_group(standing: Standing, group: Group | None) -> None:
    if group is None:
        message = "This is Canvas's Test Student, and counts for nobody."
        standing.attention.append(Attention("test_student", message))
    standing.counts = group is not None and not group.is_replaced
    standing.attention += group.attention if group else []
    standing.claimed = [member.person.netid for member in group.members] if group else []


def _note_set_aside(standing: Standing, group: Group, students: list[StudentGrade]) -> None:
    """`group` is whose it would have been."""
    standing.counts = False
    graded = {student.person.netid for student in students if student.submission or student.doubt}
    message = "A TA has set this aside, so it counts for nobody."
    if left := [m.person.netid for m in group.members if m.person.netid not in graded]:
        message += f" That leaves {', '.join(left)} without a grade."
    if standing.adjustments:
        message += " Its adjustments do not count either."
    standing.attention.append(Attention("set_aside", message))
