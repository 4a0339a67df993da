"""The marking page, in a browser."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.documents import pdf_of, picture_of, word_file_of
from tests.support.in_process import grader
from tests.support.marking import choose, keys, press, server, stored, visit
from tests.support.running import grades, write
from tests.support.tiny import PROOF, RIGHT, UNCLEAR
from tests.support.unusual import IN_DOUBT

SCRIPT = '\n\n<script>document.title = "run"</script><img src=x onerror="document.title = 1">'
CLASS = {
    "zz1.py": RIGHT,
    "zz1.md": PROOF + SCRIPT,
    "zz2.py": UNCLEAR,
    "zz2.md": "## 2\nSecond.",
    "zz3.py": RIGHT,
    "zz3.pdf": pdf_of("A proof"),
}


def test_marks_made_by_keyboard_survive_a_kill_and_a_regrade(course, page):
    write(course / "class", CLASS)
    grader("grade", "hw9", "class")
    with server() as address:
        visit(page, address)
        expect(page.locator("#work math")).to_have_count(2)
        expect(page.locator("#model")).to_contain_text("A shift leaves")
        keys(page, "12", "n", "2", "c", "Only half, 1 of 2", "Escape", "n", "0")
        expect(page.locator("#work img")).to_be_visible()
        expect(page.locator("#progress")).to_have_text("3 of 3 · 0 to do")
        press(page, "r")
        page.get_by_label("Value of item 2").fill("0.5")
        keys(page, "Enter")

        choose(page, "check:spread_cost_value")
        expect(page.locator("#work")).to_contain_text("rather quick")
        keys(page, "f")
        choose(page, "part:1")
        keys(page, "jj", "p", "2", "Enter", "Copied", "Escape")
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


def test_every_route_needs_its_token(course, page):
    write(course / "class", CLASS)
    grader("grade", "hw9", "class")
    with server() as address:
        assert address.startswith("http://127.0.0.1:")
        visit(page, address)
        press(page, "k")
        picture = page.locator("#work img").evaluate("image => image.src")
        bare, token = address.split("?token=")
        file_token = picture.partition("token=")[2].partition("&")[0]
        for wrong in (
            bare,
            f"{bare}?token=x",
            f"{bare}pdf?id=zz3",
            f"{bare}scripts/main.js",
            f"{bare}queue?kind=written&target=2&token={file_token}",
            picture.replace(file_token, "x"),
        ):
            assert page.request.get(wrong).status == 403
        assert page.request.post(f"{bare}marks?token={file_token}", data="[]").status == 403
        outside = f"{bare}file?id=zz3&digest=../../results.marks.db&token={file_token}"
        assert page.request.get(outside).status == 404

        # The routes of the first release.
        assert page.request.get(f"{bare}pdf?id=zz3&token={file_token}").body() == CLASS["zz3.pdf"]
        queue = page.request.get(f"{bare}queue?kind=written&target=2&token={token}").json()
        [[item, value], _], entry = queue["rubric"], queue["entries"][0]
        marks = [entry["mark"] | {"items": [item], "fingerprint": entry["fingerprint"]}]
        assert page.request.post(f"{bare}marks?token={token}", data=marks).ok
        assert page.request.post(f"{bare}marks?token={token}", data=marks).status == 409
        edit = {"part": "2", "item": item, "points": value + 0.5}
        assert page.request.post(f"{bare}rubric?token={token}", data=edit).ok
        work = page.request.get(f"{bare}work?id=zz2&kind=written&target=2&token={token}")
        assert "Second." in work.json()
    grader("grade", "hw9", "class")
    assert grades(course / "results", "total")["zz1"] == "9.5"


def as_seen(picture):
    """What the browser has drawn of it."""
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    return Image.open(io.BytesIO(picture.screenshot())).convert("RGB")


def test_pictures_and_every_page_of_every_pdf_are_shown(course, page):
    remote = "## 2\n![](https://pictures.invalid/a.png) ![](broken.png)"
    files = {
        "zz1": {"photo.jpg": picture_of(colour="blue", format="JPEG")},
        "zz2": {"a.pdf": pdf_of("One"), "b.pdf": pdf_of("", "MMMMMMMM", size=(300, 150))},
        "zz3": {"answers.docx": word_file_of("Typed in Word"), "scan.pages": b"\0\1"},
        "zz4": {"hw9.md": remote, "broken.png": b"\0"},
        "zz5": {},
    }
    for name, own in files.items():
        write(course / "class" / name, {"hw9.py": RIGHT, **own})
    grader("grade", "hw9", "class")
    with server() as address:
        visit(page, address)
        expect(page.locator("#blanks")).to_contain_text("the 1 who wrote nothing")
        red, _, blue = as_seen(page.locator("#work img")).getpixel((30, 20))
        assert (red < 20, blue > 235) == (True, True)

        press(page, "j")
        pages = page.locator(".document", has_text="b.pdf").locator("img")
        darkest = [min(as_seen(pages.nth(at)).convert("L").tobytes()) for at in (0, 1)]
        assert (darkest[0] > 200, darkest[1] < 50) == (True, True)  # only the second has ink
        pages.nth(1).click()
        keys(page, "f", "j")
        assert stored()["zz2", "written", "2"].points == 2

        expect(page.locator("#work")).to_contain_text("Typed in Word")
        with page.expect_download() as download:
            page.get_by_role("link", name="Download it.").click()
        assert download.value.suggested_filename == "scan.pages"
        assert download.value.path().read_bytes() == b"\0\1"

        press(page, "j")
        expect(page.locator("#work")).to_contain_text("nothing is fetched")
        expect(page.locator("#work")).to_contain_text("A picture here cannot be drawn")
        assert all(request.startswith("http://127.0.0.1:") for request in page.requests)
