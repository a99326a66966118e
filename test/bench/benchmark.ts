import { cpus } from "node:os";
import { type Case, Cases, type Peers } from "./cases.js";
import { LOAD_ROWS } from "./load.js";
import type { Sample } from "./stopwatch.js";

interface Row {
  work: string;
  ours: Case;
  against: [name: string, baseline: Case];
  ratio: number;
  megabytes?: number;
  calls?: number;
  /** Timed beside it, with no target. */
  beside?: { rumdl: Case; floor: Case };
}

function rowsOf(cases: Cases): Row[] {
  const peers = (count: number) => ({
    against: ["markdownlint-cli2", cases.markdownlint(count)] as Row["against"],
    beside: { rumdl: cases.rumdl(count), floor: cases.floor(count) },
  });
  const [thousand, cold] = [peers(1000), cases.check(1000, "--no-cache")];
  const { recall, check } = cases.recall(10_000);
  const many = cases.status(10_000);
  const flat = (work: string, at: (count: number) => Case, ratio: number, calls?: number): Row => ({
    work,
    ours: at(10_000),
    against: ["the same among 10", at(10)],
    ratio,
    calls,
  });
  return [
    { work: "`check`, one packet", ours: cases.check(1), ...peers(1), ratio: 0.75 },
    { work: "`status`, ten packets", ours: cases.status(10).status, against: peers(1).against, ratio: 0.75 },
    { work: "`status`, 10,000 packets", ours: many.status, against: ["`check` again", many.check], ratio: 3 },
    { work: "`check --no-cache`, 1,000 packets", ours: cold, ...thousand, ratio: 0.9 },
    { work: "`check` again, 1,000 unchanged", ours: cases.check(1000), ...thousand, ratio: 0.15 },
    {
      work: "`check --no-cache`, 10,000 packets",
      ours: cases.check(10_000, "--no-cache"),
      against: ["the same for 1,000", cold],
      beside: peers(10_000).beside,
      ratio: 11,
      megabytes: 500,
    },
    {
      work: "`recall` again, 10,000 packets with receipts",
      ours: recall,
      against: ["`check` again", check],
      ratio: 2,
      megabytes: 500,
    },
    {
      work: "`hook`, with nothing to do",
      ours: cases.idleHook("PreToolUse"),
      against: ["a bare Node start", cases.bareNode()],
      ratio: 3,
    },
    {
      work: "`hook`, at a session's start with none of 1,000 packets waiting",
      ours: cases.idleHook("SessionStart"),
      against: ["a bare Node start", cases.bareNode()],
      ratio: 2,
    },
    flat("Action, one added among 10,000 settled", (count) => cases.pullRequest(count, "adds"), 2, 12),
    flat("Action, one edited among 10,000 settled", (count) => cases.pullRequest(count, "edits"), 2, 12),
    flat(
      "Action dispatch, one new among 10,000 settled, a tenth by result files",
      (count) => cases.dispatch(count),
      2,
    ),
    flat(
      "CLI `dispatch`, one new among 10,000 settled, a tenth by result files",
      (count) => cases.cliDispatch(count),
      2,
    ),
    ...(
      [
        ["chain", 200],
        ["fan-in", 500],
      ] as const
    ).map(
      ([shape, count]): Row => ({
        work: `\`dispatch --dry-run\`, after a ${shape} of ${count}`,
        ours: cases.afterUpstream(shape, count),
        against: [`a ${shape} of ${count / 10}`, cases.afterUpstream(shape, count / 10)],
        ratio: 11,
      }),
    ),
    {
      work: "`run --jobs 8`, eight 5-second agents",
      ours: cases.run(8),
      against: ["one", cases.run(1)],
      ratio: 1.5,
    },
    ...(
      [
        ["in place", { idempotency: false }, 1],
        ["in place, idempotent", { idempotency: true }, 1],
        ["in place, with `may_edit`", { idempotency: false, may_edit: ["out"] }, 1],
        ["`--jobs`, with `may_edit`", { idempotency: false, may_edit: ["out"] }, 2],
      ] as const
    ).map(
      ([how, parts, jobs]): Row => ({
        work: `\`run\` among 100,000 files, ${how}`,
        ours: cases.runInLargeTree(parts, jobs),
        against: ["0.1.0", cases.runInLargeTree(parts, jobs, "b69f3f9")],
        ratio: 1.5,
      }),
    ),
  ];
}

interface Options {
  project: string;
  /** Called only when a row needs the other linters. */
  peers: () => Peers;
  rounds: number;
  /** Runs the rows whose name matches this pattern. */
  only: string;
}

/** Prints the tables, and says whether every target was met. */
export async function benchmark(options: Options): Promise<boolean> {
  const verdicts = [...(await runTimedRows(options)), ...(await runLoadRows(options))];
  if (verdicts.length === 0) throw new Error(`No row's name matches "${options.only}".`);
  return verdicts.every(Boolean);
}

/** These count requests, so each runs once. */
async function runLoadRows({ project, only }: Options): Promise<boolean[]> {
  const rows = LOAD_ROWS.filter(({ work }) => new RegExp(only).test(work));
  if (rows.length > 0) console.log("\n| Work | Result | Target |\n|---|---|---|");
  const verdicts = [];
  for (const { work, target, run } of rows) {
    const { result, met } = await run(project);
    console.log(`| ${work} | ${result} | ${target}: ${met ? "met" : "**missed**"} |`);
    verdicts.push(met);
  }
  return verdicts;
}

async function runTimedRows(options: Options): Promise<boolean[]> {
  const cases = new Cases(options.project, options.peers);
  try {
    const rows = rowsOf(cases).filter(({ work }) => new RegExp(options.only).test(work));
    if (rows.length === 0) return [];
    const all = rows.flatMap(({ ours, against, beside }) => [
      ours,
      against[1],
      ...Object.values(beside ?? {}),
    ]);
    const results = await interleave([...new Set(all)], options.rounds);
    const lines = rows.map((row) => lineOf(row, (each) => results.get(each) as Sample));
    console.log(
      `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, medians of ${options.rounds} rounds\n`,
    );
    console.log(
      "| Work | Time | Peak memory | Against | Ratio | Target | rumdl | Floor |\n|---|--:|--:|---|--:|---|--:|--:|",
    );
    for (const { text } of lines) console.log(text);
    return lines.map(({ met }) => met);
  } finally {
    await cases.close();
  }
}

/** Every case once a round, so that a slow minute on the machine falls on all of them alike. */
async function interleave(cases: Case[], rounds: number): Promise<Map<Case, Sample>> {
  const runs = [];
  for (const each of cases) runs.push({ each, run: await each(), samples: [] as Sample[] });
  // Round 0 warms the caches, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    console.error(`round ${round} of ${rounds}`);
    for (const { run, samples } of runs) {
      const sample = await run();
      if (round > 0) samples.push(sample);
    }
  }
  return new Map(
    runs.map(({ each, samples }) => [
      each,
      {
        ms: samples.map(({ ms }) => ms).sort((a, b) => a - b)[samples.length >> 1] as number,
        megabytes: Math.max(...samples.map(({ megabytes }) => megabytes)),
        calls: Math.max(...samples.map(({ calls = 0 }) => calls)),
      },
    ]),
  );
}

function lineOf(row: Row, resultOf: (each: Case) => Sample): { text: string; met: boolean } {
  const { ms, megabytes, calls = 0 } = resultOf(row.ours);
  const time = (each: Case | undefined) =>
    each ? `${Math.round(resultOf(each).ms).toLocaleString("en")} ms` : "";
  const [name, baseline] = row.against;
  const ratio = ms / resultOf(baseline).ms;
  const met =
    ratio <= row.ratio && megabytes < (row.megabytes ?? Infinity) && calls <= (row.calls ?? Infinity);
  const target = [
    `≤ ${row.ratio}`,
    row.megabytes && `< ${row.megabytes} MB`,
    row.calls && `≤ ${row.calls} API calls (made ${calls})`,
  ];
  const cells = [
    row.work,
    time(row.ours),
    `${Math.round(megabytes)} MB`,
    `${name}, ${time(baseline)}`,
    ratio.toFixed(2),
    `${target.filter(Boolean).join(", ")}: ${met ? "met" : "**missed**"}`,
    time(row.beside?.rumdl),
    time(row.beside?.floor),
  ];
  return { text: `| ${cells.join(" | ")} |`, met };
}
