import { useState } from "preact/hooks";
import { Card, CardBack } from "../cards/Card";
import { t } from "../i18n/text";
import type { Face } from "../net/wire";
import { Button } from "../ui/Button";
import { useBackToClose } from "../ui/back";
import { Choice, Toggle } from "../ui/fields";
import "./print.css";

const PAPERS = ["a4", "letter"] as const;
const ACROSS = 3;
const PER_SHEET = ACROSS * ACROSS;
/** More at a time would stall a browser's print dialog. */
const SHEETS_AT_ONCE = 25;
const LETTER_LANDS = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function usualPaper(): (typeof PAPERS)[number] {
  return LETTER_LANDS.includes(navigator.language.split("-")[1] ?? "") ? "letter" : "a4";
}

/** Short lines in the margin, in line with every edge of a card. */
function CutMarks() {
  const edges = Array.from({ length: ACROSS + 1 }, (_, edge) => edge / ACROSS);
  return ["across", "down"].flatMap((way) =>
    edges.map((at) => <span key={`${way} ${at}`} class={`cut ${way}`} style={{ "--at": at }} />),
  );
}

function Paper({ faces, backs }: { faces: Face[]; backs?: boolean }) {
  return (
    <div class={`paper ${backs ? "backs" : "fronts"}`}>
      <div class="paper-cards">
        {faces.map((face, place) => (
          <div key={place}>{backs ? <CardBack deck={face.deck} /> : <Card face={face} />}</div>
        ))}
        {!backs && <CutMarks />}
        {!backs && <small>{t("credit-icons")}</small>}
      </div>
    </div>
  );
}

/** Every copy of these cards at poker size, nine to a sheet. */
export function Print({ faces, leftOut, onBack }: { faces: Face[]; leftOut: number; onBack: () => void }) {
  const [paper, setPaper] = useState(usualPaper);
  const [backs, setBacks] = useState(true);
  const [batch, setBatch] = useState(0);
  useBackToClose(onBack);
  const copies = faces.flatMap((face) => Array<Face>(face.copies).fill(face));
  const sheets = chunks(copies, PER_SHEET);
  const batches = chunks(sheets, SHEETS_AT_ONCE);
  const span = (index: number) => {
    const first = index * SHEETS_AT_ONCE + 1;
    return t("print-batch", { first, last: Math.min(first + SHEETS_AT_ONCE - 1, sheets.length) });
  };
  return (
    <>
      <section class="panel padded stack print-options">
        <h2>{t("print-amount", { cards: copies.length, sheets: sheets.length })}</h2>
        {leftOut > 0 && <p class="trouble">{t("left-out", { count: leftOut })}</p>}
        <Choice
          label={t("print-paper")}
          value={paper}
          onChange={setPaper}
          options={PAPERS.map((paper) => [paper, t("print-paper-name", { paper })])}
        />
        {batches.length > 1 && (
          <Choice
            label={t("print-batches")}
            value={batch}
            onChange={setBatch}
            options={batches.map((_, index) => [index, span(index)])}
          />
        )}
        <Toggle label={t("print-backs")} value={backs} onChange={setBacks} />
        <p class="faint">{backs ? t("print-advice-duplex") : t("print-advice")}</p>
        <div class="row">
          <Button tone="primary" icon="scissors" onClick={() => print()}>
            {t("print-now")}
          </Button>
          <Button onClick={onBack}>{t("print-leave")}</Button>
        </div>
      </section>
      <div class={`papers printed ${paper}`}>
        {batches[batch]?.flatMap((faces, index) => [
          <Paper key={index} faces={faces} />,
          backs && <Paper key={`backs ${index}`} faces={faces} backs />,
        ])}
      </div>
    </>
  );
}
