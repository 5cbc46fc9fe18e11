import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/text";
import type { Line } from "../net/wire";
import { seatColour } from "../pieces/Avatar";
import { useSession } from "../state/session";
import { Chat } from "./Chat";
import { isTold, paragraphs, Sentences } from "./Sentence";
import { useReading } from "./unread";
import "./log.css";

/** How near the end, in pixels, a reader still counts as following it. */
const NEAR = 40;

/** Only the latest paragraphs' cards are stops for the Tab key, or it would never get past the log. */
const TABBABLE = 4;

export function Lines({ lines }: { lines: (Line & { number: number })[] }) {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines]);
  const shown = paragraphs(lines.filter(isTold));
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
      {shown.map((paragraph, at) => {
        const [{ number, kind, event, speaker }] = paragraph;
        return (
          <p
            key={number}
            data-line={event?.kind ?? kind}
            style={typeof event?.seat === "number" ? seatColour(event.seat) : undefined}
          >
            {speaker && <b>{t("speaker", { name: speaker })} </b>}
            <Sentences lines={paragraph} tabbable={at >= shown.length - TABBABLE} />
          </p>
        );
      })}
    </div>
  );
}

/** With `talkOnly` it leaves out the game, whose cards can be opened only at the table. */
export function Log({ talkOnly }: { talkOnly?: true }) {
  const { lines, table } = useSession();
  const log = useRef<HTMLDivElement>(null);
  useReading(log);
  return (
    <div class="log panel" ref={log}>
      <Lines lines={talkOnly ? lines.filter(({ event }) => !event) : lines} />
      {table.you !== null && <Chat />}
    </div>
  );
}
