import { useEffect, useRef, useState } from "preact/hooks";
import { SLOP_PX } from "../ui/usePress";

/** A slip of the finger must not play a card. */
const REACH_PX = 40;

export interface Drag {
  /** The `data-drag` word of what is carried. */
  what: string;
  x: number;
  y: number;
  /** The lit place under the pointer, if a release there would count. */
  over: HTMLElement | null;
}

/** Follows a mouse, pen or finger that has picked up an element with `data-drag`. Escape lets it go. */
export function useDrag(onDrop: (drag: Drag) => void): Drag | null {
  const [drag, setDrag] = useState<Drag | null>(null);
  const drop = useRef(onDrop);
  drop.current = onDrop;

  useEffect(() => {
    let gesture = new AbortController();
    const end = () => {
      gesture.abort();
      setDrag(null);
    };
    const pickUp = (down: PointerEvent) => {
      end();
      const source = (down.target as Element).closest<HTMLElement>("[data-drag]");
      if (!source || down.button !== 0 || !down.isPrimary) return;
      const distance = ({ x, y }: PointerEvent) => Math.hypot(x - down.x, y - down.y);
      const at = (event: PointerEvent): Drag => {
        const { x, y } = event;
        const under = document.elementFromPoint(x, y);
        const away = distance(event) > REACH_PX && !source.contains(under);
        const over = away ? (under?.closest<HTMLElement>("[data-lit]") ?? null) : null;
        return { what: source.dataset.drag ?? "", x, y, over };
      };
      gesture = new AbortController();
      const listening = { signal: gesture.signal };
      let moved = false;
      const follow = (event: PointerEvent) => {
        moved ||= distance(event) > SLOP_PX;
        if (moved) setDrag(at(event));
      };
      const release = (event: PointerEvent) => {
        if (moved) drop.current(at(event));
        end();
      };
      addEventListener("pointermove", follow, listening);
      addEventListener("pointerup", release, listening);
      for (const type of ["pointercancel", "keydown", "blur"]) addEventListener(type, end, listening);
    };
    addEventListener("pointerdown", pickUp);
    return () => {
      removeEventListener("pointerdown", pickUp);
      gesture.abort();
    };
  }, []);
  return drag;
}
