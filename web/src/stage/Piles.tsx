import { CardBack } from "../cards/Card";
import { CardButton } from "../cards/Spread";
import { t } from "../i18n/text";
import { useBoard } from "../state/board";

/** What a side deck puts on the table is shown above the stage. */
const MAIN_DECKS = ["door", "treasure"];

export function Piles() {
  const { view } = useBoard();
  return (
    <div class="piles">
      {view.piles
        .filter(({ deck }) => MAIN_DECKS.includes(deck))
        .map(({ deck, size, discards, visible: [top] }) => (
          <div key={deck} class="pile" data-anchor={`deck-${deck}`} data-drop="discard">
            <CardBack deck={deck} />
            {top ? (
              <CardButton spot={{ card: top, zone: "table", seat: null }} />
            ) : (
              <span class="pile-empty" />
            )}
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
