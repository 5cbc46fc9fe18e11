import { useBoard } from "../state/board";
import { Chip } from "./Chip";
import { figure, isThrown, type Term } from "./sums";
import "./strength-parts.css";

/** A strength, term by term. A term opens its card, or else calls `onMore`. A card thrown into the fight stands out. */
export function StrengthParts({ terms, onMore }: { terms: Term[]; onMore?: () => void }) {
  const { readCard } = useBoard();
  return (
    <ul class="parts">
      {terms.map((term, index) => {
        const { card, label } = term;
        const open = card ? () => readCard(card) : onMore;
        const words = (
          <>
            <span>{label}</span> <b>{figure(term)}</b>
          </>
        );
        return (
          <li key={`${index} ${card}`}>
            {card && isThrown(term) ? (
              <Chip card={card} note={figure(term)} onClick={() => readCard(card)} />
            ) : open ? (
              <button type="button" class="part" data-names={card} onClick={open}>
                {words}
              </button>
            ) : (
              <div class="part">{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
