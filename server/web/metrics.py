"""Prometheus metrics. Whichever worker is asked answers for all, each under its own label."""

from collections.abc import Iterator
from itertools import accumulate

import msgspec
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ..live.hub import Hub
from ..live.metrics import COMMIT_BUCKETS, Metrics
from .proxies import came_by_proxy
from .site import site_of


async def metrics(request: Request) -> Response:
    site = site_of(request)
    # A tunnel has no rule with which to block a path, and to a container it is not on loopback.
    if came_by_proxy(request) and not site.settings.trusted_proxies:
        raise HTTPException(404)
    hub = site.hub
    if hub.worker.available:
        await hub.send_heartbeat()
    return Response(generate_latest(_Workers(hub)), media_type=CONTENT_TYPE_PLAIN_0_0_4)


class _Workers(Collector):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def collect(self) -> Iterator[Metric]:
        heartbeat, own = self._hub.last_heartbeat, self._hub.worker
        by_worker = {own.store.worker: own.metrics}
        if own.available:
            by_worker = {
                w: msgspec.json.decode(r, type=Metrics) for w, r in heartbeat.workers.items()
            }
        yield GaugeMetricFamily("liars_dice_store_up", "1 while the store answers", own.available)
        yield GaugeMetricFamily("liars_dice_rooms", "Rooms in the store", heartbeat.rooms)
        by = ["worker"]
        live = GaugeMetricFamily("liars_dice_live_rooms", "Rooms with a socket", labels=by)
        sockets = GaugeMetricFamily("liars_dice_sockets", "Open WebSockets", labels=by)
        moves = CounterMetricFamily("liars_dice_moves", "Bids and calls stored", labels=by)
        refusals = CounterMetricFamily("liars_dice_refusals", "Errors sent", labels=[*by, "code"])
        commits = HistogramMetricFamily("liars_dice_commit_seconds", "Time to store", labels=by)
        bounds = [floatToGoString(bound) for bound in COMMIT_BUCKETS]  # type: ignore[no-untyped-call]
        for worker, counted in by_worker.items():
            live.add_metric([worker], counted.live_rooms)
            sockets.add_metric([worker], counted.sockets)
            moves.add_metric([worker], counted.moves)
            for code, count in counted.refusals.items():
                refusals.add_metric([worker, code], count)
            buckets = list(zip(bounds, accumulate(counted.commits), strict=False))
            commits.add_metric([worker], buckets, counted.commit_seconds)
        yield from (live, sockets, moves, refusals, commits)
