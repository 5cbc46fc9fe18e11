import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../browser/storage";
import type { Seats } from "../state/useSeats";
import { type Feed, useTable } from "../state/useTable";
import { DeviceContext, type Link, type Sharer } from "./device";
import { useHolder } from "./useHolder";

const ROOM = "room";

function Socket({ id, token, report }: { id: string; token: string | null; report(link?: Link): void }) {
  const [feed, send] = useTable(id, token);
  useLayoutEffect(() => report({ feed, send }), [feed]);
  useLayoutEffect(() => () => report(), []);
  return null;
}

/** The server forgets at each drop that the seat shares a device. */
function Announcement({ link: { feed, send } }: { link: Link }) {
  const you = feed.table?.players.find(({ id }) => id === feed.table?.you);
  useEffect(() => {
    if (you && !you.sharing && feed.online) send({ type: "share-device" });
  }, [you?.sharing, feed.online]);
  return null;
}

function sharerOn({ feed: { table, play }, send }: Link): Sharer[] {
  const seat = table?.players.findIndex(({ id }) => id === table.you) ?? -1;
  const you =
    table?.players[seat] ?? table?.regulars.find(({ id }) => table.stage !== "playing" && id === table.you);
  return you
    ? [{ player: you.id, name: you.name, seat, awaited: !!play?.view.awaited.includes(seat), send }]
    : [];
}

/** What happened before the device changed hands is not played out again. */
function useFromNowOn(feed: Feed, screen: string): Feed {
  const since = useMemo(() => new Set(feed.lines), [screen]);
  const lines = useMemo(
    () => feed.lines.map((line) => (since.has(line) ? { ...line, live: false } : line)),
    [feed.lines, since],
  );
  return { ...feed, lines };
}

interface Props {
  id: string;
  seats: Seats;
  /** The socket of `seats.token`. */
  own: Link;
  /** All that it draws must be keyed by `screen`, so that nothing of one person's is left for the next. */
  children(link: Link, token: string | null, screen: string): ComponentChildren;
}

/** Keeps everyone on this device at the table, and shows one of them or, under the cover, none. */
export function SharedDevice({ id, seats, own, children }: Props) {
  const [players, setPlayers] = useState(recall("sharing")[id] ?? []);
  const [links, setLinks] = useState<Record<string, Link | undefined>>({});
  const here = seats.held.filter(({ player }) => players.includes(player));
  const shared = here.some(({ token }) => token === seats.token);
  const others = shared ? here.filter(({ token }) => token !== seats.token) : [];
  const seated = (shared ? [own, ...others.flatMap(({ token }) => links[token] ?? [])] : []).filter(
    ({ feed }) => !feed.farewell && players.includes(feed.table?.you ?? -1),
  );
  const sharers = seated.flatMap(sharerOn).sort((a, b) => a.seat - b.seat);
  const playing =
    shared && [own, ...seated].some(({ feed }) => !feed.farewell && feed.table?.stage === "playing");
  const [holder, handTo] = useHolder(playing ? sharers : [], links[ROOM]);

  const share = (next: number[]) => {
    const { [id]: _, ...elsewhere } = recall("sharing");
    remember("sharing", next.length > 0 ? { ...elsewhere, [id]: next } : elsewhere);
    setPlayers(next);
    const staying = seats.held.filter(({ player }) => next.includes(player));
    if (staying[0] && !staying.some(({ token }) => token === seats.token)) seats.show(staying[0]);
  };
  // Whoever is left alone keeps the cover until the game is over.
  const alone =
    shared && !playing && !!own.feed.table && others.every(({ token }) => links[token]?.feed.farewell);
  useEffect(() => {
    if (alone) share([]);
  }, [alone]);

  const linkOf = (player?: number) => seated.find(({ feed }) => feed.table?.you === player);
  const opening: Link = { ...own, feed: { ...own.feed, table: null } };
  const covered = links[ROOM]?.feed.table?.stage === "playing" ? links[ROOM] : opening;
  // Between games nothing is secret, and the host has the most to do.
  const between = linkOf(seated[0]?.feed.table?.host) ?? seated[0] ?? own;
  const link = playing ? (linkOf(holder?.player) ?? covered) : between;
  const you = link.feed.table?.you;
  const screen = playing ? `player ${you}` : "";
  const feed = useFromNowOn(link.feed, screen);
  const token = shared ? (here.find(({ player }) => player === you)?.token ?? null) : seats.token;

  const socket = (key: string, token: string | null) => (
    <Socket key={key} id={id} token={token} report={(link) => setLinks((old) => ({ ...old, [key]: link }))} />
  );
  return (
    <DeviceContext.Provider value={{ sharers, holder, handTo, share }}>
      {others.map(({ token }) => socket(token, token))}
      {playing && socket(ROOM, null)}
      {seated.map((link) => (
        <Announcement key={link.feed.table?.you} link={link} />
      ))}
      {children(shared ? { ...link, feed } : own, token, screen)}
    </DeviceContext.Provider>
  );
}
