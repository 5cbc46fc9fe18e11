import { listed, t } from "../i18n/text";
import type { Player, Table } from "../net/wire";

/** Those with a seat, and then those without. */
export function everyone(table: Table): Player[] {
  return [...table.players, ...table.regulars];
}

export function byIds(table: Table, ids: number[]): Player[] {
  return ids.flatMap((id) => everyone(table).filter((player) => player.id === id));
}

export function namesOf(table: Table, ids: number[]): string[] {
  return byIds(table, ids).map(({ name }) => name);
}

/** How the next deal would differ from the seats as they are, in a sentence or two. */
export function lineUpChanges(table: Table): string {
  const dealt = ({ id }: Player) => table.next_game.includes(id);
  const names = (players: Player[]) => listed(players.map(({ name }) => name));
  const absent = table.players.filter((player) => !player.bot && !dealt(player));
  const joining = table.regulars.filter(dealt);
  return [
    absent.length > 0 && t("line-up-without", { names: names(absent) }),
    joining.length > 0 && t("line-up-with", { names: names(joining) }),
  ]
    .filter(Boolean)
    .join(" ");
}
