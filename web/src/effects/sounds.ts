import { useEffect } from "preact/hooks";
import { recall, remember } from "../browser/storage";
import type { Event, View } from "../net/wire";
import type { LogLine } from "../state/useTable";
import { needsYou } from "./attention";
import { type MomentKind, useMoments } from "./moments";

/** A wave, the seconds that each note lasts, and the notes in hertz. A 0 is a rest. */
type Tune = [OscillatorType, number, number[]];

const OF_MOMENTS: Record<MomentKind, Tune> = {
  death: ["sawtooth", 0.3, [196, 185, 175, 131]],
  kill: ["triangle", 0.09, [110, 0, 523, 659, 784, 1047]],
  curse: ["sawtooth", 0.14, [311, 220, 156, 110]],
  backstab: ["sawtooth", 0.05, [1568, 1175, 0, 147, 139, 131]],
  caught: ["square", 0.1, [147, 104, 73]],
  escape: ["sine", 0.05, [392, 523, 698, 932]],
  gone: ["sine", 0.08, [587, 440, 330]],
  cancelled: ["square", 0.07, [233, 0, 233]],
  "last-fight": ["triangle", 0.16, [131, 123, 0, 131, 123, 0, 196]],
  "take-back": ["sine", 0.05, [784, 659, 523, 392]],
};

/** The most telling first: a batch of events plays one tune. */
const OF_EVENTS: [Event["kind"], Tune][] = [
  ["kicked", ["square", 0.06, [90, 60, 45]]],
  ["ambushed", ["square", 0.08, [60, 90, 60]]],
  ["rolled", ["square", 0.04, [700, 450, 820, 380, 600]]],
  ["levels-gained", ["triangle", 0.09, [523, 659, 784]]],
  ["played", ["triangle", 0.04, [330, 247]]],
];
const WON: Tune = ["triangle", 0.16, [392, 523, 659, 784, 659, 784, 1047]];
const YOUR_MOVE: Tune = ["sine", 0.14, [660, 880]];
const VOLUME = 0.12;

/** What a browser counts as a tap or a key. */
const GESTURES = ["touchend", "click", "keydown"];

let audio: AudioContext | undefined;

/** WebKit starts audio, and resumes it after a call or a locked screen, only inside a gesture's handler. */
function wake(): void {
  if (!recall("sound") || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** From the first tap on any page, since the one that deals a game comes before the table. */
export function wakeSoundsOnGesture(): void {
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
}

/** Call it from a gesture's handler. */
export function switchSounds(on: boolean): void {
  remember("sound", on);
  wake();
}

function sound([type, length, notes]: Tune): void {
  // Notes that were put on a stopped clock would all sound at once when it starts.
  if (!recall("sound") || audio?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    if (!frequency) continue;
    const start = audio.currentTime + index * length;
    const note = new OscillatorNode(audio, { type, frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length * 2);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + length * 2);
  }
}

export function useSounds(lines: LogLine[], view: View): void {
  useMoments(lines, view, (moment, events) => {
    const has = (wanted: Event["kind"]) => events.some(({ kind }) => kind === wanted);
    const plain = OF_EVENTS.find(([kind]) => has(kind))?.[1];
    const tune = has("game-won") ? WON : moment ? OF_MOMENTS[moment.kind] : plain;
    if (tune) sound(tune);
  });
  const called = needsYou(view) && (view.phase === "door" || view.turn !== view.seat);
  useEffect(() => {
    if (called) sound(YOUR_MOVE);
  }, [called]);
}
