import { useEffect, useState } from "preact/hooks";
import type { Answer } from "../net/connection";
import type { Command } from "../net/wire";
import { useSession } from "./session";

/**
 * The server's latest answer to a query, which is asked again whenever it or `about` changes.
 * While `pending`, the answer is to an earlier one. A null query asks nothing.
 */
export function useQuery(query: Command | null, about: unknown): { answer: Answer | null; pending: boolean } {
  const { send } = useSession();
  const [last, setLast] = useState<{ key: string; answer: Answer } | null>(null);
  const key = JSON.stringify([query, about]);
  const pending = query !== null && last?.key !== key;
  useEffect(() => {
    if (!pending) return;
    let wanted = true;
    send(query).then((answer) => wanted && setLast({ key, answer }));
    return () => {
      wanted = false;
    };
  }, [key, pending, send]);
  return { answer: query && (last?.answer ?? null), pending };
}
