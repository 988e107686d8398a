"""The licence notices of everything in the frozen folder."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from trimming import is_from_system

Notice = tuple[str, Path]  # its place among the licences, and the file to put there

_NOTICE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|sboms/.*(cdx|cyclonedx)\.json")


def notices(libraries: Iterable[Path]) -> Iterator[Notice]:
    # Qt's wheels carry no licence text, so those are kept here.
    for path in Path(__file__).with_name("licences").iterdir():
        yield path.name, path
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            yield "Python/LICENSE.txt", path
            break
    for name in {*_with_requirements("suture"), "pyinstaller"}:
        yield from _of_package(name)
    if shutil.which("dpkg-query"):
        for library in filter(is_from_system, libraries):
            yield from _of_debian_library(library)


def _with_requirements(name: str) -> Iterator[str]:
    yield name
    for needed in map(Requirement, distribution(name).requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            yield from _with_requirements(needed.name)


def _of_package(name: str) -> Iterator[Notice]:
    for file in distribution(name).files or ():
        folder, _, place = file.as_posix().partition("/")
        if folder.endswith(".dist-info") and _NOTICE.search(place):
            yield f"{name}/{place.removeprefix('licenses/')}", Path(file.locate())


def _of_debian_library(library: Path) -> Iterator[Notice]:
    # dpkg may know a file under /lib or under /usr/lib, so only the end of its path is given.
    search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    if owner := subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]:
        # A slim system may have been installed without its documents.
        if not (notice := Path("/usr/share/doc", owner, "copyright")).exists():
            sys.exit(f"{library.name} cannot be bundled without its notice, {notice}.")
        yield f"{owner}/copyright", notice
