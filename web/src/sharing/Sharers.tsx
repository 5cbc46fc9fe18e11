import { useState } from "preact/hooks";
import { useKept } from "../browser/useKept";
import { listed, t } from "../i18n/text";
import { post } from "../net/api";
import type { HeldSeat, Join, Sex, Ticket } from "../net/wire";
import { Identity } from "../new-game/Identity";
import { everyone } from "../state/company";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Trouble } from "../ui/Trouble";
import { useDevice } from "./device";

const NOBODY: { name: string; sex: Sex } = { name: "", sex: "male" };

/** Whether the lobby asks for another name. The home page sets it for a table that is made to be shared. */
export function useAdding() {
  return useKept("adding", false);
}

function Newcomer({ onSeated }: { onSeated(player: number): void }) {
  const { table, held, keep } = useSession();
  const [adding, setAdding] = useAdding();
  const [who, setWho] = useState(NOBODY);
  const [trouble, setTrouble] = useState<string | null>(null);
  const absent = everyone(table).filter(
    ({ id, bot, presence }) => !bot && presence !== "here" && !held.some(({ player }) => player === id),
  );
  const seat = async (wish: Join) => {
    try {
      const seated = await keep(await post<Ticket>(`tables/${table.id}/players`, wish));
      if (seated) onSeated(seated.player);
    } catch (error) {
      return setTrouble((error as Error).message);
    }
    setWho(NOBODY);
    setTrouble(null);
    setAdding(() => false);
  };
  if (!adding)
    return (
      <Button
        icon="tablet"
        disabled={table.next_game.length >= table.max_players}
        onClick={() => setAdding(() => true)}
      >
        {t("device-add")}
      </Button>
    );
  return (
    <Form class="stack" onSubmit={() => seat(who)}>
      {absent.map(({ id, name }) => (
        <Button key={id} tone="small" icon="tablet" onClick={() => seat({ player: id })}>
          {t("device-add-held", { name })}
        </Button>
      ))}
      <Identity who={who} onChange={setWho} label={t("device-name")} required />
      <Trouble reason={trouble} />
      <div class="row">
        <Button icon="tablet">{t("device-add-now")}</Button>
        <Button tone="small" onClick={() => setAdding(() => false)}>
          {t("cover-back")}
        </Button>
      </div>
    </Form>
  );
}

/** Who plays on this device, with the ways on to it and off it. */
export function Sharers() {
  const { table, held, show, open } = useSession();
  const { sharers, holder, share } = useDevice();
  if (table.you === null) return null;
  const here = sharers.length > 0 ? sharers.map(({ player }) => player) : [table.you];
  const playing = table.stage === "playing";
  const without = (leaver: number) => share(here.filter((player) => player !== leaver));
  const add = (player: number) => share([...here, player]);
  const spare = (playing ? table.players : everyone(table)).filter(
    ({ id, bot }) => !bot && !here.includes(id) && held.some(({ player }) => player === id),
  );
  const others = sharers.length > 0 ? [] : held.filter(({ player }) => spare.some(({ id }) => id === player));
  const become = (seat: HeldSeat) => {
    open(null);
    show(seat);
  };
  return (
    <>
      {others.map((seat) => (
        <Button key={seat.token} tone="small" onClick={() => become(seat)}>
          {t("switch-seat", { name: seat.name })}
        </Button>
      ))}
      {sharers.length > 1 && (
        <p class="faint">{t("device-shared", { names: listed(sharers.map(({ name }) => name)) })}</p>
      )}
      {spare.map(({ id, name }) => (
        <Button key={id} tone="small" icon="tablet" onClick={() => add(id)}>
          {t("device-add-held", { name })}
        </Button>
      ))}
      {holder && sharers.length > 1 && (
        <Button tone="small" onClick={() => confirm(t("device-really-leave")) && without(holder.player)}>
          {t("device-leave")}
        </Button>
      )}
      {!playing && sharers.length > 1 && (
        <details>
          <summary>{t("device-absent")}</summary>
          <div class="row">
            {sharers.map(({ player, name }) => (
              <Button key={player} tone="small" onClick={() => without(player)}>
                {t("device-without", { name })}
              </Button>
            ))}
          </div>
        </details>
      )}
      {!playing && <Newcomer onSeated={add} />}
    </>
  );
}
