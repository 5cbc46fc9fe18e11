import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Chip } from "../cards/Chip";
import { StrengthParts } from "../cards/StrengthParts";
import { summed, useTerms } from "../cards/sums";
import type { LastingView, Part } from "../net/wire";
import { LastingChip, LastingList } from "../seats/Lasting";
import { keyed, useBoard } from "../state/board";
import { Lens } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useSize } from "../ui/useSize";
import "./side.css";

/** In em, as side.css has them: a line, and all that is not lines. */
const [LINE, FRAME] = [1.7, 3.1];

interface Props {
  side: "heroes" | "foes";
  title: string;
  parts: Part[];
  /** Cards that bear on the fight without adding to a strength. */
  cards: string[];
  bears: (effect: LastingView, seat: number) => boolean;
  /** What stands before the title. */
  children?: ComponentChildren;
}

/** One side's sum, in as many lines as there is room for. Its title opens all of it. */
export function Side({ side, title, parts, cards, bears, children }: Props) {
  const { view, lookAtCard } = useBoard();
  const [ref, { height }] = useSize<HTMLDivElement>();
  const [open, setOpen] = useState(false);
  const terms = useTerms(parts);
  const lasting = view.seats.flatMap((each, seat) => each.lasting.filter((effect) => bears(effect, seat)));
  const chips = keyed(cards).map(([key, card]) => (
    <Chip key={key} card={card} onClick={() => lookAtCard({ card, zone: "table", seat: null })} />
  ));
  const lines = Math.floor((height - FRAME) / LINE);
  const extras = lines > 0 && cards.length + lasting.length > 0;
  return (
    <div ref={ref} class="side-room">
      <div class={`side ${side} panel`} data-drop={side === "heroes" ? "players" : "monsters"}>
        <h2>
          <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {children}
            <span class="side-title">{title}</span>
            <Lens />
          </button>
        </h2>
        <StrengthParts terms={summed(terms, lines - Number(extras))} onMore={() => setOpen(true)} />
        {extras && (
          <div class="side-extras">
            {chips}
            {lasting.map((effect, index) => (
              <LastingChip key={`${index} ${effect.card}`} effect={effect} />
            ))}
          </div>
        )}
      </div>
      {open && (
        <Sheet
          title={`${title} · ${parts.reduce((sum, part) => sum + part.amount, 0)}`}
          onClose={() => setOpen(false)}
        >
          <StrengthParts terms={terms} />
          {chips.length > 0 && <div class="chips">{chips}</div>}
          <LastingList shows={bears} />
        </Sheet>
      )}
    </div>
  );
}
