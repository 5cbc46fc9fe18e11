import type { Tally } from "../net/wire";
import type { Edit } from "./tally";

export interface Step {
  before: Tally;
  after: Tally;
}

export const STEPS_KEPT = 100;

type Item = { id: string };
type Fields = Record<string, unknown>;

/** Takes one step back, and leaves alone what others have changed since. */
export function undoing({ before, after }: Step): Edit {
  return (now) => reverted(before, after, now) as Tally;
}

export function same(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function reverted(before: unknown, after: unknown, now: unknown): unknown {
  if (same(before, after)) return now;
  if (same(after, now)) return before;
  if (typeof now === "number") return now - (after as number) + (before as number);
  if (Array.isArray(now)) return revertedList(before as Item[], after as Item[], now);
  if (!isObject(before) || !isObject(after) || !isObject(now)) return now;
  return Object.fromEntries(
    Object.keys(now).map((key) => [key, reverted(before[key], after[key], now[key])]),
  );
}

function revertedList(before: Item[], after: Item[], now: Item[]): unknown[] {
  const find = (items: Item[], { id }: Item) => items.find((item) => item.id === id);
  const list = now
    .filter((item) => find(before, item) || !find(after, item))
    .map((item) => reverted(find(before, item), find(after, item), item));
  before.forEach((item, place) => {
    if (!find(after, item) && !find(now, item)) list.splice(place, 0, item);
  });
  return list;
}
