import { faultText } from "../../lib/toast.svelte";
import type { Fault } from "../../protocol";
import { maybe } from "./text";

/** Why a file, or a hand in it, could not be read. */
export function fileFaultText(fault: Fault): string {
  return maybe(`file-${fault.details.cause ?? fault.code}`, fault.details) ?? faultText(fault);
}
