import { useLayoutEffect } from "preact/hooks";
import { Card } from "../cards/Card";
import { t } from "../i18n/text";
import { type Spot, useBoard } from "../state/board";
import { usePlay } from "../state/play";
import { useSession } from "../state/session";
import { useHold } from "../state/useHold";
import { CardSheet } from "./CardSheet";
import { dropsFor, soleMove } from "./drops";
import { type Drag, useDrag } from "./useDrag";
import "./drag.css";

/** What a card of yours would do where it is held. */
function useAim() {
  const { view, face } = useBoard();
  const { play } = usePlay();
  return ({ what, over }: Drag) => {
    const [zone, card] = what.split("/") as [Spot["zone"], string];
    const spot = { card, zone, seat: view.seat };
    const drops = dropsFor(play, spot, face(card));
    const moves = drops.get(over?.dataset.drop ?? "") ?? [];
    return { spot, drops, moves, sole: soleMove(moves, face(card), view.seat) };
  };
}

function Carried({ drag }: { drag: Drag }) {
  const { faceAt } = useBoard();
  const { spot, drops, moves, sole } = useAim()(drag);
  // Any card holds the clock, as in its sheet.
  useHold(true);
  useLayoutEffect(() => {
    const places = [...document.querySelectorAll<HTMLElement>("[data-drop]")];
    for (const place of places)
      if (drops.has(place.dataset.drop ?? "")) place.dataset.lit = place === drag.over ? "over" : "";
    return () => {
      for (const place of places) delete place.dataset.lit;
    };
  });
  return (
    <div class="carried" aria-hidden="true" style={{ "--x": `${drag.x}px`, "--y": `${drag.y}px` }}>
      {moves.length > 0 && <b class="panel">{sole?.label ?? t("drop-choose")}</b>}
      <Card face={faceAt(spot)} />
    </div>
  );
}

/** Lets you drag a card of yours, marked with `data-drag`, to a place marked with `data-drop`. */
export function Dragging() {
  const { open } = useSession();
  const { act } = usePlay();
  const aim = useAim();
  const drag = useDrag((dropped) => {
    const { spot, moves, sole } = aim(dropped);
    if (sole) act(sole.notation);
    else if (moves.length > 0) open(<CardSheet key={spot.card} spot={spot} among={moves} />);
  });
  return drag && <Carried drag={drag} />;
}
