import { useMemo, useState } from "preact/hooks";
import { Aftermath } from "../after/Aftermath";
import { useAttention } from "../feel/attention";
import { Burst } from "../feel/Burst";
import { Flights } from "../feel/Flights";
import { useSounds } from "../feel/sounds";
import { Tools } from "../menu/Tools";
import { ActionBar } from "../moves/ActionBar";
import { CardSheet } from "../moves/CardSheet";
import { Coach, useHint } from "../moves/Coach";
import { Prompt } from "../moves/Prompt";
import { PlayContext } from "../moves/play";
import type { Action, Play } from "../net/wire";
import { Stage } from "../stage/Stage";
import { Log } from "../talk/Log";
import { Offers } from "../talk/Offers";
import { t } from "../text";
import { BoardContext, byId, type Spot } from "./board";
import { Character } from "./Character";
import { Hand } from "./Hand";
import { SeatCards } from "./SeatCards";
import { Seats } from "./Seats";
import { Overlays, TableSheet, useSession } from "./session";
import "./layout.css";

export function Game({ play }: { play: Play }) {
  const { table, cards, lines, ask, open } = useSession();
  const { view } = play;
  const [busy, setBusy] = useState(false);
  const [hint, askForHint] = useHint(play);
  const [promised] = useState(table.seed_hash);
  const faces = useMemo(() => byId(cards), [cards]);
  useAttention(view);
  useSounds(lines, view);

  const act = async (move: Action | string) => {
    if (busy) return;
    setBusy(true);
    if (await ask({ type: "act", move, seen: view.stamp })) open(null);
    setBusy(false);
  };
  const lookAtCard = (spot: Spot) => open(<CardSheet key={spot.card} spot={spot} />);
  const lookAtSeat = (seat: number) =>
    open(
      <TableSheet key={seat} title={view.seats[seat]?.name ?? ""} wide>
        <SeatCards seat={seat} />
      </TableSheet>,
    );
  const kick = play.moves.some((move) => move.action.verb === "kick") ? () => act("kick") : undefined;
  const over = table.stage === "over";
  const asked = view.prompt?.seat === view.seat ? view.prompt : null;

  return (
    <BoardContext.Provider value={{ view, faces, lines, lookAtCard, lookAtSeat, kick }}>
      <PlayContext.Provider value={{ play, act, advised: hint?.move ?? play.lesson?.move ?? null }}>
        <main class="game" aria-busy={busy}>
          <h1 class="unseen">{t("doorkick")}</h1>
          <Tools onHint={askForHint} />
          <Seats players={table.players} without={over ? null : view.seat} />
          <div class="middle">
            {over ? (
              <Aftermath promised={promised} />
            ) : (
              <>
                <Coach hint={hint} />
                <Burst />
                {asked ? (
                  <Prompt key={JSON.stringify(asked)} prompt={asked} />
                ) : (
                  <>
                    <Stage />
                    <Offers />
                    <ActionBar />
                  </>
                )}
              </>
            )}
          </div>
          {view.seat !== null && !over && (
            <div class="tabletop">
              <Hand seat={view.seat} />
              <Character seat={view.seat} />
            </div>
          )}
          <div class="rail">
            <Log />
          </div>
          <Flights />
          <Overlays />
        </main>
      </PlayContext.Provider>
    </BoardContext.Provider>
  );
}
