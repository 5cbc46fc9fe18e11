import { type Spot, useBoard } from "../state/board";
import { movesAt, obviousUse, usePlay } from "../state/play";
import { useQuery } from "../state/useQuery";

/**
 * The move that one press on a card in the hand makes: its only use, if the server finds that nothing is lost by it.
 * While `pending`, that finding is about an earlier table.
 */
export function useShortcuts(seat: number) {
  const { view, face, seatAt } = useBoard();
  const { play } = usePlay();
  const onlyUse = (spot: Spot) => obviousUse(movesAt(play, spot), face(spot.card), seat);
  const plays = view.hand.flatMap((card) => {
    const move = view.combat ? undefined : onlyUse({ card, zone: "hand", seat });
    return move?.action.verb === "play" && !move.target ? move.notation : [];
  });
  const { in_play, traits, strength } = seatAt(seat);
  const about = [plays, view.hand, in_play, traits, strength];
  const { answer, pending } = useQuery(plays.length > 0 ? { type: "harmless" } : null, about);
  const harmless = answer?.type === "shortcuts" ? answer.moves : [];
  const shortcutAt = (spot: Spot) => {
    const move = onlyUse(spot);
    return move && harmless.includes(move.notation) ? move : undefined;
  };
  return { shortcutAt, pending };
}
