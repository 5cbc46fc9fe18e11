import { useEffect, useState } from "preact/hooks";
import { keepInTab, keptInTab } from "./storage";

/** It also stands in where the browser refuses storage. */
const known = new Map<string, unknown>();
const readers = new Set<() => void>();

function kept<T>(key: string, otherwise: T): T {
  if (!known.has(key)) known.set(key, keptInTab(key));
  return (known.get(key) as T | null) ?? otherwise;
}

/** State that outlasts its component and a reload, in this tab. All who use a key see the same. */
export function useKept<T>(key: string, otherwise: T): [T, (change: (old: T) => T) => void] {
  const [, setChanges] = useState(0);
  useEffect(() => {
    const redraw = () => setChanges((count) => count + 1);
    readers.add(redraw);
    redraw(); // It may have changed since this was drawn.
    return () => void readers.delete(redraw);
  }, []);
  const update = (change: (old: T) => T) => {
    known.set(key, change(kept(key, otherwise)));
    for (const redraw of readers) redraw();
    keepInTab(key, known.get(key));
  };
  return [kept(key, otherwise), update];
}
