"""A graded class, and its final grades."""

from dataclasses import dataclass

from grader.course.groups import allot, form_group
from grader.course.lateness import days_late
from grader.course.marks import Key, Mark, Marks
from grader.course.roster import Roster
from grader.course.scoring import score_submission
from grader.result.classroom import Classroom, Listing
from grader.result.record import Attention, total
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
        classroom = store.require_classroom()
        identifiers = (listing.id for listing in classroom.listings)
        return cls(store, classroom, {i: summarise(store.require_result(i)) for i in identifiers})

    @property
    def marks(self) -> Marks:
        return Marks(self.store.marks_path, self.classroom.assignment)

    @property
    def roster(self) -> Roster | None:
        return Roster(self.classroom.roster) if self.classroom.roster else None

    def gradebook(self, roster: Roster | None = None) -> Gradebook:
        classroom, roster = self.classroom, roster or self.roster
        marks, rubrics = self.marks.read()
        by_submission: dict[str, dict[Key, Mark]] = {}
        for key, mark in marks.items():
            by_submission.setdefault(mark.submission, {})[key] = mark

        standings, groups = {}, {}
        for listing in classroom.listings:
            summary, own = self.summaries[listing.id], by_submission.get(listing.id, {})
            standings[listing.id] = score_submission(
                classroom.assignment, listing, summary, own, rubrics
            )
            confirmed = own.get((listing.id, "members", ""))
            members = confirmed.items if confirmed else ()
            size = classroom.assignment.group_size
            groups[listing.id] = form_group(listing, summary.team, members, roster, size)

        students = allot(groups, roster)
        listings = {listing.id: listing for listing in classroom.listings}
        for identifier, group in groups.items():
            standings[identifier].attention += group.attention
        for student in students:
            if student.submission:
                standing = standings[student.submission]
                standing.students.append(student)
                self._apply_lateness(student, standing, listings[student.submission])

        notices = [*classroom.notices, *self._lateness_notices(students)]
        if orphans := sorted({m.submission for m in marks.values() if m.is_set} - set(standings)):
            notices.append(
                f"Marks are kept for submissions that are not here: {', '.join(orphans)}."
            )
        return Gradebook(standings, students, notices)

    def _apply_lateness(self, student: StudentGrade, standing: Standing, listing: Listing) -> None:
        policy, origin = self.classroom.late_policy, listing.origin
        if policy and origin.submitted:
            student.days_late = days_late(policy, student.person.netid, origin.submitted)
            share = student.days_late * policy.percent_per_day / 100
            student.penalty = total(
                [min(standing.subtotal, share * self.classroom.assignment.points)]
            )
        elif policy and origin.marked_late and len(standing.students) == 1:
            message = (
                "The download marks this late, but gives no time, so no penalty was applied. "
                "Enter one as an adjustment in `grader review`."
            )
            standing.attention.append(Attention("late_without_time", message))
        student.total = total([standing.subtotal, -student.penalty])

    def _lateness_notices(self, students: list[StudentGrade]) -> list[str]:
        policy = self.classroom.late_policy
        if policy is None:
            return []
        times = [listing.origin.submitted for listing in self.classroom.listings]
        notices = []
        if untimed := times.count(None):
            notices.append(
                f"The download gives no time for {untimed} of {len(times)} submissions, "
                "so no late penalty was applied to those."
            )
        if any(time and time.tzinfo is None for time in times):
            notices.append("The download's times have no zone; they were read in the deadline's.")
        if unknown := sorted(set(policy.extensions) - {s.person.netid for s in students}):
            notices.append(f"These extensions match no student: {', '.join(unknown)}.")
        return notices
