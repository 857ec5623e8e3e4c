"""A command applied to a tournament gives the next tournament, the same one, or a refusal."""

import random
from typing import assert_never

from msgspec.structs import replace

from ..refusals import Refusal
from ..rooms import commands as shared
from ..rooms.address import read_address
from . import commands as c
from . import entries, heats, organisers
from .tournament import Tournament


def apply(
    tournament: Tournament, device: str, command: c.Change, now: int, chance: random.Random
) -> Tournament:
    entries.require_not_removed(tournament, device)
    match command:
        case c.Enter():
            return entries.enter(tournament, device, command.name, chance)
        case c.Withdraw():
            return entries.withdraw(tournament, device)
        case c.ClaimEntry():
            return entries.claim(tournament, device, command.name)
    organisers.require_organiser(tournament, device)
    match command:
        case shared.AddBot():
            return entries.add_bot(tournament, command.level, command.character, chance)
        case c.AnswerClaim():
            return entries.answer_claim(tournament, command.device, command.allow)
        case c.RenameEntrant():
            return entries.rename(tournament, command.entrant, command.name)
        case c.RemoveEntrant():
            return entries.remove(tournament, command.entrant)
        case c.SetEntry():
            if command.open and not tournament.takes_entries:
                raise Refusal("entry_closed")
            return replace(tournament, entry_closed=not command.open)
        case c.SetAddress():
            return replace(tournament, address=read_address(command.address))
        case shared.Start():
            return heats.start(tournament, now, chance)
        case c.NextHeat():
            return heats.end_break(tournament, now, chance)
        case shared.Pause():
            return heats.pause(tournament, now)
        case shared.Resume():
            return heats.resume(tournament, now)
        case _:
            assert_never(command)
