import { t } from "../i18n/text";
import { useBoard } from "../state/board";
import { Combat } from "./Combat";
import { InForce } from "./InForce";
import { Piles } from "./Piles";
import { Room } from "./Room";
import "./stage.css";

/** The middle of the table: the decks, and the door or the fight behind it. */
export function Stage() {
  const { view } = useBoard();
  // Once there are spoils to pick from, they matter more than the fight that left them.
  const picking = view.prompt?.question === "share" || view.prompt?.question === "loot";
  const combat = picking ? null : view.combat;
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
