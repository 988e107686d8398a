"""Whose turn it is, as the game moves on or back."""

from suture_core.commands.replay import Moment
from suture_core.model.game import Game


def next_selected(selected: int, before: Game, now: Moment) -> int:
    """The id of the member to call on, given the one who was."""
    game = now.game
    waiting = [c.id for c in game.present if c.able and not c.acted]
    chain = [c.id for c in game.characters]
    if not (game.has_chain and waiting):
        return selected
    if game.round != before.round or selected not in chain:
        return waiting[0]
    # An undo or a cancel has given someone their turn back.
    given_back = [c.id for c in before.characters if c.acted and c.id in waiting]
    if given_back:
        return given_back[0]
    start = now.start or before
    had_a_turn = any(c.id == selected and c.able and not c.acted for c in start.characters)
    member = game.by_id(selected)
    done = member.acted or member.status == "still"
    if not now.prompt and ((had_a_turn and done) or not member.living):
        behind = [other for other in waiting if chain.index(other) > chain.index(selected)]
        return (behind or waiting)[0]
    return selected
