"""Puts the file that a command names inside the command, before it is played or saved."""

import binascii
from pathlib import Path

from suture_core import words
from suture_core.commands.binder import table_line
from suture_core.files import read_file

MOST_PICTURE_MEGABYTES = 8


def picture_line(picture: bytes) -> str:
    return f"picture data={binascii.b2a_base64(picture, newline=False).decode()}"


def attach(given: list[str], folder: Path) -> str:
    match [given[0].lower(), *given[1:]]:
        case ["table", name, source, *rest] if _is_path(source) and source.lower() != "built-in":
            from suture_core.tables.reader import read_table

            return f"{table_line(name, read_table(folder / source))} {words.join(*rest)}".rstrip()
        case ["picture", source] if _is_path(source):
            return picture_line(read_file(folder / source, MOST_PICTURE_MEGABYTES))
    return words.join(*given)


def _is_path(source: str) -> bool:
    return not source.startswith("data=")
