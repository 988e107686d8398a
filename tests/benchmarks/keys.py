"""From a key to both windows painted, with a 1080p display and four phones."""

from collections import defaultdict
from random import Random
from time import perf_counter, sleep

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from suture_core.commands import playing
from suture_core.control import games
from suture_core.prompts.roll import Dice
from suture_core.scenarios.library import built_in
from tests.benchmarks.measuring import TENFOLD, USUAL, ms, painted, report, spread
from tests.benchmarks.phones import listening_phones
from tests.random_play import next_command, random_answer
from tests.sensible_party import Evening


def enter(gm, line, random, samples, answer=random_answer):
    """A command as a GM would type it: a key a die, then Enter."""

    def timed(kind, work):
        samples[kind].append(ms(lambda: (work(), painted())))
        if phones := gm.window.phones.on:
            phones.publish()  # as it would be before a person's next key
        sleep(0.002)  # these phones share our process, so their reading must not be timed

    timed("a command, to saved and painted", lambda: gm.run(line))
    while prompt := gm.prompt:
        if not isinstance(prompt, Dice):
            gm.run(f"> {answer(random, prompt)}")
            painted()
            continue
        for hand in prompt.slots:
            face = random.randint(1, hand.sides)
            # A 1 on a large die is ended with a comma, as it might be the start of 12.
            for key in f"{face}," if face * 10 <= hand.sides else str(face):
                timed("a die's key, to painted", lambda key=key: gm.press(key))
        timed("Enter, to saved and painted", lambda: gm.press("Return"))


def play(gm, random, commands, samples):
    for _ in range(commands):
        enter(gm, next_command(random, gm.game), random, samples)
        if gm.game.outcome:
            gm.run("undo")
        painted()


class EveningInTheWindow(Evening):
    def __init__(self, gm, scenario, seed):
        self.gm, self.samples = gm, defaultdict(list)
        super().__init__(scenario, "combined", seed)

    def send(self, *requests):
        for request in requests:
            enter(self.gm, request.line, self.random, self.samples, self.sensible_answer)
        self.game = self.gm.game
        return self.gm.desk.view.result

    def sensible_answer(self, _, prompt):
        return self.answer(self.gm.game, prompt)


def in_the_scenarios(bench):
    """The usual table: a party of four, played through each scenario to its end."""
    samples = defaultdict(list)
    gm = bench.window(None, display=True)
    for scenario in built_in():
        gm.window.play(games.new_game)
        evening = EveningInTheWindow(gm, scenario, bench.seed)
        evening.send(playing.next_round())
        QTest.qWait(400)
        evening.samples = samples  # set-up is left out
        with listening_phones(gm, 4):
            evening.play()
    gm.window.close()
    for kind, times in samples.items():
        report(f"{kind} (a scenario)", spread(times))


def during_a_moment(gm, random, times):
    """From when the key is due, so that a frame which is being drawn counts against it."""
    gm.run("rule saves-from 5", "set centipede=6")
    for _ in range(times):
        victim = random.choice(gm.game.characters).name
        revived = (f"set {c.name} status=active away=no" for c in gm.game.characters)
        gm.run(*revived, f"set {victim} hp=0 pain=0 bleed=0 trauma=0", f"hit {victim} 2 blunt")
        gm.run(f"> {random.randint(1, 6)}")  # the wound is staged, while the others' saves wait
        delay, loop = random.randint(1, 500), QEventLoop()
        due = perf_counter() + delay / 1000
        QTimer(loop, timerType=Qt.TimerType.PreciseTimer, timeout=loop.quit).start(delay)
        loop.exec()
        assert gm.display.teller.moment
        gm.press(str(random.randint(1, 6)))
        painted()
        yield (perf_counter() - due) * 1000
        gm.run("cancel")


def run(bench):
    in_the_scenarios(bench)
    for commands in (USUAL, TENFOLD):
        gm, samples = (
            bench.window(bench.save(commands, players=12), display=True),
            defaultdict(list),
        )
        with listening_phones(gm, 4):
            in_a_moment = list(during_a_moment(gm, Random(bench.seed), 150))
            play(gm, Random(bench.seed), 400, samples)
        samples["a die's key in a moment, to painted"] = in_a_moment
        for kind, times in samples.items():
            report(f"{kind} ({commands:,} commands)", spread(times))
        sizes = [gm.window.size(), gm.display.size()]
        gm.window.close()
    bare = [QLabel("Bare") for _ in sizes]
    for place, (window, size) in enumerate(zip(bare, sizes, strict=True)):
        window.setGeometry(1920 * place, 0, size.width(), size.height())
        window.show()
    QTest.qWait(400)
    repaints = [ms(lambda: ([window.update() for window in bare], painted())) for _ in range(300)]
    report("two bare windows of those sizes, repainted", spread(repaints))
    for window in bare:
        window.close()
