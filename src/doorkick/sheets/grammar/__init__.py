"""The English that a cell may hold. docs/architecture.md tells how a sentence becomes a card.

Importing a module of rules adds them to the grammar.
"""

from doorkick.sheets.grammar import (  # noqa: F401
    amounts,
    bonuses,
    clauses,
    combat,
    conditions,
    deeds,
    figures,
    frames,
    joints,
    occasions,
    players,
    powers,
    sentences,
    things,
    uses,
)
