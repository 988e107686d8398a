"""The print dialog: what to print, a preview of it, and where it goes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from suture_core.control import games
from suture_core.control.controller import Controller
from suture_core.views.audience import GM
from suture_desktop.printing.documents import PAPERS, Document, What, document_of, local_paper
from suture_desktop.printing.jobs import pdf_job, print_job, run_job, saved_as
from suture_desktop.printing.output import save_markdown
from suture_desktop.printing.preview import Preview
from suture_desktop.widgets.choosers import choose_file
from suture_desktop.widgets.waiting import waiting

_CHOICES: dict[What, str] = {
    "sheets": "Character sheets",
    "blank": "A blank sheet",
    "screen": "GM screen",
    "report": "The story, as a keepsake",
    "player-story": "The log, for the players",
    "gm-story": "The log, for the GM",
    "graveyard": "The graveyard",
    "chronicle": "The chronicle",
}


class PrintDialog(QDialog):
    def __init__(
        self, controller: Controller, parent: QWidget, selected: int | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Print")
        self.controller, self._shown = controller, controller.revision
        view = controller.view(controller.gm)
        self._chain = view.game.has_chain
        # The preview would show them to the players.
        hidden = ["screen", "gm-story"] * view.secrets_hidden
        hidden += ["graveyard", "chronicle"] * self._chain
        offered = {what: title for what, title in _CHOICES.items() if what not in hidden}
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._folder = Path(documents) if Path(documents).is_dir() else Path.home()
        self._side, self.preview = QVBoxLayout(), Preview()
        self.what = self._choice("&What to print", offered)
        self.who = self._choice("W&hose sheet", {})
        self.paper = self._choice("P&aper", {name: name.title() for name in PAPERS})
        self.paper.setCurrentIndex(self.paper.findData(local_paper()))
        self.message = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._side.addSpacing(8)
        self._side.addWidget(self.message, 1)
        self.print_button = self._button("&Print…", lambda: run_job(self.message, self._print))
        self.pdf_button = self._button("&Save PDF…", lambda: run_job(self.message, self._save_pdf))
        self.markdown_button = self._button(
            "Save &Markdown…", lambda: run_job(self.message, self._save_md)
        )
        self._button("Close", self.reject)
        layout = QHBoxLayout(self)
        layout.addLayout(self._side, 1)
        layout.addWidget(self.preview, 3)
        self._list_characters(selected)
        if view.outcome and selected is None:
            self.what.setCurrentIndex(self.what.findData("report"))
        self.resize(QSize(1000, 1000).boundedTo(parent.size() * 0.96))
        for choice in (self.what, self.who, self.paper):
            choice.currentIndexChanged.connect(lambda: run_job(self.message, self._refresh))
        run_job(self.message, self._refresh)

    def _choice(self, title: str, options: dict[What, str] | dict[str, str]) -> QComboBox:
        label, choice = QLabel(title), QComboBox()
        choice.setAccessibleName(title.replace("&", ""))
        label.setBuddy(choice)
        # A long name must not widen the dialog.
        choice.setSizeAdjustPolicy(choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.setMinimumContentsLength(22)
        for key, text in options.items():
            choice.addItem(text, key)
        self._side.addWidget(label)
        self._side.addWidget(choice)
        return choice

    def _button(self, text: str, action: Callable[[], None]) -> QPushButton:
        button = QPushButton(text)
        button.setAccessibleName(text.replace("&", "").rstrip("…"))
        button.clicked.connect(action)
        self._side.addWidget(button)
        return button

    def _list_characters(self, selected: int | None) -> None:
        self.who.blockSignals(True)
        self.who.clear()
        self.who.addItem("Everyone")
        for character in self.controller.view(GM(secrets_hidden=True)).game.characters:
            self.who.addItem(character.name, character.id)
        self.who.setCurrentIndex(max(0, self.who.findData(selected)))
        self.who.blockSignals(False)

    def changeEvent(self, event: QEvent) -> None:
        """Play may have gone on in the window behind."""
        super().changeEvent(event)
        activated = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if activated and self._shown != self.controller.revision:
            self._shown = self.controller.revision
            self._list_characters(self.who.currentData())
            run_job(self.message, self._refresh)

    def _document(self, *, ambitions: bool = True) -> Document:
        what, who = self.what.currentData(), self.who.currentData()
        with waiting(self, "Reading the log…") as watch:
            return document_of(self.controller, what, who, ambitions=ambitions, watch=watch)

    def _refresh(self) -> str:
        what, chain = self.what.currentData(), self._chain
        self.who.setEnabled(what == "sheets")
        self.markdown_button.setEnabled(what.endswith("story"))
        self.markdown_button.setToolTip("Only the log can be saved as Markdown.")
        self.preview.show_pages(iter(()))
        self.preview.show_pages(self._document(ambitions=False).pages(self.paper.currentData()))
        if what == "sheets" and chain:
            return "Ambitions are left out of the preview. Each prints on its owner's strip."
        return "This holds secrets." if what == "gm-story" or (what == "screen" and chain) else ""

    def _print(self) -> str:
        return print_job(self, self._document(), self.paper.currentData())

    def _target(self, kind: str, suffix: str) -> Path:
        name = self.what.currentText().replace(",", "") + suffix
        path = choose_file(self, kind, self._folder / name)
        games.check_target(self.controller, path)
        self._folder = path.parent
        return path

    def _save_pdf(self) -> str:
        document, path = self._document(), self._target("PDF", ".pdf")
        return pdf_job(self, document, self.paper.currentData(), path)

    def _save_md(self) -> str:
        path, for_gm = self._target("Markdown", ".md"), self.what.currentData() == "gm-story"
        with waiting(self, "Saving the Markdown…") as watch:
            save_markdown(self.controller, path, for_gm=for_gm, watch=watch)
        return f"Saved as {saved_as(path)}."
