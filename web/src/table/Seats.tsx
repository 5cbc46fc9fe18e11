import { Icon } from "../kit/Icon";
import type { Player } from "../net/wire";
import { t } from "../text";
import { keyed, useBoard } from "./board";
import { Plaque } from "./Plaque";
import "./seats.css";

function Tokens({ cards, idle }: { cards: string[]; idle?: true }) {
  const { face } = useBoard();
  return keyed(cards).map(([key, card]) => {
    const { name, icon, kind, deck } = face(card);
    return (
      <span
        key={key}
        class={`token ${idle ? "idle" : ""}`}
        title={name}
        data-card={card}
        data-kind={kind}
        data-deck={deck}
      >
        <Icon name={icon} />
      </span>
    );
  });
}

/** Everyone but `without`, in the order in which their turns follow that player's. */
export function Seats({ players, without }: { players?: Player[]; without: number | null }) {
  const { view, seatAt } = useBoard();
  const count = view.seats.length;
  const first = without === null ? 0 : without + 1;
  const seats = view.seats.map((_, index) => (first + index) % count).filter((seat) => seat !== without);
  return (
    <section class="seats" aria-label={t("players")}>
      <ul>
        {seats.map((seat) => (
          <li key={seat}>
            <Plaque seat={seat} player={players?.[seat]}>
              <span class="tokens">
                <Tokens cards={seatAt(seat).in_play} />
                <Tokens cards={seatAt(seat).carried} idle />
              </span>
            </Plaque>
          </li>
        ))}
      </ul>
    </section>
  );
}
