"""Prometheus metrics, on a port of their own. They name no table and no person."""

from collections.abc import Callable
from typing import get_args

from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from gamenight.tables.protocol.refusals import Reason
from gamenight.tables.services import Outcome, TableMetrics

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class Metrics(TableMetrics):
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._moves = self._counter("moves", "Moves stored, bots' and standing passes included")
        self._conflicts = self._counter("conflicts", "Changes begun again: another was first")
        self._refusals = self._counter("refusals", "Refusals sent", "reason")
        self._experts = self._counter("expert_answers", "Turns and hints of experts", "outcome")
        self._commits = Histogram(
            "gamenight_commit_seconds",
            "How long a change waited to be durable",
            buckets=_BUCKETS,
            registry=self._registry,
        )
        # A series that began at 1 would hide its first event from `increase()`.
        for reason in get_args(Reason):
            self._refusals.labels(reason)
        for outcome in get_args(Outcome):
            self._experts.labels(outcome)

    def stored(self, moves: int, seconds: float) -> None:
        self._moves.inc(moves)
        self._commits.observe(seconds)

    def conflict(self) -> None:
        self._conflicts.inc()

    def refused(self, reason: Reason) -> None:
        self._refusals.labels(reason).inc()

    def expert_asked(self, outcome: Outcome) -> None:
        self._experts.labels(outcome).inc()

    def gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"gamenight_{name}", meaning, registry=self._registry).set_function(read)

    def make_app(self) -> web.Application:
        app = web.Application()
        app.router.add_get("/metrics", self._report)
        return app

    async def _report(self, request: web.Request) -> web.Response:
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": _CONTENT_TYPE})

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"gamenight_{name}", meaning, labels, registry=self._registry)
