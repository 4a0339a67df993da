"""Files that are shown as HTML or as text."""

import base64

import pytest

from grader.preview.reader import Preview
from grader.preview.safe_html import safe_html
from tests.support.documents import (
    archive_of,
    open_document_of,
    picture_of,
    word_file_of,
    word_part,
    word_picture,
)

PICTURE = '<img src="data:image/png;base64,'
UNKNOWN = "this kind of file cannot be opened here"
SQUARE = (
    "<m:oMath><m:sSup><m:e><m:r><m:t>x</m:t></m:r></m:e>"
    "<m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup></m:oMath>"
)
CHART = (
    "<w:r><w:drawing><wp:inline><a:graphic><a:graphicData><chart/>"
    "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
)


def words_of(html):
    """For comparing, since the cleaner writes attributes in any order."""
    return sorted(html.replace(">", " > ").split())


def test_word_keeps_text_tables_pictures_and_equations(reader):
    table = f"<w:tbl><w:tr><w:tc><w:p>{SQUARE}</w:p></w:tc></w:tr></w:tbl>"
    header = word_part("hdr", "<w:p><w:r><w:t>With Jo</w:t></w:r></w:p>")
    file = word_file_of(
        "a <b> c",
        table,
        f"<m:oMathPara>{SQUARE}</m:oMathPara>",
        word_picture("a.bmp"),
        "<w:fldSimple><w:r><w:t>Figure 1</w:t></w:r></w:fldSimple>",
        f"<w:del>{SQUARE}{CHART}</w:del>",
        pictures={"a.bmp": picture_of(format="BMP")},
        parts={"word/header1.xml": header},
    )
    preview = reader.preview(file, "answers.doc")
    assert preview.problem == ""
    assert preview.html.startswith("<p><small>With Jo</small></p><p>a &lt;b&gt; c</p><table>")
    assert '<td><p><math display="inline">' in preview.html
    assert '<math display="block">' in preview.html
    assert preview.html.count("<msup>") == 2
    assert PICTURE in preview.html
    assert "Figure 1" in preview.html


@pytest.mark.parametrize(
    ("paragraph", "thing"),
    [
        (word_picture("a.emf"), "picture"),
        (word_picture("absent.png", "link"), "picture"),
        (CHART, "chart"),
        ("<w:r><w:object/></w:r>", "embedded object"),
        ("<w:r><w:contentPart/></w:r>", "drawing"),
        ("<w:r><w:pict><v:line/></w:pict></w:r>", "drawing"),
        ("<w:r><mc:AlternateContent><mc:Choice/></mc:AlternateContent></w:r>", "drawing"),
        ('<w:r><w:sym w:font="Odd" w:char="F001"/></w:r>', "symbol"),
    ],
    ids=range(8),
)
def test_nothing_vanishes_from_word(reader, paragraph, thing):
    pictures = {"a.emf": b"\1\0\0\0 EMF", "absent.png": "absent.png"}
    preview = reader.preview(word_file_of("Proof", paragraph, pictures=pictures))
    assert preview.problem == f"1 {thing} in it is left out"
    assert f"<mark>[{thing} left out]</mark>" in preview.html


def test_word_does_not_follow_a_link_to_a_file(reader, tmp_path):
    (tmp_path / "a.png").write_bytes(picture_of())
    file = word_file_of(word_picture("a", "link"), pictures={"a": (tmp_path / "a.png").as_uri()})
    assert reader.preview(file).html == "<p><mark>[picture left out]</mark></p>"


def test_open_document(reader):
    styles = (
        '<style:style style:name="up"><style:text-properties style:text-position="super 58%"/>'
        "</style:style>"
    )
    body = (
        '<text:h>One</text:h><text:p>x<text:span text:style-name="up">2</text:span> &lt; y</text:p>'
        "<text:list><text:list-item><text:p>item</text:p></text:list-item></text:list>"
        '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
        '<draw:frame><draw:object xlink:href="./Formula"/></draw:frame>'
        '<draw:frame><draw:object xlink:href="./Chart"/></draw:frame><draw:line/><draw:line/>'
    )
    formula = (
        '<math xmlns="http://www.w3.org/1998/Math/MathML"><semantics><mfenced><mi>z</mi></mfenced>'
        "<annotation>source</annotation></semantics></math>"
    )
    parts = {"Pictures/a.png": picture_of(), "Formula/content.xml": formula}
    preview = reader.preview(open_document_of(body, styles, parts))
    assert preview.html.startswith("<h3>One</h3><p>x<sup>2</sup> &lt; y</p><ul><li><p>item</p>")
    assert PICTURE in preview.html
    assert "<math><mrow><mo>(</mo><mi>z</mi><mo>)</mo></mrow></math>" in preview.html
    assert preview.problem == "1 embedded object and 2 drawings in it are left out"


def test_rtf(reader):
    rtf = (
        rb"{\rtf1\ansi caf\'e9 < \u-10187?\u-9134?{\super 2}\par"
        rb"{\*\shppict{\pict{\*\picprop}\pngblip 00ff}}{\nonshppict{\pict 00ff}} end}"
    )
    assert reader.preview(rtf) == Preview(
        html="<p>café &lt; 𝑒^2</p><p><mark>[picture left out]</mark> end</p>",
        problem="1 picture in it is left out",
    )


def test_a_web_page_keeps_only_its_content(reader):
    gif = base64.b64encode(picture_of(format="GIF")).decode()
    page = f"""<!DOCTYPE html><html><head><title>T</title><style>p {{}}</style></head>
        <script>run()</script><p id="a" class="b" style="c" onclick="d()">$5 and $6</p>
        <p>$x &lt; 2$</p><pre>$y$</pre><img src="data:image/gif;base64,{gif}">
        <img src="plot.png"><svg><svg></svg><text>label</text></svg><p>End</p>"""
    preview = reader.preview(page.encode())
    assert preview.html.strip().startswith("<p>$5 and $6</p>")
    assert "<mo>&lt;</mo>" in preview.html
    assert "<pre>$y$</pre>" + PICTURE in preview.html
    assert preview.html.endswith("<mark>[drawing left out]</mark><p>End</p>")
    assert preview.problem == "1 linked picture and 1 drawing in it are left out"


@pytest.mark.parametrize(
    ("html", "safe"),
    [
        ('<p id="a" class="b" style="c" name="d" title="e" onclick="f()">x', "<p>x</p>"),
        ("</div></td><script>a()</script><form><input name=a><base href=b>x", "x"),
        ('<img src="https://example.invalid/a.png">', '<img alt="A picture">'),
        ('<img src="data:image/svg+xml;base64,AA==" alt="x">', '<img alt="A picture">'),
        (
            '<a href="javascript:a()" target="_top">x</a>',
            '<a target="_blank" rel="noreferrer">x</a>',
        ),
        ('<a href="/marks">x</a>', '<a target="_blank" rel="noreferrer">x</a>'),
        ('<a href="data:text/html,a">x</a>', '<a target="_blank" rel="noreferrer">x</a>'),
        (
            '<a href="https://example.invalid">x</a>',
            '<a href="https://example.invalid" target="_blank" rel="noreferrer">x</a>',
        ),
        ('<math href="a"><mi>x</mi></math>', "<math><mi>x</mi></math>"),
    ],
)
def test_the_grader_cleans_whatever_a_child_sends(html, safe):
    assert words_of(safe_html(html)) == words_of(safe)


def test_an_equation_cannot_hold_markup():
    html = safe_html(r'<data value="inline">\text{&lt;script&gt;}</data>')
    assert "&lt;script&gt;" in html
    assert "<script" not in html


@pytest.mark.parametrize(
    ("content", "name", "text"),
    [
        ("<b>σ</b>\n".encode(), "a.md", "<b>σ</b>\n"),
        ("σ".encode("utf-16"), "", "σ"),
        ("café".encode("cp1252"), "A.TXT", "café"),
        (b"BM25 beats %PDF-1.4", "a.pdf", "BM25 beats %PDF-1.4"),
    ],
)
def test_text(reader, content, name, text):
    assert reader.preview(content, name) == Preview(text=text)


def test_long_text_is_cut(reader):
    preview = reader.preview("σ".encode() * 200_001)
    assert len(preview.text) == 200_000
    assert preview.problem == "only its first 200,000 characters are shown"


@pytest.mark.parametrize(
    ("content", "name", "problem"),
    [
        (b"", "a.pdf", "it is empty"),
        (word_file_of(), "a.docx", "it is empty"),
        (word_file_of("x")[:200], "a.docx", "it is damaged"),
        (bytes(100), "a.pdf", "it is damaged"),
        (bytes(100), "a.bin", UNKNOWN),
        (b"\xd0\xcf\x11\xe0" + bytes(100), "a.doc", UNKNOWN),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "", "it needs a password"),
        (archive_of({"ppt/presentation.xml": ""}), "a.pptx", UNKNOWN),
    ],
    ids=range(8),
)
def test_what_cannot_be_shown_says_why(reader, content, name, problem):
    preview = reader.preview(content, name)
    assert (preview.is_shown, preview.problem) == (False, problem)
