import { t } from "../i18n/text";
import type { Feats } from "../net/wire";
import { seatColour } from "../pieces/Avatar";

/** Lines are set this many percent apart, so that players of one level do not hide each other. */
const SPREAD = 1.2;
/** With more levels than this, every second one gets a line. */
const MOST_LINES = 12;

/** It is laid out in percent, so that its figures keep their size on any screen. */
export function LevelChart({ players }: { players: Feats[] }) {
  const turns = Math.max(1, ...players.map(({ levels }) => levels.length - 1));
  const highest = Math.max(2, ...players.flatMap(({ levels }) => levels));
  const y = (level: number) => 100 - ((level - 1) / (highest - 1)) * 100;
  return (
    <svg class="level-chart" role="img" aria-label={t("chart", { turns })}>
      {Array.from({ length: highest }, (_, index) => index + 1)
        .filter((level) => highest <= MOST_LINES || level % 2 === 0)
        .map((level) => (
          <g key={level}>
            <line x2="100%" y1={`${y(level)}%`} y2={`${y(level)}%`} />
            <text x="-0.4em" y={`${y(level)}%`} dy="0.35em" text-anchor="end">
              {level}
            </text>
          </g>
        ))}
      <text x="50%" y="100%" dy="1.5em" text-anchor="middle">
        {t("chart", { turns })}
      </text>
      <svg viewBox={`0 0 ${turns} 100`} preserveAspectRatio="none" aria-hidden="true">
        {players.map(({ name, levels }, seat) => {
          const shift = (seat - (players.length - 1) / 2) * SPREAD;
          const points = levels.map((level, turn) => `${turn},${y(level) + shift}`).join(" ");
          return <polyline key={name} points={points} style={seatColour(seat)} />;
        })}
      </svg>
    </svg>
  );
}
