import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { Lobby } from "../lobby/Lobby";
import { WhichSeat } from "../lobby/WhichSeat";
import { get } from "../net/api";
import type { Catalogue, Table } from "../net/wire";
import { Asks } from "../overlays/Asks";
import { Moved } from "../overlays/Moved";
import { type Link, useDevice } from "../sharing/device";
import { SharedDevice } from "../sharing/SharedDevice";
import { SessionProvider, useSession } from "../state/session";
import { type Seats, useSeats } from "../state/useSeats";
import { useTable } from "../state/useTable";
import { Game } from "../table/Game";
import { lazy } from "../ui/lazy";
import { DeadEnd } from "../ui/Page";

const ReplayPage = lazy(() => import("./ReplayPage").then(({ ReplayPage }) => ReplayPage));

/** The table's cards, with the game that they were fetched for. */
function useCatalogue(table: Table | null, online: boolean) {
  const [catalogue, setCatalogue] = useState<(Catalogue & Pick<Table, "game">) | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  // Asked again after a drop, in case the drop is why the last answer never came.
  useEffect(() => {
    setTrouble(null);
    if (!table || !online) return;
    let wanted = true;
    get<Catalogue>(`tables/${table.id}/cards`).then(
      ({ cards }) => wanted && setCatalogue({ cards, game: table.game }),
      (error: Error) => wanted && setTrouble(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [table?.id, table?.game, online]);
  return { catalogue, trouble };
}

export function TablePage({ id }: { id: string }) {
  const { seats, trouble } = useSeats(id);
  if (seats?.choice) return <WhichSeat {...seats.choice} onChoose={seats.show} />;
  if (seats) return <Visit id={id} seats={seats} />;
  return <output class="banner">{trouble ?? t("connecting")}</output>;
}

function Visit({ id, seats }: { id: string; seats: Seats }) {
  const [feed, send] = useTable(id, seats.token);
  const cards = useCatalogue(feed.table, feed.online);
  // Once the table has decided, the ticket is either good or worthless.
  const { asking } = seats;
  const decided = !!asking && !!feed.table && !feed.table.asks.some(({ number }) => number === asking.number);
  useEffect(() => {
    if (decided) seats.sit({ table: id, token: asking.token });
  }, [decided, feed.table?.asks.at(-1)?.id]);
  return (
    <SharedDevice id={id} seats={seats} own={{ feed, send }}>
      {(link, token, screen) => <Screen key={screen} {...link} {...cards} seats={{ ...seats, token }} />}
    </SharedDevice>
  );
}

function Screen({
  feed,
  send,
  seats,
  catalogue,
  trouble,
}: Link & ReturnType<typeof useCatalogue> & { seats: Seats }) {
  const { table, play, farewell, online } = feed;
  const unseated = farewell?.cause === "no-seat";
  useEffect(() => {
    if (unseated) seats.lose(farewell.reason);
  }, [farewell]);
  if (farewell && !unseated) return <DeadEnd reason={farewell.reason} />;
  const waiting = trouble ? (
    <DeadEnd reason={trouble} />
  ) : (
    <output class="banner">{online ? t("connecting") : (feed.trouble ?? t("reconnecting"))}</output>
  );
  if (!table || !catalogue || unseated) return waiting;
  // The game may hold cards that the lobby, or the game before, did not.
  const game = play && (catalogue.game === table.game ? <Game key={table.game} told={play} /> : waiting);
  return (
    <SessionProvider feed={{ ...feed, table }} cards={catalogue.cards} send={send} {...seats}>
      <Scene game={game} />
    </SessionProvider>
  );
}

function Scene({ game }: { game: ComponentChildren }) {
  const { table, send, replay, watch, summary } = useSession();
  const { sharers } = useDevice();
  const own = table.you === null ? [] : [{ player: table.you, send }];
  const atTable = table.stage === "playing" || (table.stage === "over" && summary) ? game : <Lobby />;
  return (
    <>
      {replay ? <ReplayPage key={replay} game={replay} onBack={() => watch(null)} /> : atTable}
      <Asks voices={sharers.length > 0 ? sharers : own} />
      <Moved />
    </>
  );
}
