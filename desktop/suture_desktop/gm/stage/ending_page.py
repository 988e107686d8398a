"""The stage once the game has ended."""

from suture_core.commands.secrets import reveal, show
from suture_core.views.secrets import secrets_of
from suture_desktop.desk import Desk
from suture_desktop.gm.stage.page import StagePage
from suture_desktop.widgets.buttons import Button
from suture_desktop.widgets.ending import ending_text
from suture_desktop.widgets.layouts import Flow, column
from suture_desktop.widgets.paint import CENTRE
from suture_desktop.widgets.paragraphs import Paragraphs
from suture_desktop.widgets.passages import as_paragraph


class EndingPage(StagePage):
    asks = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.story = Paragraphs(CENTRE)
        self.reveal = Button("Reveal every secret", on_click=self._reveal)
        self.epilogue = Button("Show the epilogue", on_click=self._show_epilogue, kind="primary")
        self.epilogue.setToolTip("It reveals every ambition.")
        self.print_story = Button(
            "Print the story…", "Ctrl+P", lambda: desk.wants_print.emit(False)
        )
        self.new_game = Button("Start page", "Ctrl+W", desk.wants_start_page.emit)
        buttons = [self.epilogue, self.reveal, self.print_story, self.new_game]
        self.setLayout(column(self.story, Flow(buttons, gap=8)))

    def _reveal(self) -> None:
        view = self.desk.view
        self.desk.send(*view.reveals, *([show()] if view.slide else ()))

    def _show_epilogue(self) -> None:
        view = self.desk.view
        ambitions = [reveal("ambition", c) for c in view.game.characters if view.game.has_chain]
        self.desk.send(show("epilogue"), *(each for each in ambitions if each in view.reveals))

    def refresh(self) -> None:
        game = self.desk.game
        if game.outcome:
            self.headed.emit(
                "The end", "Undo takes back whatever you have shown since, and then the ending."
            )
            view = self.desk.view
            scene = next((line.story for line in view.result if line.tone == "ending"), "")
            read = [(scene, 16, "text", False), *map(as_paragraph, view.narration)]
            headline, *rest = ending_text(view)
            known = [each for each in secrets_of(game) if each.known and each.text]
            # An ambition is on its owner's card.
            told = "\n".join(f"{each.title}: {each.text}" for each in known if not each.whose)
            secrets = (told * (not view.reveals), 13, "muted", False)
            self.story.show_text([headline, *read, *rest, secrets])
            self.reveal.forbid("" if self.desk.view.reveals else "No secret is left.")
