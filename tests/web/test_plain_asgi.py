"""The application under an ASGI server that is not uvicorn, and that limits nothing itself."""

import asyncio
import warnings

import pytest
from starlette.websockets import WebSocket, WebSocketDisconnect

from liars_dice.settings import Settings
from liars_dice.web.app import create_app
from liars_dice.web.limits import MAX_FRAME
from liars_dice.web.transport import asgi
from tests.support.devices import simple_move

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "Using `httpx` with `starlette.testclient`")
    from starlette.testclient import TestClient


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(Settings(tmp_path, pace=0))) as client:
        yield client


def ask(socket, **command):
    """The frames up to and including the command's answer."""
    socket.send_json({"id": 1, **command})
    frames = [socket.receive_json()]
    while "id" not in frames[-1]:
        frames.append(socket.receive_json())
    assert frames[-1]["type"] == "ok", frames[-1]
    return frames


def test_a_whole_game_plays_through_starlettes_test_client(client):
    room = client.post("/api/rooms", json={"rules": {"dice": 2}}).json()
    with client.websocket_connect(f"/ws/{room['code']}") as tablet:
        tablet.send_json({"type": "hello", "protocol": 1, "token": room["token"]})
        assert tablet.receive_json()["type"] == "welcome"
        for name in ("Ann", "Bo"):
            ask(tablet, type="sit", name=name)
        state = ask(tablet, type="start")[-2]
        while state["phase"] != "over":
            next_round = {"type": "next", "turn": state["game"]["turn"]}
            command = next_round if state["phase"] == "reveal" else simple_move(state)
            state = ask(tablet, **command)[-2]
    assert state["game"]["winners"]
    record = client.get(f"/api/rooms/{room['code']}/games/1").json()
    assert len(record["rounds"]) == state["game"]["round"] >= 2


def test_a_frame_is_limited_by_its_bytes(client):
    room = client.post("/api/rooms").json()
    with client.websocket_connect(f"/ws/{room['code']}") as socket:
        socket.send_json({"type": "hello", "protocol": 1})
        ask(socket, type="ping", padding="x" * 8000)
        socket.send_text("é" * (MAX_FRAME // 2 + 1))
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 1009


async def test_a_client_that_never_reads_again_is_let_go(monkeypatch):
    monkeypatch.setattr(asgi, "_SEND_TIMEOUT_S", 0.01)
    incoming = asyncio.Queue()
    incoming.put_nowait({"type": "websocket.connect"})

    async def send(message):
        if message["type"] != "websocket.accept":
            await asyncio.Event().wait()

    websocket = WebSocket({"type": "websocket"}, incoming.get, send)
    async with asyncio.timeout(40), asgi.open_outbox(websocket) as outbox:
        outbox.write(b"x" * 100_000)
        assert outbox.behind
        assert (await outbox.receive())["type"] == "websocket.disconnect"
        await outbox.caught_up()
