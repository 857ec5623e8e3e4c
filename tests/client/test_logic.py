"""Runs the client's own tests, which need Node and no browser."""

import subprocess
from pathlib import Path

import pytest

from tests.support.processes import need

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_in_node(path):
    ran = subprocess.run(
        [need("node"), "--test", path], capture_output=True, text=True, check=False
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
