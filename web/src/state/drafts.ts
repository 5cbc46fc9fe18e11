import { useLayoutEffect, useState } from "preact/hooks";
import { keepInTab, keptInTab } from "../browser/storage";
import { useBoard } from "./board";
import { useSession } from "./session";

interface Draft<T> {
  occasion: string;
  value: T;
}

function useOccasion(): (about: unknown) => string {
  const { table } = useSession();
  const { view } = useBoard();
  return (about) => JSON.stringify([table.game, view.seat, about]);
}

/**
 * `useState` for a half-made choice, which outlasts a reload but not its component.
 * It comes back only to the same seat in the same game, and if `about` is still the same.
 */
export function useDraft<T>(name: string, about: unknown, initial: T): [T, (value: T) => void] {
  const occasion = useOccasion()(about);
  const [value, setValue] = useState(() => {
    const kept = keptInTab<Draft<T>>(name);
    return kept?.occasion === occasion ? kept.value : initial;
  });
  useLayoutEffect(() => {
    keepInTab(name, { occasion, value });
    return () => keepInTab(name, null);
  }, [name, occasion, value]);
  return [value, setValue];
}

export function useIsDrafted(): (name: string, about: unknown) => boolean {
  const occasionOf = useOccasion();
  return (name, about) => keptInTab<Draft<unknown>>(name)?.occasion === occasionOf(about);
}
