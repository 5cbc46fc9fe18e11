import type { ComponentChildren } from "preact";
import { t } from "../i18n/text";
import { Score } from "../pieces/Tug";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Reason } from "./Reason";
import "./overlays.css";

function Refusal() {
  const { refusal, dismiss } = useSession();
  if (!refusal) return null;
  return (
    <div class="refusal panel" role="alert">
      <Reason key={refusal.id} reason={refusal.reason} rule={refusal.rule} />
      <Button tone="small" onClick={dismiss}>
        {t("ok")}
      </Button>
    </div>
  );
}

function Offline() {
  const { online, trouble } = useSession();
  return online ? null : <output class="banner">{trouble ?? t("reconnecting")}</output>;
}

/** Whatever lies over the screen: the open sheet, or else a refusal, and word of a lost connection. */
export function Overlays() {
  const { sheet } = useSession();
  return (
    <>
      {sheet ?? <Refusal />}
      {!sheet && <Offline />}
    </>
  );
}

export function TableSheet({
  children,
  ...rest
}: {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}) {
  const { open, play } = useSession();
  const combat = play?.view.combat;
  return (
    <Sheet {...rest} aside={combat && <Score combat={combat} />} onClose={() => open(null)}>
      <Offline />
      <Refusal />
      {children}
    </Sheet>
  );
}
