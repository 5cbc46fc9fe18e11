import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Chip } from "../cards/Chip";
import { Peek } from "../cards/Peek";
import { Zoom } from "../cards/Zoom";
import { t } from "../i18n/text";
import { Lines } from "../log/Log";
import type { Replay, Scene } from "../net/wire";
import { SeatCards } from "../seats/SeatCards";
import { Seats } from "../seats/Seats";
import { Stage } from "../stage/Stage";
import { BoardContext, byId, keyed, type Spot, useBoard } from "../state/board";
import { Outcome } from "../summary/Outcome";
import { Button, IconButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import "./replay.css";

const LINES_SHOWN = 120;

function Hands({ hands }: { hands: string[][] }) {
  const { nameOf, lookAtCard } = useBoard();
  return (
    <section class="tabletop open-hands" aria-label={t("open-hands")}>
      {hands.map((hand, seat) => (
        <div key={nameOf(seat)}>
          <h2>{t("hand-of", { name: nameOf(seat) })}</h2>
          {keyed(hand).map(([key, card]) => (
            <Chip key={key} card={card} onClick={() => lookAtCard({ card, zone: "hand", seat })} />
          ))}
        </div>
      ))}
    </section>
  );
}

/** Steps through a game, a move at a time. Without a way `back`, it has one to the home page. */
export function ReplayViewer({ replay: { cards, scenes, summary }, back }: { replay: Replay; back?: VNode }) {
  const [at, setAt] = useState(0);
  const [sheet, setSheet] = useState<{ title: string; body: VNode } | null>(null);
  const [zoomed, zoom] = useState<Spot | null>(null);
  const faces = useMemo(() => byId(cards), [cards]);
  const { view, hands } = scenes[at] as Scene;
  const last = scenes.length - 1;
  const lines = scenes
    .slice(0, at + 1)
    .flatMap((scene) => scene.lines)
    .map((line, number) => ({ ...line, number }))
    .slice(-LINES_SHOWN);

  const go = (index: number) => setAt(Math.min(Math.max(index, 0), last));
  const turnStart = (number: number) => {
    const index = scenes.findIndex((scene) => scene.view.turn_number >= number);
    return index < 0 ? last : index;
  };
  const lookAtSeat = (seat: number) =>
    setSheet({ title: view.seats[seat]?.name ?? "", body: <SeatCards seat={seat} /> });

  return (
    <BoardContext.Provider value={{ view, faces, lines, lookAtCard: zoom, zoom, lookAtSeat }}>
      <main class="game">
        <h1 class="unseen">{t("replay")}</h1>
        <nav class="tools" aria-label={t("tools")}>
          {back ?? (
            <a class="wordmark" href="/">
              {t("doorkick")}
            </a>
          )}
          {summary && (
            <Button
              tone="small"
              onClick={() => setSheet({ title: t("summary"), body: <Outcome summary={summary} /> })}
            >
              {t("summary")}
            </Button>
          )}
        </nav>
        <Seats without={null} />
        <div class="middle">
          <Stage />
          <section class="bar panel transport" aria-label={t("replay")}>
            <input
              type="range"
              min={0}
              max={last}
              value={at}
              aria-label={t("replay-move", { at, last })}
              onInput={(event) => go(Number(event.currentTarget.value))}
            />
            <output>{t("replay-move", { at, last })}</output>
            <IconButton
              icon="fast-backward-button"
              label={t("previous-turn")}
              onClick={() => go(turnStart(view.turn_number - 1))}
            />
            <IconButton icon="previous-button" label={t("previous-move")} onClick={() => go(at - 1)} />
            <IconButton icon="next-button" label={t("next-move")} onClick={() => go(at + 1)} />
            <IconButton
              icon="fast-forward-button"
              label={t("next-turn")}
              onClick={() => go(turnStart(view.turn_number + 1))}
            />
          </section>
        </div>
        {hands && <Hands hands={hands} />}
        <div class="rail">
          <div class="log panel">
            <Lines lines={lines} />
          </div>
        </div>
        <Peek />
        {sheet && (
          <Sheet title={sheet.title} onClose={() => setSheet(null)} wide>
            {sheet.body}
          </Sheet>
        )}
        {zoomed && <Zoom spot={zoomed} onClose={() => zoom(null)} />}
      </main>
    </BoardContext.Provider>
  );
}
