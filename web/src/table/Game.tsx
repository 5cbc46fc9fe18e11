import { useMemo, useState } from "preact/hooks";
import { Peek } from "../cards/Peek";
import { Zoom } from "../cards/Zoom";
import { Offers } from "../deals/Offers";
import { useAttention } from "../effects/attention";
import { Flights } from "../effects/Flights";
import { Staging } from "../effects/Staging";
import { useSounds } from "../effects/sounds";
import { t } from "../i18n/text";
import { Log } from "../log/Log";
import { Toolbar } from "../menu/Toolbar";
import { ActionBar } from "../moves/ActionBar";
import { useActing } from "../moves/acting";
import { CardSheet } from "../moves/CardSheet";
import { Coach, useHint } from "../moves/Coach";
import { Dragging } from "../moves/Dragging";
import { Prompt } from "../moves/Prompt";
import type { Play } from "../net/wire";
import { Overlays, TableSheet } from "../overlays/Overlays";
import { SeatCards } from "../seats/SeatCards";
import { Seats } from "../seats/Seats";
import { Cover } from "../sharing/Cover";
import { useCalling } from "../sharing/device";
import { Stage } from "../stage/Stage";
import { BoardContext, byId, type Spot } from "../state/board";
import { lookUpPlay } from "../state/moves";
import { PlayContext } from "../state/play";
import { useSession } from "../state/session";
import { Aftermath } from "../summary/Aftermath";
import { Character } from "./Character";
import { Hand } from "./Hand";
import "./layout.css";

/** The seed's hash that each game first showed. A shared device draws the game anew for each person. */
const promises = new Map<string | null, string | null>();

export function Game({ told }: { told: Play }) {
  const { table, cards, lines, open } = useSession();
  const faces = useMemo(() => byId(cards), [cards]);
  const play = useMemo(() => lookUpPlay(told, faces), [told, faces]);
  const { view } = play;
  const { act, busy, question } = useActing(view);
  const [hint, askForHint] = useHint(play, faces);
  const [zoomed, zoom] = useState<Spot | null>(null);
  const promised = promises.get(table.game) ?? table.seed_hash;
  promises.set(table.game, promised);
  const calling = useCalling(view);
  useAttention(calling);
  useSounds(lines, calling);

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
    <BoardContext.Provider value={{ view, faces, lines, lookAtCard, zoom, lookAtSeat, kick }}>
      <PlayContext.Provider value={{ play, act, advised: hint?.move ?? play.lesson?.move ?? null }}>
        <main class="game" aria-busy={busy}>
          <h1 class="unseen">{t("doorkick")}</h1>
          <Toolbar onHint={askForHint} />
          <Seats players={table.players} without={over ? null : view.seat} />
          <div class="middle">
            {over ? (
              <Aftermath promised={promised}>
                <Coach />
              </Aftermath>
            ) : (
              <>
                <Coach hint={hint} />
                <Staging />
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
          <Cover />
          <div class="rail">
            <Log />
          </div>
          <Flights />
          <Peek />
          <Dragging />
          <Overlays />
          {question}
          {zoomed && <Zoom spot={zoomed} onClose={() => zoom(null)} />}
        </main>
      </PlayContext.Provider>
    </BoardContext.Provider>
  );
}
