"""Several files as one download: the length of an index, the index as JSON, then their contents, all in gzip.

The site compresses its own files, so that its size does not depend on the host.
"""

import gzip
import json
from collections.abc import Mapping


def bundle(files: Mapping[str, bytes]) -> bytes:
    index = json.dumps([(name, len(data)) for name, data in files.items()]).encode()
    return gzip.compress(b"".join([len(index).to_bytes(4, "big"), index, *files.values()]), 6, mtime=0)


def unbundle(data: bytes) -> dict[str, bytes]:
    whole, files = gzip.decompress(data), {}
    start = 4 + int.from_bytes(whole[:4], "big")
    for name, size in json.loads(whole[4:start]):
        files[name], start = whole[start : start + size], start + size
    return files
