import { Card } from "../cards/Card";
import { t } from "../i18n/text";
import { TableSheet } from "../overlays/Overlays";
import { Reason } from "../overlays/Reason";
import { LastingList } from "../seats/Lasting";
import { Links } from "../seats/SeatCards";
import { type Spot, useBoard } from "../state/board";
import type { Move } from "../state/moves";
import { isLit, movesAt, seatWord, usePlay } from "../state/play";
import { useSession } from "../state/session";
import { useHold } from "../state/useHold";
import { useQuery } from "../state/useQuery";
import { Button } from "../ui/Button";
import { MoveList } from "./MoveList";

/** More letters than this make too tall a column on a phone. */
const WORDY = 220;

function Show({ card }: { card: string }) {
  const { view } = useBoard();
  const { act } = usePlay();
  const show = (player?: string) => act({ verb: "show", cards: [`hand/${card}`], player });
  return (
    <details>
      <summary class="faint">{t("show-card")}</summary>
      <div class="row">
        <Button tone="small" onClick={() => show()}>
          {t("everyone")}
        </Button>
        {view.seats.map(
          ({ name }, seat) =>
            seat !== view.seat && (
              <Button key={name} tone="small" onClick={() => show(seatWord(seat))}>
                {name}
              </Button>
            ),
        )}
      </div>
    </details>
  );
}

/** The rest of a discard pile, in the edition that lets players look through it. */
function Beneath({ card }: { card: string }) {
  const { view, face } = useBoard();
  const rest = view.piles.find((pile) => pile.visible[0] === card)?.visible.slice(1) ?? [];
  if (rest.length === 0) return null;
  return <p class="faint">{t("beneath", { cards: rest.map((id) => face(id).name).join(" · ") })}</p>;
}

/** The server's reason why a card of yours has no move. It is asked again as the game goes on. */
function WhyNot({ card, zone }: { card: string; zone: "hand" | "play" }) {
  const { view } = useBoard();
  const { answer } = useQuery({ type: "why", card, zone }, view);
  return answer?.type === "refused" ? <Reason reason={answer.reason} rule={answer.rule} /> : null;
}

/** A card up close, with all that you can do with it, or why there is nothing. `among` narrows the moves. */
export function CardSheet({ spot, among }: { spot: Spot; among?: Move[] }) {
  const { table } = useSession();
  const { view, face, faceAt } = useBoard();
  const { play, may } = usePlay();
  const yours = spot.seat !== null && spot.seat === view.seat && table.stage === "playing";
  const meant = (move: Move) => among?.some(({ notation }) => notation === move.notation) ?? true;
  const idle = !isLit(play, spot) || movesAt(play, spot).every(({ action }) => action.verb === "carry");
  // Any card of yours holds the clock, or a hold would tell the table that this one can be played.
  useHold(yours);
  return (
    <TableSheet title={face(spot.card).name}>
      <div class={`close-look ${face(spot.card).text.length > WORDY ? "wordy" : ""}`}>
        <div class="whole">
          <Card face={faceAt(spot)} />
        </div>
        <div class="stack">
          <MoveList moves={movesAt(play, spot).filter(meant)} about={spot.card} />
          {yours && spot.zone !== "table" && idle && <WhyNot card={spot.card} zone={spot.zone} />}
          {spot.zone === "play" && spot.seat !== null && <Links seat={spot.seat} about={spot.card} />}
          {spot.zone !== "hand" && <LastingList bare shows={({ card }) => card === spot.card} />}
          {spot.zone === "hand" && may("show") && <Show card={spot.card} />}
          {spot.zone === "table" && <Beneath card={spot.card} />}
        </div>
      </div>
    </TableSheet>
  );
}
