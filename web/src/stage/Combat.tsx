import { Chip } from "../cards/Chip";
import { CardButton } from "../cards/Spread";
import { StrengthParts } from "../cards/StrengthParts";
import { listed, t } from "../i18n/text";
import type { CombatView, LastingView, MonsterView } from "../net/wire";
import { Avatar } from "../pieces/Avatar";
import { Die } from "../pieces/Die";
import { Tug } from "../pieces/Tug";
import { LastingList } from "../seats/Lasting";
import { keyed, useBoard } from "../state/board";
import { Icon } from "../ui/Icon";
import "./combat.css";

function Foe({ foe, fleeing }: { foe: MonsterView; fleeing: boolean }) {
  const { status, escape_on } = foe;
  const way = escape_on === null ? t("no-escape") : t("escape-on", { face: escape_on });
  const stamp = status !== "fighting" ? t("monster-status", { status }) : fleeing ? way : null;
  return (
    <li class={status === "fighting" ? "" : "gone"} data-drop={foe.word}>
      <CardButton spot={{ card: foe.card, zone: "table", seat: null }} />
      {stamp && <span class="stamp">{stamp}</span>}
    </li>
  );
}

/** Cards that bear on the fight without adding to a strength. */
function Thrown({ cards }: { cards: string[] }) {
  const { lookAtCard } = useBoard();
  return keyed(cards).map(([key, card]) => (
    <Chip key={key} card={card} onClick={() => lookAtCard({ card, zone: "table", seat: null })} />
  ));
}

export function Combat({ combat }: { combat: CombatView }) {
  const { view, nameOf } = useBoard();
  const { fighter, helper, foes, deal, runner } = combat;
  const heroes = helper === null ? [fighter] : [fighter, helper];
  const thrown = [...new Set(foes.flatMap((foe) => foe.enhancers)), ...combat.played];
  const counted = [...combat.player_parts, ...combat.monster_parts].map((part) => part.source);
  const bears = (effect: LastingView, seat: number) => effect.this_combat || heroes.includes(seat);
  const lasting = view.seats.flatMap((each, seat) => each.lasting.filter((effect) => bears(effect, seat)));
  const waiting = view.ambushes.flatMap(({ cards }) => cards);
  const shown = [...counted, ...waiting, ...[...foes, ...lasting].map(({ card }) => card)];
  const unshown = (cards: string[]) => cards.filter((card) => !shown.includes(card));
  const pending = unshown([...new Set([...view.aside, ...(view.window?.cards ?? [])])]);
  const aim = view.window?.on;
  const forFoes = aim === "monsters" || foes.some(({ word }) => word === aim);
  return (
    <section class="combat" aria-label={t("combat")}>
      <Tug combat={combat} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="side heroes panel" tabIndex={0} data-drop="players">
        <h2>
          {heroes.map((seat) => (
            <Avatar key={seat} seat={seat} />
          ))}
          <span>{listed(heroes.map(nameOf))}</span>
        </h2>
        {view.turn !== fighter && <p class="faint">{t("out-of-turn")}</p>}
        <StrengthParts parts={combat.player_parts} thrown={thrown} />
        {deal && helper !== null && (
          <p class="faint">{t("deal", { name: nameOf(helper), count: deal.treasures })}</p>
        )}
        <Thrown cards={forFoes ? [] : pending} />
        <LastingList shows={(_, seat) => heroes.includes(seat)} />
      </div>
      <ul class="shelf" style={{ "--count": foes.length }}>
        {foes.map((foe) => (
          <Foe key={foe.word} foe={foe} fleeing={runner !== null || !combat.winning} />
        ))}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above */}
      <div class="side foes panel" tabIndex={0} data-drop="monsters">
        <h2>{t("monsters", { count: foes.length })}</h2>
        <StrengthParts parts={combat.monster_parts} thrown={thrown} />
        <p class="faint">
          <Icon name="open-treasure-chest" />{" "}
          {t("spoils", { levels: combat.levels, treasures: combat.treasures })}
        </p>
        <Thrown cards={[...unshown(thrown), ...(forFoes ? pending : [])]} />
        <LastingList shows={(effect, seat) => effect.this_combat && !heroes.includes(seat)} />
      </div>
      {view.roll && (
        <div class="combat-roll">
          <Die key={JSON.stringify(view.roll)} face={view.roll.face} />
          {view.roll.total !== view.roll.face && (
            <b class="panel">{t("roll-total", { total: view.roll.total })}</b>
          )}
        </div>
      )}
    </section>
  );
}
