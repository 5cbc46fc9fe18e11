import { listed, t } from "../i18n/text";
import { useBoard } from "../state/board";
import { usePlay } from "../state/play";
import { useQuery } from "../state/useQuery";
import { Button } from "../ui/Button";

/** Offered whenever the server finds a better outfit among your Items. */
export function BestGear() {
  const { view, face } = useBoard();
  const { play, act } = usePlay();
  const ways = play.moves
    .filter(({ action: { verb }, source }) =>
      verb === "play"
        ? source?.card && face(source.card).kind === "item"
        : verb === "equip" || verb === "swap",
    )
    .map(({ notation }) => notation);
  const { in_play, strength } = view.seats[view.seat ?? -1] ?? {};
  const { answer, pending } = useQuery(ways.length > 0 ? { type: "best-gear" } : null, [
    ways,
    in_play,
    strength,
  ]);
  if (pending) return <span hidden aria-busy />;
  if (answer?.type !== "outfit" || answer.moves.length === 0) return null;
  return (
    <Button tone="small" icon="chest-armor" move="best-gear" onClick={() => act(...answer.moves)}>
      {t("best-gear", { gain: answer.gain })}
      {answer.takes_off.length > 0 && (
        <small class="takes-off">
          {t("best-gear-takes-off", { cards: listed(answer.takes_off.map((card) => face(card).name)) })}
        </small>
      )}
    </Button>
  );
}
