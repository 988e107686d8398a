"""From a new process to a painted window, beside a bare PySide6 window of the same size."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from tests.benchmarks.measuring import TENFOLD, USUAL, report

# Stands in for the event loop: waits for the first paint, reports the memory, and stops.
_PROBE = """
import os, sys
from PySide6.QtWidgets import QApplication
def until_painted(*_):
    [window] = [w.windowHandle() for w in QApplication.topLevelWidgets() if w.isVisible()]
    while not window.isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    print(open("/proc/self/status").read().split("VmRSS:")[1].split()[0], flush=True)
    os._exit(0)
QApplication.exec = until_painted
"""
_BARE = """
from PySide6.QtWidgets import QLabel, QMainWindow
application, window = QApplication([]), QMainWindow()
window.setCentralWidget(QLabel("Bare"))
window.resize(1366, 768)
window.show()
application.exec()
"""
_SUTURE = "from suture_desktop.cli import main; main()"


def launch(code, *arguments):
    start = perf_counter()
    command = [sys.executable, "-c", _PROBE + code, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        kilobytes = int(process.stdout.readline())
        return (perf_counter() - start) * 1000, kilobytes / 1024


def run(bench):
    ways = {"bare window": (_BARE,), "start page": (_SUTURE,)}
    for commands in (100, USUAL, TENFOLD, 100_000):
        ways[f"game of {commands:,} commands"] = (_SUTURE, bench.save(commands))
    # In turns, so that a busy spell on the machine falls on all of them alike.
    turns = [{name: launch(*way) for name, way in ways.items()} for _ in range(11)]
    figures = {name: [median(turn[name][n] for turn in turns) for n in (0, 1)] for name in ways}
    bare_time, bare_memory = figures["bare window"]
    for name, (time, memory) in figures.items():
        timed = f"{time:4.0f} ms ({time / bare_time:.2f}×)"
        report(name, f"{timed}, {memory:.0f} MB ({memory / bare_memory:.2f}×)")
