"""A group of foes as one row: its stat line, a token for each, and its attacks."""

from PySide6.QtCore import QLineF, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from suture_core.base.wording import sentences
from suture_core.views.fight import Board, FoeRow
from suture_core.views.scene import Card, FoeGroup, Token
from suture_desktop.gm.stage.action_buttons import ActionButtons
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.controls import label, plain_tip
from suture_desktop.widgets.layouts import Flow, column, holding, row
from suture_desktop.widgets.paint import CENTRE, LEFT, box, painting, write
from suture_desktop.widgets.theme import theme

_SHORT_STATES = {"surrendered": "yields", "unconscious": "out"}
_MAX_TROUBLES = 6


class Nameplate(Button):
    """Chooses the whole group. Its note is the stat line."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(204), theme.px(42))

    def _paint(self, p: QPainter, rect: QRectF) -> None:
        px = theme.px
        top = QRectF(px(4), 0, rect.width() - px(8), px(24))
        colour = "accent" if self.underMouse() or self.hasFocus() else "text"
        name = top.adjusted(0, 0, -px(24), 0)
        write(p, name, self.caption, px(17), colour, bold=True, least=px(12), face="serif")
        if self.key:
            self._paint_key(p, QRectF(top.right() - px(20), px(3), px(20), px(18)))
        write(p, top.translated(0, px(19)), self.note, px(12), "muted", LEFT, least=px(10))


class FoeToken(Button):
    """One foe: their number, and under it their HP or what became of them."""

    def __init__(self) -> None:
        super().__init__("", checkable=True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def show_foe(self, token: Token, card: Card, key: str, *, chosen: bool) -> None:
        hp = "" if card.hp is None else f"{card.hp} hp"
        marks = "".join(("*" * bool(card.chips or card.pile.size), "?" * (card.badge == "Hidden")))
        self.relabel(f"{token.number or 1}{marks * token.standing}", key)
        self.set_kind("hidden" if card.badge == "Hidden" else "up" if token.standing else "down")
        self.set_note(hp if token.standing else _SHORT_STATES.get(token.state, token.state))
        self.setChecked(chosen)
        self.setAccessibleName(token.name)
        self.setAccessibleDescription(card.spoken)
        self.setToolTip(plain_tip(card.explained))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(44), theme.px(42))

    def _paint(self, p: QPainter, rect: QRectF) -> None:
        px, chosen, down = theme.px, self.isChecked(), self.kind == "down"
        lit = self.underMouse() or self.hasFocus()
        edge = "text" if lit else "accent" if chosen else "bad" if self.kind == "up" else "line"
        box(p, rect, px(9), "accent" if chosen else "" if down else "well", edge, 1.5)
        ink = "on_accent" if chosen else "muted" if down else "text"
        top = QRectF(0, px(2), rect.width(), px(22))
        write(p, top, self.caption, px(16), ink, CENTRE, bold=True, least=px(11))
        under = QRectF(1, px(22), rect.width() - 2, px(16))
        write(p, under, self.note, px(11), ink, CENTRE, least=px(9))
        if self.key:  # the digits are here for now
            box(p, QRectF(px(8), rect.bottom() - 4, rect.width() - px(16), 3), 1, "warn")
        if self.note == "dead":
            p.setPen(QPen(theme[ink], 1.4))
            p.drawLine(QLineF(px(13), px(21), rect.width() - px(13), px(5)))


class FoeRowWidget(QWidget):
    chosen = Signal(object)  # some characters
    menu_wanted = Signal(object, QPoint)  # likewise, and where on the screen

    def __init__(self) -> None:
        super().__init__()
        self._row: FoeRow | None = None
        self._acting = False
        self.plate = Nameplate("", on_click=lambda: self.chosen.emit(self._members()))
        self.plate.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.plate.customContextMenuRequested.connect(
            lambda at: self.menu_wanted.emit(self._members(), self.plate.mapToGlobal(at))
        )
        self.tokens: list[FoeToken] = []
        self._flow = Flow(gap=4)
        self.attacks = ActionButtons(row(gap=4), "pill")
        self.troubles = label(role="small")
        line = row(self.plate, holding(self._flow), self.attacks, gap=8)
        line.setStretch(1, 1)
        layout = column(line, self.troubles, gap=2)
        layout.setContentsMargins(10, 5, 10, 5)
        self.setLayout(layout)

    def _members(self, place: int | None = None) -> list[object]:
        members = self._row.members if self._row else ()
        return list(members if place is None else members[place : place + 1])

    def _add_token(self) -> None:
        token, place = FoeToken(), len(self.tokens)
        token.clicked.connect(lambda: self.chosen.emit(self._members(place)))
        token.customContextMenuRequested.connect(
            lambda at: self.menu_wanted.emit(self._members(place), token.mapToGlobal(at))
        )
        self.tokens.append(token)
        self._flow.addWidget(token)

    def show_row(self, foes: FoeRow, group: FoeGroup, board: Board, cards: dict[str, Card]) -> None:
        self._row, chosen = foes, {c.id for c in board.chosen}
        self.plate.relabel(group.name, foes.key)
        self.plate.set_note(foes.stat_line)
        self.plate.setToolTip(plain_tip(sentences(foes.stat_line, foes.notes)))
        while len(self.tokens) < len(foes.members):
            self._add_token()
        for place, token in enumerate(self.tokens):
            token.setVisible(place < len(foes.members))
        for token, c, shown in zip(self.tokens, foes.members, group.tokens, strict=False):
            token.show_foe(shown, cards[c.name], board.keys.get(c.id, ""), chosen=c.id in chosen)
        self.attacks.offer([action for _, action in foes.attacks])
        for button, (kind, action) in zip(self.attacks.buttons, foes.attacks, strict=False):
            whom = action.ways[0].label if len(action.ways) == 1 else "whoever you then choose"
            button.setToolTip(plain_tip(action.reason or f"Deal {kind} damage to {whom}."))
        troubles = (_troubles(cards[c.name]) for c in foes.members if c.living and not c.left)
        said = list(filter(None, troubles))
        self.troubles.setText("   ".join(said[:_MAX_TROUBLES]))
        self.troubles.setVisible(bool(said))
        if group.acting != self._acting:
            self._acting = group.acting
            self.setAccessibleDescription("Acting now" * group.acting)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            edge = "warn" if self._acting else "line"
            box(p, QRectF(self.rect()), 10, "card", edge, 1 + self._acting)


def _troubles(card: Card) -> str:
    said = ", ".join(filter(None, (card.pile.in_words, *(chip.text for chip in card.chips))))
    return said and f"{card.name}: {said}."
