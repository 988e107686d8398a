"""The Lab Action: rolled in secret, held, and sprung as an experiment, an obstacle or a boon."""

from suture_core.base.refusal import Refusal
from suture_core.base.wording import fold
from suture_core.model.scenario import MAX_HANDOUT
from suture_core.model.table import MAX_LABEL
from suture_core.model.tags import within_limits
from suture_core.prompts.prompt import Choice, Option, Pick, Shift
from suture_core.prompts.roll import Dice, Hand
from suture_core.rules.chain.finds import Sort, Thing, boon_offers, find, mark_found, reveal_flaw
from suture_core.rules.chain.punishment import experiment
from suture_core.rules.chain.scenes import coming_obstacle
from suture_core.rules.chain.stats import announce_human, set_centipede, set_human
from suture_core.rules.play import Play

LAB_ACTIONS = (
    "an experiment",
    "an obstacle",
    "an obstacle",
    "nothing new",
    "nothing new",
    "a boon",
)
BOONS = (
    "Earlier experiments",
    "Broken equipment",
    "A clue",
    "Their belongings",
    "A weapon",
    "The fatal flaw",
)
_TURNS_UP: dict[int, Sort] = {1: "earlier", 2: "equipment", 3: "clue", 5: "weapon"}


def hold(play: Play, die: int | None) -> None:
    play.set(held=die, revealed=tuple(key for key in play.game.revealed if key != "held"))


def roll_lab_action(play: Play) -> None:
    roll = play.roll(
        Dice(
            purpose="lab",
            title="The Lab Action",
            detail="Roll in secret. It is held until you spring it, or the round ends.",
            hands=(Hand(),),
            judge=lambda face: LAB_ACTIONS[face - 1],
            screened=True,
        )
    )
    hold(play, roll.total)
    play.log(f"Lab Action held: {roll.verdict}", f"Rolled {roll.total}.", secret=True)


def spring(play: Play, ask: bool = False, *, at_the_end: bool = False) -> None:
    """With `ask`, the GM is shown a boon's item or clue first, and may take another."""
    game = play.game
    if game.held is None or not game.round:
        raise Refusal("No Lab Action is held: the next is rolled when a round opens.")
    action = LAB_ACTIONS[game.held - 1]
    hold(play, None)
    if action == "an experiment":
        play.set(visits=game.visits + 1)
        experiment(play)
    elif action == "an obstacle":
        _obstacle(play)
    elif action == "a boon":
        _boon(play, ask)
    elif at_the_end:  # it is still on show in the next round, which may be anything but quiet
        play.log("The lab was quiet", f"Nothing new happened in round {game.round}.")
    else:
        play.log("The lab is quiet", "Nothing new happens.")


def _obstacle(play: Play) -> None:
    game, obstacle = play.game, coming_obstacle(play.game)
    if not game.obstacle:
        play.set(obstacle=obstacle.name, obstacle_room=game.room, next_obstacle="")
        mark_found(play, obstacle.name)
    play.log(
        f"{'Still in' if game.obstacle else 'In'} the way: {obstacle.name}",
        "The party cannot go on, or escape, until an action aimed at it succeeds.",
        story="" if game.obstacle else obstacle.read,
        tagged=True,
        tone="bad",
        beat="obstacle",
    )


def _boon(play: Play, ask: bool) -> None:
    face = play.roll(
        Dice(
            purpose="boon",
            title="The party finds a boon",
            detail="  ·  ".join(f"{face}\u00a0{boon}" for face, boon in enumerate(BOONS, 1)),
            hands=(Hand(),),
            judge=lambda face: BOONS[face - 1],
        )
    ).total
    scenario, headline = play.game.scenario, f"A boon: {BOONS[face - 1].lower()}"
    own = scenario.belongings if scenario and face == 4 else ""
    story = own or play.game.tables["boon"].row(face).text
    play.log(headline, f"Rolled {face}.", story=story, tagged=bool(own), tone="good", beat="boon")
    if face in _TURNS_UP:
        _turn_up(play, _TURNS_UP[face], ask)
    if face in (1, 3):
        _shift(play)
    elif face == 4:
        _belongings(play)
    elif face == 6:
        reveal_flaw(play)


def _turn_up(play: Play, sort: Sort, ask: bool) -> None:
    offers = boon_offers(play.game, sort)
    if not offers:
        return
    thing = offers[0]
    if ask:
        is_clue, limits = sort == "clue", play.game.limits
        prompt = Pick(
            purpose="find",
            title="Not shown yet: what they find",
            options=tuple(Option(t.name, t.name, within_limits(t.text, limits)) for t in offers),
            longest=MAX_HANDOUT if is_clue else MAX_LABEL,
            screened=True,
        )
        chosen = prompt.read(play.ask(prompt))
        play.log(f"Chosen: {chosen}", secret=True)
        own = (
            Thing(sort, "A note", chosen)
            if is_clue
            else Thing(sort, chosen, carried=sort != "earlier")
        )
        thing = next((each for each in offers if fold(each.name) == fold(chosen)), own)
    find(play, thing, anew=True)


def _belongings(play: Play) -> None:
    options = (
        Option("centipede", "Centipede −1", "They remember being separate people"),
        Option("human", "Shift Human", "Each moves Human by one, or stays"),
    )
    title = "What do their belongings do for them?"
    if play.choose(Choice(purpose="belongings", title=title, options=options)) == "human":
        play.log("The party chooses a shift")
        _shift(play)
    else:
        play.log("The party loosens", set_centipede(play, play.game.centipede - 1), tone="good")


def _shift(play: Play) -> None:
    living = play.game.living
    prompt = Shift(
        purpose="shift",
        title="Shift Human",
        detail="Each may move their Human up one or down one, or stay.",
        who=tuple(living),
    )
    moves = [
        f"{member.name}'s {set_human(play, member, member.human + move)}"
        for member, move in zip(living, prompt.read(play.ask(prompt)), strict=True)
        if move
    ]
    play.log("Human shifts", " ".join(moves) or "Nobody moves.", who=living)
    for member in living:
        announce_human(play, member)
