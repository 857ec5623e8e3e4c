"""The schema, the example bot, and decoders that meet anything at all."""

import asyncio
import json
import os
import runpy
import sys
from contextlib import suppress
from functools import partial
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from websockets.sync.client import connect

from liars_dice.refusals import Code, Refusal
from liars_dice.rooms.commands import Command
from liars_dice.web.api import published_schema
from liars_dice.web.protocol import decode_command, decode_hello, encode, id_in
from tests.support.processes import ROOT
from tests.support.strategies import any_json

SCHEMA = json.loads(published_schema())
TYPES = [kind.__struct_config__.tag for kind in get_args(Command)]


def validator(name):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def test_the_published_schema_and_reference_are_up_to_date():
    Draft202012Validator.check_schema(SCHEMA)
    assert json.loads((ROOT / "docs/protocol.schema.json").read_text()) == SCHEMA
    reference = (ROOT / "docs/protocol.md").read_text()
    assert [name for name in (*TYPES, *get_args(Code)) if f"`{name}`" not in reference] == []


async def test_real_traffic_fits_the_schema(party, url):
    rules = {"dice": 2, "ones": "aces", "exact": "calza", "palifico": "lenient"}
    phones = ann, bo, cy = await party.table(url, url, url, **rules)
    late = await party.join(url, ann.state["code"])
    await ann.do("set_table", show_odds=True, turn_seconds=600)
    await late.do("sit_next", name="Di")
    await late.do("claim_seat", seat=1)
    await late.do("react", emoji="🤥")
    await late.ask("pause")
    await bo.do("ping")
    await ann.do("pass_host", device=cy.id)
    await asyncio.gather(*(phone.play() for phone in phones))
    await cy.do("rematch")

    received = [frame for device in (ann, late, bo) for frame in device.frames]
    assert {f["type"] for f in received} == {"welcome", "state", "ok", "error", "pong", "reaction"}
    for frame in received:
        validator("ServerMessage").validate(frame)
    assert any(f["table"]["notices"] for f in received if f["type"] == "state")
    for frame in (*ann.sent, *late.sent, *bo.sent):
        validator("ClientMessage").validate(frame)
    game = f"{url}/api/rooms/{ann.state['code']}/games/1"
    validator("Record").validate((await party.http.get(game)).json())
    validator("Review").validate((await party.http.get(f"{game}/review")).json())
    assert not validator("ServerMessage").is_valid({**ann.state, "you": None})
    assert (await party.http.get(f"{url}/api/schema")).json() == SCHEMA


@pytest.mark.parametrize("ones", ["wild", "aces"])
async def test_the_example_bot_joins_by_a_link_and_plays_a_whole_game(party, url, ones):
    code, token = await party.room(url, ones=ones, palifico="strict")
    host = await party.join(url, code, token)
    for level in ("easy", "medium"):
        await host.do("add_bot", level=level)
    bot = await asyncio.create_subprocess_exec(
        *(sys.executable, ROOT / "examples/my_bot.py", f"{url}/r/{code}", "Example"),
        stdout=asyncio.subprocess.PIPE,
        env={**os.environ, "no_proxy": "*"},
    )
    try:
        await host.until(lambda state: len(state["seats"]) == 3)
        await host.do("start")
        end = await host.until(lambda state: state["phase"] == "over")
        output, _ = await asyncio.wait_for(bot.communicate(), 30)
    finally:
        with suppress(ProcessLookupError):
            bot.kill()
    assert output.decode().strip() == ("I won!" if end["game"]["winners"] == [2] else "I lost.")


async def test_the_example_bot_says_why_its_move_was_refused(party, url):
    example = runpy.run_path(str(ROOT / "examples/my_bot.py"))["play"]
    example.__globals__.update(
        choose=lambda state: {"type": "liar"}, connect=partial(connect, proxy=None)
    )
    host = await party.join(url, *await party.room(url))
    await host.do("sit", name="Ann")

    def last_words():
        with pytest.raises(SystemExit) as stopped:
            example(f"{url}/r/{host.state['code']}")
        return stopped.value.code

    bot = asyncio.create_task(asyncio.to_thread(last_words))
    await host.until(lambda state: len(state["seats"]) == 2)
    await host.do("start", opener=1)
    assert "the opener must bid" in await bot


FIELDS = ["id", "turn", "count", "face", "name", "level", "rules", "seat", "seats", "emoji"]
near_commands = st.fixed_dictionaries(
    {"type": st.sampled_from([*TYPES, "hello"]) | any_json},
    optional=dict.fromkeys([*FIELDS, "protocol", "token"], st.integers(-1, 9) | any_json),
)


@given(st.text(st.characters()) | (any_json | near_commands).map(json.dumps))
def test_any_frame_is_a_message_or_a_refusal_that_can_be_sent(text):
    for decode in (decode_command, decode_hello):
        try:
            outcome = decode(text)
        except Refusal as refusal:
            outcome = refusal
        if isinstance(outcome, Refusal):
            assert outcome.code in ("malformed", "unsupported_protocol")
            assert 10 < len(encode([id_in(text), outcome.message])) < 2000
        else:
            assert decode(encode(outcome).decode()) == outcome
