import { useBoard } from "../state/board";
import { Icon } from "../ui/Icon";
import { ZoomButton } from "./Zoom";
import "./chip.css";

interface Props {
  card: string;
  /** In place of the printed one, to tell copies apart. */
  name?: string;
  /** A figure that matters here, such as a bonus or a price. */
  note?: string;
  marks?: string;
  pressed?: boolean;
  label?: string;
  /** The notation of the move that it makes. */
  move?: string;
  onClick: () => void;
}

/** A card in one line, for lists where whole faces would not fit. If a press chooses it, a button beside it reads it. */
export function Chip({ card, name: given, note, marks = "", pressed, label, move, onClick }: Props) {
  const { name: printed, icon, kind, deck } = useBoard().face(card);
  const name = given ?? printed;
  const chip = (
    <button
      type="button"
      class={`chip ${marks}`}
      title={name}
      data-card={card}
      data-kind={kind}
      data-deck={deck}
      data-move={move}
      aria-pressed={pressed}
      aria-label={label}
      onClick={onClick}
    >
      <span class="chip-art">
        <Icon name={icon} />
      </span>
      <span class="chip-name">{name}</span>
      {note && <b>{note}</b>}
    </button>
  );
  if (pressed === undefined && !move) return chip;
  return (
    <span class="chip-choice">
      {chip}
      <ZoomButton card={card} />
    </span>
  );
}
