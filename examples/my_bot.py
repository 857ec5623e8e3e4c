"""Joins a room by its invitation link and plays one game.

pip install websockets
python my_bot.py http://localhost:8000/r/KMPTR [NAME]
"""

import json
import sys
import time
from typing import Any

from websockets.sync.client import connect

Json = dict[str, Any]


def choose(state: Json) -> Json:
    """Your strategy goes here. This one bids no more than it expects to find, or else calls."""
    game, hand = state["game"], state["you"]["hand"]["faces"]
    legal = game["legal"]

    def margin(face: int) -> float:
        counting = {face, 1} if game["wild"] else {face}
        unseen = legal["max_count"] - len(hand)
        expected = sum(die in counting for die in hand) + unseen * len(counting) / 6
        return float(expected - legal["min_count"][str(face)])

    face = max(map(int, legal["min_count"]), key=margin, default=None)
    if face is None or (legal["liar"] and margin(face) < 0):
        return {"type": "liar"}
    return {"type": "bid", "face": face, "count": legal["min_count"][str(face)]}


def next_command(state: Json) -> Json | None:
    game, mine = state["game"], state["you"]["seats"]
    if not game or state["table"]["paused"]:
        return None
    if game["to_move"] in mine:
        return choose(state)
    waited_for = [s for s in state["seats"] if s["id"] in mine and s["dice"]]
    return {"type": "next"} if state["phase"] == "reveal" and waited_for else None


def play(link: str, name: str = "My bot") -> None:
    site, _, code = link.rstrip("/").rpartition("/r/")
    with connect(f"{site.replace('http', 'ws', 1)}/ws/{code}") as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1}))
        socket.send(json.dumps({"type": "sit", "name": name}))
        state: Json = {}
        answered = None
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
            if not state:
                continue
            if state["phase"] == "over" and state["you"]["seats"]:
                print("I won!" if state["game"]["winner"] in state["you"]["seats"] else "I lost.")
                return
            if (command := next_command(state)) and state["game"]["turn"] != answered:
                answered = state["game"]["turn"]
                socket.send(json.dumps({**command, "turn": answered, "id": answered}))


if __name__ == "__main__":
    if len(sys.argv) < 2 or "/r/" not in sys.argv[1]:
        sys.exit(__doc__)
    play(*sys.argv[1:3])
