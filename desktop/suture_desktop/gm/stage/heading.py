"""The stage's title, and the line under it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from suture_core.base.wording import sentences
from suture_core.views.secrecy import VEILED
from suture_desktop.widgets.paint import TOP, painting, write
from suture_desktop.widgets.theme import theme


class Heading(QWidget):
    """A refusal takes the place of the line under the title, where the eye already is."""

    def __init__(self) -> None:
        super().__init__()
        self.title = self.detail = self.message = ""
        self.height_wanted = 64  # room for two lines under the title
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(200, theme.px(self.height_wanted))

    def head(self, title: str, detail: str) -> None:
        if (title, detail) != (self.title, self.detail):
            self.title, self.detail = title, detail
            self._announce(sentences(f"{title}.", detail))

    def tell(self, message: str) -> None:
        if message != self.message:
            self.message = message
            self._announce(message or sentences(f"{self.title}.", self.detail))

    def _announce(self, said: str) -> None:
        self.setAccessibleName(said)
        if self.isVisible():
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            if QAccessible.isActive():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        px, top = theme.px, QRectF(0, 0, self.width(), theme.px(28))
        under = QRectF(0, top.height(), self.width(), self.height() - top.height())
        with painting(self) as p:
            write(p, top, self.title, px(20), bold=True, least=px(13))
            veiled = VEILED * self.detail.startswith(VEILED)  # which no message may displace
            colour = "warn" if self.message or veiled else "muted"
            text = sentences(veiled, self.message) if self.message else self.detail
            write(
                p,
                under,
                text,
                px(14),
                colour,
                TOP,
                bold=bool(self.message),
                least=px(11),
                wrap=True,
            )
