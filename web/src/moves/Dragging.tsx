import { useLayoutEffect } from "preact/hooks";
import { Card } from "../cards/Card";
import { t } from "../i18n/text";
import { type Spot, useBoard } from "../state/board";
import type { Move } from "../state/moves";
import { usePlay } from "../state/play";
import { useSession } from "../state/session";
import { useHold } from "../state/useHold";
import { CardSheet } from "./CardSheet";
import { dropsFor, dropsForPick, soleMove } from "./drops";
import { type Drag, useDrag } from "./useDrag";
import "./drag.css";

interface Aim {
  spot: Spot;
  drops: Map<string, Move[]>;
  /** Those of the place under the pointer. */
  moves: Move[];
  sole: Move | undefined;
}

/** What a card would do where it is held. */
function useAim() {
  const { view, face } = useBoard();
  const { play } = usePlay();
  return ({ what, over }: Drag): Aim | null => {
    const [, zone, word = ""] = /^(\w+)\/(.*)$/.exec(what) ?? [];
    const offered = zone === "pick" ? play.options.find((option) => option.word === word) : undefined;
    const card = zone === "pick" ? offered?.card : word;
    if (!card) return null; // The prompt has gone meanwhile.
    const spot: Spot = { card, zone: zone === "play" ? zone : "hand", seat: view.seat };
    const drops = offered ? dropsForPick(play, word) : dropsFor(play, spot, face(card));
    const moves = drops.get(over?.dataset.drop ?? "") ?? [];
    return { spot, drops, moves, sole: soleMove(moves, face(card), view.seat) };
  };
}

function Carried({ drag, aim: { spot, drops, moves, sole } }: { drag: Drag; aim: Aim }) {
  const { faceAt } = useBoard();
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

/** Lets you drag a card, marked with `data-drag`, to a place marked with `data-drop`. */
export function Dragging() {
  const { open } = useSession();
  const { act } = usePlay();
  const aim = useAim();
  const drag = useDrag((dropped) => {
    const { spot, moves = [], sole } = aim(dropped) ?? {};
    if (sole) act(sole.notation);
    else if (spot && moves.length > 0) open(<CardSheet key={spot.card} spot={spot} among={moves} />);
  });
  const aimed = drag && aim(drag);
  return aimed && <Carried drag={drag} aim={aimed} />;
}
