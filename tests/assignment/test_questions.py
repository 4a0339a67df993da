"""A new kind of question is one class, which the rest of the engine need not know of."""

from tests.support.running import grader, grades, result_of, write

OUTLINE = """
from dataclasses import dataclass

from grader import Assignment, Part, require
from grader.assignment.questions.short_answer import ShortAnswer


@dataclass(frozen=True)
class Choice(ShortAnswer):
    name: str
    description: str

    def starter_text(self):
        return f"{self.name} = '?'"

    def is_absent(self, defined_names, value):
        return value in (None, "?")

    def require_form(self, value):
        require(value in ("a", "b"), "Give a or b.")

    def require_right(self, value, right):
        require(value == right.value, "That is the other one.")

    def show_right(self, right):
        return right.value


ASSIGNMENT = Assignment("quiz", "Quiz", [Part("1", "Pick", 2, [Choice("PICK", "a or b?")])])
"""
QUIZ = {
    "quiz/assignment.py": OUTLINE,
    "quiz/hidden.py": "import grader\nSEED = 1\nRIGHT = grader.short_answer('PICK', points=2)",
    "quiz/solution.py": "PICK = 'b'",
}


def test_it_is_audited_and_graded_by_its_own_rules(tmp_path):
    answers = {"zz1": "b", "zz2": "a", "zz3": "?", "zz4": "c"}
    write(tmp_path, QUIZ | {f"class/{i}.py": f"PICK = {pick!r}" for i, pick in answers.items()})
    assert "quiz is sound" in grader("audit", "quiz", "-j", 1, cwd=tmp_path)
    grader("grade", "quiz", "class", "-j", 1, cwd=tmp_path)

    def messages(identifier):
        [part] = result_of(tmp_path / "results", identifier)["parts"]
        return [check["message"] for check in part["checks"]]

    assert grades(tmp_path / "results") == {"zz1": "2", "zz2": "0", "zz3": "0", "zz4": "0"}
    assert messages("zz2") == ["", "That is the other one."]
    assert messages("zz3") == ["Not attempted.", "Not attempted."]
    assert messages("zz4") == ["Give a or b.", "That is the other one."]
