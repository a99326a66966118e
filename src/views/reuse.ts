import type { Packet } from "../packet/model.js";
import { table } from "../text/markdown.js";
import { type Language, quote, t } from "../text/text.js";

/** A task is shown whole, since the word that reverses it may be its last. */
const WHOLE = Number.POSITIVE_INFINITY;

/** For `reuse_result_of`: both tasks side by side. Nothing but the reviewer judges that they mean the same. */
export function reuseBlock(packet: Packet, earlier: Packet, language: Language): string {
  const [id, from] = [quote(packet.id), quote(earlier.id)];
  const { cache_ttl, idempotency } = packet.contract;
  const notice =
    cache_ttl && idempotency.idempotent
      ? t(
          `♻️ ${id} **takes the result of** ${from} and is not sent, if that is done within ${quote(cache_ttl)} and only the task differs. Do these ask for the same work?`,
          `♻️ 若 ${from} 在 ${quote(cache_ttl)} 内完成且两者只有任务描述不同，${id} 将**直接沿用其结果**而不发出。请确认两者要求的是同一件事：`,
        )
      : t(
          `♻️ ${id} asks for the result of ${from}, but will be sent: reuse needs \`idempotency: true\` and a \`cache_ttl\`.`,
          `♻️ ${id} 要求沿用 ${from} 的结果，但仍会发出：复用需要 \`idempotency: true\` 和 \`cache_ttl\`。`,
        );
  const tasks = [packet, earlier].map(({ contract }) => quote(contract.task_summary, WHOLE));
  return `${notice[language]}\n\n${table([id, from], [tasks])}`;
}
