"""Keeping a long-running process small."""

import asyncio
import ctypes
import gc
import platform

_M_ARENA_MAX = -8
_TRIM_SECONDS = 3
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune_memory() -> None:
    """Call it once everything is imported, and before any thread starts."""
    # What has been imported lives for ever, so the collector need not look through it again.
    gc.freeze()
    # A full collection stops a busy bot for a tenth of a second, and finds little.
    gc.set_threshold(2000, 10, 100)
    # glibc gives each thread a heap of its own, and each would keep room for its largest pictures.
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


async def keep_trimming() -> None:
    """Hand the holes that pictures leave in the heap back to the system. glibc only does so at the heap's end."""
    while _GLIBC:
        await asyncio.sleep(_TRIM_SECONDS)
        _GLIBC.malloc_trim(0)
