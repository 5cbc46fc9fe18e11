import { useEffect, useState } from "preact/hooks";
import { keepInTab, keptInTab } from "../browser/storage";
import { t } from "../i18n/text";
import { Refusal } from "../net/api";
import type { HeldSeat, Ticket } from "../net/wire";
import { keepTicket, seatsAt } from "./tickets";

/** This browser's seats at a table, and the one that this tab shows. */
export interface Seats {
  /** Oldest first. */
  held: HeldSeat[];
  /** The seat that it has asked the table for. */
  asking: HeldSeat | null;
  /** Seats that were dealt to it, and that another browser has taken. */
  displaced: HeldSeat[];
  /** The browser's own seat and that of a private link, until the visitor has said which is theirs. */
  choice: { own: HeldSeat; linked: HeldSeat } | null;
  /** Null to watch. */
  token: string | null;
  /** Why this tab has come to be without a seat. */
  parting: string | null;
  /** Keeps a new ticket beside the others, and shows its seat, at once or when the table agrees. */
  sit(ticket: Ticket): Promise<void>;
  /** Keeps a new ticket, and goes on showing what it shows. */
  keep(ticket: Ticket): Promise<HeldSeat | undefined>;
  show(seat: HeldSeat): void;
  /** Goes on as a spectator. */
  lose(reason: string): void;
}

const RETRY_MS = 2000;
const BETWEEN_TOKENS = ".";

/** A private link for several seats at once. It opens the first. */
export function linkWith(link: string, tokens: string[]): string {
  return `${link}#${tokens.join(BETWEEN_TOKENS)}`;
}

/** A private link's token is taken out of the address, which people share. */
function linkedTokens(table: string): string[] {
  const tokens = location.hash.slice(1).split(BETWEEN_TOKENS).filter(Boolean);
  for (const token of tokens) keepTicket({ table, token });
  if (location.hash) history.replaceState(null, "", location.pathname);
  return tokens;
}

/** `seats` is null until the server has told them, and `trouble` says why it has not. */
export function useSeats(table: string): { seats: Seats | null; trouble: string | null } {
  const [all, setAll] = useState<HeldSeat[] | null>(null);
  const [token, setToken] = useState<string | null>(null);
  const [choice, setChoice] = useState<Seats["choice"]>(null);
  const [wanted, setWanted] = useState<string | null>(null);
  const [parting, setParting] = useState<string | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);

  const fetchSeats = async (): Promise<HeldSeat[]> => {
    try {
      return await seatsAt(table);
    } catch (error) {
      if (error instanceof Refusal) return []; // The socket will say what is wrong with the table.
      setTrouble((error as Error).message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return fetchSeats();
    }
  };
  const show = (seat: HeldSeat) => {
    keepInTab(`seat.${table}`, seat.player);
    if (new URLSearchParams(location.search).has("watch")) history.replaceState(null, "", location.pathname);
    setToken(seat.token);
    setChoice(null);
    setParting(null);
  };
  const keep = async (ticket: Ticket) => {
    keepTicket(ticket);
    const found = await fetchSeats();
    setAll(found);
    return found.find(({ token }) => token === ticket.token);
  };
  const sit = async (ticket: Ticket) => {
    const seat = await keep(ticket);
    setWanted(seat?.standing === "asked" ? seat.token : null);
    if (seat?.standing === "held") show(seat);
    else setParting(seat ? null : t("seat-not-granted"));
  };
  const lose = (reason: string) => {
    setToken(null);
    setParting(reason);
    fetchSeats().then(setAll);
  };

  useEffect(() => {
    const tokens = linkedTokens(table);
    const [linked] = tokens;
    const watching = new URLSearchParams(location.search).has("watch");
    fetchSeats().then((found) => {
      const held = found.filter(({ standing }) => standing === "held");
      const own = held.find(({ player }) => player === keptInTab(`seat.${table}`)) ?? held[0];
      const seat = linked ? held.find(({ token }) => token === linked) : own;
      // A friend may have sent their private link in mistake for the table's.
      if (linked && seat && own && !tokens.includes(own.token)) setChoice({ own, linked: seat });
      else if (seat && !watching) show(seat);
      else if (linked) setParting(t("link-lapsed"));
      else if (!watching) setWanted(found.findLast(({ standing }) => standing === "asked")?.token ?? null);
      setAll(found);
    });
    // A private link that is opened over its own table loads nothing by itself.
    const reload = () => location.reload();
    addEventListener("hashchange", reload);
    return () => removeEventListener("hashchange", reload);
  }, [table]);

  if (!all) return { seats: null, trouble };
  const held = all.filter(({ standing }) => standing === "held");
  const displaced = all.filter(({ standing }) => standing === "displaced");
  const asking = all.find(({ token }) => token === wanted) ?? null;
  return { seats: { held, asking, displaced, choice, token, parting, sit, keep, show, lose }, trouble };
}
