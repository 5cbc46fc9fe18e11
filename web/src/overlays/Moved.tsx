import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { useSession } from "../state/session";
import { linkWith } from "../state/useSeats";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { Trouble } from "../ui/Trouble";

const SILENCE_MS = 5000;

function NewLink({ onClose }: { onClose(): void }) {
  const { table, token, held } = useSession();
  const [link, setLink] = useState("");
  const [trouble, setTrouble] = useState<string | null>(null);
  const go = () => {
    const [, origin, id] = link.match(/(https?:\/\/[^\s/?#]+)\/t\/(\w+)/) ?? [];
    if (id !== table.id) return setTrouble(t("moved-wrong-link"));
    const tokens = new Set([token ?? "", ...held.map(({ token }) => token)].filter(Boolean));
    location.assign(linkWith(`${origin}/t/${id}`, [...tokens]));
  };
  return (
    <Sheet title={t("moved")} onClose={onClose}>
      <p>{t("moved-help")}</p>
      <Form class="inline-form" onSubmit={go}>
        <TextField label={t("moved-link")} value={link} onChange={setLink} required />
        <Button tone="primary">{t("join")}</Button>
      </Form>
      <Trouble reason={trouble} />
    </Sheet>
  );
}

/** A browser sends no cookie to a new address, but a page that is still open can take its tickets there. */
export function Moved() {
  const { online, held } = useSession();
  const [long, setLong] = useState(false);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    setLong(false);
    if (online) return setOpen(false);
    const timer = setTimeout(() => setLong(true), SILENCE_MS);
    return () => clearTimeout(timer);
  }, [online]);
  if (online || !long || held.length === 0) return null;
  return (
    <>
      <div class="table-news">
        <Button onClick={() => setOpen(true)}>{t("moved")}</Button>
      </div>
      {open && <NewLink onClose={() => setOpen(false)} />}
    </>
  );
}
