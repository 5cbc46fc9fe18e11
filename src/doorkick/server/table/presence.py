"""Who is at the table."""

from dataclasses import dataclass, field

from doorkick.store.records import PlayerId


@dataclass(slots=True)
class Presence:
    pages: dict[PlayerId | None, int] = field(default_factory=dict)
    """How many open pages each player has; the spectators' under None."""
    left: dict[PlayerId, float] = field(default_factory=dict)
    awake_since: float = 0.0
    gone: frozenset[PlayerId] = frozenset()
    """Players whose grace period has run out, until the table has noted their return."""
    sharing: frozenset[PlayerId] = frozenset()
    """Those who are here on a device that they take turns at."""

    def copy(self) -> "Presence":
        return Presence(self.pages.copy(), dict(self.left), self.awake_since, self.gone, self.sharing)

    def here(self, player: PlayerId) -> bool:
        return self.pages.get(player, 0) > 0

    def around(self, player: PlayerId) -> bool:
        return self.here(player) or (player in self.left and player not in self.gone)

    def expect(self, player: PlayerId, now: float) -> None:
        """They have just got a ticket, and their page is on its way."""
        self.left[player] = now
        self.gone -= {player}
        if not self.here(player):
            self.pages.pop(player, None)

    def expected(self, player: PlayerId) -> bool:
        return player not in self.pages and self.around(player)

    def absent_since(self, player: PlayerId) -> float:
        return max(self.left.get(player, 0.0), self.awake_since)

    def arrive(self, player: PlayerId | None) -> None:
        self.pages[player] = self.pages.get(player, 0) + 1

    def leave(self, player: PlayerId | None, now: float) -> None:
        self.pages[player] -= 1
        if player is not None:
            self.left[player] = now
            if not self.here(player):
                self.sharing -= {player}
