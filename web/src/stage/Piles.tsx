import { CardBack } from "../cards/Card";
import { CardButton } from "../cards/Spread";
import { useBoard } from "../table/board";
import { t } from "../text";

export function Piles() {
  const { view } = useBoard();
  return (
    <div class="piles">
      {view.piles.map(({ deck, size, discards, visible: [top] }) => (
        <div key={deck} class="pile" data-anchor={`deck-${deck}`}>
          <CardBack deck={deck} />
          {top ? <CardButton spot={{ card: top, zone: "table", seat: null }} /> : <span class="pile-empty" />}
          <p class="pile-count">
            <span>{t("deck-name", { deck })} </span>
            {size}
          </p>
          <p class="pile-count">
            <span>{t("discards")} </span>
            {discards}
          </p>
        </div>
      ))}
    </div>
  );
}
