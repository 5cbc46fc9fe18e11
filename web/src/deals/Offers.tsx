import { CardLink } from "../cards/Zoom";
import { listed, t } from "../i18n/text";
import type { OfferView } from "../net/wire";
import { Avatar } from "../pieces/Avatar";
import { type Copy, copiesOf, useCopyName } from "../state/belongings";
import { useBoard } from "../state/board";
import { seatWord, usePlay } from "../state/play";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { useDoubt } from "./doubt";
import { HelpSheet } from "./HelpSheet";
import { TradeSheet } from "./TradeSheet";
import "./offers.css";

/** Stands for a card in a sentence. No message or name has it. */
const GAP = "\0";

/** A sentence in which `cards` are named, each as a link to the card. */
function Naming({ copies, sentence }: { copies: Copy[]; sentence: (cards: string) => string }) {
  const copyName = useCopyName();
  const pieces = sentence(listed(copies.map(() => GAP))).split(GAP);
  return pieces.flatMap((text, at) => {
    const copy = copies[at];
    return [text, copy ? <CardLink card={copy.card}>{copyName(copy)}</CardLink> : " "];
  });
}

function Terms({ offer }: { offer: OfferView }) {
  const { view, seatAt, nameOf } = useBoard();
  const { kind, by, to, treasures, picks, giving, taking, words } = offer;
  const doubt = useDoubt(kind === "trade" ? null : { verb: "accept", player: seatWord(by) });
  const copies = (owner: number, named: string[]) =>
    named.flatMap((word) => copiesOf(seatAt(owner)).find((copy) => copy.word === word) ?? []);
  const odds = view.combat?.with_help[kind === "ask" ? to : by];
  const name = nameOf(by);
  const gift = taking.length === 0 ? t("offer-is-gift", { name }) : t("offer-wants-gift", { name });
  const isGift = kind === "trade" && (giving.length === 0 || taking.length === 0);
  return (
    <p>
      {isGift ? gift : t("offer", { kind, name, count: treasures })}{" "}
      {kind !== "trade" && treasures > 0 && `${t("offer-picks", { picks })} `}
      {giving.length > 0 && (
        <Naming
          copies={copies(by, words.slice(0, giving.length))}
          sentence={(cards) => t("offer-you-get", { cards })}
        />
      )}
      {taking.length > 0 && (
        <Naming
          copies={copies(to, words.slice(giving.length))}
          sentence={(cards) => t("offer-you-give", { cards })}
        />
      )}
      {kind !== "trade" && odds && t("offer-odds", { players: odds[0], monsters: odds[1] })}
      {doubt && <strong class="trouble"> {doubt}</strong>}
    </p>
  );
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

/** Offers that wait for your answer, and your own that wait for someone's. */
export function Offers() {
  const { view, nameOf } = useBoard();
  const { act, may } = usePlay();
  const incoming = view.offers.filter((offer) => offer.to === view.seat);
  const own = view.offers.filter((offer) => offer.by === view.seat);
  const names = listed(own.map((offer) => nameOf(offer.to)));
  const gifts = own.every(({ kind, taking }) => kind === "trade" && taking.length === 0);
  return (
    <ul class="offers" aria-live="polite" aria-label={t("offers")}>
      {incoming.map((offer, index) => (
        <Incoming key={JSON.stringify(offer)} offer={offer} lead={index === 0 && !may("pass")} />
      ))}
      {may("withdraw") && (
        <li class="panel">
          <p>{gifts ? t("gift-out", { names }) : t("offer-out", { names })}</p>
          <Button tone="small" move="withdraw" onClick={() => act("withdraw")}>
            {t("withdraw")}
          </Button>
        </li>
      )}
    </ul>
  );
}
