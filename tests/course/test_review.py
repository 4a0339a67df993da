"""The marking page, in a browser."""

import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.running import GRADER, grader, grades, write
from tests.support.tiny import PROOF, RIGHT, UNCLEAR
from tests.support.unusual import IN_DOUBT

SCRIPT = '\n\n<script>document.title = "run"</script><img src=x onerror="document.title = 1">'
CLASS = {
    "zz1.py": RIGHT,
    "zz1.md": PROOF + SCRIPT,
    "zz2.py": UNCLEAR,
    "zz2.md": "## 2\nSecond.",
    "zz3.py": RIGHT,
    "zz3.pdf": "%PDF-1.4",
}
expect.set_options(timeout=30_000)


@contextmanager
def server():
    """Gives its address, and ends by `kill -9`."""
    command = [*GRADER, "review", "results", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.kill()


def visit(page, address):
    page.goto(address)
    expect(page.locator("#who")).to_have_text("zz1")


def choose(page, queue):
    page.select_option("#queue", queue)
    expect(page.locator("body")).to_have_attribute("data-queue", queue)


def keys(page, *presses):
    for press in presses:
        page.keyboard.press(press) if press in ("Escape", "Enter") else page.keyboard.type(press)
    expect(page.locator("#status")).to_have_text("Saved")


def test_marks_made_by_keyboard_survive_a_kill_and_a_regrade(course, page):
    write(course / "class", CLASS)
    grader("grade", "hw9", "class")
    with server() as address:
        visit(page, address)
        expect(page.locator("#work math")).to_have_count(2)
        expect(page.locator("#model")).to_contain_text("A shift leaves")
        keys(page, "12", "n", "2", "c", "Only half, 1 of 2", "Escape", "n", "0")
        expect(page.locator("#work iframe")).to_be_visible()
        expect(page.locator("#progress")).to_have_text("3 of 3 · 0 to do")
        page.locator("#rubric [type=number]").last.fill("0.5")
        keys(page, "Enter")

        choose(page, "check:spread_cost_value")
        expect(page.locator("#work")).to_contain_text("rather quick")
        keys(page, "f")
        choose(page, "part:1")
        keys(page, "jj", "p", "2", "Enter", "c", "Copied", "Escape")
        assert (page.title(), page.errors) == ("Marking hw9", [])

    grader("grade", "hw9", "class", "--force")
    assert grades(course / "results", "total") == {"zz1": "9.5", "zz2": "8.5", "zz3": "5"}
    assert set(grades(course / "results", "status").values()) == {"final"}
    with server() as address:
        visit(page, address)
        expect(page.locator("#score")).to_have_text("1.5 of 2")
        page.keyboard.type("jh")
        expect(page.locator("#comment")).to_have_value("Only half, 1 of 2")
        expect(page.locator("#who")).to_have_text("Submission 2")
        assert "zz" not in page.inner_text("main")
    page.keyboard.type("1")
    expect(page.locator("#status")).to_contain_text("Not saved")


def test_one_key_accepts_a_provisional_result(course, page):
    write(course / "class" / "zz1", IN_DOUBT["other_version"].files)
    write(course / "class" / "zz2", IN_DOUBT["only_a_pdf"].files)
    grader("grade", "hw9", "class")
    with server() as address:
        visit(page, address)
        choose(page, "accept:")
        expect(page.locator("#work")).to_contain_text("final.py was not graded")
        keys(page, "f", "0", "a", "n", "a", "u")
        expect(page.locator("#progress")).to_have_text("2 of 2 · 1 to do")
        assert page.errors == []
    grader("grade", "hw9", "class")
    assert grades(course / "results", "status") == {"zz1": "unmarked", "zz2": "provisional"}


def test_adjustments_stack_and_may_be_for_one_member(course, page):
    write(course / "class", {"zz1.py": RIGHT + "TEAM = {'zz1': 'Ada', 'zz2': 'Bo'}"})
    grader("grade", "hw9", "class")
    with server() as address:
        visit(page, address)
        choose(page, "adjustment:")
        keys(page, "c", "Late", "Escape", "p", "-2", "Enter")
        choose(page, "adjustment:#2")
        expect(page.locator("#work")).to_contain_text("Adjustment: -2. Late")
        page.select_option("#member", "zz2")
        keys(page, "c", "Found a misprint", "Escape", "p", "0.5", "Enter")
        assert page.errors == []
    grader("grade", "hw9", "class")
    assert grades(course / "results", "total") == {"zz1": "6", "zz2": "6.5"}


def test_two_tabs_and_no_token(course, page):
    write(course / "class", CLASS)
    grader("grade", "hw9", "class")
    with server() as address:
        assert address.startswith("http://127.0.0.1:")
        other = page.context.new_page()
        visit(page, address)
        visit(other, address)
        keys(page, "f")
        other.keyboard.type("0")
        expect(other.locator("#status")).to_contain_text("changed in another tab")
        expect(other.locator("#score")).to_have_text("2 of 2")

        bare = address.partition("?")[0]
        for wrong in (
            bare,
            f"{bare}?token=x",
            f"{bare}pdf?id=zz3",
            f"{bare}queue?kind=written&target=2",
        ):
            assert page.request.get(wrong).status == 403
        assert page.request.post(f"{bare}marks", data="[]").status == 403
