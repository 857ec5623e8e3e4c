"""The server gives a device one language, with English for whatever that language lacks."""

import json
import re

import pytest

from liars_dice.web.assets import Assets
from liars_dice.web.messages import best_language, served_messages
from tests.support.processes import ROOT

FILES = {
    "locales/en/common.ftl": "### Shared.\n\nback = Back\n# Why.\nclose = Close\n",
    "locales/en/rules.ftl": "preset = Party\n    .hint = For points\n    .card = Sit down\n",
    "locales/en/pages/tv.ftl": "tv = TV\n",
    "locales/de/common.ftl": "\ufeff-die = W\r\nback =\r\n    { $n ->\r\n\r\n *[other] #1\r\n}\r\n",
    "locales/de/rules.ftl": "preset = Fete\n    .card = Setz dich\n",
    "main.js": "back = 1",
}


def serve():
    tags, served = served_messages({name: text.encode() for name, text in FILES.items()})
    return tags, {name: body.decode() for name, body in served.items()}


def test_a_folder_is_a_language_whose_files_are_joined_without_comments():
    tags, served = serve()
    assert tags == ["en", "de"]
    assert served["locales/en.ftl"] == (
        "back = Back\nclose = Close\npreset = Party\n    .hint = For points\n    .card = Sit down\n"
    )


def test_a_missing_message_attribute_or_file_is_filled_in_from_english():
    _, served = serve()
    assert served["locales/de.ftl"] == (
        "back =\n    { $n ->\n\n *[other] #1\n}\n"
        "close = Close\n"
        "preset = Fete\n    .hint = For points\n    .card = Setz dich\n"
        "-die = W\n"
    )
    assert served["locales/de/pages/tv.ftl"] == "tv = TV\n"


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        ("nl,de-AT;q=0.9,en;q=0.8", "de"),
        ("DE", "de"),
        ("de;q=0,en", "en"),
        ("de;q=0.000", "en"),
        ("en;q=0.5, de ; Q=0.8", "de"),
        ("zh,de;q=1.0", "zh"),
        ("de;q=nan,pt;q=7,zh;q=0.1", "zh"),
        ("klingon, zh_TW", "zh"),
        ("zh-hant", "zh-Hant"),
        ("pt", "pt-BR"),
        ("", "en"),
        ("*,;,../de,<b>", "en"),
    ],
)
def test_the_page_is_in_the_language_that_is_wanted_most(wanted, tag):
    assert best_language(wanted, ["de", "en", "pt-BR", "zh-Hant", "zh"]) == tag


def test_the_page_and_the_manifest_are_plain_text_in_every_language():
    assets = Assets("")
    for folder in (ROOT / "client/locales").iterdir():
        page = assets.page("http://table.test", folder.name).body.decode()
        manifest = json.loads(assets.static[f"{folder.name}.webmanifest"].body)
        assert f'<html lang="{folder.name}"' in page
        assert f"title = {manifest['name']}\n" in (folder / "common.ftl").read_text()
        assert "{" not in re.sub("<script>.*?</script>", "", page, flags=re.S), folder.name
