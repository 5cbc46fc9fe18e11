"""One well-formed request of every kind."""

from typing import get_args

from doorkick.server.common import protocol

FIELDS = {
    "act": {"move": "claim", "seen": 1},
    "hold": {"on": True},
    "order": {"order": "concerns-me"},
    "why": {"card": "elf", "zone": "hand"},
    "check": {"move": {"verb": "run"}},
    "chat": {"text": "Hm."},
    "phrase": {"phrase": "sorry"},
    "introduce": {"name": "Di", "sex": "female"},
    "open-seat": {"player": 0, "on": True},
    "ask-seat": {"player": 1},
    "answer": {"ask": 0, "yes": True},
    "remove": {"player": 0},
    "configure": {"settings": {"pace": "relaxed", "grace": 9, "packs": ["base"], "rules": {"deal": 4}}},
    "pause": {"on": True},
    "skill": {"player": 1, "skill": "casual"},
    "make-host": {"player": 1},
    "overrule": {"overrule": {"type": "level", "seat": 1, "level": 9}},
    "answer-take-back": {"allow": True},
}


def commands(union):
    tags = (command.__struct_config__.tag for command in get_args(union))
    return {tag: FIELDS.get(tag, {}) for tag in tags}


PLAYERS, HOSTS = commands(protocol.PlayerCommand), commands(protocol.HostCommand)
