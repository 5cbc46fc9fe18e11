import type { ComponentChildren } from "preact";
import { t } from "../i18n/text";
import type { Player } from "../net/wire";
import { Avatar, seatColour } from "../pieces/Avatar";
import { useBoard } from "../state/board";
import { Icon } from "../ui/Icon";
import "./plaque.css";

export function useTraits(seat: number): string {
  const { seatAt, faces } = useBoard();
  const { traits, dead } = seatAt(seat);
  if (dead) return t("dead");
  const names = traits.map((trait) => faces.get(trait)?.name ?? t("default-trait", { trait }));
  // "Elf Wizard" reads well, but names of several words would run into each other.
  return names.join(names.some((name) => name.includes(" ")) ? " · " : " ");
}

/** Who someone is and how they stand. Pressing it lays out their cards. */
export function Plaque({
  seat,
  player,
  children,
}: {
  seat: number;
  player?: Player;
  children?: ComponentChildren;
}) {
  const { view, seatAt, lookAtSeat } = useBoard();
  const { name, level, strength, backs, sex } = seatAt(seat);
  const traits = useTraits(seat);
  const held = Object.values(backs).reduce((sum, count) => sum + count, 0);
  const absence = player && player.presence !== "here" && !player.bot ? player.presence : null;
  const steps = Array.from({ length: view.winning_level }, (_, index) => index + 1);
  return (
    <button
      type="button"
      class={`plaque panel ${view.turn === seat ? "active" : ""} ${level >= view.winning_level - 1 ? "close" : ""}`}
      style={seatColour(seat)}
      data-anchor={`seat-${seat}`}
      data-drop={`@${seat}`}
      aria-current={view.turn === seat}
      onClick={() => lookAtSeat(seat)}
    >
      <span class="plaque-face">
        <Avatar seat={seat} />
      </span>
      <b class="plaque-name">
        {player?.bot && (
          <span class="plaque-bot" title={t("bot")}>
            <Icon name="vintage-robot" />
            <span class="unseen">{t("bot")}</span>
          </span>
        )}
        {name}
      </b>
      <span class="plaque-level" key={level}>
        <small>{t("card-level")}</small> {level}
      </span>
      <span class="plaque-traits">
        <Icon name={sex} />
        <span class="unseen">{t("sex", { sex })}</span> {traits}
      </span>
      <span class="plaque-figures">
        <span title={t("strength")}>
          <Icon name="crossed-swords" />
          <span class="unseen">{t("strength")}</span> {strength}
        </span>
        <span title={t("cards-in-hand")} class="plaque-held">
          <Icon name="poker-hand" />
          <span class="unseen">{t("cards-in-hand")}</span> {held}
        </span>
      </span>
      <span class="plaque-track">
        {steps.map((step) => (
          <i key={step} class={step <= level ? "reached" : ""} />
        ))}
      </span>
      {absence && <span class="plaque-absence">{t("presence", { presence: absence })}</span>}
      {children}
    </button>
  );
}
