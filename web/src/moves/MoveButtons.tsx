import { HelpSheet } from "../deals/HelpSheet";
import { TradeSheet } from "../deals/TradeSheet";
import { t } from "../i18n/text";
import type { Action, View } from "../net/wire";
import { TableSheet } from "../overlays/Overlays";
import { useBoard } from "../state/board";
import type { Move } from "../state/moves";
import { grouped, usePlay } from "../state/play";
import { useSession } from "../state/session";
import { useHold } from "../state/useHold";
import { Button } from "../ui/Button";
import { BestGear } from "./BestGear";
import { MoveList } from "./MoveList";
import { SellSheet } from "./SellSheet";

/** The moves that carry the game on, the most pressing first. */
const STEPS: [Action["verb"], string][] = [
  ["pass", "check-mark"],
  ["claim", "crossed-swords"],
  ["kick", "boot-kick"],
  ["loot", "open-chest"],
  ["end", "hourglass"],
  ["run", "run"],
];

function passLabel({ window, seat }: View): string {
  if (window?.kind === "setup") return t("ready");
  return window?.seat === seat ? t("ok") : t("pass");
}

/** Whether someone who could turn the fight has not yet said no. */
function helpIsWorthAsking({ combat }: View): boolean {
  return Object.entries(combat?.with_help ?? {}).some(
    ([seat, [, , winning]]) => winning && !combat?.declined.some((offer) => offer.to === Number(seat)),
  );
}

function MovesSheet({ title, matches }: { title: string; matches: (move: Move) => boolean }) {
  useHold(true);
  return (
    <TableSheet title={title}>
      <MoveList moves={usePlay().play.moves.filter(matches)} />
    </TableSheet>
  );
}

/** What you may do besides getting on with the game. */
export function SideMoves() {
  const { open } = useSession();
  const { face } = useBoard();
  const { may, withVerb, advised } = usePlay();
  const points = (verb: Action["verb"]) => advised?.action.verb === verb;
  return (
    <>
      <BestGear />
      {may("trade") && (
        <Button tone="small" icon="trade" onClick={() => open(<TradeSheet />)}>
          {t("trade")}
        </Button>
      )}
      {may("sell") && (
        <Button tone="small" icon="two-coins" advised={points("sell")} onClick={() => open(<SellSheet />)}>
          {t("sell")}
        </Button>
      )}
      {may("volunteer") && (
        <Button tone="small" icon="shaking-hands" onClick={() => open(<HelpSheet />)}>
          {t("volunteer")}
        </Button>
      )}
      {grouped(withVerb("use"), (move) => move.action.card ?? "").map(
        ([id, [{ ability, label, source }]]) => {
          const matches = ({ action }: Move) => action.verb === "use" && action.card === id;
          return (
            <Button
              key={id}
              tone="small"
              icon={source?.card ? face(source.card).icon : undefined}
              advised={advised !== null && matches(advised)}
              onClick={() => open(<MovesSheet title={ability ?? label} matches={matches} />)}
            >
              {ability ?? label}
            </Button>
          );
        },
      )}
    </>
  );
}

export function MoveButtons() {
  const { open, ask } = useSession();
  const { view } = useBoard();
  const { play, may, withVerb, act, advised } = usePlay();
  if (play.auto_pass) return null;
  const steps = STEPS.flatMap(([verb, icon]) => withVerb(verb).map((move) => ({ move, verb, icon })));
  const bargaining = view.offers.some((offer) => offer.to === view.seat || offer.kind === "ask");
  const askFirst = may("ask") && !may("pass") && !bargaining && helpIsWorthAsking(view);
  const primary = askFirst || (bargaining && !may("pass")) ? null : steps[0];
  const { combat } = view;
  const onlooker = combat && view.seat !== combat.fighter && view.seat !== combat.helper;
  const minor = ["card", "drawn", "spoils"].includes(view.window?.kind ?? "");
  const wakeful = play.order === "ask" || play.order === "skip-cards";
  const trouble = (
    <MovesSheet title={t("look-for-trouble")} matches={(move) => move.action.verb === "fight"} />
  );
  return (
    <>
      {minor && may("pass") && play.order === "ask" && (
        <Button tone="small" icon="sleepy" onClick={() => ask({ type: "order", order: "skip-cards" })}>
          {t("skip-cards")}
        </Button>
      )}
      {onlooker && !minor && may("pass") && wakeful && combat.would_win.length === 0 && (
        <Button tone="small" icon="sleepy" onClick={() => ask({ type: "order", order: "skip-fight" })}>
          {t("skip-fight")}
        </Button>
      )}
      {may("fight") && (
        <Button icon="monster-grasp" advised={advised?.action.verb === "fight"} onClick={() => open(trouble)}>
          {t("look-for-trouble")}
        </Button>
      )}
      {steps.toReversed().map(({ move, verb, icon }) => (
        <Button
          key={`${verb} ${view.window?.stamp}`}
          tone={move === primary?.move ? "primary" : undefined}
          icon={icon}
          move={move.notation}
          advised={advised?.notation === move.notation}
          onClick={() => act(move.notation)}
        >
          {verb === "pass" ? passLabel(view) : move.label}
        </Button>
      ))}
      {may("ask") && (
        <Button
          tone={askFirst ? "primary" : undefined}
          icon="shaking-hands"
          advised={advised?.action.verb === "ask"}
          onClick={() => open(<HelpSheet />)}
        >
          {t("ask-help")}
        </Button>
      )}
    </>
  );
}
