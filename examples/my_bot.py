"""Joins a room by its invitation link and plays one game.

pip install websockets
python my_bot.py http://localhost:8000/r/KMPTR [NAME]
"""

import json
import sys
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


def play(link: str, name: str = "My bot") -> None:
    site, _, code = link.rstrip("/").rpartition("/r/")
    with connect(f"{site.replace('http', 'ws', 1)}/ws/{code}") as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1}))
        socket.send(json.dumps({"type": "sit", "name": name, "id": "sit"}))
        answered = None
        for frame in socket:
            state = json.loads(frame)
            if state["type"] == "error":
                if state["id"] != "move":
                    sys.exit(state["message"])
                answered = None  # Refused, perhaps by a pause: look again at the next state.
            if state["type"] != "state" or not state["game"] or not state["you"]["seats"]:
                continue
            game, me = state["game"], state["you"]["seats"][0]
            if state["phase"] == "over":
                print("I won!" if game["winner"] == me else "I lost.")
                return
            in_game = any(seat["id"] == me and seat["dice"] for seat in state["seats"])
            my_move = game["to_move"] == me or (state["phase"] == "reveal" and in_game)
            if my_move and game["turn"] != answered and not state["table"]["paused"]:
                move = choose(state) if state["phase"] == "bidding" else {"type": "next"}
                socket.send(json.dumps({**move, "turn": game["turn"], "id": "move"}))
                answered = game["turn"]


if __name__ == "__main__":
    if len(sys.argv) < 2 or "/r/" not in sys.argv[1]:
        sys.exit(__doc__)
    play(*sys.argv[1:3])
