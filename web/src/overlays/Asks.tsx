import { useEffect, useRef, useState } from "preact/hooks";
import { listed, t } from "../i18n/text";
import type { Asked, Command, Table } from "../net/wire";
import { namesOf } from "../state/company";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import "./overlays.css";

/** Someone who answers at this device. */
export interface Voice {
  player: number;
  send(command: Command): unknown;
}

const NEWS_MS = 6000;
const LATEST_LINES = 3;

function sentence(table: Table, { kind, player, by, number }: Asked): string {
  const [name = "", asker = ""] = namesOf(table, [player, by ?? player]);
  if (kind === "take-back") return t("take-back-asked", { name });
  if (kind === "call-off") return t("ask-call-off", { name });
  if (kind === "open") return t("ask-open", { name, by: asker });
  return number ? t("ask-own-seat", { name, number }) : t("ask-free-seat", { name, by: asker });
}

function HostNews() {
  const { table, isHost } = useSession();
  const known = useRef(table.host);
  const [fresh, setFresh] = useState(false);
  useEffect(() => {
    if (known.current === table.host) return;
    known.current = table.host;
    setFresh(true);
    const timer = setTimeout(() => setFresh(false), NEWS_MS);
    return () => clearTimeout(timer);
  }, [table.host]);
  if (!fresh) return null;
  const [name = ""] = namesOf(table, [table.host]);
  return <li class="panel">{isHost ? t("you-host-now") : t("host-now", { name })}</li>;
}

/** The end of the log, which the prompt hides. */
function Latest() {
  const told = useSession().lines.filter(({ event }) => event && event.kind !== "announced");
  return (
    <div class="faint">
      <b>{t("ask-latest")}</b>
      {told.slice(-LATEST_LINES).map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}

/** What the table waits for. Whoever must answer gets a dialog over any other, which they may put off. */
export function Asks({ voices }: { voices: Voice[] }) {
  const { table, online, asking } = useSession();
  const [putOff, setPutOff] = useState<number[]>([]);
  const voiceFor = (ask: Asked) => voices.find(({ player }) => ask.waiting.includes(player));
  const asks = online ? table.asks.filter(({ number }) => !asking || number !== asking.number) : [];
  const due = asks.find((ask) => voiceFor(ask) && !putOff.includes(ask.id));
  const voice = due && voiceFor(due);
  const answer = (by: Voice, ask: Asked, yes: boolean) => by.send({ type: "answer", ask: ask.id, yes });

  const line = (ask: Asked) => {
    const asker = voices.find(({ player }) => player === ask.by);
    const names = listed(namesOf(table, ask.waiting));
    return (
      <li key={ask.id} class="panel row">
        <span>
          {sentence(table, ask)} {names ? t("waiting-for", { names }) : t("ask-after-card")}
        </span>
        {voiceFor(ask) ? (
          <Button tone="small" onClick={() => setPutOff(putOff.filter((id) => id !== ask.id))}>
            {t("ask-answer")}
          </Button>
        ) : (
          asker && (
            <Button tone="small" onClick={() => answer(asker, ask, false)}>
              {t("withdraw")}
            </Button>
          )
        )}
      </li>
    );
  };
  return (
    <>
      <ul class="table-news" aria-live="polite">
        <HostNews />
        {asks.filter((ask) => ask !== due).map(line)}
      </ul>
      {due && voice && (
        <Sheet
          key={`${due.id} ${voice.player}`}
          title={t("ask-title", { name: namesOf(table, [voice.player])[0] ?? "" })}
          onClose={() => setPutOff([...putOff, due.id])}
        >
          <p>{sentence(table, due)}</p>
          {due.kind === "take-back" && <Latest />}
          {(due.kind === "seat" || due.kind === "open") && (
            <p class="faint">{due.with_hand ? t("ask-with-hand") : t("ask-fresh-hand")}</p>
          )}
          <div class="row">
            <Button onClick={() => answer(voice, due, false)}>{t("decline")}</Button>
            <Button onClick={() => answer(voice, due, true)}>{t("allow")}</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
