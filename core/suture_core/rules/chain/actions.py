"""What a member can do with a turn, and the rescue that needs none."""

from typing import Any

from msgspec import Struct

from suture_core.base.refusal import Refusal
from suture_core.base.wording import sentences
from suture_core.model.character import START_HUMAN, Character
from suture_core.model.game import Game
from suture_core.model.scenario import Attempt
from suture_core.prompts.roll import PAIN_COUNTED, Dice, Hand, Keep, or_under, total_range
from suture_core.rules.chain.finds import mark_found
from suture_core.rules.chain.punishment import punish
from suture_core.rules.chain.rooms import put_clue_away
from suture_core.rules.chain.scenes import attempt_at, has_happened, outcome_name
from suture_core.rules.chain.stats import (
    announce_centipede,
    announce_human,
    end_game,
    set_centipede,
    set_human,
    sway,
)
from suture_core.rules.play import Play

MARKS = ("sight", "hearing", "obstacle", "escape", "advantage", "disadvantage")


class Intent(Struct, frozen=True):
    """What an action relies on and aims at, and the GM's words for it."""

    marks: frozenset[str] = frozenset()
    words: str = ""


class ActionRoll(Dice, frozen=True, kw_only=True):
    """It keeps its intent, so that the GM can mark it differently before it is rolled."""

    intent: Intent


def take_turn(play: Play, member: Character, *, willing: bool = False) -> None:
    if not play.game.round:
        raise Refusal("Nobody can act until the first round opens.")
    if not (member.willing if willing else member.able):
        what = "will not work with the others" if member.able else "cannot act"
        raise Refusal(f"{member.name} is {member.standing}, and {what}.")
    if member.acted:
        raise Refusal(f"{member.name} has already had a turn this round.")
    play.change(member, acted=True, stirred=True)
    put_clue_away(play)


def keep_for(game: Game, member: Character, marks: frozenset[str], *, human: bool) -> Keep:
    """Which of two dice an action roll keeps; "all" is a single die."""
    better: Keep = "lower" if human else "higher"
    worse: Keep = "higher" if human else "lower"
    sways = {e.sway for e in member.effects if e.first <= game.round <= e.last}
    dulled = "senses" in sways and marks & {"sight", "hearing"}
    ways: set[Keep] = set()
    if "disadvantage" in sways | marks or dulled or (member.sightless and "sight" in marks):
        ways.add(worse)
    if ("advantage" in sways and human) or "advantage" in marks:
        ways.add(better)
    if "shaken" in sways:
        ways.add("lower" if game.ruling("shaken") == "lower" else worse)
    return ways.pop() if len(ways) == 1 else "all"


def _hand(play: Play, member: Character, marks: frozenset[str], *, human: bool) -> Hand:
    keep = keep_for(play.game, member, marks, human=human)
    count, pain = 1 if keep == "all" else 2, play.hooks.hindrance(member)
    if human:
        return Hand(count, owner=member, keep=keep, pain=pain, pain_means=PAIN_COUNTED)
    return Hand(count, owner=member, keep=keep, pain=-pain)


def group_target(game: Game) -> int:
    counted = game.present if game.ruling("threshold") == "chain" else game.willing
    return len(counted) * 7 // 2


def _verdict(succeeds: bool) -> str:
    return "success" if succeeds else "failure"


def _aim(game: Game, member: Character, intent: Intent, attempt: Attempt | None) -> str:
    """Checks what the action is aimed at, and puts the action in words."""
    if "obstacle" in intent.marks and not game.obstacle:
        raise Refusal("No obstacle stands.")
    if "obstacle" in intent.marks and game.obstacle_room != game.room:
        where = game.route[game.obstacle_room]
        raise Refusal(f"The obstacle is tackled from the room where it arose: {where}.")
    if "escape" in intent.marks and game.obstacle:
        raise Refusal(f"Nobody can escape while an obstacle stands: {game.obstacle}.")
    if "escape" in intent.marks and member.fixated:
        raise Refusal(f"{member.name} is fixated, and cannot aim at escape.")
    if attempt:
        return attempt.to
    if "obstacle" in intent.marks:
        return intent.words or f"get past {game.obstacle}"
    return intent.words or ("escape" if "escape" in intent.marks else "")


def _story(play: Play, attempt: Attempt | None, intent: Intent, won: bool) -> dict[str, Any]:
    """The scenario's words for the result, told once. An escape's are kept for the ending."""
    if attempt is None or (won and "escape" in intent.marks):
        return {}
    if not won and has_happened(play.game, attempt, won):
        return {}
    mark_found(play, outcome_name(attempt, won))
    return {"story": attempt.success if won else attempt.failure, "tagged": True}


def _achieve(play: Play, intent: Intent, attempt: Attempt | None) -> None:
    if "obstacle" in intent.marks:
        detail = f"The party is past {play.game.obstacle}."
        play.log("The way is clear", detail, tone="good", beat="cleared")
        play.set(obstacle="", obstacle_room=0)
    if "escape" in intent.marks:
        end_game(play, "escaped", attempt.success if attempt else "")


def _stakes(intent: Intent) -> str:
    return "If it succeeds, the party escapes and the game ends." * ("escape" in intent.marks)


def _titled(title: str, aim: str) -> str:
    return f"{title}: {aim}" if aim else title


def human_action(play: Play, member: Character, intent: Intent) -> None:
    take_turn(play, member)
    play.take_rulings()
    attempt = attempt_at(play.game, "human", intent.marks, intent.words)
    aim = _aim(play.game, member, intent, attempt)
    pursuit = f"Fixated: it must pursue their ambition. {member.ambition}" if member.fixated else ""
    hand = _hand(play, member, intent.marks, human=True)
    less = f", less {hand.pain} for Pain" * bool(hand.pain)
    rule = f"{member.name} must roll at or under Human {member.human}{less}."
    roll = play.roll(
        ActionRoll(
            purpose="human",
            title=_titled("Human Action", aim),
            detail=sentences(rule, pursuit, _stakes(intent)),
            who=(member,),
            hands=(hand,),
            judge=lambda total: _verdict(total <= member.human),
            outcomes=("success",),
            need=or_under(member.human, hand.pain),
            intent=intent,
        )
    )
    won = roll.verdict == "success"
    move = set_human(play, member, member.human + (1 if won else -1))
    play.log(
        _titled(f"{member.name} {'succeeds' if won else 'fails'}", aim),
        f"Rolled {roll.working()} against Human {member.human}. {move}",
        who=[member],
        tone="good" if won else "bad",
        **_story(play, attempt, intent, won),
    )
    announce_human(play, member)
    if won:
        _achieve(play, intent, attempt)


def centipede_action(play: Play, member: Character, intent: Intent) -> None:
    take_turn(play, member, willing=True)
    play.take_rulings()
    attempt = attempt_at(play.game, "centipede", intent.marks, intent.words)
    aim = _aim(play.game, member, intent, attempt)
    rollers, target = play.game.willing, group_target(play.game)
    for roller in rollers:
        play.change(roller, stirred=True)
    hands = tuple(_hand(play, roller, intent.marks, human=False) for roller in rollers)
    out = [f"{c.name} is {c.standing}" for c in play.game.present if not c.willing]
    best = total_range(hands)[-1] + sum(hand.pain for hand in hands)
    roll = play.roll(
        ActionRoll(
            purpose="centipede",
            title=_titled("Centipede Action", aim),
            detail=sentences(
                f"Together they need {target}.",
                _stakes(intent),
                f"Out of reach: the best they can do is {best}." if best < target else "",
                f"Not rolling: {'; '.join(out)}." if out else "",
            ),
            offer=("threshold", "rollers") if best < target and out and _by_chain(play) else None,
            who=(member,),
            hands=hands,
            judge=lambda total: _verdict(total >= target),
            outcomes=("success",),
            takes_total=True,
            need=f"Need {target}",
            intent=intent,
        )
    )
    detail = f"Rolled {roll.working()} against {target}."
    before, story = play.game.centipede, _story(play, attempt, intent, roll.verdict == "success")
    if roll.verdict == "success":
        move = set_centipede(play, before + 1)
        play.log(
            _titled("The party succeeds", aim),
            f"{detail} {move}",
            who=rollers,
            tone="good",
            **story,
        )
        if "escape" not in intent.marks:
            announce_centipede(play, before)
        _achieve(play, intent, attempt)
    else:
        play.log(_titled("The party fails", aim), detail, who=rollers, tone="bad", **story)
        punish(play)


def _by_chain(play: Play) -> bool:
    return play.game.ruling("threshold") == "chain"


def _steady(play: Play, member: Character) -> str:
    sway(play, member, "shaken")
    return f"{member.name}'s {set_human(play, member, START_HUMAN)} Shaken next round."


def rescue(play: Play, member: Character) -> None:
    if not member.despairing:
        raise Refusal(f"{member.name} is {member.standing}: a rescue is for the living at Human 0.")
    if not play.game.willing:
        raise Refusal("A rescue needs a willing member, and there is none.")
    before = play.game.centipede
    detail = f"{_steady(play, member)} {set_centipede(play, before + 1)}"
    play.log(f"The party rescues {member.name}", detail, who=[member], tone="good")
    announce_centipede(play, before)


def talk_down(play: Play, helper: Character, member: Character) -> None:
    if helper.id == member.id:
        raise Refusal(f"{member.name} needs someone else to talk them down.")
    if not member.fixated:
        raise Refusal(f"{member.name} is {member.standing}: only the fixated are talked down.")
    take_turn(play, helper)
    play.take_rulings()
    resistance = Hand(owner=member, pain=play.hooks.hindrance(member), opposing=True)
    roll = play.roll(
        Dice(
            purpose="talk",
            title=f"{helper.name} tries to talk {member.name} down",
            detail=f"{helper.name} must roll strictly lower than {member.name}.",
            who=(helper, member),
            hands=(_hand(play, helper, frozenset(), human=True), resistance),
            judge=lambda difference: _verdict(difference < 0),
            outcomes=("success",),
            need="Roll lower",
        )
    )
    won = roll.verdict == "success"
    play.log(
        f"{helper.name} {'talks' if won else 'fails to talk'} {member.name} down",
        sentences(
            f"Rolled {roll.working_of(0)} against {roll.working_of(1)}.",
            _steady(play, member) if won else "",
            f"{helper.name}'s {set_human(play, helper, helper.human + (1 if won else -1))}",
        ),
        who=[helper, member],
        tone="good" if won else "bad",
    )
    announce_human(play, helper)
