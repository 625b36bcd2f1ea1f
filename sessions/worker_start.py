"""Start-up of a worker process. It imports little, to keep workers small."""

import multiprocessing
import os
import signal
import threading


def serve_parent() -> None:
    """Give way to the bot, and end when it ends, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
