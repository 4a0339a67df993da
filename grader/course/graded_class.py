"""A graded class, and its final grades."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from grader.course.added_work import AddedWork
from grader.course.database import MarksDatabase
from grader.course.lateness import Lateness
from grader.course.marking.marks import NOBODY, Key, Mark, MarkStore
from grader.course.marking.rubrics import Rubrics
from grader.course.people.groups import Group, assign_students, form_group
from grader.course.people.roster import Roster
from grader.course.people.roster_sheet import CANVAS_TEST_STUDENT
from grader.course.settings import remembered_settings, save_settings
from grader.course.student_totals import add_up, flag_lost_adjustments, note_totals_above
from grader.course.submission_points import score_submission
from grader.errors import InputError
from grader.reports.text import counted
from grader.result.classroom import Classroom, ListedSubmission
from grader.result.gradebook import Gradebook, StudentGrade, SubmissionGrade
from grader.result.record import Attention
from grader.result.store import Store
from grader.result.summary import Summary, summarise


@dataclass
class GradedClass:
    """A results folder in memory, from which the final grades are worked out."""

    store: Store
    classroom: Classroom
    summaries: dict[str, Summary]

    @classmethod
    def open(cls, store: Store) -> "GradedClass":
        """Read a results folder. One that does not go with the marks beside it is refused."""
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
        summaries = {
            listed.id: summarise(store.require_result(listed.id))
            for listed in classroom.submissions
        }
        return cls(store, classroom, summaries)

    @classmethod
    @contextmanager
    def locked(cls, store: Store) -> Iterator["GradedClass"]:
        """Open a results folder, and keep other commands from changing it meanwhile."""
        store.require_last_run()  # before the lock leaves its file there
        with store.locked():
            yield cls.open(store)

    @property
    def marks(self) -> MarkStore:
        """Access to this assignment's stored marks and rubrics."""
        return MarkStore(self.store, self.classroom.assignment)

    @property
    def roster(self) -> Roster:
        """The roster in the class's settings, which is empty if none was given."""
        return Roster(self.classroom.settings.roster or ())

    def members(self) -> dict[str, list[str]]:
        """The NetIDs that each submission counts for."""
        grades = self.gradebook().submission_grades.values()
        return {grade.id: [student.person.netid for student in grade.students] for grade in grades}

    def known_netids(self, gradebook: Gradebook) -> set[str]:
        """The NetIDs on the roster or, without one, those that the download or a TEAM gives."""
        if roster := self.roster:
            return {person.netid for person in roster.people}
        known = {netid for grade in gradebook.submission_grades.values() for netid in grade.claimed}
        for summary in self.summaries.values():
            known |= {summary.id.lower(), *summary.team}
        return known

    def gradebook(self, roster: Roster | None = None) -> Gradebook:
        """Work out every grade from the marks as they now stand.

        A `roster` that is given takes the place of the class's own.
        """
        roster = roster or self.roster
        assignment = self.classroom.assignment
        submissions = self.classroom.submissions
        settings = self.classroom.settings
        marks, rubrics = self.marks.read()

        grades = self._score_submissions(marks, rubrics)
        students = self._assign_students(grades, marks, roster)
        add_up(grades, roster)
        note_totals_above(assignment.points, grades.values())
        flag_lost_adjustments(grades, submissions, marks.values())

        notices = self._notices(marks, roster)
        if settings.deadline:
            lateness = Lateness(settings, settings.deadline, students, roster)
            notices += lateness.apply(grades, submissions, assignment.points)
        return Gradebook(grades, students, notices)

    def _score_submissions(
        self, marks: dict[Key, Mark], rubrics: Rubrics
    ) -> dict[str, SubmissionGrade]:
        by_submission: dict[str, dict[Key, Mark]] = {}
        for key, mark in marks.items():
            by_submission.setdefault(mark.submission, {})[key] = mark
        assignment = self.classroom.assignment
        grades = {}
        for listed in self.classroom.submissions:
            summary = self.summaries[listed.id]
            own_marks = by_submission.get(listed.id, {})
            grades[listed.id] = score_submission(assignment, listed, summary, own_marks, rubrics)
        return grades

    def _assign_students(
        self, grades: dict[str, SubmissionGrade], marks: dict[Key, Mark], roster: Roster
    ) -> list[StudentGrade]:
        """Record in each grade whom it counts for, and return a row for every student."""
        size = self.classroom.assignment.group_size
        groups: dict[str, Group] = {}
        set_aside: dict[str, Group] = {}
        for listed in self.classroom.submissions:
            members_mark = marks.get((listed.id, "members", ""))
            confirmed = members_mark.items if members_mark else ()
            team = self.summaries[listed.id].team or listed.team
            if confirmed == (NOBODY,):
                set_aside[listed.id] = form_group(listed, team, (), roster, size)
            elif confirmed or not _is_test_student(listed):
                groups[listed.id] = form_group(listed, team, confirmed, roster, size)

        students = assign_students(groups, roster)
        for student in students:
            if student.submission:
                grades[student.submission].students.append(student)
        for identifier, grade in grades.items():
            if identifier in set_aside:
                _note_set_aside(grade, set_aside[identifier], students)
            elif identifier in groups:
                _note_group(grade, groups[identifier])
            else:
                _note_test_student(grade)
        return students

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


def _note_test_student(grade: SubmissionGrade) -> None:
    grade.counts = False
    message = "This is Canvas's Test Student, and counts for nobody."
    grade.attention.append(Attention("test_student", message))


def _note_group(grade: SubmissionGrade, group: Group) -> None:
    grade.counts = not group.is_replaced
    grade.attention += group.attention
    grade.claimed = [member.person.netid for member in group.members]


def _note_set_aside(grade: SubmissionGrade, group: Group, students: list[StudentGrade]) -> None:
    """Make a submission count for nobody, and say who in its `group` is left without a grade."""
    grade.counts = False
    graded = {student.person.netid for student in students if student.submission or student.doubt}
    message = "A TA has set this aside, so it counts for nobody."
    netids = (member.person.netid for member in group.members)
    if left := [netid for netid in netids if netid not in graded]:
        message += f" That leaves {', '.join(left)} without a grade."
    if grade.adjustments:
        message += " Its adjustments do not count either."
    grade.attention.append(Attention("set_aside", message))
