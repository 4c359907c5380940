// Generated from the Python messages by `make types`.

export interface Protocol {
  incoming: Do | Draft | Attention | Pledge | Seed | Ping;
  outgoing: Update | (Done | Refused | Previewed | Trouble | Pong);
  game: GameInfo;
  format: FormatInfo;
  lobby: Lobby;
  seen: Seen;
  friend: Friend;
  push_info: PushInfo;
  new_subscription: NewSubscription;
  push_message: PushMessage;
  new_table: NewTable;
  created: Created;
  device_link: DeviceLink;
  ledger: Ledger;
  highlights: Highlights;
  rule_book: RuleBook;
  odds_question: OddsQuestion;
  odds: Odds;
  advice: Advice;
  placement: Placement;
  solution: Solution;
  past_hands: PastHands;
  file_replay: FileReplay;
  results: Results;
  own_nights: OwnNights;
  imported: Imported;
  progress: Progress;
  own_stats: OwnStats;
  night_review: NightReview;
  listed_hands: ListedHands;
  hand_review: HandReview;
  person: PersonInfo;
  club_link: ClubLink;
  invitation: Invitation;
  club: ClubInfo;
  standings: Standings;
  club_nights: ClubNights;
  member_record: MemberRecord;
  room_report: RoomReport;
  overseen_table: OverseenTable;
  new_tournament: NewTournament;
  plan: Plan;
  to_tournament: ToTournament;
  tournament: TournamentInfo;
}
/**
 * Answered by `Done` or `Refused`. Sent again with the same id, it acts once.
 */
export interface Do {
  type: "do";
  id: string;
  command:
    | Sit
    | Claim
    | Stand
    | SitOut
    | WaitForBlind
    | Rebuy
    | Straddle
    | Act
    | SetAhead
    | Reveal
    | HuntRabbit
    | Say
    | TakeOver
    | Accept
    | EndMatch
    | Start
    | Pause
    | Change
    | Answer
    | AddBot
    | Remove
    | Mute
    | Correct
    | BombPot
    | LastHand
    | HandOver;
}
export interface Sit {
  name: string;
  chair: number | null;
  program: boolean;
  kind: "sit";
  wait: boolean;
}
/**
 * Asks the host for a seat that was lost with a browser's cookies.
 */
export interface Claim {
  player: number;
  kind: "claim";
}
export interface Stand {
  kind: "stand";
}
export interface SitOut {
  on: boolean;
  kind: "sit-out";
}
/**
 * For one who owes a big blind: stays out until it comes round, in place of posting.
 */
export interface WaitForBlind {
  on: boolean;
  kind: "wait-for-blind";
}
export interface Rebuy {
  amount: number;
  kind: "rebuy";
}
/**
 * Straddles the next time that the player is left of the big blind.
 */
export interface Straddle {
  on: boolean;
  kind: "straddle";
}
export interface Act {
  prompt: number;
  action: Fold | Call | BringIn | RaiseTo | Discard | Arrange | Show | Muck | Choose;
  kind: "act";
}
export interface Fold {
  kind: "fold";
}
/**
 * Puts in the least that keeps the player in the hand: nothing for a check.
 */
export interface Call {
  kind: "call";
}
export interface BringIn {
  kind: "bring-in";
}
/**
 * Bets, completes or raises. `amount` is the player's whole bet in this round.
 */
export interface RaiseTo {
  amount: number;
  kind: "raise";
}
/**
 * Throws cards; none, to stand pat.
 */
export interface Discard {
  cards: string[];
  kind: "discard";
}
/**
 * Sets cards in rows. The layout holds the cards set earlier too; a card left out is thrown.
 */
export interface Arrange {
  layout: string[][];
  kind: "arrange";
}
/**
 * Turns cards up; all of them, if none is named.
 */
export interface Show {
  cards: string[];
  kind: "show";
}
export interface Muck {
  kind: "muck";
}
export interface Choose {
  option: number | string;
  kind: "choose";
}
/**
 * Confirms a layout of cards that are held already, to be set when the turn comes. None takes it back.
 */
export interface SetAhead {
  layout: string[][] | null;
  kind: "set-ahead";
}
/**
 * Shows cards once the hand is over; all of them, if none is named.
 */
export interface Reveal {
  hand: number;
  cards: string[];
  kind: "reveal";
}
/**
 * Shows everyone the rest of the board, once a hand has ended early.
 */
export interface HuntRabbit {
  hand: number;
  kind: "rabbit";
}
export interface Say {
  text: string;
  kind: "say";
}
/**
 * Asks to replace an absent host, and after the wait does so. With `on` false, any player objects.
 */
export interface TakeOver {
  on: boolean;
  kind: "take-over";
}
/**
 * Takes up a challenge. `Stand` declines it.
 */
export interface Accept {
  kind: "accept";
}
/**
 * Ends a slow match in which another player is overdue. The hand in play is called off.
 */
export interface EndMatch {
  kind: "end-match";
}
export interface Start {
  kind: "start";
}
export interface Pause {
  on: boolean;
  kind: "pause";
}
export interface Change {
  settings: Settings;
  restart_levels: boolean;
  kind: "change";
}
export interface Settings {
  game: string;
  limit: ("no" | "pot" | "fixed") | null;
  legs: Leg[];
  hands_per_game: number | null;
  name: string;
  seats: number | null;
  format: string;
  hands: number | null;
  stack: number;
  max_stack: number | null;
  bet: number;
  small_blind: number | null;
  bring_in: number | null;
  ante_by: "usual" | "none" | "each" | "button" | "big-blind";
  ante: number | null;
  point: number | null;
  rise_every: number | null;
  rise_unit: "hands" | "minutes";
  cap: (4 | 5) | null;
  straddles: boolean;
  run_it_twice: boolean;
  bomb_pot_every: number | null;
  bomb_pot_blinds: number;
  double_board: "never" | "bomb-pots" | "always";
  rabbit_hunt: boolean;
  bounty: number | null;
  middle_stay: boolean | null;
  button_stays: boolean;
  slow: boolean;
  turn_seconds: number | null;
  time_bank: number;
  pace: number;
  approve_seats: boolean;
  approve_rebuys: boolean;
  public: boolean;
}
/**
 * One game of a mix.
 */
export interface Leg {
  game: string;
  limit: ("no" | "pot" | "fixed") | null;
}
export interface Answer {
  request: number;
  yes: boolean;
  kind: "answer";
}
export interface AddBot {
  level: "easy" | "middle" | "strong";
  chair: number | null;
  kind: "add-bot";
}
export interface Remove {
  player: number;
  kind: "remove";
}
export interface Mute {
  player: number;
  on: boolean;
  kind: "mute";
}
/**
 * Adds chips to a stack, or takes them away. It counts as buying in, so the ledger still sums to zero.
 */
export interface Correct {
  player: number;
  by: number;
  kind: "correct";
}
/**
 * Makes the next hand with a board a bomb pot.
 */
export interface BombPot {
  kind: "bomb-pot";
}
export interface LastHand {
  on: boolean;
  kind: "last-hand";
}
export interface HandOver {
  player: number;
  kind: "hand-over";
}
/**
 * Stores a layout and asks what it would make. A timeout plays the latest draft where it is sound.
 */
export interface Draft {
  type: "draft";
  prompt: number | null;
  layout: string[][];
  keep: boolean;
}
/**
 * Whether the person is looking at this socket's table, as they are taken to be at first.
 */
export interface Attention {
  type: "attention";
  looking: boolean;
}
/**
 * The hash of this socket's seed for the next deal; None takes it back.
 */
export interface Pledge {
  type: "pledge";
  pledge: string | null;
}
/**
 * Answers a lock that holds its pledge.
 */
export interface Seed {
  type: "seed";
  seed: string;
}
export interface Ping {
  type: "ping";
}
/**
 * `table`, `hand`, `me` and `draft` are None where they have not changed.
 */
export interface Update {
  type: "update";
  seq: number;
  now: number;
  fresh: boolean;
  table: TableInfo | null;
  hand: HandInfo | null;
  me: Me | null;
  turns: Turn[];
  asked: Asked | null;
  notices: Notice[];
  timeouts: number[];
  fair: Fair | null;
  draft: SavedDraft | null;
  frames: Frame[];
}
export interface TableInfo {
  settings: Settings;
  next_settings: Settings | null;
  risen_settings: Settings | null;
  stage: "waiting" | "playing" | "over";
  paused: boolean;
  in_hand: boolean;
  can_deal: boolean;
  players: PlayerInfo[];
  waiting: string[];
  house: number;
  leg: Leg | null;
  leg_hands_left: number | null;
  next_leg: Leg | null;
  stakes: StakesInfo;
  level: number;
  rise: Rise | null;
  hands_played: number;
  hands_left: number | null;
  last_hand_called: boolean;
  bomb_pot_due: boolean;
  club: string | null;
  host_online: boolean;
  takeover: Takeover | null;
  next_table: string | null;
  tournament: AtTournament | null;
}
export interface PlayerInfo {
  id: number;
  name: string;
  look: Look;
  chair: number | null;
  bot: ("easy" | "middle" | "strong") | null;
  program: boolean;
  host: boolean;
  online: boolean;
  away: boolean;
  invited: boolean;
  muted: boolean;
  removed: boolean;
  owes_blind: boolean;
  waits_for_blind: boolean;
  stack: number;
  bought: number;
  buying: number;
  hands: number;
  place: number | null;
  fantasylands: {
    [k: string]: number;
  };
}
export interface Look {
  face: number;
  colour: number;
}
/**
 * A game's stakes at one level. Those that it lacks are 0.
 */
export interface StakesInfo {
  small_blind: number;
  big_blind: number;
  small_bet: number;
  big_bet: number;
  ante: number;
  bring_in: number;
  point: number;
  stake: number;
}
/**
 * The next level, and when it comes.
 */
export interface Rise {
  stakes: StakesInfo;
  hands: number | null;
  at: number | null;
  seconds_left: number | null;
}
/**
 * A player's wish to replace a host who is not there.
 */
export interface Takeover {
  player: number;
  allowed_at: number;
}
export interface AtTournament {
  id: string;
  table: number;
  play: Play;
  standing: FieldSummary;
  ranks: {
    [k: string]: number;
  };
}
/**
 * What decides whether a table deals.
 */
export interface Play {
  phase: "level" | "last-hands" | "break";
  ends_at: number;
  paused_at: number | null;
  hand_for_hand: boolean;
  waits: boolean;
  final: boolean;
  recalled: boolean;
}
/**
 * The standings in a few figures, however many play.
 */
export interface FieldSummary {
  left: number;
  entries: number;
  paid: number;
  average: number;
  registration_open: boolean;
}
export interface HandInfo {
  number: number;
  players: number[];
  chairs: number[];
  button: number | null;
  terms: {
    [k: string]: unknown;
  } | null;
}
export interface Me {
  player: number | null;
  host: boolean;
  name: string | null;
  straddles: boolean;
  hints: boolean;
  asked: RequestInfo | null;
  refused: RequestInfo | null;
  requests: RequestInfo[];
  moved: Destination | null;
  waits: number | null;
}
export interface RequestInfo {
  id: number;
  what: "seat" | "rebuy" | "claim";
  name: string;
  amount: number;
  replaces: number | null;
}
export interface Destination {
  table: string;
  number: number;
  why: "balance" | "broken" | "final";
}
export interface Turn {
  player: number;
  prompt: number;
  starts: number;
  deadline: number | null;
  bank: number;
  optional: boolean;
  reminds_at: number | null;
  overdue: boolean;
}
export interface Asked {
  id: number;
  prompt: WagerPrompt | DiscardPrompt | ArrangePrompt | ShowPrompt | ChoosePrompt;
}
export interface WagerPrompt {
  call: number;
  raise_to: [number, number] | null;
  pot_raise: number;
  price: number;
  bring_in: boolean;
  no_raise: ("short" | "capped" | "not-reopened" | "unopposed") | null;
  complete_to: number | null;
  kind: "wager";
}
export interface DiscardPrompt {
  cards: string[];
  least: number;
  most: number;
  replaced: boolean;
  kind: "discard";
}
export interface ArrangePrompt {
  cards: string[];
  place: number;
  rows: Row[];
  safe: string[][];
  kind: "arrange";
}
export interface Row {
  name: string;
  size: number;
  cards: string[];
}
/**
 * Only a beaten hand is asked: one that can win is turned up for its owner.
 */
export interface ShowPrompt {
  cards: string[];
  kind: "show";
}
export interface ChoosePrompt {
  about: "run-it-twice" | "stake" | "game";
  options: string[];
  between: [number, number] | null;
  kind: "choose";
}
/**
 * A line of the table's log or chat.
 */
export interface Notice {
  id: number;
  what:
    | "said"
    | "sat"
    | "left"
    | "removed"
    | "away"
    | "back"
    | "timed-out"
    | "missed"
    | "overdue"
    | "gave-up-waiting"
    | "accepted"
    | "declined"
    | "bought"
    | "rebuy-cut"
    | "correcting"
    | "corrected"
    | "muted"
    | "unmuted"
    | "host"
    | "takeover"
    | "takeover-off"
    | "seat-returned"
    | "started"
    | "paused"
    | "resumed"
    | "settings"
    | "level"
    | "game"
    | "bomb-pot"
    | "one-board"
    | "last-hand"
    | "play-on"
    | "extra-hand"
    | "out"
    | "knocked-out"
    | "moved"
    | "hand-for-hand"
    | "break"
    | "void"
    | "called-off"
    | "over";
  player: number | null;
  amount: number | null;
  text: string;
  name: string;
}
/**
 * News of the checkable deal.
 */
export interface Fair {
  lock: Lock | null;
  proof: Proof | null;
  salts: {
    [k: string]: string;
  };
}
export interface Lock {
  table: string;
  setting: Setting;
  /**
   * @minItems 2
   * @maxItems 2
   */
  decks: [string, string];
  pledges: Pledged[];
  scheme: 1 | 2;
}
/**
 * All that decides who gets which place in the deck, besides the players' own moves.
 */
export interface Setting {
  hand: number;
  game: string;
  players: number[];
  button: number | null;
  lowest: "2" | "6";
  jokers: number;
  plan: Round[];
}
/**
 * One round of dealing.
 */
export interface Round {
  to: "seats" | "board" | "second-board" | "house" | "draw";
  down: number[];
  up: number;
}
export interface Pledged {
  player: number;
  pledge: string;
}
export interface Proof {
  lock: Lock;
  seeds: (string | null)[];
  excuse: ("late" | "changed" | "void") | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  opened: [string | null, string | null];
  seals: string[];
}
/**
 * My latest layout of the cards that I hold.
 */
export interface SavedDraft {
  layout: string[][];
  confirmed: boolean;
}
/**
 * Events that are shown together, and the view after them.
 */
export interface Frame {
  events: (
    | Started
    | StreetBegan
    | Posted
    | Dealt
    | BoardDealt
    | Folded
    | Called
    | Raised
    | Returned
    | Gathered
    | Discarded
    | Reshuffled
    | Chose
    | RanTwice
    | Shown
    | Mucked
    | Awarded
    | Bounty
    | Rabbit
    | RowsLaid
    | HouseDealt
    | Placed
    | RowsShown
    | Scored
    | Settled
    | Result
  )[];
  view: View;
  made: (Made | null)[][];
  second_made: (Made | null)[][];
  rows: RowScore[][];
  all_in: Chances | null;
  seconds: number;
}
export interface Started {
  game: string;
  stacks: number[];
  limit: ("no" | "pot" | "fixed") | null;
  unit: number;
  kind: "started";
}
export interface StreetBegan {
  street: string;
  kind: "street";
}
/**
 * An ante goes straight to the pot; the rest count towards the round's bet.
 */
export interface Posted {
  seat: number;
  what: "ante" | "small-blind" | "big-blind" | "straddle" | "post" | "bring-in" | "stake";
  amount: number;
  kind: "posted";
}
export interface Dealt {
  seat: number;
  down: string[];
  up: string[];
  kind: "dealt";
}
export interface BoardDealt {
  cards: string[];
  run: number;
  kind: "board";
}
export interface Folded {
  seat: number;
  kind: "folded";
}
export interface Called {
  seat: number;
  amount: number;
  kind: "called";
}
export interface Raised {
  seat: number;
  to: number;
  how: "bet" | "raise" | "complete";
  kind: "raised";
}
/**
 * A bet, or the part of it, that nobody called.
 */
export interface Returned {
  seat: number;
  amount: number;
  kind: "returned";
}
/**
 * The round's bets went into the middle.
 */
export interface Gathered {
  pots: Pot[];
  kind: "gathered";
}
export interface Pot {
  amount: number;
  seats: number[];
}
export interface Discarded {
  seat: number;
  cards: string[];
  replaced: boolean;
  kind: "discarded";
}
export interface Reshuffled {
  kind: "reshuffled";
}
export interface Chose {
  seat: number;
  about: string;
  option: number | string;
  kind: "chose";
}
/**
 * A second board starts from the cards dealt so far.
 */
export interface RanTwice {
  double: boolean;
  kind: "ran-twice";
}
export interface Shown {
  seat: number;
  cards: string[];
  kind: "shown";
}
export interface Mucked {
  seat: number;
  kind: "mucked";
}
export interface Awarded {
  pot: number;
  shares: Share[];
  half: ("high" | "low" | "badugi") | null;
  run: number;
  kind: "awarded";
}
export interface Share {
  seat: number;
  amount: number;
  made: Made | null;
}
/**
 * The cards that play, in the order in which they are compared.
 */
export interface Made {
  ranking: string;
  category:
    | "high-card"
    | "pair"
    | "two-pair"
    | "trips"
    | "straight"
    | "flush"
    | "full-house"
    | "quads"
    | "straight-flush"
    | "royal-flush"
    | "five-aces"
    | "low"
    | "badugi";
  ranks: string;
  cards: string[];
  strength: number;
}
/**
 * A seat has won the main pot with seven-deuce.
 */
export interface Bounty {
  seat: number;
  net: number[];
  kind: "bounty";
}
/**
 * After the result, a seat had a street shown that was never dealt.
 */
export interface Rabbit {
  seat: number;
  cards: string[];
  run: number;
  kind: "rabbit";
}
/**
 * Follows `Started` in a game whose cards are set in rows.
 */
export interface RowsLaid {
  rows: Row[];
  house: boolean;
  for_points: boolean;
  fantasyland: number[];
  streak: number[];
  middle_stay: boolean;
  new_entries: boolean;
  kind: "rows";
}
export interface HouseDealt {
  cards: string[];
  kind: "house-dealt";
}
export interface Placed {
  seat: number;
  rows: string[][];
  face_down: boolean;
  kind: "placed";
}
export interface RowsShown {
  seat: number | null;
  rows: string[][];
  kind: "rows-shown";
}
export interface Scored {
  seat: number | null;
  rows: RowScore[];
  fouled: boolean;
  royalties: number;
  fantasyland: number;
  stays: boolean;
  kind: "scored";
}
export interface RowScore {
  made: Made | null;
  royalty: number;
  jokers: string[];
  foul: RowFoul | null;
}
/**
 * Why a row fouls the hand.
 */
export interface RowFoul {
  beats: string | null;
}
/**
 * One pair of hands. Each number is what `seat` gains, and so is negative for a loss.
 */
export interface Settled {
  seat: number;
  against: number | null;
  rows: number[];
  points: number;
  scoop: number;
  royalties: number;
  chips: number;
  capped: boolean;
  commission: number;
  copies: number[];
  kind: "settled";
}
export interface Result {
  net: number[];
  house: number;
  fantasyland: number[];
  streak: number[];
  kind: "result";
}
export interface View {
  seat: number | null;
  game: string;
  limit: ("no" | "pot" | "fixed") | null;
  unit: number;
  street: string;
  seats: SeatView[];
  boards: string[][];
  pot: number;
  pots: Pot[];
  awards: Awarded[];
  rows: Row[];
  house: HouseView | null;
  for_points: boolean;
  middle_stay: boolean;
  new_entries: boolean;
  settled: Settled[];
  result: Result | null;
  bounty: Bounty | null;
  rabbit: Rabbit[];
}
export interface SeatView {
  stack: number;
  bet: number;
  paid: number;
  down: string[];
  up: string[];
  shown: string[];
  thrown: string[];
  drew: number[];
  out: boolean;
  last:
    | ("ante" | "small-blind" | "big-blind" | "straddle" | "post" | "bring-in" | "stake")
    | ("bet" | "raise" | "complete")
    | ("fold" | "check" | "call" | "draw" | "muck")
    | null;
  won: number;
  rows: string[][];
  fantasyland: number;
  streak: number;
  score: Scored | null;
  points: number;
}
export interface HouseView {
  down: string[];
  rows: string[][];
  score: Scored | null;
}
/**
 * What `vabank.equity` needs, and whose hands they are.
 */
export interface Chances {
  game: string;
  seats: number[];
  hands: string[];
  board: string;
  dead: string;
  second_board: string | null;
}
export interface Done {
  id: string;
  type: "done";
}
export interface Refused {
  id: string | null;
  fault: Fault;
  type: "refused";
}
export interface Fault {
  message: string;
  code: string;
  details: {
    [k: string]: number | string;
  };
}
export interface Previewed {
  prompt: number | null;
  layout: string[][];
  preview: Preview;
  cards: string[];
  place: number;
  type: "preview";
}
/**
 * What a draft makes so far.
 */
export interface Preview {
  rows: RowScore[];
  foul: boolean;
  complete: boolean;
  allowed: boolean;
  royalties: number;
  fantasyland: number;
}
/**
 * Nothing can be stored, so play stands still. A fresh `Update` follows when it can go on.
 */
export interface Trouble {
  fault: Fault;
  type: "trouble";
}
export interface Pong {
  now: number;
  type: "pong";
}
export interface GameInfo {
  id: string;
  name: string;
  family: "board" | "stud" | "draw" | "ofc" | "pai-gow" | "mix";
  fewest: number;
  most: number;
  limit: ("no" | "pot" | "fixed") | null;
  halves: string[];
  board: number;
  cards: number;
  draws: number;
  rows: Row[];
  deck: string[];
  legs: Leg[];
}
export interface FormatInfo {
  name: string;
  chips: boolean;
  rebuys: boolean;
  knockout: boolean;
  families: string[];
  directed: boolean;
}
export interface Lobby {
  now: number;
  mine: MyTable[];
  public: Listed[];
  address: string | null;
  clubs: MyClub[];
  tournaments: ListedTournament[];
}
export interface MyTable {
  id: string;
  active_at: number;
  table: Listing;
  your_turn: boolean;
  waits_for: ("turn" | "overdue" | "challenge") | null;
  deadline: number | null;
  my_name: string | null;
  unseen_hands: number;
}
/**
 * What the front page says of a table.
 */
export interface Listing {
  name: string;
  game: string;
  limit: ("no" | "pot" | "fixed") | null;
  format: string;
  stage: "waiting" | "playing" | "over";
  players: string[];
  seats: number;
  hands: number;
  slow: boolean;
  scores: number[];
}
export interface Listed {
  id: string;
  active_at: number;
  table: Listing;
}
export interface MyClub {
  id: string;
  name: string;
  role: "member" | "admin" | "owner";
  status: ("waiting" | "active" | "left" | "banned" | "merged") | "replaced";
  playing: number;
}
export interface ListedTournament {
  id: string;
  active_at: number;
  tournament: TournamentListing;
}
export interface TournamentListing {
  name: string;
  game: string;
  limit: ("no" | "pot" | "fixed") | null;
  stage: "registering" | "playing" | "over";
  starts_at: number | null;
  entries: number;
  left: number;
}
export interface Seen {
  hand: number;
  notice: number;
}
export interface Friend {
  id: string;
  name: string;
  look: Look;
  club: string | null;
}
export interface PushInfo {
  key: string;
  kinds: ("turn" | "reminder" | "challenge" | "tournament")[] | null;
}
export interface NewSubscription {
  endpoint: string;
  keys: PushKeys;
  language: ("en" | "ru") | null;
  kinds: ("turn" | "reminder" | "challenge" | "tournament")[] | null;
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
export interface PushMessage {
  kind: "turn" | "reminder" | "challenge" | "tournament";
  title: string;
  body: string;
  url: string;
}
export interface NewTable {
  settings: Settings;
  name: string | null;
  /**
   * @maxItems 10
   */
  bots: ("easy" | "middle" | "strong")[];
  start: boolean;
  club: string | null;
  counted: boolean;
  /**
   * @maxItems 9
   */
  challenge: (string | number)[];
}
export interface Created {
  id: string;
}
export interface DeviceLink {
  code: string;
}
export interface Ledger {
  lines: LedgerLine[];
  hands: number[];
  curves: Curve[];
}
export interface LedgerLine {
  player: number | null;
  name: string;
  place: number | null;
  hands: number;
  bought: number;
  stack: number;
  net: number;
}
export interface Curve {
  player: number;
  net: number[];
}
export interface Highlights {
  biggest_pot: BiggestPot | null;
  best_hand: BestHand | null;
}
export interface BiggestPot {
  amount: number;
  name: string;
}
export interface BestHand {
  made: Made;
  name: string;
}
/**
 * What `/api/games` does not say already: that has the seats, the usual limits and the mixes.
 */
export interface RuleBook {
  games: (BettingFacts | OpenFaceFacts | PaiGowFacts)[];
  rankings: RankingFacts[];
  side_pots: WorkedPots;
  quartering: WorkedPots;
  levels: number[];
}
export interface BettingFacts {
  kind: "betting";
  id: string;
  deck: number;
  forced: "blinds" | "button-blind" | "bring-in";
  antes: boolean;
  streets: StreetFacts[];
  awards: AwardFacts[];
  own: string[];
  board: string[];
  runs_out: boolean;
}
export interface StreetFacts {
  name: string;
  steps: StepFacts[];
  own: string[];
  board: string[];
}
export interface StepFacts {
  what: "deal" | "board" | "throw" | "draw" | "bet";
  down: number;
  up: number;
  big: boolean;
}
export interface AwardFacts {
  ranking: string;
  own: number | null;
  shared: number | null;
  made: Made | null;
}
export interface OpenFaceFacts {
  kind: "ofc";
  id: string;
  deck: number;
  jokers: number;
  turns: TurnFacts[];
  rows: RowFacts[];
  scoop: number;
  after_stay: number | null;
  in_a_row: number | null;
  middle_stay: boolean;
  both_ways: number;
  samples: RowScore[][];
  settled: Settled | null;
  foul: Foul | null;
}
export interface TurnFacts {
  deal: number;
  place: number;
}
export interface RowFacts {
  name: string;
  size: number;
  ranking: string;
  may_not_beat: string | null;
  qualifier: Threshold | null;
  royalties: Threshold[];
  entries: Threshold[];
  stay: Threshold;
  stay_is_optional: boolean;
}
/**
 * The weakest hand that earns something.
 */
export interface Threshold {
  made: Made;
  told_by: "kind" | "top" | "all";
  highest: boolean;
  amount: number;
}
export interface Foul {
  rows: RowScore[];
  row: string;
  beats: string | null;
}
export interface PaiGowFacts {
  kind: "pai-gow";
  id: string;
  deck: number;
  jokers: number;
  ranking: string;
  cards: number;
  sample: Example[];
  casino: CasinoFacts | null;
}
export interface Example {
  made: Made | null;
  spare: string[];
  jokers: string[];
}
export interface CasinoFacts {
  commission: number;
  rows: Row[];
  house_way: HouseSetting[];
}
export interface HouseSetting {
  holding: string;
  rows: Example[];
}
export interface RankingFacts {
  id: string;
  half: "high" | "low" | "badugi";
  joker: ("bug" | "wild") | null;
  games: string[];
  ladder: Example[];
  remarks: Remark[];
}
export interface Remark {
  about: string;
  better: Example;
  worse: Example;
  tie: boolean;
}
export interface WorkedPots {
  game: string;
  stacks: number[];
  hands: string[][];
  board: string[];
  returned: Returned[];
  awards: Awarded[];
  net: number[];
}
export interface OddsQuestion {
  game: string;
  /**
   * @maxItems 10
   */
  hands: string[];
  board: string;
  second_board: string | null;
  dead: string;
  draws: number;
}
export interface Odds {
  shares: number[];
  win: number[];
  tie: number[];
  scoop: number[];
  low: number[];
  error: number[];
  exact: boolean;
  deals: number;
  hands: string[][];
  rules: Rule[];
  outs: string[][];
}
/**
 * What a hand keeps between draws, as two ranks.
 */
export interface Rule {
  keep: string;
  pat: string;
}
/**
 * A `vabank.bots.Hint`.
 */
export interface Advice {
  action: Fold | Call | BringIn | RaiseTo | Discard | Arrange | Show | Muck | Choose;
  reason:
    | "value"
    | "semi-bluff"
    | "bluff"
    | "good-price"
    | "implied-odds"
    | "bad-price"
    | "hard-to-play"
    | "check"
    | "bring-in"
    | "stand-pat"
    | "draw"
    | "throw"
    | "fantasyland"
    | "avoid-foul"
    | "royalties"
    | "stay"
    | "most-points"
    | "certain-foul"
    | "house-way"
    | "beats-house-way"
    | "least-stake"
    | "even-game"
    | "usual";
  chances: {
    [k: string]: number;
  };
}
/**
 * One way to play a turn, and what to expect of the hand after it.
 */
export interface Placement {
  rows: string[][];
  thrown: string[];
  points: number;
  error: number;
  foul: number;
  fantasyland: number;
  royalties: number;
}
/**
 * A Fantasyland, set.
 */
export interface Solution {
  rows: string[][];
  thrown: string[];
  royalties: number;
  stays: boolean;
  fouled: boolean;
}
export interface PastHands {
  hands: PastHand[];
  before: number | null;
}
export interface PastHand {
  number: number;
  leg: Leg;
  ended_at: number;
  winners: number[];
  won: number;
  paid: Paid[];
  net: number | null;
  cards: string[];
  board: string[];
}
export interface Paid {
  player: number;
  name: string;
  net: number;
}
export interface FileReplay {
  replay: Replay;
  names: string[];
  hands: number;
  scale: number;
  error: string | null;
  fault: Fault | null;
}
export interface Replay {
  leg: Leg;
  hand: HandInfo;
  names: string[];
  frames: Frame[];
  chances: (Chances | null)[];
  timeouts: number[];
}
export interface Results {
  games: {
    [k: string]: Figures;
  };
  all_ins: number;
  luck: number | null;
}
export interface Figures {
  hands: number;
  net: number;
  voluntary: number;
  showdowns: number;
  showdowns_won: number;
  fouls: number;
  royalties: number;
  fantasylands: number;
  entry_chances: number;
  raised: number;
  three_bet_chances: number;
  three_bets: number;
  continuation_chances: number;
  continuation_bets: number;
  second_rounds: number;
  fantasyland_entries: number;
  stays: number;
}
export interface OwnNights {
  nights: OwnNight[];
  brought: number;
  most: number;
}
export interface OwnNight {
  id: string;
  name: string;
  site: string;
  currency: string;
  brought: boolean;
  at: number;
  games: string[];
  hands: number;
  net: number;
  reviewed: number;
  mistakes: number;
  lost: {
    [k: string]: number;
  };
}
export interface Imported {
  nights: string[];
  added: number;
  doubles: number;
  no_room: number;
  without_me: number;
  players: string[];
  faults: number;
  left_out: LeftOut[];
}
export interface LeftOut {
  file: string;
  hand: string | null;
  fault: Fault;
}
export interface Progress {
  left: number;
}
export interface OwnStats {
  games: {
    [k: string]: "big-blinds" | "points" | "stakes";
  };
  measure: ("big-blinds" | "points" | "stakes") | null;
  total: StatsLine | null;
  by_game: StatsLine[];
  by_position: StatsLine[];
  curve: ResultPoint[];
}
export interface StatsLine {
  name: string;
  hands: number;
  estimates: Estimate[];
}
export interface Estimate {
  stat:
    | "won"
    | "won-without-luck"
    | "entered"
    | "raised"
    | "three-bet"
    | "continuation-bet"
    | "showdown"
    | "showdown-won"
    | "foul"
    | "fantasyland"
    | "stay"
    | "royalties";
  value: number;
  interval: [number, number] | null;
  count: number;
}
export interface ResultPoint {
  hands: number;
  at: number;
  won: number;
  without_luck: number;
}
export interface NightReview {
  night: OwnNight;
  costliest: Mistake[];
}
/**
 * With nothing that gives the answer away.
 */
export interface Mistake {
  key: string;
  name: string;
  decision: number;
  game: string;
  street: string;
  cards: string[];
  board: string[];
  cost: number;
}
export interface ListedHands {
  hands: ListedHand[];
  more: boolean;
}
export interface ListedHand {
  key: string;
  game: string;
  cards: string[];
  net: number;
  mistakes: number | null;
  lost: number;
}
export interface HandReview {
  name: string;
  night: string;
  place: number;
  hands: number;
  earlier: string | null;
  later: string | null;
  scale: number;
  measure: "big-blinds" | "points" | "stakes";
  replay: Replay;
  reviewed: boolean;
  spots: Spot[];
}
export interface Spot {
  step: number;
  prompt: WagerPrompt | DiscardPrompt | ArrangePrompt | ShowPrompt | ChoosePrompt;
  grade: Grade | null;
}
export interface Grade {
  played: Fold | Call | BringIn | RaiseTo | Discard | Arrange | Show | Muck | Choose;
  verdict: "best" | "close" | "mixed" | "mistake" | "timeout" | "unknown" | "snow";
  certainty: "exact" | "estimated" | "ungraded";
  best: (Fold | Call | BringIn | RaiseTo | Discard | Arrange | Show | Muck | Choose) | null;
  cost: number;
  error: number;
  why:
    | (
        | "value"
        | "semi-bluff"
        | "bluff"
        | "good-price"
        | "implied-odds"
        | "bad-price"
        | "hard-to-play"
        | "check"
        | "bring-in"
        | "stand-pat"
        | "draw"
        | "throw"
        | "fantasyland"
        | "avoid-foul"
        | "royalties"
        | "stay"
        | "most-points"
        | "certain-foul"
        | "house-way"
        | "beats-house-way"
        | "least-stake"
        | "even-game"
        | "usual"
      )
    | ("smaller" | "larger" | "just-call" | "free-check" | "no-outs" | "cannot-lose")
    | null;
  figures: {
    [k: string]: number;
  };
  played_figures: {
    [k: string]: number;
  };
}
export interface PersonInfo {
  name: string | null;
  look: Look;
  devices: DeviceInfo[];
  has_recovery: boolean;
  standing: ("invited" | "owner" | "banned") | null;
  may_make_tables: boolean;
  may_make_clubs: boolean;
  may_list: boolean;
}
export interface DeviceInfo {
  id: string;
  this: boolean;
  browser: string | null;
  system: string | null;
  seen_at: number | null;
}
export interface ClubLink {
  id: string;
  invite: string;
}
export interface Invitation {
  club: string;
  member: string | null;
  status: ("waiting" | "active" | "left" | "banned" | "merged") | null;
}
export interface ClubInfo {
  id: string;
  name: string;
  me: number;
  invite: string | null;
  approve: boolean;
  members: MemberInfo[];
  news: ClubNews[];
  tables: Listed[];
  tournaments: ListedTournament[];
}
export interface MemberInfo {
  id: number;
  name: string;
  look: Look;
  role: "member" | "admin" | "owner";
  status: "waiting" | "active" | "left" | "banned" | "merged";
  joined_at: number;
  restore_until: number | null;
}
export interface ClubNews {
  at: number;
  what:
    | "joined"
    | "left"
    | "removed"
    | "banned"
    | "unbanned"
    | "role"
    | "restore-offered"
    | "restored"
    | "merged";
  member: number;
  by: number | null;
}
export interface Standings {
  season: Season;
  seasons: Season[];
  lines: Standing[];
  times: number[];
  curves: SeasonCurve[];
}
export interface Season {
  number: number;
  name: string;
  scoring: "root" | "linear";
  best: number | null;
  started_at: number;
  closed_at: number | null;
}
export interface Standing {
  member: number;
  name: string;
  place: number;
  points: number;
  net: number;
  open_face: number;
  events: number;
  wins: number;
  nights: number;
  hands: number;
}
/**
 * A member's totals after each night that counts.
 */
export interface SeasonCurve {
  member: number;
  points: number[];
  net: number[];
  open_face: number[];
}
export interface ClubNights {
  nights: ClubNight[];
  more: boolean;
}
/**
 * A table or a tournament, with what was played there in one season.
 */
export interface ClubNight {
  id: string;
  name: string;
  game: string;
  format: string;
  kind: "places" | "chips" | "points";
  at: number;
  over: boolean;
  counted: boolean;
  deleted: boolean;
  results: NightResult[];
}
export interface NightResult {
  member: number;
  hands: number;
  net: number;
  place: number | null;
  points: number;
}
export interface MemberRecord {
  season: Season;
  seasons: Season[];
  line: Standing | null;
  times: number[];
  curve: SeasonCurve;
  against: HeadToHead[];
}
/**
 * Of the nights that both played: how often the member finished ahead of the other, level or behind.
 */
export interface HeadToHead {
  member: number;
  name: string;
  ahead: number;
  level: number;
  behind: number;
}
export interface RoomReport {
  policy: Policy;
  invite: string;
  usage: Usage;
}
export interface Policy {
  tables: "anyone" | "invited" | "owner";
  clubs: "anyone" | "invited" | "owner";
  listing: "anyone" | "invited" | "owner";
  expire_days: number | null;
}
export interface Usage {
  bytes: number;
  tables: number;
  playing: number;
  hands: number;
  people: number;
  clubs: OverseenClub[];
  tournaments: ListedTournament[];
  marked: KnownPerson[];
}
export interface OverseenClub {
  id: string;
  name: string;
  owner: string | null;
  members: number;
  tables: number;
}
export interface KnownPerson {
  id: string;
  name: string | null;
  standing: ("invited" | "owner" | "banned") | null;
}
export interface OverseenTable {
  id: string;
  table: Listing;
  active_at: number;
  public: boolean;
  hidden: boolean;
  club: string | null;
  host: string | null;
  people: KnownPerson[];
  bytes: number;
}
export interface NewTournament {
  settings: TournamentSettings;
  club: string | null;
  counted: boolean;
  bots: ("easy" | "middle" | "strong")[];
  start: boolean | number | null;
}
export interface TournamentSettings {
  game: string;
  limit: ("no" | "pot" | "fixed") | null;
  legs: Leg[];
  hands_per_game: number | null;
  name: string;
  seats: number | null;
  format: string;
  hands: number | null;
  stack: number;
  max_stack: number | null;
  bet: number;
  small_blind: number | null;
  bring_in: number | null;
  ante_by: "usual" | "none" | "each" | "button" | "big-blind";
  ante: number | null;
  point: number | null;
  rise_every: number | null;
  rise_unit: "hands" | "minutes";
  cap: (4 | 5) | null;
  straddles: boolean;
  run_it_twice: boolean;
  bomb_pot_every: number | null;
  bomb_pot_blinds: number;
  double_board: "never" | "bomb-pots" | "always";
  rabbit_hunt: boolean;
  bounty: number | null;
  middle_stay: boolean | null;
  button_stays: boolean;
  slow: boolean;
  turn_seconds: number | null;
  time_bank: number;
  pace: number;
  approve_seats: boolean;
  approve_rebuys: boolean;
  public: boolean;
  minutes: number;
  levels: BlindLevel[];
  buy_in: number;
  prizes: number[];
  late_levels: number;
  re_entries: number;
  add_on: number | null;
  remove_absent: boolean;
  deals: boolean;
}
export interface BlindLevel {
  bet: number;
  seconds: number;
  ante: number | null;
  break_seconds: number;
}
export interface Plan {
  levels: LevelInfo[];
  prizes: number[];
}
export interface LevelInfo {
  level: BlindLevel;
  leg: Leg;
  stakes: StakesInfo;
}
export interface ToTournament {
  command:
    | Enter
    | Withdraw
    | TakeAddOn
    | AgreeToDeal
    | ClaimEntry
    | Say
    | Start
    | Pause
    | AddBots
    | AddMember
    | RemoveEntry
    | Answer
    | ChangePlan
    | ChangeLevels
    | ChangePrizes
    | EndEarly;
}
/**
 * Also re-enters.
 */
export interface Enter {
  name: string;
  kind: "enter";
}
/**
 * After the start, it gives up.
 */
export interface Withdraw {
  kind: "withdraw";
}
export interface TakeAddOn {
  kind: "add-on";
}
export interface AgreeToDeal {
  on: boolean;
  kind: "deal";
}
export interface ClaimEntry {
  entry: number;
  kind: "claim";
}
export interface AddBots {
  levels: ("easy" | "middle" | "strong")[];
  kind: "add-bots";
}
export interface AddMember {
  member: number;
  kind: "add-member";
}
export interface RemoveEntry {
  entry: number;
  kind: "remove";
}
/**
 * Before the start.
 */
export interface ChangePlan {
  settings: TournamentSettings;
  start: number | null;
  kind: "change";
}
/**
 * The whole list, in which only those still to come may differ.
 */
export interface ChangeLevels {
  levels: BlindLevel[];
  kind: "change-levels";
}
/**
 * While registration is open.
 */
export interface ChangePrizes {
  prizes: number[];
  kind: "change-prizes";
}
export interface EndEarly {
  kind: "end";
}
export interface TournamentInfo {
  id: string;
  now: number;
  settings: TournamentSettings;
  club: string | null;
  stage: "registering" | "playing" | "over";
  starts_at: number | null;
  ending: ("won" | "deal" | "ended") | null;
  level: number;
  phase: "level" | "last-hands" | "break";
  ends_at: number;
  paused_at: number | null;
  hand_for_hand: boolean;
  standing: FieldSummary;
  chips: number;
  pool: number;
  payouts: number[];
  me: Entrant;
  levels: LevelInfo[];
  tables: TableLine[];
  closed_tables: TableLine[];
  entries: EntryInfo[];
  chat: Said[];
}
/**
 * The caller.
 */
export interface Entrant {
  entry: EntryInfo | null;
  name: string | null;
  organises: boolean;
  may_enter: boolean;
  may_add_on: boolean;
  may_chat: boolean;
  claiming: boolean;
  claims: ClaimInfo[];
}
export interface EntryInfo {
  id: number;
  name: string;
  look: Look;
  bot: ("easy" | "middle" | "strong") | null;
  stack: number;
  table: string | null;
  out: boolean;
  place: number | null;
  prize: number | null;
  attempt: number;
  replaced: boolean;
  absent: boolean;
  wants_deal: boolean;
  offer: number | null;
}
export interface ClaimInfo {
  id: number;
  name: string;
}
export interface TableLine {
  id: string;
  number: number;
  players: number;
}
export interface Said {
  id: number;
  name: string;
  text: string;
}
