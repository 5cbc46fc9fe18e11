import { listed, t } from "../i18n/text";
import type { OfferView } from "../net/wire";
import { Avatar } from "../pieces/Avatar";
import { copiesOf, useCopyName } from "../state/belongings";
import { useBoard } from "../state/board";
import { seatWord, usePlay } from "../state/play";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { HelpSheet } from "./HelpSheet";
import { TradeSheet } from "./TradeSheet";
import "./offers.css";

function Terms({ offer }: { offer: OfferView }) {
  const { view, seatAt, nameOf } = useBoard();
  const copyName = useCopyName();
  const { kind, by, to, treasures, picks, giving, taking, words } = offer;
  const names = (owner: number, named: string[]) =>
    listed(
      named.flatMap((word) => copiesOf(seatAt(owner)).find((copy) => copy.word === word) ?? []).map(copyName),
    );
  const odds = view.combat?.with_help[kind === "ask" ? to : by];
  const sentences = [
    t("offer", { kind, name: nameOf(by), count: treasures }),
    kind !== "trade" && treasures > 0 && t("offer-picks", { picks }),
    giving.length > 0 && t("offer-you-get", { cards: names(by, words.slice(0, giving.length)) }),
    taking.length > 0 && t("offer-you-give", { cards: names(to, words.slice(giving.length)) }),
    kind !== "trade" && odds && t("offer-odds", { players: odds[0], monsters: odds[1] }),
  ];
  return <p>{sentences.filter(Boolean).join(" ")}</p>;
}

function Incoming({ offer, lead }: { offer: OfferView; lead: boolean }) {
  const { open } = useSession();
  const { act, may, advised } = usePlay();
  const player = seatWord(offer.by);
  const reply = ({ ask: "volunteer", volunteer: "ask", trade: "trade" } as const)[offer.kind];
  const counter = () =>
    open(reply === "trade" ? <TradeSheet answering={offer} /> : <HelpSheet answering={offer} />);
  return (
    <li class="panel">
      <Avatar seat={offer.by} />
      <Terms offer={offer} />
      <div class="row">
        <Button
          tone="small"
          move={`decline ${player}`}
          advised={advised?.action.verb === "decline"}
          onClick={() => act({ verb: "decline", player })}
        >
          {t("decline")}
        </Button>
        {may(reply) && (
          <Button tone="small" onClick={counter}>
            {t("counter")}
          </Button>
        )}
        <Button
          tone={lead ? "primary" : "small"}
          move={`accept ${player}`}
          advised={advised?.action.verb === "accept"}
          onClick={() => act({ verb: "accept", player })}
        >
          {t("accept")}
        </Button>
      </div>
    </li>
  );
}

/** The host's say on a request to take a move back. */
function TakeBack() {
  const { table, isHost, ask } = useSession();
  const asker = table.players.find((player) => player.id === table.take_back);
  if (!asker) return null;
  return (
    <li class="panel">
      <p>{t("take-back-asked", { name: asker.name })}</p>
      {isHost && (
        <div class="row">
          <Button tone="small" onClick={() => ask({ type: "answer-take-back", allow: false })}>
            {t("decline")}
          </Button>
          <Button tone="small" onClick={() => ask({ type: "answer-take-back", allow: true })}>
            {t("allow")}
          </Button>
        </div>
      )}
    </li>
  );
}

/** Offers that wait for your answer, and your own that wait for someone's. */
export function Offers() {
  const { view, nameOf } = useBoard();
  const { act, may } = usePlay();
  const incoming = view.offers.filter((offer) => offer.to === view.seat);
  const asked = view.offers.filter((offer) => offer.by === view.seat).map((offer) => nameOf(offer.to));
  return (
    <ul class="offers" aria-live="polite" aria-label={t("offers")}>
      <TakeBack />
      {incoming.map((offer, index) => (
        <Incoming key={JSON.stringify(offer)} offer={offer} lead={index === 0 && !may("pass")} />
      ))}
      {may("withdraw") && (
        <li class="panel">
          <p>{t("offer-out", { names: listed(asked) })}</p>
          <Button tone="small" move="withdraw" onClick={() => act("withdraw")}>
            {t("withdraw")}
          </Button>
        </li>
      )}
    </ul>
  );
}
