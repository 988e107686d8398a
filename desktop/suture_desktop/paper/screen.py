"""The GM screen: landscape panels of rules and wound tables, and a page for the Scientist."""

from collections.abc import Iterator
from itertools import count
from math import inf

from PySide6.QtCore import QRectF, QSizeF

from suture_core.character import COLOURS
from suture_core.events import counted
from suture_core.game import Game
from suture_core.tables.table import Row
from suture_core.views.screen import screen_sections, wound_tables
from suture_desktop.look.marks import mark_path
from suture_desktop.paper.flow import Block, Flow, row, underline
from suture_desktop.paper.furniture import (
    HEADING_HEIGHT,
    LABEL,
    column_width,
    draw_heading,
    heading,
    page_opener,
    section_blocks,
)
from suture_desktop.paper.page import Page, band, rounded
from suture_desktop.paper.progress import Watch, watched
from suture_desktop.paper.scientist import scientist_pages
from suture_desktop.paper.text import BLACK, CENTRE, GREY, RIGHT, TINT, Paragraph, Style

_SIZES = (12, 11, 10, 9.5, 9, 8.5, 8, 7.6, 7.2, 6.8)
_TABLE_SIZE = 6.8
_SPAN, _DICE, _EFFECT = 12.5, 5.0, 21.0  # the widths of a wound table's narrow columns


def screen_pages(game: Game, size: QSizeF, watch: Watch) -> Iterator[Page]:
    panels = _rule_panels(game, size)
    yield from panels
    numbers = count(len(panels) + 1)
    tables = _tables(game, column_width(size, 2), watch)
    note = "A total with no row reads the row above"
    yield from Flow(tables).pages(page_opener(size, "Wound tables", note, 2, numbers))
    if game.has_chain:
        yield from scientist_pages(game, size, numbers)


def _rule_panels(game: Game, size: QSizeF) -> list[Page]:
    """In the largest type that keeps them to one page."""
    sections, width = screen_sections(game), column_width(size, 3)
    note = f"For a party of {len(game.present)}" if game.has_chain and game.present else ""
    for points in _SIZES:
        flow = Flow(block for each in sections for block in section_blocks(each, width, points))
        pages = list(flow.pages(page_opener(size, "GM screen", note, 3)))
        if len(pages) == 1:
            break
    return pages


def _tables(game: Game, width: float, watch: Watch) -> Iterator[Block]:
    tables = wound_tables(game)
    rows = [(kind, n, each) for kind in tables for n, each in enumerate(tables[kind])]
    for kind, number, each in watched(rows, watch):
        if not number:
            yield _table_head(kind, "pile + excess", width)
        yield from _wound(each, width, _table_head(kind, "continued", width))
    for kind in tables:
        if not tables[kind]:
            yield heading(kind.capitalize(), "read from your own book")


def _dice_start(width: float) -> float:
    return width - _EFFECT - len(COLOURS) * _DICE - 1.5


def _table_head(kind: str, note: str, width: float) -> Block:
    def draw(page: Page, box: QRectF) -> None:
        draw_heading(kind.capitalize(), note, page, box)
        line = band(box, HEADING_HEIGHT - 0.6, 3.2)
        page.write("Total", LABEL, line.adjusted(1, 0, 0, 0))
        page.write("Effect", LABEL, line.adjusted(width - _EFFECT, 0, 0, 0))
        key = Style(6.5, shade=GREY, align=RIGHT)
        page.write("Pain, Bleed, Trauma:", key, line.adjusted(0, 0, _dice_start(width) - width, 0))
        for number, colour in enumerate(COLOURS):
            x = box.x() + _dice_start(width) + (number + 0.5) * _DICE
            page.shape(mark_path(colour, QRectF(x - 1.3, line.y() + 0.2, 2.6, 2.6)), 0, fill=BLACK)
        underline(page, box)

    # Each table starts a panel of its own.
    return Block(HEADING_HEIGHT + 3.2, draw, needs=inf)


def _wound(wound: Row, width: float, reminder: Block) -> Iterator[Block]:
    def backing(page: Page, box: QRectF) -> None:
        if wound.effect == "dead":
            page.shape(rounded(box.adjusted(0, 0.1, 0, 0), 0), 0, fill=TINT)
        underline(page, box)

    plain, bold, start = Style(_TABLE_SIZE), Style(_TABLE_SIZE, bold=True), _dice_start(width)
    effect = [(wound.effect or "").capitalize(), counted(wound.days, "day") if wound.days else ""]
    text = wound.text
    if wound.condition:
        text += f" ({wound.condition}, {counted(wound.rounds, 'more round')})"
    cells = [
        (1.0, Paragraph(wound.span, bold, _SPAN - 1.5)),
        (_SPAN, Paragraph(text, plain, start - _SPAN - 1)),
    ]
    for number, colour in enumerate(COLOURS):
        if dice := getattr(wound, colour):
            centred = Style(_TABLE_SIZE, bold=True, align=CENTRE)
            cells.append((start + number * _DICE, Paragraph(str(dice), centred, _DICE)))
    cells.append((width - _EFFECT, Paragraph(", ".join(filter(None, effect)), plain, _EFFECT)))
    return row(cells, 0.35, backing, reminder)
