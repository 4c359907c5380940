/** Keeps the screen on, until the function that it returns is called. Only a secure page may. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  request();
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
