"""A proof's steps on the marking page, the feedback page and the class page."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.in_process import grader
from tests.support.marking import keys, press, server, stored, visit
from tests.support.running import grades, write
from tests.support.tiny import RIGHT

SHIFT = r"The mean is $\bar z = 0$."
SCALING = r"$$\frac{1}{n} \sum z_i^2 = \frac{1}{n} \sum \frac{(x_i - \bar x)^2}{s^2} = 1$$"
SLIP = SCALING.replace("{s^2}", "{s}")
HOSTILE = r"$\text{<img src=x onerror=alert(1)>} + 1 = <b>2</b>$"
ANSWERS = {
    "zz1": f"{SHIFT} {SLIP} {HOSTILE}",
    "zz2": "It is plain to see.",
    "zz3": SHIFT,
    "zz4": f"{SHIFT} {SCALING}",
    "zz5": SLIP.replace(r"\frac{1}{n}", r"\tfrac1n"),
}


@pytest.fixture
def results(course):
    write(course / "class", {f"{netid}.py": RIGHT for netid in ANSWERS})
    write(course / "class", {f"{netid}.md": f"## 2\n\n{text}" for netid, text in ANSWERS.items()})
    grader("grade", "hw9", "class")
    return course / "results"


def test_a_result_has_the_steps_and_no_points_for_them(results):
    result = json.loads((results / "zz1" / "result.json").read_bytes())
    first, second = result["steps"]["2"][:2]
    assert (first["left"], first["right"], first["verdict"]) == (r"\bar z", "0", "holds")
    assert second["verdict"] == "false"
    assert result["suggested"] == {"2": ["A shift does not change the spread"]}
    assert set(grades(results, "total").values()) == {"8"}
    assert set(grades(results, "status").values()) == {"unmarked"}


def test_a_ta_takes_the_best_answers_first_and_marks_one_with_a_key(results, page):
    with server() as address:
        visit(page, address)
        expect(page.locator("#work .passage .step.false")).to_have_count(2)
        expect(page.locator("#work .passage .step.holds")).to_have_count(1)
        expect(page.locator("#work .false-step").first).to_contain_text("Step 2 is false")
        expect(page.locator("#suggested")).to_contain_text("despite the false step")
        expect(page.locator("#work img")).to_have_count(0)

        press(page, "v")
        expect(page.locator("#who")).to_have_text("zz4")
        expect(page.locator("#student option")).to_have_text(["zz4", "zz3", "zz1", "zz5", "zz2"])
        assert stored() == {}
        keys(page, "s")
        expect(page.locator("#score")).to_have_text("2 of 2")
        keys(page, "n", "2", "s")  # what the TA has ticked stays
        expect(page.locator("#score")).to_have_text("2 of 2")
        keys(page, "kk", "s")  # nothing is suggested there
        expect(page.locator("#who")).to_have_text("zz2")
        assert {submission for submission, _, _ in stored()} == {"zz3", "zz4"}
        press(page, "h")
        expect(page.locator("#who")).to_have_text("Submission 2")
        assert page.errors == []


def test_the_feedback_page_shows_the_false_step_and_no_rubric(results, page):
    page.goto((results / "zz1" / "feedback.html").as_uri())
    expect(page.locator("main")).to_contain_text("A step of your written answer to 2 is false")
    expect(page.locator(".false-step").first).to_contain_text("The left side is 1 and the right is")
    expect(page.locator("img, main b b")).to_have_count(0)
    assert "A shift does not change" not in page.content()


def test_the_class_page_joins_one_slip_however_it_was_typed(results):
    page = (results / "index.html").read_text(encoding="utf-8")
    assert page.count('class="false-step"') == 1
    assert "Written 2 · 2 of 5" in page
