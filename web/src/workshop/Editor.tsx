import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/text";
import type { Guide, Proof } from "../net/wire";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Trouble } from "../ui/Trouble";
import { Cell } from "./Cell";
import type { Row } from "./draft";
import { IconPicker } from "./IconPicker";
import { Proofed } from "./Proofed";
import "./editor.css";

/** What few cards need stays folded away. */
const SELDOM = ["tags", "plural", "id", "replaces", "toml"];
/** In front of a cell that the card's kind has no use for. It comes back with a kind that has. */
const ASIDE = "aside:";

interface Props {
  row: Row;
  proof?: Proof;
  guide: Guide;
  trouble?: string;
  /** It has just been made. */
  fresh?: boolean;
  onChange: (row: Row) => void;
  onDuplicate: () => void;
  onDelete: () => void;
  onClose: () => void;
}

export function Editor({
  row,
  proof,
  guide,
  trouble,
  fresh,
  onChange,
  onDuplicate,
  onDelete,
  onClose,
}: Props) {
  const [picking, setPicking] = useState(false);
  /** A new card's bonus is only an example, until it is touched. */
  const example = useRef(!!fresh);
  /** A field does not vanish from under the cursor when it is emptied. */
  const seen = useRef(new Set<string>());
  const fields = useRef<HTMLDivElement>(null);
  const kind = row.kind ?? "";
  const faults = proof?.faults ?? [];
  const form = guide.kinds.find(({ word }) => word === kind);
  const needed = form?.columns ?? [];
  // Any card may have a bonus, but most kinds seldom do.
  const seldom = form?.start.bonus ? SELDOM : ["bonus", ...SELDOM];
  for (const column of ["name", "kind", ...needed, ...Object.keys(row).filter((column) => row[column])])
    seen.current.add(column);
  const columns = guide.columns.filter((column) => seen.current.has(column) && column !== "icon");

  // Start at what needs fixing, or else at the top; a new card's name is ready to be typed over.
  useLayoutEffect(() => {
    const find = (selector: string) => fields.current?.querySelector<HTMLInputElement>(selector);
    fields.current?.closest("dialog")?.scrollTo(0, 0);
    const first = fresh ? find("input") : find("[aria-invalid=true]");
    first?.focus();
    if (fresh) first?.select();
  }, []);

  const changeKind = (word: string) => {
    const [from, to] = [kind, word].map((each) => guide.kinds.find((form) => form.word === each));
    // A kind that was not understood has no cells of its own to put aside.
    if (!from || !to) return onChange({ ...row, kind: word });
    seen.current.clear();
    const cells = Object.entries(row).flatMap(([key, cell]) => {
      const column = key.replace(ASIDE, "");
      if (!cell || (fresh && key === column && cell === from.start[column] && to.columns.includes(column)))
        return [];
      return [
        [to.columns.includes(column) || !guide.columns.includes(column) ? column : ASIDE + column, cell],
      ];
    });
    const kept = cells.filter(([key, cell]) => key !== "effect" || cell !== from.start.effect);
    onChange({ ...to.start, ...Object.fromEntries(kept), kind: word });
  };
  const change = (column: string, value: string) => {
    if (column === "bonus") example.current = false;
    // Or it would add itself to the number that is typed.
    const yields =
      example.current && column === "effect" && /\d/.test(value) && row.bonus === form?.start.bonus;
    onChange({ ...row, ...(yields && { bonus: "" }), [column]: value });
  };
  const cell = (column: string) => (
    <Cell
      key={column}
      column={column}
      kind={kind}
      value={row[column] ?? ""}
      faults={faults.filter((fault) => fault.column === column)}
      guide={guide}
      onChange={column === "kind" ? changeKind : (value) => change(column, value)}
    />
  );
  const pick = (icon: string) => {
    onChange({ ...row, icon });
    setPicking(false);
  };

  return (
    <>
      <Sheet title={t("card-edit")} wide onClose={onClose}>
        <div class="editor" ref={fields}>
          <div class="editor-preview printed">
            <Proofed row={row} proof={proof} guide={guide} />
            <div class="stack">
              <Button icon="palette" onClick={() => setPicking(true)}>
                {t("picture-choose")}
              </Button>
              <Trouble reason={trouble} />
              {faults
                .filter(({ column }) => !columns.includes(column))
                .map(({ reason }) => (
                  <Trouble key={reason} reason={reason} />
                ))}
            </div>
          </div>
          <div class="cells">
            {columns.filter((column) => !seldom.includes(column)).map(cell)}
            <details
              open={
                faults.some(({ column }) => seldom.includes(column)) ||
                !!(row.toml || row.replaces) ||
                (seldom.includes("bonus") && !!row.bonus) ||
                undefined
              }
            >
              <summary>{t("card-seldom")}</summary>
              <div class="cells">{columns.filter((column) => seldom.includes(column)).map(cell)}</div>
            </details>
          </div>
        </div>
        <div class="sheet-foot row editor-foot">
          <Button tone="small" icon="trash-can" onClick={onDelete}>
            {t("card-delete")}
          </Button>
          <Button tone="small" icon="card-draw" onClick={onDuplicate}>
            {t("card-duplicate")}
          </Button>
          <Button tone="primary" onClick={onClose}>
            {t("card-done")}
          </Button>
        </div>
      </Sheet>
      {picking && (
        <IconPicker
          hint={row.name ?? ""}
          chosen={row.icon ?? ""}
          onPick={pick}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
