import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { Avatar } from "../pieces/Avatar";
import { useBoard } from "../state/board";
import { useSession } from "../state/session";
import { Button, IconButton } from "../ui/Button";
import { catchFocus } from "../ui/focus";
import { type Sharer, useDevice } from "./device";
import "./cover.css";

function Names({ sharers, onPick }: { sharers: Sharer[]; onPick(sharer: Sharer): void }) {
  return sharers.map((sharer) => (
    <button type="button" class="button" key={sharer.player} onClick={() => onPick(sharer)}>
      <Avatar seat={sharer.seat} />
      <span>{sharer.name}</span>
    </button>
  ));
}

/** It lies where the hand would, and says who should take the device. It knows nobody's cards. */
export function Cover() {
  const { table } = useSession();
  const { view } = useBoard();
  const { sharers, holder, handTo } = useDevice();
  const [reaching, setReaching] = useState<number | null>(null);
  const cover = useRef<HTMLElement>(null);
  useEffect(() =>
    catchFocus(
      cover.current?.querySelector<HTMLElement>(".primary") ?? cover.current?.querySelector("button"),
    ),
  );
  if (holder || sharers.length === 0 || table.stage !== "playing") return null;

  const awaited = sharers.filter((sharer) => sharer.awaited);
  const offered = awaited.find(({ seat }) => view.offers.some(({ to }) => to === seat));
  const reacting = !!view.window && view.window.kind !== "setup" && !view.prompt;
  const picked = sharers.find(({ player }) => player === reaching);
  const next = picked ?? offered ?? (reacting ? undefined : awaited[0]);
  const asking = !next && awaited.length > 0 && !table.paused;

  // A tap on a name is a "Wait!", so that the clock stands while the device changes hands.
  const reach = (sharer: Sharer | null) => {
    picked?.send({ type: "hold", on: false });
    if (sharer?.awaited) sharer.send({ type: "hold", on: true });
    setReaching(sharer?.player ?? null);
  };
  const take = (sharer: Sharer) => {
    if (!picked) reach(sharer);
    handTo(sharer);
  };
  const passAll = () => {
    for (const { send } of awaited) send({ type: "act", move: "pass", seen: view.stamp });
  };

  return (
    <section ref={cover} class="tabletop cover" aria-label={t("cover")}>
      <output>
        {next ? t("cover-take", { name: next.name }) : asking ? t("cover-ask") : t("cover-idle")}
      </output>
      <div class="row cover-names">
        {picked ? (
          <Button onClick={() => reach(null)}>{t("cover-back")}</Button>
        ) : (
          <Names sharers={sharers.filter((sharer) => sharer !== next)} onPick={reach} />
        )}
      </div>
      {next && (
        <Button key={`take ${next.player}`} tone="primary" icon="card-pickup" onClick={() => take(next)}>
          {t("cover-show", { name: next.name })}
        </Button>
      )}
      {asking && (
        <Button key={`pass ${view.window?.stamp}`} tone="primary" icon="check-mark" onClick={passAll}>
          {t("cover-nobody")}
        </Button>
      )}
    </section>
  );
}

export function CoverButton() {
  const { holder, handTo } = useDevice();
  const cover = () => {
    holder?.send({ type: "hold", on: false });
    handTo(null);
  };
  return holder && <IconButton icon="sight-disabled" label={t("cover-hide")} onClick={cover} />;
}
