"""Looks, moments, the climbing total and the epilogue."""

from suture_core.views.moments import PAGE, moments_of
from suture_core.views.scene import Line
from tests.random_play import NAMES
from tests.support import carry_on, played, player_view

CHAIN = "game chain; add Ada; add Bram; add Cleo; round; > 4"


def looks(session):
    return {card.name: card.look for card in player_view(session).characters}


def test_twelve_defaults_differ_and_keep_through_moves_and_latecomers():
    session = played("game chain;" + ";".join(f"add {name}" for name in NAMES[:11]))
    before = looks(session)
    carry_on(session, f"move Kit 1; add {NAMES[11]}")
    assert before.items() <= looks(session).items()
    assert sorted(looks(session).values()) == list(range(1, 13))


def test_a_default_gives_way_to_a_choice_of_its_colour_but_not_to_the_hidden():
    usual = looks(played("game death-dice; add Ada"))["Ada"]
    chosen = f"game death-dice; add Ada; add Bram look={usual + 12}"
    assert looks(played(chosen))["Ada"] != usual
    assert looks(played(f"{chosen} hidden=yes")) == {"Ada": usual}


def test_a_long_story_is_told_whole_a_page_at_a_time():
    story = " ".join(f"Sentence {n} is here." for n in range(60)) + " " + "word " * 200
    pages = [moment.lines[0].story for moment in moments_of([Line(1, "Told", story=story)], [])]
    assert [page.endswith("…") for page in pages] == [*[True] * (len(pages) - 1), False]
    pages = [page.removesuffix("\u00a0…") for page in pages]
    assert max(map(len, pages)) <= PAGE
    assert " ".join(pages).split() == story.split()


def test_a_total_climbs_to_its_target_or_through_the_tables_fates():
    assert player_view(played(f"{CHAIN}; centipede Ada")).pending.climb.bands[-1].last == 10
    session = played("game death-dice; add Ada hp=0; hit Ada 3 slashing")
    climb, table = player_view(session).pending.climb, session.game.tables["slashing"]
    assert climb.total == 3
    assert [band.label for band in climb.bands] == ["Flesh wound", "Lasting harm", "Dead"]
    last_alive = climb.bands[1].last
    assert table.row(last_alive).effect != table.row(last_alive + 1).effect == "dead"


def test_the_epilogue_knows_that_a_human_roll_wants_to_be_low():
    rolls = "human Ada; > 1; human Bram; > 5; centipede Cleo; > 4 4 3"
    session = played(f"{CHAIN}; {rolls}; round; > 4; set Cleo status=dead; quit; show epilogue")
    epilogue = player_view(session).epilogue
    assert (epilogue.best.headline, epilogue.worst.headline) == ("Ada succeeds", "Bram fails")
    assert [fate.end for fate in epilogue.fates] == ["Survived", "Survived", "Died in round 2"]


def test_a_long_narration_is_told_in_full_and_a_short_one_stays_on_the_board():
    said = " ".join(f"The bell rings {n} times." for n in range(40))
    pages = [moment.lines[0].story for moment in moments_of([Line(1, said)], [])]
    assert " ".join(pages).replace("\u00a0…", "") == said
    assert [moment.staged for moment in moments_of([Line(1, "The bell rings.")], [])] == [False]
