"""All that a marker may need to read is gathered, and only an empty answer is blank."""

import base64
import json

import pytest

from grader.grading.assignment_info import expected_contents
from grader.intake.downloads.finding import find_submissions
from grader.intake.files import Files
from grader.intake.pictures import MAX_PICTURES, digest_of
from grader.intake.single_submission import read_single
from grader.intake.submission import open_submission
from grader.packaging.student_kit import write_kit
from tests.support.running import contents, write
from tests.support.students import code_cell, markdown_cell, notebook, script, suite_of

CODE = "import numpy as np\n"
ANSWER = "Each split lowers the impurity."
PICTURE = b"\x89PNG\r\n\x1a\n\0 of a proof"
ENCODED = base64.b64encode(PICTURE).decode()
SHOWN = f"![](picture:{digest_of(PICTURE)})"


def work_in(files, homework="hw5"):
    encoded = {name: c.encode() if isinstance(c, str) else c for name, c in files.items()}
    return open_submission(Files(encoded), expected_contents(suite_of(homework))).written


def answer_in(files):
    return [passage.text for passage in work_in(files).writing.view_of("2c").answer]


def roles(files):
    return {file.name: file.role for file in work_in(files).writing.files}


def commented(text):
    return "\n".join(f"# {line}" for line in text.split("\n"))


def exported(cells, style):
    """A notebook's cells, as a tool writes them into a script."""
    head, markdown, code = {
        "percent": ("", "# %% [markdown]\n{}\n\n", "# %%\n{}\n\n"),
        "nbconvert": (
            "#!/usr/bin/env python\n# coding: utf-8\n\n",
            "{}\n\n",
            "# In[ ]:\n\n\n{}\n\n\n",
        ),
        "light": ("# ---\n# jupyter:\n#   jupytext:\n# ---\n\n", "{}\n\n", "# +\n{}\n# -\n\n"),
    }[style]
    for cell in cells:
        source = "".join(cell["source"])
        is_code = cell["cell_type"] == "code"
        head += code.format(source) if is_code else markdown.format(commented(source))
    return head


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_kit(suite_of("hw5"), folder)
    return contents(folder)


def test_an_untouched_kit_is_blank(kit):
    handed_in = {name: content for name, content in kit.items() if name[0] != "."}
    work = work_in(handed_in)
    assert (work.writing.passages, work.writing.is_blank, work.answers) == ([], True, {})


def test_text_that_is_added_to_the_kits_readme_is_shown(kit):
    work = work_in({"hw5.py": CODE, "README.md": f"{kit['README.md'].decode()}\n{ANSWER}\n"})
    assert [passage.text for passage in work.writing.passages] == [ANSWER]


def test_a_cell_of_html_is_shown():
    work = work_in({"hw5.ipynb": notebook(CODE, "%%html\n<p>Q - P</p>")})
    assert "Q - P" in work.writing.passages[0].text


@pytest.mark.parametrize("style", ["percent", "nbconvert", "light"])
def test_an_exported_notebook_keeps_its_markdown(kit, style):
    cells = json.loads(kit["hw5.ipynb"])["cells"]
    assert work_in({"hw5.py": exported(cells, style)}).writing.passages == []
    cells = [markdown_cell(f"## 2c\n\n{ANSWER}"), code_cell("# to do\n\nx = 1")]
    work = work_in({"hw5.py": exported(cells, style)})
    assert work.answers == {"2c": ANSWER}
    assert [passage.text for passage in work.writing.passages] == [ANSWER]


def test_ordinary_comments_and_messages_are_no_written_work():
    extra = '''
# Written by Zed Zero

# ---- helpers for the second part ----

# answer
def centred(x):
    """Subtract the mean from each of the values in x, and return the result."""
    # first we take the mean and then we subtract it from x
    # for value in x: total = total + value
    return x - np.mean(x)

print("The mean of all the values in the data set is", 3)
'''
    assert work_in({"hw5.py": script("hw5", after=extra)}).writing.passages == []


@pytest.mark.parametrize(
    "code",
    [
        f"# {ANSWER}\n",
        "# 2c: G(S) >= G(L) + G(R), the impurity\n",
        f"def f():\n    # Proof: {ANSWER}\n    return 1",
        f'def f():\n    """Answer to 2c. {ANSWER}"""',
        f"def f():\n    # {' '.join([ANSWER] * 7)}\n    return 1",
        f'WHY = "{ANSWER}"',
        f'print("Answer: {ANSWER}")',
        ANSWER,
        f'why: str = "{ANSWER}"',
        f"def f():\n    '''Part 2c: {ANSWER}'''",
        f"# 2c. {ANSWER}\ndef f():\n    return 1",
        f'def f():\n    return "{ANSWER}"',
        f'if __name__ == "__main__":\n    print("{ANSWER}")',
        'PROOF = "the impurity = Q - P*P/W"',
        "# the impurity = Q - 2TP + TTW = Q - PP/W\n",
        "# the impurity：把平方展开，再代入加权平均值。\n",
    ],
)
@pytest.mark.parametrize("name", ["hw5.py", "hw5.ipynb"])
def test_an_argument_inside_code_is_shown(code, name):
    content = notebook(CODE, code) if name.endswith("ipynb") else f"{CODE}\n{code}"
    [passage] = work_in({name: content}).writing.passages
    assert passage.style == "remark"
    assert "the impurity" in passage.text


@pytest.mark.parametrize("latex", [r"\frac{s}{s} \times \bar x", r"\underline{\xi} \neq \nu"])
def test_colabs_strings_are_read_as_they_were_typed(latex):
    source = f'"""hw5.ipynb\n\nAutomatically generated by Colab.\n"""\n\n"""## 2c\n${latex}$\n"""\n'
    work = work_in({"hw5.py": source + CODE})
    assert [passage.text for passage in work.writing.passages] == [f"${latex}$"]


@pytest.mark.parametrize("name", ["answers.txt", "hw5.md", "README.md", "hw5.Rmd", "a/b.tex"])
def test_text_files_are_read_by_heading(name):
    assert answer_in({"hw5.py": CODE, name: f"## 2c\r\n{ANSWER}\r\n"}) == [ANSWER]


def test_text_without_a_heading_is_loose_and_is_shown_once():
    raw = {"cell_type": "raw", "source": ANSWER}
    view = work_in({"hw5.ipynb": notebook(raw), "copy.txt": ANSWER}).writing.view_of("2c")
    assert [(passage.style, passage.text) for passage in view.loose] == [("plain", ANSWER)]


def test_the_text_that_marks_are_tied_to():
    maths = "So $k![x^k](1+x)$."
    cells = markdown_cell("Intro"), markdown_cell(f"## 2c\n{maths}"), f"# {ANSWER}"
    files = {"hw5.ipynb": notebook(*cells), "hw5.md": "## 2c\nFirst.", "a.txt": "## 2c\nMore."}
    work = work_in(files | {"LICENSE.md": "Free."})
    assert work.answers == {"2c": f"First.\n\n{maths}"}
    assert work.prose == f"## 2c\nFirst.\n\nFree.\n\nIntro\n\n## 2c\n{maths}"


@pytest.mark.parametrize(
    "picture",
    [
        "![a [1].png](attachment:a%20b.png)",
        f"![](data:image/png;base64,{ENCODED})",
        f"![][one]\n\n[one]: <data:image/png;base64,{ENCODED}>",
        '![proof](figures/my%20proof.png "Proof")',
        r"![](C:\Users\zz1\MY PROOF.png)",
        '<img width=300 src="figures/my proof.png">',
    ],
)
def test_pictures_are_copied(picture):
    cell = markdown_cell(f"## 2c\n{picture}") | {"attachments": {"a b.png": {"image/png": ENCODED}}}
    work = work_in({"hw5.ipynb": notebook(cell), "figures/my proof.png": PICTURE})
    assert [passage.text for passage in work.writing.passages] == [SHOWN]
    assert work.copies[digest_of(PICTURE)] == PICTURE


def test_a_large_pasted_picture_does_not_cut_off_the_text():
    pasted = base64.b64encode(PICTURE * 50_000).decode()
    [text] = answer_in({"hw5.md": f"## 2c\n![](data:image/png;base64,{pasted})\n{ANSWER}"})
    assert text == f"![](picture:{digest_of(PICTURE * 50_000)})\n{ANSWER}"


def test_a_stored_figure_belongs_to_the_heading_above_it():
    figure = code_cell("plot()") | {"outputs": [{"data": {"image/png": ENCODED}}]}
    assert answer_in({"hw5.ipynb": notebook(markdown_cell("## 2c"), figure)}) == [SHOWN]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("![](proof.png)", "was not handed in"),
        (SHOWN, "was not handed in"),
        ("![](https://example.org/a)", "nothing is fetched"),
        ("![](attachment:a.png)", "not in its cell"),
        ("".join(f"![](data:,{n})" for n in range(MAX_PICTURES + 1)), "more than 200 pictures"),
        ("Caf\xe9".encode("latin-1"), "not saved as UTF-8"),
        ("long " * 50_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_shown_is_named(text, reason):
    [line] = work_in({"hw5.py": CODE, "hw5.md": text}).writing.unseen
    assert line.startswith("hw5.md") and reason in line


@pytest.mark.parametrize("name", ["proof.jpg", "a.docx", "b.pdf", "c.pages", "d.xlsx", "e.ipynb"])
def test_nobody_with_another_file_is_blank(name):
    writing = work_in({"hw5.py": f"{CODE}# see {name}", name: PICTURE}).writing
    assert [file.name for file in writing.attachments] == [name]
    assert not writing.is_blank


def test_data_that_the_code_opens_is_not_written_work():
    code = 'a, b, c = open("data/x.txt"), open("y.csv"), open("why.txt")'
    files = {"hw5.py": code, "data/x.txt": "1 2\n3 4", "y.csv": "1,2", "why.txt": ANSWER}
    expected = {"why.txt": "text", "hw5.py": "code", "data/x.txt": "support", "y.csv": "support"}
    assert roles(files) == expected


def test_every_pdf_is_kept_in_reading_order():
    files = {name: name for name in ("a.jpg", "page10.pdf", "page2.pdf")}
    assert list(roles(files)) == ["page2.pdf", "page10.pdf", "a.jpg"]


def test_loose_files_join_the_submission_that_they_name(tmp_path):
    joining = ["zz1.docx", "zz1.py", "zz1.txt", "zz1_page2.jpg"]
    others = ["zz2/hw5.py", "ZZ2-proof.docx", "zz2_b.py", "zz1_more.pdf"]
    ignored = ["zz1.csv", "zz10.jpg", "zz2_b_page.jpg"]
    write(tmp_path, dict.fromkeys(joining + others + ignored, ""))
    download = find_submissions(tmp_path, "hw5", tmp_path, ())
    assert {entry.id: sorted(entry.sources) for entry in download.entries} == {
        "zz1": joining,
        "zz1_more": ["zz1_more.pdf"],
        "zz2": ["", "ZZ2-proof.docx"],
        "zz2_b": ["zz2_b.py"],
    }
    assert download.notices == [
        "Joined by the start of the name: ZZ2-proof.docx to zz2, zz1_page2.jpg to zz1.",
        f"Not submissions, so ignored: {', '.join(ignored)}.",
    ]


@pytest.mark.parametrize(
    "pattern",
    [
        "zerozed_101_500{n}_{file}",
        "Zed Zero_7_assignsubmission_file_{file}",
        "HW5_zz1_attempt_2026-10-01-10-00-00_{file}",
        "101-77 - Zed Zero - Oct 1, 2026 1000 AM - {file}",
        "Submissions/zz1/{file}",
    ],
)
def test_an_lms_download_keeps_documents_and_pictures(tmp_path, pattern):
    files = ["a.docx", "b.jpg", "c.txt", "hw5.py"]
    write(tmp_path, {pattern.format(n=n, file=file): "" for n, file in enumerate(files)})
    [entry] = find_submissions(tmp_path, "hw5", tmp_path, ()).entries
    assert sorted(entry.read().contents) == files


def test_one_file_brings_its_written_work_along(tmp_path):
    along = {
        "mine.ipynb": notebook(markdown_cell("![](a%20b.png)")),
        "hw5.md": "On holiday.jpg: ![](./figures/tree.png)",
    } | dict.fromkeys(["a b.png", "figures/tree.png", "mine.docx", "HW5 page 2.jpg"], "")
    left = dict.fromkeys(["holiday.jpg", "hw5.py", "hw5.zip", "hw5.csv", "hw5-old/a.txt"], "")
    files, _ = read_single(write(tmp_path, along | left) / "mine.ipynb", "hw5")
    assert set(files.contents) == set(along)
