import { useEffect, useState } from "preact/hooks";
import { Button } from "../kit/Button";
import type { Countdown, Play } from "../net/wire";
import { useBoard } from "../table/board";
import { useSession } from "../table/session";
import { listed, t } from "../text";
import { usePlay } from "./play";
import "./clock.css";

const TICK_MS = 100;

/** A card's sheet may close just after the prompt that it led to has opened, and must not end that hold. */
let holders = 0;

/** A window waits for you, or for your answer to a card that you played in it. */
function mayHold({ countdown, view }: Play): boolean {
  return countdown?.kind === "window" && view.seat !== null && view.awaited.includes(view.seat);
}

/** Holds a window's clock for as long as the caller is on screen: choosing a card is a "Wait!" too. */
export function useHold(wanted: boolean): void {
  const { send } = useSession();
  const { play } = usePlay();
  const { window } = play.view;
  const [openedDuring] = useState(window?.stamp);
  // Someone who is only reading should not hold up every later roll and turn.
  const meant = window?.stamp === openedDuring || window?.kind === "claim" || window?.kind === "run";
  const holding = wanted && meant && mayHold(play);
  useEffect(() => {
    if (!holding) return;
    holders += 1;
    send({ type: "hold", on: true });
    return () => {
      holders -= 1;
      if (holders === 0) send({ type: "hold", on: false });
    };
  }, [holding, window?.stamp, send]);
}

function Fuse({ countdown: { ends, seconds, stopped_at } }: { countdown: Countdown }) {
  const { skew } = useSession();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(ends - (stopped_at ?? Date.now() / 1000 + skew), 0);
  return (
    <span
      class="fuse"
      role="timer"
      aria-label={t("seconds-left")}
      style={{ "--left": Math.min(left / seconds, 1) }}
    >
      <b>{Math.ceil(left)}</b>
    </span>
  );
}

export function Clock() {
  const { ask } = useSession();
  const { view, nameOf } = useBoard();
  const { play } = usePlay();
  const { countdown, wait_left } = play;
  if (!countdown) return null;
  const holding = view.seat !== null && countdown.held_by.includes(view.seat);
  const others = countdown.held_by.filter((seat) => seat !== view.seat);
  return (
    <div class="clock">
      {others.length > 0 && (
        <output class="faint">
          {t("held-by", { names: listed(others.map(nameOf)), count: others.length })}
        </output>
      )}
      <Fuse countdown={countdown} />
      {mayHold(play) && (
        <Button
          tone="small"
          pressed={holding}
          disabled={!holding && wait_left <= 0}
          onClick={() => ask({ type: "hold", on: !holding })}
        >
          {t("wait", { seconds: Math.floor(wait_left) })}
        </Button>
      )}
    </div>
  );
}
