"""Time between fights: rest, sittings, and burying the dead."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted, sentences
from suture_core.model.campaign import MAX_DAY, MAX_SITTINGS, Grave
from suture_core.model.character import MAX_TEXT, Character, Pile
from suture_core.model.events import Event, handover
from suture_core.model.game import Game
from suture_core.rules.play import Play


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def begin_sitting(play: Play, day: date) -> None:
    number = min(MAX_SITTINGS, play.game.sitting + 1)
    play.set(sitting=number, sat_on=day)
    play.log(f"Sitting {number}", f"{in_words(day)}.", beat="sitting")


def rest(play: Play, days: int, hp_a_day: int | None) -> None:
    if play.game.day + days > MAX_DAY:
        raise Refusal(f"That would pass day {MAX_DAY:,}, which is the limit.")
    play.log(
        f"A rest of {counted(days, 'day')}",
        sentences(
            f"It is day {play.game.day + days}. Every pile is cleared.",
            f"Each day brings back {hp_a_day} HP." if hp_a_day else "",
        ),
        tone="good",
        beat="rest",
    )
    play.kill([c for c in play.game.characters if c.status == "doomed"], "They had only minutes.")
    bury(play)
    play.set(day=play.game.day + days)
    if hp_a_day is not None:
        play.set(rest_hp=hp_a_day)
    for character in play.game.characters:
        if character.living:
            _recover(play, character, days, hp_a_day or 0)


def _recover(play: Play, before: Character, days: int, hp_a_day: int) -> None:
    aged = [replace(injury, days=max(0, injury.days - days)) for injury in before.injuries]
    free_days = 0 if before.hp_held else max(0, days - before.days_to_heal)
    after = play.change(
        before,
        status="active",
        hp=max(before.hp, min(before.max_hp, before.hp + free_days * hp_a_day)),
        pile=Pile(),
        injuries=tuple(injury for injury in aged if injury.days or injury.maim),
        conditions=(),
        last_blow=None,
    )
    if not (before.pile.size or before.days_to_heal or after.hp != before.hp):
        return
    left, is_monster = after.days_to_heal, after.role == "monster"
    whole = after.hp >= after.max_hp and not is_monster
    state = "is mending" if left else "has recovered" if whole else "has rested"
    hp = f"HP {after.hp} of {after.max_hp}."
    play.log(
        f"{after.name} {state}",
        sentences(f"{counted(left, 'day')} to go." if left else "", "" if is_monster else hp),
        private=hp if is_monster else "",
        handover=handover(after, before.pile),
        who=[after],
        # That a monster regained HP would say that it had lost some.
        secret=is_monster and not (before.pile.size or before.days_to_heal),
    )


def bury(play: Play) -> None:
    play.game = with_graves(play.game, play.events)


def with_graves(game: Game, events: Sequence[Event]) -> Game:
    """With a grave for each of the party who has just died, and none for anyone who is raised."""
    living = {c.id for c in game.characters if c.living}
    kept = [grave for grave in game.graves if grave.id not in living]
    settled = living | {grave.id for grave in kept}
    deaths = {who: e for e in events if e.tone == "death" for who in e.who}
    dug = [
        _grave(game, c, deaths[c.id])
        for c in game.characters
        if c.id in deaths and c.id not in settled and c.side == "party"
    ]
    if not dug and len(kept) == len(game.graves):
        return game
    fallen = (*game.fight.fallen, *(grave.id for grave in dug if game.in_a_fight))
    return replace(game, graves=(*kept, *dug), fight=replace(game.fight, fallen=fallen))


def _grave(game: Game, c: Character, death: Event) -> Grave:
    # One who was doomed died of the last blow that reached the pile.
    blow = c.last_blow if death.story or c.pile.trauma else None
    return Grave(
        c.id,
        c.name,
        game.day,
        c.player,
        c.line,
        game.shown_title,
        blow.words if blow else "",
        death.story[:MAX_TEXT],
        (*death.topics, blow.kind) if blow else death.topics,
        c.hidden,
    )
