import { ItemPicker, keysOf, useWares, wordsOf } from "../cards/ItemPicker";
import { t } from "../i18n/text";
import { TableSheet } from "../overlays/Overlays";
import { useBoard } from "../state/board";
import { useDraft } from "../state/drafts";
import { usePlay } from "../state/play";
import { useAppraisal } from "../state/prices";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/fields";

export function SellSheet() {
  const { view } = useBoard();
  const { act, withVerb, advised } = usePlay();
  const wares = useWares();
  const held = wares("hand", view.seat ?? 0);
  const laid = wares("play", view.seat ?? 0);
  const advice = advised?.action.verb === "sell" ? (advised.action.cards ?? []) : [];
  const [picked, setPicked] = useDraft("sale", null, keysOf([...held, ...laid], advice));
  const [double, setDouble] = useDraft("double", null, true);
  const cards = wordsOf([...held, ...laid], picked);
  const mayDouble = withVerb("sell").some((move) => move.action.card);
  const { priceOf, sale, pending } = useAppraisal(cards, mayDouble && double);
  const { gold = 0, levels = 0, short = 0, doubled = "" } = sale ?? {};
  const picking = { priceOf, picked, onChange: setPicked };
  return (
    <TableSheet title={t("sell-title")} wide>
      <ItemPicker label={t("from-hand")} wares={held} {...picking} />
      <ItemPicker label={t("in-play")} wares={laid} {...picking} />
      {mayDouble && <Toggle label={t("sell-double")} value={double} onChange={setDouble} />}
      <div class="sheet-foot row" aria-busy={pending}>
        <output>{sale && (levels > 0 ? t("sell-total", { gold }) : t("sell-short", { gold, short }))}</output>
        <Button
          tone="primary"
          icon="two-coins"
          move="sell"
          disabled={pending || levels === 0}
          onClick={() => act({ verb: "sell", cards, card: doubled })}
        >
          {t("sell-for", { levels })}
        </Button>
      </div>
    </TableSheet>
  );
}
