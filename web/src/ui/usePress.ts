import { useRef } from "preact/hooks";

const LONG_MS = 450;
/** A press that wanders less than this is a tap. */
export const SLOP_PX = 10;

/** Handlers that tell a plain tap or a key from any other press: a long one, a slip, or the right button. */
export function usePress() {
  const down = useRef<PointerEvent | null>(null);
  const isLong = ({ timeStamp }: MouseEvent) => timeStamp - (down.current?.timeStamp ?? 0) > LONG_MS;
  const isNear = ({ x, y }: MouseEvent) =>
    !!down.current && Math.hypot(x - down.current.x, y - down.current.y) <= SLOP_PX;
  const tapped = useRef(false);
  return (onTap: () => void, onOther: () => void) => ({
    onPointerDown: (event: PointerEvent) => {
      down.current = event;
      tapped.current = false;
    },
    // Judged here: a long touch sends no click, and a browser moves a touch's click to the nearest button.
    onPointerUp: (event: PointerEvent) => {
      tapped.current = isNear(event) && !isLong(event);
      if (isNear(event) && isLong(event)) onOther();
    },
    onClick: ({ detail }: MouseEvent) => (detail === 0 || tapped.current ? onTap() : onOther()),
    onContextMenu: (event: MouseEvent) => {
      event.preventDefault();
      onOther();
    },
  });
}
