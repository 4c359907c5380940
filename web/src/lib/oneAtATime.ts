/** A second tap while the first is on its way does nothing. */
export function oneAtATime<A extends unknown[]>(
  work: (...args: A) => Promise<unknown>,
): (...args: A) => void {
  let busy = false;
  return (...args) => {
    if (args[0] instanceof SubmitEvent) args[0].preventDefault();
    if (busy) return;
    busy = true;
    void work(...args).finally(() => (busy = false));
  };
}
