"""An open prompt, as it is shown while its dice come in."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from suture_core.base.wording import signed
from suture_core.model.events import Die
from suture_core.odds.chances import Odds, odds_of, percent
from suture_core.prompts.prompt import EFFECTS, Choice, Pick, Prompt, Removal, Shift
from suture_core.prompts.roll import Dice, Hand
from suture_core.views.scene import Ask, Band, Climb, Group

BEHIND_THE_SCREEN = Ask("The GM is busy behind the screen")
_FATES = {
    "dead": Band("Dead", "bad", 0),
    **dict.fromkeys(("maim", "injury"), Band("Lasting harm", "warn", 0)),
}
_FLESH_WOUND = Band("Flesh wound", "good", 0)
_SCALE = 100  # the highest total of a pile that is charted
_IN_WORDS = {"+": "One up", "0": "Stay", "-": "One down", "p": "Pain", "b": "Bleed", "t": "Trauma"}
_PHRASES = {"success": "to succeed", "pass": "that all pass", "unconscious": "to faint"}


def options_of(prompt: Prompt) -> tuple[str, ...]:
    if isinstance(prompt, Choice | Pick):
        return tuple(option.word for option in prompt.options)
    if isinstance(prompt, Shift):
        return ("+", "0", "-")
    if isinstance(prompt, Removal):
        return tuple(colour[0] for colour in prompt.pile.counts)
    return ("none", *EFFECTS)


def ask_of(
    prompt: Prompt, faces: Sequence[int] = (), total: int | None = None, *, with_odds: bool
) -> Ask:
    if not isinstance(prompt, Dice):
        options = options_of(prompt)
        terse = isinstance(prompt, Shift | Removal)
        in_words = tuple(_IN_WORDS[option] for option in options if terse)
        return Ask(prompt.title, prompt.detail, options=options, options_in_words=in_words)
    slots = prompt.slots
    faces = faces or [0] * len(slots)
    odds = odds_of(prompt, faces, total) if with_odds else Odds({})
    stated = [v for v in prompt.outcomes or odds.chances if v in odds.chances]
    return Ask(
        prompt.title,
        prompt.detail,
        dice=tuple(hand.sides for hand in slots),
        groups=groups_of(prompt, faces, odds),
        need=prompt.need,
        so_far=so_far(prompt, faces) if total is None else _in_words(total, "in all"),
        odds={verdict: str(odds.chances[verdict]) for verdict in stated},
        chance=" ".join(headline_chance(prompt, odds)),
        climb=_climb(prompt, _running_total(prompt, faces) if total is None else total),
    )


def groups_of(prompt: Dice, faces: Sequence[int], odds: Odds | None = None) -> tuple[Group, ...]:
    groups = []
    for index, (hand, rolled) in enumerate(zip(prompt.hands, prompt.by_hand(faces), strict=True)):
        pain = hand.pain_means or f"{signed(hand.pain).replace(' ', '')} Pain"
        notes = [
            pain if hand.pain else "",
            "" if hand.keep == "all" else f"keeps the {hand.keep}",
            percent(odds.by_hand[index]) if odds and len(odds.by_hand) > 1 else "",
        ]
        dice = tuple(Die(face, hand.sides, hand.colour) for face in rolled)
        groups.append(Group(label_of(hand), ", ".join(filter(None, notes)), dice))
    return tuple(groups)


def headline_chance(prompt: Dice, odds: Odds) -> tuple[str, str] | tuple[()]:
    """The gravest stated outcome that can still happen: ("25%", "to succeed")."""
    stated = [verdict for verdict in prompt.outcomes if verdict in odds.chances]
    if not stated:
        return ()
    verdict = next((v for v in stated if odds.chances[v]), stated[0])
    phrase = "to pass" if len(odds.by_hand) == 1 else _PHRASES.get(verdict, verdict)
    return percent(odds.chances[verdict]), phrase


def label_of(hand: Hand) -> str:
    if hand.colour:
        return f"{hand.count} {hand.colour.title()}"
    return hand.owner.name if hand.owner else "GM"


def _running_total(prompt: Dice, faces: Sequence[int]) -> int:
    total = prompt.bonus
    for hand, rolled in zip(prompt.hands, prompt.by_hand(faces), strict=True):
        if all(rolled):
            total += hand.worth(hand.kept(rolled))
        elif hand.keep == "all":
            total += sum(rolled)
    return total


def so_far(prompt: Dice, faces: Sequence[int]) -> str:
    if not prompt.takes_total or len(faces) < 2 or not any(faces):
        return ""
    hands = zip(prompt.hands, prompt.by_hand(faces), strict=True)
    # The television may have no room for each one's Pain, and the sum would then look wrong.
    pained = any(hand.pain and all(rolled) for hand, rolled in hands)
    extent = ("in all" if all(faces) else "so far") + ", after Pain" * pained
    return _in_words(_running_total(prompt, faces), extent)


def _in_words(total: int, extent: str) -> str:
    return f"{total} {extent}".replace("-", "−")


def _climb(prompt: Dice, reached: int) -> Climb | None:
    judge, totals = prompt.judge, range(1, _SCALE + 1)
    if judge and prompt.purpose == "centipede":
        target = next((total for total in totals if judge(total) == "success"), _SCALE)
        return Climb(reached, (Band("", "good", target),))
    if not judge or prompt.purpose != "pile":
        return None
    runs = groupby(totals, lambda total: _FATES.get(judge(total), _FLESH_WOUND))
    *bands, last = (replace(fate, last=max(run)) for fate, run in runs)
    # The last fate has no end, so it gets just enough of the scale to be seen.
    end = bands[-1].last * 5 // 4 + 1 if bands else _SCALE
    return Climb(reached, (*bands, replace(last, last=end)))
