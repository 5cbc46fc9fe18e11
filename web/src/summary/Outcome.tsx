import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { listed, t } from "../i18n/text";
import type { Feats, Summary } from "../net/wire";
import { seatColour } from "../pieces/Avatar";
import { Icon } from "../ui/Icon";
import { LevelChart } from "./LevelChart";
import "./outcome.css";

const FEATS = [
  ["kills", "crossed-swords"],
  ["helps", "shaking-hands"],
  ["escapes", "run"],
  ["curses", "cursed-star"],
  ["deaths", "tombstone"],
] as const;

function called(player?: Feats): string {
  return player?.bot ? t("bot-named", { name: player.name }) : (player?.name ?? "");
}

/** A finished game in figures. `wins` is the table's tally, by seat; `ending` says what cut it short. */
export function Outcome({ summary, wins, ending }: { summary: Summary; wins?: number[]; ending?: string }) {
  const { winners, players, seed, seed_hash } = summary;
  // Checked here, since the server vouching for itself proves nothing.
  const matches = bytesToHex(sha256(utf8ToBytes(seed))) === seed_hash;
  const names = listed(winners.map((seat) => called(players[seat])));
  const heading = (feat: string, icon: string) => (
    <th key={feat} scope="col">
      <Icon name={icon} />
      <span>{t("feat", { feat })}</span>
    </th>
  );
  return (
    <section class="outcome panel" aria-label={t("summary")}>
      <h2>
        <Icon name="laurels-trophy" />
        <span role="alert">{t("winners", { names, count: winners.length })}</span>
      </h2>
      <LevelChart players={players} />
      <div class="stack">
        {ending && <p>{ending}</p>}
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t("player")}</span>
              </th>
              {heading("level", "upgrade")}
              {FEATS.map(([feat, icon]) => heading(feat, icon))}
              {wins && heading("wins", "crown")}
            </tr>
          </thead>
          <tbody>
            {players.map((player, seat) => (
              <tr key={player.name} style={seatColour(seat)}>
                <th scope="row">{called(player)}</th>
                <td>{player.levels.at(-1)}</td>
                {FEATS.map(([feat]) => (
                  <td key={feat}>{player[feat]}</td>
                ))}
                {wins && <td>{wins[seat]}</td>}
              </tr>
            ))}
          </tbody>
        </table>
        <details class="faint">
          <summary class={matches ? "" : "trouble"}>{t("seed-check", { matches: String(matches) })}</summary>
          <p>{t("seed", { seed })}</p>
          <p>{t("seed-hash", { hash: seed_hash })}</p>
        </details>
      </div>
    </section>
  );
}
