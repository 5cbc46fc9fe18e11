import { t } from "../i18n/text";
import type { CombatView } from "../net/wire";
import { Icon } from "../ui/Icon";
import "./tug.css";

type Standing = Pick<CombatView, "players" | "monsters" | "winning" | "runner">;

/** The two strengths as a tug of war: the knot slides towards the side that is losing. */
export function Tug({ combat: { players, monsters, winning, runner } }: { combat: Standing }) {
  const lead = players - monsters;
  const share = 50 + 40 * Math.tanh((lead + (winning ? 0.5 : -0.5)) / 9);
  const state = runner !== null ? "running" : winning ? "winning" : "losing";
  return (
    <div class={`tug ${state}`} style={{ "--share": `${share}%` }}>
      <b class="tug-total heroes" key={`players ${players}`}>
        <span class="unseen">{t("players-strength")}</span> {players}
      </b>
      <div class="tug-rope">
        <span class="tug-knot">
          <Icon name={state === "running" ? "run" : "crossed-swords"} />
        </span>
        <output>{t("tug", { state, gap: Math.max(winning ? lead : -lead, 0) })}</output>
      </div>
      <b class="tug-total foes" key={`monsters ${monsters}`}>
        <span class="unseen">{t("monsters-strength")}</span> {monsters}
      </b>
    </div>
  );
}

/** The two strengths alone, for a sheet that may cover the rope. */
export function Score({ combat: { players, monsters } }: { combat: Standing }) {
  return (
    <p class="score">
      <b>
        <span class="unseen">{t("players-strength")}</span> {players}
      </b>
      <b>
        <span class="unseen">{t("monsters-strength")}</span> {monsters}
      </b>
    </p>
  );
}
