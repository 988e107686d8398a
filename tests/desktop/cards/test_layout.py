from PySide6.QtCore import QSizeF

from suture_desktop.cards.layout import lay_out
from tests.core.scenes import chain
from tests.support import gm_view

AMBITION = "To live until the grandchildren are grey"


def chip_of(ambition, size):
    card = gm_view(chain(f'set Ada ambition="{ambition}"; reveal ambition Ada')).characters[0]
    layout = lay_out(card, size, 1)
    [(_, place)] = layout.chips
    return layout.chip_size, place


def test_a_long_chip_takes_two_lines_where_there_is_room_and_shrinks_where_there_is_not(qapp):
    short_size, short = chip_of("To fly", QSizeF(200, 138))
    size, place = chip_of(AMBITION, QSizeF(200, 138))
    assert size == short_size == 12
    assert place.height() > 1.7 * short.height()
    size, place = chip_of(AMBITION, QSizeF(140, 70))
    assert size < 10
    assert place.bottom() <= 70
