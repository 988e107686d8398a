import json
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suture_core.base.refusal import Refusal
from suture_core.model.table import Table
from suture_core.tables.importing.reader import read_page
from suture_core.tables.problems import table_report
from tests.support import read_table

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_the_samples(name, expected):
    rows = table_report(read_table(SAMPLES / name), wounds=False)["rows"]
    assert [{k: row[k] for k in want} for row, want in zip(rows, expected, strict=True)] == expected


def test_ranges_that_became_dates_are_refused_as_dates():
    with pytest.raises(Refusal, match="Line 2: “3-Jan” looks like a date"):
        read_table(SAMPLES / "ranges-became-dates.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["Cut", "é", "Tödlich", "“Ça” – ½ œil… ×2", "ÄÖÜß ñ¿¡"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "\r"])
def test_a_short_file_reads_in_any_form_of_unicode(tmp_path, encoding, text, ending):
    path = tmp_path / "table.csv"
    path.write_bytes(f"1,{text}{ending}".encode(encoding))
    assert [row.text for row in read_table(path).rows] == [text]
    assert read_page(path).encoding == ""


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Сломана рука, и вы теряете сознание."),
        ("cp1250", "Złamana ręka, śmierć za dwie godziny."),
        ("cp1253", "Σπασμένο χέρι και βαθιά πληγή."),
        ("cp932", "腕が折れて、気を失う。"),
        ("cp1252", "Die Hand ist verkrüppelt, tödlich getroffen."),
    ],
)
def test_a_code_page_is_detected_and_named(tmp_path, encoding, text):
    (tmp_path / "t.csv").write_bytes(f"d6;Result\r\n1-6;{text}".encode(encoding))
    page = read_page(tmp_path / "t.csv")
    assert page.found[0].table.rows[0].text == text
    assert text.encode(page.encoding) == text.encode(encoding)


def test_the_gm_can_name_the_encoding(tmp_path):
    (tmp_path / "t.csv").write_bytes("1,é".encode("cp1252"))
    assert read_page(tmp_path / "t.csv", "windows-1252").found[0].table.rows[0].text == "é"
    for name, cause in (("utf-8", "not in the encoding"), ("rot13", "not an"), ("x", "not an")):
        with pytest.raises(Refusal, match=cause):
            read_page(tmp_path / "t.csv", name)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No roll table"),
        (b"Dear diary,\nnothing happened.", "No roll table"),
        (b"%PDF-1.7", "cannot read a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as xlsx"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\x01", "not text"),
        (b"1," + b"x" * 10_001, "Line 1: The text is over the limit"),
        (b"1,x" * 2_000_000, "limit of 5 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, data, cause):
    (tmp_path / "table").write_bytes(data)
    with pytest.raises(Refusal, match=cause):
        read_table(tmp_path / "table")


@pytest.mark.parametrize("form", ["{},Cut", "{}. Cut", "| {} | Cut |"])
def test_ten_thousand_rows_are_the_limit(form):
    lines = [form.format(number) for number in range(1, 10_002)]
    assert len(read_table("\n".join(lines[:-1])).rows) == 10_000
    with pytest.raises(Refusal, match="10,000 rows"):
        read_table("\n".join(lines))


TWO_TABLES = [
    "## Cuts\n|d4|Result|\n|-|-|\n|1-2|a|\n|3-4|b|\n\n## Burns\n|d4|Result|\n|-|-|\n|1|c|\n|2-4|d|",
    "Cuts\n1-2. A\n3-4. B\n\nBurns\n1. C\n2-4. D",
    "Cuts\nroll,text\n1-2,a\n3-4,b\n,\nBurns,\nroll,text\n1,c\n2-4,d",
]


@pytest.mark.parametrize("text", TWO_TABLES)
def test_several_tables_are_named_and_never_mixed(text):
    assert [found.table.rows[0].span for found in read_page(text).found] == ["1–2", "1"]
    with pytest.raises(Refusal, match=r"2 tables here: “Cuts” \(Line \d\); “Burns”"):
        read_table(text)


@pytest.mark.parametrize(
    "unit", ["<a ", "<!--", "[", "[a](", "*a ", "_a ", "@a[", "1 ", " ", "&#9"]
)
@pytest.mark.parametrize(
    "form", ["1. %s", "|1|%s|", "1,%s", '{"results": [{"range": [1, 1], "text": "x%sx"}]}']
)
def test_a_long_run_of_marks_takes_no_time(unit, form):
    start = time.process_time()
    read_or_refuse(form % (unit * 50_000))
    assert time.process_time() - start < 2


def read_or_refuse(text):
    try:
        table = read_table(text)
    except Refusal as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert msgspec.json.decode(msgspec.json.encode(table), type=Table) == table


PIECES = [
    *'123-,,;||".#*',
    *("00", "1-4", "5+", "2-", "9999999", "d6", "Cut", "cut"),
    *("roll", "text", "pain", "effect", "low", "high"),
    *("dead", "Pain 100", "Pain 1", "3-Jan", "²", "any", "|---|", "<table>", "<tr>", "<td>"),
    *("\n", "\n", "\n", "\n1", "\n2", "\t", " ", " ", "  "),
]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_junk_gives_a_valid_table_or_a_refusal(text):
    read_or_refuse(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.sampled_from(sorted(EXPECTED)), st.integers(0, 400), st.sampled_from(PIECES))
def test_a_damaged_sample_gives_a_valid_table_or_a_refusal(name, place, piece):
    text = (SAMPLES / name).read_text("utf-8", errors="replace")
    read_or_refuse(text[:place] + piece + text[place + 1 :])


def test_pasting_loads_neither_the_workbook_nor_the_encoding_library():
    script = (
        "import sys; from suture_core.tables.importing.reader import read_page as read;"
        "read('1,Cut'); print(*{'chardet', 'python_calamine'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_a_terminals_colours_are_left_out():
    coloured = "1-2 Bruised\n\x1b[1;31m3-4\x1b[0m Broken\n5-6 \x1b[32mDead\x1b[m"
    [found] = read_page(coloured).found
    assert [row.text for row in found.table.rows] == ["Bruised", "Broken", "Dead"]
