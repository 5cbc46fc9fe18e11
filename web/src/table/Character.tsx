import { Chip } from "../cards/Chip";
import { isAt, isLit, usePlay } from "../moves/play";
import { signed, t } from "../text";
import { keyed, type Spot, useBoard } from "./board";
import { Plaque } from "./Plaque";
import "./character.css";

/** Your own plaque and cards in play. */
export function Character({ seat }: { seat: number }) {
  const { seatAt, face, lookAtCard } = useBoard();
  const { play, advised } = usePlay();
  const { in_play, carried, parts, dead } = seatAt(seat);
  const cards = keyed([...in_play, ...carried]);
  return (
    <section class="character" aria-label={t("your-character")}>
      <Plaque seat={seat} />
      <ul>
        {cards.length === 0 && !dead && <li class="character-bare">{t("nothing-in-play")}</li>}
        {cards.map(([key, card], index) => {
          const spot: Spot = { card, zone: "play", seat };
          const idle = index >= in_play.length;
          const bonus = parts.find((part) => part.source === card)?.amount;
          const marks = [
            idle && "idle",
            isLit(play, spot) && "lit",
            isAt(advised?.source ?? null, spot) && "advised",
          ];
          return (
            <li key={key}>
              <Chip
                card={card}
                note={bonus && !idle ? signed(bonus) : undefined}
                label={idle ? t("carried-card", { card: face(card).name }) : undefined}
                marks={marks.filter(Boolean).join(" ")}
                onClick={() => lookAtCard(spot)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
