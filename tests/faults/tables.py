"""Players who keep trying whatever happens, and note all that they are told."""

import asyncio
from collections import Counter
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.devices import Device, simple_move


class Table:
    """Two phones and a bot. A position is a game, a round, and how many bids came before."""

    def __init__(self, code, tokens, rng):
        self.code, self.tokens, self.rng = code, tokens, rng
        self.last_game = False
        self.sent, self.acknowledged = set(), set()
        self.rounds_seen, self.hands_seen = set(), set()
        self.versions, self.faults = {}, []
        self.final = None
        self._unread = {}

    async def play(self, url):
        await asyncio.gather(*(self._keep_playing(url, token) for token in self.tokens))

    def moves_acknowledged(self):
        return len(self.acknowledged)

    async def _keep_playing(self, url, token):
        while self.final is None:
            with suppress(OSError, WebSocketException, TimeoutError):
                async with connect(f"ws{url[4:]}/ws/{self.code}", proxy=None) as socket:
                    device = Device(socket)
                    self._unread[token] = device.frames, 0
                    await device.send(type="hello", protocol=1, token=token)
                    try:
                        await self._play_on(token, device)
                    finally:
                        socket.transport.abort()
                        await device.reading
                        self._note(token)
            await asyncio.sleep(self.rng.uniform(0.1, 0.4))

    async def _play_on(self, token, device):
        while self.final is None and not device.closed:
            await asyncio.sleep(self.rng.uniform(0.05, 0.25))
            state = device.state
            if not state or not (command := self._wanted(state)):
                continue
            entry = None
            if command["type"] in ("bid", "liar"):
                game = state["game"]
                move = (command["count"], command["face"]) if "face" in command else "liar"
                entry = (game["number"], game["round"], len(game["bids"]), game["to_move"], move)
                self.sent.add(entry)
            try:
                await (
                    self._move(token, device, command, entry) if entry else device.ask(**command)
                )
            except AssertionError:
                return  # The socket closed before the answer.

    async def _move(self, token, device, command, entry):
        self._note_answer(entry, await device.ask(**command))

    def _note_answer(self, entry, answer):
        if answer["type"] == "ok":
            self.acknowledged.add(entry)
        elif answer["code"] not in ("stale", "unavailable"):
            self.faults.append(answer)

    def _wanted(self, state):
        game, [seat] = state["game"], state["you"]["seats"]
        if state["phase"] == "bidding":
            return simple_move(state) if game["to_move"] == seat else None
        if state["phase"] == "reveal":
            waited_for = state["seats"][seat]["dice"] and seat not in game["ready"]
            return {"type": "next", "turn": game["turn"]} if waited_for else None
        if not state["you"]["host"]:
            return None
        if state["phase"] == "over" and self.last_game:
            self.final = state
            return None
        return {"type": "rematch" if game else "start"}

    def _note(self, token):
        frames, start = self._unread.get(token, ([], 0))
        self._unread[token] = frames, len(frames)
        for frame in frames[start:]:
            if frame["type"] == "error" and frame["id"] is None and frame["code"] != "unavailable":
                self.faults.append(frame)
            if frame["type"] == "state":
                self._note_state(token, frame)

    def _note_state(self, token, state):
        self._note_version(token, state)
        self._note_round(state)

    def _note_version(self, token, state):
        if state["version"] < self.versions.get(token, 0):
            self.faults.append(f"the version went back to {state['version']}")
        self.versions[token] = state["version"]

    def _note_round(self, state):
        if game := state["game"]:
            where = (game["number"], game["round"])
            self.rounds_seen.add((*where, game["commitment"], _bids(game)))
            if hand := state["you"]["hand"]:
                self.hands_seen.add((*where, hand["seat"], tuple(hand["faces"])))

    def check(self, records):
        """Compare what the players were told with what the server kept."""
        assert not self.faults, (self.code, self.faults)
        assert all(record["winners"] for record in records), "a game did not finish"
        moves, shown, hands = recorded_moves(records), set(), set()
        for record in records:
            for number, played in enumerate(record["rounds"], 1):
                where, bids, reveal = (record["number"], number), _bids(played), played["reveal"]
                shown |= {(*where, played["commitment"], bids[:n]) for n in range(len(bids) + 1)}
                hands |= {(*where, cup["seat"], tuple(cup["faces"])) for cup in reveal["cups"]}
        first = records[0]["number"]
        acknowledged, rounds_seen, hands_seen = (
            {entry for entry in told if entry[0] >= first}
            for told in (self.acknowledged, self.rounds_seen, self.hands_seen)
        )
        assert acknowledged <= moves, "an acknowledged move was lost"
        assert {m for m in moves if m[3] < len(self.tokens)} <= self.sent, "a move was repeated"
        assert rounds_seen <= shown, f"shown but not stored: {rounds_seen - shown}"
        assert hands_seen <= hands, "a hand changed within a round"
        self._check_turns(records)

    def _check_turns(self, records):
        turns = sum(len(played["bids"]) + 2 for record in records for played in record["rounds"])
        whole = records[0]["number"] == 1
        assert not whole or turns == self.final["game"]["turn"], "a move or a roll happened twice"

    def check_results(self, records, rows, standings):
        """Every game has one result, which agrees with its record and is counted once."""
        games, seats = self.final["game"]["number"], self.final["seats"]
        places = {(int(row["game"]), row["name"], int(row["place"])) for row in rows}
        assert len(rows) == len(places) == games * len(seats), "a result was lost or repeated"
        recorded = {(r["number"], s["name"], s["place"]) for r in records for s in r["seats"]}
        assert recorded <= places, "a result differs from its record"
        wins = Counter(name for _, name, place in places if place == 1)
        counted = {p["name"]: (p["games"], p["wins"]) for p in standings["players"]}
        assert counted == {s["name"]: (games, wins[s["name"]]) for s in seats}
        assert [seat["wins"] for seat in seats] == [wins[seat["name"]] for seat in seats]


def recorded_moves(records):
    moves = set()
    for record in records:
        for number, played in enumerate(record["rounds"], 1):
            where, bids, reveal = (record["number"], number), _bids(played), played["reveal"]
            moves |= {(*where, index, bid[0], bid[1:]) for index, bid in enumerate(bids)}
            moves.add((*where, len(bids), reveal["caller"], reveal["call"]))
    return moves


def _bids(played):
    return tuple((bid["seat"], bid["count"], bid["face"]) for bid in played["bids"])
