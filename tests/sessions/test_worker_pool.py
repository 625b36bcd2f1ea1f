import asyncio
import os
import time
from contextlib import closing
from functools import partial

import pytest

from bugbox.sessions.worker_pool import WorkerDied, WorkerPool


async def test_a_worker_outlives_an_error_and_work_that_kills_it_is_given_up():
    with closing(WorkerPool(1)) as pool:
        worker = await pool.run(os.getpid)
        with pytest.raises(ValueError, match="In the worker: Traceback"):
            await pool.run(partial(int, "x"))
        assert await pool.run(os.getpid) == worker != os.getpid()
        with pytest.raises(WorkerDied):
            await pool.run(partial(os._exit, 1))
        assert await pool.run(partial(abs, -7)) == 7


async def test_a_long_search_holds_up_no_other_and_closing_cuts_it_off():
    with closing(WorkerPool(2)) as pool:
        long = asyncio.create_task(pool.run(partial(time.sleep, 600)))
        await asyncio.sleep(0)
        assert await pool.run(partial(abs, -7)) == 7
    with pytest.raises(WorkerDied):
        await long
