"""`link` gives a way back into a club, and `restore` reopens none that has been closed."""

import asyncio
import re

from msgspec.structs import replace

from liars_dice.cli.admin import opened_store
from liars_dice.storage.codec import decode_room, encode
from tests.backups.test_file import write_backup
from tests.cli.places import club, damaged, play_in_a_club, refusal, room, run
from tests.support.processes import GameServer


async def test_a_restore_revives_no_key_invitation_or_membership(party, place, file):
    async def command(*args):
        return await asyncio.to_thread(place.run, *args)

    async def new_key():
        said = await command("link", code, "--organiser", "--public-url", server.url)
        return re.search(rf"{server.url}/r/{code}#organiser=(\S+)", said)[1]

    async def turned_away(token=None, **hello):
        return (await (await party.knock(server.url, code, token, **hello)).farewell())[0]

    with GameServer(*place.flags) as server:
        code, token = await party.room(server.url)
        ann, bo = await party.join(server.url, code, token), await party.join(server.url, code)
        cy = await party.join(server.url, code)
        for phone, name in ((ann, "Ann"), (bo, "Bo"), (cy, "Cy")):
            await phone.do("sit", name=name)
        await ann.do("keep_room", name="Thursdays")
        old_key = await new_key()
        await party.join(server.url, code, token, organiser_key=old_key)
        old_invite = (await ann.do("start"))["table"]["club"]["invite"]
        await command("backup", file)

        key = await new_key()
        await ann.until(lambda state: not state["you"]["organiser"])
        dee = await party.join(server.url, code, organiser_key=key)
        await ann.do("pass_host", device=dee.id)
        await dee.do("remove_device", device=ann.id)
        invite = (await dee.do("new_invite"))["table"]["club"]["invite"]
        await dee.do("set_table", locked=True)

        await command("restore", file, "--overwrite")
        state = await bo.until(lambda state: "restored" in str(state["table"]["notices"]))
        assert state["table"]["club"]["invite"] == invite != old_invite
        assert state["table"]["locked"]
        assert await turned_away(organiser_key=old_key) == "forbidden"
        assert await turned_away(token) is not None
        assert (await party.get(f"{server.url}/api/rooms/{code}/standings", token)).is_error
        assert (await party.join(server.url, code, dee.token)).state["you"]["organiser"]
        assert (await party.join(server.url, code, organiser_key=key)).state["you"]["organiser"]
        assert "ERROR" not in server.output


def changed(snapshot, club_changes, **changes):
    before = decode_room(snapshot.data)
    after = replace(before, club=replace(before.club, **club_changes), **changes)
    return replace(snapshot, data=encode(after))


def test_a_former_member_gets_no_place_back_once_the_removal_has_lapsed(places, file):
    place, seats = places["sqlite"], decode_room(room("BBBBB", "Ann", "Bo").data).seats
    both = ("device-0", "device-1")
    write_backup(file, [changed(club("BBBBB"), {"members": both}, seats=seats, host="device-1")])
    place.put(changed(club("BBBBB"), {"members": both[:1]}))
    place.run("restore", file, "--overwrite")
    restored = decode_room(place.held()[0].data)
    assert (restored.names, restored.admits("device-1")) == (["Ann"], False)


def test_strangers_who_have_the_code_now_do_not_get_the_restored_club(places, file):
    place = places["sqlite"]
    write_backup(file, [club("BBBBB")])
    place.put(changed(club("BBBBB"), {"name": "Other", "organisers": ("zed",)}, host="zed"))
    place.run("restore", file, "--overwrite")
    assert place.held() == [club("BBBBB")]


async def test_the_printed_invitation_admits_a_stranger_to_an_empty_club(party, place):
    with GameServer(*place.flags) as server:
        code, _ = await play_in_a_club(party, server.url, games=0)
        server.stop()
        said = await asyncio.to_thread(place.run, "link", code, "--public-url", server.url)
        [invite] = re.findall(rf"^Invitation to Thursdays: {server.url}/r/{code}#invite=(.+)", said)
        server.start()
        assert (await (await party.knock(server.url, code)).farewell())[0] == "room_locked"
        await party.join(server.url, code, invite=invite)


def test_link_takes_the_address_as_serve_does_and_explains_a_wrong_code(places):
    place = places["sqlite"]
    place.put(club("BBBBB"), room("RRRRR"), damaged("DDDDD"))
    env = {"LIARS_DICE_PUBLIC_URL": "https://example.org/", "LIARS_DICE_ROOT_PATH": "dice"}
    said = run("link", "bbbbb", *place.flags, **env).output
    assert said == "Invitation to Fridays: https://example.org/dice/r/BBBBB#invite=key\n"
    guess = run("link", "BBBBB", *place.flags, container="docker", LIARS_DICE_PORT="81")
    assert guess.stdout.endswith(" http://localhost:81/r/BBBBB#invite=key\n")
    assert "--public-url" in guess.stderr
    for code, why in (("RRRRR", "not a club"), ("DDDDD", "cannot be read"), ("CCCCC", "no club")):
        assert why in refusal("link", code, "--organiser", *place.flags)
    assert "whole" in refusal("link", "BBBBB", "--organiser", "--public-url", "x", *place.flags)
    assert place.held()[0] == club("BBBBB")


def test_a_new_organisers_link_loses_no_move_made_meanwhile(place, monkeypatch):
    place.put(club("BBBBB", results=1))
    moved = changed(club("BBBBB", results=1), {}, turn=7)
    with opened_store(place.url, place.folder) as (store, _):
        kind = type(store)
    commit, moves = kind.commit, [moved]

    def commit_after_a_move(self, *args):
        if moves:
            self.write([moves.pop()], overwrite=True)
        return commit(self, *args)

    monkeypatch.setattr(kind, "commit", commit_after_a_move)
    place.run("link", "BBBBB", "--organiser")
    [held] = place.held()
    assert (decode_room(held.data).turn, decode_room(held.data).organisers) == (7, ())
    assert (held.attachments, held.life_ms) == (moved.attachments, moved.life_ms)
