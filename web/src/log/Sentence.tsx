import type { ComponentChildren } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { CardLink } from "../cards/Zoom";
import { listed, t } from "../i18n/text";
import type { Event, Face, Line } from "../net/wire";
import { BoardContext, useBoard } from "../state/board";
import { Icon } from "../ui/Icon";
import "./sentence.css";

const GEARING: Event["kind"][] = ["equipped", "unequipped", "carried"];
/** The log leaves out of a name what the sentence says anyway, as in "Curse! Lose a Level". */
const HEADING = /^\S+ ?! /;

/** An announcement says nothing that the play, or its cancelling, will not. */
export function isTold({ event }: Line): boolean {
  return event?.kind !== "announced";
}

/** Each line by itself, but a player's gearing up as one. */
export function paragraphs<L extends Line>(lines: L[]): [L, ...L[]][] {
  const gearing = (line?: Line) =>
    line?.event && GEARING.includes(line.event.kind) ? line.event.seat : null;
  const found: [L, ...L[]][] = [];
  for (const line of lines) {
    const last = found.at(-1);
    if (last && gearing(line) !== null && gearing(line) === gearing(last[0])) last.push(line);
    else found.push([line]);
  }
  return found;
}

function Linked({ text, event, tabbable }: { text: string; event: Event; tabbable: boolean }) {
  const { faces } = useBoard();
  return useMemo(() => {
    const link = (card: string, words: ComponentChildren, label?: string) => (
      <CardLink card={card} label={label} tabbable={tabbable}>
        {words}
      </CardLink>
    );
    const { card, cause, cards = [], on = [], along = [] } = event;
    const named = [...new Set([card, cause, ...cards, ...on, ...along.flat()])]
      .flatMap((id) => faces.get(id ?? "") ?? [])
      .sort((a, b) => b.name.length - a.name.length);
    const parts: ComponentChildren[] = [text];
    for (const { id, name } of named) {
      const sought = name.replace(HEADING, "").toLowerCase();
      const at = parts.findIndex((part) => typeof part === "string" && part.toLowerCase().includes(sought));
      const part = parts[at];
      if (typeof part === "string") {
        const start = part.toLowerCase().indexOf(sought);
        const end = start + sought.length;
        parts.splice(at, 1, part.slice(0, start), link(id, part.slice(start, end)), part.slice(end));
      } else {
        // The language has declined the name, or the sentence names an ability instead.
        parts.push(link(id, <Icon name="magnifying-glass" />, t("read-card", { card: name })));
      }
    }
    return <>{parts}</>;
  }, [text, event, tabbable, faces]);
}

function plainlyEquipped(line?: Line): string | null {
  const { kind, card, cause, on, along } = line?.event ?? {};
  return kind === "equipped" && !cause && !on?.length && !along?.length ? (card ?? null) : null;
}

/** Of Items put on in a row, only the first gets a whole sentence. */
function runTogether(lines: Line[], faces: Map<string, Face>): Line[] {
  const told: Line[] = [];
  let more: string[] = [];
  lines.forEach((line, at) => {
    const card = plainlyEquipped(lines[at - 1]) && plainlyEquipped(line);
    if (card && more.length > 0) told.pop();
    more = card ? [...more, card] : [];
    if (!card || !line.event) told.push(line);
    else {
      const text = t("also-equips", { cards: listed(more.map((id) => faces.get(id)?.name ?? id)) });
      told.push({ ...line, text, event: { ...line.event, cards: more } });
    }
  });
  return told;
}

/** A paragraph's lines, in which each card opens. The Tab key stops only at those that are `tabbable`. */
export function Sentences({ lines, tabbable = true }: { lines: Line[]; tabbable?: boolean }) {
  const faces = useContext(BoardContext)?.faces;
  return (faces ? runTogether(lines, faces) : lines).map(({ text, event }, at) => (
    <>
      {at > 0 && " "}
      {event ? <Linked text={text} event={event} tabbable={tabbable} /> : text}
    </>
  ));
}
