"""Runs the server with chance that follows from a room's game and turn, so that tests repeat."""

import random
import secrets

import numpy as np
from msgspec.structs import replace

from liars_dice.cli import main
from liars_dice.live.worker import Worker
from liars_dice.rooms.context import Dealer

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


Worker.context, Worker.bot_rng = context, bot_rng

if __name__ == "__main__":
    main()
