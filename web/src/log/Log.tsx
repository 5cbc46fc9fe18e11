import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/text";
import type { Line } from "../net/wire";
import { seatColour } from "../pieces/Avatar";
import { useSession } from "../state/session";
import { Chat } from "./Chat";
import { useReading } from "./unread";
import "./log.css";

/** How near the end, in pixels, a reader still counts as following it. */
const NEAR = 40;

/** A play that follows straight on its announcement says all that the announcement did. */
function isOvertaken({ event }: Line, next: Line | undefined): boolean {
  const play = next?.event;
  return (
    event?.kind === "announced" &&
    play?.kind === "played" &&
    play.seat === event.seat &&
    play.card === event.card
  );
}

export function Lines({ lines }: { lines: (Line & { number: number })[] }) {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines]);
  const shown = lines.filter((line, at) => !isOvertaken(line, lines[at + 1]));
  return (
    <div
      ref={list}
      class="lines"
      role="log"
      aria-label={t("log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR;
      }}
    >
      {shown.map(({ number, kind, text, event, speaker }) => (
        <p
          key={number}
          data-line={event?.kind ?? kind}
          style={event?.seat === undefined || event.seat === null ? undefined : seatColour(event.seat)}
        >
          {speaker && <b>{t("speaker", { name: speaker })} </b>}
          {text}
        </p>
      ))}
    </div>
  );
}

export function Log() {
  const { lines, table } = useSession();
  const log = useRef<HTMLDivElement>(null);
  useReading(log);
  return (
    <div class="log panel" ref={log}>
      <Lines lines={lines} />
      {table.you !== null && <Chat />}
    </div>
  );
}
