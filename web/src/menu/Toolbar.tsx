import { t } from "../i18n/text";
import { Log } from "../log/Log";
import { useUnread } from "../log/unread";
import { TableSheet } from "../overlays/Overlays";
import { RuleSearch } from "../rulebook/RuleSearch";
import { CoverButton } from "../sharing/Cover";
import { useSession } from "../state/session";
import { Button, IconButton } from "../ui/Button";
import { Menu } from "./Menu";
import "./toolbar.css";

export function Toolbar({ onHint }: { onHint: () => void }) {
  const { table, isHost, open, ask } = useSession();
  const { latest: unread, count } = useUnread();
  const openLog = () => {
    open(
      <TableSheet title={t("log-and-chat")}>
        <Log />
      </TableSheet>,
    );
  };
  const rules = (
    <TableSheet title={t("rules")}>
      <RuleSearch settings={table.settings} />
    </TableSheet>
  );
  return (
    <nav class="tools" aria-label={t("tools")}>
      {table.paused && isHost ? (
        <Button tone="small" icon="play-button" onClick={() => ask({ type: "pause", on: false })}>
          {t("resume")}
        </Button>
      ) : (
        <a class="wordmark" href="/">
          {t("doorkick")}
        </a>
      )}
      {unread?.live && (
        <p class="bubble panel" key={unread.number} aria-hidden="true">
          <b>{t("speaker", { name: unread.speaker ?? "" })}</b> {unread.text}
        </p>
      )}
      <CoverButton />
      <span class="tools-log">
        <IconButton
          icon="chat-bubble"
          label={count ? `${t("log-and-chat")}, ${t("chat-unread", { count })}` : t("log-and-chat")}
          onClick={openLog}
        />
        {count > 0 && (
          <b class="unread" aria-hidden="true">
            {count}
          </b>
        )}
      </span>
      {table.players.some(({ id }) => id === table.you) && table.stage === "playing" && (
        <IconButton icon="light-bulb" label={t("hint")} onClick={onHint} />
      )}
      <IconButton icon="rule-book" label={t("rules")} onClick={() => open(rules)} />
      <IconButton icon="hamburger-menu" label={t("menu")} onClick={() => open(<Menu />)} />
    </nav>
  );
}
