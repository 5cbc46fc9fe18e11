import { t } from "../i18n/text";
import type { CombatView, View } from "../net/wire";
import { useBoard } from "../state/board";
import { Combat } from "./Combat";
import { InForce } from "./InForce";
import { Piles } from "./Piles";
import { Room } from "./Room";
import "./stage.css";

/** Once there are spoils to pick from, they matter more than the fight that left them. */
export function shownCombat({ prompt, combat }: View): CombatView | null {
  return prompt?.question === "share" || prompt?.question === "loot" ? null : combat;
}

/** The middle of the table: the decks, and the door or the fight behind it. */
export function Stage() {
  const combat = shownCombat(useBoard().view);
  return (
    <>
      <InForce />
      <section
        class={`stage ${combat ? "fighting" : ""}`}
        aria-label={t("dungeon")}
        data-anchor="stage"
        data-drop="table"
      >
        <Piles />
        {combat ? <Combat combat={combat} /> : <Room />}
      </section>
    </>
  );
}
