import { useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { toggled } from "../cards/ItemPicker";
import { Tiles } from "../cards/Tiles";
import { ZoomButton } from "../cards/Zoom";
import { Offers } from "../deals/Offers";
import { folded, listed, t } from "../i18n/text";
import type { PromptView } from "../net/wire";
import { InForce } from "../stage/InForce";
import { Stage, shownCombat } from "../stage/Stage";
import { Stakes } from "../stage/Stakes";
import { copiesOf, useEnhancers } from "../state/belongings";
import { useBoard } from "../state/board";
import { useDraft } from "../state/drafts";
import type { Thing } from "../state/moves";
import { needsLabel, seatWord, usePlay } from "../state/play";
import { useAppraisal } from "../state/prices";
import { useHold } from "../state/useHold";
import { Button } from "../ui/Button";
import { SearchField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { ActionBar } from "./ActionBar";
import "./prompt.css";

/** Questions that come again until `amount` cards are named, and so can be answered at once. */
const COUNTED: PromptView["question"][] = ["discard", "discard-theirs", "charity", "charity-discard"];

/** Their options are cards of the player whom they are `about`. */
const THEIRS: PromptView["question"][] = ["take", "discard-theirs"];

/** A choice of more cards than this has a search. */
const AT_A_GLANCE = 12;

/** A caption's line: its height in rem, and the letters that it holds under a narrow card. */
const CAPTION = { height: 0.85, letters: 13 };

/** The card that asks, since only its text tells what follows from an answer. */
function Cause({ card }: { card: string }) {
  const { view, face, lookAtCard } = useBoard();
  const { name, icon, rules, bad_stuff } = face(card);
  const bad = bad_stuff && `${t("card-bad-stuff")} ${bad_stuff}`;
  const caught = typeof view.combat?.runner === "number";
  return (
    <button type="button" class="cause panel" onClick={() => lookAtCard({ card, zone: "table", seat: null })}>
      <span>
        <Icon name={icon} /> <b>{name}</b> {(caught ? [bad, rules] : [rules, bad]).join(" ")}
      </span>
    </button>
  );
}

/** Answers that are not cards. The first is the default. */
function Words({ options, lead }: { options: Thing[]; lead: boolean }) {
  const { view } = useBoard();
  const { act, advised } = usePlay();
  const fleeing = view.prompt?.question === "flee";
  const counting = options.some(({ word }) => /^\d+$/.test(word));
  return (counting ? options : options.toReversed()).map(({ word, label, kind }) => (
    <Button
      key={word}
      tone={lead && !counting && word === options[0]?.word ? "primary" : undefined}
      icon={fleeing && kind === "monster" ? "rolling-dices" : undefined}
      move={`choose ${word}`}
      advised={advised?.notation === `choose ${word}`}
      onClick={() => act({ verb: "choose", cards: [word] })}
    >
      {label}
    </Button>
  ));
}

function CardPrompt({ prompt, cards, words }: { prompt: PromptView; cards: Thing[]; words: Thing[] }) {
  const { view, face, nameOf, seatAt } = useBoard();
  const enhancers = useEnhancers();
  const { play, act, advised } = usePlay();
  const [picked, setPicked] = useDraft<number[]>("picked", prompt, []);
  const [dealt, setDealt] = useDraft<Record<number, number>>("dealt", prompt, {});
  const [query, setQuery] = useState("");

  useHold(true);
  const { question, amount } = prompt;
  const paying = question === "pay-gold";
  const counted = COUNTED.includes(question);
  const due = counted ? Math.min(amount, cards.length) : 1;
  const gold = useAppraisal(paying ? picked.map((index) => cards[index]?.word ?? "") : null).sale?.gold ?? 0;
  const full = paying ? gold >= amount : picked.length >= due;
  const receivers = play.receivers && play.receivers.length > 1 ? play.receivers : [];
  const receiverOf = (index: number) =>
    dealt[index] ?? receivers[picked.indexOf(index) % receivers.length] ?? 0;
  // A lone card that may be refused is a question of yes or no, so it needs no picking.
  const meant = cards.length === 1 && words.length > 0 && !paying ? [0] : picked;
  const ready = question === "charity" ? full : meant.length > 0;

  const pick = (index: number) => {
    const room = !full || picked.includes(index);
    setPicked(room ? toggled(picked, index) : [...picked.slice(0, -1), index]);
  };
  const answer = () =>
    act({
      verb: "choose",
      cards: [
        ...meant.map((index) => cards[index]?.word ?? ""),
        ...(receivers.length > 0 ? picked.map((index) => seatWord(receiverOf(index))) : []),
      ],
    });
  const place = ({ seat, zone }: Thing) => {
    if (seat !== null && seat !== view.seat) return nameOf(seat);
    return zone === "play" ? t("in-play") : zone === "hand" ? t("from-hand") : null;
  };
  const scattered = new Set(cards.map(place)).size > 1;
  const caption = (thing: Thing) => {
    if (needsLabel(view, thing)) return thing.label;
    const owner = THEIRS.includes(question) ? prompt.about : thing.zone === "play" ? thing.seat : null;
    const copy = owner !== null && copiesOf(seatAt(owner)).find(({ card }) => card === thing.card);
    const along = copy ? listed(enhancers(copy).map(({ name }) => name)) : "";
    return [scattered && place(thing), along && `+ ${along}`].filter(Boolean).join(" ");
  };
  // Where the default is a word, such as leaving the discards as they lie, it stays one click away.
  const wordLeads = picked.length === 0 && play.options[0] === words[0];
  const combat = shownCombat(view);
  // What is picked stays in sight, so that nothing is answered unseen.
  const found = [...cards.entries()].filter(([index, { card }]) => {
    const { name, kind_name, text } = face(card ?? "");
    return picked.includes(index) || folded(`${name} ${kind_name} ${text}`).includes(folded(query));
  });
  const lines = cards.map((thing) => Math.min(Math.ceil(caption(thing).length / CAPTION.letters), 4));
  const below = CAPTION.height * Math.max(receivers.length > 0 ? 2 : 0, ...lines);

  return (
    <>
      <InForce />
      {combat && <Stakes combat={combat} />}
      <section class="stage tray" aria-label={play.question ?? ""} data-anchor="stage">
        {cards.length > AT_A_GLANCE && (
          <div class="tray-search">
            <SearchField
              label={t("find-card")}
              placeholder={t("find-card")}
              value={query}
              onChange={setQuery}
            />
            <output>{t("cards-picked", { count: found.length, due: cards.length })}</output>
          </div>
        )}
        <Tiles faces={found.map(([, { card }]) => face(card ?? ""))} below={below} mayScroll>
          {found.map(([index, thing]) => (
            <li key={`${thing.word} ${index}`}>
              <button
                type="button"
                class={`card-button ${advised?.notation === `choose ${thing.word}` ? "advised" : ""}`}
                aria-pressed={picked.includes(index)}
                data-drag={receivers.length > 0 ? undefined : `pick/${thing.word}`}
                onClick={() => pick(index)}
              >
                <Card face={face(thing.card ?? "")} />
              </button>
              <ZoomButton card={thing.card ?? ""} />
              {receivers.length > 0 && picked.includes(index) ? (
                <select
                  aria-label={t("receiver-of", { card: thing.label })}
                  value={receiverOf(index)}
                  onChange={(event) => setDealt({ ...dealt, [index]: Number(event.currentTarget.value) })}
                >
                  {receivers.map((seat) => (
                    <option key={seat} value={seat}>
                      {t("to-player", { name: nameOf(seat) })}
                    </option>
                  ))}
                </select>
              ) : (
                <p>{caption(thing)}</p>
              )}
            </li>
          ))}
        </Tiles>
      </section>
      <Offers />
      {prompt.source && <Cause card={prompt.source} />}
      <ActionBar>
        {(paying || due > 1) && (
          <output>
            {paying
              ? t("gold-picked", { gold, due: amount })
              : t("cards-picked", { count: picked.length, due })}
          </output>
        )}
        <Words options={words} lead={wordLeads} />
        <Button tone={wordLeads ? undefined : "primary"} disabled={!ready} onClick={answer}>
          {t("confirm-pick", { question: paying ? question : (prompt.fate ?? question) })}
        </Button>
      </ActionBar>
    </>
  );
}

/** A question for you. Cards to choose from take the stage; other answers are buttons. */
export function Prompt({ prompt }: { prompt: PromptView }) {
  const { view, seatAt } = useBoard();
  const { options } = usePlay().play;
  // The server lists copies of a card once, but a player may want to name both.
  const copies = ({ word, zone, seat }: Thing) => {
    if (!COUNTED.includes(prompt.question) || seat === null || zone === null) return 1;
    const owned = zone === "hand" ? view.hand : copiesOf(seatAt(seat)).map((copy) => copy.word);
    return owned.filter((other) => `/${word}`.endsWith(`/${other}`)).length || 1;
  };
  // Whoever may add a monster must see the fight, and has the monsters in sight in their hand.
  const laidOut = ({ kind }: Thing) => kind === "card" && prompt.question !== "invite";
  const cards = options.filter(laidOut).flatMap((thing) => Array<Thing>(copies(thing)).fill(thing));
  const words = options.filter((thing) => !laidOut(thing));
  useHold(cards.length === 0 && options.some(({ kind }) => kind === "card"));
  if (cards.length > 0) return <CardPrompt prompt={prompt} cards={cards} words={words} />;
  return (
    <>
      <Stage />
      <Offers />
      {prompt.source && <Cause card={prompt.source} />}
      <ActionBar>
        {/* A gold button would tell people how to vote. */}
        <Words options={words} lead={prompt.question !== "vote"} />
      </ActionBar>
    </>
  );
}
