"""Reserves memory for the decision diagrams, whose library ends the process if the system refuses it any."""

import mmap
import os

from oxidd.bcdd import BCDDManager

MOST_NODES = 1 << 24
SCRATCH_NODES = 1 << 22
_FEWEST_NODES = 1 << 16
_BYTES_A_NODE = 40
"""With their tables."""
_STACK = 64 << 20
"""For the library's thread, which would otherwise set a gigabyte aside."""
_BESIDES = 320 << 20
"""That stack, the cache, the threads' heaps and the search itself."""
_WRITTEN_BESIDES = _STACK + (48 << 20)
"""The part of that which a limit on data counts. The heaps are only set aside."""
_CACHE_ENTRIES = 1 << 20
_CACHE_A_BIT = 1 << 10


def new_manager(bits: int) -> BCDDManager:
    """As large as this process is allowed. When it is full, operations raise MemoryError."""
    nodes = MOST_NODES
    while not _has_room(nodes * _BYTES_A_NODE):
        nodes //= 2
        if nodes < _FEWEST_NODES:
            raise MemoryError
    os.environ.setdefault("OXIDD_STACK_SIZE", str(_STACK))
    return BCDDManager(nodes, min(_CACHE_ENTRIES, _CACHE_A_BIT * bits), 1)


def scratch_manager() -> BCDDManager:
    """Always of the same size, so that what is done in it does not depend on the memory that is free."""
    if not _has_room(SCRATCH_NODES * _BYTES_A_NODE):
        raise MemoryError
    return BCDDManager(SCRATCH_NODES, _CACHE_A_BIT << 4, 1)


def _has_room(size: int) -> bool:
    try:
        mmap.mmap(-1, size + _BESIDES).close()
        # Only a private mapping counts against a limit on data. The search grows with the diagrams, so ask for twice.
        mmap.mmap(-1, 2 * size + _WRITTEN_BESIDES, access=mmap.ACCESS_COPY).close()
    except OSError:
        return False
    return True
