"""Reading a move. `str(action)` writes one."""

import re
from typing import Any, get_args

from doorkick.errors import IllegalAction
from doorkick.model.actions import GRAMMAR, Action, Picks, Verb
from doorkick.text.catalogue import say
from doorkick.text.reading import unknown

MAX_LENGTH = 2000

_VERBS: dict[str, Verb] = {verb: verb for verb in GRAMMAR}
_LISTS = ("cards", "taking")
_MAY_BE_BARE = ("accept", "decline")


def _refuse(message_id: str, **args: object) -> IllegalAction:
    return IllegalAction("N-WORD", say(message_id, **args))


def parse(text: str) -> Action:
    """The action that this notation stands for. A name with spaces goes in double quotes.

    Raises IllegalAction if it stands for none.
    """
    if len(text) > MAX_LENGTH:
        raise _refuse("notation-too-long", limit=MAX_LENGTH)
    words = re.findall(r'(?:"[^"]*"|[^\s",]|,(?=\d))+', text)
    if not words:
        raise _refuse("notation-empty")
    verb = _VERBS.get(words[0].lower())
    if verb is None:
        raise IllegalAction("N-WORD", unknown("verb", words[0], _VERBS))
    fields = dict(GRAMMAR[verb])
    clauses: dict[str, list[str]] = {"": []}
    for word in words[1:]:
        opens_clause = word.lower() in fields and word.lower() not in clauses
        if opens_clause and (clauses[""] or "" not in fields):
            clauses[word.lower()] = []
        else:
            clauses[next(reversed(clauses))].append(word.replace('"', ""))
    if not clauses[""] and ("" not in fields or verb in _MAY_BE_BARE):
        del clauses[""]
    values = {
        fields.get(keyword, ""): _value(verb, fields.get(keyword), said) for keyword, said in clauses.items()
    }
    return Action(verb, **values)


def _value(verb: Verb, field: str | None, words: list[str]) -> Any:
    if field in _LISTS and words:
        return tuple(words)
    if field is not None and len(words) == 1:
        word = words[0]
        if field == "treasures" and word.isdecimal() and len(word) < 10:
            return int(word)
        if field == "picks" and word.lower() in get_args(Picks):
            return word.lower()
        if field not in ("treasures", "picks"):
            return word
    raise _refuse("notation-form", pattern=_form(verb))


def _form(verb: Verb) -> str:
    """How the move is written, as in `play CARD [on TARGET] [with CARD...]`."""
    blanks = {
        "card": "ABILITY" if verb == "use" else "CARD",
        "on": "TARGET",
        "cards": "ANSWER..." if verb == "choose" else "CARD...",
        "player": "NAME",
        "taking": "CARD...",
        "treasures": "N",
        "picks": "|".join(get_args(Picks)),
    }
    clauses = [f"[{keyword} {blanks[name]}]" if keyword else blanks[name] for keyword, name in GRAMMAR[verb]]
    return " ".join([verb, *clauses])
