"""A toll and a blast over 20 characters and over 200, through each way in."""

from itertools import count
from random import Random
from statistics import median

from suture_core.storage.save_file import SaveFile
from tests.benchmarks.measuring import command_line, ms, painted, report
from tests.support import played

SIZES = (20, 200)
# Each of them rolls once, and on 1s nobody falls.
JOBS = {"toll": "round ask", "blast": "blast 1 fire Guard"}
_saves = count()


def party(size):
    hurt = (f'set "Guard {n}" pain=1' for n in range(1, size + 1))
    return "\n".join(["game death-dice", f"add Guard role=hireling count={size} hp=0", *hurt])


def save_of(bench, size):
    path = bench.folder / f"fight {next(_saves)}.suture"
    played(party(size), SaveFile.create(path)).save.close()
    return path


def by_script(bench, size, line):
    save, script = save_of(bench, size), "\n".join([line, *[">"] * size])
    (file := bench.folder / "fight.game").write_text(script)
    return ms(lambda: command_line("play", file, "--save", save, "--json"))


def in_memory(bench, size, line):
    session = played(party(size))
    return ms(lambda: [session.enter(each) for each in (line, *[">"] * size)])


def in_the_window(keys):
    def measure(bench, size, line):
        gm = bench.window(save_of(bench, size))
        gm.window.files.finish()
        gm.desk.controller.session.random = Random(1)

        def play():
            gm.run(line)
            while gm.prompt:
                gm.press(keys)
                painted()

        taken = ms(play)
        gm.window.close()
        return taken

    return measure


def run(bench):
    ways = {
        "the rules alone": in_memory,
        "suture play": by_script,
        "window, Roll all": in_the_window("Shift+Space"),
        "window, a key a roll": in_the_window("Space"),
    }
    for job, line in JOBS.items():
        for way, measure in ways.items():
            # In turns, so that a busy spell on the machine falls on both alike.
            turns = [[measure(bench, size, line) for size in SIZES] for _ in range(5)]
            small, large = map(median, zip(*turns, strict=True))
            figure = f"{small:6.0f} ms for 20, {large:6.0f} ms for 200 ({large / small:.1f}×)"
            report(f"{job}: {way}", figure)
