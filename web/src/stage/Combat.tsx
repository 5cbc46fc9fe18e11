import { CardButton } from "../cards/Spread";
import { thrownInto } from "../cards/sums";
import { Tiles } from "../cards/Tiles";
import { listed, t } from "../i18n/text";
import type { CombatView, LastingView, MonsterView } from "../net/wire";
import { Avatar } from "../pieces/Avatar";
import { Die } from "../pieces/Die";
import { useBoard } from "../state/board";
import { Side } from "./Side";
import { Stakes } from "./Stakes";
import "./combat.css";

function Foe({ foe, fleeing }: { foe: MonsterView; fleeing: boolean }) {
  const { status, escape_on } = foe;
  const way = escape_on === null ? t("no-escape") : t("escape-on", { face: escape_on });
  const stamp = status !== "fighting" ? t("monster-status", { status }) : fleeing ? way : null;
  return (
    <li class={status === "fighting" ? "" : "gone"} data-drop={foe.word}>
      <CardButton
        spot={{ card: foe.card, zone: "table", seat: null }}
        threatens={fleeing && status === "fighting"}
      />
      {stamp && <span class="stamp">{stamp}</span>}
    </li>
  );
}

export function Combat({ combat }: { combat: CombatView }) {
  const { view, face, nameOf } = useBoard();
  const { fighter, helper, foes, runner } = combat;
  const heroes = helper === null ? [fighter] : [fighter, helper];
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
    <section class="combat" aria-label={t("combat")} style={{ "--count": foes.length }}>
      <Stakes combat={combat} />
      <Side
        side="heroes"
        title={listed(heroes.map(nameOf))}
        parts={combat.player_parts}
        cards={forFoes ? [] : pending}
        bears={(_, seat) => heroes.includes(seat)}
      >
        {heroes.map((seat) => (
          <Avatar key={seat} seat={seat} />
        ))}
      </Side>
      <Tiles faces={foes.map(({ card }) => face(card))}>
        {foes.map((foe) => (
          <Foe key={foe.word} foe={foe} fleeing={runner !== null || !combat.winning} />
        ))}
      </Tiles>
      <Side
        side="foes"
        title={t("monsters", { count: foes.length })}
        parts={combat.monster_parts}
        cards={[...unshown(thrownInto(combat)), ...(forFoes ? pending : [])]}
        bears={(effect, seat) => effect.this_combat && !heroes.includes(seat)}
      />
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
