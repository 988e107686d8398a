"""When run.py installs, and when it starts again from nothing. Only pip is stood in for."""

import importlib.util
import re
import shutil
import sys
import tomllib
import venv
from importlib.metadata import requires
from pathlib import Path
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def load(checkout):
    spec = importlib.util.spec_from_file_location("run", checkout / "packaging" / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.pip = Mock(return_value=0)
    return module


@pytest.fixture
def run(tmp_path, monkeypatch):
    """run.py, in a checkout of its own where the app is already installed."""
    checkout = tmp_path / "a checkout"
    (checkout / "packaging").mkdir(parents=True)
    for name in ("pyproject.toml", "packaging/run.py", "packaging/constraints.txt"):
        shutil.copy(ROOT / name, checkout / name)
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", Mock())
    module = load(checkout)
    module.install()
    (module.VENV / "old").touch()
    return module


def install(run, extra=""):
    """What it took: nothing, pip, or a new venv."""
    run.pip = Mock(return_value=0)
    run.install(extra)
    if not run.pip.called:
        return "nothing"
    return "pip" if (run.VENV / "old").exists() else "new venv"


def test_each_extra_is_installed_once(run):
    took = [install(run, extra) for extra in ("", "test", "test", "", "lint")]
    assert took == ["nothing", "pip", "nothing", "nothing", "pip"]


@pytest.mark.parametrize("name", ["pyproject.toml", "packaging/constraints.txt"])
def test_changed_requirements_are_installed(run, name):
    with (run.ROOT / name).open("a") as file:
        file.write("# changed\n")
    assert [install(run), install(run)] == ["pip", "nothing"]


def test_an_install_cut_short_is_begun_again(run):
    run.pip.side_effect = KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        run.install("test")
    assert install(run) == "new venv"


def test_a_failed_install_is_tried_again_and_leaves_the_app_working(run):
    run.pip.return_value = 1
    with pytest.raises(SystemExit, match="install failed"):
        run.install("test")
    assert [install(run), install(run, "test")] == ["nothing", "pip"]


def test_a_venv_that_lost_its_python_is_made_again(run):
    run.PYTHON.unlink()
    assert install(run) == "new venv"
    assert run.PYTHON.exists()


def test_a_moved_checkout_gets_a_new_venv(run):
    assert install(load(run.ROOT.rename(run.ROOT.with_name("moved")))) == "new venv"


def test_a_python_without_ensurepip_is_told_its_package(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        run.make_venv()


def test_an_old_python_is_told_so(monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or newer"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        load(ROOT)


def test_every_requirement_has_an_exact_pin_that_meets_it():
    lines = (ROOT / "packaging" / "constraints.txt").read_text().splitlines()
    pins = [re.fullmatch(r"([\w-]+)==([\d.]+)", line) for line in lines if line[0] != "#"]
    assert all(pins)
    versions = {canonicalize_name(pin[1]): pin[2] for pin in pins}
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    for needed in map(Requirement, [*settings["build-system"]["requires"], *requires("suture")]):
        assert versions[canonicalize_name(needed.name)] in needed.specifier
