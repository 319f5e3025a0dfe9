/** Drives lone chariots to the finish with the race's own buttons. `test_balance.py` gives it a job as JSON. */

import { perform } from "../../macros/wainwright/browser/scripts/tools/engine/actions.js";
import { run } from "../../macros/wainwright/browser/scripts/tools/engine/run.js";
import { unpack } from "../../macros/wainwright/browser/scripts/tools/engine/unpack.js";

const job = await new Response(Deno.stdin.readable).json();
const tool = unpack(job.tool);
const prefix = "chariots.1.";

let seed = job.seed;
Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;

function numberOf(value) {
  const [top, bottom = 1] = `${value}`.split("/");
  return top / bottom;
}

/** The rounds that it takes, or null for a wreck. `fixed` has the total of each roll whose label has those words. */
function race(typed, fixed) {
  let outcome = run(tool.sheet, typed, tool.entries);
  const cell = (name) => outcome.rows.get(prefix).cells.get(name).value;
  while (cell("racing")) {
    const [speed, top] = ["speed", "top_now"].map((name) => numberOf(cell(name)));
    const action = speed === 0 ? "start_and_move" : speed < top ? "accelerate_and_move" : "move";
    const press = { action, prefix, answers: [] };
    let done;
    while ((done = perform(tool, typed, press)).need) {
      const { label, dice } = done.need;
      const words = Object.keys(fixed).find((words) => label.includes(words));
      press.answers.push({ total: words ? fixed[words] : dice.roll().total });
    }
    ({ typed, outcome } = done);
  }
  return cell("time") && numberOf(cell("time"));
}

const results = job.setups.map(({ typed, fixed = {}, races = 1 }) =>
  Array.from({ length: races }, () => race(new Map(Object.entries(typed)), fixed))
);
console.log(JSON.stringify(results));
