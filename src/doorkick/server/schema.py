"""Print the JSON Schema of the wire records, from which the client generates its types."""

import json
from typing import Any

import msgspec

from doorkick.server import wire
from doorkick.text.rulebook import Entry


def schema() -> dict[str, Any]:
    """An object with a property for each record that is a whole body or message."""
    roots = {
        "ServerMessage": wire.ServerMessage,
        "Command": wire.PlayerCommand | wire.HostCommand,
        "Entry": Entry,
    } | {
        record.__name__: record
        for record in (
            *(wire.Hello, wire.Request, wire.NewTable, wire.Join, wire.Ticket, wire.Problem),
            *(wire.Info, wire.Catalogue, wire.Found, wire.Glance, wire.Summary, wire.Replay),
        )
    }
    schemas, definitions = msgspec.json.schema_components(roots.values())
    return {
        "title": "Wire",
        "type": "object",
        "properties": {name: {"$ref": f"#/$defs/{name}"} for name in roots},
        "$defs": dict(zip(roots, schemas, strict=True)) | definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
