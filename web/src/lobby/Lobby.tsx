import { useState } from "preact/hooks";
import { remember } from "../browser/storage";
import { t } from "../i18n/text";
import { Log } from "../log/Log";
import type { Player } from "../net/wire";
import { Identity } from "../new-game/Identity";
import { Overlays } from "../overlays/Overlays";
import { Sharers } from "../sharing/Sharers";
import { everyone, lineUpChanges, namesOf } from "../state/company";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { ToBoxes } from "./Boxes";
import { EarlierGames } from "./EarlierGames";
import { Invite, PrivateLink } from "./Invite";
import { LobbyWorkshop, OwnPack } from "./OwnPack";
import { Roster } from "./Roster";
import { PaceForm, RulesForm } from "./SettingsForm";
import { SitDown } from "./SitDown";
import "./lobby.css";

function Rename({ name, sex }: Player) {
  const { ask } = useSession();
  const [who, setWho] = useState({ name, sex });
  const save = async () => {
    if (await ask({ type: "introduce", ...who })) remember("name", who.name);
  };
  return (
    <details>
      <summary>{t("change-name")}</summary>
      <Form class="stack" onSubmit={save}>
        <Identity who={who} onChange={setWho} required />
        <Button tone="small">{t("save")}</Button>
      </Form>
    </details>
  );
}

function Deal() {
  const { table, isHost, ask } = useSession();
  const changes = lineUpChanges(table);
  const missing = table.min_players - table.next_game.length;
  const [name = ""] = namesOf(table, [table.host]);
  const dealt = table.next_game.some((id) => id === table.you);
  if (!isHost) return <output>{dealt ? t("waiting-for-deal", { name }) : t("waiting-for-room")}</output>;
  return (
    <>
      <Button
        icon="vintage-robot"
        disabled={table.next_game.length >= table.max_players}
        onClick={() => ask({ type: "add-bot" })}
      >
        {t("add-bot")}
      </Button>
      <ToBoxes />
      <Button tone="primary" icon="boot-kick" disabled={missing > 0} onClick={() => ask({ type: "start" })}>
        {t("deal-cards")}
      </Button>
      {changes && <p class="faint">{changes}</p>}
      {missing > 0 && <p class="faint">{t("players-missing", { missing })}</p>}
    </>
  );
}

export function Lobby() {
  const { table, showSummary } = useSession();
  const [crafting, setCrafting] = useState(false);
  const you = everyone(table).find(({ id }) => id === table.you);
  if (crafting) return <LobbyWorkshop onLeave={() => setCrafting(false)} />;
  return (
    <Page title={t("lobby")}>
      <div class="columns lobby">
        <div class="stack">
          {!you && (
            <section class="panel padded stack">
              <h2>{t("who-are-you")}</h2>
              <SitDown />
            </section>
          )}
          <section class="panel padded stack">
            <h2>{t("players")}</h2>
            <Roster />
            <Sharers />
            {you && <Deal />}
            {you && <Rename key={you.id} {...you} />}
          </section>
          {you && <Log talkOnly />}
        </div>
        <div class="stack">
          <section class="panel padded stack">
            <h2>{t("invite")}</h2>
            <Invite />
            <PrivateLink />
          </section>
          {table.earlier_games.length > 0 && (
            <section class="panel padded stack">
              <h2>{t("earlier-games")}</h2>
              {table.stage === "over" && (
                <Button onClick={() => showSummary(true)}>{t("last-summary")}</Button>
              )}
              <EarlierGames />
            </section>
          )}
        </div>
        <div class="stack">
          <OwnPack onWorkshop={() => setCrafting(true)} />
          <section class="panel padded stack">
            <h2>{t("table-rules")}</h2>
            <RulesForm />
            <PaceForm />
          </section>
        </div>
      </div>
      <Overlays />
    </Page>
  );
}
