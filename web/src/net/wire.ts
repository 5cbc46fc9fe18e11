// Generated from doorkick.server.common.protocol by web/wire_types.py. Do not edit.

export interface Act {
  type: "act";
  move: Action | string;
  seen?: number | null;
  careful?: boolean;
}

export interface Action {
  verb: "accept" | "accuse" | "ask" | "carry" | "choose" | "claim" | "decline" | "discard" | "end" | "equip" | "fight" | "kick" | "loot" | "pass" | "play" | "run" | "sell" | "show" | "swap" | "trade" | "unequip" | "use" | "volunteer" | "withdraw";
  card?: string;
  on?: string;
  cards?: string[];
  player?: string;
  taking?: string[];
  treasures?: number;
  picks?: "alternately" | "first" | "last" | "second";
}

export interface AddBot {
  type: "add-bot";
}

export interface AdjustTotal {
  type: "total";
  side: "monsters" | "players";
  add: number;
}

export interface Advice {
  type: "advice";
  id: string;
  move: Move | null;
}

export interface Almanac {
  boxes: KnownBox[];
  monsters: Face[];
  races: KnownTrait[];
  classes: KnownTrait[];
  entries: Entry[];
  name_limit: number;
}

export interface AmbushView {
  seat: number;
  cards: string[];
}

export interface AnswerTakeBack {
  type: "answer-take-back";
  allow: boolean;
}

export interface Appraisal {
  type: "appraisal";
  id: string;
  prices: Price[];
  sale: Sale;
}

export interface Appraise {
  type: "appraise";
  cards?: string[];
  double?: boolean;
}

export interface AskSeat {
  type: "ask-seat";
  player: number;
}

export interface AskTakeBack {
  type: "take-back";
}

export interface Asked {
  id: number;
  kind: "call-off" | "open" | "seat" | "take-back";
  player: number;
  by: number | null;
  number: string | null;
  waiting: number[];
  with_hand: boolean;
}

export interface BestGear {
  type: "best-gear";
}

export interface BoxContents {
  pack: string;
  name: string;
  count: number;
  sampled: number;
  kinds: KindCount[];
  sold_as: "expansion" | "game" | null;
}

export interface Catalogue {
  cards: Face[];
}

export interface Chat {
  type: "chat";
  text: string;
}

export interface Check {
  type: "check";
  move: Action;
}

export interface CombatView {
  fighter: number;
  helper: number | null;
  players: number;
  monsters: number;
  winning: boolean;
  player_parts: Part[];
  monster_parts: Part[];
  foes: MonsterView[];
  played: string[];
  treasures: number;
  levels: number;
  would_win: number[];
  with_help: Record<number, [number, number, boolean]>;
  deal: OfferView | null;
  declined: OfferView[];
  runner: number | null;
}

export type Command = Act | Hold | SetOrder | ShareDevice | Hint | Why | Check | Appraise | BestGear | Harmless | Chat | SayPhrase | Introduce | AskTakeBack | OpenSeat | AskSeat | Respond | Remove | Ping | Configure | AddBot | SetSkill | Start | ToLobby | Pause | MakeHost | Correct | AnswerTakeBack;

export interface Configure {
  type: "configure";
  settings: Settings;
}

export interface CopyView {
  card: string;
  word: string;
  along: string[];
}

export interface Correct {
  type: "overrule";
  overrule: SetLevel | AdjustTotal | MoveCard;
}

export interface Countdown {
  seconds: number;
  ends: number;
  stopped_at: number | null;
  held_by?: number[] | null;
}

export interface CounterFight {
  fighter: string;
  helper: string | null;
  bonus: number;
  wins_ties: boolean;
  helper_climbs: boolean;
  foes: CounterFoe[];
}

export interface CounterFoe {
  id: string;
  card: string | null;
  level: number;
  bonus: number;
  levels: number;
  treasures: number;
}

export interface CounterRow {
  id: string;
  keeper: string;
  name: string;
  sex: "female" | "male";
  race: string;
  class: string;
  level: number;
  gear: number;
}

export interface Done {
  type: "done";
  id: string;
}

export interface Doubt {
  type: "doubt";
  id: string;
  reason: string;
}

export interface Draft {
  name: string;
  rows: Record<string, string>[];
  format?: 1 | 2;
}

export interface Entry {
  id: string;
  kind: "card" | "rule" | "ruling";
  title: string;
  section: string;
  text: string;
  see: string[];
}

export interface Event {
  kind: "accused-rightly" | "accused-wrongly" | "ambushed" | "announced" | "asked" | "attached" | "banished" | "became" | "cancelled" | "carried" | "caught" | "charity" | "claimed" | "closed" | "combat-lost" | "combat-won" | "compelled" | "curse-lifted" | "curse-warded" | "cursed" | "deck-empty" | "declined" | "died" | "discarded" | "drew" | "drew-face-up" | "drew-from-discards" | "equipped" | "escape-voided" | "escaped" | "fetched" | "fizzled" | "game-ended" | "game-won" | "gave" | "gave-up" | "helper-left" | "helping" | "kicked" | "lasting" | "levels-gained" | "levels-lost" | "looted" | "monster-enhanced" | "monster-faced" | "monster-ignored" | "monster-joined" | "monster-killed" | "monster-removed" | "named" | "no-effect" | "numbered" | "opened" | "overruled-card" | "overruled-level" | "overruled-total" | "picked" | "played" | "redirected" | "reopened" | "reshuffled" | "rested" | "returned" | "revealed" | "revived" | "roll-changed" | "rolled" | "sex-changed" | "showed" | "sold" | "summoned" | "swapped-hands" | "tamed" | "took" | "totals" | "trade-offered" | "transferred" | "treasure-forgone" | "trouble" | "turn" | "turn-cut-short" | "unequipped" | "used" | "volunteered" | "vote-called" | "vote-decided" | "voted" | "withdrew" | "wore-off";
  seat?: number | null;
  other?: number | null;
  card?: string | null;
  cards?: string[];
  backs?: string[];
  on?: string[];
  word?: string | null;
  amount?: number | null;
  total?: number | null;
  counter?: number | null;
  along?: string[][];
  cause?: string | null;
}

export interface Face {
  id: string;
  name: string;
  deck: string;
  kind: string;
  kind_name: string;
  copies: number;
  icon: string;
  flavor: string;
  language: string;
  text: string;
  rules: string;
  bad_stuff: string;
  epic: string;
  notes: string[];
  abilities: Record<string, string>;
  lasting: string[];
  level: number | null;
  treasures: number | null;
  levels: number | null;
  bonus: number | null;
  gold: number | null;
  ends_game: boolean;
}

export interface Farewell {
  type: "farewell";
  cause: "damaged" | "no-seat" | "no-table";
  reason: string;
}

export interface Fault {
  column: string;
  reason: string;
  warning: boolean;
  unread: string[];
}

export interface Feats {
  name: string;
  bot: boolean;
  levels: number[];
  kills: number;
  escapes: number;
  deaths: number;
  curses: number;
  helps: number;
}

export interface Found {
  table: string;
}

export interface Glance {
  table: string;
  stage: "lobby" | "over" | "playing";
  names: string[];
  level: number | null;
  awaited: string[];
  your_move: boolean;
  updated: number;
}

export interface Glances {
  tables: Glance[];
  more: boolean;
}

export interface Guide {
  columns: string[];
  kinds: KindForm[];
  slots: [string, string][];
  phrases: Phrase[];
  starter: Draft;
  samples: Face[];
  name_limit: number;
}

export interface Harmless {
  type: "harmless";
}

export interface HeldSeat {
  token: string;
  player: number;
  name: string;
  standing: "asked" | "displaced" | "held";
  number: string;
}

export interface Hello {
  token?: string | null;
  brief?: boolean;
}

export interface Hint {
  type: "hint";
}

export interface Hold {
  type: "hold";
  on?: boolean;
}

export interface Info {
  version: string;
  packs: string[];
  defaults: Settings;
  name_limit: number;
  chat_limit: number;
  shareable: boolean;
  phrases: Record<string, string>;
}

export interface Introduce {
  type: "introduce";
  name: string;
  sex?: "female" | "male" | null;
}

export interface Join {
  name?: string;
  sex?: "female" | "male";
  player?: number | null;
  wait?: boolean;
  fresh?: boolean;
  earlier?: string | null;
}

export interface Kept {
  kept: boolean;
}

export interface KindCount {
  kind: string;
  name: string;
  count: number;
  traits: string[];
}

export interface KindForm {
  word: string;
  name: string;
  deck: string;
  icon: string;
  columns: string[];
  start: Record<string, string>;
}

export interface KnownBox {
  pack: string;
  name: string;
  cards: string[];
}

export interface KnownTrait {
  id: string;
  name: string;
  names: string[];
  wins_ties: boolean;
  helper_climbs: boolean;
}

export interface LastingView {
  card: string;
  number: number;
  this_combat: boolean;
}

export interface Lesson {
  number: number;
  of: number;
  title: string;
  text: string;
  move: Move | null;
}

export interface Line {
  kind: "chat" | "event" | "notice";
  text: string;
  event: Event | null;
  speaker: string | null;
  entry?: number;
  undoes?: boolean;
}

export interface MakeHost {
  type: "make-host";
  player: number;
}

export interface MonsterView {
  word: string;
  card: string;
  status: "fighting" | "ignored" | "killed" | "removed";
  strength: number;
  enhancers: string[];
  treasures: number;
  levels: number;
  escape_on: number | null;
}

export interface Move {
  notation: string;
  label: string;
  names?: Record<string, string> | null;
}

export interface MoveCard {
  type: "card";
  seat: number;
  card: string;
  to?: number | null;
}

export interface NewRoom {
  token: string;
  tally: Tally;
}

export interface NewTable {
  name: string;
  sex?: "female" | "male";
  settings?: Settings;
  bots?: number;
  skill?: "casual" | "rookie" | "shark";
  start?: boolean;
  guided?: boolean;
}

export interface OfferView {
  kind: "ask" | "trade" | "volunteer";
  by: number;
  to: number;
  treasures: number;
  picks: "alternately" | "first" | "last" | "second";
  giving: string[];
  taking: string[];
  words: string[];
}

export interface OpenSeat {
  type: "open-seat";
  player: number;
  on?: boolean;
}

export interface Opened {
  draft: Draft;
  unknown: UnknownColumn[];
  remarks: string[];
}

export interface Option {
  word: string;
  label: string;
}

export interface Outfit {
  type: "outfit";
  id: string;
  moves: string[];
  gain: number;
  takes_off: string[];
}

export interface PackCards {
  name: string;
  cards: Face[];
}

export interface Part {
  source: string;
  amount: number;
  seat: number | null;
}

export interface Pause {
  type: "pause";
  on?: boolean;
}

export interface Phrase {
  example: string;
  column: string;
  kinds: string[];
}

export interface PileView {
  deck: string;
  size: number;
  discards: number;
  visible: string[];
  ends_at: number | null;
}

export interface Ping {
  type: "ping";
}

export interface Play {
  view: View;
  moves: Move[];
  question: string | null;
  options: Option[];
  countdown: Countdown | null;
  order: "ask" | "concerns-me" | "skip-cards" | "skip-fight";
  may_take_back: boolean;
  receivers?: number[] | null;
  stakes?: string | null;
  wait_left?: number | null;
  peeked?: boolean;
  lesson?: Lesson | null;
  shares?: string | null;
  auto_pass?: boolean;
  same_seats?: number[] | null;
  same_moves?: boolean;
}

export interface Player {
  id: number;
  name: string;
  sex: "female" | "male";
  bot: boolean;
  presence: "away" | "dropped" | "here" | "stand-in";
  open: boolean;
  open_asked: boolean;
  wins: number;
  skill: "casual" | "rookie" | "shark" | null;
  sharing: boolean;
}

export interface Price {
  word: string;
  gold: number;
  bonus: number;
}

export interface Problem {
  reason: string;
}

export interface PromptView {
  seat: number;
  question: "attach" | "become" | "charity" | "charity-discard" | "close" | "compel" | "destroy" | "discard" | "discard-theirs" | "door" | "draw" | "drop-trait" | "face" | "fetch" | "fight-or-keep" | "flee" | "forgo" | "give" | "invite" | "keep" | "keep-big" | "loot" | "loot-room" | "next-taker" | "option" | "order" | "pay-cost" | "pay-gold" | "pick" | "receiver" | "share" | "swap-hands" | "take" | "too-many" | "use-item" | "vote" | "which";
  source: string | null;
  about: number | null;
  amount: number;
  subject: string | null;
  options: string[];
  text: string;
  fate: "destroy" | "discard" | "give" | "order" | "take" | null;
  tag: string | null;
}

export interface Proof {
  face: Face | null;
  faults: Fault[];
}

export interface Proofs {
  cards: Proof[];
  faults: string[];
}

export interface Recount {
  type: "recount";
  revision: number;
  tally: Tally;
}

export interface Refused {
  type: "refused";
  id: string;
  reason: string;
  rule: string | null;
  stale: boolean;
}

export interface Remove {
  type: "remove";
  player: number;
}

export interface Replay {
  cards: Face[];
  scenes: Scene[];
  summary: Summary | null;
}

export interface Request {
  id: string;
  command: Act | Hold | SetOrder | ShareDevice | Hint | Why | Check | Appraise | BestGear | Harmless | Chat | SayPhrase | Introduce | AskTakeBack | OpenSeat | AskSeat | Respond | Remove | Ping | Configure | AddBot | SetSkill | Start | ToLobby | Pause | MakeHost | Correct | AnswerTakeBack;
}

export interface Respond {
  type: "answer";
  ask: number;
  yes: boolean;
}

export interface Result {
  game: string;
  winners: string[];
}

export interface RollView {
  seat: number;
  face: number;
  total: number;
}

export interface RoomMade {
  room: string;
}

export interface RoomRequest {
  id: string;
  command: Recount | Ping;
}

export interface RoomUpdate {
  type: "update";
  revision: number;
  tally: Tally;
  you: string | null;
  host: boolean;
  link: string;
}

export interface Rules {
  edition?: "current" | "first";
  winning_level?: number;
  deal?: number | null;
  without?: string[];
  any_table_size?: boolean;
  shared_wins?: boolean;
  any_sex?: boolean;
  removal_ends_combat?: boolean;
  listening?: boolean;
  cheating?: boolean;
  epic?: boolean;
  sample?: number | null;
}

export interface Sale {
  gold: number;
  levels: number;
  short: number;
  doubled: string;
}

export interface SayPhrase {
  type: "phrase";
  phrase: "help" | "price" | "revenge" | "sorry" | "stop" | "well-played";
}

export interface Scene {
  view: View;
  hands: string[][] | null;
  lines: Line[];
}

export interface SeatView {
  name: string;
  level: number;
  sex: string;
  dead: boolean;
  strength: number;
  parts: Part[];
  traits: string[];
  in_play: string[];
  carried: string[];
  links: Record<string, string>;
  backs: Record<string, number>;
  hand_limit: number;
  copies: CopyView[];
  lasting: LastingView[];
}

export type ServerMessage = Update | Done | Refused | Advice | Doubt | Appraisal | Outfit | Shortcuts | Farewell;

export interface SetLevel {
  type: "level";
  seat: number;
  level: number;
}

export interface SetOrder {
  type: "order";
  order: "ask" | "concerns-me" | "skip-cards" | "skip-fight";
}

export interface SetSkill {
  type: "skill";
  player: number;
  skill: "casual" | "rookie" | "shark";
}

export interface Settings {
  rules: Rules;
  packs: string[];
  pace: "relaxed" | "rulebook" | "standard" | "untimed";
  bot_speed: "fast" | "instant" | "normal" | "slow";
  turn_clock: number | null;
  grace: number;
  stand_ins: boolean;
}

export type Sex = "female" | "male";

export interface ShareDevice {
  type: "share-device";
}

export interface Shelved {
  pack: string;
}

export interface Shortcuts {
  type: "shortcuts";
  id: string;
  moves: string[];
}

export interface Start {
  type: "start";
}

export interface Summary {
  winners: number[];
  players: Feats[];
  seed: string;
  seed_hash: string;
  seed_matches: boolean;
}

export interface Table {
  id: string;
  code: string;
  link: string;
  stage: "lobby" | "over" | "playing";
  players: Player[];
  regulars: Player[];
  next_game: number[];
  gearing_up: number[];
  asks: Asked[];
  you: number | null;
  host: number;
  spectators: number;
  settings: Settings;
  min_players: number;
  max_players: number;
  guided: boolean;
  paused: boolean;
  take_back: number | null;
  game: string | null;
  seed_hash: string | null;
  earlier_games: string[];
}

export interface Tally {
  goal: number;
  rows: CounterRow[];
  fight: CounterFight | null;
}

export interface Ticket {
  table: string;
  token: string;
}

export interface ToLobby {
  type: "lobby";
}

export interface UnknownColumn {
  heading: string;
  sample: string;
}

export interface Update {
  type: "update";
  fresh: boolean;
  now: number;
  table: Table | null;
  play: Play | null;
  lines: Line[];
}

export interface View {
  seat: number | null;
  stamp: number;
  phase: "charity" | "combat" | "door" | "ending" | "room" | "setup" | "spoils";
  turn: number | null;
  turn_number: number;
  awaited: number[];
  seats: SeatView[];
  hand: string[];
  piles: PileView[];
  aside: string[];
  combat: CombatView | null;
  window: WindowView | null;
  prompt: PromptView | null;
  roll: RollView | null;
  offers: OfferView[];
  winning_level: number;
  kills_from: number;
  winners: number[];
  table: string[];
  banished: string[];
  reserve: string[];
  ambushes: AmbushView[];
}

export interface Why {
  type: "why";
  card: string;
  zone: "hand" | "play";
}

export interface WindowView {
  kind: "card" | "claim" | "curse" | "drawn" | "escape" | "roll" | "run" | "setup" | "spoils" | "turn-end";
  stamp: number;
  seat: number | null;
  cards: string[];
  escaping: boolean;
  on: string;
}

export interface Written {
  base64: string;
}

export const USUAL_RULES: Required<Rules> = {"edition": "current", "winning_level": 10, "deal": null, "without": [], "any_table_size": false, "shared_wins": true, "any_sex": false, "removal_ends_combat": false, "listening": false, "cheating": false, "epic": false, "sample": null};

export const NOTATION: Record<string, Record<string, keyof Action>> = {"kick": {}, "fight": {"": "card"}, "loot": {}, "end": {}, "play": {"": "card", "on": "on", "with": "cards"}, "carry": {"": "card"}, "equip": {"": "card"}, "swap": {"": "card"}, "unequip": {"": "card"}, "discard": {"": "card"}, "sell": {"": "cards", "doubling": "card"}, "use": {"": "card", "on": "on", "with": "cards"}, "show": {"": "cards", "to": "player"}, "accuse": {"": "card"}, "ask": {"": "player", "paying": "treasures", "picking": "picks", "giving": "cards"}, "volunteer": {"for": "treasures", "picking": "picks", "taking": "taking"}, "trade": {"": "player", "giving": "cards", "taking": "taking"}, "accept": {"": "player"}, "decline": {"": "player"}, "withdraw": {}, "claim": {}, "run": {}, "pass": {}, "choose": {"": "cards"}};

export const TALLY_BOUNDS = {"number": 999, "rows": 12, "foes": 8, "trait": 40};

export const WINNING_LEVELS = { min: 5, max: 20 };

export const DEALS = { min: 0, max: 10 };

export const SAMPLES = { min: 100, max: 5000 };
