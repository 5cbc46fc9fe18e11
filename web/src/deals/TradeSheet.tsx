import { ItemPicker, keysOf, useWares, wordsOf } from "../cards/ItemPicker";
import { t } from "../i18n/text";
import type { OfferView } from "../net/wire";
import { TableSheet } from "../overlays/Overlays";
import { useBoard } from "../state/board";
import { useDraft } from "../state/drafts";
import { seatWord, usePlay } from "../state/play";
import { useAppraisal } from "../state/prices";
import { useHold } from "../state/useHold";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";

/** A trade or a gift. `answering` makes it a counter-offer. */
export function TradeSheet({ answering }: { answering?: OfferView }) {
  const { view, nameOf } = useBoard();
  const { act } = usePlay();
  const wares = useWares();
  const rivals = [...view.seats.keys()].filter((seat) => seat !== view.seat);
  const [partner, setPartner] = useDraft("partner", null, answering?.by ?? rivals[0] ?? 0);
  const player = seatWord(partner);
  const mine = wares("play", view.seat ?? 0);
  const theirs = wares(player, partner);
  const { words = [], giving = [] } = answering ?? {};
  const [picked, setPicked] = useDraft("trade", null, [
    ...keysOf(theirs, words.slice(0, giving.length)),
    ...keysOf(mine, words.slice(giving.length)),
  ]);
  const { priceOf } = useAppraisal([]);
  useHold(true);
  const cards = wordsOf(mine, picked);
  const taking = wordsOf(theirs, picked);
  return (
    <TableSheet title={t("trade-title")} wide>
      <Choice
        label={t("trade-with")}
        value={partner}
        onChange={setPartner}
        options={rivals.map((seat) => [seat, nameOf(seat)])}
      />
      <div class="columns">
        <ItemPicker
          label={t("you-give")}
          wares={mine}
          priceOf={priceOf}
          picked={picked}
          onChange={setPicked}
        />
        <ItemPicker
          label={t("you-get")}
          wares={theirs}
          priceOf={priceOf}
          picked={picked}
          onChange={setPicked}
        />
      </div>
      <div class="sheet-foot row">
        <p class="faint">{t("trade-help")}</p>
        <Button
          tone="primary"
          icon="trade"
          move="trade"
          disabled={cards.length + taking.length === 0}
          onClick={() => act({ verb: "trade", player, cards, taking })}
        >
          {cards.length > 0 === taking.length > 0
            ? t("make-offer")
            : cards.length > 0
              ? t("offer-gift")
              : t("ask-gift")}
        </Button>
      </div>
    </TableSheet>
  );
}
