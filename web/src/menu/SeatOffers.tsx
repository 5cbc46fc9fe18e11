import { useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { post } from "../net/api";
import type { Join, Ticket } from "../net/wire";
import { Trouble } from "../pages/Page";
import { useSession } from "../table/session";
import { t } from "../text";

/** For a spectator: the seats that have been handed on. */
export function SeatOffers() {
  const { table, sit } = useSession();
  const [trouble, setTrouble] = useState<string | null>(null);
  const take = (join: Join) =>
    post<Ticket>(`tables/${table.id}/players`, join).then(sit, (error: Error) => setTrouble(error.message));
  const open = table.players.filter((player) => player.open);
  return (
    <>
      <Trouble reason={trouble} />
      {open.length === 0 && <span class="faint">{t("watching")}</span>}
      {open.map(({ id, name }) => (
        <Button key={id} onClick={() => take({ player: id })}>
          {t("take-seat", { name })}
        </Button>
      ))}
    </>
  );
}
