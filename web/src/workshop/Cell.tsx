import { useId } from "preact/hooks";
import { ENGLISH, language, t } from "../i18n/text";
import type { Fault, Guide } from "../net/wire";
import { Choice, Toggle } from "../ui/fields";

const FIGURES = ["copies", "level", "treasures", "levels", "bonus", "gold"];
const FLAGS = ["big", "replaces"];
const PROSE = ["effect", "bad stuff", "flavor", "toml"];

interface Props {
  column: string;
  kind: string;
  value: string;
  faults: Fault[];
  guide: Guide;
  onChange: (value: string) => void;
}

/** A catalogue's keys have no spaces. */
export function keyOf(column: string): string {
  return column.replace(" ", "-");
}

function Faults({ id, faults }: { id?: string; faults: Fault[] }) {
  return (
    <div id={id} class="faults" aria-live="polite">
      {faults.map(({ reason, warning, unread }) => (
        <p key={reason} class={warning ? "faint" : "trouble"}>
          {unread.length > 0 && (
            <span class="misread" lang={ENGLISH} aria-hidden="true">
              {unread.map((piece, at) => (at % 2 ? <u key={`${at} ${piece}`}>{piece}</u> : piece))}
            </span>
          )}
          {reason}
        </p>
      ))}
    </div>
  );
}

/** The phrases that fit this cell. One that is picked goes on its end, for the visitor to put their figures in. */
function Phrases({ column, kind, value, guide, onChange }: Props) {
  const fitting = guide.phrases.filter((phrase) => phrase.column === column && phrase.kinds.includes(kind));
  if (fitting.length === 0) return null;
  const pick = (list: HTMLSelectElement) => {
    const prefilled = value === guide.kinds.find(({ word }) => word === kind)?.start[column];
    onChange([prefilled ? "" : value.replace(/[;\s]+$/, ""), list.value].filter(Boolean).join("; "));
    list.value = "";
  };
  const label = t("phrase-pick", { column: keyOf(column) });
  return (
    <>
      {language !== ENGLISH && <p class="faint">{t("phrases-in-english")}</p>}
      <select class="phrases" aria-label={label} onChange={(event) => pick(event.currentTarget)}>
        <option value="">{label}</option>
        {fitting.map(({ example }) => (
          <option key={example} lang={ENGLISH}>
            {example}
          </option>
        ))}
      </select>
    </>
  );
}

function Typed(props: Props) {
  const { column, kind, value, faults, onChange } = props;
  const id = useId();
  const field = {
    id,
    value,
    placeholder: t("column-example", { column: keyOf(column), kind }),
    "aria-invalid": faults.some(({ warning }) => !warning),
    "aria-describedby": `${id}-faults`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
  };
  const figure = FIGURES.includes(column);
  return (
    <div class={`field cell ${figure && faults.length === 0 ? "figure" : ""}`} data-column={column}>
      <span>
        <label for={id}>{t("column", { column: keyOf(column) })}</label>
      </span>
      {PROSE.includes(column) ? (
        <textarea {...field} rows={2} spellcheck={column === "flavor"} />
      ) : (
        // A phone's number pad has no minus sign.
        <input {...field} autocomplete="off" inputMode={figure && column !== "bonus" ? "numeric" : "text"} />
      )}
      <Faults id={`${id}-faults`} faults={faults} />
      <Phrases {...props} />
    </div>
  );
}

function optionsFor(column: string, guide: Guide): [string, string][] | undefined {
  if (column === "kind") return guide.kinds.map(({ word, name }) => [word, name]);
  if (column === "slot") return [["", t("slot-none")], ...guide.slots];
  if (column === "hands") return ["", "1", "2"].map((count) => [count, t("hands", { count: Number(count) })]);
}

/** One cell of a card's row, as the field that suits it, with what is wrong with it beneath. */
export function Cell(props: Props) {
  const { column, value, faults, guide, onChange } = props;
  const label = t("column", { column: keyOf(column) });
  const options = optionsFor(column, guide);
  if (!options && !FLAGS.includes(column)) return <Typed {...props} />;
  // A sheet may say it in its own words.
  if (value && !options?.some(([word]) => word === value)) options?.push([value, value]);
  return (
    <div class="cell" data-column={column}>
      {options ? (
        <Choice label={label} value={value} options={options} onChange={onChange} />
      ) : (
        <Toggle label={label} value={value !== ""} onChange={(on) => onChange(on ? "yes" : "")} />
      )}
      <Faults faults={faults} />
    </div>
  );
}
