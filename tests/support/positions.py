"""Games and rooms written as text, for the tests of the pure core."""

import itertools
import random

import msgspec
from msgspec.structs import astuple, replace

from liars_dice.clubs.listener import follow_game
from liars_dice.clubs.organising import apply_to_club
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Bid, Raise
from liars_dice.engine.player import Player
from liars_dice.engine.reveal import Cup, commit_to
from liars_dice.engine.rules import OPTIONS, PRESETS, Rules
from liars_dice.refusals import Refusal
from liars_dice.rooms.apply import apply
from liars_dice.rooms.commands import ClubCommand
from liars_dice.rooms.context import Context, Dealer, Presence
from liars_dice.rooms.room import new_room
from liars_dice.rooms.schedule import Timing, apply_event, next_due
from liars_dice.web.protocol import decode_command

NAMED_OPTIONS = {name: values for name, values in OPTIONS.items() if isinstance(values[0], str)}
EVERY_COMBINATION = [
    Rules(**dict(zip(NAMED_OPTIONS, values, strict=True)))
    for values in itertools.product(*NAMED_OPTIONS.values())
]


def _covering_every_pair(combinations):
    """A few combinations in which each two options take every pair of their values."""

    def pairs(rules):
        return set(itertools.combinations([(o, getattr(rules, o)) for o in NAMED_OPTIONS], 2))

    chosen, covered = [], set()
    pairs_of = {rules: pairs(rules) for rules in combinations}
    while pairs_of[best := max(combinations, key=lambda r: len(pairs_of[r] - covered))] - covered:
        chosen.append(best)
        covered |= pairs_of[best]
    return chosen


EVERY_PAIR = list(dict.fromkeys([*PRESETS.values(), *_covering_every_pair(EVERY_COMBINATION)]))
"""For tests that are too slow to run on every combination."""


def label(rules):
    return "-".join(getattr(rules, option) for option in NAMED_OPTIONS)


EVERY_MOVE = [
    "liar",
    "exact",
    *(Raise(n, face, zhai) for n in range(-1, 76) for face in range(8) for zhai in (False, True)),
]


def move(text):
    """`7x5` is seven 5s, and `7x5z` the same as zhai."""
    if not text[0].isdigit():
        return text
    return Raise(*map(int, text.rstrip("z").split("x")), text.endswith("z"))


def position(rules, cups, after=None, to_move=0, palifico=False, points=()):
    """`cups` is like "12446 13455". The seat before `to_move` bid `after`."""
    held = tuple(Cup(seat, tuple(map(int, cup))) for seat, cup in enumerate(cups.split()))
    players = tuple(
        Player(cup.seat, len(cup.faces), points=points[cup.seat] if points else 0) for cup in held
    )
    bids = (Bid((to_move - 1) % len(held), *astuple(move(after))),) if after else ()
    return engine.Game(rules, players, 1, palifico, held, "", commit_to(held, ""), to_move, bids)


def to_the_reveal(game, rng):
    """In the race, some of the other seats guess."""
    for seat in game.yet_to_guess:
        game = engine.guess(game, seat, rng.random() < 0.5) if rng.random() < 0.8 else game
    return game if game.caller is None else engine.lift_cups(game)


def played(game, *moves):
    for text in moves:
        game = engine.play(game, move(text))
    return game


def any_legal_move(game, rng):
    allowed = engine.legal(game)
    raises = [counts.at(counts.min + more) for counts in allowed.raises for more in (0, 1)]
    return rng.choice([m for m in ("liar", "exact") * 2 + tuple(raises) if allowed.allows(m)])


class Table:
    """A room, a clock and who is connected. Devices are called by their first person's name."""

    def __init__(self, *devices, seed=0, **rules):
        """A device written "Ann+Bo" holds two seats. The first device is the host's."""
        self.now = 1_000_000
        self.dealer = Dealer(random.Random(seed))
        ids = [device.split("+")[0] for device in devices]
        self.presence = Presence(dict.fromkeys(ids, False), self.now)
        self.room = new_room("KMPTR", ids[0], Rules(**rules), self.now)
        for device, names in zip(ids, devices, strict=True):
            for name in names.split("+") if device != "TV" else ():
                self.do(device, "sit", name=name)

    @property
    def context(self):
        return Context(self.now, self.presence, self.dealer)

    @property
    def due(self):
        """The next event, and the seconds until it."""
        due = next_due(self.room, self.presence, Timing(), self.now)
        return due and (due.event, max(0, due.at - self.now) / 1000)

    def do(self, by, type, **fields):
        if type in ("bid", "liar", "exact", "next", "peek"):
            fields.setdefault("turn", self.room.turn)
        command = decode_command(msgspec.json.encode({"type": type, **fields}).decode())
        run = apply_to_club if isinstance(command, ClubCommand) else apply
        self.room = follow_game(self.room, run(self.room, by, command, self.context))
        return self

    def refusal(self, by, type, **fields):
        try:
            self.do(by, type, **fields)
        except Refusal as refusal:
            return refusal.code
        return None

    def start(self):
        return self.do(self.room.host, "start", opener=self.room.seats[0].id)

    def lose_a_die(self):
        """The seat on turn bids every die on the table, and is called."""
        count = engine.legal(self.room.game).max_count
        self.do(self.room.seat(self.room.game.to_move).device, "bid", count=count, face=6)
        return self.do(self.room.seat(self.room.game.to_move).device, "liar")

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        return self

    def fire(self):
        event, seconds = self.due
        self.room = apply_event(self.room, event, self.wait(seconds).context)
        return self

    def step_clock(self, seconds):
        """The worker notices the step, and counts every wait from then."""
        self.wait(seconds)
        self.presence = replace(self.presence, awake_since=self.now, left_at={})
        return self

    def connect(self, device, tv=False):
        self.presence = replace(self.presence, devices={**self.presence.devices, device: tv})
        return self

    def disconnect(self, device):
        devices = {d: tv for d, tv in self.presence.devices.items() if d != device}
        left_at = {**self.presence.left_at, device: self.now}
        self.presence = replace(self.presence, devices=devices, left_at=left_at)
        return self
