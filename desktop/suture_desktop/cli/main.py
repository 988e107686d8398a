"""The `suture` command. Each verb imports only what it needs, so `play` never loads Qt."""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from suture_core import __version__
from suture_core.base.refusal import Refusal
from suture_desktop.cli.qt_import import import_qt

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from suture_desktop.settings import PhonesPlace

_VERBS = ("play", "print", "scenario", "table")


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if not given or (len(given) == 1 and given[0] not in _VERBS and given[0][:1] != "-"):
            return _window(Path(given[0]) if given else None)
        if given[0] not in _VERBS and any(word.startswith("--phones") for word in given):
            return _window_with_phones(given)
        options = _parser().parse_args(given)
        options.run(options)
    except Refusal as refusal:
        _write(" ".join(str(refusal).splitlines()), error=True)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _bare_parser() -> "ArgumentParser":
    import argparse

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise Refusal(f"{self.prog}: {message}. See {self.prog} --help.")

    return Parser(
        prog="suture",
        usage="suture [SAVE [--phones ADDRESS:PORT [--phones-name NAME]]]\n"
        "       suture {play,print,scenario,table} ...",
        description="A game master's companion. Alone, or given a SAVE, it opens the window. "
        "--phones also serves the players' phones at that address, and prints their link.",
    )


def _parser() -> "ArgumentParser":
    parser = _bare_parser()
    parser.add_argument("--version", action="version", version=f"Suture {__version__}")
    verbs = parser.add_subparsers(required=True, prog="suture", title="without a window")

    play = verbs.add_parser("play", help="play a script, and print the log")
    play.add_argument(
        "script", metavar="SCRIPT", help="a file of commands, or - for standard input"
    )
    play.add_argument("--save", type=Path, help="create or continue this save")
    play.add_argument("--json", action="store_true", help="print the game as one JSON object")
    play.add_argument("--view", choices=("gm", "player"), default="gm", help="whose view to print")
    play.add_argument("--seed", type=int, metavar="N", help="make the virtual dice repeatable")
    play.add_argument("--all", action="store_true", help="print all of a long save's log")
    play.add_argument("--export", type=Path, metavar="FILE", help="write the game as a script")
    play.set_defaults(run=_play)

    paper = verbs.add_parser("print", help="print a save to a PDF")
    paper.add_argument("save", metavar="SAVE", type=Path)
    paper.add_argument("--pdf", type=Path, metavar="FILE", help="write this PDF")
    paper.add_argument(
        "--what",
        choices=("sheets", "gm", "report", "log", "graveyard", "chronicle"),
        default="sheets",
        help="character sheets (the default), the GM screen, the story, its every roll, "
        "or a campaign's graveyard or chronicle",
    )
    paper.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="by default, the locale's"
    )
    sheets = paper.add_mutually_exclusive_group()
    sheets.add_argument("--who", metavar="NAME", help="only this character's sheet")
    sheets.add_argument("--blank", action="store_true", help="one blank sheet, for a pencil")
    paper.add_argument(
        "--view", choices=("player", "gm"), help="whose log; by default, the players'"
    )
    paper.add_argument("--markdown", type=Path, metavar="FILE", help="write the log as Markdown")
    paper.set_defaults(run=_print)

    lab = verbs.add_parser("scenario", help="list the scenarios, or check, show or print one")
    lab.add_argument("scenario", metavar="NAME_OR_FILE", nargs="?")
    lab.add_argument("--json", action="store_true", help="print it, or the built-in names, as JSON")
    lab.add_argument("--pdf", type=Path, metavar="FILE", help="write the GM's booklet")
    lab.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="by default, the locale's"
    )
    lab.set_defaults(run=_scenario)

    table = verbs.add_parser(
        "table", help="show a built-in table, or read a file as the importer would"
    )
    table.add_argument("table", metavar="KIND_OR_FILE")
    table.add_argument("--json", action="store_true", help="print the rows as JSON")
    table.add_argument(
        "--all", action="store_true", help="print every table, and what was left out"
    )
    table.add_argument("--encoding", default="", help="read the file as this, such as cp1251")
    table.set_defaults(run=_table)
    return parser


def _write(text: str, *, error: bool = False) -> None:
    stream = sys.stderr if error else sys.stdout
    if stream is None:  # a windowed program may have no console
        return
    try:
        stream.flush()
        stream.buffer.write(text.encode("utf-8", "replace") + b"\n")
        stream.flush()
    except OSError as failure:
        # Python must not try to flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader such as `head` has had enough. Windows reports that as EINVAL.
        if failure.errno not in (errno.EPIPE, errno.EINVAL) and not error:
            raise Refusal(f"Cannot write the output: {failure.strerror}.") from failure


def _window_with_phones(given: list[str]) -> int:
    from suture_desktop.phones.addresses import read_place

    parser = _bare_parser()
    parser.add_argument("save", metavar="SAVE", type=Path)
    parser.add_argument(
        "--phones", metavar="ADDRESS:PORT", required=True, help="port 0 is any that is free"
    )
    parser.add_argument(
        "--phones-name", metavar="NAME", default="", help="a host name to put in the link"
    )
    options = parser.parse_args(given)
    return _window(options.save, read_place(options.phones, options.phones_name))


def _window(save: Path | None, phones: "PhonesPlace | None" = None) -> int:
    from suture_desktop.system_libraries import window_problem

    if problem := window_problem():
        raise Refusal(problem)
    gc.disable()  # start-up makes no garbage to speak of; run_app turns it on again
    import_qt()
    from suture_desktop.app import run_app

    return run_app(save, phones)


def _play(options: "Namespace") -> None:
    from suture_desktop.cli.play import play

    output, notices = play(options)
    for notice in notices:
        _write(notice, error=True)
    _write(output)


def _print(options: "Namespace") -> None:
    from suture_desktop.system_libraries import platform_problem

    if problem := platform_problem("offscreen"):
        raise Refusal(problem)
    import_qt()
    from suture_desktop.printing.command import print_save

    print_save(options)


def _scenario(options: "Namespace") -> None:
    from suture_desktop.cli.scenario import scenario

    output, notices = scenario(options)
    for notice in notices:
        _write(notice, error=True)
    if output:
        _write(output)


def _table(options: "Namespace") -> None:
    from suture_desktop.cli.table import table

    output, notices = table(options)
    for notice in notices:
        _write(notice, error=True)
    _write(output)
