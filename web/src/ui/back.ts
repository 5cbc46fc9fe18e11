import { useLayoutEffect, useRef } from "preact/hooks";

/** How to close each thing that lies over the page, the topmost last. */
const open: { current: () => void }[] = [];

/** Gives Back an entry of this page to use up. It stays after a close, since going back would race links. */
function shield(): void {
  if (history.state === "shield") return;
  history.replaceState("shielded", "");
  history.pushState("shield", "");
}

addEventListener("popstate", ({ state }) => {
  if (state !== "shielded") return;
  const top = open.at(-1);
  if (!top) return history.back();
  if (open.length > 1) shield();
  top.current();
});

/** While the caller is on screen, the browser's Back closes it and stays on the page. */
export function useBackToClose(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    open.push(latest);
    shield();
    return () => void open.splice(open.indexOf(latest), 1);
  }, []);
}
