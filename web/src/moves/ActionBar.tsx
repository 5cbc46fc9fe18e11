import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listed, t } from "../i18n/text";
import { useBoard } from "../state/board";
import { namesOf } from "../state/company";
import type { Play } from "../state/moves";
import { usePlay } from "../state/play";
import { useSession } from "../state/session";
import { catchFocus } from "../ui/focus";
import { Clock } from "./Clock";
import { MoveButtons, SideMoves } from "./MoveButtons";
import { useResuming } from "./resuming";
import { SeatOffers } from "./SeatOffers";
import "./bar.css";

function situation(
  { view, question, stakes, lesson }: Play,
  nameOf: (seat: number) => string,
  gearingUp: string[],
): string {
  const { seat, phase, combat, awaited } = view;
  const yours = seat !== null && awaited.includes(seat);
  if (question) return question;
  if (lesson?.move?.action.verb === "play") return t("press-marked-card");
  if (phase === "setup" && view.window?.kind === "setup" && !yours) {
    return t("waiting-for-setup", { names: listed(gearingUp) });
  }
  if (stakes) return stakes;
  if (!yours) return t("waiting-for", { names: listed(awaited.map(nameOf)) });
  if (view.offers.some((offer) => offer.to === seat)) return t("answer-offer");
  if (combat) return combat.winning ? t("you-lead") : t("you-trail");
  const excess = view.hand.length - (view.seats[seat]?.hand_limit ?? 0);
  return phase === "charity" && excess > 0 ? t("too-many-cards", { excess }) : t("your-turn", { phase });
}

/** What is going on and what you can do about it. `children` are the answers to a prompt. */
export function ActionBar({ children }: { children?: ComponentChildren }) {
  const { table } = useSession();
  const { view, nameOf } = useBoard();
  const { play } = usePlay();
  const bar = useRef<HTMLElement>(null);
  const yours = view.seat !== null && view.awaited.includes(view.seat) && !play.auto_pass;
  const decisive = view.window?.kind === "claim" && (view.combat?.would_win.length ?? 0) > 0;
  useResuming();

  useEffect(() => {
    const find = (selector: string) => bar.current?.parentElement?.querySelector<HTMLElement>(selector);
    catchFocus(find(".tray button, .primary:enabled") ?? find("[data-move^=choose]"));
  });

  return (
    <section
      ref={bar}
      class={`bar panel ${yours ? "yours" : ""} ${decisive ? "decisive" : ""}`}
      aria-label={t("your-move")}
      data-drop="answer"
    >
      <output class="bar-situation">
        {table.paused ? t("paused") : situation(play, nameOf, namesOf(table, table.gearing_up))}
        {play.shares && <span class="bar-shares">{play.shares}</span>}
      </output>
      <Clock />
      <div class="bar-buttons">
        {view.seat === null && <SeatOffers />}
        <SideMoves />
        {children ?? <MoveButtons />}
      </div>
    </section>
  );
}
