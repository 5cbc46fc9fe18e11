import { useEffect, useState } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { useGet } from "../net/api";
import { forgetTicket, keepTicket, tokenFor } from "../net/memory";
import { useTable } from "../net/useTable";
import type { Catalogue, Ticket } from "../net/wire";
import { Game } from "../table/Game";
import { SessionProvider } from "../table/session";
import { t } from "../text";
import { DeadEnd } from "./Page";

export function TablePage({ id }: { id: string }) {
  const watching = new URLSearchParams(location.search).has("watch");
  const [token, setToken] = useState(() => (watching ? null : tokenFor(id)));
  const [feed, send] = useTable(id, token);
  const { table, play, farewell, online } = feed;
  // Asked again after a drop, in case the drop is why the last answer never came.
  const catalogue = useGet<Catalogue>(table && online ? `tables/${id}/cards` : null, table?.game);
  const [cards, setCards] = useState<Catalogue | null>(null);
  if (catalogue.data && catalogue.data !== cards) setCards(catalogue.data);

  useEffect(() => {
    if (farewell) forgetTicket(id);
  }, [farewell, id]);

  const sit = (ticket: Ticket) => {
    keepTicket(ticket);
    history.replaceState(null, "", location.pathname);
    setToken(ticket.token);
  };

  if (farewell) return <DeadEnd reason={farewell.reason} />;
  if (!table || !cards) {
    if (catalogue.trouble) return <DeadEnd reason={catalogue.trouble} />;
    return <output class="banner">{online ? t("connecting") : t("reconnecting")}</output>;
  }
  return (
    <SessionProvider feed={{ ...feed, table }} cards={cards.cards} token={token} send={send} sit={sit}>
      {play ? <Game key={table.game} play={play} /> : <Lobby />}
    </SessionProvider>
  );
}
