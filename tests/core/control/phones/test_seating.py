import os

import pytest

from suture_core.base import folders
from suture_core.base.progress import unwatched
from suture_core.base.refusal import Refusal
from suture_core.commands.command import Request
from suture_core.control import games
from suture_core.control.controller import Controller
from suture_core.control.phones import messages as m
from suture_core.control.phones.answers import confirm_if_complete
from suture_core.control.phones.notes import clues_in
from suture_core.control.phones.seating import MAX_PHONES, Seating
from suture_core.model.game import Game
from suture_core.model.tags import topics_in
from suture_core.storage.save_file import SaveFile
from suture_core.views.scene import MASKED
from tests.support import all_that_players_see, played

PARTY = "game combined; add Ada ambition=Bees; add Bram ambition=Boats; add Cleo"
PLAYING = f"{PARTY}; round; > 1"


class Table:
    def __init__(self, script, path=None):
        self.controller = Controller(played(script, path and SaveFile.create(path)))
        self.seating = Seating(self.controller)

    game = property(lambda self: self.controller.session.game)
    ticket = property(lambda self: self.controller.situation.ticket)

    def phone(self, name=""):
        token = self.seating.join(self.seating.register.link, "")
        if name:
            self.seating.take(token, m.Sit(name))
        return token

    def view(self, token):
        self.seating.connected = frozenset({token})
        return self.seating.views()[token]

    def run(self, script):
        for line in script.split(";"):
            self.controller.send(Request(line.strip()))
            self.seating.follow()

    def refused(self, token, message, why):
        before = (self.controller.revision, repr(self.view(token)), repr(self.seating.register))
        with pytest.raises(Refusal, match=why):
            self.seating.take(token, message)
        after = (self.controller.revision, repr(self.view(token)), repr(self.seating.register))
        assert after == before


def test_a_secret_that_exists_waits_until_the_gm_accepts_the_seat():
    table = Table(PARTY)
    ada = table.phone("Ada")
    table.seating.write(1, "Psst")
    assert "Bees" not in repr(table.view(ada)) and "Psst" not in repr(table.view(ada))
    table.refused(ada, m.Describe(ambition="Mine now"), "must accept")
    table.seating.accept(1)
    assert table.view(ada).sheets[0].ambition == "Bees"
    assert [letter.text for letter in table.view(ada).letters] == ["Psst"]
    table.seating.take(ada, m.Leave())
    table.seating.take(ada, m.Sit("Bram"))
    assert table.view(ada).sheets[0].ambition is None
    assert table.view(ada).letters == ()


def test_a_phone_sees_the_ambition_that_it_wrote_but_not_a_later_one():
    table = Table(PARTY)
    cleo = table.phone("Cleo")
    table.seating.take(cleo, m.Describe(look=5, ambition="Cats"))
    assert (table.view(cleo).sheets[0].ambition, table.game.by_id(3).look) == ("Cats", 5)
    table.run("set Cleo ambition=Dogs")
    assert table.view(cleo).sheets[0].ambition is None


def test_a_seat_does_not_pass_to_whoever_gets_its_id_after_an_undo():
    table = Table(PARTY)
    dov = table.phone()
    table.seating.take(dov, m.Create("Dov"))
    table.controller.send(Request("undo"), Request("add Eun ambition=Secret"))
    table.seating.follow()
    assert "Secret" not in repr(table.view(dov))


def test_what_is_not_a_phones_to_do_is_refused():
    table = Table("game death-dice; add Ada; add Bram; add Spy hidden=yes; add Ogre role=monster")
    table.run("add Late; set Late status=dead")
    ada, stranger = table.phone("Ada"), table.phone()
    assert [place.card.name for place in table.view(stranger).places] == ["Ada", "Bram"]
    for name in ("Spy", "Ogre", "Nobody"):
        table.refused(stranger, m.Sit(name), "There is no seat")
    table.refused(stranger, m.Sit("Ada"), "another phone")
    table.refused(stranger, m.Tell("Hello"), "Choose your character")
    table.refused(stranger, m.Create(" "), "cannot be empty")
    table.refused(ada, m.Sit("Bram"), "already has a seat")
    table.refused(ada, m.Still("Bram", True), "someone else")
    table.refused(ada, m.Tell(" "), "empty")
    table.refused(ada, m.SetLimit("nonsense", "veiled"), "no topic")
    table.run("round; roll Ada 2d6")
    table.refused(stranger, m.Create("Later"), "set-up")
    table.refused(ada, m.Choose(table.ticket, "6 6"), "not what is being asked")
    table.refused(ada, m.Move(table.ticket, 0, 1), "not for a shift")
    table.refused(ada, m.Tap(table.ticket, 0, 7), "has no 7")
    table.refused(ada, m.Tap(table.ticket, 2, 1), "no such die")
    table.seating.take(ada, m.RollForMe(table.ticket))
    table.refused(ada, m.TakeBack(table.ticket, 0), "stand")
    table.refused(ada, m.Total(table.ticket, 12), "stand")
    table.seating.take(stranger, m.Pause())
    table.refused(ada, m.Still("Ada", True), "paused")


def test_the_victim_taps_in_the_experiments_die_and_nobody_is_shown_it():
    table = Table(f"{PLAYING}; lab; > 2")
    ada, bram = table.phone("Ada"), table.phone("Bram")
    before = table.view(ada)
    table.refused(ada, m.Tap(table.ticket, 0, 6), "someone else")
    table.seating.take(bram, m.Tap(table.ticket, 0, 6))
    assert table.view(ada) == before
    assert table.view(bram).turn.dice[0].die.face == MASKED
    assert "Death" not in repr(table.view(bram).turn) + repr(table.view(bram).table)
    confirm_if_complete(table.controller)
    assert table.controller.session.moment.prompt.purpose == "death"
    assert (table.view(ada), table.view(bram).turn) == (before, None)


def test_the_last_move_of_a_shift_can_confirm_it():
    table = Table(f"{PARTY}; round; > 6; lab; > 1")
    for slot, name in enumerate(("Ada", "Bram", "Cleo")):
        assert sum(seat.awaited for seat in table.seating.seats()) == 3 - slot
        table.seating.take(table.phone(name), m.Move(table.ticket, slot, slot - 1))
        confirm_if_complete(table.controller)
    assert [c.human for c in table.game.characters] == [2, 3, 4]


def test_the_strictest_limit_holds_and_only_its_owner_loosens_it():
    table = Table(f"{PLAYING}; limit eyes veiled")
    ada, bram, take = table.phone("Ada"), table.phone("Bram"), table.seating.take
    for token, level, in_force in (
        (ada, "excluded", "excluded"),
        (bram, "veiled", "excluded"),
        (bram, None, "excluded"),
        (bram, "excluded", "excluded"),
        (ada, None, "excluded"),
        (bram, None, "veiled"),  # the table's own
    ):
        take(token, m.SetLimit("eyes", level))
        assert table.game.limits == {"eyes": in_force}
    take(ada, m.SetLimit("limb", "veiled"))
    table.run("limit limb excluded")
    take(ada, m.SetLimit("limb", None))
    assert table.game.limits["limb"] == "excluded"
    assert table.view(bram).limits == {}


def test_nothing_that_the_gm_does_loosens_a_limit_while_phones_are_on(tmp_path):
    table = Table(PLAYING, tmp_path / "game.suture")
    ada = table.phone("Ada")
    table.seating.take(ada, m.SetLimit("eyes", "excluded"))
    table.seating.free(1)
    table.seating.change_link()
    assert not table.seating.admits(ada)
    for _ in range(MAX_PHONES + 5):
        table.phone()
    table.run("undo")
    with pytest.raises(Refusal, match="Only they can loosen it"):
        table.run("limit eyes veiled")
    assert table.game.limits == {"eyes": "excluded"}
    played("limit eyes allowed", SaveFile.open(tmp_path / "game.suture")).save.close()
    table.controller.catch_up()
    assert table.seating.follow() and table.game.limits == {"eyes": "excluded"}
    assert table.seating.join(table.seating.register.link, ada) == ada
    table.seating.take(ada, m.SetLimit("eyes", None))
    assert table.game.limits == {}


def test_once_phones_are_off_the_gm_can_loosen_a_limit_and_its_owner_is_told(tmp_path):
    table = Table(PLAYING, tmp_path / "game.suture")
    ada = table.phone("Ada")
    for topic in ("eyes", "limb"):
        table.seating.take(ada, m.SetLimit(topic, "excluded"))
    table.seating.close()
    assert len(table.game.limits) == 2
    table.controller.send(Request("limit eyes allowed"))
    table.seating = Seating(table.controller)
    assert not table.seating.follow()
    assert (table.view(ada).limits, table.view(ada).loosened) == ({"limb": "excluded"}, True)


def test_no_save_log_export_or_other_screen_says_who_paused_or_limited(tmp_path):
    def traces(who):
        path, script = tmp_path / f"{who}.suture", tmp_path / f"{who}.game"
        table = Table(PLAYING, path)
        tokens = [table.phone(name) for name in ("Ada", "Bram", "Cleo")]
        table.seating.take(tokens[who], m.SetLimit("eyes", "excluded"))
        table.seating.take(tokens[who], m.Pause())
        table.seating.store()
        games.export(table.controller, script, unwatched)
        seen = (
            table.view(tokens[2]),
            table.seating.seats(),
            table.controller.view(table.controller.gm),
        )
        table.controller.close()
        assert not any(token.encode() in path.read_bytes() for token in tokens)
        return path.read_bytes(), script.read_text(), seen

    assert traces(0) == traces(1)


def test_the_register_is_private_and_a_new_game_does_not_inherit_it():
    controller = games.new_game()
    link, path = Seating(controller).register.link, controller.path
    assert os.name == "nt" or folders.seats_file(path).stat().st_mode & 0o077 == 0
    assert Seating(controller).register.link == link
    games.close_game(controller)
    controller = games.new_game()
    assert controller.path == path and Seating(controller).register.link != link
    folders.seats_file(path).write_text("{damaged")
    assert Seating(controller).register.phones == {}
    assert controller.session.game == Game()


def test_a_clue_that_one_player_found_is_theirs_alone_until_it_is_undone():
    table = Table(f"{PARTY}; scenario Station Nine deal=1; round; > 4")
    ada, bram = table.phone("Ada"), table.phone("Bram")
    table.seating.accept(1)
    table.seating.accept(2)
    before = table.view(bram), all_that_players_see(table.controller.session)
    clue = table.seating.clues()[0][0]
    table.seating.give_clue(1, clue)
    assert [letter.title for letter in table.view(ada).letters] == [clue]
    assert table.seating.clues()[0] == (clue, True)
    assert (table.view(bram), all_that_players_see(table.controller.session)) == before
    table.controller.hide_secrets(True)
    assert clue not in repr(table.seating.seats()) + repr(table.seating.clues())
    table.run("undo")
    assert table.view(ada).letters == ()


def test_a_clue_that_was_taken_back_stays_away_when_another_is_given_it():
    table = Table(f"{PARTY}; scenario Station Nine deal=1; round; > 4")
    ada, bram = table.phone("Ada"), table.phone("Bram")
    table.seating.accept(1)
    table.seating.accept(2)
    clue = table.seating.clues()[0][0]
    table.seating.give_clue(1, clue)
    table.run("undo")
    table.seating.give_clue(2, clue)
    assert [len(table.view(phone).letters) for phone in (ada, bram)] == [0, 1]
    table.seating.give_clue(1, clue)
    assert [len(table.view(phone).letters) for phone in (ada, bram)] == [1, 1]


@pytest.mark.parametrize("name", ["Ogre", "ogre", "Goblin", "Goblin 2", "Wolf 3", "Spy"])
def test_a_new_characters_name_gives_away_nobody_who_is_hidden(name):
    hidden = "bring ogre 3 goblins 2 wolves hidden; add Spy hidden=yes; add 'Other Ogre' hidden=yes"
    seen = []
    for secrets in ("", hidden.replace("'", '"')):
        table = Table(f"game death-dice; add Ada; add Wolf role=monster count=1; {secrets}")
        phone, refusal = table.phone(), ""
        try:
            table.seating.take(phone, m.Create(name))
        except Refusal as refused:
            refusal = str(refused)
        cards = [sheet.card.name for sheet in table.view(phone).sheets]
        seen.append((refusal, cards, all_that_players_see(table.controller.session)))
    assert seen[0] == seen[1]
    assert cards == [name] * (name != "Wolf 3")
    stat_lines = [table.game.foes[c.group].name for c in table.game.characters[2:8]]
    assert stat_lines == ["Ogre", *["Goblin"] * 3, *["Wolf"] * 2]
    for c in table.game.characters:
        if c.hidden:
            table.run(f'appear "{table.game.by_id(c.id).name}"')
    assert not any(c.hidden for c in table.game.characters)


def test_a_phone_never_adds_to_a_group_of_foes():
    table = Table("game death-dice; bring 2 goblins")
    table.refused(table.phone(), m.Create("Goblin"), "already someone called Goblin")


def test_a_clue_that_the_table_has_seen_can_be_read_again_within_its_limits():
    table = Table(f"{PARTY}; scenario Best Before deal=1; round; > 4")
    ada, game = table.phone("Ada"), table.controller.session.game
    tagged = next(clue for clue in clues_in(game).values() if topics_in(clue.text))
    table.run(f'find "{tagged.name}"; handout')
    [whole] = table.view(ada).clues
    assert whole.title == tagged.name
    table.run("; ".join(f"limit {topic} veiled" for topic in topics_in(tagged.text)))
    assert table.view(ada).clues[0].text != whole.text
    table.run("undo; undo")
    assert table.view(ada).clues == ()
