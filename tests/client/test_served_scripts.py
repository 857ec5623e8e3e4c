"""What the server leaves out of the client's scripts changes nothing that a browser reads."""

import subprocess

import pytest

from liars_dice.web.assets import Assets
from tests.support.processes import ROOT

CLIENT = ROOT / "client"
ESBUILD = ROOT / "node_modules/.bin/esbuild"


@pytest.fixture(scope="module")
def minified():
    scripts = {name: file.body for name, file in Assets("").static.items() if name.endswith(".js")}
    return {name: body for name, body in scripts.items() if body != (CLIENT / name).read_bytes()}


def reprinted(files, folder):
    """Each file as esbuild prints its syntax tree, without comments or layout."""
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)
    flags = ["--minify-whitespace", "--legal-comments=none", "--outbase=.", "--outdir=out"]
    subprocess.run([ESBUILD, *files, *flags, "--log-level=error"], cwd=folder, check=True)
    return {name: (folder / "out" / name).read_text() for name in files}


def test_a_minified_script_is_the_same_program(minified, tmp_path):
    if not ESBUILD.exists():
        pytest.skip("run npm ci to run this test")
    sources = {name: (CLIENT / name).read_bytes() for name in minified}
    before, after = reprinted(sources, tmp_path / "before"), reprinted(minified, tmp_path / "after")
    assert len(minified) > 40
    changed = [name for name in minified if before[name] != after[name]]
    assert not changed, (
        "Look for a template literal within another, or a regular expression after =>."
    )


def test_a_library_is_served_whole_with_its_licence_notice(minified):
    assert not [name for name in minified if name.startswith("vendor/")]
