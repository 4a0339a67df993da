"""The feedback and class pages, in a browser."""

import pytest

from grader.reports.markup import markdown
from tests.support.running import grader, write
from tests.support.students import script

ODD = "def candidate_cuts(x):\n    return np.sort(x)[1:] ** 2"
CLASS = {
    "zz1.py": script("hw5"),
    "zz2.py": script("hw5", mistakes=["prior_variance_assumed_one", "scan_ignores_weights"]),
    "zz3.py": script("hw5", mistakes=["standard_deviation_for_variance"], candidate_cuts=ODD),
    "zz4.py": script("hw5", mistakes=["standard_deviation_for_variance"], candidate_cuts=ODD),
    "zz5.py": "TEAM = {'zz5': '<img src=x onerror=alert(1)>'}\nFAST_COMPLEXITY = '<b>fast'",
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    roster = "NetID\n" + "\n".join(f"zz{number}" for number in range(1, 2001))
    write(folder, {"roster.csv": roster} | {f"class/{name}": text for name, text in CLASS.items()})
    grader("grade", "hw5", "class", "--roster", "roster.csv", cwd=folder)
    return folder / "results"


def open_alone(page, path):
    page.goto(path.as_uri())
    assert (page.errors, page.requests) == ([], [path.as_uri()])


def test_the_feedback_page(page, results):
    open_alone(page, results / "zz3" / "feedback.html")
    assert page.inner_text(".score") == "67 of 75 automatic points"
    assert "standard deviation" in page.inner_text("section.card li")
    card = page.locator("#gp_predict")
    assert "gp_predict(" in card.locator("dd").first.inner_text()
    assert card.locator(".source .k").first.inner_text() == "def"
    assert "training points" in card.locator(".legend").inner_text()
    assert "variance band" in card.get_by_role("img").get_attribute("aria-label")
    assert not page.get_by_text("leaf_value gives the worked examples").is_visible()
    assert page.locator("math").count() > 0


@pytest.mark.parametrize("name", ["zz2/feedback.html", "zz3/feedback.html", "index.html"])
def test_a_page_fits_a_phone_and_follows_dark_mode(page, results, name):
    page.set_viewport_size({"width": 360, "height": 740})
    open_alone(page, results / name)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.emulate_media(media="print")
    assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_the_class_page(page, results):
    open_alone(page, results / "index.html")
    assert "zz5 provisional" in page.locator("section.card").first.inner_text()
    cards = page.locator("article h3").all_inner_texts()
    assert cards[0].split("\n") == ["gp_predict · standard deviation for variance", "2 of 5"]
    assert cards[-1].split("\n") == ["candidate_cuts", "2 of 5"]

    first_column = page.locator("#students tbody td:first-child")
    assert page.inner_text("#shown") == "2000 of 2000"
    for _ in range(2):
        page.get_by_role("button", name="Auto").click()
    assert first_column.all_inner_texts()[:3] == ["zz1", "zz3", "zz4"]
    page.fill("#filter", "deviation")
    assert first_column.all_inner_texts() == ["zz3", "zz4"]
    page.fill("#filter", "onerror")
    assert first_column.all_inner_texts() == ["zz5"]
    first_column.get_by_role("link").click()
    assert "provisional" in page.inner_text("main")
    assert page.errors == []


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[x](javascript:alert(1))",
        "![x](picture.png)",
        r"$\text{<script>alert(1)</script>}$",
        r"$\href{javascript:alert(1)}{x}$",
        r'$\color{" onclick="alert(1)}{x}$',
        r"$\begin{matrix}<script>$",
    ],
)
def test_markdown_can_run_and_fetch_nothing(text):
    html = markdown(text)
    assert [bad for bad in ("<script", "<img", '="javascript', ' onclick="') if bad in html] == []
