"""The controller. A screen gets its views from here, and sends its requests here."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, overload

from suture_core.base.progress import Watch, unwatched
from suture_core.base.refusal import Refusal, quoted
from suture_core.base.wording import counted, sentences
from suture_core.commands import exploring, fighting, party
from suture_core.commands.command import Request
from suture_core.commands.replay import Moment
from suture_core.control.choosing import Choosing, follow_the_game
from suture_core.control.turns import next_selected
from suture_core.model.character import Character
from suture_core.model.game import Game
from suture_core.prompts.entry import DiceEntry
from suture_core.prompts.prompt import Answer, Prompt, Shift, answer_line
from suture_core.prompts.roll import Dice
from suture_core.rules.chain.actions import Intent
from suture_core.rules.chain.rooms import way_back
from suture_core.session import commands
from suture_core.session.script import EVERY_COMMAND, command_in, play_line, play_script
from suture_core.session.session import Session
from suture_core.views.audience import GM, Audience, Players, Seat
from suture_core.views.forecasts import hit_forecast
from suture_core.views.log import LogLine, log_for
from suture_core.views.question import Question
from suture_core.views.scene import Ask, View
from suture_core.views.secrecy import known_game
from suture_core.views.situation import Past, Situation
from suture_core.views.view import GMView, ask_for, question_in, view_for

if TYPE_CHECKING:
    from suture_core.views.case_report import CaseReport
    from suture_core.views.story import Story


class Controller:
    """A method that cannot do what is asked raises `Refusal`, and changes nothing."""

    def __init__(self, session: Session) -> None:
        self.session = session  # for the rest of this package; no screen touches it
        self._situation = Situation(session, opened_at=session.save.head)
        self._sat_on: date | None = None  # of the sitting that is under way
        self._seen, self._asked = Moment(Game()), (0, "")
        self._before_the_fix = 0  # the step to which undo would return, if a fix was last
        self.gm = GM()  # the audience of the GM's own window
        self._follow()

    @property
    def situation(self) -> Situation:
        """For the rest of this package; no screen touches it."""
        return self._situation

    def close(self) -> None:
        self.session.save.close()

    # Views

    @overload
    def view(self, audience: GM, log_lines: int | None = 0) -> GMView: ...
    @overload
    def view(self, audience: Players | Seat, log_lines: int | None = 0) -> View: ...
    def view(self, audience: Audience, log_lines: int | None = 0) -> View:
        return view_for(audience, self._situation, log_lines)

    def ask(self, audience: Audience) -> Ask | None:
        return ask_for(audience, self._situation)

    def question(self) -> Question | None:
        return question_in(self.gm, self._situation)

    def log(self, audience: Audience, head: int | None = None) -> Iterator[LogLine]:
        return log_for(audience, self.session, head)

    def hit_forecast(self, victim: Character, amount: str, kind: str) -> str:
        return hit_forecast(self.gm, self.session.game, victim, amount, kind)

    def story(self, *, for_gm: bool, watch: Watch = unwatched) -> "Story":
        from suture_core.views.story import story_so_far

        return story_so_far(GM() if for_gm else Players(), self.session, watch)

    def record(self, what: str, watch: Watch = unwatched) -> "Story":
        """The graveyard or the chronicle."""
        from suture_core.views.chronicle import chronicle, graveyard

        if self.session.game.mode != "death-dice":
            raise Refusal(f"Only a Death Dice campaign has a {what}.")
        return graveyard(self.session) if what == "graveyard" else chronicle(self.session, watch)

    def case_report(self, watch: Watch = unwatched) -> "CaseReport":
        from suture_core.views.case_report import case_report

        return case_report(self.session, watch)

    def completions(self, typed: str) -> tuple[list[str], str]:
        """Ways to finish a line's last word, and the form and use of its command."""
        from suture_core.commands.completion import completions

        command = command_in(typed)
        lines = (
            completions(EVERY_COMMAND, known_game(self.gm, self.session.game), typed)
            if typed
            else []
        )
        return lines, f"{command.usage}    {command.help}" if command else ""

    def kinds_of_damage(self) -> list[str]:
        """Those to offer."""
        game = self.session.game
        return [kind for kind in game.kinds if not game.excludes(kind)] or ["blunt"]

    @property
    def head(self) -> int:
        """The present step of the history."""
        return self.session.save.head

    @property
    def revision(self) -> int:
        """Rises with every change that is saved."""
        return self.session.save.revision

    @property
    def limits_revision(self) -> int:
        """Differs whenever the limits do, since they reword what was shown before."""
        return hash(frozenset(self.session.game.limits.items()))

    @property
    def path(self) -> Path | None:
        return self.session.save.path

    # Where the table has got to

    @property
    def intent(self) -> Intent:
        return self._situation.intent

    def intend(self, intent: Intent) -> None:
        self._situation.intent = intent

    def move(self, mover: Character, onto: Character) -> None:
        """To the place of another, whose number a window may not know while some are hidden."""
        place = [c.id for c in self.session.game.characters].index(onto.id) + 1
        self.send(party.move(mover, place))

    def walk_to(self, room: int) -> None:
        """Through as many doors as it takes, by ground that the party has already walked."""
        game = self.session.game
        room = game.seen[room] if self.gm.secrets_hidden else room
        way = way_back(game, room) or [room]
        self.send(*(exploring.go(game.route[each]) for each in way))

    def select(self, character: int) -> None:
        if character != self._situation.selected:
            # A mark left over from someone else could turn an idle roll into an escape.
            self._situation.selected, self._situation.intent = character, Intent()

    def choosing(self) -> Choosing:
        return Choosing(self._situation, known_game(self.gm, self.session.game))

    def hide_secrets(self, hidden: bool) -> None:
        self.gm = GM(hidden)
        if hidden:
            self.choosing().let_go()  # they may be those whose morale failed in secret

    def pause(self, paused: bool = True) -> None:
        self._situation.paused = paused

    @property
    def looking_at(self) -> int | None:
        return self._situation.past.step if self._situation.past else None

    def look_at(self, step: int | None) -> None:
        self._situation.past = Past(step, self.session.moment_at(step)) if step else None

    # Requests

    @contextmanager
    def changing(self) -> Iterator[Session]:
        """For the rest of this package. One commit, after which the table's place follows."""
        with self.session.changing():
            yield self.session
        self._follow()
        self._save_notes_if_possible()

    def send(self, *requests: Request, watch: Watch = unwatched) -> str:
        """All of them in one commit, or none. Returns anything that the GM should be told."""
        entries, head = self.session.moment.entries, self.session.save.head
        with self.changing() as session:
            self._begin_the_sitting(requests)
            played = [play_line(session, request.line, watch=watch) for request in requests]
        if any(context.undone is not None for context in played):
            return self._what_was_undone(played[-1].undone, head)
        if commands.cancel() in requests and (answers := sum(bool(e.key) for e in entries)):
            return f"Cancelled, with its {counted(answers, 'answer')}. Redo brings it all back."
        if played and played[-1].help:
            return played[-1].help
        notice = sentences(*(context.notice for context in played))
        return "Some later lines were left out." if notice and self.gm.secrets_hidden else notice

    def _what_was_undone(self, line: str | None, old_head: int) -> str:
        """The change may be out of sight. A command goes by its first headline, if it had one."""
        if self.gm.secrets_hidden or not line:
            return "Undone."
        logged = takewhile(lambda each: each.before == self.head, self.log(self.gm, old_head))
        gone = [each.line.headline for each in logged if each.line.tone != "round"]
        return f"Undone: {quoted(gone[-1] if gone and not self.session.moment.prompt else line)}"

    def _begin_the_sitting(self, requests: Iterable[Request]) -> None:
        """A campaign's first play on a new date does. Preparing is not play, nor is midnight."""
        game = self.session.game
        if game.mode != "death-dice" or self.session.moment.prompt or game.outcome:
            return
        if any(each and each.is_play for each in (command_in(r.line) for r in requests)):
            if game.sat_on != date.today() and not (self._sat_on and game.sat_on == self._sat_on):
                self.session.enter(fighting.sitting(date.today()).line)
            self._sat_on = self.session.game.sat_on

    def send_and_roll(self, request: Request) -> None:
        """For a command that asks for one roll, which is made virtually."""
        with self.changing() as session:
            session.enter(request.line, ">")

    def play_script(self, lines: Iterable[str], folder: Path, first: int = 1) -> list[str]:
        try:
            return play_script(self.session, lines, folder, first)
        finally:
            self._follow()

    def catch_up(self) -> bool:
        """Takes up what another program has played, and says whether there was any."""
        changed = self.session.reload()
        self._follow()
        self._save_notes_if_possible()
        return changed

    # The open prompt

    def answer(self, ticket: str, answer: Answer, seat: Seat | None = None) -> None:
        """A choice, a shift, dice to remove or a wound from the GM's book."""
        self.check(ticket, seat)
        self.send(Request(answer_line(answer)))

    def edit_dice(self, ticket: str, edit: Callable[[DiceEntry], object]) -> DiceEntry:
        """The GM's keys, which can reach any slot."""
        self.check(ticket, None)
        if self._situation.dice is None:
            raise Refusal("This prompt is not for dice.")
        edit(self._situation.dice)
        return self._situation.dice

    def fill(self, ticket: str, slot: int, face: int, seat: Seat | None = None) -> None:
        """One die, in any order."""
        self.check(ticket, seat, slot)
        self.edit_dice(ticket, lambda dice: dice.fill(slot, face))

    @property
    def moves(self) -> dict[int, int]:
        """Those of the open shift that have been chosen, by slot."""
        return dict(self._situation.moves)

    def shift(self, ticket: str, slot: int, move: int, seat: Seat | None = None) -> None:
        """One member's move, in any order."""
        if not isinstance(self.check(ticket, seat, slot), Shift):
            raise Refusal("This prompt is not for a shift.")
        self._situation.moves[slot] = move

    def amend(self, ticket: str, request: Request) -> None:
        """Puts another command in place of the open one, and keeps each person's typed dice."""
        old = self.edit_dice(ticket, lambda dice: None)
        self.send(commands.cancel(), request)
        if new := self._situation.dice:
            new.take_faces_from(old)

    def confirm(self, ticket: str, *, roll_the_rest: bool = False) -> bool:
        """Sends the dice. False if this only finished a number, and more are wanted."""
        answer = self.edit_dice(ticket, lambda dice: None).answer(roll_the_rest=roll_the_rest)
        if answer:
            self.send(Request(f"> {answer}"))
        return bool(answer)

    def roll_everything(self, ticket: str) -> None:
        """Rolls what is left of this prompt virtually, and every later roll of its command."""
        with self.changing() as session:
            self.confirm(ticket, roll_the_rest=True)
            while isinstance(session.moment.prompt, Dice):
                session.enter(">")

    def check(self, ticket: str, seat: Seat | None, slot: int | None = None) -> Prompt:
        """The open prompt, if that slot of it, or else all of it, can be answered from there."""
        prompt = self.session.moment.prompt
        if prompt is None or ticket != self._situation.ticket:
            raise Refusal("That was for a prompt that has gone, so it was not used.")
        if self._situation.paused:
            raise Refusal("The game is paused.")
        owners = prompt.owners if slot is None else prompt.owners[slot : slot + 1] * (slot >= 0)
        if not owners:
            raise Refusal("This roll has no such die.")
        if seat and not (prompt.open_to_owners and seat.characters.issuperset(owners)):
            raise Refusal("That is for someone else to answer.")
        return prompt

    # Notes

    @property
    def has_unsaved_notes(self) -> bool:
        return self._situation.unsaved_notes is not None

    def write_notes(self, text: str) -> None:
        """If they are refused, they are held here and saved as soon as they can be."""
        self._situation.unsaved_notes = text
        self.save_notes()

    def save_notes(self) -> None:
        if (text := self._situation.unsaved_notes) is not None:
            # Notes that another program has written stay among the earlier ones.
            if self.session.reload():
                self._follow()
            play_line(self.session, commands.notes(text).line)
            self._situation.unsaved_notes = None

    def _save_notes_if_possible(self) -> None:
        with suppress(Refusal):
            self.save_notes()

    def _follow(self) -> None:
        """Brings the turn, the ticket and the typed dice into step with the game."""
        situation, session = self._situation, self.session
        before, now = self._seen, session.moment
        if now is before:
            return
        self._seen, situation.past = now, None
        asked, typed = self._identity_of_the_prompt(), situation.dice
        if asked != self._asked:
            # Random, so that it is never reused even after a restart.
            situation.ticket, situation.dice = os.urandom(8).hex() if now.prompt else "", None
            situation.moves = {}
            situation.intent = Intent() if now.prompt else situation.intent
        self._asked = asked
        if isinstance(now.prompt, Dice):
            # A ruling or a limit mid-prompt must not cost the dice that are already typed.
            situation.dice = situation.dice or DiceEntry(now.prompt, now.game.gm_virtual)
            situation.dice.prompt = now.prompt
            if typed and typed is not situation.dice and self._has_outlived_a_fix(before):
                situation.dice.take_faces_from(typed)
        if now.game.round != before.game.round:
            situation.intent = Intent()
        self._before_the_fix = session.save.step(self.head).body.back if situation.dice else 0
        follow_the_game(situation, before.game, now.game, self.gm)
        self.select(next_selected(situation.selected, before.game, now))

    def _has_outlived_a_fix(self, before: Moment) -> bool:
        """Whether the same roll is still wanted, after a fix of something earlier, or its undo."""
        now, save = self.session.moment, self.session.save
        rolls = [
            (m.prompt and m.prompt.key, m.game.round, [entry.key for entry in m.entries])
            for m in (before, now)
        ]
        fixed = save.head == self._before_the_fix or bool(save.step(save.head).body.back)
        return fixed and rolls[0] == rolls[1]

    def _identity_of_the_prompt(self) -> tuple[int, str]:
        """The same for as long as one prompt stays open, whatever is typed beside it."""
        prompt, save = self.session.moment.prompt, self.session.save
        if prompt is None:
            return 0, ""
        # The latest answer, or else the command. A long toll is not read back to its start.
        for step in takewhile(lambda each: each.state is None, save.ancestors(save.head)):
            if step.body.entry and step.body.entry.key:
                return step.id, prompt.key
        return save.open_steps(save.head)[1][0].id, prompt.key
