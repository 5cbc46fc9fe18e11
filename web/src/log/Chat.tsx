import { useState } from "preact/hooks";
import { useKept } from "../browser/useKept";
import { t } from "../i18n/text";
import { useGet } from "../net/api";
import type { Info, SayPhrase } from "../net/wire";
import { useSession } from "../state/session";
import { Button, IconButton } from "../ui/Button";
import { Form } from "../ui/Form";

/** The drafts that are on their way. The connection repeats them after a drop, so a second press must not. */
const posting = new Set<string>();

export function Chat() {
  const { table, ask } = useSession();
  const info = useGet<Info>("info").data;
  const draft = `draft.${table.id}.${table.you}`;
  const [text, setText] = useKept(draft, "");
  const [phrases, setPhrases] = useState(false);
  const say = async () => {
    if (!text.trim() || posting.has(draft)) return;
    posting.add(draft);
    const done = await ask({ type: "chat", text });
    posting.delete(draft);
    // Whatever was typed while the answer was on its way stays.
    if (done) setText((latest) => (latest.startsWith(text) ? latest.slice(text.length) : latest));
  };
  const quip = (phrase: string) => {
    setPhrases(false);
    ask({ type: "phrase", phrase: phrase as SayPhrase["phrase"] });
  };
  return (
    <Form class="chat" onSubmit={say}>
      {phrases && (
        <div class="row">
          {Object.entries(info?.phrases ?? {}).map(([phrase, words]) => (
            <Button key={phrase} tone="small" onClick={() => quip(phrase)}>
              {words}
            </Button>
          ))}
        </div>
      )}
      <IconButton icon="chat-bubble" label={t("quick-phrases")} onClick={() => setPhrases(!phrases)} />
      <input
        value={text}
        maxLength={info?.chat_limit}
        enterKeyHint="send"
        autocomplete="off"
        aria-label={t("chat")}
        placeholder={t("chat")}
        onInput={({ currentTarget: { value } }) => setText(() => value)}
      />
      <IconButton icon="paper-plane" label={t("chat-send")} onClick={say} />
    </Form>
  );
}
