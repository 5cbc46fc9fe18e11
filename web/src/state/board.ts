import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n/text";
import type { Face, Line, SeatView, View } from "../net/wire";

/** A face-up card and where it lies. */
export interface Spot {
  card: string;
  zone: "hand" | "play" | "table";
  seat: number | null;
}

/** What the parts that only draw the table need. A live game provides it, and so does a replay. */
interface Board {
  view: View;
  faces: Map<string, Face>;
  lines: Line[];
  /** Opens a card with what can be done with it, in place of any open sheet. */
  lookAtCard(spot: Spot): void;
  /** Opens a card only to be read, over any open sheet. */
  zoom(spot: Spot): void;
  lookAtSeat(seat: number): void;
  /** Given while the door is yours to kick. */
  kick?: () => void;
}

export const BoardContext = createContext<Board | null>(null);

/** A monster among a player's cards is a Steed, whose bonus is its Treasures. */
function tamed(face: Face): Face {
  const figures = { level: null, levels: null, bonus: face.treasures };
  return { ...face, ...figures, kind_name: t("tamed"), rules: t("tamed-rules"), bad_stuff: "", notes: [] };
}

/** A Steed that is being fought has a monster's figures, not an Item's. */
function fought(face: Face, { combat }: View): Face {
  const foe = combat?.foes.find(({ card }) => card === face.id);
  if (!foe || face.level !== null) return face;
  const level = combat?.monster_parts.find(({ source }) => source === face.id)?.amount ?? null;
  return { ...face, level, treasures: foe.treasures, bonus: null, gold: null };
}

export function useBoard() {
  const board = useContext(BoardContext) as Board;
  const seatAt = (seat: number) => board.view.seats[seat] as SeatView;
  const face = (id: string) => board.faces.get(id) as Face;
  return {
    ...board,
    seatAt,
    nameOf: (seat: number) => seatAt(seat).name,
    face,
    readCard: (card: string) => board.zoom({ card, zone: "table", seat: null }),
    faceAt: ({ card, zone }: Spot) => {
      if (zone === "table") return fought(face(card), board.view);
      return zone === "play" && face(card).kind === "monster" ? tamed(face(card)) : face(card);
    },
    /** The cards of a side deck are of a kind that has its name. */
    deckName: (deck: string) =>
      [...board.faces.values()].find(({ kind }) => kind === deck)?.kind_name ?? deck,
  };
}

export function byId(cards: Face[]): Map<string, Face> {
  return new Map(cards.map((face) => [face.id, face]));
}

/** Pairs each card with a key that tells copies apart and survives other cards' coming and going. */
export function keyed(cards: string[]): [key: string, card: string][] {
  return cards.map((card, index) => [
    `${card}#${cards.slice(0, index).filter((other) => other === card).length}`,
    card,
  ]);
}

/** The lines of the turn in progress that tell of events. */
export function thisTurn(lines: Line[]): Line[] {
  const start = lines.findLastIndex((line) => line.event?.kind === "turn");
  return lines.slice(Math.max(start, 0)).filter((line) => line.event);
}
