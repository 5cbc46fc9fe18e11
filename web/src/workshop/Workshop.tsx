import { useMemo, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { useGet } from "../net/api";
import type { Draft, Guide, UnknownColumn } from "../net/wire";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { DeadEnd, Page } from "../ui/Page";
import { Trouble } from "../ui/Trouble";
import { Bench } from "./Bench";
import { ColumnsSheet } from "./ColumnsSheet";
import { type Row, useDraft, useUpgrade } from "./draft";
import { Editor } from "./Editor";
import { DownloadSheet, DropZone, MergeSheet, OpenButton, upload } from "./files";
import { PlaySheet, type Waiting } from "./PlaySheet";
import { Print } from "./Print";
import { flawOf, useProofs } from "./proofs";
import { Welcome } from "./Welcome";
import "./workshop.css";

/** A bigger pack takes too long to check at every keystroke, so then only the open card is. */
const CHECKED_AS_ONE = 100;

/** What is open over the bench: a card by its place, a file that has been read or needs answers, or a task. */
type Open =
  | { card: number; fresh?: boolean }
  | { file: Draft }
  | { asking: File; unknown: UnknownColumn[] }
  | { task: "play" | "download" | "print" };

/** A name that no card has yet, since two cards cannot share one. */
function freeName(name: string, rows: Row[]): string {
  const taken = new Set(rows.map((row) => row.name));
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  return free;
}

/** A card last, after those that it may name or clash with. */
function withKin(card: Row, rows: Row[]): Row[] {
  const matters = (row: Row) => ["race", "class", "pack"].includes(row.kind ?? "") || row.name === card.name;
  return [...rows.filter((row) => row !== card && matters(row)), card];
}

function Room({ guide, lobby }: { guide: Guide; lobby?: Waiting }) {
  const { draft, kept, edit, replace, undo } = useDraft();
  const { rows } = draft;
  const [open, setOpen] = useState<Open | null>(null);
  const [news, setNews] = useState<string | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [reading, setReading] = useState(false);
  const [remarks, setRemarks] = useState<string[]>([]);
  const at = open && "card" in open ? open.card : -1;
  const edited = rows[at];
  const alone = !!edited && rows.length > CHECKED_AS_ONE;
  const { proofs, current, troubles } = useProofs(rows, alone);
  const kin = useMemo(() => (alone ? withKin(edited, rows) : []), [alone, rows, at]);
  const nearby = useProofs(kin);
  const close = () => setOpen(null);
  const fail = (error: Error) => setTrouble(error.message);

  const insert = (row: Row, at: number) => {
    edit({
      ...draft,
      rows: rows.toSpliced(at, 0, { ...row, id: "", replaces: "", name: freeName(row.name ?? "", rows) }),
    });
    setOpen({ card: at, fresh: true });
  };
  const create = () => insert({ ...guide.kinds[0]?.start, name: t("card-unnamed") }, 0);
  const settle = (next: Draft, told: string) => {
    if (rows.length > 0) replace(next);
    else edit(next);
    setNews(told);
    close();
  };
  const take = (next: Draft) => settle(next, t("news-opened", { count: next.rows.length }));
  const read = (file: File, columns?: [string, string][]) => {
    setTrouble(null);
    setRemarks([]);
    setReading(true);
    if (columns) close();
    upload(file, columns)
      .then((opened) => {
        if (opened.unknown.length > 0) return setOpen({ asking: file, unknown: opened.unknown });
        setOpen({ file: opened.draft });
        setRemarks(opened.remarks);
      }, fail)
      .finally(() => setReading(false));
  };
  // Decided when the file has come, as cards may have been made while it was on its way.
  if (open && "file" in open && rows.length === 0) take(open.file);

  const sound = proofs.map((proof) => !!proof && !flawOf(proof));
  const leftOut = sound.filter((good) => !good).length;
  const ready = current && troubles.length === 0 && sound.includes(true);
  const task = open && "task" in open ? open.task : null;
  if (task === "print")
    return (
      <Print
        faces={proofs.flatMap((proof, index) => (sound[index] && proof?.face) || [])}
        leftOut={leftOut}
        onBack={close}
      />
    );

  return (
    <div class="stack" aria-busy={reading || (!current && !alone && troubles.length === 0)}>
      {lobby && (
        <p>
          <Button tone="small" icon="exit-door" onClick={lobby.leave}>
            {t("back-to-table")}
          </Button>
        </p>
      )}
      {rows.length > 0 && (
        <section class="panel padded workshop-tools">
          <TextField
            label={t("pack-name")}
            value={draft.name}
            maxLength={guide.name_limit}
            placeholder={t("pack-unnamed")}
            onChange={(name) => edit({ ...draft, name })}
          />
          <OpenButton onFile={read} />
          <Button icon="save-arrow" onClick={() => setOpen({ task: "download" })}>
            {t("file-download")}
          </Button>
          <Button icon="scissors" disabled={!ready} onClick={() => setOpen({ task: "print" })}>
            {t("print-open")}
          </Button>
          <Button tone="primary" icon="boot-kick" disabled={!ready} onClick={() => setOpen({ task: "play" })}>
            {t("play-title")}
          </Button>
        </section>
      )}
      {[trouble, ...troubles, !kept && t("not-kept")].map(
        (reason) =>
          reason && (
            <div key={reason} class="panel padded">
              <Trouble reason={reason} />
            </div>
          ),
      )}
      {remarks.length > 0 && (
        <div class="panel padded stack">
          <h2>{t("file-remarks")}</h2>
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          <p>
            <Button tone="small" onClick={() => setRemarks([])}>
              {t("ok")}
            </Button>
          </p>
        </div>
      )}
      {rows.length === 0 ? (
        <Welcome guide={guide} onFile={read} onNew={create} onStart={take} onTrouble={fail} />
      ) : (
        <Bench
          rows={rows}
          proofs={proofs}
          guide={guide}
          onEdit={(card) => setOpen({ card })}
          onNew={create}
        />
      )}
      {(reading || undo) && (
        <div class="panel row workshop-news">
          <output>{reading ? t("file-reading") : (news ?? t("news-earlier"))}</output>
          {undo && !reading && (
            <>
              <Button tone="small" icon="anticlockwise-rotation" onClick={undo}>
                {t("undo")}
              </Button>
              <Button tone="small" onClick={() => edit(draft)}>
                {t("ok")}
              </Button>
            </>
          )}
        </div>
      )}
      <DropZone onFile={read} />
      {edited && (
        <Editor
          key={at}
          row={edited}
          fresh={!!open && "fresh" in open}
          proof={(alone && nearby.proofs.at(-1)) || proofs[at]}
          guide={guide}
          trouble={(alone ? nearby.troubles : troubles)[0]}
          onChange={(row) => edit({ ...draft, rows: rows.with(at, row) })}
          onDuplicate={() => insert(edited, at + 1)}
          onDelete={() =>
            settle({ ...draft, rows: rows.toSpliced(at, 1) }, t("news-deleted", { name: edited.name ?? "" }))
          }
          onClose={close}
        />
      )}
      {open && "file" in open && rows.length > 0 && (
        <MergeSheet draft={draft} opened={open.file} onSettle={take} onClose={close} />
      )}
      {open && "asking" in open && (
        <ColumnsSheet
          unknown={open.unknown}
          guide={guide}
          onAnswer={(columns) => read(open.asking, columns)}
          onClose={close}
        />
      )}
      {task === "download" && <DownloadSheet draft={draft} onClose={close} />}
      {task === "play" && (
        <PlaySheet
          draft={{ ...draft, rows: rows.filter((_, index) => sound[index]) }}
          leftOut={leftOut}
          lobby={lobby}
          onClose={close}
        />
      )}
    </div>
  );
}

export function Workshop({ lobby }: { lobby?: Waiting }) {
  const { data: guide, trouble } = useGet<Guide>("workshop/guide");
  const upgrade = useUpgrade();
  const reason = trouble ?? upgrade.trouble;
  if (reason) return <DeadEnd reason={reason} />;
  return (
    <Page title={t("workshop")}>
      {guide && upgrade.ready ? (
        <Room guide={guide} lobby={lobby} />
      ) : (
        <output class="banner">{t("connecting")}</output>
      )}
    </Page>
  );
}
