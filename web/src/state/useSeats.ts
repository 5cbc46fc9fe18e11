import { useEffect, useState } from "preact/hooks";
import { keepInTab, keptInTab } from "../browser/storage";
import { Refusal } from "../net/api";
import type { HeldSeat, Ticket } from "../net/wire";
import { keepTicket, seatsAt } from "./tickets";

/** This browser's seats at a table, and the one that this tab shows. */
export interface Seats {
  /** Oldest first. */
  held: HeldSeat[];
  /** Null to watch. */
  token: string | null;
  /** Keeps a new ticket beside the others, and shows its seat. */
  sit(ticket: Ticket): Promise<void>;
  /** Keeps a new ticket, and goes on showing what it shows. */
  keep(ticket: Ticket): Promise<HeldSeat | undefined>;
  show(seat: HeldSeat): void;
}

const RETRY_MS = 2000;

/** A private link's token is taken out of the address, which people share. */
function linkedToken(table: string): string | null {
  const token = location.hash.slice(1);
  if (!token) return null;
  keepTicket({ table, token });
  history.replaceState(null, "", location.pathname);
  return token;
}

/** `seats` is null until the server has told them, and `trouble` says why it has not. */
export function useSeats(table: string): { seats: Seats | null; trouble: string | null } {
  const [held, setHeld] = useState<HeldSeat[] | null>(null);
  const [token, setToken] = useState<string | null>(null);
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
  };
  const keep = async (ticket: Ticket) => {
    keepTicket(ticket);
    const found = await fetchSeats();
    setHeld(found);
    return found.find(({ token }) => token === ticket.token);
  };
  const sit = async (ticket: Ticket) => {
    keepTicket(ticket);
    const found = await fetchSeats();
    const seat = found.find(({ token }) => token === ticket.token);
    if (seat) show(seat);
    setHeld(found);
  };

  useEffect(() => {
    const linked = linkedToken(table);
    const watching = new URLSearchParams(location.search).has("watch");
    fetchSeats().then((found) => {
      const seat = linked
        ? found.find(({ token }) => token === linked)
        : (found.find(({ player }) => player === keptInTab(`seat.${table}`)) ?? found[0]);
      if (seat && !watching) show(seat);
      else setToken(linked); // The socket will say what is wrong with the link.
      setHeld(found);
    });
  }, [table]);

  return { seats: held && { held, token, sit, keep, show }, trouble };
}
