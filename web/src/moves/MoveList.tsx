import { useState } from "preact/hooks";
import { Chip } from "../cards/Chip";
import { t } from "../i18n/text";
import { useBoard } from "../state/board";
import type { Move } from "../state/moves";
import { grouped, isHousekeeping, needsLabel, obviousUse, usePlay } from "../state/play";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import "./moves.css";

function costsACard({ action, using }: Move): boolean {
  return action.verb === "use" && using.length === 1;
}

function paidFromPlay({ using }: Move): boolean {
  return using[0]?.zone === "play";
}

/** One ability that costs a card: first its target, if it takes one, then the card. */
function Paid({ moves }: { moves: Move[] }) {
  const { view } = useBoard();
  const { act, advised } = usePlay();
  const [picked, pick] = useState(advised?.target?.word);
  const targets = grouped(moves, (move) => move.target?.word ?? "");
  const [target, aimed] = targets.find(([word]) => word === picked) ?? targets[0] ?? ["", []];
  return (
    <>
      {target && (
        <Choice
          label={t("target")}
          value={target}
          onChange={pick}
          options={targets.map(([word, [move]]) => [word, move.target?.label ?? ""])}
        />
      )}
      <fieldset class="field">
        <legend>{t("pay-with", { ability: moves[0]?.ability ?? "" })}</legend>
        <div class="chips">
          {aimed
            .toSorted((a, b) => +paidFromPlay(a) - +paidFromPlay(b))
            .map(({ notation, label, using: [cost] }) => (
              <Chip
                key={notation}
                card={cost?.card ?? ""}
                name={cost && needsLabel(view, cost) ? cost.label : undefined}
                note={cost?.zone === "play" ? t("in-play") : undefined}
                marks={notation === advised?.notation ? "advised" : ""}
                label={label}
                move={notation}
                onClick={() => act(notation)}
              />
            ))}
        </div>
      </fieldset>
    </>
  );
}

/** Moves as buttons. `about` is the card that they sit beside, if any. */
export function MoveList({ moves, about }: { moves: Move[]; about?: string }) {
  const { view, face } = useBoard();
  const { act, advised } = usePlay();
  const plain = moves
    .filter((move) => !costsACard(move))
    .toSorted((a, b) => +isHousekeeping(a) - +isHousekeeping(b));
  const obvious = obviousUse(moves, about ? face(about) : null, view.seat);

  const picture = ({ using, target, source }: Move) =>
    [using[0], target, source].find((thing) => thing?.card && thing.card !== about)?.card;
  // A label leaves its own card unnamed, which suits only a list that sits beside that card.
  const words = ({ label, source, action }: Move) => {
    if (!source?.card || source.card === about || action.verb === "use") return label;
    const { name, level, treasures } = face(source.card);
    return action.verb === "fight"
      ? t("fight-monster", { name, level: level ?? 0, treasures: treasures ?? 0 })
      : t("move-with-card", { card: name, move: label });
  };

  return (
    <div class="move-list">
      {grouped(moves.filter(costsACard), (move) => move.action.card ?? "").map(([ability, paid]) => (
        <Paid key={ability} moves={paid} />
      ))}
      {plain.map((move) => {
        const card = picture(move);
        return (
          <Button
            key={move.notation}
            tone={move === obvious ? "primary" : undefined}
            icon={card ? face(card).icon : undefined}
            move={move.notation}
            advised={move.notation === advised?.notation}
            onClick={() => act(move.notation)}
          >
            {words(move)}
          </Button>
        );
      })}
    </div>
  );
}
