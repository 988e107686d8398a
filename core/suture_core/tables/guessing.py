"""What a table's words suggest. English only, and never more than a guess for the GM to check."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from suture_core.base.refusal import Refusal
from suture_core.model.body import PARTS
from suture_core.model.table import Row, Table, WoundEffect
from suture_core.tables.rows import match_part, read_days


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


_KINDS = {
    "slashing": _any_of(r"slash\w*|cut(?:s|ting)?|edged|blades?|hacking|swords?"),
    "piercing": _any_of(r"pierc\w+|stab\w*|punctur\w+|impal\w+|arrows?|missiles?"),
    "blunt": _any_of(r"blunt|bludgeon\w*|crush\w*|impact|bash\w*|smash\w*"),
    "bite": _any_of(r"bit(?:es?|ing)|fangs?|claws?"),
    "fire": _any_of(r"fire|flames?|burn\w*|heat"),
    "cold": _any_of(r"cold|frost\w*|ice|freezing"),
    "bleed": _any_of(r"bleed\w*|blood loss"),
}
_BODY = "|".join({part.rpartition("-")[2].removesuffix("s") + "s?" for part in PARTS})
_ALIASES = {"skull": "head", "brain": "head", "neck": "throat", "rib": "chest", "heart": "chest"}
_ALIASES |= {"gut": "belly", "stomach": "belly", "wrist": "hand", "ankle": "foot", "feet": "foot"}
_ALIASES |= dict.fromkeys(("forearm", "elbow", "shoulder"), "arm")
_ALIASES |= dict.fromkeys(("thigh", "shin", "calf", "hip"), "leg") | {"tooth": "teeth"}
_PART = _any_of(rf"(?:(left|right) )?({_BODY}|(?:{'|'.join(_ALIASES)})s?)")
_OTHER_SORTS = _any_of(
    r"acid|lightning|electric\w*|shock|poison|venom|toxic|necrotic|radiant|psychic|thunder|force|"
    r"magic\w*|arcane|eldritch|energy|bullets?|guns?\w*|firearms?|ballistic|explosi\w+|fall\w*|"
    r"torso|body|abdomen|groin|limbs?|minor|major|light|mild|moderate|serious|severe|grievous|"
    r"critical|mortal|lethal|deadly"
)
_FILLER = _any_of(r"damage|wounds?|injur\w+|hits?|crit\w*|weapons?|effects?|results?|the|\d*d\d+")
_DEATH = _any_of(
    r"(?<!hit )(?<!\ba )(?<!pain )die[sd]?|(?<!goes )dead(?! (?:arm|leg))|killed|(?<!near )death|"
    r"slain|fatal|decapitat\w+|beheaded|head comes off|through the heart"
)
# A sentence with a condition in it suggests nothing, since its effect may never happen.
_CONDITION = _any_of(
    r"if|else|otherwise|may|might|could|would|sav(?:e|es|ing)|vs|fail\w*|chances?|risks?|"
    r"(?:check|test|roll|succeed)s?\b.*\bor|on an? \d+|\d+[ -]in[ -]\d+|\d+(?=:)"
)
# A death is not outright with a delay in its own sentence, or a reprieve anywhere in the row.
_DELAY = _any_of(
    r"or|until|when|without|can|will|checks?|tests?|soon|slow\w*|later|eventually|bleed\w*|"
    r"seconds|(?:round|turn|minute|hour|day|week|month)s?|dawn|morning|door"
)
_REPRIEVE = _any_of(r"unless|to live|surviv\w+|stabili[sz]\w+|dying")
# The gravest that fits is taken.
_EFFECTS: dict[WoundEffect | None, re.Pattern[str]] = {
    "dead": _DEATH,
    "maim": _any_of(
        rf"sever(?:ed|s)?|amputat\w+|maim\w*|permanent\w*|(?:torn|cut|bitten|hacked|comes) off|"
        rf"los[et]s? (?:\w+ ){{0,3}}(?:{_BODY}|limb)|"
        rf"(?:{_BODY}) (?:is |are )?(?:lost|gone|destroyed|put out|gouged|plucked)"
    ),
    "injury": _any_of(
        r"br(?:oken|eaks?)|fractur\w+|crack\w*|sprain\w*|shatter\w*|crushed|dislocat\w+|"
        r"concuss\w+|punctured|mangled|smashed|injur\w+|limp|weeks?"
    ),
    "unconscious": _any_of(
        r"unconscious|knock(?:ed|s (?:you|them)) out|(?:pass|black)(?:es|s)? out|faints?|coma"
    ),
    None: _any_of(r"no effect|unharmed|untouched|scratch\w*|graze\w*|bruise\w*|nick|winded|dazed"),
}
_DENIED = re.compile(
    r"(?i)\b(?:not|never|no|nearly|almost|cheats?|avoids?|\w+n['’]t) (?!effect)\w+"
)
_ROUNDS = {"a": 1, "one": 1, "two": 2, "three": 3} | {str(n): n for n in range(1, 11)}
_PASSING = _any_of(
    r"(stunned|dazed|blinded|deafened|winded|dizzy|prone|paraly[sz]ed|staggered|slowed) "
    rf"for ({'|'.join(_ROUNDS)}) rounds?"
)
_TIME = re.compile(r"(?i)\b(?:\d{0,2}d)?\d{1,3}(?:\+\d{1,2})? (?:day|week|month)s?\b")


def names_a_sort(header: str) -> bool:
    """It is a kind of damage, a part of the body or a severity, and nothing else."""
    words = re.sub(r"\(.*\)", "", header[:80])
    sorts = re.split(r"[/,&]| and | or ", words)
    rest = words = sorts[0]
    for pattern in (*_KINDS.values(), _PART, _OTHER_SORTS):
        rest = pattern.sub("", rest)
    return rest != words and not re.search(r"[^\W\d]", _FILLER.sub("", rest))


def sort_of(header: str) -> str:
    """The same for "Slashing" and "Slashing effect"."""
    return " ".join(re.sub(r"(?i)\b(?:damage|effects?|results?)\b", "", header).casefold().split())


def kind_named(title: str, kinds: Iterable[str]) -> str:
    """The kind of damage that a title names, outright or by another word for it."""
    known = {kind.casefold(): kind for kind in kinds}
    words = title.replace("_", " ")
    named = [k for k in sorted(known, key=len, reverse=True) if _any_of(re.escape(k)).search(words)]
    named += [kind for kind, pattern in _KINDS.items() if kind in known and pattern.search(words)]
    return known[named[0]] if named else ""


def with_guesses(table: Table) -> Table:
    """Each row with no effect gets the one that its words suggest, or is marked as unknown."""
    rows = (row if row.effect else _guessed(row, table.title) for row in table.rows)
    return replace(table, rows=tuple(rows))


def _guessed(row: Row, title: str) -> Row:
    words = _DENIED.sub("", row.text)
    stated = ". ".join(s for s in re.split(r"(?<!vs)[.!\n]", words) if not _CONDITION.search(s))
    effects = [effect for effect, pattern in _EFFECTS.items() if pattern.search(stated)]
    deaths = filter(_DEATH.search, stated.split(". "))
    if "dead" in effects and (_REPRIEVE.search(words) or any(map(_DELAY.search, deaths))):
        effects.remove("dead")
    if not row.condition and (passing := _PASSING.search(stated)):
        row = replace(row, condition=passing[1].capitalize(), rounds=_ROUNDS[passing[2].lower()])
    if row.condition or row.pain or row.bleed or row.trauma:  # it has said what it does
        effects = effects or [None]
    if effects == [None] and any(_EFFECTS[effect].search(words) for effect in _EFFECTS if effect):
        effects = []  # a scratch that may turn out worse is not harmless
    if not effects:
        return replace(row, certainty="unknown")
    row = replace(row, effect=effects[0], certainty="guessed")
    if row.effect not in ("injury", "maim"):
        return row
    # In "Face melted. Lose an eye", the part is the one that the effect falls on.
    clauses = filter(_EFFECTS[row.effect].search, re.split(r"[.,;:!\n]| and ", words))
    if not row.part and (found := _PART.search(". ".join([*clauses, words, title]))):
        name = found[2].lower()
        name = _ALIASES.get(name.removesuffix("s"), name)
        spellings = (f"{found[1]} {name}", name, name.removesuffix("s"), f"{name}s")
        row = replace(row, part=next(filter(None, map(match_part, spellings)), None))
    if not row.days and (time := _TIME.search(words)):
        with suppress(Refusal):
            row = replace(row, days=read_days(time[0]))
    return row
