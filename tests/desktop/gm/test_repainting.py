"""Much of each window is kept as pictures. None may outlive what it shows."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from suture_desktop.widgets.picture_cache import PictureCache
from suture_desktop.widgets.theme import theme
from tests.desktop.gm_at_work import COMBINED, FIGHT
from tests.random_play import next_command, random_answer


@pytest.mark.parametrize("script", [COMBINED, FIGHT])
def test_the_window_looks_as_it_would_if_painted_afresh(launch, monkeypatch, script):
    monkeypatch.setattr("suture_desktop.widgets.faces._first_frame_shown", True)
    gm, random = launch(script), Random(3)
    monkeypatch.setattr(theme, "motion", False)
    for _ in range(40):
        prompt = gm.prompt
        gm.run(f"> {random_answer(random, prompt)}" if prompt else next_command(random, gm.game))
        QApplication.processEvents()
        kept = gm.page.grab().toImage()
        with monkeypatch.context() as patch:
            patch.setattr(theme, "pictures", PictureCache(0))
            patch.setattr(theme, "small_pictures", PictureCache(0))
            assert gm.page.grab().toImage() == kept
