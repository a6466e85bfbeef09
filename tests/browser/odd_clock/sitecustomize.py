"""On a server's PYTHONPATH, this lets a test set the computer's clock as that server sees it."""

import mmap
import os
import struct
import time

with open(os.environ["CLOCK_OFFSET_FILE"], "rb") as file:  # noqa: PTH123
    offset, true_time = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), time.time

time.time = lambda: true_time() + struct.unpack("d", offset)[0]
