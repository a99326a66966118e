import type { Route } from "../../prompt/route.js";
import { Failure, quote, type Text, t } from "../../text/text.js";

export const routeWords = {
  format: {
    pinned: t("The packet's `route` says so.", "交接包的 `route` 已指定。"),
    open: t(
      "The task is open, and a fixed graph hinders exploring.",
      "这是开放式任务，固定的步骤图会妨碍探索。",
    ),
    dependent: t("Its steps depend on each other, so the order matters.", "各步骤相互依赖，顺序很重要。"),
    independent: t(
      "No step depends on another, so a graph would add nothing.",
      "步骤之间没有依赖，步骤图没有额外价值。",
    ),
    "no-steps": t("It lists no steps.", "没有列出步骤。"),
  } satisfies Record<Route["formatReason"], Text>,
  protocol: {
    verifiable: t(
      "The output can be checked, so a second agent can challenge it: `handoff new ID --from A --to B,C,D --pattern debate`.",
      "产出可以检验，可由另一个智能体来质疑：`handoff new ID --from A --to B,C,D --pattern debate`。",
    ),
    parts: t(
      "The parts are independent, so agents can take one each: `handoff new ID --from A --to B,C,D --pattern parallel`.",
      "各部分相互独立，可分别交给不同智能体：`handoff new ID --from A --to B,C,D --pattern parallel`。",
    ),
    chain: t(
      "It is a long chain, so each stage can be a packet: `handoff new ID --from A --to B,C,D --pattern pipeline`.",
      "这是一条长链，每个阶段可各成一个交接包：`handoff new ID --from A --to B,C,D --pattern pipeline`。",
    ),
    default: t(
      "Nothing here calls for more than one agent, and every handoff costs context.",
      "没有理由使用多个智能体，而每次交接都会损耗上下文。",
    ),
  } satisfies Record<Route["protocolReason"], Text>,
  formatIs: (format: string, why: Text): Text =>
    t(`Format: ${format}. ${why.en}`, `格式：${format}。${why.zh}`),
  protocolIs: (protocol: string, why: Text): Text =>
    t(`Protocol: ${protocol}. ${why.en}`, `协作方式：${protocol}。${why.zh}`),
  modelSays: (model: string, format: string): Text =>
    t(`The model ${quote(model)} advises ${format}.`, `模型 ${quote(model)} 建议使用 ${format}。`),
  pinned: (path: string, format: string): Text =>
    t(`Wrote \`route: ${format}\` to ${quote(path)}.`, `已在 ${quote(path)} 中写入 \`route: ${format}\`。`),
};

export const routeFailures = {
  needsBoth: (): Failure =>
    new Failure(
      "usage",
      t("Give `--endpoint` and `--model` together.", "`--endpoint` 和 `--model` 必须同时给出。"),
    ),
  noSteps: (): Failure =>
    new Failure(
      "step-invalid",
      t(
        "The advice is `dag`, but the packet has no `steps`, so nothing was written. List them first.",
        "建议使用 `dag`，但交接包没有 `steps`，因此未写入。请先列出步骤。",
      ),
      1,
    ),
  cannotPin: (path: string, format: string): Failure =>
    new Failure(
      "not-written",
      t(
        `The front matter of ${quote(path)} cannot be edited safely, so nothing was written. Write \`route: ${format}\` in it yourself.`,
        `无法安全地修改 ${quote(path)} 的 front matter，因此未写入。请自行写入 \`route: ${format}\`。`,
      ),
      1,
    ),
  wouldBreak: (format: string, findings: Text): Failure =>
    new Failure(
      "not-written",
      t(
        `\`route: ${format}\` would make the packet invalid, so nothing was written:\n${findings.en}`,
        `\`route: ${format}\` 会使交接包无效，因此未写入：\n${findings.zh}`,
      ),
      1,
    ),
  unreachable: (detail: string): Failure =>
    new Failure(
      "router-failed",
      t(
        `The model could not be asked: ${quote(detail, 300)}. Check \`--endpoint\`, \`--model\` and \`HANDOFF_ROUTER_KEY\`.`,
        `无法询问模型：${quote(detail, 300)}。请检查 \`--endpoint\`、\`--model\` 和 \`HANDOFF_ROUTER_KEY\`。`,
      ),
    ),
  unclear: (answer: string): Failure =>
    new Failure(
      "router-failed",
      t(
        `The model answered neither dag nor prose, so nothing was written: ${quote(answer, 300)}`,
        `模型的回答既不是 dag 也不是 prose，因此未写入：${quote(answer, 300)}`,
      ),
    ),
};
