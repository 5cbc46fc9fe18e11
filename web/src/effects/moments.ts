import { useRef } from "preact/hooks";
import type { CombatView, Event, View } from "../net/wire";
import type { LogLine } from "../state/useTable";
import { useNews } from "./useNews";

export type MomentKind =
  | "death"
  | "kill"
  | "curse"
  | "backstab"
  | "caught"
  | "escape"
  | "gone"
  | "cancelled"
  | "last-fight"
  | "take-back";

/** Something worth staging: whom and which card it is about, and the lines that give its cause and result. */
export interface Moment {
  kind: MomentKind;
  number: number;
  seat: number | null;
  card: string | null;
  lines: LogLine[];
}

const lead = ({ players, monsters }: CombatView) => players - monsters;

/** Someone outside the fight has made it harder. */
function isBackstab({ kind, seat }: Event, was: CombatView | null, now: CombatView | null): boolean {
  if ((kind !== "played" && kind !== "used") || !was || !now) return false;
  const harder = lead(now) < lead(was) || (was.winning && !now.winning);
  return harder && seat !== was.fighter && seat !== was.helper;
}

function momentOf(news: LogLine[], was: CombatView | null, now: CombatView | null): Moment | null {
  const decisive = !!now?.would_win.length && now.runner === null && !was?.would_win.length;
  // The most telling first: a batch gets one.
  const tests: [MomentKind, (event: Event) => boolean][] = [
    ["death", ({ kind }) => kind === "died"],
    ["kill", ({ kind }) => kind === "monster-killed"],
    ["curse", ({ kind }) => kind === "cursed"],
    ["backstab", (event) => isBackstab(event, was, now)],
    ["caught", ({ kind }) => kind === "caught"],
    ["escape", ({ kind }) => kind === "escaped"],
    ["gone", ({ kind }) => kind === "monster-removed"],
    ["cancelled", ({ kind }) => kind === "cancelled" || kind === "curse-lifted"],
    ["last-fight", ({ kind }) => kind === "totals" && decisive],
  ];
  const undone = news.findLast((line) => line.undoes);
  if (undone) return { kind: "take-back", number: undone.number, seat: null, card: null, lines: [undone] };
  for (const [kind, test] of tests) {
    const at = news.findIndex(({ event }) => event && test(event));
    const { event, number } = news[at] ?? {};
    if (!event || !number) continue;
    const cause = kind === "death" ? news[at - 1]?.event?.card : undefined;
    const foe = kind === "last-fight" ? now?.foes[0]?.card : undefined;
    const fighter = (now ?? was)?.fighter;
    const lines = news.slice(cause ? at - 1 : at).filter((line) => line.event);
    return {
      kind,
      number,
      seat: event.seat ?? fighter ?? null,
      card: event.card ?? cause ?? foe ?? null,
      lines,
    };
  }
  return null;
}

/** Calls `react` with each batch of news, and with its moment if it has one. */
export function useMoments(
  lines: LogLine[],
  view: View,
  react: (moment: Moment | null, events: Event[]) => void,
): void {
  const before = useRef(view.combat);
  useNews(lines, (events, news) => {
    react(momentOf(news, before.current, view.combat), events);
    before.current = view.combat;
  });
}
