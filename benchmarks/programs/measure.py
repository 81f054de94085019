"""Run a command, and print its wall time, CPU time and peak memory.

A process of its own, because Linux starts a child's peak memory at its parent's.
"""

import resource
import subprocess
import sys
import time

start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
wall = time.perf_counter() - start
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print([wall, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6])
sys.exit(status)
