"""The set-up names what a machine lacks."""

import json
import os
import re
import subprocess
import sys

import pytest

import environment
from build_site import build_site
from environment import ROOT, SetupError

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in programs are shell scripts")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Leave nothing on PATH but programs that print what they are given here."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(**outputs):
        for name, output in outputs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\necho {output}\n")
            (tmp_path / name).chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("installed", "cause"),
    [
        ({}, "node was not found"),
        ({"node": "v22.1.0"}, "npm was not found"),
        ({"node": "v20.18.3", "npm": "9"}, "this is v20.18.3"),
    ],
)
def test_what_is_wrong_with_node_gets_one_line(programs, installed, cause):
    programs(**installed)
    command = [sys.executable, ROOT / "scripts" / "make.py", "site"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert line.startswith("Node.js 20.19 or newer")
    assert cause in line


def test_no_package_of_the_build_asks_for_a_newer_node_than_we_do():
    lock = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))
    for name, package in lock["packages"].items():
        if not package.get("dev") and (wanted := package.get("engines", {}).get("node")):
            oldest = tuple(map(int, re.findall(r"\d+", wanted.split("||")[0])[:2]))
            assert oldest <= environment.OLDEST_NODE, name


def test_an_old_python_is_named(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 2))
    with pytest.raises(SetupError, match=r"Python 3\.11 or newer"):
        environment.prepare("site")


def test_without_root_the_command_to_run_is_given(programs, monkeypatch):
    programs(**{"apt-get": "", "Xvfb": "", "WebKitWebDriver": ""})
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SetupError, match="sudo apt-get install firefox-esr"):
        environment.prepare_other_programs()


def test_a_browser_on_path_is_the_first_choice(programs, tmp_path):
    programs(**{"google-chrome": ""})
    assert environment.find_chromium() == str(tmp_path / "google-chrome")


def test_the_build_never_empties_a_folder_of_other_things(tmp_path):
    (tmp_path / "letter.txt").touch()
    with pytest.raises(SetupError, match="something other than the site"):
        build_site(tmp_path)
    assert (tmp_path / "letter.txt").exists()
