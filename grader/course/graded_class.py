"""A graded class, and its final grades."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from grader.course.added_work import AddedWork
from grader.course.database import MarksDatabase
from grader.course.lateness import Lateness
from grader.course.marking.marks import NOBODY, Key, Mark, Marks
from grader.course.people.groups import Group, allot, form_group
from grader.course.people.roster import Roster
from grader.course.people.roster_sheet import CANVAS_TEST_STUDENT
from grader.course.scoring import score_submission
from grader.course.settings import remembered_settings, save_settings
from grader.course.totals import add_up, flag_lost_adjustments, note_totals_above
from grader.errors import InputError
from grader.reports.text import counted
from grader.result.classroom import Classroom, ListedSubmission
from grader.result.gradebook import Gradebook, StudentGrade, SubmissionGrade
from grader.result.record import Attention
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
        added = {listed.id for listed in classroom.submissions if listed.added}
        if settings != classroom.settings or added != AddedWork(store, name).ids():
            raise InputError(
                f"{store.marks_path} has settings or added work that {store.folder} was not "
                "graded with. Run `grader grade` again."
            )
        save_settings(store, name, settings)  # the folder alone has them after an upgrade or a move
        identifiers = (listed.id for listed in classroom.submissions)
        return cls(store, classroom, {i: summarise(store.require_result(i)) for i in identifiers})

    @classmethod
    @contextmanager
    def locked(cls, store: Store) -> Iterator["GradedClass"]:
        """Open a results folder, and keep other commands from changing it meanwhile."""
        store.require_results()  # before the lock leaves its file there
        with store.locked():
            yield cls.open(store)

    @property
    def marks(self) -> Marks:
        return Marks(self.store, self.classroom.assignment)

    @property
    def roster(self) -> Roster:
        return Roster(self.classroom.settings.roster or ())

    def members(self) -> dict[str, list[str]]:
        """The NetIDs that each submission counts for."""
        submission_grades = self.gradebook().submission_grades.values()
        return {s.id: [student.person.netid for student in s.students] for s in submission_grades}

    def known_netids(self, gradebook: Gradebook) -> set[str]:
        """Those on the roster or, without one, those that the download or a TEAM gives."""
        if roster := self.roster:
            return {person.netid for person in roster.people}
        known = {
            netid
            for submission_grade in gradebook.submission_grades.values()
            for netid in submission_grade.claimed
        }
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

        submission_grades, groups, set_aside = {}, {}, {}
        for listed in classroom.submissions:
            summary, own = self.summaries[listed.id], by_submission.get(listed.id, {})
            submission_grades[listed.id] = score_submission(
                assignment, listed, summary, own, rubrics
            )
            confirmed = own.get((listed.id, "members", ""))
            members = confirmed.items if confirmed else ()
            team, size = summary.team or listed.team, assignment.group_size
            if members == (NOBODY,):
                set_aside[listed.id] = form_group(listed, team, (), roster, size)
            elif members or not _is_test_student(listed):
                groups[listed.id] = form_group(listed, team, members, roster, size)

        students = allot(groups, roster)
        for student in students:
            if student.submission:
                submission_grades[student.submission].students.append(student)
        for identifier, submission_grade in submission_grades.items():
            if identifier in set_aside:
                _note_set_aside(submission_grade, set_aside[identifier], students)
            else:
                _note_group(submission_grade, groups.get(identifier))
        add_up(submission_grades, roster)
        note_totals_above(assignment.points, submission_grades.values())
        flag_lost_adjustments(submission_grades, classroom.submissions, marks.values())

        notices = self._notices(marks, roster)
        if settings.deadline:
            lateness = Lateness(settings, settings.deadline, students, roster)
            notices += lateness.apply(submission_grades, classroom.submissions, assignment.points)
        return Gradebook(submission_grades, students, notices)

    def _notices(self, marks: dict[Key, Mark], roster: Roster) -> list[str]:
        classroom = self.classroom
        notices = [*classroom.notices, *classroom.run_notices]
        if classroom.ungraded:
            left = counted(classroom.ungraded, "submission")
            notices.append(f"Not graded yet, because of --only: {left}.")
        senders = (person for listed in classroom.submissions for person in listed.origin.people)
        if not roster and any(person.email for person in senders):
            notices.append("NetIDs were taken from the students' addresses; --roster checks them.")
        marked = {mark.submission for mark in marks.values() if mark.is_set}
        if orphans := sorted(marked - set(self.summaries)):
            notices.append(
                f"Marks are kept for submissions that are not here: {', '.join(orphans)}."
            )
        return list(dict.fromkeys(notices))


def _is_test_student(listed: ListedSubmission) -> bool:
    origin = listed.origin
    return origin.label in CANVAS_TEST_STUDENT and origin.lms == "Canvas"


def _note_group(submission_grade: SubmissionGrade, group: Group | None) -> None:
    if group is None:
        message = "This is Canvas's Test Student, and counts for nobody."
        submission_grade.attention.append(Attention("test_student", message))
    submission_grade.counts = group is not None and not group.is_replaced
    submission_grade.attention += group.attention if group else []
    submission_grade.claimed = [member.person.netid for member in group.members] if group else []


def _note_set_aside(
    submission_grade: SubmissionGrade, group: Group, students: list[StudentGrade]
) -> None:
    """`group` is whose it would have been."""
    submission_grade.counts = False
    graded = {student.person.netid for student in students if student.submission or student.doubt}
    message = "A TA has set this aside, so it counts for nobody."
    if left := [m.person.netid for m in group.members if m.person.netid not in graded]:
        message += f" That leaves {', '.join(left)} without a grade."
    if submission_grade.adjustments:
        message += " Its adjustments do not count either."
    submission_grade.attention.append(Attention("set_aside", message))
