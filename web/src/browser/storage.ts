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
  tickets: Ticket[];
}

const PREFIX = "doorkick.1.";
const TICKETS_KEPT = 30;
/** Stands in until something is stored, and where the browser refuses storage. */
const fallback: Memory = {
  name: "",
  sex: "male",
  skill: "casual",
  packs: ["base"],
  sound: false,
  language: "",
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

export function forgetTicket(table: string, token: string): void {
  remember(
    "tickets",
    recall("tickets").filter((ticket) => ticket.table !== table || ticket.token !== token),
  );
}

export function keepTicket(ticket: Ticket): void {
  const others = recall("tickets").filter(({ table }) => table !== ticket.table);
  remember("tickets", [ticket, ...others].slice(0, TICKETS_KEPT));
}

/**
 * The token for a table. One from a private link is taken out of the address, which people share.
 * It replaces another only once the server has accepted it, or a bad link would cost its reader their seat.
 */
export function tokenFor(table: string): string | null {
  const kept = recall("tickets").find((ticket) => ticket.table === table)?.token ?? null;
  const token = location.hash.slice(1);
  if (!token) return kept;
  if (!kept) keepTicket({ table, token });
  history.replaceState(null, "", location.pathname);
  return token;
}
