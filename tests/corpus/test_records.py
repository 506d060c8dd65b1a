import csv
import io
import json

import openpyxl
import pytest

from ontogen.errors import InputError
from tests.corpus.making import PIPE, PUMP, TEXTS, VALVE, documents, texts, write

BY_ID = {"7": PUMP, "8": VALVE, "9": PIPE}
ROWS = [["id", "owner", "text"], *([key, "Ann Lee", text] for key, text in BY_ID.items())]
RECORDS = [{"id": int(key), "text": text} for key, text in BY_ID.items()]


def table(folder, rows, name="t.csv", separator=","):
    if name.endswith(".xlsx"):
        return workbook(folder, {"Sheet": rows})
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return write(folder, name, stream.getvalue())


def workbook(folder, sheets):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(folder / "t.xlsx")
    return folder / "t.xlsx"


@pytest.mark.parametrize(
    ("name", "separator"), [("t.csv", ","), ("T.CSV", ";"), ("t.tsv", "\t"), ("t.xlsx", "")]
)
@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        [["Comments"], ["Exported:", "2021-05-03"], [], *ROWS],
        [ROWS[0], [], ROWS[1], ["", "", ""], ROWS[0], *ROWS[2:]],
        [["", " ID ", "Owner", "TEXT"], *([str(n), *row] for n, row in enumerate(ROWS[1:]))],
        [["Faults"], ["Ticket No.", "Owner", "What did you see when it failed?"], *ROWS[1:]],
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, caplog, name, separator, rows):
    assert texts(table(tmp_path, rows, name, separator)) == BY_ID
    assert not caplog.messages


def test_a_row_with_no_id_is_named_as_the_spreadsheet_numbers_it(tmp_path):
    rows = [["Faults"], ["customer_id", "text"], ["1", f"{PUMP}\n{PIPE}"], [], ["1", VALVE]]
    assert list(texts(table(tmp_path, rows))) == ["t.csv row 3", "t.csv row 5"]


def test_a_table_with_no_header_keeps_its_first_row(tmp_path):
    assert list(texts(table(tmp_path, ROWS[1:])).values()) == TEXTS


def test_one_column_is_not_split_at_its_commas(tmp_path):
    path = write(tmp_path, "t.csv", f"text\n{PUMP}\n{PIPE}\n")
    assert list(texts(path).values()) == [PUMP, PIPE]


def test_a_row_longer_than_the_header_gets_a_warning(tmp_path, caplog):
    documents(write(tmp_path, "t.csv", f"id,text\n1,{VALVE}\n2,{PIPE}\n3,It is a worn seal.\n"))
    assert "row 3 has more cells than the header" in caplog.text


def test_a_quotation_mark_left_open_names_its_row(tmp_path):
    with pytest.raises(InputError, match=r"t\.csv.*row 3"):
        documents(write(tmp_path, "t.csv", 'id,text\n1,A pump.\n2,"A seal.\n3,A pipe.\n'))


def test_a_cell_may_hold_a_whole_book(tmp_path):
    assert texts(table(tmp_path, [["id", "text"], ["1", PIPE * 5000]])) == {"1": PIPE * 5000}


def test_rows_with_no_text_are_counted_in_a_warning(tmp_path, caplog):
    assert texts(table(tmp_path, [*ROWS, ["10", "Bob Ray", ""]])) == BY_ID
    assert "left out 1 of 4 records" in caplog.text and "row 5" in caplog.text


@pytest.mark.parametrize(
    "header", [["title", "text"], ["description", "Body"], ["subject", "fields.description"]]
)
def test_a_usual_name_wins_over_other_prose(tmp_path, header):
    assert list(texts(table(tmp_path, [header, [PUMP, VALVE]])).values()) == [VALVE]


def test_a_usual_name_with_no_prose_loses_to_prose(tmp_path):
    path = table(tmp_path, [["comment", "finding"], ["yes", VALVE]])
    assert list(texts(path).values()) == [VALVE]


def test_an_ambiguous_text_field_lists_the_fields_and_names_the_flag(tmp_path):
    path = table(tmp_path, [["ref", "Problem", "Remedy"], ["A1", PUMP, VALVE]])
    with pytest.raises(InputError, match=r"'ref', 'Problem', 'Remedy'.*--text-field"):
        documents(path)
    chosen = texts(path, text_fields=("remedy", "problem"), id_field="REF")
    assert chosen == {"A1": f"{VALVE}\n\n{PUMP}"}


@pytest.mark.parametrize(("setting", "flag"), [("text_fields", "--text"), ("id_field", "--id")])
def test_a_field_that_is_not_there_is_an_error(tmp_path, setting, flag):
    with pytest.raises(InputError, match=f"no field 'x'.*'id', 'owner', 'text'.*{flag}-field"):
        documents(PUMP, table(tmp_path, ROWS), **{setting: "x"})


def test_every_sheet_with_text_is_read(tmp_path, caplog):
    sheets = {
        "About": [["Notes"], ["This workbook was exported from the help desk."]],
        "May": [["text"], [PUMP]],
        "June": [["text"], [VALVE]],
        "Totals": [["month", "count"], ["May", 1]],
    }
    found = texts(workbook(tmp_path, sheets))
    assert found == {"t.xlsx May row 2": PUMP, "t.xlsx June row 2": VALVE}
    assert "'About'" in caplog.text and "'Totals'" in caplog.text


@pytest.mark.parametrize("name", ["t.json", "t.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        json.dumps([{"_id": key, "data": {"body": [text]}} for key, text in BY_ID.items()]),
    ],
)
def test_json_reads_the_same_in_any_layout(tmp_path, name, content):
    assert texts(write(tmp_path, name, content)) == BY_ID


@pytest.mark.parametrize(
    "value",
    [
        {"description": "An export of the faults.", "result": {"items": RECORDS}},
        BY_ID,
        {key: {"text": text} for key, text in BY_ID.items()},
    ],
)
def test_records_are_found_within_a_json_object(tmp_path, value):
    assert texts(write(tmp_path, "t.json", json.dumps(value))) == BY_ID


def test_json_with_no_ids_is_named_by_its_place(tmp_path):
    write(tmp_path, "a.json", json.dumps({"text": PUMP, "authors": [{"name": "Ann Lee"}]}))
    write(tmp_path, "b.json", json.dumps([VALVE]))
    write(tmp_path, "c.jsonl", "\n" + json.dumps({"text": f"{PIPE}\u2028"}, ensure_ascii=False))
    assert list(texts(tmp_path)) == ["a.json", "b.json record 1", "c.jsonl line 2"]


@pytest.mark.parametrize("line", ['{"text": "Cut', '{"text": "A pump."', "{'text': 1}", "[1]", "x"])
def test_a_malformed_json_line_is_named(tmp_path, line):
    good = json.dumps(RECORDS[0])
    with pytest.raises(InputError, match=r"t\.jsonl: line 3 is not"):
        documents(VALVE, write(tmp_path, "t.jsonl", f"{good}\n\n{line}\n{good}\n"))
