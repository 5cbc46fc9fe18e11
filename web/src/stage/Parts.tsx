import type { Part } from "../net/wire";
import { useBoard } from "../table/board";
import { signed, t } from "../text";
import "./parts.css";

/** A strength, term by term. */
export function Parts({ parts }: { parts: Part[] }) {
  const { faces, nameOf, view } = useBoard();
  const foes = view.combat?.foes.map((foe) => foe.card) ?? [];
  const shared = parts.filter(({ source }) => source === "level").length > 1;
  const label = ({ source, seat }: Part) => {
    if (source === "level" && seat !== null && shared) return t("part-level", { name: nameOf(seat) });
    return faces.get(source)?.name ?? t("part-other", { source });
  };
  return (
    <ul class="parts">
      {parts.map((part, index) => {
        const base = part.source === "level" || (index === 0 && foes.includes(part.source));
        return (
          <li key={`${index} ${part.source}`}>
            <span>{label(part)}</span> <b>{base ? part.amount : signed(part.amount)}</b>
          </li>
        );
      })}
    </ul>
  );
}
