import type { ComponentChildren } from "preact";
import { t } from "../i18n/text";
import { type Spot, useBoard } from "../state/board";
import { Lens } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { Card } from "./Card";
import "./zoom.css";

/** A card to read and nothing more. It lies over any open sheet, and leaves that as it was. */
export function Zoom({ spot, onClose }: { spot: Spot; onClose: () => void }) {
  const face = useBoard().faceAt(spot);
  return (
    <Sheet title={face.name} onClose={onClose}>
      <div class="whole zoomed">
        <Card face={face} />
      </div>
    </Sheet>
  );
}

/** A card's name in a sentence, which opens the card. */
export function CardLink({ card, children }: { card: string; children?: ComponentChildren }) {
  const { face, readCard } = useBoard();
  return (
    <button type="button" class="card-link" data-names={card} onClick={() => readCard(card)}>
      {children ?? face(card).name}
    </button>
  );
}

/** Goes beside a card that a press would choose. */
export function ZoomButton({ card }: { card: string }) {
  const { face, readCard } = useBoard();
  return (
    <button
      type="button"
      class="zoom-button"
      aria-label={t("read-card", { card: face(card).name })}
      onClick={() => readCard(card)}
    >
      <Lens />
    </button>
  );
}
