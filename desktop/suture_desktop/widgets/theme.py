"""Both themes, from one set of tokens."""

from functools import lru_cache
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from suture_desktop.settings import Settings
from suture_desktop.widgets.picture_cache import PictureCache
from suture_resources import FOLDER

TEXT_SIZE = 14  # pixels, at 100%
_PIXELS_KEPT = 2_000_000

# Sans is for controls and numbers, serif for names and story, typewriter for the Scientist.
Face = Literal["sans", "serif", "typewriter"]
# The first of each that the system has is used.
FAMILIES: dict[Face, list[str]] = {
    "serif": ["Noto Serif", "Georgia", "Liberation Serif", "DejaVu Serif"],
    "typewriter": ["Nimbus Mono PS", "Courier New", "Liberation Mono", "DejaVu Sans Mono"],
}
_HINTS = {"serif": QFont.StyleHint.Serif, "typewriter": QFont.StyleHint.TypeWriter}

# fmt: off
TOKENS = {
    #             dark       light
    "ground":    ("#0d1211", "#ebe5d6"),
    "panel":     ("#151c1b", "#fbf8ef"),
    "card":      ("#1f2827", "#f6f1e4"),
    "well":      ("#090d0c", "#e6dfcd"),
    "line":      ("#3a4543", "#c2b9a3"),
    "text":      ("#efe7d2", "#1d1a15"),
    "muted":     ("#a9a896", "#5b5648"),
    "accent":    ("#72d8c0", "#086354"),
    "on_accent": ("#0d1211", "#fffdf6"),
    "warn":      ("#f2b854", "#7a4b00"),
    "maim":      ("#d9a3ff", "#7433a8"),
    "bad":       ("#ff8a80", "#a61e24"),
    # The Scientist's case notes are the same slip of paper in any light.
    "paper":     ("#ebe1c8", "#ebe1c8"),
    "ink":       ("#1a1612", "#1a1612"),
    "red_ink":   ("#8c231e", "#8c231e"),
}
# fmt: on
TONES = {
    "good": "accent",
    "round": "accent",
    "warn": "warn",
    "ending": "warn",
    "bad": "bad",
    "death": "bad",
    "plain": "muted",
}

_STYLE = """
QLabel[role=title] {{ font-family: {serif}; font-size: {title}px; font-weight: 600; }}
QLabel[role=hero] {{ font-family: {serif}; font-size: {hero}px; font-weight: 600; }}
QLabel[role=story] {{ font-family: {serif}; font-size: {story}px; }}
QLabel[role=scientist] {{ font-family: {typewriter}; font-size: {story}px; font-weight: 600;
    color: {warn}; }}
QLabel[role=heading] {{ color: {accent}; font-size: {small}px; font-weight: 600; }}
QLabel[role=muted] {{ color: {muted}; }}
QLabel[role=small] {{ color: {muted}; font-size: {small}px; }}
QLabel[role=kicker] {{ color: {muted}; font-size: {small}px; font-weight: 600; }}
QLabel[role=warn] {{ color: {warn}; }}
QLineEdit, QPlainTextEdit, QSpinBox, QComboBox {{ background: {well}; border: 1px solid {line};
    border-radius: 8px; padding: 5px 8px; }}
QLineEdit:focus, QPlainTextEdit:focus, QSpinBox:focus, QComboBox:focus {{ border-color: {accent}; }}
QComboBox {{ background: {card}; combobox-popup: 0; }}
QComboBox QAbstractItemView {{ background: {card}; selection-background-color: {accent}; }}
QComboBox::drop-down, QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: 22px; }}
QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{art}/down.png"); width: 11px; }}
QSpinBox::up-arrow {{ image: url("{art}/up.png"); width: 11px; }}
QScrollBar {{ background: transparent; width: 10px; height: 10px; }}
QScrollBar::handle {{ background: {line}; border-radius: 4px; min-height: 28px; min-width: 28px;
    margin: 1px; }}
QScrollBar::handle:vertical {{ min-width: 0; }}
QScrollBar::handle:horizontal {{ min-height: 0; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QCheckBox::indicator:unchecked {{ border: 1px solid {muted}; border-radius: 3px;
    background: {well}; }}
QPushButton {{ background: {card}; border: 1px solid {line}; border-radius: 8px;
    padding: 7px 14px; }}
QPushButton:hover, QPushButton:focus {{ border-color: {accent}; }}
QPushButton:disabled {{ background: transparent; }}
QSplitter::handle {{ background: transparent; }}
QMenuBar {{ background: {panel}; }}
QToolTip {{ background: {card}; color: {text}; border: 1px solid {line}; padding: 4px; }}
"""


class Theme:
    def __init__(self) -> None:
        self.dark = True
        self.scale = 1.0
        self.motion = True
        self._colours: dict[str, QColor] = {}
        self._forget_pictures()

    def _forget_pictures(self) -> None:
        # Apart, or the log's lines would push out the dice and faces, which are wanted again.
        self.pictures, self.small_pictures = PictureCache(_PIXELS_KEPT), PictureCache(_PIXELS_KEPT)

    def __getitem__(self, token: str) -> QColor:
        return self._colours[token]

    def px(self, size: float) -> int:
        """A length at the chosen text size."""
        return round(size * self.scale)

    def scale_in(self, widget: QWidget) -> float:
        """For cards, dice and results, which also grow with a tall window."""
        return max(
            self.scale, min(1.35, round(widget.window().height() / 760, 1)) * min(1, self.scale)
        )

    def apply(self, settings: Settings) -> None:
        if self.choose(settings):
            self.style_the_widgets()
            for widget in QApplication.allWidgets():
                widget.updateGeometry()
                widget.update()

    def choose(self, settings: Settings) -> bool:
        """Says whether the colours or the size have changed."""
        self.motion = not settings.reduce_motion
        light_system = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
        dark = not light_system if settings.theme == "system" else settings.theme == "dark"
        if self._colours and (dark, settings.text_size / 100) == (self.dark, self.scale):
            return False
        self.dark, self.scale = dark, settings.text_size / 100
        self._colours = {token: QColor(pair[not dark]) for token, pair in TOKENS.items()}
        self._forget_pictures()
        QApplication.setPalette(self._palette())
        QApplication.setFont(font(self.px(TEXT_SIZE)))
        return True

    def style_the_widgets(self) -> None:
        names = {token: colour.name() for token, colour in self._colours.items()}
        sizes = {"title": 19, "hero": 40, "story": 15, "small": 12}
        names |= {role: str(self.px(size)) for role, size in sizes.items()}
        names |= {face: ", ".join(map(repr, families)) for face, families in FAMILIES.items()}
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.setStyleSheet(_STYLE.format(**names, art=FOLDER.as_posix()))

    def _palette(self) -> QPalette:
        role = QPalette.ColorRole
        palette = QPalette(self["card"], self["ground"])
        for token, roles in {
            "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "panel": (role.Base,),
            "card": (role.AlternateBase, role.ToolTipBase),
            "muted": (role.PlaceholderText,),
            "accent": (role.Highlight, role.Link, role.Accent),
            "on_accent": (role.HighlightedText,),
        }.items():
            for each in roles:
                palette.setColor(each, self[token])
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, self["muted"])
        return palette


theme = Theme()


@lru_cache(maxsize=256)
def font(size: int, bold: bool = False, italic: bool = False, face: Face = "sans") -> QFont:
    """One of the system's typefaces, at a size in pixels."""
    chosen = QFont(FAMILIES.get(face) or [QApplication.font().family()])
    chosen.setStyleHint(_HINTS.get(face, QFont.StyleHint.AnyStyle))
    # Each size in use has its own glyphs to render, so the large ones go in steps.
    chosen.setPixelSize(max(1, size - size % (1 if size < 20 else 2 if size < 36 else 4)))
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    chosen.setItalic(italic)
    return chosen


@lru_cache(maxsize=256)
def metrics(
    size: int, bold: bool = False, italic: bool = False, face: Face = "sans"
) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold, italic, face))
