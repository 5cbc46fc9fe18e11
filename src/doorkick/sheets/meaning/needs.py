"""The moment, target, cost and limit of one play or ability, gathered from all that it says."""

from typing import Any, NamedTuple

from doorkick.sheets.nodes import Keys, Nodes, Unfit, both, within

PLAYER_TARGETS = ("player", "rival", "rival_combatant")

_RUNNING = {"before_run_roll", "run_roll", "failed_run"}
_WITHIN = {
    "combat": {*_RUNNING, "before_running", "running", "escape"},
    "running": _RUNNING,
    "run_roll": {"failed_run"},
    "roll": {"run_roll", "failed_run"},
    "any_roll": {"roll", "run_roll", "failed_run"},
    "idle": {"peace"},
}
"""The narrower moments that people also mean by each."""


def _common(one: list[str], other: list[str]) -> list[str]:
    def within(timing: str, wider: list[str]) -> bool:
        return any(each in (timing, "any") or timing in _WITHIN.get(each, ()) for each in wider)

    return list(
        dict.fromkeys([*(it for it in one if within(it, other)), *(it for it in other if within(it, one))])
    )


class Needs:
    def __init__(self, use: Keys | None = None) -> None:
        self.use: Keys = dict(use or {})
        self.last: Keys | None = {"who": "target"} if self.use.get("target") in PLAYER_TARGETS else None
        """Whom "they" stands for."""
        self.aimed = False
        self.picked: Keys = {}
        """A player who is picked on the way, as the card is aimed at something else."""

    def add(self, use: Keys) -> None:
        for key, value in use.items():
            had: Any = self.use.get(key, value)
            if key == "timing" and had != value:
                value = _common(had, value)
            elif key in ("when", "target_when"):
                value = both(had, value)
            elif key == "target" and {had, value} <= {*PLAYER_TARGETS}:
                value = max(had, value, key=PLAYER_TARGETS.index)
            elif (
                key == "target"
                and "monster" in (had, value)
                and {had, value} <= {"monster", "monsters", "side"}
            ):
                value = "monster"
            elif had != value:
                value = None
            if not value:
                raise Unfit("sheet-two-moments")
            self.use[key] = value

    def check(self, effects: Nodes) -> None:
        """Strength counts only while a combat is undecided."""
        if self.use.get("timing") != ["combat"] and any(
            it["do"] in ("bonus", "boost") for it in within(effects)
        ):
            raise Unfit("sheet-two-moments")

    def aim(self, aim: Keys) -> None:
        """A second "another player" may be the same one or not."""
        if self.aimed:
            raise Unfit("sheet-whom")
        self.aimed = True
        if (
            self.use.get("target") in ("monster", "side", "players", "monsters")
            and aim["target"] in PLAYER_TARGETS
        ):
            self.picked = aim
        else:
            self.add(aim)


class Scope(NamedTuple):
    """What is around a node."""

    place: str
    needs: Needs
    used: bool = False
    """It is in a play or an ability, which may be aimed."""
    top: bool = True
    """No test, roll or choice comes first."""
    bound: bool = False
    """The effect's "you" is another player than the sentence's."""
    of: str = ""
    until: Any = None
    it: Keys | None = None
