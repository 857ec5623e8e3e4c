from typing import get_args

import numpy as np

from liars_dice.live.bot_turns import bot_move
from liars_dice.rooms import playing
from liars_dice.rooms.commands import Phrase, React
from liars_dice.rooms.reactions import bot_reaction, reaction_from
from tests.support.positions import Table


def test_bots_react_to_some_reveals_and_never_while_dice_are_hidden():
    table, rng = Table("Ann"), np.random.default_rng(0)
    for _ in range(11):
        table.do("Ann", "add_bot", level="easy")
    room, reactions = table.start().do("Ann", "stand_in", seat=0).room, []
    while room.phase != "over":
        if room.phase == "reveal":
            reactions.append(bot_reaction(room))
            room = playing.roll_next_round(room, table.context)
        assert bot_reaction(room) is None
        room = bot_move(room, (), rng, 0)
    made = list(filter(None, reactions))
    assert 0.1 < len(made) / len(reactions) < 0.5
    assert all(room.seat(reaction.seat).bot for reaction in made)
    assert len({reaction.emoji for reaction in made}) > 2


def test_a_phrase_from_a_shared_device_is_credited_to_its_seats():
    table = Table("Ann").do("Ann", "sit", name="Bo")
    device = table.room.seats[0].device
    for phrase in get_args(Phrase):
        said = reaction_from(table.room, device, React(phrase=phrase))
        assert (said.phrase, said.seat, said.seats) == (phrase, None, [0, 1])
    named = reaction_from(table.room, device, React(phrase="hurry", seat=1))
    assert (named.seat, named.seats) == (1, [])
