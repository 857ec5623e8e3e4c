"""When two names are one person, on the server and in the page alike."""

import json
import subprocess
import unicodedata

import pytest

from liars_dice.rooms.names import PLAIN_FORMS, keys_at_one_table, name_key
from tests.support.processes import ROOT, need

SAME = [
    ("D'Arcy", "D\u2019Arcy", "d\u2018arcy", "D\u00b4Arcy", "D`Arcy", "D\u02bcArcy", "D\uff07Arcy"),
    ("Jo-Ann", "Jo\u2013Ann", "Jo\u2011Ann", "Jo\u2212Ann"),
    ('"Doc"', "\u201cDoc\u201d", "\u201eDoc\u201c", "\u00abDoc\u00bb"),
    ("Bo 27", "Bo \u0662\u0667", "Bo \u06f2\u06f7", "Bo \u0968\u096d", "Bo \uff12\uff17"),
    ("\u0639\u0644\u064a", "\u0639\u0644\u06cc"),
]
DIGITS = [chr(point) for point in range(0x20000) if unicodedata.category(chr(point)) == "Nd"]
PAGES_KEYS = """
    import {nameKey} from "./client/model/name-key.js";
    console.log(JSON.stringify(JSON.parse(process.argv[1]).map(nameKey)));
"""


@pytest.mark.parametrize("forms", SAME)
def test_every_keyboards_form_of_a_name_is_the_same_name(forms):
    assert len(set(map(name_key, forms))) == 1


def test_names_that_look_different_stay_different():
    names = ["Darcy", "D'Arcy", "Zoe", "Zoë", "Bo 2", "Bo 7", "Jo-Ann", "Jo.Ann"]
    assert len(set(map(name_key, names))) == len(names)


def test_two_forms_that_once_sat_at_one_table_stay_two_people():
    plain, curly, _ = keys_at_one_table(["D'Arcy", "D\u2019Arcy", "Bo"])
    assert plain == name_key("D'Arcy") != curly


def test_the_attachment_tells_names_apart_as_the_server_does():
    names = [*(form for forms in SAME for form in forms), *DIGITS, *PLAIN_FORMS]
    command = [need("node"), "--input-type=module", "-e", PAGES_KEYS, json.dumps(names)]
    attachments = json.loads(subprocess.check_output(command, cwd=ROOT))
    servers = list(map(name_key, names))
    assert (
        len(set(attachments))
        == len(set(servers))
        == len(set(zip(attachments, servers, strict=True)))
    )
