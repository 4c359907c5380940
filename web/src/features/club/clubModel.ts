import type { Method } from "../../lib/api";
import { isolated } from "../../lib/text";
import type { ClubInfo, MemberInfo } from "../../protocol";

const RANKS = ["member", "admin", "owner"];

/** A club as one of its members last read it. */
export class ClubModel {
  private members: Map<number, MemberInfo>;

  constructor(
    readonly info: ClubInfo,
    private changeAndReload: (method: Method, path: string, body?: unknown) => Promise<boolean>,
  ) {
    this.members = new Map(info.members.map((member) => [member.id, member]));
  }

  get page(): string {
    return `/c/${this.info.id}`;
  }

  get route(): string {
    return `clubs/${this.info.id}`;
  }

  get me(): MemberInfo {
    return this.members.get(this.info.me)!;
  }

  get admin(): boolean {
    return this.me.role !== "member";
  }

  member(id: number): MemberInfo | undefined {
    return this.members.get(id);
  }

  nameOf(id: number): string {
    return isolated(this.members.get(id)?.name ?? "…");
  }

  withStatus(...statuses: MemberInfo["status"][]): MemberInfo[] {
    return this.info.members
      .filter(({ status }) => statuses.includes(status))
      .sort((one, other) => one.name.localeCompare(other.name));
  }

  outranks(member: MemberInfo): boolean {
    return RANKS.indexOf(this.me.role) > RANKS.indexOf(member.role);
  }

  /** `path` follows the club's own route. */
  change(method: Method, path: string, body?: unknown): Promise<boolean> {
    return this.changeAndReload(method, this.route + path, body);
  }
}
