"""Keeps watch on the primary: its replicas, its settings, and whether it may have lost writes."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from ..store import StoreDownError
from . import scripts
from .connection import Connector, RedisCommand, with_advice
from .link import CommandLink

log = logging.getLogger("liars_dice")

_NO_LOG = (
    "it has neither appendonly nor a replica, so a crash loses rooms."
    " Set appendonly yes and appendfsync always"
)
# No Redis has this many replicas, so the reply counts all that answer in time.
_COUNT_REPLICAS = ("WAIT", 1000, 250)


class Primary:
    def __init__(self, connect: Connector) -> None:
        self.link = CommandLink(connect, [s.source for s in scripts.FOR_WORKERS], self._greet)
        self._connect = connect
        self._era: int | None = None
        """Goes up whenever Redis may have lost writes. See `scripts.SURVEY`."""
        self._era_reported: int | None = None
        self._run_id = b""
        self._commits = 0
        self._has_info = True
        self._risks: list[str] = []
        self._logged: list[str] = []

    def note_commit(self, number: int) -> None:
        self._commits = max(self._commits, number)

    async def survey(self) -> bool:
        """Whether a new era has begun since the last call."""
        await self._survey(lambda command: self.link.send(command, replicated=False))
        before, self._era_reported = self._era_reported, self._era
        return before != self._era

    async def check(self, worker: str, volatile: bool) -> None:
        trial = ("EVAL", scripts.CHECK.source, 1, f"{scripts.PREFIX}check:{worker}")
        failure = await self._send_aside(trial)
        if failure and not failure.startswith(b"INFO"):
            raise StoreDownError(f"Cannot use Redis: {with_advice(failure.decode())}")
        await self.survey()
        if self.link.replicas:
            await self._send_aside(("WAIT", 0, 1))
        if not volatile:
            await self._require_durable()

    def log_new_risks(self) -> None:
        """A failover or a changed setting can make Redis forgetful after the start."""
        for risk in self._risks:
            if risk not in self._logged:
                log.warning("Redis can now forget clubs: %s.", risk)
        self._logged = self._risks

    async def _require_durable(self) -> None:
        risks = self._risks if self._has_info else await self._risks_without_info()
        if risks:
            raise StoreDownError(
                f"This Redis can forget clubs: {'. Also, '.join(risks)}."
                " For throwaway use, --volatile-redis allows it."
            )
        if not self._has_info:
            log.warning(
                "Redis refuses INFO, so the server cannot be sure that it keeps rooms. Add +info to"
                " the ACL. Redis needs maxmemory-policy noeviction, and appendonly or a replica."
            )

    async def _greet(self, ask: Callable[[RedisCommand], Awaitable[Any]]) -> None:
        """Every new connection may lead to another Redis, so nothing is read before this."""
        self._has_info = True
        await self._survey(ask)
        if not self._has_info:
            await self._survey(ask)

    async def _survey(self, ask: Callable[[RedisCommand], Awaitable[Any]]) -> None:
        counted = 0 if self._has_info else await self._ask_aside(_COUNT_REPLICAS) or 0
        seen = ("" if self._era is None else self._era, self._run_id, self._commits, counted)
        reply = await ask(scripts.SURVEY.call(scripts.SURVEY_KEYS, *seen, ""))
        if reply is None:
            setting = await self._ask_aside(("CONFIG", "GET", "appendfsync"))
            fsync = setting[1] if setting else "unknown"
            reply = await ask(scripts.SURVEY.call(scripts.SURVEY_KEYS, *seen, fsync))
        self._era, self._run_id, self._commits, self.link.replicas, began, policy, keeps = reply
        self._has_info = keeps >= 0
        self._risks = [_NO_LOG] if keeps == 0 else []
        if policy not in (None, b"noeviction"):
            self._risks.append(
                f"its maxmemory-policy is {policy.decode()}, which deletes rooms to free memory."
                " Set maxmemory-policy noeviction"
            )
        if began:
            log.warning("Redis has failed over, or may have lost writes. Rounds are dealt afresh.")

    async def _risks_without_info(self) -> list[str]:
        try:
            await self._send_aside(("WAITAOF", 1, 0, 1))
        except StoreDownError as error:
            if "appendonly is disabled" in str(error) and not self.link.replicas:
                return [_NO_LOG]
        return []

    async def _ask_aside(self, command: RedisCommand) -> Any:  # noqa: ANN401 - a reply
        """None if Redis does not say."""
        with suppress(StoreDownError):
            return await self._send_aside(command)
        return None

    async def _send_aside(self, command: RedisCommand) -> Any:  # noqa: ANN401 - a reply
        """On a connection of its own, as an error drops a link and a WAIT holds it up."""
        link = CommandLink(self._connect, ())
        try:
            return await link.send(command)
        finally:
            await link.close()
