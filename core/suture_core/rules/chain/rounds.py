"""Ending one round of the chain, and opening the next."""

from suture_core.base.refusal import Refusal
from suture_core.model.events import handover
from suture_core.model.game import MIN_IN_CHAIN
from suture_core.rules.chain import lab
from suture_core.rules.chain.experiments import feeding_save
from suture_core.rules.chain.stats import end_game, end_if_nobody_lives
from suture_core.rules.play import Play


def next_round(play: Play, ask: bool = False) -> None:
    if play.game.round:
        _end_round(play, ask)
    elif (count := len(play.game.present)) < MIN_IN_CHAIN:
        raise Refusal(f"A chain needs at least {MIN_IN_CHAIN} players, and has {count}.")
    if not play.game.outcome:
        _open_round(play)


def is_due(since: int | None, round_number: int) -> bool:
    """Whether a deadline that started in round `since` falls at the end of this round."""
    return since is not None and since < round_number


def _end_round(play: Play, ask: bool) -> None:
    now = play.game.round
    if play.game.held is not None:
        lab.spring(play, ask, at_the_end=True)
    play.hooks.toll(play)
    play.kill(
        [c for c in play.game.living if is_due(c.despair_since, now)],
        "A whole round without the will to live.",
    )
    play.kill([c for c in play.game.living if is_due(c.doomed_since, now)], "Their time ran out.")
    if end_if_nobody_lives(play):
        return
    if is_due(play.game.assimilating_since, now):
        end_game(play, "assimilated")
    elif not any(c.status in ("active", "still") for c in play.game.living):
        _wake_everyone(play)


def _wake_everyone(play: Play) -> None:
    for member in play.game.living:
        if member.status == "unconscious":
            woken = play.change(member, status="active", pile=member.pile.plus(-member.pile.pain))
            play.log(
                f"{member.name} comes round",
                "Nobody was left awake.",
                handover=handover(woken, member.pile),
                who=[member],
            )


def _open_round(play: Play) -> None:
    play.open_round()
    lab.roll_lab_action(play)
    # Listed before any is rolled: a failure now is passed on to the next round, not this one.
    owing = [member for member in play.game.living if member.fed]
    for member in play.game.characters:
        if member.fed:
            play.change(member, fed=False)
    for member in owing:
        feeding_save(play, member)
