"""A log's stored form. Each snapshot is deflated against the one before, from which it hardly differs."""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec
from msgspec import structs

from doorkick.store.records import Entry, Moved, Snapshot

_decode_entry = msgspec.json.Decoder(Entry).decode
_decode_snapshot = msgspec.json.Decoder(Snapshot).decode


class Packed(NamedTuple):
    entry: bytes
    """JSON, without the snapshot."""
    snapshot: bytes | None


def pack(entries: Iterable[Entry], before: bytes = b"") -> tuple[list[Packed], bytes]:
    """The rows, and the `before` for this game's next entries. Without one, a snapshot stands alone."""
    rows = []
    for entry in entries:
        snapshot = None
        if isinstance(entry, Moved) and entry.after:
            # With its usual 256 KB, a deflater takes longer to set up than to run.
            deflater = zlib.compressobj(3, wbits=14, memLevel=4, zdict=before)
            before = msgspec.json.encode(entry.after)
            snapshot = deflater.compress(before) + deflater.flush()
            entry = structs.replace(entry, after=None)
        rows.append(Packed(msgspec.json.encode(entry), snapshot))
    return rows, before


def unpack(rows: Iterable[Packed]) -> Iterator[Entry | None]:
    """None for a damaged row. zlib's checksums see to it that no snapshot is built on the wrong one."""
    before = b""
    for row in rows:
        try:
            if row.snapshot is not None:
                before = zlib.decompressobj(zdict=before).decompress(row.snapshot)
            entry = _decode_entry(row.entry)
            yield entry if row.snapshot is None else structs.replace(entry, after=_decode_snapshot(before))
        except (zlib.error, msgspec.DecodeError, ValueError, TypeError):
            yield None
