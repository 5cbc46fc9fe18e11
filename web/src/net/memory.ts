import type { Sex, Ticket } from "./wire";

/** What this browser keeps between visits. */
interface Memory {
  name: string;
  sex: Sex;
  sound: boolean;
  tickets: Ticket[];
}

const PREFIX = "doorkick.1.";
const TICKETS_KEPT = 30;
/** Stands in until something is stored, and where the browser refuses storage. */
const fallback: Memory = { name: "", sex: "male", sound: false, tickets: [] };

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

export function forgetTicket(table: string): void {
  remember(
    "tickets",
    recall("tickets").filter((ticket) => ticket.table !== table),
  );
}

export function keepTicket(ticket: Ticket): void {
  forgetTicket(ticket.table);
  remember("tickets", [ticket, ...recall("tickets")].slice(0, TICKETS_KEPT));
}

/** The token for a table. One from a private link is taken out of the address, which people share. */
export function tokenFor(table: string): string | null {
  const token = location.hash.slice(1);
  if (token) {
    keepTicket({ table, token });
    history.replaceState(null, "", location.pathname);
  }
  return recall("tickets").find((ticket) => ticket.table === table)?.token ?? null;
}
