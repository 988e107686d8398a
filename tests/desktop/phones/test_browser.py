"""Chromium stands in for the phones, outside a secure context, against the real window."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from suture_core.rules.limits import subject_of
from suture_core.storage.save_file import SaveFile
from tests.phones import LOOPBACK, NAME, open_phone, set_hidden
from tests.support import SUTURE, played
from tests.x_desktop import running, wait_for

PARTY = "game combined; add Ada ambition=Bees; add Bram; add Cleo; add Dov"
SCRIPT = "<script>alert(1)</script>"
# What is wrong with the page as it stands: too wide, a small target, or a control with no name.
FAULTS = """() => {
    const faults = [];
    if (document.documentElement.scrollWidth > screen.width) faults.push("too wide");
    for (const each of document.querySelectorAll("button, input, textarea, summary, img")) {
        if (!each.checkVisibility()) continue;
        const {width, height} = each.getBoundingClientRect(), label = each.labels?.[0];
        const name = each.ariaLabel || each.innerText || label?.innerText.trim()
            || label?.querySelector("img")?.alt;
        if (each.tagName === "IMG" ? !each.hasAttribute("alt") : !name)
            faults.push("no name: " + each.outerHTML);
        if (each.tagName !== "IMG" && Math.min(width, height) < 44)
            faults.push("small: " + each.outerHTML);
    }
    return faults;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, *names):
    for name in names:
        button(page, str(name)).tap()


def sees(page, text):
    page.get_by_text(text).filter(visible=True).first.wait_for()


def check(page, name):
    """With SUTURE_SHOTS set to a folder, it is also photographed at two widths, in both themes."""
    assert page.evaluate(FAULTS) == [], name
    if folder := os.environ.get("SUTURE_SHOTS"):
        size = page.viewport_size
        for width, height in ((320, 568), (390, 750)):
            for scheme in ("light", "dark"):
                page.set_viewport_size({"width": width, "height": height})
                page.emulate_media(color_scheme=scheme)
                page.wait_for_timeout(100)
                page.screenshot(path=Path(folder, f"{width}-{scheme}-{name}.png"))
        page.set_viewport_size(size)


def roll(table, pages, faces):
    for page, face in zip(pages, faces, strict=True):
        tap(page, face)
    wait_for(lambda: table.gm.faces == list(faces))
    table.press("Return")


def test_four_phones_play_a_whole_game(table_for, browser):
    table = table_for("game combined; scenario Station Nine deal=1; add Ada ambition=Bees")
    gm = table.gm

    def named(name):
        return gm.game.named(name)

    def set_up():
        ada = table.open(browser, width=320, scheme="light")
        assert ada.evaluate("isSecureContext") is False
        ada.get_by_role("button", name="Ada").tap()
        sees(ada, "once the GM accepts your seat")
        assert "Bees" not in ada.content()
        table.seating(lambda seating: seating.accept(1))
        button(ada, "Hold to see your ambition").hover()
        ada.mouse.down()
        sees(ada, "Bees")
        check(ada, "ambition")
        ada.mouse.up()
        assert "Bees" not in ada.inner_text("body")
        pages = [ada]
        for name, ambition in (("Bram", "To sail"), ("Cleo", ""), (SCRIPT, "To <b>win")):
            pages.append(page := table.open(browser, width=320))
            tap(page, "Someone new")
            page.get_by_label("They are an adult").fill(name)
            page.get_by_role("radio").nth(6 + len(pages)).check()
            page.get_by_label("Your ambition, which").fill(ambition)
            if name == "Bram":
                check(page, "new")
            tap(page, "That is me" if ambition else "That is me, and roll my ambition")
            button(page, "Hold to see your ambition").wait_for()
        assert (named("Bram").look, named("Bram").ambition) == (9, "To sail")
        assert named("Cleo").ambition.startswith("To ")
        assert pages[3].locator("#sheet h1").inner_text() == SCRIPT
        table.run(f"set {SCRIPT} name=Dov; order")
        roll(table, pages, (1, 2, 3, 4))
        table.run("round; > 6")
        return pages

    def boon_and_action(ada, bram, cleo, dov):
        table.run("lab; > 1")
        for page, move in ((ada, "Up"), (bram, "Down"), (cleo, "Stay"), (dov, "Up")):
            page.get_by_role("button", name=move).tap()
            sees(page, "Your choice is in")
        check(dov, "shift")
        table.press("Return")
        assert [c.human for c in gm.game.characters] == [4, 2, 3, 4]
        table.press("C")  # with Enter, the GM's two keys
        tap(ada, 2)
        tap(ada, "Take back the d6: 2")
        tap(ada, 6)
        cleo.get_by_role("img", name="d6: 6").wait_for()
        check(cleo, "roll")
        check(ada, "rolled")
        for page, face in ((bram, 5), (cleo, 4)):
            tap(page, face)
        tap(dov, "Roll for me")
        wait_for(lambda: all(gm.faces))
        assert gm.faces[:3] == [6, 5, 4]
        table.press("Return")
        assert gm.game.centipede == 1
        assert [d.virtual for line in gm.desk.view.result for d in line.dice] == [0, 0, 0, 1]

    def wound(ada, bram, cleo, dov):
        table.run("round; > 1; set Bram hp=0 pain=1 bleed=1; hit Bram 1 blunt")
        bram.get_by_label("Or their total").fill("3")
        check(bram, "pile")
        tap(bram, "Put in")
        sees(bram, "Your total of 3 is in")
        check(ada, "watching")
        table.press("Return")
        table.run("set Bram status=active pain=2 bleed=1; aid Cleo Bram")
        roll(table, [cleo], [1])
        bram.get_by_role("checkbox", name="Bleed").check()
        check(bram, "remove")
        tap(bram, "Remove")
        bram.get_by_role("button", name="Lie still").wait_for()
        assert named("Bram").pile.counts == {"pain": 2}
        check(bram, "sheet")
        bram.get_by_role("button", name="Lie still").tap()
        button(bram, "Get up").wait_for()
        assert named("Bram").status == "still"

    def experiment(ada, bram, cleo, dov):
        table.run("lab; > 1")
        tap(ada, 4)
        sees(ada, "Your die is in")
        assert not any("d6: 4" in page.content() for page in (ada, bram))
        table.press("Return")
        ada.get_by_role("radio", name="Dov").check()
        check(ada, "choice")
        tap(ada, "Confirm")
        wait_for(lambda: gm.prompt is None or gm.prompt.purpose != "victim")
        while gm.prompt:
            table.run(">")
        sees(dov, "When an action relies on sight")

    def safety_and_notes(ada, bram, cleo, dov):
        tap(cleo, "Pause the game")
        sees(ada, "Nobody is told who paused")
        check(ada, "paused")
        assert gm.window.pause.page is not None
        tap(cleo, "My limits")
        eyes = cleo.get_by_role("group", name=subject_of("eyes"))
        eyes.get_by_role("button", name="Leave it out").tap()
        eyes.get_by_role("button", name="Leave it out", pressed=True).wait_for()
        assert gm.game.limits == {"eyes": "excluded"}
        table.press("F12")
        check(cleo, "limits")
        tap(cleo, "Back", "Tell the GM")
        cleo.get_by_label("Only the GM reads this").fill("I pocket the key")
        clue = table.do(table.phones.seating.clues)[0][0]
        table.seating(lambda seating: seating.give_clue(3, clue))
        sees(cleo, "Only you found this")
        tap(cleo, "Send")  # the draft has outlived the news
        sees(cleo, "You wrote")
        check(cleo, "notes")
        tap(cleo, "Back")
        assert clue not in ada.content()
        table.seating(lambda seating: seating.write(1, "Cleo is up to something"))
        tap(ada, "A note from the GM")
        sees(ada, "Cleo is up to something")

    def evening():
        pages = set_up()
        for part in (boon_and_action, wound, experiment, safety_and_notes):
            part(*pages)
        ada = pages[0]
        table.run("set Ada status=active; set room=" + f'"{gm.game.route[-1]}"; human Ada escape')
        tap(ada, "The table is waiting for you")
        while gm.prompt:
            roll(table, [ada] * len(gm.faces), [1] * len(gm.faces))
        for page in pages:
            sees(page, "You have escaped")
            assert all(request.url.startswith(table.link[:-33]) for request in page.fetched)
        check(ada, "ended")

    table.play(evening)


def test_a_phone_holds_a_character_and_a_hireling(table_for, browser):
    table = table_for(
        "game death-dice; add Ada hp=6; add Bram; add Pip role=hireling; add Ogre role=monster;"
        "injure Ada Limp 3; set Ada pain=1 trauma=1; round; > 6"
    )

    def fight():
        table.bare("Bram")
        ada = table.open(browser, width=320)
        sees(ada, "taken")
        assert "Ogre" not in ada.content()
        check(ada, "join")
        ada.get_by_role("button", name="Ada").tap()
        ada.get_by_text("Take a hireling").tap()
        ada.get_by_role("button", name="Pip").tap()
        ada.get_by_role("heading", name="Pip").wait_for()
        ada.evaluate("scrollTo(0, 0)")
        check(ada, "fight")
        table.run("roll Pip 2d20")
        button(ada, "20").wait_for()
        check(ada, "d20")
        # Two taps before the first is acknowledged are two dice.
        ada.evaluate("[17, 3].map(n => document.querySelector(`[aria-label='${n}']`).click())")
        wait_for(lambda: table.gm.faces == [17, 3])
        table.run("cancel; roll Ada d100")
        ada.get_by_label("The d100 shows").fill("57")
        tap(ada, "Put in")
        wait_for(lambda: table.gm.faces == [57])

    table.play(fight)


def test_a_phone_wakes_to_the_present_and_a_lost_reply_doubles_nothing(table_for, browser):
    table = table_for(f"{PARTY}; round; > 4")

    def doze():
        ada = table.open(browser, "Ada")
        set_hidden(ada, True)
        wait_for(lambda: not table.phones.seating.connected)
        table.run("human Ada")
        set_hidden(ada, False)
        sees(ada, "Your roll")
        tap(ada, "Tell the GM")
        ada.get_by_label("Only the GM reads this").fill("Once")

        def lose_the_reply(route):
            bare.headers["Cookie"] = route.request.all_headers()["cookie"]
            assert bare.request("POST", "/send", route.request.post_data).status == 200
            route.abort()

        bare = table.bare()
        ada.route("**/send", lose_the_reply, times=1)
        tap(ada, "Send")
        ada.locator("form[aria-busy=false]").wait_for()
        assert [note.text for note in table.phones.seating.register.notes] == ["Once"]

    table.play(doze)


@contextmanager
def started(save, *options):
    with running([*SUTURE, save, *options], stdout=subprocess.PIPE, text=True) as app:
        yield app


def test_after_a_crash_the_phones_return_to_their_seats(players, browser, tmp_path):
    save = tmp_path / "evening.suture"
    played(f"{PARTY}; round; > 4; centipede Ada", SaveFile.create(save)).save.close()

    def crash():
        with started(save, "--phones", f"{LOOPBACK}:0", "--phones-name", NAME) as app:
            page = open_phone(browser, app.stdout.readline().strip(), width=320)
            page.get_by_role("button", name="Bram").tap()
            sees(page, "Your roll")
            app.kill()
        sees(page, "Cannot reach the GM's computer")
        check(page, "lost")
        with started(save):
            page.locator("[data-link=live]").wait_for()
            tap(page, 5)
            sees(page, "Your die is in")
            assert page.locator("#sheet h1").inner_text() == "Bram"
        page.context.close()

    players.run(crash)


def test_the_limits_keep_still_whatever_the_table_does(table_for, browser):
    table = table_for("game chain; add Ada; add Bram; add Cleo; round; > 4")

    def play():
        ada = table.open(browser, "Ada")
        tap(ada, "My limits")
        row, places = ada.get_by_role("group").first, []
        for change, state in ((lambda: table.run("human Ada"), "awaited"), (pause, "paused")):
            places.append(row.bounding_box())
            change()
            ada.locator(f"[data-state~={state}]").wait_for()
        sees(ada, "The game is paused")
        assert places == [row.bounding_box()] * 2

    def pause():
        table.do(table.gm.window.pause.begin)

    table.play(play)
