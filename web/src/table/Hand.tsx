import { Card } from "../cards/Card";
import { Tiles } from "../cards/Tiles";
import { t } from "../i18n/text";
import { keyed, type Spot, useBoard } from "../state/board";
import { isAt, isLit, usePlay } from "../state/play";
import "./hand.css";

export function Hand({ seat }: { seat: number }) {
  const { view, seatAt, face, lookAtCard } = useBoard();
  const { play, advised } = usePlay();
  return (
    <section class="hand" aria-label={t("your-hand")} data-anchor="hand">
      {view.hand.length === 0 && <p>{seatAt(seat).dead ? t("dead-hand") : t("empty-hand")}</p>}
      <Tiles faces={view.hand.map(face)}>
        {keyed(view.hand).map(([key, card]) => {
          const spot: Spot = { card, zone: "hand", seat };
          const lit = isLit(play, spot);
          const pointed = isAt(advised?.source ?? null, spot);
          return (
            <li key={key}>
              <button
                type="button"
                class={`card-button ${lit ? "lit" : ""} ${pointed ? "advised" : ""}`}
                data-drag={`hand/${card}`}
                onClick={() => lookAtCard(spot)}
              >
                {lit && <span class="unseen">{t("playable")}</span>}
                <Card face={face(card)} />
              </button>
            </li>
          );
        })}
      </Tiles>
    </section>
  );
}
