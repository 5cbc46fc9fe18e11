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
import { Choice, Stepper } from "../ui/fields";
import { useDoubt } from "./doubt";

const ANYONE = "anyone";
const PICKS: OfferView["picks"][] = ["last", "first", "alternately", "second"];

/** The terms of help, from the fighter's side or a would-be helper's. `answering` makes it a counter-offer. */
export function HelpSheet({ answering }: { answering?: OfferView }) {
  const { view, nameOf } = useBoard();
  const { act, advised } = usePlay();
  const { combat, turn_number: turn } = view;
  const asking = combat?.fighter === view.seat;
  const owner = asking ? "play" : seatWord(combat?.fighter ?? 0);
  const advice = advised?.action.verb === "ask" ? advised.action : null;
  const helpers = Object.entries(combat?.with_help ?? {}).map(([seat, odds]) => ({
    seat: Number(seat),
    odds,
  }));
  const enough = helpers.filter(({ odds }) => odds[2]);
  // Asking everyone invites a yes from someone too weak to turn the fight.
  const best = enough.length < helpers.length && enough[0] ? seatWord(enough[0].seat) : ANYONE;
  const [whom, setWhom] = useDraft(
    "whom",
    turn,
    answering ? seatWord(answering.by) : (advice?.player ?? best),
  );
  const [count, setCount] = useDraft("share", turn, answering?.treasures ?? advice?.treasures ?? 1);
  const [picks, setPicks] = useDraft("picks", turn, answering?.picks ?? advice?.picks ?? "last");
  const items = useWares()(owner, combat?.fighter ?? 0);
  const [picked, setPicked] = useDraft("help", turn, keysOf(items, answering?.words ?? []));
  const { priceOf } = useAppraisal([]);
  const doubt = useDoubt(asking ? { verb: "ask", player: whom } : { verb: "volunteer" });
  useHold(true);
  const title = asking ? t("ask-help") : t("volunteer");
  if (!combat) return <TableSheet title={title}>{t("combat-over")}</TableSheet>;

  const treasures = Math.min(count, combat.treasures);
  const odds = ({ seat, odds: [players, monsters, winning] }: (typeof helpers)[number]) =>
    t("helper-odds", { name: nameOf(seat), players, monsters, winning: String(winning) });
  const yours = helpers.find(({ seat }) => seat === view.seat);
  const send = () =>
    act(
      asking
        ? { verb: "ask", player: whom, treasures, picks, cards: wordsOf(items, picked) }
        : { verb: "volunteer", treasures, picks, taking: wordsOf(items, picked) },
    );
  return (
    <TableSheet title={title}>
      {asking ? (
        <Choice
          label={t("ask-whom")}
          value={whom}
          onChange={setWhom}
          options={[
            ...helpers.map((helper): [string, string] => [seatWord(helper.seat), odds(helper)]),
            [ANYONE, t("anyone")],
          ]}
        />
      ) : (
        yours && doubt === null && <p>{odds(yours)}</p>
      )}
      {doubt && (
        <p class="trouble" role="alert">
          {doubt}
        </p>
      )}
      <Stepper
        label={t("helper-share", { of: combat.treasures })}
        value={treasures}
        min={0}
        max={combat.treasures}
        onChange={setCount}
      />
      {treasures > 0 && combat.treasures > 1 && (
        <Choice
          label={t("pick-order")}
          value={picks}
          onChange={setPicks}
          options={PICKS.map((picks) => [picks, t("picks", { picks })])}
        />
      )}
      {items.some(({ word }) => priceOf(word)) && (
        <details open={picked.length > 0 || undefined}>
          <summary>{t("items-on-top")}</summary>
          <ItemPicker
            label={t("items-of", { name: nameOf(combat.fighter) })}
            wares={items}
            priceOf={priceOf}
            picked={picked}
            onChange={setPicked}
          />
        </details>
      )}
      <div class="sheet-foot stack">
        <Button tone="primary" icon="shaking-hands" onClick={send}>
          {t("make-offer")}
        </Button>
      </div>
    </TableSheet>
  );
}
