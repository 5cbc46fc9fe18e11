"""The rulebook: every rule, ruling and card, by id or by a question."""

from doorkick.text.rulebook.book import Entry, entries, lookup
from doorkick.text.rulebook.finding import MAX_QUERY, search

__all__ = ["MAX_QUERY", "Entry", "entries", "lookup", "search"]
