"""Printing or saving a document from a dialog: each shows its progress, and says what it did."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLabel, QWidget

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted
from suture_desktop.printing.choosers import choose_printer
from suture_desktop.printing.documents import Document
from suture_desktop.printing.output import save_pdf, send
from suture_desktop.widgets.waiting import waiting


def print_job(parent: QWidget, document: Document, paper: str) -> str:
    printer = choose_printer(parent, document.layout(paper))
    with waiting(parent, "Printing…") as watch:
        count = send(document, printer, watch)
    return f"Sent {counted(count, 'page')} to {printer.printerName()}."


def pdf_job(parent: QWidget, document: Document, paper: str, path: Path) -> str:
    with waiting(parent, "Saving the PDF…") as watch:
        count = save_pdf(document, paper, path, watch)
    return f"Saved {counted(count, 'page')} as {saved_as(path)}."


def saved_as(path: Path) -> str:
    """With only the folder's own name, since a whole path cannot wrap."""
    return f"{path.name}, in {path.parent.name or path.parent}"


def run_job(message: QLabel, job: Callable[[], str]) -> None:
    """Shows what it did, or why it was refused."""
    try:
        message.setText(job())
    except Refusal as refusal:
        message.setText(str(refusal))
