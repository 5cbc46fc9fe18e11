import { useState } from "preact/hooks";
import { recall } from "../browser/storage";
import { canNotify } from "../effects/attention";
import { switchSounds } from "../effects/sounds";
import { t } from "../i18n/text";
import { EarlierGames } from "../lobby/EarlierGames";
import { Invite } from "../lobby/Invite";
import { Roster } from "../lobby/Roster";
import { PaceForm, RulesForm } from "../lobby/SettingsForm";
import { TableSheet } from "../overlays/Overlays";
import { Sharers } from "../sharing/Sharers";
import type { Play } from "../state/moves";
import { usePlay } from "../state/play";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Credits } from "../ui/Credits";
import { Choice, Toggle } from "../ui/fields";
import { LanguagePicker } from "../ui/LanguagePicker";
import { LinkField } from "../ui/LinkField";
import { HostPowers } from "./HostPowers";

const ORDERS: Play["order"][] = ["ask", "skip-fight", "skip-cards", "concerns-me"];

function Preferences() {
  const [sound, setSound] = useState(recall("sound"));
  const [permission, setPermission] = useState(canNotify() ? Notification.permission : "denied");
  const switchSound = (on: boolean) => {
    switchSounds(on);
    setSound(on);
  };
  return (
    <div class="row">
      <LanguagePicker />
      <Toggle label={t("sounds")} value={sound} onChange={switchSound} />
      {permission === "default" && (
        <Button tone="small" onClick={() => Notification.requestPermission().then(setPermission)}>
          {t("notify-me")}
        </Button>
      )}
    </div>
  );
}

export function Menu() {
  const { table, token, isHost, ask, open, close } = useSession();
  const { play } = usePlay();
  const playing = table.stage === "playing" && play.view.seat !== null;
  const why = table.guided ? "guided" : play.peeked ? "peeked" : "not-yours";
  const askAndClose: typeof ask = async (command) => {
    const done = await ask(command);
    if (done) close();
    return done;
  };
  return (
    <TableSheet title={t("menu")}>
      {playing && (
        <>
          <div class="row">
            <Button
              icon="backward-time"
              disabled={!play.may_take_back}
              onClick={() => askAndClose({ type: "take-back" })}
            >
              {t("take-back")}
            </Button>
            {isHost && (
              <>
                <Button icon="pause-button" onClick={() => askAndClose({ type: "pause", on: !table.paused })}>
                  {table.paused ? t("resume") : t("pause")}
                </Button>
                <Button icon="gavel" onClick={() => open(<HostPowers />)}>
                  {t("last-word")}
                </Button>
                <Button onClick={() => confirm(t("really-call-off")) && askAndClose({ type: "lobby" })}>
                  {t("call-off")}
                </Button>
              </>
            )}
          </div>
          {!play.may_take_back && table.take_back === null && (
            <p class="faint">{t("no-take-back", { why })}</p>
          )}
          <Choice
            label={t("standing-order")}
            value={play.order}
            options={ORDERS.map((order) => [order, t("order", { order })])}
            onChange={(order) => ask({ type: "order", order })}
          />
        </>
      )}
      <Preferences />
      <details>
        <summary>{t("players")}</summary>
        <div class="stack">
          <Roster />
          <Sharers />
        </div>
      </details>
      <details>
        <summary>{t("links")}</summary>
        <div class="stack">
          <Invite />
          {token && <LinkField label={t("private-link")} link={`${table.link}#${token}`} />}
        </div>
      </details>
      <details>
        <summary>{t("pace")}</summary>
        <PaceForm />
      </details>
      <details>
        <summary>{t("table-rules")}</summary>
        <RulesForm />
      </details>
      {table.earlier_games.length > 0 && (
        <details>
          <summary>{t("earlier-games")}</summary>
          <EarlierGames />
        </details>
      )}
      <details>
        <summary>{t("about-game")}</summary>
        <div class="stack">
          <p class="faint">{t("seed-hash", { hash: table.seed_hash ?? "" })}</p>
          <a class="link" href={`/api/games/${table.game}/record`} download>
            {t("download-record")}
          </a>
          <a class="link" href="/cards" target="_blank" rel="noopener">
            {t("card-browser")}
          </a>
          <Credits />
        </div>
      </details>
    </TableSheet>
  );
}
