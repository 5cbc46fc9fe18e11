import { listed, t } from "../i18n/text";
import { Sentences } from "../log/Sentence";
import type { Event, Line } from "../net/wire";
import { Avatar } from "../pieces/Avatar";
import { thisTurn, useBoard } from "../state/board";
import { Icon } from "../ui/Icon";
import "./finale.css";

/** What may win a game. The story of the win begins with the last of them. */
const BLOWS: Event["kind"][] = [
  "monster-killed",
  "game-ended",
  "closed",
  "played",
  "used",
  "revealed",
  "cursed",
];
const UNTOLD: Event["kind"][] = ["game-won", "combat-won", "announced", "totals"];

function blowIn(turn: Line[]): number {
  return turn.findLastIndex(({ event }) => event && BLOWS.includes(event.kind));
}

/** The winning moment: who has won, and by what blow. */
export function Finale() {
  const { view, lines, faces, nameOf } = useBoard();
  const turn = thisTurn(lines);
  const story = turn.slice(Math.max(blowIn(turn), 0));
  const blow = story[0]?.event;
  const killed = blow?.kind === "monster-killed";
  const totals = killed ? turn.findLast(({ event }) => event?.kind === "totals" && event.total)?.event : null;
  const face = faces.get(blow?.card ?? "");
  return (
    <section class="finale" aria-label={t("finale")}>
      <div>
        <div class="finale-cast">
          {view.winners.map((seat) => (
            <span key={seat} class="finale-winner">
              <Icon name="crown" />
              <Avatar seat={seat} />
            </span>
          ))}
          {totals && (
            <b>{t("finale-totals", { players: totals.amount ?? 0, monsters: totals.total ?? 0 })}</b>
          )}
          {face && (
            <span class={killed ? "finale-slain" : ""}>
              <Icon name={face.icon} />
            </span>
          )}
        </div>
        <h2>{t("winners", { names: listed(view.winners.map(nameOf)), count: view.winners.length })}</h2>
        <p>
          <Sentences lines={story.filter(({ event }) => event && !UNTOLD.includes(event.kind)).slice(0, 3)} />
        </p>
      </div>
    </section>
  );
}
