import type { Fault } from "../protocol";
import { maybe } from "./i18n.svelte";

export const toast = $state({ text: "" });

let timer: number | undefined;

export function showToast(text: string): void {
  toast.text = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (toast.text = ""), 4000);
}

export function faultText(fault: Fault): string {
  const { setting, ...details } = fault.details;
  const named = setting ? { setting: maybe(`setting-${setting}`) ?? setting } : undefined;
  return maybe(`error-${fault.code}`, { ...details, ...named }) ?? fault.message;
}
