interface Question {
  action: string;
  question: string;
  onyes: () => void;
}

export const confirmation = $state<{ asked?: Question }>({});

/** Asks before what cannot be undone. `App` draws the question. */
export function askFirst(action: string, question: string, onyes: () => void): void {
  confirmation.asked = { action, question, onyes };
}
