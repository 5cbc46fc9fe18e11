import type { Face } from "../net/wire";

/** How many letters fit at full size: in the text, in the name, in one line of the name, and in the foot. */
const ROOMY = 120;
const ROOMY_NAME = 30;
const NAME_LINE = 17;
const FOOT_LINE = 21;
/** How many letters a new paragraph wastes. */
const LINE_BREAK = 15;
/** A longer word is broken rather than shrunk any further. */
const LONGEST_WORD = 24;

/** In small Latin letters. Cyrillic and capitals are wider, and ideographs and emoji wider still. */
function width(text: string): number {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  const wide = count(/[\p{Emoji_Presentation}\u2e80-\ud7ff]/gu);
  return [...text].length + 0.12 * count(/\p{sc=Cyrillic}/gu) + 0.3 * count(/\p{Lu}/gu) + 1.3 * wide;
}

function room(paragraphs: string[]): number {
  return paragraphs.reduce((sum, text) => sum + (text ? width(text) + LINE_BREAK : 0), 0);
}

/** Text fills an area, so its size falls with the root of its length. */
function shrink(length: number, roomy: number): number {
  return Math.min(1, Math.sqrt(roomy / Math.max(length, 1)));
}

/** The sizes, as parts of the full one, at which a card's words fit it. They hold at any size of card. */
export function fitting({ name, rules, bad_stuff, notes, flavor }: Face, foot: string[]) {
  const needed = [rules, bad_stuff, notes.join()];
  const longest = Math.min(LONGEST_WORD, Math.max(...name.split(/[\s-]/).map(width)));
  return {
    name: Math.min(shrink(width(name), ROOMY_NAME), NAME_LINE / Math.max(longest, 1)),
    foot: Math.min(1, FOOT_LINE / width(foot.join(" "))),
    rules: shrink(room(needed), ROOMY),
    all: shrink(room([...needed, flavor]), ROOMY),
  };
}
