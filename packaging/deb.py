"""Wraps the frozen folder as a Debian package."""

import shutil
import subprocess
import tempfile
from importlib.metadata import metadata
from pathlib import Path

from suture_resources import FOLDER

_LINUX = Path(__file__).with_name("linux")
_HOME = "usr/lib/suture"
_FILES = {
    "usr/share/applications/suture.desktop": _LINUX / "suture.desktop",
    "usr/share/mime/packages/suture.xml": _LINUX / "suture.xml",
    "usr/share/icons/hicolor/256x256/apps/suture.png": FOLDER / "suture.png",
    "usr/share/icons/hicolor/scalable/apps/suture.svg": FOLDER / "suture.svg",
    "usr/share/doc/suture/copyright": _LINUX.parents[1] / "LICENSE",
}
_LINKS = {
    "usr/bin/suture": "../lib/suture/suture",
    "usr/share/doc/suture/licences": "../../../lib/suture/_internal/licences",
}
# No scripts: dpkg's triggers refresh the menus, icons and file types.
_CONTROL = """\
Package: suture
Version: {version}
Architecture: {architecture}
Maintainer: The Suture maintainers <maintainers@suture.invalid>
Installed-Size: {kilobytes}
Depends: {depends}
Recommends: hicolor-icon-theme, shared-mime-info
Section: games
Priority: optional
Description: {summary}
 Suture keeps the rules, the dice and the log of a tabletop evening, shows the
 players their own display, and prints their sheets. It brings its own Python
 and Qt, whose licences are in /usr/share/doc/suture/licences.
"""


def build_deb(frozen: Path, into: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        # dpkg-shlibdeps expects the layout of a source package.
        root = Path(scratch, "debian", "suture")
        _lay_out(frozen, root)
        files = [path for path in root.rglob("*") if path.is_file() and not path.is_symlink()]
        about = metadata("suture")
        control = _CONTROL.format(
            version=about["Version"],
            summary=about["Summary"],
            architecture=_output("dpkg", "--print-architecture"),
            kilobytes=sum(path.stat().st_size for path in files) // 1024,
            depends=_depends(root, files),
        )
        (root / "DEBIAN" / "control").write_text(control, "utf-8")
        _output("chmod", "-R", "u=rwX,go=rX", root)  # whatever the builder's umask
        _output("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, into)


def _lay_out(frozen: Path, root: Path) -> None:
    shutil.copytree(frozen, root / _HOME, symlinks=True)
    for name in (*_FILES, *_LINKS, "DEBIAN/control"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
    for name, source in _FILES.items():
        shutil.copyfile(source, root / name)
    for name, target in _LINKS.items():
        (root / name).symlink_to(target)


def _depends(root: Path, files: list[Path]) -> str:
    """Read from the binaries themselves. This fails if one needs a library that was trimmed."""
    (root.parent / "control").touch()
    binaries = [path for path in files if ".so" in path.suffixes or path == root / _HOME / "suture"]
    bundled = f"-l{root / _HOME / '_internal'}"
    command = ("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", bundled)
    return _output(*command, *binaries, folder=root.parents[1]).removeprefix("shlibs:Depends=")


def _output(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=folder, text=True).strip()
