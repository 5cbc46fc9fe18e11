import { useState } from "preact/hooks";
import { useKept } from "../browser/useKept";
import { listed, t } from "../i18n/text";
import { post } from "../net/api";
import type { Sex, Ticket } from "../net/wire";
import { Identity } from "../new-game/Identity";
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
  const { table, keep } = useSession();
  const [adding, setAdding] = useAdding();
  const [who, setWho] = useState(NOBODY);
  const [trouble, setTrouble] = useState<string | null>(null);
  const seat = async () => {
    const held = await keep(await post<Ticket>(`tables/${table.id}/players`, who));
    if (held) onSeated(held.player);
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
    <Form class="stack" onSubmit={() => seat().catch((error: Error) => setTrouble(error.message))}>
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
  const { table, held } = useSession();
  const { sharers, holder, share } = useDevice();
  if (table.you === null) return null;
  const here = sharers.length > 0 ? sharers.map(({ player }) => player) : [table.you];
  const add = (player: number) => share([...here, player]);
  const spare = table.players.filter(
    ({ id, bot }) => !bot && !here.includes(id) && held.some(({ player }) => player === id),
  );
  return (
    <>
      {sharers.length > 1 && (
        <p class="faint">{t("device-shared", { names: listed(sharers.map(({ name }) => name)) })}</p>
      )}
      {spare.map(({ id, name }) => (
        <Button key={id} tone="small" icon="tablet" onClick={() => add(id)}>
          {t("device-add-held", { name })}
        </Button>
      ))}
      {holder && sharers.length > 1 && (
        <Button
          tone="small"
          onClick={() =>
            confirm(t("device-really-leave")) && share(here.filter((player) => player !== holder.player))
          }
        >
          {t("device-leave")}
        </Button>
      )}
      {table.stage !== "playing" && <Newcomer onSeated={add} />}
    </>
  );
}
