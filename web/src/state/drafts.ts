import { useLayoutEffect, useState } from "preact/hooks";
import { keepInTab, keptInTab } from "../browser/storage";
import { useBoard } from "./board";
import { useSession } from "./session";

/**
 * `useState` for a half-made choice, which outlasts a reload but not its component.
 * It comes back only to the same seat in the same turn, and if `about` is still the same.
 */
export function useDraft<T>(name: string, about: unknown, initial: T): [T, (value: T) => void] {
  const { table } = useSession();
  const { view } = useBoard();
  const occasion = JSON.stringify([table.game, view.seat, view.turn_number, about]);
  const [value, setValue] = useState(() => {
    const kept = keptInTab<{ occasion: string; value: T }>(name);
    return kept?.occasion === occasion ? kept.value : initial;
  });
  useLayoutEffect(() => {
    keepInTab(name, { occasion, value });
    return () => keepInTab(name, null);
  }, [name, occasion, value]);
  return [value, setValue];
}
