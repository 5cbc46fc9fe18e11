import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Face, View } from "../net/wire";
import type { Spot } from "./board";
import type { Move, Play, Thing } from "./moves";

/** Makes moves in order, up to the first that is not made. A move closes the open sheet. */
export type Act = (...moves: (Action | string)[]) => Promise<void>;

/** The viewer's part in a live game. */
interface Playing {
  play: Play;
  act: Act;
  /** The move that the lesson or a hint points at. */
  advised: Move | null;
}

export const PlayContext = createContext<Playing | null>(null);

export function usePlay() {
  const playing = useContext(PlayContext) as Playing;
  const withVerb = (verb: Action["verb"]) => playing.play.moves.filter((move) => move.action.verb === verb);
  return { ...playing, withVerb, may: (verb: Action["verb"]) => withVerb(verb).length > 0 };
}

/** Verbs that the page composes itself. Their listed moves only say that the verb is possible. */
const COMPOSED = ["sell", "show", "ask", "volunteer", "trade", "choose"];

/** Always possible, so no reason to light a card. */
const HOUSEKEEPING = ["unequip", "discard"];

export function isAt(thing: Thing | null, { card, zone, seat }: Spot): boolean {
  if (thing?.card !== card) return false;
  return zone === "table" ? thing.zone === null : thing.zone === zone && thing.seat === seat;
}

/** Whether some player has copies of this card that differ, so that only its label says which is meant. */
export function needsLabel({ seats }: View, { card, zone }: Thing): boolean {
  return zone !== "hand" && seats.some(({ copies }) => copies.some((copy) => copy.card === card));
}

/** What can be done with a card of yours, or to anybody else's. */
export function movesAt(play: Play, spot: Spot): Move[] {
  const yours = spot.seat !== null && spot.seat === play.view.seat;
  return play.moves
    .filter((move) => !COMPOSED.includes(move.action.verb))
    .filter((move) => isAt(move.source, spot) || (!yours && isAt(move.target, spot)));
}

export function isHousekeeping(move: Move): boolean {
  return HOUSEKEEPING.includes(move.action.verb);
}

/** A card's only use, or for a level the one that everybody means. */
export function obviousUse(moves: Move[], face: Face | null, seat: number | null): Move | undefined {
  const uses = moves.filter((move) => !isHousekeeping(move) && move.action.verb !== "carry");
  if (face?.kind === "level-up") return uses.find((move) => move.target?.seat === seat);
  return uses.length === 1 ? uses[0] : undefined;
}

export function isLit(play: Play, spot: Spot): boolean {
  return !movesAt(play, spot).every(isHousekeeping);
}

export function seatWord(seat: number): string {
  return `@${seat}`;
}

export function grouped<T>(items: T[], keyOf: (item: T) => string): [string, [T, ...T[]]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups];
}
