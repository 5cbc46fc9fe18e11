import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { Choice } from "../kit/fields";
import type { Move } from "../net/wire";
import { useBoard } from "../table/board";
import { t } from "../text";
import { grouped, isHousekeeping, usePlay } from "./play";
import "./moves.css";

const LONG = 6;

/** Moves as buttons. Where targets multiply with cards to pay, the target is picked first. */
export function MoveList({ moves, about }: { moves: Move[]; about?: string }) {
  const { view, face, nameOf } = useBoard();
  const { act, advised } = usePlay();
  const [picked, pick] = useState<string | null>(advised?.target?.word ?? null);
  const targets = grouped(moves, (move) => move.target?.word ?? "");
  const staged = moves.length > LONG && targets.length > 1 && targets.length < moves.length / 1.5;
  const [target, narrowed] = targets.find(([word]) => word === picked) ?? targets[0] ?? ["", []];
  const shown = (staged ? narrowed : moves).toSorted((a, b) => +isHousekeeping(a) - +isHousekeeping(b));
  const lone = shown.filter((move) => !isHousekeeping(move) && move.action.verb !== "carry");
  const levelUp = about && face(about).kind === "level-up";
  const obvious = levelUp
    ? lone.find((move) => move.target?.seat === view.seat)
    : lone.length === 1 && lone[0];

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
  const targetName = ({ target }: Move) =>
    target?.card && target.seat !== null
      ? t("owned-card", { owner: nameOf(target.seat), card: target.label })
      : (target?.label ?? t("no-target"));

  return (
    <div class="move-list">
      {staged && (
        <Choice
          label={t("target")}
          value={target}
          onChange={pick}
          options={targets.map(([word, [move]]) => [word, targetName(move)])}
        />
      )}
      {shown.map((move) => {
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
