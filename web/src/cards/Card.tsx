import { Icon } from "../kit/Icon";
import type { Face } from "../net/wire";
import { signed, t } from "../text";
import "./card.css";
import "./kinds.css";

/** A card's face. Its size follows the font size of whatever holds it. */
export function Card({ face }: { face: Face }) {
  const length = face.rules.length + face.bad_stuff.length;
  const wordy = length > 170 ? "very" : length > 90 ? "yes" : undefined;
  return (
    <span class="card" data-card={face.id} data-kind={face.kind} data-deck={face.deck} data-wordy={wordy}>
      <span class="card-name">{face.name}</span>
      <span class="card-art">
        <Icon name={face.icon} />
        {face.level !== null && (
          <span class="card-badge">
            <small>{t("card-level")}</small> {face.level}
          </span>
        )}
        {!!face.bonus && <span class="card-badge">{signed(face.bonus)}</span>}
      </span>
      <span class="card-text">
        {face.notes.length > 0 && <b class="card-notes">{face.notes.join(" · ")}</b>}
        {face.rules && <span>{face.rules}</span>}
        {face.bad_stuff && (
          <span>
            <b class="card-bad">{t("card-bad-stuff")}</b> {face.bad_stuff}
          </span>
        )}
        {face.flavor && <i class="card-flavor">{face.flavor}</i>}
      </span>
      <span class="card-foot">
        <span>
          {face.levels && face.levels > 1 ? t("card-levels", { count: face.levels }) : face.kind_name}
        </span>{" "}
        {face.treasures !== null && <span>{t("card-treasures", { count: face.treasures })}</span>}
        {face.gold !== null && <span>{t("card-gold", { gold: face.gold })}</span>}
      </span>
    </span>
  );
}

export function CardBack({ deck }: { deck: string }) {
  return (
    <span class="card back" data-deck={deck}>
      <Icon name={deck === "treasure" ? "locked-chest" : "wooden-door"} />
    </span>
  );
}
