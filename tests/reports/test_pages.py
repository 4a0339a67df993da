"""The feedback and class pages, in a browser."""

import pytest

from grader.reports.markup import markdown
from tests.support.running import grader, write
from tests.support.students import script

ODD = "def candidate_cuts(x):\n    return np.sort(x)[1:] ** 2"
HUGE = "right = split_losses\nsplit_losses = lambda y, w: 1e9 * (1 + right(y, w))"
CLASS = {
    "zz1.py": script("hw5", before="TEAM = {'zz1': 'Zoë Exämple'}"),
    "zz2.py": script("hw5", mistakes=["prior_variance_assumed_one"], after=HUGE),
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
    unnamed = "candidate_cuts · the same wrong output, not yet named"
    assert cards[1].split("\n") == [unnamed, "2 of 5"]  # above the mistakes that one student made

    first_column = page.locator("#students tbody td:first-child")
    assert page.inner_text("#shown") == "2000 of 2000"
    for _ in range(2):
        page.get_by_role("button", name="Auto").click()
    assert first_column.all_inner_texts()[:3] == ["zz1", "zz3", "zz4"]
    page.fill("#filter", "deviation")
    assert first_column.all_inner_texts() == ["zz3", "zz4"]
    page.fill("#filter", "split_losses")
    assert first_column.all_inner_texts() == ["zz2", "zz5"]
    page.fill("#filter", "split_loss")
    assert first_column.all_inner_texts() == ["zz5"]
    page.fill("#filter", "zoe exampl")
    assert first_column.all_inner_texts() == ["zz1"]
    page.fill("#filter", "onerror")
    assert first_column.all_inner_texts() == ["zz5"]
    first_column.get_by_role("link").click()
    assert "provisional" in page.inner_text("main")
    page.go_back()
    page.wait_for_function("() => !document.getElementById('shown').innerText.startsWith('2000')")
    assert (page.input_value("#filter"), first_column.all_inner_texts()) == ("onerror", ["zz5"])
    assert page.errors == []


def test_the_class_page_on_a_phone(page, results):
    page.set_viewport_size({"width": 360, "height": 740})
    open_alone(page, results / "index.html")
    bar = page.locator("meter").first.bounding_box()
    assert bar["x"] + bar["width"] <= 360
    assert page.locator("#students th").nth(3).inner_text().split("\n") == ["1a", "of 8"]
    page.evaluate("document.getElementById('table').scrollTop = 900")
    heading, table = (
        page.locator(what).first.bounding_box() for what in ("#students th", "#table")
    )
    assert heading["y"] == pytest.approx(table["y"], abs=2)


def test_a_call_can_be_copied(page, results):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_alone(page, results / "zz3" / "feedback.html")
    card = page.locator("#gp_predict")
    card.get_by_role("button", name="Copy").first.click()
    card.get_by_role("button", name="Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == card.locator("dd").first.inner_text()


def test_a_plot_of_large_values_is_readable_on_a_phone(page, results):
    page.set_viewport_size({"width": 360, "height": 740})
    open_alone(page, results / "zz2" / "feedback.html")
    assert page.locator("#gp_predict .chart").is_visible()  # its variance starts from 1
    chart = page.locator("#split_losses .chart").first
    labels = [label.bounding_box() for label in chart.locator("text").all()]
    assert min(label["x"] for label in labels) >= chart.bounding_box()["x"] - 1
    assert min(label["height"] for label in labels) >= 12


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
