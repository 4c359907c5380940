import { request, type Answer } from "./api";

const DEBOUNCE_MS = 200;
const RETRY_MS = 2000;

/** Keeps the server's answer to a question that may change quickly, as when the user picks cards. */
export class DebouncedRequest<T> {
  private found = $state.raw<{ question: string; answer: Answer<T> }>();
  private question: string | undefined;

  constructor(ask: () => [path: string, body: unknown] | undefined) {
    this.question = $derived(JSON.stringify(ask()));
    $effect(() => {
      const { question } = this;
      if (!question) return;
      let wanted = true;
      const send = async (): Promise<void> => {
        const [path, body] = JSON.parse(question);
        const answer = await request<T>(path, body);
        if (!wanted) return;
        this.found = { question, answer };
        if (["warming", "busy", "offline"].includes(answer.fault?.code ?? ""))
          timer = window.setTimeout(send, RETRY_MS);
      };
      let timer = window.setTimeout(send, DEBOUNCE_MS);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }

  get busy(): boolean {
    return Boolean(this.question) && !this.answer;
  }

  /** Undefined until the answer to the current question has come. */
  get answer(): Answer<T> | undefined {
    return this.found?.question === this.question ? this.found?.answer : undefined;
  }
}
