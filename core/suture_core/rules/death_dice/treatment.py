"""First Aid and magical healing, and the host game's own rolls, which Pain hinders."""

from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.base.wording import counted, sentences
from suture_core.model.character import Character, Pile
from suture_core.model.events import handover
from suture_core.model.notation import Amount
from suture_core.prompts.prompt import Removal
from suture_core.prompts.roll import PAIN_COUNTED, Dice, Hand, or_under
from suture_core.rules.play import Play


def _check_treatable(patient: Character) -> None:
    if patient.status in ("doomed", "dead"):
        raise Refusal(f"{patient.name} is {patient.status}, and past treatment.")


def first_aid(play: Play, medic: Character, patient: Character) -> None:
    if not medic.able:
        raise Refusal(f"{medic.name} is {medic.standing}, and cannot give First Aid.")
    _check_treatable(patient)
    if not patient.pile.size:
        raise Refusal(f"{patient.name} has no Death Dice to remove.")
    play.change(medic, stirred=True)
    whom = "themselves" if medic.id == patient.id else patient.name
    roll = play.roll(
        Dice(
            purpose="aid",
            title=f"First Aid: {medic.name} treats {whom}",
            detail=f"At or under skill {medic.aid} removes as many dice as the face shows.",
            who=(medic, patient),
            hands=(Hand(owner=medic, pain=medic.pile.pain, pain_means=PAIN_COUNTED),),
            judge=lambda total: "success" if total <= medic.aid else "failure",
            outcomes=("success",),
            need=or_under(medic.aid, medic.pile.pain),
            screened=medic.role == "monster",  # its skill is the GM's to know
        )
    )
    won = roll.verdict == "success"
    play.log_roll(
        f"{medic.name} {'treats' if won else 'fails to treat'} {whom}",
        f"Rolled {roll.working()} against First Aid {medic.aid}.",
        who=[medic, patient],
        tone="good" if won else "bad",
    )
    if won:
        _treat(play, play.now(patient), roll.kept[0], restores_hp=False)


def heal(play: Play, patient: Character, points: int) -> None:
    _check_treatable(patient)
    play.log(
        f"{patient.name} is healed", f"{counted(points, 'point')}.", who=[patient], tone="good"
    )
    _treat(play, patient, points, restores_hp=True)


def _held_at_zero(character: Character) -> bool:
    return character.hp_held or character.days_to_heal > 0


def _treat(play: Play, before: Character, points: int, *, restores_hp: bool) -> None:
    removed = _choose_dice(play, before, points)
    pile = before.pile.plus(-removed.pain, -removed.bleed, -removed.trauma)
    spare = points - removed.size if restores_hp else 0
    hp = before.hp
    if not _held_at_zero(before):
        hp = max(hp, min(before.max_hp, hp + spare))
    wakes = before.status == "unconscious" and (removed.pain or not pile.pain)
    patient = play.change(before, pile=pile, hp=hp, status="active" if wakes else before.status)
    gain = f"HP {before.hp} → {hp}." if hp > before.hp else ""
    if spare and _held_at_zero(before):
        gain = f"A lasting wound holds HP at {hp}."
    is_monster = patient.role == "monster"
    play.log(
        f"{patient.name} {'comes round' if wakes else 'is tended'}",
        sentences(
            f"{counted(removed.size, 'die', 'dice')} removed." if removed.size else "",
            "" if is_monster else gain,
        ),
        private=gain if is_monster else "",
        handover=handover(patient, before.pile),
        who=[patient],
        tone="good",
    )


def _choose_dice(play: Play, patient: Character, count: int) -> Pile:
    pile = patient.pile
    if count >= pile.size:
        return pile
    if not count or len(pile.counts) == 1:
        return Pile(*(min(count, held) for held in (pile.pain, pile.bleed, pile.trauma)))
    prompt = Removal(
        purpose="remove",
        title=f"Remove {counted(count, 'die', 'dice')} from {patient.name}'s pile",
        detail="Losing a Pain die wakes them." if patient.status == "unconscious" else "",
        who=(patient,),
        pile=pile,
        count=count,
    )
    return prompt.read(play.ask(prompt))


def host_roll(play: Play, character: Character, amount: Amount, under: int | None = None) -> None:
    """With `under`, a test that succeeds at or under that number."""
    if not amount.count:
        raise Refusal("A roll needs dice, such as d20 or 2d6+1.")
    pain = character.pile.pain
    dice = Dice(
        purpose="roll",
        title=f"{character.name} rolls {amount}",
        who=(character,),
        hands=(Hand(amount.count, amount.sides, character, pain=-pain if under is None else pain),),
        bonus=amount.plus,
        takes_total=True,
    )
    if under is None:
        roll = play.roll(dice)
        headline = f"{character.name} rolls {roll.total}"
        play.log(headline, f"{amount}: {roll.working()}.", who=[character])
        return
    roll = play.roll(
        replace(
            dice,
            judge=lambda total: "success" if total <= under else "failure",
            outcomes=("success",),
            need=f"{under} or under",
        )
    )
    won = roll.verdict == "success"
    play.log(
        f"{character.name} rolls {roll.total}, and {'succeeds' if won else 'fails'}",
        f"{amount}: {roll.working()}, needing {under} or under.",
        who=[character],
        tone="good" if won else "bad",
    )
