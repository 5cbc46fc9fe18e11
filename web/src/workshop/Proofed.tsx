import { Card } from "../cards/Card";
import { t } from "../i18n/text";
import type { Face, Guide, Proof } from "../net/wire";
import type { Row } from "./draft";

/** As much of a card as its row tells, for while the server can make nothing of it. */
function sketch(row: Row, proof: Proof | undefined, guide: Guide): Face {
  const kind = guide.kinds.find(({ word }) => word === row.kind);
  const iconExists = proof?.faults.every(({ column }) => column !== "icon");
  return {
    id: "",
    name: row.name?.slice(0, 60) || "",
    deck: kind?.deck ?? "door",
    kind: kind?.word ?? "",
    kind_name: kind?.name ?? "",
    copies: 1,
    icon: (iconExists && row.icon) || kind?.icon || "uncertainty",
    flavor: row.flavor ?? "",
    text: "",
    rules: t("card-sketch", { kind: row.kind ?? "" }),
    bad_stuff: "",
    epic: "",
    notes: [],
    abilities: {},
    lasting: [],
    level: null,
    treasures: null,
    levels: null,
    bonus: null,
    gold: null,
    ends_game: false,
    language: "",
  };
}

export function Proofed({ row, proof, guide }: { row: Row; proof?: Proof; guide: Guide }) {
  return <Card face={proof?.face ?? sketch(row, proof, guide)} />;
}
