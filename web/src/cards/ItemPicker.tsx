import { signed, t } from "../i18n/text";
import type { Price } from "../net/wire";
import { type Copy, copiesOf, useCopyName } from "../state/belongings";
import { keyed, useBoard } from "../state/board";
import { Chip } from "./Chip";

/** One copy of a card that might change hands. */
export interface Ware {
  key: string;
  card: string;
  /** Its name in a move. */
  word: string;
  name: string;
}

/** A player's cards. `owner` is the notation's prefix: "play" or a seat, or "hand" for your hand. */
export function useWares(): (owner: string, seat: number) => Ware[] {
  const { view, seatAt } = useBoard();
  const nameOf = useCopyName();
  const held = keyed(view.hand).map(
    ([key, card]): Copy => ({ key, card, word: card, idle: false, along: [], differs: false }),
  );
  return (owner, seat) =>
    (owner === "hand" ? held : copiesOf(seatAt(seat)).toSorted((a, b) => +b.idle - +a.idle)).map((copy) => {
      const { key, card, word } = copy;
      return { key: `${owner}/${key}`, card, word: `${owner}/${word}`, name: nameOf(copy) };
    });
}

export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** The keys of the wares that these words name, with or without their owner. */
export function keysOf(wares: Ware[], words: string[]): string[] {
  const keys: string[] = [];
  for (const word of words) {
    const ware = wares.find((each) => `/${each.word}`.endsWith(`/${word}`) && !keys.includes(each.key));
    if (ware) keys.push(ware.key);
  }
  return keys;
}

export function wordsOf(wares: Ware[], picked: string[]): string[] {
  return wares.filter(({ key }) => picked.includes(key)).map(({ word }) => word);
}

interface Props {
  label: string;
  wares: Ware[];
  /** Only the wares that the server prices are Items, and shown. */
  priceOf: (word: string) => Price | undefined;
  picked: string[];
  onChange: (picked: string[]) => void;
}

export function ItemPicker({ label, wares, priceOf, picked, onChange }: Props) {
  const items = wares.flatMap((ware) => {
    const price = priceOf(ware.word);
    return price ? [{ ...ware, ...price }] : [];
  });
  if (items.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">
        {items.map(({ key, card, name, gold, bonus }) => {
          const price = t("card-gold", { gold });
          return (
            <Chip
              key={key}
              card={card}
              name={name}
              note={bonus ? `${signed(bonus)} · ${price}` : price}
              pressed={picked.includes(key)}
              onClick={() => onChange(toggled(picked, key))}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
