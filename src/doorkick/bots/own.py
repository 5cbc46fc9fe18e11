"""Somebody's own bot, named as `module:Class`. This runs their code, so only a command line may name one."""

import inspect
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from doorkick.bots.base import Bot
from doorkick.errors import InputError
from doorkick.model.actions import Action
from doorkick.model.events import Event
from doorkick.model.views import View
from doorkick.text.catalogue import say


class _Adopted(Bot):
    """A class with `choose` that is not derived from Bot."""

    def __init__(self, bot: Any) -> None:
        self._bot = bot

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        action: Action = self._bot.choose(view, actions)
        return action


class _AdoptedObserver(_Adopted):
    """Apart, since a simulation tells no events to a bot that would ignore them."""

    def observe(self, events: Sequence[Event]) -> None:
        self._bot.observe(events)


def load(name: str, seed: int | None) -> Bot:
    module_name, _, class_name = name.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise InputError(say("bot-form", name=name[:100]))
    try:
        kind = getattr(import_module(module_name), class_name, None)
    except Exception as error:
        raise InputError(say("bot-no-module", module=module_name, cause=_line(error))) from error
    if not isinstance(kind, type):
        raise InputError(say("bot-no-class", module=module_name, name=class_name))
    if not callable(choose := getattr(kind, "choose", None)) or choose is Bot.choose:
        raise InputError(say("bot-no-choose", name=name))
    try:
        bot = kind(seed=seed) if "seed" in inspect.signature(kind).parameters else kind()
    except Exception as error:
        raise InputError(say("bot-not-made", name=name, cause=_line(error))) from error
    if isinstance(bot, Bot):
        return bot
    return _AdoptedObserver(bot) if hasattr(bot, "observe") else _Adopted(bot)


def _line(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())
