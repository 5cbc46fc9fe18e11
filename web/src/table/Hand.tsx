import { useEffect, useRef } from "preact/hooks";
import { Card } from "../cards/Card";
import { t } from "../i18n/text";
import { keyed, type Spot, useBoard } from "../state/board";
import { isAt, isLit, usePlay } from "../state/play";
import "./hand.css";

export function Hand({ seat }: { seat: number }) {
  const { view, seatAt, face, lookAtCard } = useBoard();
  const { play, advised } = usePlay();
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector(".advised")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [advised?.notation]);
  return (
    <section class="hand" aria-label={t("your-hand")} data-anchor="hand">
      {view.hand.length === 0 && <p>{seatAt(seat).dead ? t("dead-hand") : t("empty-hand")}</p>}
      <ul ref={list} style={{ "--count": view.hand.length }}>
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
      </ul>
    </section>
  );
}
