import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { useKept } from "../browser/useKept";
import { everyone } from "../state/company";
import { useSession } from "../state/session";

function useRead() {
  const { table } = useSession();
  return useKept(`read.${table.id}.${table.you}`, -1);
}

/** The chat since the log was last in sight, except your own. */
export function useUnread() {
  const { table, lines } = useSession();
  const [read] = useRead();
  const you = everyone(table).find(({ id }) => id === table.you)?.name;
  const said = lines.filter(({ entry, speaker }) => entry !== undefined && entry > read && speaker !== you);
  const bots = table.players.filter(({ bot }) => bot).map(({ name }) => name);
  // A bot's remark is worth a glance, but no mark.
  return { latest: said.at(-1), count: said.filter(({ speaker }) => !bots.includes(speaker ?? "")).length };
}

/** Marks the chat as read while this element is in sight, and not only left for screen readers. */
export function useReading(log: RefObject<HTMLElement | null>): void {
  const last = useSession().lines.findLast(({ entry }) => entry !== undefined)?.entry;
  const [, setRead] = useRead();
  useEffect(() => {
    if (last === undefined || !log.current) return;
    const sight = new ResizeObserver(([seen]) => seen && seen.contentRect.height > 1 && setRead(() => last));
    sight.observe(log.current);
    return () => sight.disconnect();
  }, [last]);
}
