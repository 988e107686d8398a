"""The evening as a keepsake: who they were, how it ended, and what happened, in sentences."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from suture_core.base.progress import Watch, unwatched
from suture_core.base.wording import counted
from suture_core.model.game import DETAILS, Game
from suture_core.rules.chain.stats import ENDINGS
from suture_core.scenarios.plan import Plan
from suture_core.session.session import Session
from suture_core.views.audience import Players
from suture_core.views.epilogue import epilogue_for
from suture_core.views.log import log_for
from suture_core.views.pages import opening_scenes
from suture_core.views.scene import Card, Epilogue, Line
from suture_core.views.screen import Section
from suture_core.views.secrecy import known_game
from suture_core.views.situation import Situation
from suture_core.views.story import case_of, chapters_of
from suture_core.views.view import view_for

_IMPLIED = ("chosen", "cleared")  # by the line that comes next, or before


class Passage(Struct, frozen=True):
    lead: str
    text: str


class CaseReport(Struct, frozen=True):
    """It holds only what the players know."""

    title: str
    kind: str  # the line over the title
    summary: str
    verdict: str
    signed: str
    cards: tuple[Card, ...]
    centipede: int | None
    plan: Plan | None
    epilogue: Epilogue
    case: Section
    chapters: tuple[tuple[str, tuple[Passage, ...]], ...]


def case_report(session: Session, watch: Watch = unwatched) -> CaseReport:
    players = Players()
    view, game = view_for(players, Situation(session)), known_game(players, session.game)
    told = chapters_of(players, session, watch)
    chapters = [(c.title, tuple(_passages(c.lines))) for c in told if c.lines[0].round]
    set_up = [line for c in told for line in c.lines if not line.round]
    chapters.insert(0, ("The opening", tuple(_opening(session.game, set_up))))
    headline, epitaph = ENDINGS[game.outcome] if game.outcome else ("To be continued", "")
    if game.outcome:
        lines = (logged.line for logged in log_for(players, session))
        scene = next((line.story for line in lines if line.tone == "ending"), "")
        chapters.append(("The ending", (Passage(f"{headline}.", scene),)))
    cards = tuple(card for card in view.characters if card.look and card.badge != "Away")
    count = counted(len(cards), "subject" if game.has_chain else "character")
    # A campaign's rounds start again with each fight.
    length = counted(game.round, "round") if game.has_chain else counted(game.day, "day")
    return CaseReport(
        game.title or "The story so far",
        "Case report" if game.has_chain else "Chronicle",
        f"{count}, {length}. {headline}.",
        epitaph * game.has_chain,
        game.details.get("scientist") or "The Scientist" * game.has_chain,
        cards,
        view.centipede,
        view.plan,
        epilogue_for(players, session),
        case_of(game),
        tuple(chapter for chapter in chapters if chapter[1]),
    )


def _opening(game: Game, set_up: Sequence[Line]) -> Iterator[Passage]:
    """The scenes that were read aloud, and anything else told. The case has the capture's roll."""
    for scene in opening_scenes(game) if game.round else ():
        yield from _paragraphs(f"{scene.title}.", scene.text)
    yield from _passages([n for n in set_up if n.story and n.headline != DETAILS["capture"]])


def _paragraphs(lead: str, text: str) -> Iterator[Passage]:
    """A clue keeps its lines, as a label or a ledger makes no sense run together."""
    first, *others = [line for line in text.splitlines() if line.strip()] or [""]
    yield Passage(lead, first)
    yield from (Passage("", line) for line in others)


def _passages(lines: Sequence[Line]) -> Iterator[Passage]:
    """A line with a story has a paragraph, and those between run together. None has arithmetic."""
    kept = (line for line in lines if line.story or line.beat not in _IMPLIED)
    for alone, run in groupby(kept, lambda line: bool(line.story) or line.beat not in ("", "hit")):
        if alone:
            for line in run:
                harm = line.detail * (line.beat in ("experiment", "spread"))
                yield from _paragraphs(line.sentence, f"{line.story} {harm}".strip())
        else:
            yield Passage("", " ".join(line.sentence for line in run))
