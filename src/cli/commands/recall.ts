import { statSync } from "node:fs";
import { join } from "node:path";
import { Project } from "../../check/project.js";
import { digest } from "../../ledger/record.js";
import { readEntries } from "../../operations/recall.js";
import type { Located, Workspace } from "../../operations/workspace/workspace.js";
import { fold } from "../../packet/model.js";
import { recallFailures, recallWords } from "../../recall/messages.js";
import { VectorCache } from "../../recall/vector-cache.js";
import { cacheFolder } from "../../system/cache-folder.js";
import type { Endpoint } from "../../system/endpoint.js";
import { type EndpointOptions, namedEndpoint } from "../endpoint.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";

export interface RecallOptions extends EndpointOptions {
  /** Searches for this packet's task, among all other packets. */
  like?: Located;
  limit?: number;
}

const DEFAULT_LIMIT = 10;

export function registerRecall({ command, help, run }: Registry): void {
  command(
    "recall",
    help(
      "Search what every packet and receipt asked, found and ruled out",
      "搜索所有交接包和回执中的任务、结论、约束和已排除的方案",
    ),
  )
    .argument("[query...]", help("what to search for", "要搜索的内容"))
    .option("--like <packet>", help("search for this packet's task instead", "改为搜索此交接包的任务"))
    .option(
      "--limit <count>",
      help("the most results (default: 10)", "最多显示几条结果（默认为 10）"),
      Number,
    )
    .option(
      "--endpoint <url>",
      help(
        "rank by embeddings from this OpenAI-compatible API, which is sent all the text (key: HANDOFF_ROUTER_KEY)",
        "按此 OpenAI 兼容接口的向量排序，全部文本都会发给它（密钥：HANDOFF_ROUTER_KEY）",
      ),
    )
    .option("--model <name>", help("the embedding model", "向量模型"))
    .action(
      run((workspace, words: string[], options) =>
        recallCommand(workspace, words.join(" "), {
          ...options,
          like: options.like === undefined ? undefined : workspace.locate(options.like),
        }),
      ),
    );
}

export async function recallCommand(
  workspace: Workspace,
  words: string,
  { like, limit = DEFAULT_LIMIT, ...options }: RecallOptions,
): Promise<CommandResult> {
  if ((words.trim() === "") === (like === undefined)) throw recallFailures.needsOneQuery();
  if (!Number.isInteger(limit) || limit < 1) throw recallFailures.badLimit();
  const endpoint = namedEndpoint(options);
  const packet = like?.project.reading(like.path).packet;
  if (like && !packet?.contract.task_summary) throw recallFailures.noTask(like.path);

  const { root, tree, config, lastSeenLedger: ledger } = workspace;
  const { paths } = new Project(tree, config);
  const { entries: all, packets } = readEntries(workspace);
  const entries = packet ? all.filter(({ id }) => fold(id) !== fold(packet.id)) : all;

  // Loaded here, so that no other command pays for the search library.
  const { search } = await import("../../recall/search.js");
  const embeddings = endpoint && { endpoint, cache: openVectorCache(root, endpoint) };
  const hits = await search(packet?.contract.task_summary ?? words, entries, limit, embeddings);

  const dated = hits.map((hit) => ({
    hit,
    source: hit.line === undefined ? hit.path : `${hit.path}:${hit.line}`,
    // A packet that has not gone out is as old as its file.
    date: hit.date ?? statSync(join(root, hit.path)).mtime.toISOString(),
  }));
  const results = dated.map(
    ({ hit: { id, field, text, origin, score, status, revisions }, source, date }) => ({
      id,
      field,
      text,
      origin,
      score,
      source,
      date,
      status,
      corrections: revisions ?? [],
    }),
  );
  return {
    ok: true,
    language: workspace.chooseLanguage(packet ? [packet] : hits.map(({ id }) => packets.get(fold(id)))),
    json: { results },
    text: [
      ...dated.map(({ hit, source, date }) => recallWords.hit(hit, source, Date.now() - Date.parse(date))),
      recallWords.total(hits.length, paths.length, ledger.allIds().length),
    ],
  };
}

function openVectorCache(root: string, { url, model }: Endpoint): VectorCache {
  const folder = cacheFolder(root);
  return new VectorCache(folder && join(folder, `${digest(JSON.stringify([root, url, model]))}.vectors`));
}
