"""Stores with short lives and small limits, which a test may change as it goes."""

from liars_dice.backups.damage import RoomRepairer
from liars_dice.storage.formats import KINDS
from liars_dice.storage.sqlite.store import SqliteStore
from liars_dice.storage.store import Allowance


def allowances():
    return dict.fromkeys(KINDS, Allowance(60_000, 100))


def allow(store, kind, **changes):
    store._allowances[kind] = store._allowances[kind]._replace(**changes)


def sqlite_store(folder):
    return SqliteStore(folder, allowances(), RoomRepairer(folder / "backups"))
