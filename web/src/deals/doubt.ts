import type { Action } from "../net/wire";
import { useBoard } from "../state/board";
import { useQuery } from "../state/useQuery";

/** The server's warning about a move of help, or null if it has none. Undefined until it has answered. */
export function useDoubt(move: Action | null): string | null | undefined {
  const { combat, seats } = useBoard().view;
  const about = [combat?.with_help, combat?.would_win, combat?.levels, seats.map(({ level }) => level)];
  const { answer, pending } = useQuery(move && { type: "check", move }, about);
  if (pending && !answer) return undefined;
  return answer?.type === "doubt" ? answer.reason : null;
}
