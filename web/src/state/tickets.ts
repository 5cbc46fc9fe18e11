import { recall, remember } from "../browser/storage";
import { post } from "../net/api";
import type { Glances, HeldSeat, Kept, Ticket } from "../net/wire";

/** As many as the server takes at a time. */
const AT_A_TIME = 50;

function drop(unwanted: (ticket: Ticket) => boolean): void {
  remember(
    "tickets",
    recall("tickets").filter((ticket) => !unwanted(ticket)),
  );
}

/** The server has it from the next request for seats or games on. */
export function keepTicket(ticket: Ticket): void {
  drop(({ token }) => token === ticket.token);
  remember("tickets", [ticket, ...recall("tickets")]);
}

/** Hands the server the tickets that only this browser has. Gives those that are left, oldest first. */
async function handIn(): Promise<Ticket[]> {
  const tickets = recall("tickets").slice(-AT_A_TIME).reverse();
  // A failure loses nothing: they are handed in next time.
  const offer = () =>
    post<Kept>("tickets", tickets).then(
      ({ kept }) => kept,
      () => false,
    );
  // The first answer may only have set the cookie.
  if (tickets.length > 0 && ((await offer()) || (await offer())))
    drop(({ token }) => tickets.some((ticket) => ticket.token === token));
  return [...recall("tickets")].reverse();
}

/** This browser's seats at a table, oldest first. */
export async function seatsAt(table: string): Promise<HeldSeat[]> {
  const left = (await handIn()).filter((ticket) => ticket.table === table);
  return post(`tables/${table}/seats`, left.slice(-AT_A_TIME));
}

export async function glances(page: number): Promise<Glances> {
  return post(`glances?page=${page}`, (await handIn()).slice(-AT_A_TIME));
}

export async function forgetTable(table: string): Promise<void> {
  await post(`tables/${table}/forget`, {});
  drop((ticket) => ticket.table === table);
}
