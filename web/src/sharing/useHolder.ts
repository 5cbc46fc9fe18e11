import { useEffect, useState } from "preact/hooks";
import type { Link, Sharer } from "./device";

/** The sockets hear of a move one by one, and the table passes at once for anyone with a standing order. */
const SETTLE_MS = 250;

/** Who has the device. The cover comes back as soon as the game wants something new of anyone else here. */
export function useHolder(
  sharers: Sharer[],
  room: Link | undefined,
): [Sharer | null, (sharer: Sharer | null) => void] {
  const [taken, setTaken] = useState<{ player: number; game: unknown; occasion: string } | null>(null);
  const [game, view] = [room?.feed.table?.game, room?.feed.play?.view];
  const awaited = sharers.filter((sharer) => sharer.awaited).map(({ player }) => player);
  const occasion = JSON.stringify([awaited, view?.window?.stamp, view?.turn_number]);
  const holder = sharers.find(({ player }) => player === taken?.player && game === taken.game) ?? null;

  const alone = awaited.every((player) => player === holder?.player);
  const gettingReady = view?.window?.kind === "setup" && holder?.awaited;
  const due = !!holder && !alone && !gettingReady && occasion !== taken?.occasion;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => setTaken(null), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [due]);

  // Anyone may be the next to wake the device.
  useEffect(() => {
    const cover = () => document.hidden && setTaken(null);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);

  return [holder, (sharer) => setTaken(sharer && { player: sharer.player, game, occasion })];
}
