// The seals cover events, and the page draws views and prompts. This checks that their cards agree.
import type { HandEvent } from "../../lib/types";
import type { Asked, View } from "../../protocol";
import { UNKNOWN } from "./cardCheck";
import { Unfair, type Owner } from "./dealPlan";

export class ViewCheck {
  private cards = new Map<Owner, string[]>();
  private boards: string[][] = [[]];
  private rabbit: string[] = [];
  private seat: number | null = null;

  watch(event: HandEvent): void {
    if (event.kind === "dealt") this.add(event.seat, [...event.down, ...event.up]);
    if (event.kind === "shown") this.add(event.seat, event.cards);
    if (event.kind === "rows-shown" || (event.kind === "placed" && !event.face_down))
      this.add(event.seat ?? "house", event.rows.flat());
    if (event.kind === "ran-twice") this.boards.push([...this.boards[0]]);
    if (event.kind === "board") this.boards[event.run].push(...event.cards);
    if (event.kind === "rabbit") this.rabbit.push(...event.cards);
  }

  checkView({ seat, seats, boards, house, rabbit }: View): void {
    this.seat = seat;
    for (const [owner, { down, up, shown, rows }] of seats.entries())
      this.owns(owner, [...down, ...up, ...shown, ...rows.flat()]);
    this.owns("house", house ? [...house.down, ...house.rows.flat()] : []);
    const undealt = rabbit.flatMap(({ cards }) => cards).find((card, at) => card !== this.rabbit[at]);
    if (undealt) throw new Unfair("card", undealt);
    for (const [run, board] of boards.entries()) {
      const wrong = board.find((card, at) => card !== this.boards[run]?.[at]);
      if (wrong) throw new Unfair("card", wrong);
    }
  }

  checkPrompt({ prompt }: Asked): void {
    if ("cards" in prompt) this.owns(this.seat ?? -1, prompt.cards);
  }

  private add(owner: Owner, cards: string[]): void {
    this.cards.set(owner, [...(this.cards.get(owner) ?? []), ...cards]);
  }

  private owns(owner: Owner, cards: string[]): void {
    const wrong = cards.find((card) => card !== UNKNOWN && !this.cards.get(owner)?.includes(card));
    if (wrong) throw new Unfair("card", wrong);
  }
}
