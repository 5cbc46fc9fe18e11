"""Finding, reading and checking card packs."""

from doorkick.packs.loading import bundled, load

__all__ = ["bundled", "load"]
