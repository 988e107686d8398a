"""A face, about 100 wide, around (0, 0)."""

from functools import lru_cache
from math import cos, radians, sin

from suture_core.drawing.looks import Hair, Look, look_numbered
from suture_core.drawing.member import Member, Mood
from suture_core.drawing.svg import (
    BONE,
    INK,
    Bounds,
    cords,
    document,
    in_grey,
    line,
    mixed,
    moved,
    oval,
    paired,
    shape,
    through,
)

FACE_BOUNDS: Bounds = (-84, -92, 168, 168)
DEAD_GREY = 185  # the lightest that anything dead is drawn

_HEAD = "M-49 -8C-49 -44 -28 -59 0 -59S49 -44 49 -8C49 30 30 60 0 60S-49 30 -49 -8Z"
_CHEEK = "M47 -18C50 28 30 59 0 59C-12 59 -22 54 -30 46C6 60 42 36 47 -18Z"
_TEAR, _MOUTH = "#8fd3f4", "#47161a"
_PALLORS: dict[Mood, tuple[str, float]] = {
    "despair": ("#7fa6e6", 0.24),
    "fixated": ("#ff6a45", 0.2),
    "unconscious": ("#c9cfc0", 0.35),
    "doomed": ("#a9bd9c", 0.55),
}
_CURLS = "".join(
    shape(oval(52 * cos(radians(a)), -16 - 52 * sin(radians(a)), 19), "{0}")
    for a in range(-20, 201, 22)
)
# What lies behind the head, what lies over the brow, and the strands that catch the light.
_HAIR: dict[Hair, tuple[str, str, str]] = {
    "bob": (
        shape("M-60 38C-72 -30 -48 -71 0 -71S72 -30 60 38Q46 47 30 42H-30Q-46 47 -60 38Z", "{0}"),
        "M-52 4C-60 -46 -34 -68 0 -68S60 -46 52 4Q44 -14 41 -33Q0 -40 -41 -33Q-44 -14 -52 4Z",
        "M-30 -44Q-27 -55 -18 -60M-12 -45Q-10 -55 -5 -61M24 -45Q22 -54 16 -60",
    ),
    "crop": (
        "",
        "M-50 -4C-58 -48 -34 -68 0 -68S58 -48 50 -4L43 -16L40 -37Q20 -45 0 -40Q-20 -45 -40 -37"
        "L-43 -16Z",
        "M-28 -51l3 -6M-14 -53l2 -7M2 -52v-7M18 -53l-2 -6",
    ),
    "curls": (
        _CURLS + shape(oval(0, -18, 57), "{0}", 0),
        "M-50 -12Q-62 -60 0 -66Q62 -60 50 -12Q38 -18 40 -31Q26 -30 22 -41Q10 -33 0 -42"
        "Q-10 -33 -22 -41Q-26 -30 -40 -31Q-38 -18 -50 -12Z",
        "M-56 -46q2 -9 11 -9M-30 -71q6 -7 14 -4M12 -76q9 -2 13 5M46 -56q9 2 9 11",
    ),
    "bun": (
        shape(oval(0, -71, 23, 18), "{0}"),
        "M-51 0C-58 -46 -34 -66 0 -66S58 -46 51 0Q42 -34 0 -47Q-42 -34 -51 0Z",
        "M-42 -34Q-32 -52 -9 -57M42 -34Q32 -52 9 -57M-11 -76q11 -9 22 0",
    ),
    "parted": (
        "",
        "M-50 -2C-62 -40 -46 -62 -26 -63C-6 -82 50 -76 56 -42Q58 -20 50 -2L42 -30"
        "Q4 -30 -24 -47Q-32 -34 -42 -29Z",
        "M-14 -58Q14 -68 42 -52M0 -48Q22 -48 42 -41",
    ),
    "long": (
        shape("M-64 66C-58 30 -80 -70 0 -70S58 30 64 66Q44 76 26 62H-26Q-44 76 -64 66Z", "{0}"),
        "M-52 16C-62 -46 -34 -67 0 -67S62 -46 52 16Q42 -28 8 -48Q-36 -34 -52 16Z",
        "M-44 -30Q-32 -52 -6 -57M44 -32Q36 -50 20 -56M-55 30v26M55 30v26",
    ),
    "spikes": (
        "",
        "M-50 -4L-62 -36L-50 -40L-54 -63L-35 -60L-30 -81L-12 -68L2 -87L15 -68L35 -80L37 -59"
        "L56 -61L50 -40L62 -34L50 -4L41 -33L24 -41L14 -35L0 -43L-14 -36L-26 -42L-41 -33Z",
        "M-25 -52l-2 -14M1 -54v-18M25 -52l4 -14",
    ),
    "bald": (paired(shape("M44 -34Q62 -30 56 -2L44 4Z", "{0}")), "", ""),
    "cap": (
        shape(oval(0, -77, 11), "{0}"),
        "M-53 -25L-54 -42Q-44 -73 0 -73T54 -42L53 -25Q0 -47 -53 -25Z",
        "M-50 -42Q0 -63 50 -42M-36 -36v-8M-18 -40v-8M0 -42v-7M18 -40v-8M36 -36v-8",
    ),
    "wrap": (
        shape("M-60 0C-64 -50 -36 -72 0 -72S64 -50 60 0Q62 72 0 73T-60 0Z", "{0}"),
        "M-53 14C-62 -46 -34 -68 0 -68S62 -46 53 14Q46 -36 0 -44Q-46 -36 -53 14Z",
        "M-46 -30Q-26 -58 16 -58M-44 46Q-26 68 6 66",
    ),
}
# Of the right brow: how high its inner and outer ends are.
_BROWS: dict[Mood, tuple[int, int]] = {
    "despair": (-31, -15),
    "afraid": (-33, -23),
    "worried": (-28, -20),
    "level": (-23, -23),
    "resolute": (-18, -25),
    "eager": (-19, -30),
    "fixated": (-23, -35),
    "hurt": (-25, -15),
    "still": (-22, -17),
    "unconscious": (-22, -17),
    "doomed": (-27, -17),
    "dead": (-24, -22),
}
_TEETH = shape("M-19 30Q0 26 19 30L17 43Q0 39 -17 43Z", BONE) + line(
    "M-18 36Q0 32 18 36M-9 29v12M0 28v12M9 29v12", 1.5
)
_MOUTHS: dict[Mood, str] = {
    "despair": shape("M-19 48C-20 18 20 18 19 48Q0 41 -19 48Z", _MOUTH),
    "afraid": shape("M-15 43C-14 25 14 25 15 43Q0 38 -15 43Z", _MOUTH)
    + line("M-6 32.5h12", 3, BONE),
    "worried": line("M-14 40Q0 28 14 40", 4),
    "level": line("M-13 35Q0 37 13 34", 4) + line("M-5 44h10", 2, opacity=0.4),
    "resolute": line("M-15 33Q2 42 17 30M15 27l5 5", 3.6),
    "eager": shape("M-21 28Q0 34 21 26Q16 47 0 46T-21 28Z", BONE),
    "fixated": shape("M-32 21Q0 33 32 21Q26 52 0 52T-32 21Z", BONE)
    + line("M-27 33Q0 46 27 33M-19 26v19M-7 28v22M7 28v22M19 26v19", 1.8),
    "hurt": _TEETH,
    "still": line("M-8 37h16", 4),
    "unconscious": shape(oval(4, 39, 8, 9), _MOUTH),
    "doomed": line("M-16 39q5 -7 11 -2t11 -1t10 2", 3.6),
    "dead": line("M-16 39L16 35", 4),
}


@lru_cache(maxsize=64)
def face_svg(member: Member) -> str:
    """A portrait in a square, with nothing of the chain."""
    look = look_numbered(member.look)
    markup = shape(oval(0, -6, 80), mixed(look.gown, INK, 0.12), 0) + head(member)
    return document(
        in_grey(markup, DEAD_GREY, 0.7) if member.mood == "dead" else markup, FACE_BOUNDS
    )


def skin_of(member: Member) -> str:
    skin = look_numbered(member.look).skin
    return mixed(skin, *_PALLORS[member.mood]) if member.mood in _PALLORS else skin


@lru_cache(maxsize=64)
def head(member: Member) -> str:
    look, skin, mood = look_numbered(member.look), skin_of(member), member.mood
    behind, fringe, strands = _HAIR[look.hair]
    inner, outer = _BROWS[mood]
    ears = "" if look.hair in ("bob", "long", "wrap") else paired(shape(oval(50, 4, 8, 12), skin))
    return "".join(
        (
            behind.format(look.hair_colour),
            ears,
            shape(_HEAD, skin),
            shape(_CHEEK, "#3a1408", 0, 0.18),
            paired(shape(oval(31, 19, 10, 7), "#d8503c", 0, 0.16)),
            _under_the_mouth(look),
            fringe and shape(fringe, look.hair_colour),
            strands and line(strands, 2.4, mixed(look.hair_colour, BONE, 0.38)),
            _plaster() if member.bandaged else "",
            _MOUTHS[mood],
            line("M-1 2Q-3 10 -7 16Q-5 22 4 20", 2.8),
            _bandaged_eyes() * member.blind,
            _eyes(mood, skin) * (mood == "dead" or not member.blind),
            paired(line(f"M9 {inner}Q21 {(inner + outer) / 2 - 3} 33 {outer}", 5)),
            _patch(member.lost_eye == "left-eye") if member.lost_eye else "",
            _over_the_face(look, member.blind),
            _signs(mood),
        )
    )


def _eyes(mood: Mood, skin: str) -> str:
    if mood == "dead":
        return paired(line("M11 -14l19 19M30 -14l-19 19", 5.5))
    if mood in ("unconscious", "despair"):
        return paired(line("M9 -5Q21 7 33 -4", 4.5))
    if mood == "still":
        return paired(line("M32 -11L11 -3L32 3", 4))
    if mood == "fixated":
        turns = [(t * 0.5, t * 0.5) for t in range(27)]
        spiral = through((21 + r * cos(a), -6 + r * sin(a)) for a, r in turns)
        return paired(shape(oval(21, -6, 17), "#fff3b8") + line(spiral, 3, "#b3261e"))
    tall, pupil = {"afraid": (13, 3.6), "eager": (12, 5), "worried": (11, 5)}.get(mood, (9.5, 5.4))
    eye = shape(oval(0, -5, 12, tall), "#fffdf4", 2.6)
    eye += shape(oval(-2, -4, pupil), INK, 0) + shape(oval(-3.6, -6, pupil * 0.3), "#ffffff", 0)
    if mood in ("doomed", "hurt"):
        eye += shape("M-13 -4C-13 -19 13 -19 13 -4Z", mixed(skin, INK, 0.25), 2.6)
    eye += line(f"M-8 {tall - 1}Q0 {tall + 3} 8 {tall - 1}", 1.6, opacity=0.4)
    return moved(eye, -21) + moved(eye, 21)


def _bandaged_eyes() -> str:
    band = shape("M-51 -17Q0 -23 51 -17L50 8Q0 3 -50 8Z", BONE)
    return band + line("M-48 -9L48 -1M-48 1L20 -18", 1.6, opacity=0.4)


def _patch(left: bool) -> str:
    """Their left is on our right."""
    strap = line("M-42 -38L49 2", 3.4)
    patch = shape("M3 -22Q22 -27 40 -20Q42 12 22 13Q3 10 3 -22Z", "#2b2622")
    return moved(strap + patch, scale=(1 if left else -1, 1))


def _plaster() -> str:
    strip = shape("M-13 -5h26v10h-26Z", BONE, 2)
    return moved(strip + moved(strip, turn=90), 33, 24, 35, (0.8, 0.8))


def _under_the_mouth(look: Look) -> str:
    if look.feature == "beard":
        path = "M-49 4Q-40 26 -22 23Q0 17 22 23Q40 26 49 4C52 50 28 71 0 71S-52 50 -49 4Z"
        return shape(path, look.hair_colour) + shape(oval(0, 37, 22, 13), look.skin, 0)
    if look.feature == "freckles":
        return paired(line("M24 16h.1M32 14h.1M37 20h.1M29 22h.1", 3, "#8a4424", 0.7))
    return ""


def _over_the_face(look: Look, blind: bool) -> str:
    if look.feature == "glasses" and not blind:
        return paired(line(oval(22, -4, 18, 16) + "M0 -8l4 1M40 -7l9 -3", 3.2))
    if look.feature == "earrings":
        return paired(cords([(oval(52, 24, 7, 8), 2.6)], "#f2c94c", 1.4))
    if look.feature == "moustache":
        return paired(
            shape("M0 22Q14 17 22 27Q27 29 31 24Q28 37 14 32Q4 31 0 27Z", look.hair_colour, 2)
        )
    return ""


def _signs(mood: Mood) -> str:
    """What makes the gravest moods read from across a room."""
    if mood == "despair":
        return paired(shape("M20 3Q30 3 32 0Q40 28 36 44Q30 53 25 44Q26 22 20 3Z", _TEAR, 2))
    if mood in ("afraid", "doomed"):
        return shape("M43 -36Q54 -18 50 -12Q43 -5 37 -13Q35 -20 43 -36Z", _TEAR, 2)
    if mood == "unconscious":
        return cords([("M40 -52h14l-14 15h14", 4), ("M56 -84h20l-20 21h20", 5)], BONE, 2.4)
    return ""
