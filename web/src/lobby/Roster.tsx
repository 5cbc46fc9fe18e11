import { t } from "../i18n/text";
import type { Player } from "../net/wire";
import { SkillMenu } from "../new-game/Skills";
import { Portrait } from "../pieces/Avatar";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";

function Row({ player, seat }: { player: Player; seat: number }) {
  const { table, isHost, ask } = useSession();
  const { id, name, sex, bot, presence, wins, open, open_asked, skill } = player;
  const you = id === table.you;
  const notes = [
    you && t("you"),
    id === table.host && t("host"),
    bot && t("bot"),
    skill && !isHost && t("skill", { skill }),
    !bot && presence !== "here" && t("presence", { presence }),
    player.sharing && t("device-sharing"),
    wins > 0 && t("wins", { wins }),
    open && t("seat-is-open"),
    open_asked && !open && t("seat-is-asked"),
  ];
  const remove = () => {
    const sure = bot || confirm(you ? t("really-leave") : t("really-remove", { name }));
    if (sure) ask({ type: "remove", player: id });
  };
  const handOn = (who: "own" | "host" | "witness") => {
    if (confirm(t("really-hand-on", { who, name }))) ask({ type: "open-seat", player: id, on: true });
  };
  const takeOff = () => ask({ type: "open-seat", player: id, on: false });
  const offered = open || (open_asked && !you);
  const playing = table.stage === "playing";
  return (
    <li>
      <Portrait seat={seat} sex={sex} />
      <p>
        <b>{name}</b> <span class="faint">{notes.filter(Boolean).join(" · ")}</span>
      </p>
      {skill && isHost && (
        <SkillMenu
          name={name}
          value={skill}
          onChange={(skill) => ask({ type: "skill", player: id, skill })}
        />
      )}
      {playing && open_asked && !isHost && !you && table.you !== null && (
        <Button tone="small" onClick={() => handOn("witness")}>
          {t("agree-to-hand-on")}
        </Button>
      )}
      {playing && (you || (isHost && (bot || presence !== "here"))) && (
        <Button tone="small" onClick={offered ? takeOff : () => handOn(you ? "own" : "host")}>
          {offered ? t("close-seat") : t("hand-seat-on")}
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
