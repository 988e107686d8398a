"""A phone's view as HTML, in regions. The page replaces only those that have changed."""

from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache

from suture_core.base.wording import sentences
from suture_core.control.phones import messages
from suture_core.drawing.member import member_of
from suture_core.model.game import Limit
from suture_core.rules.limits import subject_of
from suture_core.views.log import lead_of, since_last_answer
from suture_core.views.moments import TOLD_ALONE
from suture_core.views.phone import Letter, OwnSheet, PhoneView, Place
from suture_core.views.scene import Line, View
from suture_desktop.phones.drawings import address_of
from suture_desktop.phones.markup import Child, Html, joined, sending, tag
from suture_desktop.phones.sheet_page import ambition_markup, sheet_markup
from suture_desktop.phones.turn_page import turn_regions

Frame = dict[str, str]  # HTML by region, and under "state" the words that say what else shows

_REGIONS = ("asked", "pad", "total", "others", "sheet", "secret", "more", "limits", "letters")
_LEVELS: dict[Limit | None, str] = {
    None: "Fine",
    "veiled": "No details",
    "excluded": "Leave it out",
}
_TONES = {"good": "good", "warn": "warn", "bad": "bad", "death": "bad"}
_ENDINGS = {
    "escaped": "You have escaped",
    "dead": "Nobody is left alive",
    "assimilated": "There is only the centipede",
    "quit": "The game has ended",
}


def frame_of(view: PhoneView) -> Frame:
    table, seated = view.table, bool(view.sheets)
    frame: Frame = dict.fromkeys(_REGIONS, "")
    frame["limits"] = _limits(view.topics, tuple(view.limits.items()), view.loosened)
    states = {
        "paused": table.paused,
        "seated": seated,
        "setting-up": view.setting_up,
        "chained": table.centipede is not None,
        "asked": view.turn is not None,
        "awaited": view.turn is not None and view.turn.is_awaited,
        "loosened": view.loosened,
    }
    frame["state"] = " ".join(name for name, holds in states.items() if holds)
    if table.paused:
        told = "Nobody is told who paused, and nobody has to say why. The GM resumes the game."
        frame["sheet"] = tag("div.paused", tag("h1", "Paused"), tag("p.muted", told))
    elif not seated:
        frame["sheet"] = joined(_lobby(view))
    else:
        own = [sheet.card.name for sheet in view.sheets]
        frame |= turn_regions(view.turn, table.pending, own) or {"others": _news(table, own)}
        frame["sheet"] = joined(_sheets(view.sheets, table))
        frame["secret"] = ambition_markup(view.sheets[0]) if states["chained"] else ""
        frame["more"] = joined(
            _party(table), _clues(view.clues), _hirelings(view.places), _rules(view.rules)
        )
        frame["letters"] = joined(map(_letter, view.letters))
    return frame


def _place(place: Place) -> Html:
    card = place.card
    return tag(
        "button.place",
        tag("img.face", src=address_of(member_of(card)), alt=""),
        tag("b", card.name),
        tag(
            "span.muted", "taken" if place.taken else "hireling" if place.hireling else card.player
        ),
        disabled=place.taken,
        data_send=sending(messages.Sit(card.name)),
    )


def _lobby(view: PhoneView) -> Iterator[Child]:
    yield tag("h1", "Who are you?")
    yield map(_place, sorted(view.places, key=lambda place: place.hireling))
    if view.setting_up:
        yield tag("button.wide.dashed", "Someone new", data_go="character")
    elif all(place.taken for place in view.places):
        yield tag("p.muted", "There is no free seat yet. The GM can add one, or free one.")


def _sheets(sheets: tuple[OwnSheet, ...], table: View) -> Iterator[Child]:
    if table.outcome:
        yield tag("p.cue", _ENDINGS[table.outcome])
    for number, sheet in enumerate(sheets):
        yield sheet_markup(sheet, table, first=not number)


def _party(table: View) -> Iterator[Child]:
    if table.centipede is not None and table.round:
        facts = (f"Centipede {table.centipede}", table.place, table.deadline)
        yield tag("h2.label", "The party")
        yield tag("p", " · ".join(filter(None, facts)))
        yield bool(table.items) and tag("p.muted.small", f"Carrying: {', '.join(table.items)}")


def _what_befell(line: Line) -> str:
    """For the lines whose headline does not say."""
    return line.detail if line.beat in ("experiment", "flaw") else ""


def _news(table: View, own: list[str]) -> Html:
    """The last result, above the sheet: what it did to this player, or else the gist of it."""
    lines = [line for line in table.result if line.beat != "bookkeeping"]
    if not (lines and table.round):
        return Html()
    theirs = [line for line in lines if not set(own).isdisjoint(line.who)]
    lead, last = lead_of(theirs or lines), since_last_answer(lines)
    others = (line for line in (*theirs, lead_of(lines)) if line != lead)
    besides = dict.fromkeys(sentences(line.sentence, _what_befell(line)) for line in others)
    handover = (line.handover for line in theirs if line in last)
    acting = [card.name for card in table.characters if card.badge == "Acting"]
    gist = _what_befell(lead) or lead.story * (len(lead.story) <= TOLD_ALONE)
    story = lead.story if theirs else gist
    return tag(
        "div.panel",
        tag("p.label", "Just now"),
        tag(f"p.story.{_TONES.get(lead.tone, '')}", lead.headline),
        bool(theirs or story) and tag("p.small", story),
        bool(theirs) and tag("p.muted.small", sentences(lead.detail, *handover)),
        (tag("p.small", said) for said in besides if theirs),
        (tag("p.muted.small", f"It is {name}'s turn.") for name in acting if name not in own),
    )


@lru_cache(maxsize=4)
def _clues(clues: tuple[Letter, ...]) -> Child:
    rows = ((tag("dt", clue.title), tag("dd.clue", clue.text)) for clue in clues)
    return bool(clues) and tag("details", tag("summary", "Clues so far"), tag("dl", rows))


def _hirelings(places: tuple[Place, ...]) -> Child:
    free = [place for place in places if place.hireling and not place.taken]
    return bool(free) and tag("details", tag("summary", "Take a hireling"), map(_place, free))


@lru_cache(maxsize=4)
def _rules(rules: tuple[tuple[str, str], ...]) -> Html:
    rows = ((tag("dt", name), tag("dd", text)) for name, text in rules)
    return tag("details", tag("summary", "The rules, in short"), tag("dl", rows))


@lru_cache(maxsize=64)
def _limits(topics: tuple[str, ...], own: tuple[tuple[str, Limit], ...], loosened: bool) -> Html:
    chosen, rows = dict(own), []
    for topic in dict.fromkeys([*topics, *chosen]):
        buttons = (
            tag(
                "button",
                word,
                aria_pressed=str(chosen.get(topic) == level).lower(),
                data_send=sending(messages.SetLimit(topic, level)),
            )
            for level, word in _LEVELS.items()
        )
        subject = subject_of(topic)
        subject = subject[:1].upper() + subject[1:]
        rows.append(tag("p", subject, aria_hidden="true"))
        rows.append(tag("div.three", buttons, role="group", aria_label=subject))
    told = "While phones were off, the GM loosened a limit of yours. You can set it again."
    return joined(loosened and tag("p.warn", told), rows)


@lru_cache(maxsize=512)
def _letter(letter: Letter) -> Html:
    source = "Only you found this" if letter.title else "From the GM"
    kind = "png" if letter.picture.startswith(b"\x89PNG") else "jpeg"
    picture = f"data:image/{kind};base64,{b64encode(letter.picture).decode()}"
    return tag(
        f"article.letter.{'received' * letter.from_gm}",
        tag("p.label", source if letter.from_gm else "You wrote"),
        letter.title and tag("h2", letter.title),
        tag("p", letter.text),
        bool(letter.picture) and tag("img", src=picture, alt=letter.title),
    )
