import { useState } from "preact/hooks";
import { boxQuery, useGet } from "../net/api";
import type { Entry } from "../net/wire";
import { Trouble } from "../pages/Page";
import { useSession } from "../table/session";
import { ENGLISH, language, t } from "../text";
import "./rule.css";

export function RuleText({ entry }: { entry: Entry }) {
  return (
    <article class="rule" lang={entry.kind === "card" ? undefined : ENGLISH}>
      <b>{entry.title}</b> {entry.kind !== "card" && <span class="faint">{entry.id}</span>}
      <p>{entry.text}</p>
    </article>
  );
}

export function InEnglish() {
  return language === ENGLISH ? null : <p class="faint">{t("rulebook-in-english")}</p>;
}

/** Why something is not allowed, with the rule behind it one tap away. */
export function Reason({ reason, rule }: { reason: string; rule: string | null }) {
  const [open, setOpen] = useState(false);
  const box = boxQuery(useSession().table.settings);
  const { data, trouble } = useGet<Entry>(open && rule ? `rules/${encodeURIComponent(rule)}?${box}` : null);
  return (
    <div class="stack reason">
      <p>
        {reason}{" "}
        {rule && (
          <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {t("show-rule")}
          </button>
        )}
      </p>
      {data && data.kind !== "card" && <InEnglish />}
      {data && <RuleText entry={data} />}
      <Trouble reason={trouble} />
    </div>
  );
}
