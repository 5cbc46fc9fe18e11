import { useEffect, useRef } from "preact/hooks";
import type { Event } from "../net/wire";
import type { LogLine } from "../state/useTable";

/** Calls `react` once with each batch of lines that arrive while the page is open, and with their events. */
export function useNews(lines: LogLine[], react: (events: Event[], news: LogLine[]) => void): void {
  const handled = useRef(lines.at(-1)?.number ?? 0);
  useEffect(() => {
    const news = lines.filter(({ live, number }) => live && number > handled.current);
    handled.current = lines.at(-1)?.number ?? 0;
    const events = news.flatMap(({ event }) => event ?? []);
    if (news.length > 0) react(events, news);
  }, [lines]);
}
