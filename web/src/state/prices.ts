import type { Price, Sale } from "../net/wire";
import { useBoard } from "./board";
import { seatWord } from "./play";
import { useQuery } from "./useQuery";

interface Appraised {
  /** For a word such as `hand/cap`, `play/cap` or `@2/cap`. Undefined if it is no Item, or not yet known. */
  priceOf(word: string): Price | undefined;
  sale: Sale | null;
  /** `sale` is still that of the cards before. */
  pending: boolean;
}

/** What the server says that Items are worth, and that these cards of yours would fetch. */
export function useAppraisal(cards: string[] | null, double = false): Appraised {
  const { view } = useBoard();
  const owned = view.seats.map(({ in_play, carried, links, lasting }) => [in_play, carried, links, lasting]);
  const { answer, pending } = useQuery(cards && { type: "appraise", cards, double }, [view.hand, owned]);
  const { prices = [], sale = null } = answer?.type === "appraisal" ? answer : {};
  const priceOf = (word: string) => {
    const named = word.replace(/^play\//, `${seatWord(view.seat ?? 0)}/`);
    return prices.find((price) => price.word === named);
  };
  return { priceOf, sale, pending };
}
