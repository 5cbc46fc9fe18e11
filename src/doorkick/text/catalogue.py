"""The Fluent catalogues. docs/languages.md tells how a message declines its arguments."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from doorkick.text.grammar import FEATURES, Phrase, form_of
from doorkick.text.languages import ENGLISH, LOCALES, language

HUGE = 10**21
"""Babel cannot format a number that is much larger, and people's files may hold any."""

_LONGEST_KEPT = 200
"""Characters in a message's arguments. Longer ones quote someone's input, and could fill the memory."""


def say(message_id: str, /, **args: object) -> str:
    """The message in the reader's language. A missing argument is a bug, and raises."""
    return str(phrase(message_id, **args))


def phrase(message_id: str, /, **args: object) -> Phrase:
    """The same, for use inside another message, which may want it in another form."""
    size, forms = 0, []
    for value in args.values():
        if type(value) is str:
            size += len(value)
        elif type(value) is Phrase:
            size += len(value)
            forms.append(value.form)
        elif type(value) is not int or abs(value) >= HUGE:
            size = _LONGEST_KEPT  # It may not be hashable, or may equal a value that is worded otherwise.
    if size < _LONGEST_KEPT:
        return _remembered(language.get(), message_id, tuple(args.items()), tuple(forms))
    return _Said(language.get(), message_id, args).phrase()


@lru_cache(maxsize=8192)
def _remembered(code: str, message_id: str, args: tuple[tuple[str, object], ...], _forms: object) -> Phrase:
    """Fluent is slow, and a server says the same things again and again."""
    return _Said(code, message_id, dict(args)).phrase()


@cache
def bundle(code: str) -> FluentBundle:
    """All the messages but the client's. Parsed on first use, which a simulation never reaches."""
    messages = FluentBundle([code], use_isolating=False)
    for file in LOCALES.joinpath(code).iterdir():
        if file.name.endswith(".ftl") and not file.name.startswith("ui"):
            messages.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return messages


class _Said:
    """A message with its arguments. Call it for a form or a feature."""

    __slots__ = ("_args", "_code", "_id", "_known")

    def __init__(self, code: str, message_id: str, args: dict[str, object]) -> None:
        self._code = code if bundle(code).has_message(message_id) else ENGLISH
        self._id, self._args = message_id, args
        self._known: dict[str, str] = {}

    def phrase(self) -> Phrase:
        return Phrase(self._formatted(""), self)

    def __call__(self, form: str) -> str:
        if form not in self._known:
            stated = form in bundle(self._code).get_message(self._id).attributes
            self._known[form] = self._formatted(form) if stated or form not in FEATURES else self._lent(form)
        return self._known[form]

    def _lent(self, feature: str) -> str:
        """A phrase that states no gender or number has that of its first argument, which is its head."""
        head = next(iter(self._args.values()), None)
        return head.form(feature) if isinstance(head, Phrase) else ""

    def _formatted(self, form: str) -> str:
        messages = bundle(self._code)
        message = messages.get_message(self._id)
        attribute = form if form in message.attributes else None
        values: dict[str, object] = {"form": form}
        for variable in _variables(self._code, self._id, attribute):
            name, _, wanted = variable.partition("-")
            if name in self._args:
                values[variable] = _value(self._args[name], wanted or ("" if form in FEATURES else form))
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = messages.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self._code}/{self._id}: {errors[0]}")
        return str(text)


def _value(argument: object, form: str) -> object:
    if isinstance(argument, int) and abs(argument) >= HUGE:
        return f"{Decimal(argument):.3e}"
    return form_of(argument, form) if form and isinstance(argument, str) else argument


@cache
def _variables(code: str, message_id: str, attribute: str | None) -> frozenset[str]:
    """All that a pattern may ask for, in the messages that it refers to as well."""
    message = bundle(code).get_message(message_id)
    found: set[str] = set()
    for node in nodes(message.attributes[attribute] if attribute else message.value):
        if isinstance(node, ast.VariableReference):
            found.add(node.id.name)
        elif isinstance(node, ast.MessageReference):
            found |= _variables(code, node.id.name, node.attribute.name if node.attribute else None)
    return frozenset(found)


def nodes(tree: object) -> Iterator[ast.BaseNode]:
    """Every part of a parsed message."""
    if isinstance(tree, ast.BaseNode):
        yield tree
        tree = list(vars(tree).values())
    if isinstance(tree, list):
        for part in tree:
            yield from nodes(part)
