"""Private notes between a player and the GM, and clues that one player alone has found."""

from suture_core.base import syntax
from suture_core.base.refusal import Refusal
from suture_core.control.phones.register import Note, Register
from suture_core.model.character import MAX_TEXT
from suture_core.model.game import Game
from suture_core.model.tags import topics_in, within_limits
from suture_core.rules.chain.finds import Thing, is_found, things_in
from suture_core.views.phone import Letter

MAX_NOTES = 200  # from the GM to one character, or from one phone


def add_note(register: Register, note: Note) -> None:
    note.text = syntax.text(note.text, "A note", MAX_TEXT)
    if not note.text:
        raise Refusal("The note is empty.")
    alike = (n for n in register.notes if (n.author, n.character) == (note.author, note.character))
    if sum(1 for _ in alike) >= MAX_NOTES:
        raise Refusal(f"There are already {MAX_NOTES} of these notes, which is the limit.")
    register.notes.append(note)


def clues_in(game: Game) -> dict[str, Thing]:
    return {thing.name: thing for thing in things_in(game) if thing.sort == "clue"}


def letters(game: Game, notes: list[Note]) -> tuple[Letter, ...]:
    """Newest first. A clue is within today's limits, and goes if its finding is undone."""
    clues = clues_in(game) if any(note.is_clue for note in notes) else {}
    found = []
    for note in reversed(notes):
        if not note.is_clue:
            found.append(Letter(not note.author, note.text))
        elif (clue := clues.get(note.text)) and is_found(game, clue):
            picture = b"" if game.veils(*topics_in(clue.text)) else clue.picture
            found.append(Letter(True, within_limits(clue.text, game.limits), clue.name, picture))
    return tuple(found)


def clues_shown(game: Game) -> tuple[Letter, ...]:
    """Newest first, and without their pictures, which would be sent to every phone."""
    clues = clues_in(game) if game.clues_shown else {}
    shown = (name for name in reversed(game.clues_shown) if name in clues)
    return tuple(Letter(True, within_limits(clues[n].text, game.limits), n) for n in shown)
