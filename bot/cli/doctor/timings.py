"""The delays and rate limits that the doctor meets, set beside those that our tests assume."""

import statistics
import time
from collections import Counter, defaultdict
from contextlib import suppress
from types import SimpleNamespace

import aiohttp

from bugbox.bot.chat import assumed
from bugbox.bot.cli.doctor.report import Report

_TOPIC = "Timing"
_OF_MESSAGES = {"POST": "posts", "PATCH": "edits", "DELETE": "deletes"}
_OPENING = "opening threads"
_TOLERANCE = 0.2
"""A limit's length is known only from what is left of it."""


class Timings:
    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._on_start)
        self.trace.on_request_end.append(self._on_end)
        self.codes: set[int] = set()
        """Discord's numbers for the errors that were met, including those that the bot works around."""
        self._seconds: defaultdict[str, list[float]] = defaultdict(list)
        self._limits: dict[str, assumed.Limit] = {}
        self._statuses = Counter[int]()

    def tell(self, report: Report) -> None:
        low, high = (round(1000 * seconds) for seconds in assumed.CALL_SECONDS)
        for kind, seconds in self._seconds.items():
            median = round(1000 * statistics.median(seconds))
            seen = f"{kind.capitalize()}: median {median} ms, slowest {1000 * max(seconds):.0f}, of {len(seconds)}"
            _compare(report, seen, f"{low} to {high} ms", is_alike=low <= median <= high)
        for kind, limit in self._limits.items():
            usual = assumed.THREADS if kind == _OPENING else assumed.CHANNEL
            is_alike = limit.calls == usual.calls and abs(limit.seconds / usual.seconds - 1) <= _TOLERANCE
            seen = f"Limit on {kind}: {limit.calls} in {limit.seconds:.0f} s"
            _compare(report, seen, f"{usual.calls} in {usual.seconds} s", is_alike=is_alike)
        if len(names := [limit.name for kind, limit in self._limits.items() if kind != _OPENING]) > 1:
            count = len(set(names))
            _compare(report, f"Separate limits on posts, edits and deletes: {count}", "1", is_alike=count == 1)
        _compare(report, f"Times told to wait (429): {self._statuses[429]}", "0", is_alike=not self._statuses[429])

    async def _on_start(self, _session: object, call: SimpleNamespace, _start: aiohttp.TraceRequestStartParams) -> None:
        call.started = time.perf_counter()

    async def _on_end(self, _session: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams) -> None:
        response, parts = end.response, end.url.parts
        kind = _OF_MESSAGES.get(end.method) if "messages" in parts else _OPENING if parts[-1] == "threads" else None
        self._statuses[response.status] += 1
        if not response.ok:
            with suppress(aiohttp.ClientError, ValueError, KeyError, TypeError):
                self.codes.add((await response.json())["code"])
            return
        self._seconds["uploads" if kind in ("posts", "edits") else "other calls"].append(
            time.perf_counter() - call.started
        )
        if kind and "X-RateLimit-Limit" in (headers := response.headers):
            longest = max(
                float(headers.get("X-RateLimit-Reset-After", 0)),
                self._limits[kind].seconds if kind in self._limits else 0,
            )
            self._limits[kind] = assumed.Limit(
                headers.get("X-RateLimit-Bucket", ""), int(headers["X-RateLimit-Limit"]), longest
            )


def _compare(report: Report, seen: str, usual: str, *, is_alike: bool) -> None:
    if is_alike:
        report.ok(_TOPIC, f"{seen}. We assume {usual}.")
    else:
        report.note(_TOPIC, f"{seen}. DIFFERS: we assume {usual}.")
