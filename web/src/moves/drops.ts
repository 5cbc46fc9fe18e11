import { t } from "../i18n/text";
import type { Face, View } from "../net/wire";
import type { Spot } from "../state/board";
import type { Move, Play } from "../state/moves";
import { isAt, movesAt, obviousUse, seatWord } from "../state/play";

const TAKING = ["take", "fetch", "share", "loot", "keep"];

/** The `data-drop` words of the places that stand for a move. */
function placesOf({ action: { verb }, target }: Move, { seat, combat }: View): string[] {
  if (verb === "discard") return ["discard"];
  if (verb === "unequip" || verb === "carry") return [];
  if (!target) return verb === "fight" ? ["table"] : ["table", seatWord(seat ?? 0)];
  if (target.kind === "monster") return [target.word, "monsters"];
  if (target.word === "monsters") return [target.word, ...(combat?.foes.map(({ word }) => word) ?? [])];
  if (target.kind !== "card") return [target.word];
  if (target.seat === null) return ["table"];
  return [seatWord(target.seat), ...(target.seat === seat ? [`play/${target.card}`] : [])];
}

/** For each place where this card of yours can be dropped, the moves that it may mean there. */
export function dropsFor(play: Play, spot: Spot, face: Face): Map<string, Move[]> {
  const { view } = play;
  const moves = movesAt(play, spot).filter((move) => isAt(move.source, spot));
  const drops = new Map<string, Move[]>();
  for (const move of moves)
    for (const place of placesOf(move, view)) drops.set(place, [...(drops.get(place) ?? []), move]);
  const obvious = obviousUse(moves, face, view.seat);
  if (obvious) drops.set("table", [obvious]);
  const carry = moves.filter(({ action }) => action.verb === "carry");
  const own = seatWord(view.seat ?? 0);
  if (carry.length > 0 && !drops.has(own)) drops.set(own, carry);
  return drops;
}

/** Where a card that a prompt offers can be dropped to choose it: on the bar, or on whoever would get it. */
export function dropsForPick({ moves, view, receivers }: Play, word: string): Map<string, Move[]> {
  const move = moves.find(({ action }) => action.verb === "choose" && action.cards?.[0] === word);
  if (!move || !view.prompt) return new Map();
  const { question, fate, about } = view.prompt;
  const deed = question === "pay-gold" ? question : (fate ?? question);
  const takers = TAKING.includes(deed) ? [view.seat] : deed === "give" ? [about] : (receivers ?? []);
  const places = ["answer", ...takers.flatMap((seat) => (seat === null ? [] : seatWord(seat)))];
  const worded = { ...move, label: t("confirm-pick", { question: deed }) };
  return new Map(places.map((place) => [place, [worded]]));
}

/** The move that a drop makes at once. Your character lies on the way to the table, so harm to it asks. */
export function soleMove([move, ...others]: Move[], face: Face, seat: number | null): Move | undefined {
  const selfHarm = face.kind === "curse" && move?.target?.seat === seat;
  return others.length === 0 && !selfHarm ? move : undefined;
}
