import { useEffect, useState } from "preact/hooks";
import { useBoard } from "../state/board";
import { Card } from "./Card";
import "./peek.css";

const DELAY_MS = 350;

/** The card that the mouse rests on, large, beside it. */
export function Peek() {
  const { faces, faceAt } = useBoard();
  const [target, setTarget] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (event: PointerEvent) => {
      const resting = event.type === "pointermove" && event.pointerType === "mouse" && !event.buttons;
      const under = (event.target as Element).closest<HTMLElement>("[data-card], [data-names]");
      const card = resting && !under?.closest("dialog") ? under : null;
      clearTimeout(timer);
      setTarget((shown) => (shown === card ? shown : null));
      if (card) timer = setTimeout(() => setTarget(card), DELAY_MS);
    };
    for (const type of ["pointermove", "pointerdown", "pointerout"] as const)
      addEventListener(type, follow, { signal: stop.signal });
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);
  const card = target?.dataset.card ?? target?.dataset.names ?? "";
  if (!target?.isConnected || !faces.has(card)) return null;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  const owned = target.matches(":is(.character, .seats) :not(.lasting)");
  const side = left < innerWidth / 2 ? { left: `${right}px` } : { right: `${innerWidth - left}px` };
  return (
    <div class="peek whole" aria-hidden="true" style={{ ...side, "--middle": `${(top + bottom) / 2}px` }}>
      <Card face={faceAt({ card, zone: owned ? "play" : "table", seat: null })} />
    </div>
  );
}
