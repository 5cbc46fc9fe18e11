import { keyed, type Spot, useBoard } from "../state/board";
import { Card } from "./Card";
import "./spread.css";

/** A card that opens for a closer look when pressed. */
export function CardButton({
  spot,
  marks = "",
  threatens,
}: {
  spot: Spot;
  marks?: string;
  threatens?: boolean;
}) {
  const { faceAt, lookAtCard } = useBoard();
  return (
    <button type="button" class={`card-button ${marks}`} onClick={() => lookAtCard(spot)}>
      <Card face={faceAt(spot)} threatens={threatens} />
    </button>
  );
}

export function Spread({ title, cards, ...place }: { title: string; cards: string[] } & Omit<Spot, "card">) {
  if (cards.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="spread">
        {keyed(cards).map(([key, card]) => (
          <li key={key}>
            <CardButton spot={{ card, ...place }} />
          </li>
        ))}
      </ul>
    </>
  );
}
