"""Prometheus metrics. Whichever worker is asked answers for all, each under its own label."""

from collections.abc import Iterator
from itertools import accumulate

import msgspec
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from starlette.requests import Request
from starlette.responses import Response

from ..rooms.hub import Hub
from ..rooms.tally import COMMIT_BUCKETS, Tally
from .site import site_of


async def metrics(request: Request) -> Response:
    hub = site_of(request).hub
    if hub.worker.available:
        await hub.beat()
    return Response(generate_latest(_Workers(hub)), media_type=CONTENT_TYPE_PLAIN_0_0_4)


class _Workers(Collector):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def collect(self) -> Iterator[Metric]:
        pulse, own = self._hub.pulse, self._hub.worker
        tallies = {own.store.worker: own.tally}
        if own.available:
            tallies = {w: msgspec.json.decode(r, type=Tally) for w, r in pulse.workers.items()}
        yield GaugeMetricFamily("liars_dice_store_up", "1 while the store answers", own.available)
        yield GaugeMetricFamily("liars_dice_rooms", "Rooms in the store", pulse.rooms)
        by = ["worker"]
        live = GaugeMetricFamily("liars_dice_live_rooms", "Rooms with a socket", labels=by)
        sockets = GaugeMetricFamily("liars_dice_sockets", "Open WebSockets", labels=by)
        moves = CounterMetricFamily("liars_dice_moves", "Bids and calls stored", labels=by)
        refusals = CounterMetricFamily("liars_dice_refusals", "Errors sent", labels=[*by, "code"])
        commits = HistogramMetricFamily("liars_dice_commit_seconds", "Time to store", labels=by)
        bounds = [floatToGoString(bound) for bound in COMMIT_BUCKETS]  # type: ignore[no-untyped-call]
        for worker, tally in tallies.items():
            live.add_metric([worker], tally.live_rooms)
            sockets.add_metric([worker], tally.sockets)
            moves.add_metric([worker], tally.moves)
            for code, count in tally.refusals.items():
                refusals.add_metric([worker, code], count)
            buckets = list(zip(bounds, accumulate(tally.commits), strict=False))
            commits.add_metric([worker], buckets, tally.commit_seconds)
        yield from (live, sockets, moves, refusals, commits)
