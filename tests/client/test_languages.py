"""Each language has English's files, messages and variables. `translation.js` has the rules."""

import subprocess
from pathlib import Path

import pytest

from tests.support.processes import ROOT, need

TAGS = sorted(path.name for path in (ROOT / "client/locales").iterdir() if path.is_dir())


@pytest.mark.parametrize("tag", TAGS)
def test_a_language_follows_english(tag):
    if not (ROOT / "node_modules/@fluent/syntax").exists():
        pytest.skip("run npm ci to install @fluent/syntax")
    command = [need("node"), Path(__file__).with_name("translation.js"), tag]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode or ran.stdout:
        pytest.fail(ran.stdout + ran.stderr, pytrace=False)
