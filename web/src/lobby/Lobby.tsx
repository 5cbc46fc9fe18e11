import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import { Log } from "../log/Log";
import { post } from "../net/api";
import type { Ticket } from "../net/wire";
import { Identity, useIdentity } from "../new-game/Identity";
import { Overlays } from "../overlays/Overlays";
import { Sharers } from "../sharing/Sharers";
import { useSession } from "../state/session";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Page } from "../ui/Page";
import { Trouble } from "../ui/Trouble";
import { ToBoxes } from "./Boxes";
import { Invite } from "./Invite";
import { LobbyWorkshop, OwnPack } from "./OwnPack";
import { Roster } from "./Roster";
import { PaceForm, RulesForm } from "./SettingsForm";
import "./lobby.css";

function SitDown() {
  const { table, sit } = useSession();
  const [who, setWho] = useIdentity();
  const [trouble, setTrouble] = useState<string | null>(null);
  const join = () =>
    post<Ticket>(`tables/${table.id}/players`, who).then(sit, (error: Error) => setTrouble(error.message));
  return (
    <Form class="stack" onSubmit={join}>
      <Identity who={who} onChange={setWho} required />
      <Trouble reason={trouble} />
      <Button tone="primary">{t("sit-down")}</Button>
    </Form>
  );
}

function Rename() {
  const { ask } = useSession();
  const [who, setWho] = useIdentity();
  return (
    <details>
      <summary>{t("change-name")}</summary>
      <Form class="stack" onSubmit={() => ask({ type: "introduce", ...who })}>
        <Identity who={who} onChange={setWho} required />
        <Button tone="small">{t("save")}</Button>
      </Form>
    </details>
  );
}

function Deal() {
  const { table, isHost, ask } = useSession();
  const missing = table.min_players - table.players.length;
  if (!isHost) return <output>{t("waiting-for-host")}</output>;
  return (
    <>
      <Button
        icon="vintage-robot"
        disabled={table.players.length >= table.max_players}
        onClick={() => ask({ type: "add-bot" })}
      >
        {t("add-bot")}
      </Button>
      <ToBoxes />
      <Button tone="primary" icon="boot-kick" disabled={missing > 0} onClick={() => ask({ type: "start" })}>
        {t("deal-cards")}
      </Button>
      {missing > 0 && <p class="faint">{t("players-missing", { missing })}</p>}
    </>
  );
}

export function Lobby() {
  const { table } = useSession();
  const [crafting, setCrafting] = useState(false);
  const seated = table.you !== null;
  if (crafting) return <LobbyWorkshop onLeave={() => setCrafting(false)} />;
  return (
    <Page title={t("lobby")}>
      <div class="columns lobby">
        <div class="stack">
          <section class="panel padded stack">
            <h2>{t("players")}</h2>
            <Roster />
            <Sharers />
            {seated ? <Deal /> : <SitDown />}
            {seated && <Rename />}
          </section>
          {seated && <Log />}
        </div>
        <section class="panel padded stack">
          <h2>{t("invite")}</h2>
          <Invite />
        </section>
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
