import { Spread } from "../cards/Spread";
import { StrengthParts } from "../cards/StrengthParts";
import { useTerms } from "../cards/sums";
import { t } from "../i18n/text";
import { linksOf } from "../state/belongings";
import { useBoard } from "../state/board";
import { LastingList } from "./Lasting";
import { useTraits } from "./Plaque";

/** Which of a player's cards goes with which: all such pairs, or those with the card `about`. */
export function Links({ seat, about }: { seat: number; about?: string }) {
  const { seatAt, face } = useBoard();
  return linksOf(seatAt(seat))
    .filter((pair) => !about || pair.includes(about))
    .map(([card, host], index) => (
      <p key={index}>{t("seat-link", { card: face(card).name, item: face(host).name })}</p>
    ));
}

/** All that is public of one player. */
export function SeatCards({ seat }: { seat: number }) {
  const { seatAt, deckName } = useBoard();
  const { level, strength, sex, parts, in_play, carried, backs, hand_limit } = seatAt(seat);
  const { door = 0, treasure = 0, ...others } = backs;
  return (
    <>
      <div class="columns">
        <div>
          <p>
            <b>{t("seat-standing", { level, strength, traits: useTraits(seat), sex })}</b>
          </p>
          <p>{t("seat-hand", { doors: door, treasures: treasure, limit: hand_limit })}</p>
          {Object.entries(others).map(
            ([deck, count]) =>
              count > 0 && <p key={deck}>{t("seat-hand-other", { count, deck: deckName(deck) })}</p>,
          )}
          <Links seat={seat} />
        </div>
        <StrengthParts terms={useTerms(parts)} />
      </div>
      <LastingList shows={(_, bearer) => bearer === seat} />
      <Spread title={t("in-play")} cards={in_play} zone="play" seat={seat} />
      <Spread title={t("carried")} cards={carried} zone="play" seat={seat} />
    </>
  );
}
