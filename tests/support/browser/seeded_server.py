"""Runs the server with chance that follows from a room's game and turn, so that tests repeat."""

import random
import secrets

import numpy as np
from msgspec.structs import replace

from liars_dice.cli import main
from liars_dice.live.worker import Worker
from liars_dice.rooms.context import Dealer
from liars_dice.tournaments.live import LiveTournament

unseeded_context = Worker.context


class SeededDealer(Dealer):
    def salt(self):
        """Stays random, because the client tells rounds apart by their commitments."""
        return secrets.token_hex(16)


def context(worker, room, presence):
    dealer = SeededDealer(random.Random(f"{room.games}/{room.turn}"))
    return replace(unseeded_context(worker, room, presence), dealer=dealer)


def bot_rng(worker, room):
    return np.random.default_rng([room.games, room.turn])


def chance(live):
    return random.Random(f"{live.tournament.next_entrant}/{live.tournament.heat}")


Worker.context, Worker.bot_rng, LiveTournament.chance = context, bot_rng, property(chance)

if __name__ == "__main__":
    main()
