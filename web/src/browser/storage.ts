import type { SetSkill, Sex, Ticket } from "../net/wire";

/** What this browser keeps between visits. */
interface Memory {
  name: string;
  sex: Sex;
  skill: SetSkill["skill"];
  packs: string[];
  sound: boolean;
  /** Empty for the browser's own. */
  language: string;
  /** For each table, the players who take turns at this device. */
  sharing: Record<string, number[]>;
  /** Only until the server keeps them, which it cannot where cookies are refused. */
  tickets: Ticket[];
}

const PREFIX = "doorkick.1.";
/** Stands in until something is stored, and where the browser refuses storage. */
const fallback: Memory = {
  name: "",
  sex: "male",
  skill: "casual",
  packs: ["base"],
  sound: true,
  language: "",
  sharing: {},
  tickets: [],
};

export function recall<K extends keyof Memory>(key: K): Memory[K] {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback[key];
  } catch {
    return fallback[key];
  }
}

export function remember<K extends keyof Memory>(key: K, value: Memory[K]): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    fallback[key] = value;
  }
}

/** What this tab keeps across a reload. Where the browser refuses storage, it keeps nothing. */
export function keptInTab<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function keepInTab(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}
