import { useState } from "preact/hooks";
import { toggled } from "../cards/ItemPicker";
import { folded, t } from "../i18n/text";
import { boxQuery, useGet } from "../net/api";
import { type Catalogue, DEALS, type Rules, type Settings, USUAL_RULES, WINNING_LEVELS } from "../net/wire";
import { useSession } from "../state/session";
import { Choice, SearchField, Stepper, Toggle } from "../ui/fields";
import { Boxes } from "./Boxes";

const PACES: Settings["pace"][] = ["standard", "rulebook", "relaxed", "untimed"];
const BOT_SPEEDS: Settings["bot_speed"][] = ["slow", "normal", "fast", "instant"];
const TURN_CLOCKS = [0, 30, 60, 120];
const GRACES = [15, 45, 120];
const SWITCHES = [
  "shared_wins",
  "any_table_size",
  "any_sex",
  "removal_ends_combat",
  "listening",
  "cheating",
] as const;
const MATCHES_SHOWN = 6;
/** Where the stepper starts when the table sets its own deal. */
const OWN_DEAL = 4;

function LeftOut({ settings, onChange }: { settings: Settings; onChange: (without: string[]) => void }) {
  const [query, setQuery] = useState("");
  const cards = useGet<Catalogue>(`cards?${boxQuery(settings)}`).data?.cards ?? [];
  const without = settings.rules.without ?? [];
  const words = folded(query);
  const matches = cards.filter(
    ({ id, name, copies }) => words && copies > 0 && !without.includes(id) && folded(name).includes(words),
  );
  return (
    <div>
      <SearchField label={t("leave-out")} value={query} onChange={setQuery} />
      {[...cards.filter(({ id }) => without.includes(id)), ...matches.slice(0, MATCHES_SHOWN)].map(
        ({ id, name }) => (
          <Toggle
            key={id}
            label={name}
            value={without.includes(id)}
            onChange={() => onChange(toggled(without, id))}
          />
        ),
      )}
    </div>
  );
}

/** Packs, edition and house rules. Everyone sees them; the host sets them, before the deal. */
export function RulesForm() {
  const { table, isHost, settings, configure } = useSession();
  const rules = { ...USUAL_RULES, ...settings.rules };
  const rule = (changed: Rules) => configure({ rules: { ...rules, ...changed } });
  const housed = Object.keys(table.settings.rules).filter(
    (name) => !["edition", "epic", "sample"].includes(name),
  ).length;
  return (
    <fieldset
      class="settings stack"
      disabled={!isHost || table.stage === "playing"}
      aria-label={t("table-rules")}
    >
      <Choice
        label={t("edition")}
        value={rules.edition}
        options={(["current", "first"] as const).map((edition) => [edition, t("edition-name", { edition })])}
        onChange={(edition) => rule({ edition })}
      />
      <Boxes />
      <Toggle label={t("epic")} value={rules.epic} onChange={(epic) => rule({ epic })} />
      <Stepper
        label={t("winning-level")}
        value={rules.winning_level}
        {...WINNING_LEVELS}
        onChange={(winning_level) => rule({ winning_level })}
      />
      <details>
        <summary>{t("house-rules", { count: housed })}</summary>
        <div class="stack">
          {SWITCHES.map((name) => (
            <Toggle
              key={name}
              label={t("house-rule", { name })}
              value={rules[name]}
              onChange={(on) => rule({ [name]: on })}
            />
          ))}
          <Toggle
            label={t("own-deal")}
            value={rules.deal !== null}
            onChange={(on) => rule({ deal: on ? OWN_DEAL : null })}
          />
          {rules.deal !== null && (
            <Stepper
              label={t("deal-size")}
              value={rules.deal}
              {...DEALS}
              onChange={(deal) => rule({ deal })}
            />
          )}
          <LeftOut settings={settings} onChange={(without) => rule({ without })} />
        </div>
      </details>
    </fieldset>
  );
}

/** Clocks and bots, which the host may change at any time. */
export function PaceForm() {
  const { isHost, settings, configure } = useSession();
  const spans = (choices: number[]) =>
    choices.map((seconds): [number, string] => [seconds, t("time-span", { seconds })]);
  return (
    <fieldset class="settings stack" disabled={!isHost} aria-label={t("pace")}>
      <Choice
        label={t("time-to-react")}
        value={settings.pace}
        options={PACES.map((pace) => [pace, t("pace-name", { pace })])}
        onChange={(pace) => configure({ pace })}
      />
      <Choice
        label={t("bot-speed")}
        value={settings.bot_speed}
        options={BOT_SPEEDS.map((speed) => [speed, t("speed-name", { speed })])}
        onChange={(bot_speed) => configure({ bot_speed })}
      />
      <details>
        <summary>{t("slow-players")}</summary>
        <div class="stack">
          <Choice
            label={t("turn-clock")}
            value={settings.turn_clock ?? 0}
            options={spans(TURN_CLOCKS)}
            onChange={(seconds) => configure({ turn_clock: seconds || null })}
          />
          <Choice
            label={t("grace")}
            value={settings.grace}
            options={spans(GRACES)}
            onChange={(grace) => configure({ grace })}
          />
          <Toggle
            label={t("stand-ins")}
            value={settings.stand_ins}
            onChange={(stand_ins) => configure({ stand_ins })}
          />
        </div>
      </details>
    </fieldset>
  );
}
