/** Keeps the screen on, until the function that it returns is called. Only a secure page may. */
export function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const listening = new AbortController();

  function request(): void {
    if (document.hidden || lock) return;
    // eslint-disable-next-line compat/compat -- where it is missing, nothing is asked
    lock = navigator.wakeLock?.request("screen").then(
      (held) => (held.addEventListener("release", () => (lock = undefined)), held),
      () => (lock = undefined),
    );
  }

  request();
  // The lock is lost whenever the page is hidden, and Safari grants one only after a gesture.
  for (const kind of ["visibilitychange", "click", "keydown"])
    document.addEventListener(kind, request, { capture: true, signal: listening.signal });
  return () => {
    listening.abort();
    void lock?.then((held) => held?.release());
  };
}
