import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import { post, useGet } from "../net/api";
import type { Replay } from "../net/wire";
import { ReplayViewer } from "../replay/ReplayViewer";
import { Button } from "../ui/Button";
import { useBackToClose } from "../ui/back";
import { DeadEnd, Page } from "../ui/Page";
import { Trouble } from "../ui/Trouble";

function Back({ label, onBack }: { label: string; onBack(): void }) {
  useBackToClose(onBack);
  return (
    <Button tone="small" onClick={onBack}>
      {label}
    </Button>
  );
}

/** The replay of a game on this server, or of a record that the visitor opens. `onBack` leads to its table. */
export function ReplayPage({ game, onBack }: { game: string | null; onBack?: () => void }) {
  const stored = useGet<Replay>(game && `games/${game}/replay`);
  const [opened, setOpened] = useState<Replay | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const replay = stored.data ?? opened;
  const leave = onBack ?? (game ? undefined : () => setOpened(null));
  const back = leave && <Back label={onBack ? t("close-replay") : t("open-another")} onBack={leave} />;
  if (replay) return <ReplayViewer replay={replay} back={back} />;
  if (stored.trouble) return <DeadEnd reason={stored.trouble}>{back}</DeadEnd>;
  if (game) return <output class="banner">{t("connecting")}</output>;

  const open = (file?: File) =>
    file && post<Replay>("records", file).then(setOpened, (error: Error) => setTrouble(error.message));
  return (
    <Page title={t("open-record")}>
      <div class="panel padded stack narrow">
        <label class="field">
          <span>{t("record-file")}</span>
          <input type="file" onChange={(event) => open(event.currentTarget.files?.[0])} />
        </label>
        <Trouble reason={trouble} />
      </div>
    </Page>
  );
}
