"""A character as a card."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from suture_core.base.wording import counted, listed
from suture_core.model.character import Character
from suture_core.model.game import Game, Limits
from suture_core.odds.chances import percent
from suture_core.odds.forecast import toll_risks
from suture_core.rules.chain.rounds import is_due
from suture_core.rules.death_dice.conditions import meaning_of
from suture_core.rules.death_dice.toll import at_risk
from suture_core.views.advice import ADVICE
from suture_core.views.audience import Audience, knows_all
from suture_core.views.looks import looks_of
from suture_core.views.memo import Memo
from suture_core.views.scene import Card, Chip
from suture_core.views.secrecy import knows_numbers, veiled

_SWAYS = {
    "advantage": "Advantage",
    "disadvantage": "Disadvantage",
    "senses": "Senses dulled",
    "shaken": "Shaken",
}
_RISKS = {"dead": "death", "doomed": "doom", "unconscious": "faint"}
_CARDS = Memo[tuple[Character, int, str, str], Card]()


def _places(game: Game) -> dict[int, str]:
    """By id. Whoever is away from a chain has none."""
    if not game.has_chain:
        return {c.id: c.line or c.role.title() for c in game.characters}
    chain = game.present
    ends = {len(chain): "Rear", 1: "Front"}
    return {c.id: ends.get(place, str(place)) for place, c in enumerate(chain, 1)}


def cards_for(
    audience: Audience, known: Game, limits: Limits, cues: dict[int, str]
) -> tuple[Card, ...]:
    """`known` is the game as the audience knows it, which need not include its limits."""
    looks, places = looks_of(known.characters), _places(known)
    game = replace(known, limits=limits, characters=())  # no card rests on another character
    return _CARDS.each(
        audience,
        game,
        lambda key: _card(audience, game, replace(key[0], look=key[1]), *key[2:]),
        ((c, looks[c.id], places.get(c.id, ""), cues.get(c.id, "")) for c in known.characters),
    )


def card_of(audience: Audience, game: Game, c: Character) -> Card:
    return _card(audience, game, c, _places(game).get(c.id, ""), "")


def _card(audience: Audience, game: Game, c: Character, place: str, cue: str) -> Card:
    badges = {"Away": c.away, "Hidden": c.hidden, cue: bool(cue), "Acted": c.acted and c.living}
    wounds, numbers = game.has_wounds, knows_numbers(audience, c)
    odds = numbers and (knows_all(audience) or game.odds_shown)
    # The GM needs to know which actions a loss touches. The players get a neutral word.
    rolling = cue == "Rolling"  # the prompt has their odds, and their pile is half changed
    unnamed = () if knows_all(audience) else game.limits
    return Card(
        name=c.name,
        status=c.status,
        player=c.player,
        line=c.line,
        look=c.look,
        place=place,
        badge=next((badge for badge, holds in badges.items() if holds), ""),
        human=c.human if game.has_chain else None,
        blind=c.sightless and "eyes" not in unnamed,
        lost_eye=None if "eyes" in unnamed else c.lost_eye,
        questions=c.questions,
        limbs=() if "limb" in unnamed else c.limbs_gone,
        hp=c.hp if wounds and numbers else None,
        max_hp=c.max_hp if wounds and numbers else None,
        pain=c.pile.pain if wounds else None,
        bleed=c.pile.bleed if wounds else None,
        trauma=c.pile.trauma if wounds else None,
        chips=tuple(_chips(game, veiled(game, c), unnamed)) if c.living else (),
        warning=_warning(game, c, odds)
        if c.living and not (c.away or game.outcome or rolling)
        else "",
    )


def _when(game: Game, first: int, last: int) -> str:
    if last <= game.round:
        return "this round"
    end = "next round" if last == game.round + 1 else f"round {last}"
    return end if first == last else f"through {end}"


def _chips(game: Game, c: Character, unnamed: Container[str]) -> Iterator[Chip]:
    if c.standing != "active":
        grave = c.status == "doomed" or c.despairing
        yield Chip(
            c.standing.capitalize(), "bad" if grave else "warn", advice=ADVICE.get(c.standing, "")
        )
    for effect in c.effects:
        name = (
            "Hindered" if effect.sway == "senses" and "senses" in unnamed else _SWAYS[effect.sway]
        )
        text = f"{name} {_when(game, effect.first, effect.last)}"
        advice = ADVICE["unnamed" if name == "Hindered" else effect.sway]
        yield Chip(text, "good" if effect.sway == "advantage" else "warn", name, advice=advice)
    if c.blind and "eyes" in unnamed:
        yield Chip("Lasting disadvantage", brief="Hindered", advice=ADVICE["unnamed"])
    elif c.blind:
        yield Chip("Blind", advice=ADVICE["blind"])
    if c.limbs and "limb" in unnamed:
        yield Chip(counted(len(c.limbs), "lasting effect"), advice=ADVICE["unnamed"])
    elif c.limbs:
        lost = f"No {', '.join(c.limbs).replace('-', ' ')}"
        yield Chip(
            lost,
            brief=f"{len(c.limbs)} limbs gone" if c.limbs[1:] else "",
            advice=ADVICE["unnamed"],
        )
    for injury in c.injuries:
        days = f", {counted(injury.days, 'day')}" if injury.days else ""
        days += " to heal" * bool(days and injury.maim)  # or the loss would seem to pass
        advice = ADVICE["injury" if injury.days else "maim"]
        yield Chip(injury.name + days, brief=injury.name, advice=advice)
    for condition in c.conditions:
        when = _when(game, game.round, condition.last) + " (secret)" * condition.secret
        meaning = meaning_of(condition.name)
        advice = meaning or ADVICE["condition"]
        yield Chip(f"{condition.name} {when}", "plain", condition.name, advice, meaning)
    if c.fed and not game.excludes("feeding"):
        yield Chip("Saves next round", advice=ADVICE["fed"])
    if c.questions:
        yield Chip(
            f"Owed {counted(c.questions, 'question')}",
            "good",
            counted(c.questions, "question"),
            advice=ADVICE["questions"],
        )
    if c.ambition_known and c.ambition:
        yield Chip(c.ambition, "plain", advice=ADVICE["ambition"])


def _warning(game: Game, c: Character, odds: bool) -> str:
    if c.status == "doomed" and not game.has_chain:
        return "Minutes to live"
    deadlines = [since for since in (c.despair_since, c.doomed_since) if since is not None]
    if deadlines:
        return "Dies this round" if is_due(min(deadlines), game.round) else "Dies next round"
    if not c.pile.size or not at_risk(game, c):
        return ""
    if odds and (risks := risks_in_words(game, c)):
        return f"Round's end: {risks}"
    rolls = ["rolls the Hit Die"] * bool(c.pile.trauma or (c.pile.pain and c.status == "active"))
    takes = [f"takes {c.pile.bleed} damage"] * bool(c.pile.bleed)
    return f"Round's end: {listed([*rolls, *takes])}" if rolls or takes else ""


def risks_in_words(game: Game, character: Character) -> str:
    risks = toll_risks(game, character)
    return " · ".join(f"{word} {percent(risks[s])}" for s, word in _RISKS.items() if s in risks)
