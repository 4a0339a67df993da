"""Deadlines, extensions and penalties. Times come from the download or a TA, never from files."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from grader.course.people.roster import Roster, normal_id
from grader.result.classroom import ClassSettings, Deadline, Extension, ListedSubmission, Person
from grader.result.gradebook import StudentGrade, SubmissionGrade
from grader.result.record import Attention, total


def days_late(
    deadline: Deadline, extensions: Sequence[Extension], grace: float, submitted: datetime
) -> int:
    """Days begun since a student's deadline, or 0 within the minutes of grace."""
    common = _in_class_zone(deadline.moment, deadline)

    def end_of(extension: Extension) -> datetime:
        if extension.deadline:
            return _in_class_zone(extension.deadline, deadline)
        return common + timedelta(days=extension.days)

    due = max([common, *map(end_of, extensions)])
    arrived = _in_class_zone(submitted, deadline)
    if arrived.timestamp() - due.timestamp() <= grace * 60:
        return 0
    # Within one zone Python subtracts clock times, so a day that changes the clocks is one day.
    return max(1, math.ceil((arrived - due) / timedelta(days=1)))


def _in_class_zone(moment: datetime, deadline: Deadline) -> datetime:
    """A moment in the deadline's time zone. One without a zone is taken to be in it."""
    zone = ZoneInfo(deadline.zone) if deadline.zone else deadline.moment.tzinfo
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


class Lateness:
    """Applies a class's deadline to its students, and says what it could not decide."""

    def __init__(
        self,
        settings: ClassSettings,
        deadline: Deadline,
        students: list[StudentGrade],
        roster: Roster,
    ) -> None:
        self._settings = settings
        self._deadline = deadline
        identified = (student.person for student in students if student.is_identified)
        self._roster = roster.merged_with(identified)
        self._by_other_id = defaultdict[str, list[str]](list)
        for student in students:
            for other_id in {student.submission, student.person.lms_id} - {""}:
                self._by_other_id[normal_id(other_id)].append(student.person.netid)

        self._unmatched: dict[str, set[str]] = {"extensions": set(), "times": set()}
        self._extensions = defaultdict[str, list[Extension]](list)
        for extension in settings.extensions or ():
            for netid in self._netids_meant(extension.person, "extensions"):
                self._extensions[netid].append(extension)
        self._times = defaultdict[str, list[datetime]](list)
        for time in settings.times or ():
            for netid in self._netids_meant(time.person, "times"):
                self._times[netid].append(_in_class_zone(time.submitted, deadline))

    def _netids_meant(self, person: Person, sheet: str) -> list[str]:
        """The NetIDs that a row means. It may name a student, or a whole submission."""
        match = self._roster.match(person)
        student = match.person or self._roster.find_by_id(person.netid)
        others = self._by_other_id.get(normal_id(person.netid), [])
        netids = [student.netid] if student else others
        # A bare number may be one student's id, and another's number in the LMS.
        is_two_numbers = person.netid.isdigit() and others and not set(netids) <= set(others)
        if match.conflict or is_two_numbers or not netids:
            self._unmatched[sheet].add(person.netid)
            return []
        return netids

    def apply(
        self,
        submission_grades: Mapping[str, SubmissionGrade],
        submissions: Sequence[ListedSubmission],
        full_points: float,
    ) -> list[str]:
        """Take each student's penalty off their total, and return notices for the TA."""
        untimed = []
        for listed in submissions:
            grade = submission_grades[listed.id]
            if submitted := listed.origin.submitted or self._given_time(grade):
                for student in grade.students:
                    self._penalise(student, submitted, full_points)
            elif not all(map(self._is_settled, grade.students)):
                untimed.append(listed)
                grade.attention += _reminders(listed)
        return self._notices(submissions, untimed)

    def _given_time(self, grade: SubmissionGrade) -> datetime | None:
        """The last time that `--times` has for any member, since the newest attempt is graded."""
        netids = (student.person.netid for student in grade.students)
        return max((time for netid in netids for time in self._times[netid]), default=None)

    def _penalise(self, student: StudentGrade, submitted: datetime, full_points: float) -> None:
        extensions = self._extensions[student.person.netid]
        grace = self._settings.grace or 0
        student.days_late = days_late(self._deadline, extensions, grace, submitted)
        share = student.days_late * (self._settings.late_penalty or 0) / 100
        student.penalty = total([min(student.total or 0, share * full_points)])
        student.total = total([student.total, -student.penalty])

    def _is_settled(self, student: StudentGrade) -> bool:
        """Whether a TA has dealt with their lateness, by an extension or a penalty, even of 0."""
        has_penalty = any(adjustment.points <= 0 for adjustment in student.adjustments)
        return has_penalty or bool(self._extensions[student.person.netid])

    def _notices(
        self, submissions: Sequence[ListedSubmission], untimed: list[ListedSubmission]
    ) -> list[str]:
        notices = []
        if count := sum(not _is_on_time_by_canvas(listed) for listed in untimed):
            notices.append(
                f"The download gives no time for {count} of {len(submissions)} submissions, "
                "so no late penalty was applied to those. Give the times with --times."
            )
        if any(map(_is_on_time_by_canvas, untimed)):
            notices.append("Work that Canvas does not mark late was taken to be on time.")
        own_times = list(filter(None, (listed.origin.submitted for listed in submissions)))
        if any(time.tzinfo is None for time in own_times):
            notices.append("The download's times have no zone; they were read in the deadline's.")
        if own_times and self._settings.times:
            notices.append("Where the download gives a time, that counts, and --times does not.")
        notices += [
            f"These {sheet} match no student, or several: {', '.join(sorted(netids))}."
            for sheet, netids in self._unmatched.items()
            if netids
        ]
        return notices


def _is_on_time_by_canvas(listed: ListedSubmission) -> bool:
    return listed.origin.lms == "Canvas" and not (listed.origin.marked_late or listed.added)


def _reminders(listed: ListedSubmission) -> list[Attention]:
    """A note for the TA, if a submission without a time may have been late."""
    if listed.origin.marked_late:
        cause = "The download marks this late, but gives no time"
    elif listed.added:
        cause = "This was added without a time"
    else:
        return []
    message = (
        f"{cause}, so no penalty was applied. Give its time with --times, an extension, or a "
        "penalty as an adjustment."
    )
    return [Attention("late_without_time", message)]
