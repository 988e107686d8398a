"""The topics that a table can veil or exclude."""

from suture_core.base.wording import listed
from suture_core.model.game import Game
from suture_core.rules.chain.experiments import EXPERIMENTS

MAIM = "maim"


def topics_of(game: Game) -> list[str]:
    experiments = EXPERIMENTS if game.has_chain else ()
    return [*experiments, *((*game.kinds, MAIM) if game.has_wounds else ())]


def name_of(topic: str) -> str:
    return "Maiming" if topic == MAIM else topic.capitalize()


def limits_in_force(game: Game) -> str:
    """Empty if there are none."""
    limits = listed(f"{name_of(topic)} {level}" for topic, level in game.limits.items())
    return limits and f"Limits in force: {limits}."


def subject_of(topic: str) -> str:
    """What a limit on this topic spares the table."""
    if topic in EXPERIMENTS:
        return EXPERIMENTS[topic].subject
    if topic == MAIM:
        return "any wound that takes a body part for good"
    return "wounds from bleeding" if topic == "bleed" else f"wounds from {topic} damage"


def topic_of_field(field: str) -> str:
    """The experiment whose result a character's field records, if any."""
    return next((name for name, each in EXPERIMENTS.items() if each.field == field), "")
