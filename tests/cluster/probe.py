"""A user's own method that reports on its job, and dies or waits when files in the run's folder say so."""

import json
import os
import signal
import time
from pathlib import Path

import numba
import polars
import threadpoolctl


def cluster(graph, seed):
    pools = [pool["num_threads"] for pool in threadpoolctl.threadpool_info()]
    threads = [*pools, polars.thread_pool_size(), numba.config.NUMBA_NUM_THREADS]
    Path("threads.json").write_text(json.dumps(threads))
    for order in Path().glob("die*"):
        order.unlink()
        os.kill(os.getpid(), signal.SIGKILL)
    while Path("wait").exists():
        time.sleep(0.1)
    return [list(graph)]
