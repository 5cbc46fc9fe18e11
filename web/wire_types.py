"""Write src/net/wire.ts from the server's records: `python web/wire_types.py`."""

import json
from pathlib import Path

from msgspec import UNSET, inspect, structs

from doorkick.model.actions import GRAMMAR
from doorkick.model.options import DEALS, SAMPLES, WINNING_LEVELS, Rules
from doorkick.server.common import protocol
from doorkick.server.counter import protocol as counter
from doorkick.server.workshop import protocol as workshop
from doorkick.store.records import Sex
from doorkick.store.rooms import BOUNDS
from doorkick.text.rulebook import Entry

TARGET = Path(__file__).parent / "src" / "net" / "wire.ts"
HEADER = "// Generated from doorkick.server.common.protocol by web/wire_types.py. Do not edit."
UNIONS = {
    "ServerMessage": protocol.ServerMessage,
    "Command": protocol.PlayerCommand | protocol.HostCommand,
    "Sex": Sex,
}
RECORDS = [
    record
    for module in (protocol, workshop, counter)
    for record in vars(module).values()
    if isinstance(record, type) and {protocol.Sent, protocol.Told} & set(record.__bases__)
] + [Entry]
SCALARS: dict[type[inspect.Type], str] = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def spell(kind: inspect.Type, declared: dict[str, str]) -> str:
    """The TypeScript for a type. Each record that it mentions is added to `declared`."""
    match kind:
        case inspect.Metadata():
            return spell(kind.type, declared)
        case inspect.LiteralType():
            return " | ".join(json.dumps(value) for value in kind.values)
        case inspect.UnionType():
            return " | ".join(spell(each, declared) for each in kind.types)
        case inspect.ListType() | inspect.VarTupleType():
            item = spell(kind.item_type, declared)
            return f"({item})[]" if "|" in item else f"{item}[]"
        case inspect.TupleType():
            return f"[{', '.join(spell(each, declared) for each in kind.item_types)}]"
        case inspect.DictType():
            return f"Record<{spell(kind.key_type, declared)}, {spell(kind.value_type, declared)}>"
        case inspect.StructType():
            if kind.cls.__name__ not in declared:
                declared[kind.cls.__name__] = interface(kind, declared)
            return kind.cls.__name__
        case _:
            return SCALARS[type(kind)]


def interface(record: inspect.StructType, declared: dict[str, str]) -> str:
    # A field with a default may be missing if the browser sends the record, or the server omits defaults.
    sparse = issubclass(record.cls, protocol.Sent) or record.cls.__struct_config__.omit_defaults
    fields = [f"{record.tag_field}: {json.dumps(record.tag)}"] if record.tag_field else []
    unset = {field.name for field in structs.fields(record.cls) if field.default is UNSET}
    for field in record.fields:
        optional = field.name in unset or (sparse and not field.required)
        fields.append(f"{field.encode_name}{'?' if optional else ''}: {spell(field.type, declared)}")
    body = "".join(f"  {field};\n" for field in fields)
    return f"export interface {record.cls.__name__} {{\n{body}}}"


def constants() -> list[str]:
    """The clauses of each verb, the rules that the server leaves out as usual, and the bounds of numbers."""
    clauses = {verb: dict(form) for verb, form in GRAMMAR.items()}
    return [
        f"export const USUAL_RULES: Required<Rules> = {json.dumps(structs.asdict(Rules()))};",
        f"export const NOTATION: Record<string, Record<string, keyof Action>> = {json.dumps(clauses)};",
        f"export const TALLY_BOUNDS = {json.dumps(BOUNDS)};",
        *(
            f"export const {name} = {{ min: {span[0]}, max: {span[-1]} }};"
            for name, span in {"WINNING_LEVELS": WINNING_LEVELS, "DEALS": DEALS, "SAMPLES": SAMPLES}.items()
        ),
    ]


def typescript() -> str:
    declared: dict[str, str] = {}
    for record in RECORDS:
        spell(inspect.type_info(record), declared)
    for name, union in UNIONS.items():
        declared[name] = f"export type {name} = {spell(inspect.type_info(union), declared)};"
    return "\n\n".join([HEADER, *(declared[name] for name in sorted(declared)), *constants()]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
