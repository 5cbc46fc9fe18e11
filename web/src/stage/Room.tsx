import { CardButton } from "../cards/Spread";
import { t } from "../i18n/text";
import { isTold, paragraphs, Sentences } from "../log/Sentence";
import type { Event, Line } from "../net/wire";
import { Die } from "../pieces/Die";
import { Door } from "../pieces/Door";
import { keyed, useBoard } from "../state/board";
import "./room.css";

const LINES_TOLD = 4;
const SHOWS_A_CARD: Event["kind"][] = [
  "kicked",
  "played",
  "cursed",
  "revealed",
  "monster-killed",
  "caught",
  "opened",
  "became",
  "turn-cut-short",
];
const UNTOLD: Event["kind"][] = ["totals", "claimed"];

function isStory(line: Line): boolean {
  return line.event ? isTold(line) && !UNTOLD.includes(line.event.kind) : !!line.undoes;
}

/** The stage outside a combat: the door, the cards in the open, and the turn so far. */
export function Room() {
  const { view, lines, kick } = useBoard();
  const turnStart = lines.findLastIndex(({ event }) => event?.kind === "turn");
  const shows = ({ event }: Line) => !!event?.card && SHOWS_A_CARD.includes(event.kind);
  const clears = ({ event, undoes }: Line) => undoes || event?.kind === "equipped" || event?.kind === "sold";
  const last = lines.slice(Math.max(turnStart, 0)).findLast((line) => shows(line) || clears(line));
  const latest = last && shows(last) ? last.event?.card : undefined;
  const atStake = view.window?.cards ?? [];
  // A phone has room for one card, so the one that the table is waiting on comes first.
  const urgency = (card: string) => Number(atStake.includes(card));
  const open = view.aside.length > 0 ? view.aside.toSorted((a, b) => urgency(b) - urgency(a)) : atStake;
  const setup = view.phase === "setup";
  const cards = open.length > 0 || !latest || setup ? open : [latest];
  const told = paragraphs(lines.filter(isStory)).slice(-LINES_TOLD);
  return (
    <div class={`room ${cards.length > 0 ? "furnished" : ""}`}>
      <button type="button" class="doorway" aria-label={t("door")} disabled={!kick} onClick={kick}>
        <Door open={!setup && view.phase !== "door"} />
      </button>
      {cards.length > 0 && (
        <ul class="shelf">
          {keyed(cards).map(([key, card]) => (
            <li key={key}>
              <CardButton spot={{ card, zone: "table", seat: null }} />
            </li>
          ))}
        </ul>
      )}
      <div class="story panel">
        {view.roll && <Die key={JSON.stringify(view.roll)} face={view.roll.face} />}
        {setup ? (
          <>
            <h2>{t("setup-title")}</h2>
            <p>{view.seat === null ? t("setup-watch") : t("setup-help")}</p>
          </>
        ) : (
          told.map((paragraph, index) => (
            <p key={`${index} ${paragraph[0].text}`}>
              <Sentences lines={paragraph} />
            </p>
          ))
        )}
      </div>
    </div>
  );
}
