import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import type { Guide, UnknownColumn } from "../net/wire";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { keyOf } from "./Cell";

interface Props {
  unknown: UnknownColumn[];
  guide: Guide;
  onAnswer: (columns: [heading: string, column: string][]) => void;
  onClose: () => void;
}

/** A file has headings that are not known. A note means nothing in the game, and comes back in a download. */
export function ColumnsSheet({ unknown, guide, onAnswer, onClose }: Props) {
  const [columns, setColumns] = useState(() => unknown.map(() => ""));
  return (
    <Sheet title={t("columns-title")} onClose={onClose}>
      {unknown.map(({ heading, sample }, at) => (
        <label key={heading} class="field">
          <span>{heading}</span>
          <select
            value={columns[at]}
            onChange={(event) => setColumns(columns.with(at, event.currentTarget.value))}
          >
            <option value="">{t("columns-note")}</option>
            {guide.columns.map((column) => (
              <option key={column} value={column}>
                {t("column", { column: keyOf(column) })}
              </option>
            ))}
          </select>
          {sample && <small class="faint">{t("columns-sample", { sample })}</small>}
        </label>
      ))}
      <Button
        tone="primary"
        onClick={() => onAnswer(unknown.map(({ heading }, at) => [heading, columns[at] ?? ""]))}
      >
        {t("columns-open")}
      </Button>
    </Sheet>
  );
}
