// Turns drags, taps and keys into changes of the draft.
import { createContext } from "svelte";
import { t } from "../../../lib/i18n.svelte";
import { announce } from "../../../lib/screenReader";
import { cardName } from "../../../lib/text";
import { animateMoves, dropTargetAt, focusOn, idOf, movableCards } from "./cardElements";
import { Draft, TRAY, type Zone } from "./draft.svelte";

/** A finger that moves less than this many pixels is tapping. */
const SLOP = 10;

export class CardInput {
  drag = $state.raw<{ ids: number[]; x: number; y: number; over?: Zone }>();

  private press?: { id: number; pointer: number; x: number; y: number };
  private dragged = false;

  constructor(readonly draft: Draft) {
    $effect(() => {
      // A timeout can take the cards from under a finger.
      if (this.draft.deal) this.press = this.drag = undefined;
    });
  }

  /** The cards that are on their way somewhere. */
  get lifted(): number[] {
    return this.drag?.ids ?? this.draft.chosen;
  }

  private get locked(): boolean {
    return this.draft.turn.answering || this.draft.confirmed;
  }

  zoneName(zone: Zone): string {
    return t(zone === TRAY ? "tray" : `row-${this.draft.turn.view?.rows[zone].name}`);
  }

  change(how: () => void): void {
    if (this.locked) return;
    const { draft } = this;
    const zones = draft.cards.map((_, id) => draft.zoneOf(id));
    animateMoves(() => {
      this.drag = undefined;
      how();
    });
    const moved = draft.order.filter((id) => draft.zoneOf(id) !== zones[id]);
    announce(
      moved.map((id) => `${cardName(draft.cards[id])}: ${this.zoneName(draft.zoneOf(id))}`).join(". "),
    );
  }

  tapCard(id: number, event: MouseEvent): void {
    if (this.draft.confirmed || (this.dragged && event.detail)) return;
    const { draft } = this;
    const { chosen } = draft;
    const zone = draft.zoneOf(id);
    if (chosen.every((other) => draft.zoneOf(other) === zone)) {
      return draft.choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
    }
    const swaps = zone === TRAY && chosen.length === 1;
    this.change(() => (swaps ? draft.swap(chosen[0], id) : draft.move(chosen, zone, id)));
    if (!event.detail) focusOn(id);
  }

  /** By a key, with no card chosen, it takes the one in focus, or else the tray's first. */
  tapZone(zone: Zone, event: MouseEvent): void {
    const { draft } = this;
    const next = idOf(document.activeElement) ?? draft.in(TRAY).at(0);
    const ids = draft.chosen.length || event.detail || next === undefined ? draft.chosen : [next];
    if (!ids.length) return;
    this.change(() => draft.move(ids, zone));
    if (event.detail) return;
    if (draft.room(zone) === 0 && draft.zoneOf(ids[0]) !== zone) announce(t("row-is-full"));
    else focusOn(zone === TRAY || draft.complete ? ids[0] : (draft.in(TRAY).at(0) ?? ids[0]));
  }

  /** Left and right go from card to card; up and down carry the card to the next row with room. */
  key(id: number, event: KeyboardEvent): void {
    const { draft } = this;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      const all = movableCards();
      const at = all.findIndex((held) => idOf(held) === id) + (event.key === "ArrowLeft" ? -1 : 1);
      all.at(at % all.length)?.focus();
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      const zones = [...draft.layout.keys(), TRAY];
      if (event.key === "ArrowUp") zones.reverse();
      const to = zones.slice(zones.indexOf(draft.zoneOf(id)) + 1).find((zone) => draft.room(zone));
      if (to !== undefined) this.change(() => draft.move([id], to));
      focusOn(id);
    } else if (event.key === "Escape") draft.choose([]);
    else return;
    event.preventDefault();
  }

  grab(id: number, event: PointerEvent & { currentTarget: Element }): void {
    if (event.button || this.drag || this.locked) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    this.press = { id, pointer: event.pointerId, x: event.clientX, y: event.clientY };
    this.dragged = false;
  }

  carry(event: PointerEvent): void {
    const { press, draft } = this;
    if (press?.pointer !== event.pointerId) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!this.drag && Math.hypot(x, y) < SLOP) return;
    const ids = draft.chosen.includes(press.id) ? draft.chosen : [press.id];
    this.drag = { ids, x, y, over: dropTargetAt(event, ids).zone };
    this.dragged = true;
  }

  drop(event: PointerEvent): void {
    if (this.press?.pointer !== event.pointerId) return;
    const ids = this.drag?.ids;
    this.press = undefined;
    if (!ids) return;
    const { zone, onto } = dropTargetAt(event, ids);
    this.change(() => {
      if (zone !== undefined && event.type === "pointerup") this.draft.move(ids, zone, onto);
    });
    this.drag = undefined;
  }
}

export const [useCardInput, provideCardInput] = createContext<CardInput>();
