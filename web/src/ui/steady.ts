/**
 * A control that has just appeared, changed or moved takes no press: that press was meant for what was there.
 *
 * It watches the whole page, so no component has to ask for it. A control that keeps its words while its
 * meaning changes needs a new `key`. One that is not ready has `data-fresh`, for `--settle-ms` in theme.css.
 */

const CONTROLS = "button, a[href], summary, label, dialog";
/** These are restyled many times a second, and move nothing else. */
const IN_MOTION = "[role=timer], [aria-hidden=true]";
/** How far the second tap of a double tap may land from the first. */
const FINGER_PX = 48;

interface Place {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Change {
  at: number;
  /** Where the control lay until then. Null if it was not there, or was something else. */
  from: Place | null;
  /** The player's own press made it at once, so it surprises only a finger that comes down again. */
  expected: boolean;
}

interface Known {
  meaning: string;
  place: Place;
  changes: Change[];
}

const known = new WeakMap<Element, Known>();
let dialogs: Element[] = [];
let pressedAt = 0;
let lastTap = { x: Number.NaN, y: Number.NaN };
let answering = false;
/** The focus moves on to the next step, which a key that is held down would take too. */
let keyHeld = false;

function settleMs(): number {
  return Number(getComputedStyle(document.documentElement).getPropertyValue("--settle-ms"));
}

/** Figures are left out, as they tick and count without making it another button. */
function meaningOf(control: HTMLElement): string {
  if (control instanceof HTMLDialogElement) return "";
  const { move, card } = control.dataset;
  return move ?? card ?? (control.ariaLabel ?? control.textContent).replace(/\d/g, "");
}

/** Its place in the layout, which neither scrolling nor an animation changes. */
function placeOf(control: HTMLElement): Place {
  const place = { left: 0, top: 0, width: control.offsetWidth, height: control.offsetHeight };
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    place.left += box.offsetLeft;
    place.top += box.offsetTop;
  }
  return place;
}

function survey(): void {
  const [at, settle] = [performance.now(), settleMs()];
  const open = [...document.querySelectorAll("dialog[open]")];
  // A dialog that opens or closes covers or uncovers every control.
  const sameLayer = open.length === dialogs.length && open.every((dialog) => dialogs.includes(dialog));
  dialogs = open;
  const fresh: HTMLElement[] = [];
  for (const control of settle > 0 ? document.querySelectorAll<HTMLElement>(CONTROLS) : []) {
    const [was, meaning, place] = [known.get(control), meaningOf(control), placeOf(control)];
    const from = was?.meaning === meaning && sameLayer ? was.place : null;
    if (JSON.stringify(from) === JSON.stringify(place)) continue;
    // A press is judged as it ends, by what happened since a while before it began.
    const recent = was?.changes.filter((change) => change.at > pressedAt - settle).slice(-8) ?? [];
    known.set(control, { meaning, place, changes: [...recent, { at, from, expected: answering }] });
    fresh.push(control);
  }
  if (fresh.length === 0) return;
  for (const control of fresh) control.toggleAttribute("data-fresh", true);
  setTimeout(() => {
    for (const control of fresh)
      if (known.get(control)?.changes.at(-1)?.at === at) control.removeAttribute("data-fresh");
  }, settle);
}

/** Whether the point would have been on the control in its earlier place too. */
function wasUnder(control: HTMLElement, from: Place, { clientX, clientY }: MouseEvent): boolean {
  const [box, now] = [control.getBoundingClientRect(), placeOf(control)];
  const [x, y] = [clientX - box.left + now.left - from.left, clientY - box.top + now.top - from.top];
  return x >= 0 && y >= 0 && x <= from.width && y <= from.height;
}

function isStray(control: HTMLElement, click: MouseEvent): boolean {
  const settle = settleMs();
  const since = (time: number) => known.get(control)?.changes.filter(({ at }) => at > time - settle) ?? [];
  // A click without a pointer is a key's only if it goes to the focus. A label or a form passes on others.
  if (click.detail === 0)
    return (
      control === document.activeElement && (keyHeld || since(click.timeStamp).some(({ from }) => !from))
    );
  const again = Math.hypot(click.clientX - lastTap.x, click.clientY - lastTap.y) < FINGER_PX;
  return since(pressedAt).some(
    ({ from, expected }) => (again || !expected) && !(from && wasUnder(control, from, click)),
  );
}

function judge(click: MouseEvent): void {
  const control = (click.target as Element).closest<HTMLElement>(CONTROLS);
  if (control && click.isTrusted && isStray(control, click)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  if (click.detail > 0) lastTap = { x: click.clientX, y: click.clientY };
  answering = true;
  setTimeout(() => {
    answering = false;
  });
}

export function guardPresses(): void {
  new MutationObserver((records) => {
    const motion = ({ target }: MutationRecord) => target instanceof Element && target.matches(IN_MOTION);
    if (!records.every(motion)) survey();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "data-move", "style"],
  });
  addEventListener("click", judge, true);
  addEventListener(
    "pointerdown",
    ({ timeStamp }) => {
      pressedAt = timeStamp;
    },
    true,
  );
  for (const type of ["keydown", "keyup"] as const)
    addEventListener(type, ({ repeat }) => {
      keyHeld = repeat;
    });
}
