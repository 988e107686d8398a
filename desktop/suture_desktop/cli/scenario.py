"""`suture scenario`: lists, checks, shows and prints scenarios. Only printing loads Qt."""

from argparse import Namespace
from pathlib import Path

import msgspec

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted, listed
from suture_core.model.scenario import Scenario
from suture_core.scenarios import library
from suture_core.scenarios.checks import problems
from suture_core.scenarios.editing import put
from suture_core.scenarios.files import encode
from suture_desktop.cli.qt_import import import_qt


def scenario(options: Namespace) -> tuple[str, list[str]]:
    """What to print, and what is amiss."""
    if options.paper and not options.pdf:
        raise Refusal("--paper is for the booklet: add --pdf FILE.")
    if options.scenario is None:
        if options.pdf:
            raise Refusal("Say which scenario to print: suture scenario NAME_OR_FILE --pdf FILE.")
        return _listing(as_json=options.json)
    found = library.find(options.scenario, Path())
    if options.pdf:
        _print(found, options)
    output = _json(found) if options.json else "" if options.pdf else _outline(found)
    return output, [problem.text for problem in problems(found)]


def _listing(*, as_json: bool) -> tuple[str, list[str]]:
    built_in = library.built_in()
    if as_json:
        return msgspec.json.encode([each.name for each in built_in]).decode(), []
    kept = library.kept()
    lines = [_title(each) for each in built_in]
    lines += [f"{_title(each.scenario)} (yours)" for each in kept if each.scenario]
    return "\n".join(lines), [each.problem for each in kept if each.problem]


def _title(found: Scenario) -> str:
    return f"{found.name}: {found.blurb}" if found.blurb else found.name


def _beyond(found: Scenario, number: int) -> tuple[str, ...]:
    return tuple(found.rooms[there].name for there in found.doors[number])


def _json(found: Scenario) -> str:
    both_ways = found
    for number in range(len(found.rooms)):
        both_ways = put(both_ways, ("rooms", number, "doors"), _beyond(found, number))
    return encode(both_ways).decode().rstrip()


def _outline(found: Scenario) -> str:
    lines = [_title(found)]
    for number, room in enumerate(found.rooms):
        beyond = [*_beyond(found, number), *["a way out"] * room.way_out]
        lines.append(f"  {room.name} leads to {listed(beyond) or 'nothing'}.")
    sizes = {"room": found.rooms, "obstacle": found.obstacles, "clue": found.clues}
    lines.append(f"It has {listed(counted(len(items), one) for one, items in sizes.items())}.")
    return "\n".join(lines)


def _print(found: Scenario, options: Namespace) -> None:
    from suture_desktop.system_libraries import platform_problem

    if options.pdf.resolve() == Path(options.scenario).resolve():
        raise Refusal("The PDF needs a different name from the scenario's file.")
    if problem := platform_problem("offscreen"):
        raise Refusal(problem)
    import_qt()
    from suture_desktop.printing.booklet import booklet
    from suture_desktop.printing.command import start_qt
    from suture_desktop.printing.documents import local_paper
    from suture_desktop.printing.output import save_pdf

    start_qt()
    save_pdf(booklet(found), options.paper or local_paper(), options.pdf)
