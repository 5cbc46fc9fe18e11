import { useEffect, useState } from "preact/hooks";
import { listed, t } from "../i18n/text";
import type { Glance } from "../net/wire";
import { forgetTable, glances } from "../state/tickets";
import { Button } from "../ui/Button";
import { Trouble } from "../ui/Trouble";

function standing({ stage, awaited, your_move }: Glance): string {
  if (your_move) return t("your-move");
  return awaited.length > 0 ? t("whose-move", { names: listed(awaited) }) : t("glance", { stage });
}

/** In figures, since browsers lack the names of months in some of our languages. */
function when(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "short", timeStyle: "short" });
}

export function OpenGames() {
  const [tables, setTables] = useState<Glance[]>([]);
  const [pages, setPages] = useState(1);
  const [more, setMore] = useState(false);
  const [forgotten, setForgotten] = useState(0);
  const [trouble, setTrouble] = useState<string | null>(null);
  useEffect(() => {
    const read = async () => {
      const found = new Map<string, Glance>();
      for (let page = 0; page < pages; page++) {
        const told = await glances(page);
        for (const glance of told.tables) found.set(glance.table, glance);
        setMore(told.more);
      }
      setTables([...found.values()]);
    };
    // Without the list the home page still works, and any button on it reports the fault.
    read().catch(() => {});
  }, [pages, forgotten]);
  const forget = ({ table, names }: Glance) => {
    if (!confirm(t("really-forget", { names: listed(names) }))) return;
    forgetTable(table).then(
      () => setForgotten((count) => count + 1),
      (error: Error) => setTrouble(error.message),
    );
  };
  if (tables.length === 0) return null;
  return (
    <section class="panel padded stack open-games" aria-label={t("your-games")}>
      <a class="button small to-games" href="#your-games">
        {t("your-games")} ↓
      </a>
      <h2 id="your-games">{t("your-games")}</h2>
      <ul>
        {tables.map((glance) => (
          <li key={glance.table}>
            <a href={`/t/${glance.table}`}>
              <span>
                {listed(glance.names)}
                <small class="faint">
                  {when(glance.updated)}
                  {glance.level !== null && ` · ${t("your-level", { level: glance.level })}`}
                </small>
              </span>
              <b class={glance.your_move ? "trouble" : ""}>{standing(glance)}</b>
            </a>
            <button
              type="button"
              class="button round"
              aria-label={t("forget-table", { names: listed(glance.names) })}
              onClick={() => forget(glance)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      {more && <Button onClick={() => setPages(pages + 1)}>{t("older-games")}</Button>}
      <Trouble reason={trouble} />
    </section>
  );
}
