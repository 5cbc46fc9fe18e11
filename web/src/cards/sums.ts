import { signed, t } from "../i18n/text";
import type { CombatView, Part } from "../net/wire";
import { useBoard } from "../state/board";
import { grouped } from "../state/play";

/** One line of a sum: a part, or several that are alike. */
export interface Term {
  label: string;
  amount: number;
  /** Unless it stands for several cards, or for none. */
  card: string | null;
  /** What it is like: one of `ROLES`, or else its card's kind. */
  role: string;
  /** What to call its role if the catalogue has no plural for it. */
  kindName: string;
}

const ROLES = {
  level: "level",
  foe: "foe",
  rule: "own-rule",
  gear: "gear",
  thrown: "thrown",
  host: "overruled",
  rest: "rest",
};

function isLevel({ role }: Term): boolean {
  return role === ROLES.level || role === ROLES.foe;
}

export function figure(term: Term): string {
  return isLevel(term) ? `${term.amount}` : signed(term.amount);
}

export function isThrown({ role }: Term): boolean {
  return role === ROLES.thrown;
}

export function thrownInto({ foes, played }: CombatView): string[] {
  return [...new Set(foes.flatMap((foe) => foe.enhancers)), ...played];
}

/** Each monster's parts begin with its Level, and add up to its strength. */
function foeLevels({ foes, monster_parts }: CombatView): Part[] {
  const awaited = foes.filter(({ status }) => status === "fighting");
  let owed = 0;
  return monster_parts.filter(({ source, amount }) => {
    const begins = owed === 0 && awaited[0]?.card === source;
    owed += (begins ? (awaited.shift()?.strength ?? 0) : 0) - amount;
    return begins;
  });
}

/** A term for each part. */
export function useTerms(parts: Part[]): Term[] {
  const { view, faces, seatAt, nameOf } = useBoard();
  const { combat } = view;
  const [levels, thrown] = combat ? [foeLevels(combat), thrownInto(combat)] : [[], []];
  const shared = parts.filter(({ source }) => source === ROLES.level).length > 1;
  return parts.map((part) => {
    const { source, seat, amount } = part;
    const face = faces.get(source);
    const term = { amount, card: face?.id ?? null, kindName: face?.kind_name ?? "" };
    if (source === ROLES.level) {
      const label = shared && seat !== null ? t("part-level", { name: nameOf(seat) }) : t("card-level");
      return { ...term, role: ROLES.level, label };
    }
    if (!face) return { ...term, role: ROLES.host, label: t("part-overruled") };
    const named = (role: string) => ({ ...term, role, label: face.name });
    if (levels.includes(part)) return named(ROLES.foe);
    const owner = seat === null ? null : seatAt(seat);
    if (
      owner?.in_play.includes(source) &&
      (face.deck === "treasure" || face.gold !== null || face.level !== null)
    )
      return named(ROLES.gear);
    if (!owner && combat?.foes.some(({ card }) => card === source))
      return { ...term, role: ROLES.rule, label: t("part-own-rule") };
    return named(thrown.includes(source) ? ROLES.thrown : face.kind);
  });
}

function merged(terms: [Term, ...Term[]], role = terms[0].role): Term {
  const [first] = terms;
  const amount = terms.reduce((sum, term) => sum + term.amount, 0);
  const cards = new Set(terms.map(({ card }) => card));
  const one = terms.length === 1 || (cards.size === 1 && first.card !== null && role !== ROLES.foe);
  if (one && role === first.role) return { ...first, amount };
  const label = t("part-group", { role, name: first.kindName, count: cards.size });
  return { ...first, role, amount, label, card: null };
}

/** The same sum in at most `rows` lines. Monsters, Levels and cards thrown in stay apart while there is room. */
export function summed(terms: Term[], rows: number): Term[] {
  const ordered = terms.toSorted((a, b) => Number(isLevel(b)) - Number(isLevel(a)));
  const by = (keyOf: (term: Term) => string) => grouped(ordered, keyOf).map(([, alike]) => merged(alike));
  const loose = by(
    (term) => `${term.role} ${isLevel(term) ? terms.indexOf(term) : isThrown(term) && term.card}`,
  );
  if (loose.length <= rows) return loose;
  const tight = by(({ role }) => role);
  if (tight.length <= rows) return tight;
  // One line would only repeat the total.
  if (rows < 2) return [];
  const least = tight.toSorted((a, b) => Math.abs(b.amount) - Math.abs(a.amount)).slice(rows - 1);
  return [...tight.filter((term) => !least.includes(term)), merged(least as [Term], ROLES.rest)];
}
