import { useEffect, useState } from "preact/hooks";
import { listed, t } from "../i18n/text";
import { post } from "../net/api";
import type { Join, Player, Ticket } from "../net/wire";
import { Identity, useIdentity } from "../new-game/Identity";
import { TableSheet } from "../overlays/Overlays";
import { namesOf } from "../state/company";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Trouble } from "../ui/Trouble";

function useJoin(): [(wish: Join) => void, string | null] {
  const { table, sit } = useSession();
  const [trouble, setTrouble] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const join = (wish: Join) => {
    if (busy) return; // A second ticket would void the first.
    setBusy(true);
    setTrouble(null);
    post<Ticket>(`tables/${table.id}/players`, { ...wish, wait: true })
      .then(sit, (error: Error) => setTrouble(error.message))
      .finally(() => setBusy(false));
  };
  return [join, trouble];
}

/** While the table decides on this browser's wish for a seat. */
function Asking({ join }: { join(wish: Join): void }) {
  const { table, asking } = useSession();
  const ask = table.asks.find(({ number }) => number === asking?.number);
  if (!asking || !ask) return null;
  // Only the seat's other device is asked then, so a fresh hand would be no quicker.
  const elsewhere = ask.waiting.includes(asking.player);
  const waiting =
    ask.waiting.length > 0
      ? t("waiting-for", { names: listed(namesOf(table, ask.waiting)) })
      : t("ask-after-card");
  const alone = !table.players.some(({ bot, presence }) => !bot && presence === "here");
  return (
    <div class="stack">
      <output>{elsewhere ? t("seat-open-elsewhere") : waiting}</output>
      <p class="invite-code">
        <span class="faint">{t("seat-number", { name: asking.name })}</span> <b>{asking.number}</b>
      </p>
      {!elsewhere && (ask.with_hand || alone) && (
        <Button onClick={() => join({ player: asking.player, fresh: true })}>{t("take-fresh-hand")}</Button>
      )}
    </div>
  );
}

/** For a browser without a seat: as someone whom the table knows, or anew. */
export function SitDown() {
  const { table, held, asking, displaced, parting, show } = useSession();
  const [who, setWho] = useIdentity();
  const [join, trouble] = useJoin();
  const playing = table.stage === "playing";
  const heldAs = (id: number) => held.find(({ player }) => player === id);
  const known = [...table.players, ...table.regulars].filter(
    (each) =>
      !each.bot && (each.presence !== "here" || heldAs(each.id) || (playing && table.players.includes(each))),
  );
  const comeAs = ({ id }: Player) => {
    const seat = heldAs(id);
    if (seat) show(seat);
    else join({ player: id, earlier: displaced.find(({ player }) => player === id)?.token });
  };
  return (
    <>
      <Trouble reason={trouble ?? parting} />
      <Asking join={join} />
      {known.length > 0 && (
        <>
          <h3>{t("been-here")}</h3>
          <div class="row">
            {known.map((player) => (
              <Button key={player.id} onClick={() => comeAs(player)}>
                {t("i-am", { name: player.name })}
              </Button>
            ))}
          </div>
          {playing && !asking && <p class="faint">{t("hand-needs-witnesses")}</p>}
          <h3>{t("new-here")}</h3>
        </>
      )}
      <Form class="stack" onSubmit={() => join(who)}>
        <Identity who={who} onChange={setWho} required />
        <Button tone={known.length > 0 ? undefined : "primary"}>{t("sit-down")}</Button>
      </Form>
    </>
  );
}

/** For someone who waits for the next game. */
function FreeSeats() {
  const { table, ask } = useSession();
  const own = table.asks.find(({ kind, by }) => kind === "seat" && by === table.you);
  const free = table.players.filter(({ id, bot, open }) => (bot || open) && id !== own?.player);
  const waiting = own?.waiting.length
    ? t("waiting-for", { names: listed(namesOf(table, own.waiting)) })
    : t("ask-after-card");
  return (
    <>
      <output>{own ? waiting : t("waiting-for-next-game")}</output>
      {free.length > 0 && <p class="faint">{t("take-over-help")}</p>}
      <div class="row">
        {free.map(({ id, name }) => (
          <Button key={id} onClick={() => ask({ type: "ask-seat", player: id })}>
            {t("take-seat", { name })}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The way into a game that is being played. */
export function JoinSheet() {
  const { table, open } = useSession();
  const seated = table.players.some(({ id }) => id === table.you);
  useEffect(() => {
    if (seated) open(null);
  }, [seated]);
  return <TableSheet title={t("join-game")}>{table.you === null ? <SitDown /> : <FreeSeats />}</TableSheet>;
}
