from itertools import pairwise
from typing import get_args
from xml.etree import ElementTree

import pytest

from suture_core.drawing.face import face_svg
from suture_core.drawing.looks import LOOKS
from suture_core.drawing.member import Member, Mood
from suture_core.drawing.segment import LENGTH, segment_svg
from suture_core.drawing.specimen import places, row_length, specimen_svg
from suture_core.model.character import LIMBS
from suture_core.model.game import MAX_IN_CHAIN


def test_every_look_and_mood_has_a_face_of_its_own():
    members = [Member(n + 1, mood) for n in range(len(LOOKS)) for mood in get_args(Mood)]
    assert len({face_svg(member) for member in members}) == len(members)


def test_a_full_chain_can_wear_different_colours():
    assert len({look.gown for look in LOOKS[:MAX_IN_CHAIN]}) == MAX_IN_CHAIN


def test_each_loss_and_each_point_of_centipede_shows():
    members = [Member(1), Member(1, blind=True), *(Member(1, lost=(limb,)) for limb in LIMBS)]
    members += [Member(1, lost_eye=eye) for eye in ("left-eye", "right-eye")]
    drawn = {segment_svg(member, centipede) for member in members for centipede in range(11)}
    assert len(drawn) == len(members) * 11


@pytest.mark.parametrize("count", range(1, MAX_IN_CHAIN + 1))
def test_a_chain_is_unbroken_and_well_formed(count):
    spots = places(count, row_length(count), 400)
    steps = {(abs(a.x - b.x), b.y - a.y) for a, b in pairwise(spots)}
    assert steps <= {(LENGTH, 0), (0, 400)}
    svg = specimen_svg([Member(n + 1) for n in range(count)], count % 11)
    assert not ElementTree.fromstring(svg).findall(".//{*}clipPath")  # Qt would paint it black
