"""Ctrl+C and SIGTERM, as a request to stop and never as a traceback."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker


def stop_on_signals(stop: Callable[[], None]) -> None:
    """For the rest of the process's life. Call it before any thread or child process is started."""
    # Windows has no signal handlers. There, Ctrl+C cancels the main task instead.
    if sys.platform == "win32":
        return
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stop)
    # A terminal sends Ctrl+C to the children too, and one that is still starting would print a traceback.
    # They inherit the blocked signal. The tracker goes first, because starting it unblocks the signal.
    resource_tracker.ensure_running()
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})

    def pass_on_ctrl_c() -> None:
        signal.sigwait({signal.SIGINT})
        with suppress(RuntimeError):  # The loop has closed already.
            loop.call_soon_threadsafe(stop)

    threading.Thread(target=pass_on_ctrl_c, name="ctrl-c", daemon=True).start()
