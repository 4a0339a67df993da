"""Brings a results folder's pages and grades.csv up to date with its results and marks."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from grader.course.graded_class import GradedClass
from grader.pool import run_jobs
from grader.reports.class_page import render_class_page
from grader.reports.feedback import FeedbackPages, has_stamp
from grader.reports.grades_csv import grades_csv
from grader.result.classroom import AssignmentInfo, Audience
from grader.result.gradebook import Gradebook, SubmissionGrade
from grader.result.store import GRADES, INDEX, PAGE, Store
from grader.result.summary import fingerprint

_PAGES_PER_JOB = 50


def publish(graded: GradedClass, processes: int = 1) -> Gradebook:
    """Write the stale feedback pages, grades.csv and the class page, and return their grades."""
    store = graded.store
    classroom = graded.classroom
    gradebook = graded.gradebook()
    stale = _stale_pages(graded, gradebook)
    jobs = [stale[at : at + _PAGES_PER_JOB] for at in range(0, len(stale), _PAGES_PER_JOB)]
    writer = _PageWriter(store, classroom.assignment, classroom.audience)
    for _ in run_jobs(writer, jobs, processes):
        pass
    store.write(GRADES, grades_csv(classroom.assignment, gradebook))
    store.write(INDEX, render_class_page(classroom, graded.summaries, gradebook, store.result))
    return gradebook


def _stale_pages(graded: GradedClass, gradebook: Gradebook) -> list[tuple[SubmissionGrade, str]]:
    """Each grade whose page is missing or out of date, with the stamp for its new page."""
    stale = []
    for identifier, grade in gradebook.submission_grades.items():
        # A public page does not show the grade, and its stamp must not betray it either.
        shown = msgspec.json.encode(grade) if graded.classroom.audience == "full" else None
        stamp = fingerprint(graded.summaries[identifier].version, shown)
        if not has_stamp(graded.store.folder / identifier / PAGE, stamp):
            stale.append((grade, stamp))
    return stale


@dataclass
class _PageWriter:
    """A worker for `run_jobs` that renders and stores feedback pages."""

    store: Store
    assignment: AssignmentInfo
    audience: Audience

    @cached_property
    def pages(self) -> FeedbackPages:
        return FeedbackPages(self.assignment, self.audience)

    def __call__(self, job: list[tuple[SubmissionGrade, str]]) -> None:
        for grade, stamp in job:
            page = self.pages.render(self.store.require_result(grade.id), grade, stamp)
            self.store.write(f"{grade.id}/{PAGE}", page)

    def close(self) -> None:
        """Do nothing, since this worker holds nothing open."""
