import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogen.corpus.noise import blank_noise
from ontogen.corpus.words import word_mender
from tests.corpus.making import PIPE, PUMP, VALVE, documents, texts, write

HEADER = "From: Ann Lee <ann@example.org>\nTo: Help Desk\nSubject: Re: ticket\n  queue"
OUTLOOK = "From: Bob Ray\nSent: Monday, 3 May 2021\nTo: Ann Lee"
BETWEEN = [
    HEADER,
    "On Mon, 3 May 2021, Bob Ray <bob@example.org>\nwrote:\n> An old remark.\n>> An older one.",
    "bob@example.org (Bob Ray) writes:\n> An old remark.",
    "Kind regards,\n\nAnn Lee\nSenior customer support engineer\nAcme Widget Works",
    "--\nAnn Lee | Acme Widget Works",
    "Acme Widget Works\n12 Maple Grove Road\nSpringfield, IL 62704\nUnited States",
    "Acme Widget Works\nLeeds LS1 4AP",
    "Dear Help Desk,",
    "Sent from my mobile phone",
    "```python\nrow_count = len(rows)\n\nprint it all out\n```",
    "    for row in rows:\n        total += weight(row)",
    'Traceback (most recent call last):\n  File "a.py", line 1',
    "Acme Service Manual    Page 3 of 9",
    "This email and any attachments are confidential.\nDelete it if it is not for you.",
    "Copyright © 2021 Acme Widget Works. All rights reserved.",
]
AT_THE_END = [
    "-- \nAnn Lee\nA pump in the hand is worth two in the well.",
    f"-----Original Message-----\n{OUTLOOK}\n\nAn old remark about the pump.",
    f"{OUTLOOK}\n\nAn old remark about the pump.",
]
PROSE = [
    "    An indented paragraph, as standards have them, is prose\n    like any other (mostly).",
    "  - gear pump\n  - piston pump",
    "Note: the seal is worn.\nWarning: the pipe is hot.",
    "Subject: worn seals",
    "The minister spoke to the press for an hour at\n10 Downing Street, London.",
    "The gap between the gears must be\n> 5 mm at all times.",
    "On 3 May the engineer wrote a report.",
    "Thanks to the seal, nothing leaks.",
    "Pumps\n-----",
    "Gear pumps\n~~~~~~~~~~\n\nThey turn.\n\nVane pumps\n~~~~~~~~~~",
]


def words(text):
    return blank_noise(text).split()


@pytest.mark.parametrize("noise", BETWEEN)
def test_noise_is_blanked_and_the_prose_keeps_its_offsets(noise):
    blanked = "\n".join(" " * len(line) for line in noise.split("\n"))
    assert blank_noise(f"{PUMP}\n\n{noise}\n\n{PIPE}") == f"{PUMP}\n\n{blanked}\n\n{PIPE}"


@pytest.mark.parametrize("noise", AT_THE_END)
def test_signatures_and_unmarked_quotations_run_to_the_end(noise):
    assert words(f"{HEADER}\n\n{PUMP}\n\n{noise}\n") == PUMP.split()


@pytest.mark.parametrize("prose", PROSE)
def test_prose_that_resembles_noise_stays(prose):
    text = f"{PUMP}\n\n{prose}\n\n{PIPE}"
    assert blank_noise(text) == text


def test_a_message_passed_on_without_comment_stays():
    assert words(f"{HEADER}\n\n-----Original Message-----\n{OUTLOOK}\n\n{PUMP}") == PUMP.split()


def test_a_quotation_ends_where_the_next_saved_message_starts():
    saved = OUTLOOK.replace(": ", ":\t")
    text = f"{saved}\n\n{PUMP}\n\n{OUTLOOK}\n\n{VALVE}\n\n{saved}\n\n{PIPE}"
    assert words(text) == f"{PUMP} {PIPE}".split()


@given(st.lists(st.sampled_from([*BETWEEN, *AT_THE_END, *PROSE, "", "\x1b[1m"])).map("\n".join))
def test_characters_are_only_ever_replaced_by_spaces(text):
    assert all(new in (old, " ") for old, new in zip(text, blank_noise(text), strict=True))


@given(st.integers(20, 90))
def test_wrapping_loses_no_word(width):
    text = textwrap.fill(f"{PUMP} {VALVE} We owe him our thanks. {PIPE}", width)
    assert blank_noise(text) == text


def test_form_feeds_give_pages_without_their_running_lines(tmp_path):
    pages = [
        f"Acme Manual {n}\n\n{text}\n\n- {n} -\n" for n, text in enumerate([PUMP, VALVE, PIPE])
    ]
    [document] = documents(write(tmp_path, "a.txt", "\f".join(pages)))
    assert document.text.split() == f"{PUMP} {VALVE} {PIPE}".split()
    assert document.text[document.pages[2] :].strip() == PIPE


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ('<p class="lead text">A pump.</p><script>var a</script><p>A seal.', "A pump.\n\nA seal."),
        ("A <b>gear</b> pump.\n\nA seal.", "A gear pump.\n\nA seal."),
        ("Nuts &amp; bolts &quot;fit&quot; R&D&copy", 'Nuts & bolts "fit" R&D&copy'),
        ("The <p> tag  starts a paragraph if a < b.", "The <p> tag  starts a paragraph if a < b."),
    ],
)
def test_markup_in_a_field_is_removed(field, expected):
    assert texts(field) == {"text 1": expected}


@pytest.mark.parametrize(
    ("broken", "elsewhere", "mended"),
    [
        ("hier-\narchy", "", "hierarchy"),
        ("well-\nknown", "", "well-known"),
        ("data-\nbase", "a data-base", "data-base"),
        ("wind-\nchest", "a windchest", "windchest"),
        ("anti-\nAmerican", "", "anti-American"),
        ("IL-\n2", "", "IL-2"),
        ("pre-\nand post-war", "", "pre-\nand post-war"),
    ],
)
def test_a_broken_word_is_rejoined_as_the_document_or_english_spells_it(broken, elsewhere, mended):
    assert word_mender(f"{broken} {elsewhere}")(broken) == mended
