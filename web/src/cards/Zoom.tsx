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

interface LinkProps {
  card: string;
  label?: string;
  tabbable?: boolean;
  children?: ComponentChildren;
}

/** A card's name in a sentence, which opens the card. */
export function CardLink({ card, label, tabbable = true, children }: LinkProps) {
  const { face, readCard } = useBoard();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button cannot wrap with its sentence
    <span
      role="button"
      class="card-link"
      data-names={card}
      tabIndex={tabbable ? 0 : -1}
      aria-label={label}
      onClick={() => readCard(card)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        readCard(card);
      }}
    >
      {children ?? face(card).name}
    </span>
  );
}

/** Goes beside a card that a press would choose or play. */
export function ZoomButton({ card, onClick }: { card: string; onClick?: () => void }) {
  const { face, readCard } = useBoard();
  return (
    <button
      type="button"
      class="zoom-button"
      aria-label={t("read-card", { card: face(card).name })}
      onClick={onClick ?? (() => readCard(card))}
    >
      <Lens />
    </button>
  );
}
