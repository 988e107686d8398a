"""Reading a GM's own tables, from a file or the clipboard. The content decides the format."""

import codecs
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec.structs import replace

from suture_core.base.files import MEGABYTE, read_file
from suture_core.base.refusal import Refusal, quoted
from suture_core.model.table import MAX_ROWS, Table
from suture_core.tables.importing.blocks import MAX_LINES, Grid, Line, check_size
from suture_core.tables.importing.formats.foundry import foundry_blocks
from suture_core.tables.importing.formats.plain import separated
from suture_core.tables.importing.formats.text import text_lines
from suture_core.tables.importing.grids import with_grids
from suture_core.tables.importing.lists import with_lists
from suture_core.tables.importing.page import Page, page_of
from suture_core.tables.rows import COLUMNS

MAX_MEGABYTES = 5

_CANNOT_READ = {
    b"%PDF": "Suture cannot read a PDF. Copy the table's text and paste it instead.",
    b"\xd0\xcf\x11\xe0": "This is an old Office file, or has a password. Save it as xlsx or CSV.",
    b"{\\rtf": "Suture cannot read rich text. Copy the table's text and paste it instead.",
}
_NOT_TEXT = "This holds bytes that are not text. Save it as CSV in UTF-8, or as xlsx."


def read_page(source: Path | str, encoding: str = "", overruled: Collection[str] = ()) -> Page:
    """Every roll table in a file, or in pasted text. There may be none."""
    if isinstance(source, str):
        data = source[: MAX_MEGABYTES * MEGABYTE + 1].encode(errors="replace")
        if len(data) > MAX_MEGABYTES * MEGABYTE:
            raise Refusal(f"The pasted text is over the limit of {MAX_MEGABYTES} MB.")
        return _in_text(data.decode(), overruled)
    data = read_file(source, MAX_MEGABYTES)
    for opening, advice in _CANNOT_READ.items():
        if data.startswith(opening):
            raise Refusal(advice)
    if data.startswith(b"PK\x03\x04"):
        from suture_core.tables.importing.formats.workbook import workbook_lines

        return _in_lines(workbook_lines(data), overruled)
    text, encoding = _decoded(data, encoding)
    page = _in_text(text, overruled)
    page.encoding = "" if encoding.startswith("utf") or data.isascii() else encoding
    return page


def with_some(page: Page) -> Page:
    """Refused, with the cause, if it has no table."""
    if not page.found:
        none = "No roll table was found. Each row needs a roll or a range, such as 1-4."
        raise Refusal(page.refused[0] if page.refused else none)
    return page


def as_list(page: Page) -> Page:
    """Text with no rolls may be a list or prose, which only a person with a preview can tell."""
    lines = [Line(f"Line {n}", [text], bullet=True) for n, text in enumerate(page.unread, 1)]
    if page.refused or len(lines) < 2:
        return page
    first = page.blocks[0]
    lines[0].bullet = not (isinstance(first, Line) and (first.heading or first.text.endswith(":")))
    return replace(_in_lines(lines), encoding=page.encoding)


def only_table(page: Page) -> Table:
    first, *others = found = with_some(page).found
    if others:
        names = [
            f"{quoted(f.table.title)} ({f.place})" if f.table.title else f.place for f in found
        ]
        raise Refusal(
            f"There are {len(found)} tables here: {'; '.join(names[:8])}{'; …' * bool(names[8:])}. "
            "Choose among them in the Tables dialog, or print them with suture table --all."
        )
    if causes := page.refused or page.odd:  # with no preview, nobody would check what is left
        raise Refusal(causes[0])
    return first.table


def _decoded(data: bytes, encoding: str) -> tuple[str, str]:
    guessed = not encoding
    if guessed:
        from chardet import EncodingEra, detect

        guess = detect(data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) or 1)
        encoding = guess["encoding"] or ""
    if not encoding:
        raise Refusal(_NOT_TEXT)
    try:
        # A wrong guess is still shown, so that the GM can put it right.
        name = codecs.lookup(encoding).name
        lenient = guessed and not name.startswith("utf")
        return data.decode(name, "replace" if lenient else "strict"), name
    except LookupError:
        raise Refusal(f"{quoted(encoding)} is not an encoding, such as cp1252 or utf-8.") from None
    except ValueError:
        raise Refusal(f"This file is not in the encoding {quoted(encoding)}.") from None


def _in_text(text: str, overruled: Collection[str]) -> Page:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")
    text = re.sub(r"\x1b\[[0-9;]*+m", "", text)  # a terminal's colours
    if "\0" in text:
        raise Refusal(_NOT_TEXT)
    # JSON may come in a code fence, or under a comment.
    bare = re.sub(r"\A(?:\s*+(?:```|//|#).*+)++", "", text).rstrip().rstrip("`")
    if re.match(r'\s*+(?:\[\s*+)?\{\s*+["}]', bare):
        return page_of(foundry_blocks(bare))
    # A spreadsheet may save a million empty rows under a table.
    count = text.rstrip(",;\t\n ").count("\n") + 1
    check_size(count, MAX_LINES)
    check_size(len(re.findall(r"(?m)^\W{0,4}\d", text)), 2 * MAX_ROWS)  # before the slow part
    lines = text.split("\n", count)[:count]
    if text.startswith(",".join(COLUMNS)):  # our own export, whatever its cells may quote
        header, *rows = separated(lines, 1, ",")
        if rows := [row for row in rows if row.filled]:
            return page_of([Grid(rows, header.cells, form="exact")])
    return _in_lines(text_lines("\n".join(lines)), overruled)


def _in_lines(lines: Iterable[Line], overruled: Collection[str] = ()) -> Page:
    return page_of(with_grids(with_lists(lines)), overruled)
