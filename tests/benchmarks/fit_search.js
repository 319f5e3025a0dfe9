/**
 * Fits the numbers in `search/weights.js` to the questions in `tests/browser/`, and writes them there.
 * Build the vehicle handbook, and run: `.venv/bin/deno run -RW tests/benchmarks/fit_search.js site`
 *
 * It takes a document's chance of being right to grow as the exponential of its score, and finds the weights
 * that make the right documents likeliest.
 */

import { createRanker } from "../../macros/wainwright/browser/scripts/search/ranking.js";
import * as WEIGHTS from "../../macros/wainwright/browser/scripts/search/weights.js";

const WEIGHTS_FILE = new URL("../../macros/wainwright/browser/scripts/search/weights.js", import.meta.url);
/** Each file, with how many times its lines count. A name must not lose to any gain in questions. */
const QUESTION_FILES = { "search_questions.txt": 1, "search_queries.txt": 3 };
const [ROUNDS, FOLDS, NUDGE] = [2, 5, 0.1];
/** How hard each weight is pulled: a feature's towards 0, and a factor towards the usual one. */
const PULLS = { feature: 0.5, factor: 4 };
const USUAL_FACTOR = 0.6;
/** A ruling on the right entry passes the test, but is seldom as good an answer as the entry. */
const RULING_CREDIT = 0.2;

const { FEATURES, ...GROUPS } = WEIGHTS;
const features = Object.keys(FEATURES);
/** The weights that act within a feature. Each is changed by a ratio, and so stays above 0. */
const factors = Object.values(GROUPS).flatMap((group) => Object.keys(group).map((key) => ({ group, key })));

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

function readQuestions(file, count) {
  const lines = Deno.readTextFileSync(file).split("\n").filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => line.split(" = ")).map(([query, ids]) => ({
    query,
    ids: ids.split(" "),
    count,
  }));
}

function readBook(site) {
  return ["records", "search-index"].map((name) =>
    JSON.parse(Deno.readTextFileSync(`${site}/assets/wainwright/${name}.js`).match(/\{.*\}/s)[0])
  );
}

function creditFor({ record, parent }, ids) {
  const [path, anchor] = record.url.split("#");
  if ([record.type === "page" && path, anchor, record.id].some((id) => ids.includes(id))) return 1;
  return ids.includes(parent?.record.id) ? RULING_CREDIT : 0;
}

/** For each question, its candidates. A row has their features, and then how each factor moves their score. */
function measure(book, questions) {
  const rankAll = () => {
    const rank = createRanker(...book);
    return questions.map(({ query }) => rank(query).ranked);
  };
  const cases = rankAll().map((ranked, at) => ({
    ...questions[at],
    candidates: ranked.filter(({ exact }) => exact === ranked[0].exact).map((each) => ({
      ...each,
      credit: creditFor(each.doc, questions[at].ids),
      row: features.map((feature) => Number(each.features[feature] ?? 0)),
    })),
  }));
  for (const { group, key } of factors) {
    const was = group[key];
    group[key] *= Math.exp(NUDGE);
    for (const [at, ranked] of rankAll().entries()) {
      for (const { nth, score, row } of cases[at].candidates) {
        row.push(((ranked.find((each) => each.nth === nth)?.score ?? score) - score) / NUDGE);
      }
    }
    group[key] = was;
  }
  return cases;
}

/** The change to each weight that suits the cases best, by Newton's method. */
function bestChanges(cases) {
  const pulls = cases[0].candidates[0].row.map((_, at) =>
    at < features.length ? PULLS.feature : PULLS.factor
  );
  const offsets = [
    ...features.map((feature) => FEATURES[feature]),
    ...factors.map(({ group, key }) => Math.log(group[key] / USUAL_FACTOR)),
  ];
  let changes = pulls.map(() => 0);
  for (let step = 0; step < 6; step++) {
    const slope = pulls.map((pull, at) => -pull * (changes[at] + offsets[at]));
    const curve = pulls.map((pull, at) => pulls.map((_, other) => at === other ? pull : 0));
    for (
      const { candidates, count } of cases.filter((each) => each.candidates.some(({ credit }) => credit))
    ) {
      const chances = sharesOf(candidates.map(({ score, row }) => Math.exp(score + dot(row, changes))));
      const deserved = sharesOf(candidates.map(({ credit }, nth) => credit * chances[nth]));
      const mean = pulls.map((_, at) => dot(candidates.map(({ row }) => row[at]), chances));
      for (const [nth, { row }] of candidates.entries()) {
        const off = row.map((value, at) => value - mean[at]);
        for (let at = 0; at < off.length; at++) {
          slope[at] += count * deserved[nth] * off[at];
          for (let to = 0; to < off.length; to++) curve[at][to] += count * chances[nth] * off[at] * off[to];
        }
      }
    }
    changes = solve(curve, slope).map((change, at) => changes[at] + change);
  }
  return changes;
}

function sharesOf(amounts) {
  const total = amounts.reduce((sum, amount) => sum + amount);
  return amounts.map((amount) => amount / total);
}

/** Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping. */
function solve(matrix, values) {
  let rows = matrix.map((row, at) => [...row, values[at]]);
  for (const at of values.keys()) {
    const pivot = rows[at].map((value) => value / rows[at][at]);
    rows = rows.map((row, nth) => nth === at ? pivot : row.map((value, to) => value - row[at] * pivot[to]));
  }
  return rows.map((row) => row.at(-1));
}

function isRightFirst({ candidates }, changes) {
  const scores = candidates.map(({ score, row }) => score + dot(row, changes));
  return candidates[scores.indexOf(Math.max(...scores))]?.credit > 0;
}

function fit(book, questions) {
  for (let round = 1; round <= ROUNDS; round++) {
    const cases = measure(book, questions);
    let right = 0;
    for (let fold = 0; fold < FOLDS; fold++) {
      const changes = bestChanges(cases.filter((_, at) => at % FOLDS !== fold));
      right += cases.filter((each, at) => at % FOLDS === fold && isRightFirst(each, changes)).length;
    }
    console.log(`Round ${round}: ${right} of ${cases.length} are right when left out of the round's fit.`);
    const changes = bestChanges(cases);
    features.forEach((feature, at) => FEATURES[feature] += changes[at]);
    factors.forEach(({ group, key }, at) => group[key] *= Math.exp(changes[features.length + at]));
  }
  const written = Deno.readTextFileSync(WEIGHTS_FILE).replace(
    /const (\w+) = \{[^}]*\}/g,
    (group, name) =>
      group.replace(/(\w+): -?[\d.]+/g, (_, key) => `${key}: ${+WEIGHTS[name][key].toFixed(2)}`),
  );
  Deno.writeTextFileSync(WEIGHTS_FILE, written);
}

const questions = Object.entries(QUESTION_FILES).flatMap(([name, count]) =>
  readQuestions(new URL(`../browser/${name}`, import.meta.url), count)
);
fit(readBook(Deno.args[0]), questions);
