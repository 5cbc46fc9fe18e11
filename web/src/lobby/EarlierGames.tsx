import { listed, t } from "../i18n/text";
import { useGet } from "../net/api";
import type { Result } from "../net/wire";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";

/** The latest first. */
export function EarlierGames() {
  const { table, watch } = useSession();
  const count = table.earlier_games.length;
  const results = useGet<Result[]>(count > 0 ? `tables/${table.id}/results` : null, count).data ?? [];
  const rows = results.map(({ game, winners }, index) => (
    <li key={game}>
      <p>
        <b>{t("game-number", { number: index + 1 })}</b>{" "}
        {winners.length > 0 && (
          <span class="faint">{t("winners", { names: listed(winners), count: winners.length })}</span>
        )}
      </p>
      <Button tone="small" onClick={() => watch(game)}>
        {t("watch-replay")}
      </Button>
    </li>
  ));
  return <ul class="roster earlier-games">{rows.reverse()}</ul>;
}
