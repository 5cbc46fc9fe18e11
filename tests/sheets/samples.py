"""The sample sheet. flatmates.xlsx and flatmates.ods are flatmates.csv, as LibreOffice saved it."""

import csv
import io
from pathlib import Path

from doorkick import sheets

HERE = Path(__file__).parent
TEXT = (HERE / "flatmates.csv").read_text(encoding="utf-8")


def grid():
    return list(csv.reader(io.StringIO(TEXT)))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def imported(data):
    return sheets.to_pack(sheets.read(data.encode() if isinstance(data, str) else data, "cards"))


def built(*rows):
    return sheets.to_pack(sheets.Sheet(rows, "cards"))


def row_of(kind, text, column="effect", number=0):
    return sheets.Example(text, "", column, (kind,)).row(number, kind)
