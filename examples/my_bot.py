"""A bot of your own. It joins a room by its invitation link, or plays in the arena.

pip install websockets
python my_bot.py http://localhost:8000/r/KMPTR [NAME] [GAMES]
liars-dice arena --seats my_bot.py,expert
"""

import json
import sys
import time
from contextlib import suppress
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def choose(state: Json) -> Json:
    """Your strategy goes here. This one bids no more than it expects to find, or else calls."""
    game, hand = state["game"], state["you"]["hand"]["faces"]
    legal = game["legal"]

    def margin(bid: Json) -> float:
        counting = {bid["face"], 1} if game["wild"] and not bid["zhai"] else {bid["face"]}
        unseen = legal["max_count"] - len(hand)
        expected = sum(die in counting for die in hand) + unseen * len(counting) / 6
        return float(expected - bid["min"])

    bid = max(legal["raises"], key=margin, default=None)
    if bid is None or (legal["liar"] and margin(bid) < 0):
        return {"type": "liar"}
    return {"type": "bid", "face": bid["face"], "count": bid["min"], "zhai": bid["zhai"]}


def guess(state: Json) -> bool:
    """In the race, whether the bid that somebody has called is a lie."""
    bid, dice = state["game"]["bids"][-1], sum(seat["dice"] for seat in state["seats"])
    wild = state["game"]["wild"] and not bid.get("zhai") and bid["face"] != 1
    return bool(bid["count"] > dice / (3 if wild else 6))


def next_command(state: Json) -> Json | None:
    game, mine = state["game"], state["you"]["seats"]
    if not game or state["table"]["paused"]:
        return None
    if game["to_move"] in mine:
        return choose(state)
    if state["phase"] == "guessing":
        done = mine[0] in (game["caller"], game["bids"][-1]["seat"], *game["guessed"])
        return None if done else {"type": "guess", "seat": mine[0], "lie": guess(state)}
    waited_for = [s for s in state["seats"] if s["id"] in mine and s["dice"]]
    return {"type": "next"} if state["phase"] == "reveal" and waited_for else None


def play_games(socket: ClientConnection, games: int) -> None:
    state: Json = {}
    answered = None
    finished: set[int] = set()
    for frame in socket:
        message = json.loads(frame)
        if message["type"] == "state":
            state = message
        elif message["type"] == "error" and message["code"] != "stale":
            passing = message["code"] in ("unavailable", "rate_limited")
            if message["id"] is None or not (passing or state["table"]["paused"]):
                sys.exit(f"Refused: {message['message']}")
            time.sleep(1)
            answered = None  # A command that names its turn is safe to send again.
        game, mine = state.get("game"), state.get("you", {}).get("seats")
        if not game or not mine:
            continue
        if game["winners"] and game["number"] not in finished:
            print("I won!" if mine[0] in game["winners"] else "I lost.", flush=True)
            finished.add(game["number"])
            if len(finished) == games:
                return
        if (command := next_command(state)) and game["turn"] != answered:
            answered = game["turn"]
            socket.send(json.dumps({**command, "turn": answered, "id": answered}))


def play(link: str, name: str = "My bot", games: int = 1) -> None:
    address, _, invite = link.partition("#invite=")  # Only a club's link has one.
    site, _, code = address.rstrip("/").rpartition("/r/")
    with connect(f"{site.replace('http', 'ws', 1)}/ws/{code}") as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1, "invite": invite or None}))
        try:
            socket.send(json.dumps({"type": "sit", "name": name}))
            play_games(socket, games)
        finally:
            # However the bot stops, the table must not wait for its seat.
            with suppress(ConnectionClosed, TimeoutError):
                socket.send(json.dumps({"type": "leave", "id": "leave"}))
                while json.loads(socket.recv(timeout=10)).get("id") != "leave":
                    pass


if __name__ == "__main__":
    link, name, games = (sys.argv[1:] + ["", "My bot", "1"][len(sys.argv) - 1 :])[:3]
    if "/r/" not in link or not games.isdecimal():
        sys.exit(__doc__)
    with suppress(KeyboardInterrupt):
        play(link, name, int(games))
