import pytest

from suture_core.base.refusal import Refusal
from suture_core.commands import party, playing, secrets
from suture_core.commands.command import Request
from suture_core.control.controller import Controller
from suture_core.model.character import Pile
from suture_core.model.notation import Amount
from suture_core.model.table import Row
from suture_core.rules.chain.actions import Intent
from suture_core.session import commands
from suture_core.views.audience import GM, Players, Seat
from tests.core.scenes import chain, combined, death_dice, each, experiment

ADA, BRAM = Seat(frozenset({1})), Seat(frozenset({2}))


def run(controller, script):
    return controller.send(*(Request(line.strip()) for line in script.split(";")))


def ticket(controller):
    return controller.question().ticket


def whose_turn(controller):
    return controller.view(GM()).selected.name


def test_a_command_called_with_values_is_the_line_that_a_script_would_have():
    ada = chain('add "Dov the Red"').game.characters[3]
    assert [
        playing.hit(ada, Amount(2, 4, 1), "fire").line,
        playing.human(ada, Intent(frozenset({"sight"}), 'say "hi"')).line,
        party.add("Eun", [("hp", 5), ("hidden", True)]).line,
        party.setup("ambition", ada, 2).line,
        secrets.handout().line,
        commands.notes("one\n\n# two").line,
    ] == [
        'hit "Dov the Red" 2d4+1 fire',
        'human "Dov the Red" sight "to=say ""hi"""',
        "add Eun hp=5 hidden=yes",
        'setup ambition "Dov the Red" 2',
        "handout",
        'notes one "" "# two"',
    ]


def test_dice_can_be_filled_in_any_order_by_their_owners_or_the_gm():
    controller = Controller(chain("centipede Ada"))
    open_ticket = ticket(controller)
    controller.fill(open_ticket, 1, 5, BRAM)
    controller.fill(open_ticket, 2, 6)
    assert [g.dice[0].face for g in controller.view(Players()).pending.groups] == [0, 5, 6]
    controller.edit_dice(open_ticket, lambda dice: dice.type_digit(1))
    assert controller.confirm(open_ticket)
    assert "1 + 5 + 6" in controller.view(GM()).result[0].detail


@pytest.mark.parametrize(
    ("slot", "face", "reason"),
    [(0, 3, "someone else"), (1, 7, "no 7"), (3, 1, "no such"), (-1, 1, "no such")],
)
def test_a_die_that_is_not_the_seats_or_is_no_die_is_refused(slot, face, reason):
    controller = Controller(chain("centipede Ada"))
    with pytest.raises(Refusal, match=reason):
        controller.fill(ticket(controller), slot, face, BRAM)
    assert not any(group.dice[0].face for group in controller.ask(Players()).groups)


@pytest.mark.parametrize("script", ["undo; human Bram", "cancel; human Ada", "> 1; human Bram"])
def test_an_answer_to_a_prompt_that_has_gone_is_refused(script):
    controller = Controller(chain("human Ada"))
    old = ticket(controller)
    run(controller, script)
    for answer in (
        lambda: controller.fill(old, 0, 1),
        lambda: controller.confirm(old, roll_the_rest=True),
    ):
        with pytest.raises(Refusal, match="has gone"):
            answer()


def test_a_ticket_is_never_reused_even_for_the_same_prompt_or_after_a_restart():
    controller = Controller(chain("centipede Ada"))
    tickets = [ticket(controller)]
    for line in ["> 1 1 1", "undo", "redo", "undo"]:
        run(controller, line)
        tickets.append(ticket(controller))
    tickets.append(ticket(Controller(controller.session)))
    assert len(set(tickets)) == len(tickets)


@pytest.mark.parametrize(
    "aside", ["notes x", "limit eyes excluded", "rule saves-from 6", "handout A"]
)
def test_the_ticket_and_the_typed_dice_outlast_what_is_typed_beside_the_prompt(aside):
    controller = Controller(chain("centipede Ada"))
    before = ticket(controller)
    controller.fill(before, 1, 4)
    run(controller, aside)
    assert (ticket(controller), controller.ask(Players()).groups[1].dice[0].face) == (before, 4)


@pytest.mark.parametrize(
    ("session", "owners"),
    [
        (lambda: chain("effect Bram shaken 0; centipede Ada"), [1, 2, 2, 3]),
        (lambda: chain("round"), [0]),
        (lambda: chain(experiment(1, 4)), [1]),
        (lambda: chain(experiment(1, 2)), [0]),
        (lambda: chain("set held=6; lab; > 1"), [1, 2, 3]),
        (lambda: death_dice("hit Bram d6 fire"), [0]),
        (lambda: death_dice("set Bram pain=1 bleed=1; heal Bram 1"), [2]),
        (lambda: death_dice("add Orc role=monster; roll Orc d20"), [0]),
    ],
)
def test_each_slot_has_an_owner(session, owners):
    assert session().moment.prompt.owners == owners


def test_each_kind_of_answer_is_sent_as_a_value():
    controller = Controller(combined("set held=6; lab; > 4"))
    controller.answer(ticket(controller), "human")
    controller.answer(ticket(controller), [1, 0, -1])
    run(controller, "book fire on; hit Ada 9 fire; > 2")
    controller.answer(ticket(controller), Row(None, None, 'A "bad" burn', 1, 2, 0, "injury", 3))
    run(controller, "heal Ada 2")
    with pytest.raises(Refusal, match="someone else"):
        controller.answer(ticket(controller), Pile(1, 1), BRAM)
    controller.answer(ticket(controller), Pile(0, 2), ADA)
    ada = controller.session.game.characters[0]
    assert each(controller.session, "human") == [4, 3, 2]
    assert (ada.pile, ada.injuries[0].name) == (Pile(2), 'A "bad" burn')


@pytest.mark.parametrize("back", ["> 5; undo", "undo", "cancel", "> 5; veto"])
def test_going_back_restores_whose_turn_it_was(back):
    controller = Controller(chain("human Ada; > 1"))
    assert whose_turn(controller) == "Bram"
    for line in ["human Bram", *back.split(";")]:
        run(controller, line)
    assert whose_turn(controller) == "Bram"


def test_the_turn_passes_back_along_the_chain_and_round_to_the_front():
    controller = Controller(chain())
    controller.select(2)
    turns = []
    for line in ("human Bram; > 1", "human Cleo; > 1", "round; > 4"):
        run(controller, line)
        turns.append(whose_turn(controller))
    assert turns == ["Cleo", "Ada", "Ada"]


def test_an_aim_is_not_left_over_for_someone_else():
    controller = Controller(chain())
    controller.intend(Intent(frozenset({"escape"})))
    assert controller.view(GM()).actions["human"].ways[0].request.line == "human Ada escape"
    controller.select(2)
    assert controller.view(GM()).actions["human"].ways[0].request.line == "human Bram"


def test_in_a_pause_the_players_are_shown_nothing_and_nobody_answers():
    controller = Controller(chain("handout Look; centipede Ada"))
    controller.pause()
    for audience in (Players(), ADA):
        view = controller.view(audience, None)
        assert (view.paused, view.characters, view.handout, view.log, view.pending) == (
            True,
            (),
            "",
            (),
            None,
        )
    with pytest.raises(Refusal, match="paused"):
        controller.fill(ticket(controller), 0, 1, ADA)


def test_undo_says_what_it_took_back_unless_the_players_can_see():
    controller = Controller(chain("set flaw=Bees; set motive=Spite"))
    assert run(controller, "undo") == "Undone: “Set: Motive”"
    controller.hide_secrets(True)
    assert run(controller, "undo") == "Undone."


def test_one_who_lies_still_passes_the_turn_on_but_can_be_picked_again():
    controller = Controller(combined())
    run(controller, "still Ada")
    assert whose_turn(controller) == "Bram"
    controller.select(1)
    run(controller, "hit Ada 1 blunt")
    assert whose_turn(controller) == "Ada"
