// Which of my cards I have chosen, to be thrown or shown.
import type { CardSelection } from "./scene";
import type { Turn } from "./turn";

export class OwnCardSelection implements CardSelection {
  readonly prompt = $derived.by(() => this.turn.asked?.id);
  private readonly hand = $derived.by(() => this.turn.hand?.number);
  /** A new prompt or a new hand empties it. */
  selected: string[] = $derived.by(() => (void [this.prompt, this.hand], []));

  /** The cards that I may still show, once the hand is over. */
  readonly unshown = $derived.by(() => {
    const { own, settled } = this.turn;
    return own && settled ? own.down.filter((card) => !own.shown.includes(card)) : [];
  });
  private readonly discard = $derived.by(() => {
    const prompt = this.turn.asked?.prompt;
    return prompt?.kind === "discard" ? prompt : undefined;
  });
  readonly selectable = $derived(this.discard?.cards ?? this.unshown);

  constructor(private turn: Turn) {}

  toggle(card: string): void {
    const others = this.selected.filter((other) => other !== card);
    const most = this.discard?.most ?? this.selectable.length;
    // Past the most that may go, the oldest choice gives way.
    this.selected = others.length < this.selected.length ? others : [...others, card].slice(-most);
  }
}
