"""What the server leaves out of the client's files changes nothing that a browser reads in them."""

import re
import subprocess

import pytest

from liars_dice.web.assets import Assets
from liars_dice.web.minify import minify
from tests.support.processes import ROOT

CLIENT = ROOT / "client"
ESBUILD = ROOT / "node_modules/.bin/esbuild"


@pytest.fixture(scope="module")
def served():
    return Assets("").static


def names_of(*suffixes):
    paths = [path for path in sorted(CLIENT.rglob("*")) if path.suffix in suffixes]
    return [path.relative_to(CLIENT).as_posix() for path in paths]


def reprinted(files, folder):
    """Each file as esbuild prints its syntax tree, without comments or layout."""
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)
    flags = ["--minify-whitespace", "--legal-comments=none", "--outbase=.", "--outdir=out"]
    subprocess.run([ESBUILD, *files, *flags, "--log-level=error"], cwd=folder, check=True)
    # A line break that is left is inside an HTML template, where the indentation does not show.
    return {name: re.sub(r"\n +", "\n", (folder / "out" / name).read_text()) for name in files}


def test_scripts_and_styles_keep_their_syntax_trees(served, tmp_path):
    if not ESBUILD.exists():
        pytest.skip("run npm ci to run this test")
    names = names_of(".js", ".css")
    before = reprinted({name: (CLIENT / name).read_bytes() for name in names}, tmp_path / "before")
    after = reprinted({name: served[name].body for name in names}, tmp_path / "after")
    assert len(names) > 50
    assert [name for name in names if before[name] != after[name]] == []


def test_comments_and_spaces_go_and_nested_templates_keep_theirs():
    template = b'html`<a class="b ${f({ c }) ? html`<i> : // d</i>` : ""}">`'
    source = b'// Why `a`.\nf(\n  /** @type {A} */ (a),\n  "http://b",\n  %b,\n);\n' % template
    assert minify(source, ".js") == b'f((a),"http://b",%b,);' % template


def test_a_library_keeps_its_licence_notice(served):
    assert served["vendor/lit-html.js"].body == (CLIENT / "vendor/lit-html.js").read_bytes()


@pytest.mark.parametrize("stray", [b"// the ` key\n", b"/* ` */", b'f("`");'])
def test_a_stray_backtick_opens_no_template(stray):
    assert minify(stray + b"a = `<b>  c // d</b>`;\ng(2);", ".js").endswith(
        b"a=`<b>  c // d</b>`;g(2);"
    )


def test_a_comment_that_shares_its_line_takes_no_rule_with_it():
    source = b"a {\n/* b */ top: 0;\n}\n/* c */\nd {}"
    assert minify(source, ".css") == b"a {\n/* b */ top: 0;\n}\nd {}"
