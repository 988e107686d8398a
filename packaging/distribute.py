"""Builds the wheel, the frozen folder and the .deb, into dist/. Start it with `run.py build`."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from deb import build_deb

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"


def main() -> None:
    argparse.ArgumentParser("run.py build", description=__doc__).parse_args()
    _run("build", "--wheel", "--no-isolation", "--outdir", DIST)
    _run("PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "packaging/suture.spec")
    if shutil.which("dpkg-shlibdeps"):
        build_deb(DIST / "suture", DIST)
    elif sys.platform == "linux":
        print("No .deb was built: that needs Debian's dpkg-dev.")
    print(f"In {DIST}:", *sorted(path.name for path in DIST.iterdir()), sep="\n  ")


def _run(module: str, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", module, *arguments], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
