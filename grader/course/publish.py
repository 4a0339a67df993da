"""Brings a results folder's pages and grades.csv up to date with its results and marks."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from grader.course.graded_class import GradedClass
from grader.pool import run_jobs
from grader.reports.class_page import render_class_page
from grader.reports.feedback import FeedbackPages, has_stamp
from grader.reports.spreadsheet import grades_csv
from grader.result.classroom import AssignmentInfo, Audience
from grader.result.gradebook import Gradebook, SubmissionGrade
from grader.result.store import GRADES, INDEX, PAGE, Store
from grader.result.summary import fingerprint

_PAGES_PER_JOB = 50


def publish(graded: GradedClass, processes: int = 1) -> Gradebook:
    store, classroom, gradebook = graded.store, graded.classroom, graded.gradebook()
    stale = []
    for identifier, submission_grade in gradebook.submission_grades.items():
        # A public page does not show the standing, and its stamp must not betray it either.
        shown = msgspec.json.encode(submission_grade) if classroom.audience == "full" else None
        stamp = fingerprint(graded.summaries[identifier].version, shown)
        if not has_stamp(store.folder / identifier / PAGE, stamp):
            stale.append((submission_grade, stamp))
    jobs = [stale[at : at + _PAGES_PER_JOB] for at in range(0, len(stale), _PAGES_PER_JOB)]
    writer = _PageWriter(store, classroom.assignment, classroom.audience)
    for _ in run_jobs(writer, jobs, processes):
        pass
    store.write(GRADES, grades_csv(classroom.assignment, gradebook))
    store.write(INDEX, render_class_page(classroom, graded.summaries, gradebook, store.result))
    return gradebook


@dataclass
class _PageWriter:
    store: Store
    assignment: AssignmentInfo
    audience: Audience

    @cached_property
    def pages(self) -> FeedbackPages:
        return FeedbackPages(self.assignment, self.audience)

    def __call__(self, job: list[tuple[SubmissionGrade, str]]) -> None:
        for submission_grade, stamp in job:
            page = self.pages.render(
                self.store.require_result(submission_grade.id), submission_grade, stamp
            )
            self.store.write(f"{submission_grade.id}/{PAGE}", page)

    def close(self) -> None:
        """It holds nothing open."""
