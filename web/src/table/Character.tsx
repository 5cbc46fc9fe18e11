import { Chip } from "../cards/Chip";
import { signed, t } from "../i18n/text";
import { LastingChip } from "../seats/Lasting";
import { Plaque } from "../seats/Plaque";
import { belongings } from "../state/belongings";
import { type Spot, useBoard } from "../state/board";
import { isAt, isLit, usePlay } from "../state/play";
import "./character.css";

/** Your own plaque and cards in play. */
export function Character({ seat }: { seat: number }) {
  const { seatAt, face, lookAtCard } = useBoard();
  const { play, advised } = usePlay();
  const { dead, lasting } = seatAt(seat);
  const cards = belongings(seatAt(seat));
  return (
    <section class="character" aria-label={t("your-character")} data-drop={`@${seat}`}>
      <div class="character-plaque">
        <Plaque seat={seat} />
      </div>
      <ul>
        {cards.length + lasting.length === 0 && !dead && (
          <li class="character-bare">{t("nothing-in-play")}</li>
        )}
        {lasting.map((effect, index) => (
          <li key={`${index} ${effect.card}`}>
            <LastingChip effect={effect} />
          </li>
        ))}
        {cards.map(({ key, card, idle, bonus, host }) => {
          const spot: Spot = { card, zone: "play", seat };
          const { name } = face(card);
          const named = bonus ? `${name} ${signed(bonus)}` : name;
          const label = host
            ? t("attached-card", { card: named, host: face(host).name })
            : idle
              ? t("carried-card", { card: name })
              : named;
          const marks = [
            idle && "idle",
            host && "attached",
            isLit(play, spot) && "lit",
            isAt(advised?.source ?? null, spot) && "advised",
          ];
          return (
            <li key={key} data-drag={`play/${card}`} data-drop={`play/${card}`}>
              <Chip
                card={card}
                note={bonus ? signed(bonus) : undefined}
                label={label}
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
