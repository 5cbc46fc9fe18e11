import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import type { Face } from "../net/wire";
import { lookUpMove, type Move, type Play } from "../state/moves";
import { usePlay } from "../state/play";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import "./coach.css";

interface Hint {
  move: Move | null;
  /** It holds for this state of the table only. */
  play: Play;
}

/** A card's question is about the real world, where a bot has no advice to give. */
function isVoting({ view }: Play): boolean {
  return view.prompt?.question === "vote" && view.prompt.seat === view.seat;
}

export function useHint(play: Play, faces: Map<string, Face>): [Hint | null, () => void] {
  const { send } = useSession();
  const [hint, setHint] = useState<Hint | null>(null);
  const ask = async () => {
    const answer = await send({ type: "hint" });
    const move = answer.type === "advice" && !isVoting(play) ? answer.move : null;
    setHint({ move: move && lookUpMove(move, play.view, faces), play });
  };
  return [hint?.play === play ? hint : null, ask];
}

function advice({ label, source, action }: Move): string {
  return source && action.verb !== "use" ? t("move-with-card", { card: source.label, move: label }) : label;
}

/** The guided game's lesson, and a hint that was asked for. */
export function Coach({ hint = null }: { hint?: Hint | null }) {
  const { play, act } = usePlay();
  const { lesson } = play;
  const move = hint?.move;
  const noMove = isVoting(play) ? t("hint-yours") : t("no-hint");
  return (
    <div class="coach" aria-live="polite">
      {(lesson || hint) && (
        <div class="panel" key={lesson?.title}>
          <Icon name={lesson ? "wizard-face" : "light-bulb"} />
          <p>
            {lesson && (
              <>
                <b>{t("lesson", { number: lesson.number, of: lesson.of, title: lesson.title })}</b>{" "}
                {lesson.text}{" "}
              </>
            )}
            {hint && <strong>{move ? t("hint-is", { move: advice(move) }) : noMove}</strong>}
          </p>
          {move && (
            <Button tone="small" onClick={() => act(move.notation)}>
              {t("do-it")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
