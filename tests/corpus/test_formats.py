import json

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.corpus.making import PIPE, PUMP, TEXTS, VALVE, blocks, documents, pdf, texts, write
from tests.support import outside


@pytest.mark.parametrize(
    "furniture",
    [
        "<script>var pump = 1</script><style>p {}</style><!-- a remark -->",
        "<nav>Site map</nav><footer>Legal notice</footer><address>Maple Grove</address>",
        "<header><h1>Acme Widget Works</h1></header>",
        '<div class="wide cookie-banner">We use cookies on this site.</div>',
        '<div role="navigation">Next page</div><p hidden>Hidden text</p>',
        '<h3>Main menu</h3><ul><li><a href="a">Home page</a><li><a href="b">Price list</a></ul>',
        "<pre>row count = 1;</pre>",
        '<blockquote type="cite">An old remark.</blockquote>',
        "<p>Acme Widget Works<br>12 Maple Grove Road<br>Springfield</p>",
    ],
)
def test_a_web_page_gives_its_prose_alone(tmp_path, furniture):
    page = f"<title>Acme</title><body class=sidebar><p>{PUMP}</p>{furniture}<p>{PIPE}</p>"
    assert blocks(write(tmp_path, "a.html", page)) == [PUMP, PIPE]


def test_blocks_are_kept_apart_and_inline_elements_are_not(tmp_path):
    page = """<div>Site name</div><main><section id="navigation"><h2><a href="#n">Navigation</a>
        <a href="#n">¶</a></h2><p>A <a href="g">gear</a> <b>p</b>ump<sup>[1]</sup> needs lubri-
        cation &amp; ﬁl&shy;ters.<table><tr><td>seal<td>valve</table></section></main>after"""
    expected = ["Navigation", "A gear pump needs lubrication & filters.", "seal", "valve"]
    assert blocks(write(tmp_path, "a.html", page)) == expected


def test_a_declared_charset_does_not_override_the_real_one(tmp_path):
    page = f'<?xml version="1.0" encoding="iso-8859-1"?><meta charset="iso-8859-1"><p>{PUMP}'
    assert blocks(write(tmp_path, "a.htm", page.encode("utf-16"))) == [PUMP]


def test_a_page_of_preformatted_prose_is_read(tmp_path):
    assert blocks(write(tmp_path, "a.html", f"<pre>{PIPE}\n\n{VALVE}\n</pre>")) == [PIPE, VALVE]


def test_markdown_gives_its_prose_alone(tmp_path):
    source = (
        "---\nlayout: front page\n---\n# Pumps\n\nA **gear** [pump](https://example.org/x) "
        "![alt text](a.png) leaks.\n\n```\nfenced code\n```\n\n    indented code\n\n"
        '- seal\n- valve\n\n| pipe | tap |\n|---|---|\n\n!!! note "Aside"\n\n    Mind the oil.\n'
    )
    expected = ["Pumps", "A gear pump leaks.", "seal", "valve", "pipe", "tap", "Mind the oil."]
    assert blocks(write(tmp_path, "a.md", source)) == expected


def test_a_pdf_loses_its_running_lines_and_knows_its_pages(tmp_path):
    headers = ["Chapter 1: Pumps"] * 4 + ["Chapter 2: Pipes"]
    bodies = [PUMP, VALVE, "The tap drips.", "The tank is full.", PIPE]
    pages = [
        [(760, header), (700, body), (40, f"Acme Manual, page {number}")]
        for number, (header, body) in enumerate(zip(headers, bodies, strict=True))
    ]
    [document] = documents(write(tmp_path, "a.pdf", pdf(*pages[:2], [], *pages[2:])))
    ends = (*document.pages[1:], None)
    found = [document.text[a:b].strip() for a, b in zip(document.pages, ends, strict=True)]
    assert found == [*bodies[:2], "", *bodies[2:]]


def test_a_pdf_gives_paragraphs_with_whole_words_and_no_code(tmp_path):
    first = [
        (730, "Gear pumps . . . . . . . . . . 1"),
        (700, "Gear pumps", "T", 16),
        (680, "Every pump in the plant has its place in a hier-"),
        (668, "archy that was drawn up by the well-"),
        (656, "known engineers who built the first gear"),
        (644, "pump."),
        (620, "row count = 1", "C"),
        (596, "The seal of such a pump needs regular lubri-"),
    ]
    assert blocks(write(tmp_path, "a.pdf", pdf(first, [(700, "cation with oil.")]))) == [
        "Gear pumps",
        "Every pump in the plant has its place in a hierarchy that was drawn up by the well-known "
        "engineers who built the first gear pump.",
        "The seal of such a pump needs regular lubrication with oil.",
    ]


def test_a_typewritten_pdf_is_not_code(tmp_path):
    assert blocks(write(tmp_path, "a.pdf", pdf([(700, PUMP, "C")]))) == [PUMP]


def test_a_word_document_gives_its_body_with_changes_accepted(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Acme Manual"
    document.add_heading("Pumps")
    document.add_paragraph(PUMP)
    document.add_paragraph("row count = 1", style="macro")
    document.add_paragraph().add_run("row count = 2").font.name = "Courier New"
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, (VALVE, PIPE), strict=True):
        cell.text = text
    changed = "<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins><w:r><w:t>new</w:t></w:r>"
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{changed}</w:ins></w:p>"))
    document.save(tmp_path / "a.docx")
    assert blocks(tmp_path / "a.docx") == ["new", "Pumps", *TEXTS]


def test_newsml_gives_the_headline_and_paragraphs_under_the_item_id(tmp_path):
    story = (
        '<?xml version="1.0" encoding="iso-8859-1" ?><newsitem itemid="12"><title>UK: Leak</title>'
        f"<headline>Leak</headline><dateline>LEEDS</dateline><text><p>{PUMP}</p><p>{PIPE}</p>"
        "</text><copyright>(c) Acme</copyright></newsitem>"
    )
    assert texts(write(tmp_path, "a.xml", story.encode("latin-1"))) == {
        "12": f"Leak\n\n{PUMP}\n\n{PIPE}"
    }


@pytest.mark.parametrize("name", ["a.xml", "a.xhtml"])
def test_no_outside_entity_is_loaded(tmp_path, name):
    other = write(tmp_path, "other.txt", "private words")
    story = (
        f'<!DOCTYPE newsitem [<!ENTITY x SYSTEM "{other.as_uri()}">]>'
        f"<newsitem><text><p>&x; {PIPE}</p></text></newsitem>"
    )
    [document] = documents(write(tmp_path, name, story))
    assert PIPE in document.text and "private" not in document.text


def test_reuters_sgml_gives_titles_and_paragraphs(tmp_path):
    stories = (
        '<!DOCTYPE lewis SYSTEM "lewis.dtd">\n<REUTERS OLDID="9" NEWID="1"><UNKNOWN>&#5;junk'
        "</UNKNOWN><TEXT>&#2;<TITLE>LEAK</TITLE><DATELINE>LEEDS - </DATELINE><BODY>Acme &lt;AC> "
        f"makes\npumps.\n    {PUMP}\n REUTER\n&#3;</BODY></TEXT></REUTERS>\n"
        '<REUTERS NEWID="2"><TEXT TYPE="BRIEF">***<TITLE>NO LEAK</TITLE>Blah.</TEXT></REUTERS>\n'
        f'<REUTERS NEWID="3"><TEXT TYPE="UNPROC">&#2;{PIPE}\n Reuter\n&#3;</TEXT></REUTERS>'
    )
    assert texts(write(tmp_path, "a.sgm", stories.encode("latin-1"))) == {
        "1": f"LEAK\n\nAcme <AC> makes\npumps.\n\n{PUMP}",
        "2": "NO LEAK",
        "3": PIPE,
    }


def test_the_real_reuters_files_agree_with_the_prepared_corpus():
    raw = texts(*outside("data/reuters/raw").glob("*.sgm"), method="paper")
    assert len(raw) == 1578
    lines = outside("data/reuters/docs.jsonl").read_text(encoding="utf-8").split("\n")[:100]
    for record in map(json.loads, lines):
        expected = f"{record['title']} {record['text']}".replace("&\\t", "")
        assert raw[record["id"]].split() == expected.split()


def test_the_real_rcv1_stories_are_read():
    stories = texts(outside("data/reuters/rcv1"))
    assert list(stories) == ["2286", "100100"]
    assert all(text.count("\n\n") > 5 and "<" not in text for text in stories.values())
