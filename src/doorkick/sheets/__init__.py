"""Cards as the rows of a spreadsheet, with English phrases for what they do."""

from doorkick.sheets.exporting import from_pack
from doorkick.sheets.files import guarded, read, to_csv, to_xlsx
from doorkick.sheets.help import Example, examples
from doorkick.sheets.importing import Built, to_pack
from doorkick.sheets.sheet import COLUMNS, Row, Sheet, columns_of

__all__ = [
    "COLUMNS", "Built", "Example", "Row", "Sheet", "columns_of", "examples", "from_pack", "guarded", "read",
    "to_csv", "to_pack", "to_xlsx",
]  # fmt: skip
