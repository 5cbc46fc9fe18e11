import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useKept } from "../browser/useKept";
import type { Answer } from "../net/connection";
import type { Command, Face, Refused, Settings, Table } from "../net/wire";
import type { Seats } from "./useSeats";
import type { Feed } from "./useTable";

interface Given extends Seats {
  feed: Feed & { table: Table };
  cards: Face[];
  /** Asks the server, and leaves the answer to the caller. */
  send(command: Command): Promise<Answer>;
}

/** This browser's stay at a table, in the lobby and in the game. */
interface Session extends Feed, Omit<Given, "feed"> {
  table: Table;
  isHost: boolean;
  /** Asks the server, and gives its answer. A refusal is shown instead, and gives null. */
  ask(command: Command): Promise<Answer | null>;
  sheet: VNode | null;
  /** Opens a sheet in place of any other; null closes it. */
  open(sheet: VNode | null): void;
  /** Closes the sheet that was open when this was drawn, but not one opened since. */
  close(): void;
  /** The table's settings with your unanswered changes on top, so that quick changes build on each other. */
  settings: Settings;
  configure(change: Partial<Settings>): Promise<void>;
  refusal: Refused | null;
  dismiss(): void;
  /** The game whose replay this page shows, while it stays at the table. */
  replay: string | null;
  watch(game: string | null): void;
  /** Whether a finished game is shown in place of the lobby, as it is to those who saw it played. */
  summary: boolean;
  showSummary(on: boolean): void;
}

const Context = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(Context) as Session;
}

export function SessionProvider({ feed, children, ...given }: Given & { children: ComponentChildren }) {
  const [sheet, setSheet] = useState<VNode | null>(null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const dismiss = () => setRefusal(null);
  const open = (next: VNode | null) => {
    dismiss();
    setSheet(next);
  };
  const ask = async (command: Command) => {
    const answer = await given.send(command);
    setRefusal(answer.type === "refused" ? answer : null);
    return answer.type === "refused" ? null : answer;
  };
  const close = () => setSheet((latest) => (latest === sheet ? null : latest));
  const [draft, setDraft] = useState<Settings | null>(null);
  const settings = draft ?? feed.table.settings;
  const configure = async (change: Partial<Settings>) => {
    const changed = { ...settings, ...change };
    setDraft(changed);
    await ask({ type: "configure", settings: changed });
    setDraft((latest) => (latest === changed ? null : latest));
  };
  // What was open in the lobby or in one game means nothing in the next.
  const scene = `${feed.table.game} ${feed.table.stage}`;
  const [shown, setShown] = useState(scene);
  useEffect(() => {
    if (scene === shown) return;
    open(null);
    setShown(scene);
  }, [scene]);
  const { id, game, stage, guided } = feed.table;
  const [seen, setSeen] = useKept<string | null>(`seen.${id}`, null);
  const showSummary = (on: boolean) => setSeen(() => (on ? game : null));
  const [replay, setReplay] = useState<string | null>(null);
  const watch = (game: string | null) => {
    open(null);
    setReplay(game);
  };
  // A new game, or your turn in this one, calls you back from a replay.
  const view = stage === "playing" ? feed.play?.view : undefined;
  const yourTurn = !!view && view.seat !== null && view.turn === view.seat;
  useEffect(() => {
    if (stage !== "playing") return;
    showSummary(true);
    setReplay(null);
  }, [game]);
  useEffect(() => {
    if (yourTurn) setReplay(null);
  }, [yourTurn]);
  const isHost = feed.table.you === feed.table.host;
  const session = {
    ...feed,
    ...given,
    isHost,
    ask,
    sheet: scene === shown ? sheet : null,
    open,
    close,
    settings,
    configure,
    refusal,
    dismiss,
    replay,
    watch,
    summary: seen === game || (guided && feed.table.you !== null),
    showSummary,
  };
  return <Context.Provider value={session}>{children}</Context.Provider>;
}
