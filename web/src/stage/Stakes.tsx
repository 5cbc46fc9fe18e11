import { listed, t } from "../i18n/text";
import type { CombatView } from "../net/wire";
import { Tug } from "../pieces/Tug";
import { useBoard } from "../state/board";
import { Icon } from "../ui/Icon";
import "./stakes.css";

/** How a fight stands and what hangs on it. It is in view for as long as the fight is. */
export function Stakes({ combat }: { combat: CombatView }) {
  const { view, nameOf } = useBoard();
  const { fighter, helper, deal, levels, treasures, would_win } = combat;
  return (
    <div class="stakes">
      <Tug combat={combat} />
      <p>
        {would_win.length > 0 && (
          <b class="ending">
            <Icon name="laurels-trophy" />{" "}
            {t("fight-wins-game", { names: listed(would_win.map(nameOf)), count: would_win.length })}
          </b>
        )}
        <span>
          <Icon name="open-treasure-chest" /> {t("spoils", { levels, treasures })}
        </span>
        {deal && helper !== null && <span>{t("deal", { name: nameOf(helper), count: deal.treasures })}</span>}
        {view.turn !== fighter && <span>{t("out-of-turn")}</span>}
      </p>
    </div>
  );
}
