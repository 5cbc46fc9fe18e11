import { randomId } from "../net/connection";
import { type CounterFight, type CounterFoe, type CounterRow, TALLY_BOUNDS, type Tally } from "../net/wire";

/** A change is a function, so that in a room it can be made again on top of someone else's. */
export type Edit = (tally: Tally) => Tally;
type Patch<T> = (old: T) => Partial<T>;

export const EMPTY: Tally = { goal: 10, rows: [], fight: null };
export const MOST = TALLY_BOUNDS.number;
export const FRESH = { race: "", class: "", level: 1, gear: 0 };

export function strength(row: CounterRow): number {
  return row.level + row.gear;
}

export function newFoe(): CounterFoe {
  return { id: randomId(), card: null, level: 1, bonus: 0, levels: 1, treasures: 1 };
}

function patched<T extends { id: string }>(items: T[], id: string, patch: Patch<T>): T[] {
  return items.map((item) => (item.id === id ? { ...item, ...patch(item) } : item));
}

export function onRow(id: string, patch: Patch<CounterRow>): Edit {
  return (tally) => ({ ...tally, rows: patched(tally.rows, id, patch) });
}

export function onFight(patch: Patch<CounterFight>): Edit {
  return (tally) => ({ ...tally, fight: tally.fight && { ...tally.fight, ...patch(tally.fight) } });
}

export function onFoe(id: string, patch: Patch<CounterFoe>): Edit {
  return onFight(({ foes }) => ({ foes: patched(foes, id, patch) }));
}

export function newGame(tally: Tally): Tally {
  return { ...tally, rows: tally.rows.map((row) => ({ ...row, ...FRESH })), fight: null };
}

/** How a fight stands, and what winning it would bring. */
export function reckon({ rows, goal }: Tally, fight: CounterFight) {
  const sum = <T>(items: T[], amount: (item: T) => number) =>
    items.reduce((all, item) => all + amount(item), 0);
  const side = rows.filter(({ id }) => id === fight.fighter || id === fight.helper);
  const players = sum(side, strength) + fight.bonus;
  const monsters = sum(fight.foes, (foe) => foe.level + foe.bonus);
  const levels = sum(fight.foes, (foe) => foe.levels);
  const gain = ({ id }: CounterRow) =>
    id === fight.fighter ? levels : id === fight.helper && fight.helper_climbs ? fight.foes.length : 0;
  const winning = players > monsters || (players === monsters && fight.wins_ties);
  const wouldWin = side.filter((row) => row.level < goal && row.level + gain(row) >= goal);
  return { players, monsters, winning, levels, gain, wouldWin };
}

/** Ends the fight. Nobody goes past the winning level. */
export function takeWin(tally: Tally): Tally {
  const standing = tally.fight && reckon(tally, tally.fight);
  if (!standing?.winning) return tally;
  const raised = (row: CounterRow) =>
    Math.max(row.level, Math.min(row.level + standing.gain(row), tally.goal));
  return { ...tally, rows: tally.rows.map((row) => ({ ...row, level: raised(row) })), fight: null };
}

/** Within its bounds, and with nobody fighting who has left. Changes that cross can break either. */
export function tidied({ goal, rows, fight }: Tally): Tally {
  const from = (least: number, value: number) => Math.max(least, Math.min(value, MOST));
  const seated = rows.slice(0, TALLY_BOUNDS.rows);
  const here = (id: string | null) => seated.some((row) => row.id === id);
  return {
    goal: from(2, goal),
    rows: seated.map((row) => ({ ...row, level: from(1, row.level), gear: from(-MOST, row.gear) })),
    fight:
      fight && here(fight.fighter) && fight.foes.length
        ? {
            ...fight,
            helper: here(fight.helper) && fight.helper !== fight.fighter ? fight.helper : null,
            bonus: from(-MOST, fight.bonus),
            foes: fight.foes.slice(0, TALLY_BOUNDS.foes).map((foe) => ({
              ...foe,
              level: from(0, foe.level),
              bonus: from(-MOST, foe.bonus),
              levels: from(0, foe.levels),
              treasures: from(0, foe.treasures),
            })),
          }
        : null,
  };
}
