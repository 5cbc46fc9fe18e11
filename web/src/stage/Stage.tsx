import { useBoard } from "../table/board";
import { t } from "../text";
import { Combat } from "./Combat";
import { Piles } from "./Piles";
import { Room } from "./Room";
import "./stage.css";

/** The middle of the table: the decks, and the door or the fight behind it. */
export function Stage() {
  const { combat } = useBoard().view;
  return (
    <section class={`stage ${combat ? "fighting" : ""}`} aria-label={t("dungeon")} data-anchor="stage">
      <Piles />
      {combat ? <Combat combat={combat} /> : <Room />}
    </section>
  );
}
