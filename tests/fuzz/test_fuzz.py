"""A short seeded run of the fuzzer on each reader."""

import importlib.util
import subprocess
import sys

import pytest

from environment import ROOT

pytestmark = pytest.mark.slow

RUNS = {"moves": 50_000, "deals": 30_000, "links": 200, "records": 2000, "saves": 200}
RUNS |= {"backups": 300, "snapshots": 800, "codes": 20_000, "to-host": 500, "to-guest": 300}
RUNS |= {"challenges": 300}


@pytest.mark.skipif(not importlib.util.find_spec("atheris"), reason="atheris has no build for here")
@pytest.mark.parametrize("reader", RUNS)
def test_the_fuzzer_finds_nothing(reader, tmp_path):
    options = [f"-runs={RUNS[reader]}", "-seed=1", "-timeout=120", f"-artifact_prefix={tmp_path}/"]
    command = [sys.executable, "-m", "tests.fuzz", reader, *options]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace", check=False)
    assert run.returncode == 0, run.stdout[-3000:] + run.stderr[-3000:]
    assert "Instrumenting president.engine.match" in run.stderr
    assert f"Done {RUNS[reader]} runs" in run.stderr
