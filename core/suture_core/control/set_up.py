"""Starting a game with the GM's own tables, and filling what is left of set-up at random."""

from suture_core.base.refusal import Refusal
from suture_core.commands import binder, exploring, overrides, party, playing
from suture_core.control.controller import Controller
from suture_core.model.game import MAX_DEAL, MIN_IN_CHAIN
from suture_core.model.scenario import Scenario
from suture_core.model.table import STORY_TABLES
from suture_core.rules.chain.setup import DEFAULT_ROUTE, SETUP_TABLES
from suture_core.scenarios import library as scenarios
from suture_core.session.session import Session
from suture_core.tables import library

_NAMES = ("Ada", "Bram", "Cleo", "Dov", "Eun", "Faiz", "Greta", "Hugo", "Ines", "Joss")
_SCIENTISTS = ("Dr Aldous Finch", "Dr Marit Voss", "Professor Quill", "Dr Ilse Harrow")


def start_game(controller: Controller, mode: str) -> None:
    """The game takes its own copy of each wound and story table in the library."""
    with controller.changing() as session:
        session.enter(party.start(mode).line)
        for entry in library.entries():
            if entry.role != "other":
                try:
                    session.enter(binder.use_table(entry.name, library.load(entry)).line)
                except Refusal as refusal:
                    raise Refusal(f"{refusal} Mend or discard it under Game, Tables.") from refusal


def choose_scenario(controller: Controller, scenario: Scenario | None) -> None:
    """None is a bare line of rooms."""
    deal = controller.session.random.randint(1, MAX_DEAL)
    controller.send(
        exploring.use_scenario(scenario, deal) if scenario else exploring.route(DEFAULT_ROUTE)
    )


def choose_any_scenario(controller: Controller) -> None:
    choose_scenario(controller, controller.session.random.choice(scenarios.built_in()))


def roll_what_is_left(controller: Controller) -> None:
    """The capture, the Scientist and the ambitions, so that there are scenes to read."""
    with controller.changing() as session:
        if not session.game.details.get("scientist"):
            name = session.random.choice(_SCIENTISTS)
            session.enter(overrides.override(None, [("scientist", name)]).line)
        for table in SETUP_TABLES:
            # A scenario is its own lab, whether or not it is one of the table's.
            if not (session.game.details.get(table) or (table == "lab" and session.game.scenario)):
                session.enter(party.setup(table).line, ">")
        for member in session.game.characters:
            if not member.ambition:
                session.enter(party.setup("ambition", member, _spare_ambition(session)).line)


def _spare_ambition(session: Session) -> int:
    """A row of the table that nobody has yet, while there is one."""
    table, taken = session.game.tables["ambition"], {c.ambition for c in session.game.characters}
    rows = range(1, STORY_TABLES["ambition"] + 1)
    return session.random.choice([n for n in rows if table.row(n).text not in taken] or rows)


def fill_the_rest(controller: Controller) -> None:
    """Ends on the first round's Lab Action, which the GM may want to roll by hand."""
    with controller.changing() as session:
        if not session.game.has_chain:
            return
        spare = [name for name in _NAMES if not session.game.find(name)]
        for name in session.random.sample(spare, max(0, MIN_IN_CHAIN - len(session.game.present))):
            session.enter(party.add(name).line)
        roll_what_is_left(controller)
        if not _is_ordered(session):
            session.enter(party.order().line)
            while session.moment.prompt:
                session.enter(">")
        session.enter(playing.next_round().line)


def _is_ordered(session: Session) -> bool:
    entries = (step.body.entry for step in session.save.ancestors(session.save.head))
    ordering = (party.order.name, party.move.name)
    return any(e and e.is_command and e.text.split()[0].lower() in ordering for e in entries)
