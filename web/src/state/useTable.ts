import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { type Answer, Connection } from "../net/connection";
import type { Command, Farewell, Line, Play, SeatView, Table, Update } from "../net/wire";

export interface LogLine extends Line {
  number: number;
  /** It happened just now, rather than before this page connected. */
  live: boolean;
}

export interface Feed {
  table: Table | null;
  play: Play | null;
  lines: LogLine[];
  /** Seconds to add to this device's clock to get the server's. */
  skew: number;
  online: boolean;
  /** Why the server does not let this page in just now. */
  trouble: string | null;
  farewell: Farewell | null;
}

const LINES_KEPT = 300;
const SILENCE: Feed = {
  table: null,
  play: null,
  lines: [],
  skew: 0,
  online: true,
  trouble: null,
  farewell: null,
};

/** The server leaves out the seats and the moves that are as they were. */
function filledIn(play: Play, last: Play | null): Play {
  if (!last) return play;
  const seats = [...play.view.seats];
  for (const at of play.same_seats ?? []) seats.splice(at, 0, last.view.seats[at] as SeatView);
  return { ...play, view: { ...play.view, seats }, moves: play.same_moves ? last.moves : play.moves };
}

function updated(feed: Feed, update: Update): Feed {
  const table = update.table ?? feed.table;
  const next = (feed.lines.at(-1)?.number ?? 0) + 1;
  const lines = update.lines.map((line, index) => ({ ...line, number: next + index, live: !update.fresh }));
  return {
    table,
    play: table?.stage === "lobby" ? null : update.play ? filledIn(update.play, feed.play) : feed.play,
    lines: (update.fresh ? lines : [...feed.lines, ...lines]).slice(-LINES_KEPT),
    skew: update.now - Date.now() / 1000,
    online: true,
    trouble: null,
    farewell: null,
  };
}

/** All that the server has told of a table, and the way to ask things of it. */
export function useTable(id: string, token: string | null): [Feed, (command: Command) => Promise<Answer>] {
  const [feed, setFeed] = useState(SILENCE);
  const connection = useRef<Connection | null>(null);
  useEffect(() => {
    const opened = new Connection(`tables/${id}`, token, {
      update: (update) => setFeed((old) => updated(old, update)),
      offline: (trouble) => setFeed((old) => ({ ...old, online: false, trouble })),
      farewell: (farewell) => setFeed((old) => ({ ...old, farewell })),
    });
    connection.current = opened;
    return () => opened.close();
  }, [id, token]);
  const send = useCallback((command: Command) => (connection.current as Connection).send(command), []);
  return [feed, send];
}
