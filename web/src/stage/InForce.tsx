import { useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { t } from "../i18n/text";
import { keyed, useBoard } from "../state/board";
import { grouped } from "../state/play";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import "./in-force.css";

interface Props {
  label: string;
  cards: string[];
  /** The cards' names say more than the label. */
  named?: boolean;
  /** Its label has a figure, and gives up none of its room. */
  firm?: boolean;
  warning?: boolean;
}

/** A picture for each card, and a press to read them all. */
function Group({ label, cards, named, firm, warning }: Props) {
  const { face, lookAtCard } = useBoard();
  const [open, setOpen] = useState(false);
  const copies = grouped(cards, (card) => card);
  const [only] = cards.length === 1 ? cards : [];
  const names = copies.map(([card]) => face(card).name).join(" · ");
  return (
    <li class={`${firm ? "firm" : ""} ${warning ? "warning" : ""}`}>
      <button
        type="button"
        disabled={cards.length === 0}
        onClick={() => (only ? lookAtCard({ card: only, zone: "table", seat: null }) : setOpen(true))}
      >
        {copies.map(([card, { length }]) => (
          <span
            key={card}
            class="token"
            data-card={card}
            data-kind={face(card).kind}
            data-deck={face(card).deck}
          >
            <Icon name={face(card).icon} />
            {length > 1 && <b>×{length}</b>}
          </span>
        ))}
        <span class={named ? "unseen" : "in-force-words"}>{label}</span>{" "}
        <span class={named ? "in-force-words" : "unseen"}>{names}</span>
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)} wide>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the sheet scrolls, so the keyboard must reach it */}
          <ul class="spread gallery whole" tabIndex={0}>
            {keyed(cards).map(([key, card]) => (
              <li key={key}>
                <Card face={face(card)} />
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </li>
  );
}

/** What concerns the whole table: a fight to come, what may end the game, Dungeons, the Room, the reserve, an unusual goal. */
export function InForce() {
  const { view, faces, face, deckName, nameOf } = useBoard();
  const { table, piles, banished, reserve, ambushes, winning_level, kills_from } = view;
  const ofKind = (kind: string) => table.filter((card) => face(card).kind === kind);
  const fuses = piles.flatMap(({ deck, ends_at }) =>
    ends_at ? [{ deck, ends_at, open: ofKind(deck) }] : [],
  );
  const kinds = new Map(table.map(face).map(({ kind, kind_name }) => [kind, kind_name]));
  for (const { deck } of fuses) kinds.delete(deck);
  const raised = kills_from < winning_level;
  const cults = grouped(
    view.seats.flatMap(({ traits }) => traits.filter((trait) => faces.get(trait)?.ends_game)),
    (trait) => face(trait).name,
  ).filter(([, { length }]) => length >= view.seats.length - 1);
  if (!raised && kinds.size + [fuses, cults, banished, reserve, ambushes].flat().length === 0) return null;
  return (
    <ul class="in-force" aria-label={t("in-force")}>
      {ambushes.map(({ seat, cards }, index) => (
        <Group key={index} label={t("fights-next", { name: nameOf(seat) })} cards={cards} firm warning />
      ))}
      {fuses.map(({ deck, ends_at, open }) => (
        <Group
          key={deck}
          label={t("fuse", { deck, name: deckName(deck), open: open.length, last: ends_at })}
          cards={open}
          firm
          warning={open.length >= ends_at - 1}
        />
      ))}
      {cults.map(([name, members]) => (
        <Group
          key={name}
          label={t("cult-spreads", { name, count: members.length, all: view.seats.length })}
          cards={[members[0]]}
          firm
          warning
        />
      ))}
      {raised && <Group label={t("goal", { level: winning_level })} cards={[]} firm />}
      {[...kinds].map(([kind, name]) => (
        <Group key={kind} label={name} cards={ofKind(kind)} named />
      ))}
      {reserve.length > 0 && <Group label={t("reserve")} cards={reserve} />}
      {banished.length > 0 && <Group label={t("banished")} cards={banished} />}
    </ul>
  );
}
