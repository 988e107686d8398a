"""Going back, as a window offers it: rewinds, abandoned lines, earlier notes and fixes."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from suture_core.base.progress import Watch
from suture_core.base.refusal import Refusal
from suture_core.base.wording import sentences
from suture_core.commands.command import Request
from suture_core.commands.overrides import override
from suture_core.control.controller import Controller
from suture_core.prompts.entry import DiceEntry
from suture_core.prompts.prompt import Choice, answer_line
from suture_core.prompts.roll import Dice
from suture_core.session import commands
from suture_core.session.history import fix, rewind
from suture_core.session.history.fix import Fix
from suture_core.session.history.rewind import AbandonedLine
from suture_core.storage.notes import EarlierNotes
from suture_core.views.asking import options_of

__all__ = ["Correction", "EarlierNotes", "Fix", "History"]


class Veto(Struct, frozen=True):
    told: str
    drop: Request | None  # of the Lab Action, if that is what was vetoed


class History:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._session = controller, controller.session

    def round_starts(self, most: int) -> list[tuple[int, int]]:
        """The latest rounds, each with the step at which it had opened."""
        return rewind.round_starts(self._session, most)

    def rewind(self, step: int) -> None:
        with self._controller.changing() as session:
            rewind.rewind(session, step)

    def rewind_to_the_past(self) -> None:
        """To the step that the GM is looking at."""
        if step := self._controller.looking_at:
            self.rewind(step)

    def abandoned_lines(self, most: int) -> list[AbandonedLine]:
        lines = islice(rewind.abandoned_lines(self._session), most)
        hidden = self._controller.gm.secrets_hidden
        return [replace(line, ending=[]) if hidden else line for line in lines]

    def veto(self) -> Veto:
        was_held = self._session.game.held
        notice = self._controller.send(commands.veto())
        again = bool(self._session.game.held and not was_held)
        told = sentences(
            "The last result is taken back, with the whole action that led to it.",
            "The Lab Action is held again." * again,
            notice,
        )
        return Veto(told, override(None, [("held", 0)]) if again else None)

    def earlier_notes(self) -> Iterator[EarlierNotes]:
        return (
            iter(()) if self._controller.gm.secrets_hidden else self._session.save.earlier_notes()
        )


class Correction:
    """An old answer that the GM is putting right. Nothing changes until a plan is applied."""

    def __init__(self, controller: Controller, step: int, die: int = 0) -> None:
        if controller.gm.secrets_hidden:
            raise Refusal("What a fix changes can be a secret. F8 shows secrets again.")
        self._controller, self._session, self._step = controller, controller.session, step
        answered = self._session.save.step(step)
        entry = answered.body.entry
        prompt = entry and entry.key and self._session.moment_at(answered.parent).prompt
        if not (entry and prompt):
            raise Refusal("No roll or choice is on this line.")
        self.title, self.given = prompt.title, entry.text
        self.options = prompt.options if isinstance(prompt, Choice) else ()
        self.words = () if isinstance(prompt, Dice | Choice) else options_of(prompt)
        self.dice = DiceEntry(prompt) if isinstance(prompt, Dice) else None
        self._rolled = prompt.read(entry.text).dice if isinstance(prompt, Dice) else ()
        if self.dice and self._rolled:
            self.dice.faces, self.dice.cursor = [rolled.face for rolled in self._rolled], die
        elif self.dice:
            self.dice.switch_totals()

    def typed(self) -> str:
        """The dice as an answer, or nothing while some are missing."""
        dice = self.dice
        if dice is None or not dice.complete:
            return ""
        if dice.totals is not None or not self._rolled:
            return dice.answer() or ""
        pairs = zip(dice.faces, self._rolled, strict=True)
        return " ".join(f"{face}{'v' * (was.virtual and was.face == face)}" for face, was in pairs)

    def chosen(self, option: int) -> str:
        return answer_line(self.options[option].word).removeprefix("> ")

    def plan(self, answer: str, watch: Watch) -> Fix:
        return fix.plan_fix(self._session, self._step, answer, watch)

    def apply(self, plan: Fix) -> str:
        """Returns what the GM should be told."""
        with self._controller.changing() as session:
            fix.apply_fix(session, plan)
        return "Fixed. One undo brings the old line of play back."
