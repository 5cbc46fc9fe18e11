import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useKept } from "../browser/useKept";
import { t } from "../i18n/text";
import { useGet } from "../net/api";
import type { Summary } from "../net/wire";
import { thisTurn } from "../state/board";
import { lineUpChanges, namesOf } from "../state/company";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Trouble } from "../ui/Trouble";
import { Finale } from "./Finale";
import { Outcome } from "./Outcome";

/** How long the winning moment stays, for those who were there to see it. */
const FINALE_MS = 5000;

/**
 * The end of a game at a live table: how it went, and what next.
 * `promised` is the seed's hash as first seen, and `children` go above the summary.
 */
export function Aftermath({ promised, children }: { promised: string | null; children: ComponentChildren }) {
  const { table, lines, isHost, ask, watch, showSummary } = useSession();
  const { data, trouble } = useGet<Summary>(`games/${table.game}/summary`);
  const [celebrated, setCelebrated] = useKept<string | null>(`celebrated.${table.id}`, null);
  const [celebrating, setCelebrating] = useState(
    celebrated !== table.game && lines.some(({ live, event }) => live && event?.kind === "game-won"),
  );
  useEffect(() => {
    setCelebrated(() => table.game);
    const timer = setTimeout(() => setCelebrating(false), FINALE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (celebrating) {
    return (
      <>
        <Finale />
        <section class="bar panel" aria-label={t("what-next")}>
          <div class="bar-buttons">
            <Button tone="primary" onClick={() => setCelebrating(false)}>
              {t("to-summary")}
            </Button>
          </div>
        </section>
      </>
    );
  }
  if (!data && !trouble) return null;
  const missing = table.min_players - table.next_game.length;
  const news = [
    lineUpChanges(table),
    missing > 0 && t("players-missing", { missing }),
    !isHost && t("waiting-for-rematch", { name: namesOf(table, [table.host])[0] ?? "" }),
  ];
  return (
    <>
      {children}
      <Trouble reason={trouble} />
      {data && (
        <Outcome
          summary={{ ...data, seed_hash: promised ?? data.seed_hash }}
          ending={thisTurn(lines).find(({ event }) => event?.kind === "game-ended")?.text}
          wins={table.players.map((player) => player.wins)}
        />
      )}
      <section class="bar panel" aria-label={t("what-next")}>
        <div class="bar-situation row">
          <button type="button" class="link" onClick={() => watch(table.game)}>
            {t("watch-replay")}
          </button>
          <a class="link" href={`/api/games/${table.game}/record`} download>
            {t("download-record")}
          </a>
        </div>
        {!table.guided && <output class="faint">{news.filter(Boolean).join(" ")}</output>}
        <div class="bar-buttons">
          {table.guided ? (
            <a class="button primary" href="/">
              {t("play-for-real")}
            </a>
          ) : (
            <>
              <Button onClick={() => showSummary(false)}>{t("to-lobby")}</Button>
              {isHost && missing <= 0 && (
                <Button tone="primary" icon="boot-kick" onClick={() => ask({ type: "start" })}>
                  {t("rematch")}
                </Button>
              )}
            </>
          )}
        </div>
      </section>
    </>
  );
}
