"""The GitHub workflow cannot be run here, but it can be checked."""

import re
import subprocess

import pytest

from environment import ROOT

pytestmark = pytest.mark.slow

WORKFLOW = ROOT / ".github" / "workflows" / "pages.yml"
# The first major version of each action that has left Node 20.
ON_NODE_24 = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "configure-pages": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


def actionlint(text):
    return subprocess.run(
        ["actionlint", "-"], input=text, capture_output=True, text=True, check=False
    )


def test_actionlint_accepts_the_workflow():
    result = actionlint(WORKFLOW.read_text())
    assert result.returncode == 0, result.stdout + result.stderr


def test_actionlint_would_notice_a_misspelt_output():
    result = actionlint(WORKFLOW.read_text().replace("outputs.base_url", "outputs.address"))
    assert "address" in result.stdout


def test_no_action_runs_on_node_20():
    used = dict(re.findall(r"uses: (?:actions/)?(\S+)@v?(\w+)", WORKFLOW.read_text()))
    assert used.keys() == ON_NODE_24.keys()
    assert [name for name, major in used.items() if int(major) < ON_NODE_24[name]] == []
