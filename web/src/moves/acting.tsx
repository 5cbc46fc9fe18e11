import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import type { Action, View } from "../net/wire";
import type { Act } from "../state/play";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import "./moves.css";

interface Doubted {
  move: Action | string;
  reason: string;
  /** The table on which the move was decided. */
  view: View;
}

function occasionOf({ turn_number, phase, window, prompt, winners }: View): string {
  return JSON.stringify([turn_number, phase, window?.stamp, prompt, winners]);
}

/** It does not hold the clock: only someone with a card to try is asked, so a "Wait!" would tell. */
function DoubtSheet({
  reason,
  onSure,
  onClose,
}: {
  reason: string;
  onSure: () => void;
  onClose: () => void;
}) {
  return (
    <Sheet title={t("doubt-title")} onClose={onClose}>
      <p>{reason}</p>
      <div class="doubt row">
        <Button tone="danger" onClick={onSure}>
          {t("doubt-anyway")}
        </Button>
        <Button tone="primary" onClick={onClose}>
          {t("doubt-back")}
        </Button>
      </div>
    </Sheet>
  );
}

/** Makes moves. `question` is to be drawn: it is what the server asks before one that throws the game. */
export function useActing(view: View): { act: Act; busy: boolean; question: VNode | null } {
  const { ask, close } = useSession();
  const [busy, setBusy] = useState(false);
  const [doubted, setDoubted] = useState<Doubted | null>(null);

  const make = async (moves: (Action | string)[], decidedOn: View, careful: boolean) => {
    if (busy) return;
    setBusy(true);
    setDoubted(null);
    for (const move of moves) {
      const answer = await ask({ type: "act", move, seen: decidedOn.stamp, careful });
      if (answer?.type === "doubt") setDoubted({ move, reason: answer.reason, view: decidedOn });
      if (answer?.type !== "done") break;
      close();
    }
    setBusy(false);
  };
  const question =
    doubted && occasionOf(doubted.view) === occasionOf(view) ? (
      <DoubtSheet
        reason={doubted.reason}
        onSure={() => make([doubted.move], doubted.view, false)}
        onClose={() => setDoubted(null)}
      />
    ) : null;
  if (doubted && !question) setDoubted(null);
  return { act: (...moves) => make(moves, view, true), busy, question };
}
