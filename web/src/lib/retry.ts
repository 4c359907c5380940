const RETRY_MS = 2000;

/** Tries until there is an answer, for what a page cannot be drawn without. */
export async function retryUntilAnswered<T>(attempt: () => Promise<T | undefined>): Promise<T> {
  for (;;) {
    const found = await attempt();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
