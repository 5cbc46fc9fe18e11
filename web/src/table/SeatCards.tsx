import { Spread } from "../cards/Spread";
import { Parts } from "../stage/Parts";
import { t } from "../text";
import { useBoard } from "./board";
import { useTraits } from "./Plaque";

/** All that is public of one player. */
export function SeatCards({ seat }: { seat: number }) {
  const { seatAt, face } = useBoard();
  const { level, strength, sex, parts, in_play, carried, links, backs, hand_limit } = seatAt(seat);
  return (
    <>
      <div class="columns">
        <div>
          <p>
            <b>{t("seat-standing", { level, strength, traits: useTraits(seat), sex })}</b>
          </p>
          <p>
            {t("seat-hand", { doors: backs.door ?? 0, treasures: backs.treasure ?? 0, limit: hand_limit })}
          </p>
          {Object.entries(links).map(([card, item]) => (
            <p key={card}>{t("seat-link", { card: face(card).name, item: face(item).name })}</p>
          ))}
        </div>
        <Parts parts={parts} />
      </div>
      <Spread title={t("in-play")} cards={in_play} zone="play" seat={seat} />
      <Spread title={t("carried")} cards={carried} zone="play" seat={seat} />
    </>
  );
}
