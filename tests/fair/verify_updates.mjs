// Plays each viewer's updates to the page's checker, with the seeds that `nights.py` pledged for them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { tableName } from "../../web/src/live/fairness/seals.ts";
import { Transcript } from "../../web/src/live/fairness/transcript.ts";
import { DealVerifier } from "../../web/src/live/fairness/dealVerifier.ts";

function verify({ table, person, updates }) {
  let drawn = 0;
  const drawSeed = () =>
    createHash("sha256")
      .update(JSON.stringify(["vabank-deal-1", "test-seed", person, drawn++]))
      .digest("hex");
  const transcript = new Transcript(tableName(table));
  const verifier = new DealVerifier(transcript, () => {}, drawSeed);
  const hands = new Map();
  for (const update of updates) {
    verifier.receive(update);
    if (!verifier.report) continue;
    const { entry, covered, uncovered } = verifier.report;
    const { status, why } = entry;
    hands.set(entry.hand, { status, why: why ?? "", covered: covered.length, uncovered: uncovered.length });
  }
  return { hands: [...hands.values()], transcript };
}

console.log(JSON.stringify(JSON.parse(readFileSync(process.argv[2], "utf8")).map(verify)));
