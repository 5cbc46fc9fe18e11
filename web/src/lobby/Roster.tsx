import { t } from "../i18n/text";
import type { Player } from "../net/wire";
import { SkillMenu } from "../new-game/Skills";
import { Portrait } from "../pieces/Avatar";
import { byIds, everyone } from "../state/company";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";

/** `seat` is null for someone who is not in the game. */
function Row({ player, seat }: { player: Player; seat: number | null }) {
  const { table, isHost, ask } = useSession();
  const { id, name, sex, bot, presence, wins, open, skill } = player;
  const you = id === table.you;
  const notes = [
    you && t("you"),
    id === table.host && t("host"),
    bot && t("bot"),
    skill && !isHost && seat !== null && t("skill", { skill }),
    !bot && presence !== "here" && seat !== null && t("presence", { presence }),
    wins > 0 && t("wins", { wins }),
    player.sharing && t("device-sharing"),
    open && t("seat-is-open"),
  ];
  const offTally = table.regulars.includes(player) && presence !== "here";
  const remove = () => {
    const leaving = you ? t("really-leave") : t("really-remove", { name });
    const sure = offTally ? confirm(t("really-remove-regular", { name })) : bot || confirm(leaving);
    if (sure) ask({ type: "remove", player: id });
  };
  const handOn = () => {
    if (open || confirm(t("really-hand-on"))) ask({ type: "open-seat", player: id, on: !open });
  };
  const inPlay = table.stage === "playing" && seat !== null;
  return (
    <li>
      {seat !== null && <Portrait seat={seat} sex={sex} />}
      <p>
        <b>{name}</b> <span class="faint">{notes.filter(Boolean).join(" · ")}</span>
      </p>
      {skill && isHost && seat !== null && (
        <SkillMenu
          name={name}
          value={skill}
          onChange={(skill) => ask({ type: "skill", player: id, skill })}
        />
      )}
      {inPlay && (you || (isHost && open)) && (
        <Button tone="small" onClick={handOn}>
          {open ? t("close-seat") : t("hand-seat-on")}
        </Button>
      )}
      {isHost && !you && !bot && seat !== null && presence === "here" && (
        <Button tone="small" onClick={() => ask({ type: "make-host", player: id })}>
          {t("make-host")}
        </Button>
      )}
      {(you || (isHost && !(bot && inPlay))) && (
        <Button tone="small" onClick={remove}>
          {you ? t("leave") : t("remove")}
        </Button>
      )}
    </li>
  );
}

function Unseated({ title, players }: { title: string; players: Player[] }) {
  if (players.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="roster" aria-label={title}>
        {players.map((player) => (
          <Row key={player.id} player={player} seat={null} />
        ))}
      </ul>
    </>
  );
}

/** Those who play, or between games would; those who wait; and those who are away, the best first. */
export function Roster() {
  const { table } = useSession();
  const seated = table.stage === "playing" ? table.players : byIds(table, table.next_game);
  const others = everyone(table).filter((player) => !seated.includes(player));
  const waiting = others.filter(({ bot, presence }) => !bot && presence === "here");
  const away = others.filter((player) => !waiting.includes(player)).sort((a, b) => b.wins - a.wins);
  return (
    <>
      <ul class="roster">
        {seated.map((player, seat) => (
          <Row key={player.id} player={player} seat={seat} />
        ))}
      </ul>
      <Unseated title={t("roster-waiting")} players={waiting} />
      <Unseated title={t("roster-away")} players={away} />
      {table.you !== null && table.spectators > 0 && (
        <p class="faint">{t("spectators", { count: table.spectators })}</p>
      )}
    </>
  );
}
