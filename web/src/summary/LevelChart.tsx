import { t } from "../i18n/text";
import type { Feats } from "../net/wire";
import { seatColour } from "../pieces/Avatar";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [440, 250, 30, 8, 14, 28];
/** Lines are set this far apart, so that players of one level do not hide each other. */
const SPREAD = 2.5;
/** With more levels than this, every second one gets a line. */
const MOST_LINES = 12;

export function LevelChart({ players }: { players: Feats[] }) {
  const turns = Math.max(1, ...players.map(({ levels }) => levels.length - 1));
  const highest = Math.max(2, ...players.flatMap(({ levels }) => levels));
  const x = (turn: number) => LEFT + (turn / turns) * (WIDTH - LEFT - RIGHT);
  const y = (level: number) => HEIGHT - BOTTOM - ((level - 1) / (highest - 1)) * (HEIGHT - TOP - BOTTOM);
  return (
    <svg class="level-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("chart", { turns })}>
      {Array.from({ length: highest }, (_, index) => index + 1)
        .filter((level) => highest <= MOST_LINES || level % 2 === 0)
        .map((level) => (
          <g key={level}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
              {level}
            </text>
          </g>
        ))}
      <text x={WIDTH / 2} y={HEIGHT - 4} text-anchor="middle">
        {t("chart", { turns })}
      </text>
      {players.map(({ name, levels }, seat) => {
        const shift = (seat - (players.length - 1) / 2) * SPREAD;
        const points = levels.map((level, turn) => `${x(turn)},${y(level) + shift}`).join(" ");
        return <polyline key={name} points={points} style={seatColour(seat)} />;
      })}
    </svg>
  );
}
