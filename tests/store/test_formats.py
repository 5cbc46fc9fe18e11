"""What is stored keeps its shape for as long as the format keeps its number."""

import json
from pathlib import Path

import msgspec

from doorkick.server.game_record import GameRecord
from doorkick.store.records import FORMAT, Deal, Entry, TableRecord

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT}.txt")


def shape():
    """A line for each field of each stored record. Games' states and boxes have a format of their own."""
    _, records = msgspec.json.schema_components([TableRecord, Deal, Entry])
    records["GameRecord"] = {"properties": dict.fromkeys(GameRecord.__struct_encode_fields__, "")}
    return [
        f"{name}.{field} {json.dumps(kind)}".replace('"', "").replace("#/$defs/", "").rstrip()
        for name, record in sorted(records.items())
        for field, kind in record["properties"].items()
    ]


def test_the_stored_records_have_the_shape_of_their_format():
    advice = f"Raise FORMAT, add a migration, and run: python -m {__name__}"
    assert shape() == SNAPSHOT.read_text().splitlines(), advice


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(shape()) + "\n")
