import { signed, t } from "../i18n/text";
import type { Face } from "../net/wire";
import { Icon } from "../ui/Icon";
import { fitting } from "./fitting";
import "./card.css";
import "./kinds.css";

interface Props {
  face: Face;
  /** Its Bad Stuff threatens, so that comes first, and stays where the other rules do not fit. */
  threatens?: boolean;
}

/** A card's face. Its size follows the font size of whatever holds it, and it leaves out what would be too small to read. */
export function Card({ face, threatens }: Props) {
  const foot = [
    face.levels && face.levels > 1 ? t("card-levels", { count: face.levels }) : face.kind_name,
    ...(face.level === null ? [] : [t("card-treasures", { count: face.treasures ?? 0 })]),
    ...(face.gold === null ? [] : [t("card-gold", { gold: face.gold })]),
  ];
  const worth = face.level === null ? face.gold : face.treasures;
  const fit = fitting(face, foot);
  const badStuff = face.bad_stuff && (
    <span>
      <b class="card-bad">{t("card-bad-stuff")}</b> {face.bad_stuff}
    </span>
  );
  return (
    <span
      class="card"
      data-card={face.id}
      data-kind={face.kind}
      data-deck={face.deck}
      style={{ "--fit": fit.rules, "--fit-all": fit.all, "--fit-name": fit.name, "--fit-foot": fit.foot }}
    >
      <span class="card-name">
        <span lang={face.language}>{face.name}</span>
      </span>
      <span class="card-body">
        <span class="card-art">
          <Icon name={face.icon} />
          {face.level !== null && (
            <span class="card-badge">
              <small>{t("card-level")}</small> {face.level}
            </span>
          )}
          {!!face.bonus && <span class="card-badge">{signed(face.bonus)}</span>}
          {!!worth && (
            <span class="card-worth" aria-hidden="true">
              <Icon name={face.level === null ? "two-coins" : "open-treasure-chest"} />
              {worth}
            </span>
          )}
        </span>
        {threatens && badStuff && <span class="card-text">{badStuff}</span>}
        <span class="card-text">
          {face.notes.length > 0 && <b class="card-notes">{face.notes.join(" · ")}</b>}
          {face.rules && <span>{face.rules}</span>}
          {!threatens && badStuff}
          {face.flavor && (
            <i lang={face.language} class={`card-flavor ${fit.all < 1 ? "crowded" : ""}`}>
              {face.flavor}
            </i>
          )}
        </span>
      </span>
      <span class="card-foot">
        {foot.toReversed().map((words) => (
          <span key={words}>{words} </span>
        ))}
      </span>
    </span>
  );
}

const BACKS: Record<string, string> = { door: "wooden-door", treasure: "locked-chest" };

export function CardBack({ deck }: { deck: string }) {
  return (
    <span class="card back" data-deck={deck}>
      <Icon name={BACKS[deck] ?? "scroll-unfurled"} />
    </span>
  );
}
