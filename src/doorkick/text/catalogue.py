"""The Fluent catalogues. docs/languages.md tells how a message declines its arguments."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from doorkick.text.grammar import FEATURES, Phrase, form_of
from doorkick.text.languages import ENGLISH, LOCALES, language

HUGE = 10**21
"""Babel cannot format a number that is much larger, and people's files may hold any."""

_LONGEST_KEPT = 200
"""Characters in a message's arguments. Longer ones quote someone's input, and could fill the memory."""

_OPEN, _CLOSE = "\ud800", "\ud801"
"""They mark a gap in a template. No text has them."""
_BRACES = str.maketrans({"{": "{{", "}": "}}", _OPEN: "{", _CLOSE: "}"})


def say(message_id: str, /, **args: object) -> str:
    """The message in the reader's language. A missing argument is a bug, and raises."""
    return _formatted(language.get(), message_id, "", args)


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
    """With its forms, which are worked out once too."""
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
        self._code, self._id, self._args = code, message_id, args
        self._known: dict[str, str] = {}

    def phrase(self) -> Phrase:
        return Phrase(_formatted(self._code, self._id, "", self._args), self)

    def __call__(self, form: str) -> str:
        if form not in self._known:
            lent = (
                form in FEATURES
                and form not in _speaker(self._code, self._id).get_message(self._id).attributes
            )
            self._known[form] = (
                self._lent(form) if lent else _formatted(self._code, self._id, form, self._args)
            )
        return self._known[form]

    def _lent(self, feature: str) -> str:
        """A phrase that states no gender or number has that of its first argument, which is its head."""
        head = next(iter(self._args.values()), None)
        return head.form(feature) if isinstance(head, Phrase) else ""


class _Variable(NamedTuple):
    name: str
    argument: str
    form: str
    gap: str
    """Empty if its value decides anything, such as a variant."""


def _formatted(code: str, message_id: str, form: str, args: dict[str, object]) -> str:
    """Fluent is slow. So it picks the variants once, and leaves gaps for the words that are only printed."""
    choices: list[tuple[str, object]] = []
    words, keep = {}, True
    for name, argument, wanted, gap in _variables(code, message_id, form):
        if argument not in args:
            continue
        value = args[argument]
        if isinstance(value, str):
            value = words[name] = form_of(value, wanted) if wanted else value
            value = gap or value
            keep = keep and len(value) < _LONGEST_KEPT
        elif isinstance(value, int) and abs(value) >= HUGE:
            value = f"{Decimal(value):.3e}"
        elif type(value) is not int:
            keep = False
        choices.append((name, value))
    template = _template if keep else _template.__wrapped__
    return template(code, message_id, form, tuple(choices)).format_map(words)


@lru_cache(maxsize=8192)
def _template(code: str, message_id: str, form: str, values: tuple[tuple[str, object], ...]) -> str:
    messages = _speaker(code, message_id)
    message = messages.get_message(message_id)
    pattern = message.attributes.get(form, message.value)
    assert pattern is not None
    text, errors = messages.format_pattern(pattern, {"form": form, **dict(values)})
    if errors:
        raise LookupError(f"{code}/{message_id}: {errors[0]}")
    return str(text).translate(_BRACES)


def _speaker(code: str, message_id: str) -> FluentBundle:
    return bundle(code if bundle(code).has_message(message_id) else ENGLISH)


@cache
def _variables(code: str, message_id: str, form: str) -> list[_Variable]:
    """All that the message may ask for in this form."""
    parts = list(_parts(_speaker(code, message_id), message_id, form))
    printed = {id(part.expression) for part in parts if isinstance(part, ast.Placeable)}
    uses = [(part.id.name, id(part) in printed) for part in parts if isinstance(part, ast.VariableReference)]
    variables = []
    for name in dict(uses):
        argument, _, wanted = name.partition("-")
        gap = "" if (name, False) in uses else _OPEN + name + _CLOSE
        variables.append(_Variable(name, argument, wanted or ("" if form in FEATURES else form), gap))
    return variables


def _parts(messages: FluentBundle, message_id: str, attribute: str) -> Iterator[ast.BaseNode]:
    """Of a pattern, and of those that it refers to."""
    message = messages.get_message(message_id)
    for node in nodes(message.attributes.get(attribute, message.value)):
        yield node
        if isinstance(node, ast.MessageReference):
            yield from _parts(messages, node.id.name, node.attribute.name if node.attribute else "")


def nodes(tree: object) -> Iterator[ast.BaseNode]:
    """Every part of a parsed message."""
    if isinstance(tree, ast.BaseNode):
        yield tree
        tree = list(vars(tree).values())
    if isinstance(tree, list):
        for part in tree:
            yield from nodes(part)
