"""Centipede saves: whether what is done to one member reaches the rest."""

from collections.abc import Sequence

from suture_core.model.character import Character
from suture_core.model.events import names
from suture_core.model.game import Game
from suture_core.prompts.roll import Dice, Hand
from suture_core.rules.play import Play

SAVE_BONUS = 4


def face_to_save(game: Game, centipede: int | None = None) -> int | None:
    """The least that passes on the d6, or None while nobody has to roll."""
    centipede = game.centipede if centipede is None else centipede
    return centipede - SAVE_BONUS + 1 if centipede >= int(game.ruling("saves-from")) else None


def save_summary(game: Game, centipede: int | None = None) -> str:
    face = face_to_save(game, centipede)
    if face is None:
        return f"saves begin at {game.ruling('saves-from')}"
    return f"saves on {face}+" if face <= 6 else "saves always fail"


def save(play: Play, members: Sequence[Character], stakes: str, topic: str = "") -> list[Character]:
    """Everyone saves in one prompt; returns those who fail.

    `topic` is the experiment that would spread. Once it is excluded, nobody rolls or fails.
    """
    if play.game.excludes(topic):
        return []
    if not members or not play.take_rulings(lambda game: face_to_save(game) is not None):
        return []
    members = [play.now(member) for member in members]
    centipede = play.game.centipede
    face, pains = face_to_save(play.game) or 1, [play.hooks.hindrance(m) for m in members]
    rule = f"d6 + {SAVE_BONUS} must beat Centipede {centipede}."

    def judge(total: int) -> str:
        return "pass" if total > centipede else "fail"

    roll = play.roll(
        Dice(
            purpose="save",
            title="Centipede save",
            detail=f"{rule} {stakes}",
            topics=(topic,),
            neutral=("Centipede save", rule),
            who=tuple(members),
            hands=tuple(
                Hand(owner=m, pain=-pain, pain_means=_in_pain(face + pain))
                for m, pain in zip(members, pains, strict=True)
            ),
            bonus=SAVE_BONUS,
            judge=judge,
            outcomes=("pass",),
            each=True,
            need=_need(face, pains),
        )
    )
    failed = [m for index, m in enumerate(members) if judge(roll.total_of(index)) == "fail"]
    sums = "; ".join(
        f"{m.name} {roll.working_of(index)} + {SAVE_BONUS} = {roll.total_of(index)}"
        for index, m in enumerate(members)
    )
    if failed:
        headline = f"{names(failed)} {'fails' if len(failed) == 1 else 'fail'} the save"
    else:
        headline = f"{members[0].name} saves" if len(members) == 1 else "Everyone saves"
    tone = "bad" if failed else "good"
    play.log(headline, f"To beat {centipede}: {sums}.", who=members, tone=tone)
    return [] if play.game.excludes(topic) else failed


def _need(face: int, pains: Sequence[int]) -> str:
    if face + min(pains) > 6:
        return "Cannot pass"
    return f"Need {face + min(pains)}+{', more in Pain' * (len(set(pains)) > 1)}"


def _in_pain(face: int) -> str:
    return f"needs {face}+" if face <= 6 else "cannot pass"


def call_for_save(play: Play, members: Sequence[Character]) -> None:
    """A save at the GM's will, whose result is only logged."""
    save(play, members, "The GM says what follows.")
    if face_to_save(play.game) is None:
        below = play.game.ruling("saves-from")
        headline = f"{names(members)} {'saves' if len(members) == 1 else 'save'}"
        play.log(headline, f"Below Centipede {below} nobody rolls.", who=members, tone="good")
