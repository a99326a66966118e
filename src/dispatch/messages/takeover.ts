import { shellLine } from "../../text/terminal.js";
import { Failure, quote, quoteAll, type Text, t } from "../../text/text.js";

export const takeoverWords = {
  tookOver: (id: string, from: string, to: string): Text =>
    t(
      `${quote(to)} took over ${quote(id)} as the fallback of ${quote(from)}. No retry was spent.`,
      `${quote(to)} 作为 ${quote(from)} 的后备接手了 ${quote(id)}。没有消耗重试次数。`,
    ),
  handOver: (id: string, to: string): Text => {
    const retry = quote(shellLine(["handoff", "retry", id, "--to", to]), 300);
    return t(`${retry} lets ${quote(to)} take over now.`, `${retry} 可让 ${quote(to)} 立即接手。`);
  },
};

export const takeoverFailures = {
  unknownAgent: (agent: string, known: string[]): Failure =>
    new Failure(
      "usage",
      t(
        `${quote(agent)} is not an agent that can be given this packet, so nothing was changed.${known.length > 0 ? ` Choose one of ${quoteAll(known)}, or add it to the config.` : ""}`,
        `${quote(agent)} 不是可以接手此交接包的智能体，因此没有做任何更改。${known.length > 0 ? `请从 ${quoteAll(known, "、")} 中选择，或把它加入配置。` : ""}`,
      ),
    ),
};
