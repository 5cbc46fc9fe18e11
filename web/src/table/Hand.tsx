import { Card } from "../cards/Card";
import { Tiles } from "../cards/Tiles";
import { ZoomButton } from "../cards/Zoom";
import { t } from "../i18n/text";
import { useShortcuts } from "../moves/useShortcuts";
import { keyed, type Spot, useBoard } from "../state/board";
import { isAt, isLit, usePlay } from "../state/play";
import { usePress } from "../ui/usePress";
import "./hand.css";

export function Hand({ seat }: { seat: number }) {
  const { view, seatAt, face, lookAtCard } = useBoard();
  const { play, act, advised } = usePlay();
  const { shortcutAt, pending } = useShortcuts(seat);
  const press = usePress();
  return (
    <section class="hand" aria-label={t("your-hand")} data-anchor="hand">
      {pending && <span hidden aria-busy />}
      {view.hand.length === 0 && <p>{seatAt(seat).dead ? t("dead-hand") : t("empty-hand")}</p>}
      <Tiles faces={view.hand.map(face)}>
        {keyed(view.hand).map(([key, card]) => {
          const spot: Spot = { card, zone: "hand", seat };
          const lit = isLit(play, spot);
          const pointed = isAt(advised?.source ?? null, spot);
          const shortcut = shortcutAt(spot);
          const look = () => lookAtCard(spot);
          return (
            <li key={key}>
              <button
                type="button"
                class={`card-button ${lit ? "lit" : ""} ${pointed ? "advised" : ""}`}
                data-drag={`hand/${card}`}
                {...(shortcut && !pending
                  ? press(() => act(shortcut.notation), look)
                  : { onClick: look, onContextMenu: press(look, look).onContextMenu })}
              >
                {lit && <span class="unseen">{shortcut ? `${shortcut.label}:` : t("playable")}</span>}
                <Card face={face(card)} />
              </button>
              {shortcut && <ZoomButton card={card} onClick={look} />}
            </li>
          );
        })}
      </Tiles>
    </section>
  );
}
