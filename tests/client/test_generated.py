import subprocess
import sys

import pytest

from tests.support.processes import ROOT, need


def test_the_generated_files_are_fresh():
    need("node")
    if not (ROOT / "node_modules").exists():
        pytest.skip("run npm ci to run this test")
    command = [sys.executable, ROOT / "scripts/generate.py", "--check"]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert checked.returncode == 0, checked.stdout + checked.stderr
