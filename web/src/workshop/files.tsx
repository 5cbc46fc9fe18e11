import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { post } from "../net/api";
import type { Draft, Opened, Written } from "../net/wire";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Trouble } from "../ui/Trouble";
import { merged } from "./merging";

const FORMATS = ["xlsx", "csv", "toml"] as const;
const NAMES_SHOWN = 5;

export function upload(file: File, columns: [heading: string, column: string][] = []): Promise<Opened> {
  const query = new URLSearchParams({ name: file.name });
  for (const [heading, column] of columns) {
    query.append("heading", heading);
    query.append("column", column);
  }
  return post<Opened>(`workshop/read?${query}`, file);
}

export async function download(draft: Draft, format: (typeof FORMATS)[number]): Promise<void> {
  const { base64 } = await post<Written>(`workshop/write/${format}`, draft);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  link.download = `${draft.name.trim() || t("pack-unnamed")}.${format}`;
  link.click();
}

export function OpenButton({ lead, onFile }: { lead?: boolean; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = (field: HTMLInputElement) => {
    if (field.files?.[0]) onFile(field.files[0]);
    // Or the same file, mended, could not be chosen again.
    field.value = "";
  };
  return (
    <>
      <Button tone={lead ? "primary" : undefined} icon="open-folder" onClick={() => input.current?.click()}>
        {lead ? t("file-open-first") : t("file-open")}
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
    </>
  );
}

/** The whole window takes a dropped file. */
export function DropZone({ onFile }: { onFile: (file: File) => void }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const dragged = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, dragged, listening);
    return () => listening.abort();
  }, [onFile]);
  return over ? <div class="drop-zone">{t("file-drop")}</div> : null;
}

export function DownloadSheet({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const [trouble, setTrouble] = useState<string | null>(null);
  return (
    <Sheet title={t("file-download")} onClose={onClose}>
      {FORMATS.map((format) => (
        <div key={format} class="offer-line">
          <Button
            onClick={() => download(draft, format).then(onClose, (error: Error) => setTrouble(error.message))}
          >
            {t("file-format", { format })}
          </Button>
          <p class="faint">{t("file-format-use", { format })}</p>
        </div>
      ))}
      <Trouble reason={trouble} />
    </Sheet>
  );
}

interface Meeting {
  draft: Draft;
  opened: Draft;
  onSettle: (draft: Draft) => void;
  onClose: () => void;
}

/** A file has come while there are cards on the bench. */
export function MergeSheet({ draft, opened, onSettle, onClose }: Meeting) {
  const { rows, updated, added } = merged(draft.rows, opened.rows);
  const names = updated.slice(0, NAMES_SHOWN).map((row) => row.name ?? "");
  const more = updated.length > NAMES_SHOWN ? ["…"] : [];
  return (
    <Sheet title={t("merge-title", { count: opened.rows.length })} onClose={onClose}>
      <div class="offer-line">
        <Button tone="primary" onClick={() => onSettle({ ...draft, rows })}>
          {t("merge-add")}
        </Button>
        <p class="faint">
          {(added.length > 0 || updated.length === 0) && `${t("merge-add-means", { count: added.length })} `}
          {updated.length > 0 &&
            t("merge-updates", { count: updated.length, names: [...names, ...more].join(", ") })}
        </p>
      </div>
      <div class="offer-line">
        <Button onClick={() => onSettle(opened)}>{t("merge-replace")}</Button>
        <p class="faint">{t("merge-replace-means", { count: draft.rows.length })}</p>
      </div>
    </Sheet>
  );
}
