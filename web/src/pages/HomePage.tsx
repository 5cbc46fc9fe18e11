import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import { get } from "../net/api";
import type { Found } from "../net/wire";
import { BoxChoice, usePacks } from "../new-game/BoxChoice";
import { Identity, openTable, useIdentity, type Wish } from "../new-game/Identity";
import { SkillChoice, useSkill } from "../new-game/Skills";
import { Door } from "../pieces/Door";
import { RuleSearch } from "../rulebook/RuleSearch";
import { useAdding } from "../sharing/Sharers";
import { Button } from "../ui/Button";
import { Credits } from "../ui/Credits";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { LanguagePicker } from "../ui/LanguagePicker";
import { Sheet } from "../ui/Sheet";
import { Trouble } from "../ui/Trouble";
import { OpenGames } from "./OpenGames";
import "./home.css";

export function HomePage() {
  const [who, setWho] = useIdentity();
  const [skill, setSkill] = useSkill();
  const [packs, setPacks] = usePacks();
  const [code, setCode] = useState("");
  const [trouble, setTrouble] = useState<string | null>(null);
  const [rules, setRules] = useState(false);
  const fail = (error: Error) => setTrouble(error.message);

  const make = (options: Wish) => openTable(who, options).catch(fail);
  const [, setAdding] = useAdding();
  const makeShared = () => {
    setAdding(() => true);
    make({ settings: { packs } });
  };
  const find = () =>
    get<Found>(`codes/${encodeURIComponent(code.trim())}`).then(
      ({ table }) => location.assign(`/t/${table}`),
      fail,
    );

  return (
    <div class="home">
      <header>
        <h1 class="wordmark">{t("doorkick")}</h1>
        <p>{t("tagline")}</p>
        <LanguagePicker />
        <Door open />
      </header>
      <main class="stack">
        <div class="panel padded stack">
          <Identity who={who} onChange={setWho} />
          <SkillChoice value={skill} onChange={setSkill} />
          <Button
            tone="primary"
            icon="boot-kick"
            onClick={() => make({ bots: 3, skill, start: true, settings: { packs } })}
          >
            {t("play-bots")}
          </Button>
          <BoxChoice packs={packs} onChange={setPacks} />
          <div class="home-pair">
            <Button icon="shaking-hands" onClick={() => make({ settings: { packs } })}>
              {t("make-table")}
            </Button>
            <Button icon="light-bulb" onClick={() => make({ guided: true })}>
              {t("learn")}
            </Button>
          </div>
          <Button icon="tablet" onClick={makeShared}>
            {t("device-home")}
          </Button>
          <a class="button" href="/workshop">
            <Icon name="anvil-impact" />
            {t("workshop-enter")}
          </a>
          <a class="button" href="/counter">
            <Icon name="abacus" />
            {t("counter-enter")}
          </a>
          <Form class="inline-form" onSubmit={find}>
            <TextField label={t("have-code")} value={code} onChange={setCode} maxLength={20} required />
            <Button>{t("join")}</Button>
          </Form>
          <Trouble reason={trouble} />
        </div>
        <OpenGames />
      </main>
      <footer>
        <nav class="row">
          <a class="link" href="/how-to-play">
            {t("primer-title")}
          </a>
          <a class="link" href="/cards">
            {t("card-browser")}
          </a>
          <button type="button" class="link" onClick={() => setRules(true)}>
            {t("rules")}
          </button>
          <a class="link" href="/replay">
            {t("open-record")}
          </a>
        </nav>
        <Credits />
      </footer>
      {rules && (
        <Sheet title={t("rules")} onClose={() => setRules(false)}>
          <RuleSearch />
        </Sheet>
      )}
    </div>
  );
}
