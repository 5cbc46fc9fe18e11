import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/text";
import type { Event } from "../net/wire";
import { Avatar } from "../pieces/Avatar";
import { useBoard } from "../state/board";
import { useSession } from "../state/session";
import { Icon } from "../ui/Icon";
import { type Moment, type MomentKind, useMoments } from "./moments";
import "./staging.css";

/** The sign that is struck across the card's picture, and the milliseconds for which the moment stays. */
const LOOKS: Record<MomentKind, [string, number]> = {
  death: ["death-skull", 2600],
  kill: ["claw-slashes", 1900],
  curse: ["cursed-star", 2200],
  backstab: ["backstab", 1700],
  caught: ["claw-slashes", 1700],
  escape: ["run", 1200],
  gone: ["exit-door", 3000],
  cancelled: ["cancel", 1200],
  "last-fight": ["crown", 1500],
  "take-back": ["anticlockwise-rotation", 1700],
};

/** After these the stage has something new to show. */
const MOVING_ON: Event["kind"][] = ["kicked", "trouble", "ambushed", "rolled", "monster-joined"];

/** Where no total and nothing to decide lies: over the monsters, the room, or else the rivals. */
const PLACES = [".combat > .tiles, .combat > .shelf", ".stage .room", ".seats"];

const LINES_TOLD = 3;
const UNTOLD: Event["kind"][] = ["totals", "reopened", "claimed", "announced", "combat-won"];

/** A window that stays open this long waits for someone, and is not one that the table passes at once. */
const WAITING_MS = 200;

function Scene({ moment: { kind, seat, card, lines } }: { moment: Moment }) {
  const { faces } = useBoard();
  const scene = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const boxes = PLACES.map((place) => document.querySelector(place)?.getBoundingClientRect());
    const { left, top, width, height } = boxes.find((box) => box?.height) ?? new DOMRect();

    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      scene.current?.style.setProperty(side, `${pixels}px`);
    }
  });
  const face = faces.get(card ?? "");
  const told = lines
    .flatMap(({ event, text }) => (event && UNTOLD.includes(event.kind) ? [] : text))
    .slice(0, LINES_TOLD);
  return (
    <div class="staging" data-moment={kind} aria-hidden="true">
      <div class="scene" ref={scene}>
        <div>
          <span class="scene-picture">
            {face && <Icon name={face.icon} />}
            <span class="scene-sign">
              <Icon name={LOOKS[kind][0]} />
            </span>
            {seat !== null && <Avatar seat={seat} />}
          </span>
          <b>{t("moment", { kind })}</b>
          <span class="scene-lines">
            {told.length > 0 ? told.map((line) => <span key={line}>{line} </span>) : face?.name}
          </span>
        </div>
      </div>
    </div>
  );
}

/** The moments that a game is remembered by. It takes no tap, and the log says the same in full. */
export function Staging() {
  const { view } = useBoard();
  const [moment, setMoment] = useState<Moment | null>(null);
  useMoments(useSession().lines, view, (found, events) => {
    const myTurn = events.some(({ kind, seat }) => kind === "turn" && seat === view.seat);
    if (found || myTurn || events.some(({ kind }) => MOVING_ON.includes(kind))) setMoment(found);
  });
  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(() => setMoment(null), LOOKS[moment.kind][1]);
    return () => clearTimeout(timer);
  }, [moment]);
  // The room shows the cards that a window is about, and those must be seen to be answered.
  const atStake = !view.combat && !!view.window?.cards.length;
  useEffect(() => {
    if (!atStake) return;
    const timer = setTimeout(() => setMoment(null), WAITING_MS);
    return () => clearTimeout(timer);
  }, [atStake, moment]);
  return (
    <>
      {!!view.combat?.would_win.length && view.combat.runner === null && <div class="suspense" />}
      {moment && <Scene key={moment.number} moment={moment} />}
    </>
  );
}
