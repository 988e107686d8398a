"""One game's phones. Whatever a phone sends, and whatever it is sent, passes through here."""

from collections import defaultdict
from contextlib import suppress
from hmac import compare_digest
from pathlib import Path

import msgspec
from msgspec.structs import replace

from suture_core.base.refusal import Refusal, quoted
from suture_core.commands import playing
from suture_core.commands.exploring import confide
from suture_core.control.controller import Controller
from suture_core.control.phones import answers, characters, messages, notes
from suture_core.control.phones.limits import OwnLimits
from suture_core.control.phones.overview import SeatState, seats_of
from suture_core.control.phones.register import Note, Phone, load_register, new_token
from suture_core.model.character import Character
from suture_core.rules.chain.finds import is_found
from suture_core.rules.limits import topics_of
from suture_core.views.audience import Seat
from suture_core.views.phone import (
    Letter,
    PhoneView,
    can_be_played,
    is_setting_up,
    lobby_for,
    own_sheets,
)
from suture_core.views.phone_turn import turn_for

MAX_PHONES = 200
_IDS_REMEMBERED = 256  # for each phone
_STALE_LINK = "This link is no longer in use. Scan the code again."


class Seating:
    """A method that cannot do what is asked raises `Refusal`, and changes nothing."""

    def __init__(self, controller: Controller) -> None:
        self._controller, self._session = controller, controller.session
        self.register = register = load_register(controller.path)
        self.connected: frozenset[str] = frozenset()  # tokens
        self._limits = OwnLimits(controller, register)
        self._done: dict[str, dict[str, str]] = defaultdict(dict)  # refusals, by message id
        self._stored: tuple[Path | None, bytes] = (None, b"")
        if not register.is_on:
            self._limits.yield_to_the_game()
        register.is_on = True
        self.store()
        self._session.check_limit = self._limits.check_the_gms

    def close(self) -> None:
        self._session.check_limit = None
        self.register.is_on = False
        with suppress(Refusal):
            self.store()

    def store(self) -> None:
        state = (self._controller.path, msgspec.json.encode(self.register))
        if state != self._stored:
            self.register.store(self._controller.path)
            self._stored = state

    def follow(self) -> bool:
        """After any change to the game. Says whether a limit had to be put back."""
        self._follow_the_characters()
        return self._limits.restore()

    def _follow_the_characters(self) -> None:
        names = {c.id: c.name for c in self._session.game.characters if can_be_played(c)}
        for phone in self.register.phones.values():
            seat = phone.seat
            if seat not in names:
                phone.stand_up()
            elif phone.characters[seat] != names[seat]:
                phone.accepted = 0  # after a rewind, the id could be somebody else's
            phone.characters = {who: names[who] for who in phone.characters if who in names}
        for note in self.register.notes:
            note.character *= note.character in names

    # Joining

    def admits(self, token: str) -> bool:
        phone = self.register.phones.get(token)
        return phone is not None and bool(phone.seat or phone.link == self.register.link)

    def admitted(self) -> frozenset[str]:
        return frozenset(filter(self.admits, self.register.phones))

    @property
    def has_room(self) -> bool:
        """Whether anyone could still join."""
        game = self._session.game
        players = (c for c in game.present if can_be_played(c) and c.role == "player" and c.living)
        if game.mode is None or is_setting_up(game):
            return True
        return not game.outcome and not all(self._holder(c.id) for c in players)

    def join(self, link: str, token: str) -> str:
        """Returns the phone's token, which is the one that it had, if any: its limits are there."""
        phones, register = self.register.phones, self.register
        if self.admits(token):
            return token
        if not compare_digest(link.encode(errors="replace"), register.link.encode()):
            raise Refusal(_STALE_LINK)
        if token not in phones:
            if len(phones) >= MAX_PHONES:
                idle = (t for t, p in phones.items() if not (p.seat or p.limits))
                if not (oldest := next((t for t in idle if t not in self.connected), "")):
                    raise Refusal(f"This game has had {MAX_PHONES} phones, which is the limit.")
                del phones[oldest]
            token = new_token()
        phones.setdefault(token, Phone(link)).link = link
        return token

    # From a phone

    def take(self, token: str, message: messages.Message) -> bool:
        """False for a retry of what was done. A retry of what was refused is refused again."""
        if not self.admits(token):
            raise Refusal(_STALE_LINK)
        done = self._done[token]
        if message.id in done:
            if done[message.id]:
                raise Refusal(done[message.id])
            return False
        refused = ""
        try:
            self._act(token, message)
        except Refusal as refusal:
            # Trouble with the save names the GM's files.
            refused = str(refusal) if type(refusal) is Refusal else "That could not be saved."
            raise
        finally:
            if message.id:
                done[message.id] = refused
            if len(done) > _IDS_REMEMBERED:
                del done[next(iter(done))]
        return True

    def _act(self, token: str, message: messages.Message) -> None:
        controller, phone = self._controller, self.register.phones[token]
        match message:
            case messages.Pause():
                controller.pause()
            case messages.SetLimit(topic=topic, level=level):
                self._limits.choose(phone, topic, level)
            case messages.Sit(name=name):
                self._sit(phone, name)
            case messages.Create():
                characters.create(controller, phone, message)
            case _ if not phone.seat:
                raise Refusal("Choose your character first.")
            case messages.Leave():
                phone.stand_up()
            case messages.Describe():
                characters.describe(controller, phone, message)
            case messages.Tell(text=text):
                name = phone.characters[phone.seat]
                notes.add_note(self.register, Note(phone.seat, name, text, token, unread=True))
            case messages.Still(name=name, lying=lying):
                self._lie(phone, name, lying)
            case messages.ToPrompt():
                answers.answer(controller, Seat(frozenset(phone.characters)), message)

    def _named(self, name: str) -> Character:
        character = self._session.game.find(name)
        if not (character and can_be_played(character)):
            raise Refusal(f"There is no seat for {quoted(name)}.")
        return character

    def _holder(self, character: int) -> Phone | None:
        return next((p for p in self.register.phones.values() if character in p.characters), None)

    def _sit(self, phone: Phone, name: str) -> None:
        character = self._named(name)
        if (self._holder(character.id) or phone) is not phone:
            raise Refusal(f"{character.name} is on another phone. The GM can free the seat.")
        if phone.seat not in (0, character.id) and character.role != "hireling":
            raise Refusal("This phone already has a seat. Leave it first.")
        phone.characters = phone.characters | {character.id: character.name}

    def _lie(self, phone: Phone, name: str, lying: bool) -> None:
        character = self._named(name)
        if character.id not in phone.characters:
            raise Refusal("That is for someone else to choose.")
        if self._controller.situation.paused:
            raise Refusal("The game is paused.")
        characters.check_at_rest(self._controller)
        self._controller.send((playing.still if lying else playing.up)(character))

    # To a phone

    def views(self) -> dict[str, PhoneView]:
        """For each phone that is admitted and connected, by token."""
        self._follow_the_characters()
        controller, game, phones = self._controller, self._session.game, self.register.phones
        tokens = [token for token in self.connected if self.admits(token)]
        if not tokens:
            return {}
        table = controller.view(Seat(frozenset()))  # what any seat knows
        taken = {name for phone in phones.values() for name in phone.characters.values()}
        shared = PhoneView(table, tuple(topics_of(game)), *lobby_for(table, game, taken))
        clues = notes.clues_shown(game)
        return {token: self._view(shared, clues, token, phones[token]) for token in tokens}

    def _view(
        self, shared: PhoneView, clues: tuple[Letter, ...], token: str, phone: Phone
    ) -> PhoneView:
        view = replace(shared, limits=phone.limits, loosened=phone.loosened)
        if shared.table.paused or not phone.seat:
            return view
        game = self._session.game
        trusted = phone.may_know(game.by_id(phone.seat).ambition)
        own = [
            note
            for note in self.register.notes
            if note.character == phone.seat
            and (note.author == token or (phone.is_accepted and not note.author))
        ]
        seat = Seat(frozenset(phone.characters))
        return replace(
            view,
            sheets=own_sheets(shared.table, game, tuple(phone.characters), trusted=trusted),
            turn=turn_for(seat, self._controller.situation, shared.table.pending),
            letters=notes.letters(game, own),
            clues=clues,
        )

    # The GM's side

    def seats(self) -> list[SeatState]:
        return seats_of(self._controller, self.register, self.connected)

    def accept(self, character: int) -> None:
        if phone := self._holder(character):
            phone.accepted = phone.seat

    def free(self, character: int) -> None:
        if phone := self._holder(character):
            phone.stand_up()

    def change_link(self) -> None:
        """Phones that have a seat keep it. Any other must scan the new code."""
        self.register.link = new_token()

    def write(self, character: int, text: str) -> None:
        name = self._session.game.by_id(character).name
        notes.add_note(self.register, Note(character, name, text))

    def mark_read(self, character: int) -> None:
        for note in self.register.notes:
            note.unread &= note.character != character

    def clues(self) -> list[tuple[str, bool]]:
        """The scenario's, each with whether it has been found. Those in this room come first."""
        game = self._session.game
        clues = () if self._controller.gm.secrets_hidden else notes.clues_in(game).values()
        in_order = sorted(clues, key=lambda clue: clue.room != game.room)
        return [(clue.name, is_found(game, clue)) for clue in in_order]

    def give_clue(self, character: int, clue: str) -> None:
        game = self._session.game
        finder = game.by_id(character)
        was_found = (thing := notes.clues_in(game).get(clue)) and is_found(game, thing)
        self._controller.send(confide(finder, clue))
        if not was_found:  # whoever had it before an undo must not get it back
            self.register.notes = [
                n for n in self.register.notes if not (n.is_clue and n.text == clue)
            ]
        note = Note(character, finder.name, clue, is_clue=True)
        if note not in self.register.notes:
            self.register.notes.append(note)
