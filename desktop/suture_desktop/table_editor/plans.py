"""What is to become of each table that an import found."""

import re
from collections import Counter

from msgspec import Struct

from suture_core.base.wording import unused
from suture_core.model.table import Table
from suture_core.tables.editing import upside_down
from suture_core.tables.guessing import kind_named, names_a_sort, with_guesses
from suture_core.tables.importing.page import Found
from suture_core.tables.library import MAX_NAME, LibraryEntry
from suture_core.tables.problems import looks_like_wounds, runs_backwards

# These take their name from the plan.
NEW_KIND, OTHER = LibraryEntry("", "wound"), LibraryEntry("", "other")

_ABOUT_WOUNDS = re.compile(r"(?i)wound|injur|crit|damage|death|dismember")


class Plan(Struct):
    found: Found
    plain: Table  # as a table to roll on
    wounds: Table  # with the guesses at what its rows do
    name: str
    purpose: LibraryEntry = OTHER
    wanted: bool = True
    turned: bool = False  # its wounds are upside down

    def turn(self) -> None:
        self.wounds, self.turned = upside_down(self.wounds), not self.turned

    @property
    def table(self) -> Table:
        return self.wounds if self.purpose.role == "wound" else self.plain

    @property
    def doubts(self) -> list[str]:
        """Only a table to roll on uses its own dice."""
        rolled = self.purpose.role == "other"
        return self.found.doubts + (self.found.dice_doubts if rolled else [])


def plans_for(found: list[Found], file_name: str, purposes: list[LibraryEntry]) -> list[Plan]:
    """Guesses what each table is for, from its name and its rows."""
    kinds = {entry.name: entry for entry in purposes if entry.role == "wound" and entry.name}
    plans = []
    for each in found:
        table, title = each.table, each.table.title or file_name
        plan = Plan(each, table, table if each.has_effects else with_guesses(table), title)
        kind = kind_named(each.name, kinds) or kind_named(title, kinds)
        hurts = _ABOUT_WOUNDS.search(title) or 3 * _harmful(plan.wounds) >= len(table.rows)
        named = names_a_sort(each.name) or (kind and (hurts or len(title.split()) == 1))
        if NEW_KIND in purposes and (looks_like_wounds(table) or named):
            plan.purpose = kinds.get(kind, NEW_KIND)
        plans.append(plan)
    _turn_those_that_run_backwards(plans)
    # Two tables cannot both be Fire, nor share a name.
    claims, columns = Counter(p.purpose for p in plans), Counter(f.name for f in found)
    for place, plan in enumerate(plans):
        if plan.purpose.name and claims[plan.purpose] > 1:
            plan.purpose = NEW_KIND
        elif plan.purpose == NEW_KIND and columns[plan.found.name] == 1:
            plan.name = plan.found.name or plan.name
        name = plan.name.strip() or "Table" * (len(plans) > 1)
        plan.name = unused(name, (earlier.name for earlier in plans[:place]), MAX_NAME)
    return plans


def _turn_those_that_run_backwards(plans: list[Plan]) -> None:
    """A column in which no death is recognised goes the same way as the rest of its grid."""
    guessed = [plan for plan in plans if not plan.found.has_effects]
    backwards = {plan.found.place for plan in guessed if runs_backwards(plan.wounds)}
    for plan in guessed:
        kills = any(row.effect == "dead" for row in plan.wounds.rows)
        alongside = plan.found.split and plan.found.place in backwards
        if runs_backwards(plan.wounds) if kills else alongside:
            plan.turn()


def _harmful(table: Table) -> int:
    return sum(row.effect is not None for row in table.rows)
