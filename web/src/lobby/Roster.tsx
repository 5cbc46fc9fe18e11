import { Button } from "../kit/Button";
import type { Player } from "../net/wire";
import { Portrait } from "../table/Avatar";
import { useSession } from "../table/session";
import { t } from "../text";

function Row({ player, seat }: { player: Player; seat: number }) {
  const { table, isHost, ask } = useSession();
  const { id, name, sex, bot, presence, wins, open } = player;
  const you = id === table.you;
  const notes = [
    you && t("you"),
    id === table.host && t("host"),
    bot && t("bot"),
    !bot && presence !== "here" && t("presence", { presence }),
    wins > 0 && t("wins", { wins }),
  ];
  const remove = () => {
    const sure = bot || confirm(you ? t("really-leave") : t("really-remove", { name }));
    if (sure) ask({ type: "remove", player: id });
  };
  const playing = table.stage === "playing";
  return (
    <li>
      <Portrait seat={seat} sex={sex} />
      <p>
        <b>{name}</b> <span class="faint">{notes.filter(Boolean).join(" · ")}</span>
      </p>
      {playing && (you || (isHost && (bot || presence !== "here"))) && (
        <Button tone="small" pressed={open} onClick={() => ask({ type: "open-seat", player: id, on: !open })}>
          {t("hand-seat-on")}
        </Button>
      )}
      {isHost && !you && !bot && (
        <Button tone="small" onClick={() => ask({ type: "make-host", player: id })}>
          {t("make-host")}
        </Button>
      )}
      {(you || (isHost && !(bot && playing))) && (
        <Button tone="small" onClick={remove}>
          {you ? t("leave") : t("remove")}
        </Button>
      )}
    </li>
  );
}

export function Roster() {
  const { table } = useSession();
  return (
    <>
      <ul class="roster">
        {table.players.map((player, seat) => (
          <Row key={player.id} player={player} seat={seat} />
        ))}
      </ul>
      {table.you !== null && table.spectators > 0 && (
        <p class="faint">{t("spectators", { count: table.spectators })}</p>
      )}
    </>
  );
}
