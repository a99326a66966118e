import type { PacketStatus } from "../dispatch/status.js";
import type { Withdrawal } from "../operations/withdrawals.js";
import { quote, quoteAll, type Text, t } from "../text/text.js";

/** What a reviewer might wrongly assume about the reach of a constraint or a waiver. */
export function linkNotes(withdrawals: Withdrawal[], statuses: PacketStatus[]): Text[] {
  const unbound = statuses.flatMap(({ id, verdict }) => {
    const contract = verdict?.packet?.contract;
    return contract && contract.parent === undefined && contract.depends_on.length > 0 ? id : [];
  });
  return [
    ...withdrawals.filter(({ sentUnder }) => sentUnder.length > 0).map(tooLate),
    ...(unbound.length > 0 ? [notBound(unbound)] : []),
  ];
}

function tooLate({ id, constraint, sentUnder }: Withdrawal): Text {
  return t(
    `⚠️ ${quote(id)} withdraws ${quote(constraint)} too late for what went out under it: ${quoteAll(sentUnder)}.`,
    `⚠️ ${quote(id)} 撤回了 ${quote(constraint)}，但以下交接包已带着它发出：${quoteAll(sentUnder, "、")}。`,
  );
}

function notBound(ids: string[]): Text {
  return t(
    `ℹ️ No \`parent\`: ${quoteAll(ids)}. Written constraints do not bind along \`depends_on\`; only learned ones do. Name a \`parent\` to inherit them.`,
    `ℹ️ 没有 \`parent\`：${quoteAll(ids, "、")}。写明的约束不会沿 \`depends_on\` 生效，只有回执中发现的约束才会。如需继承，请指定 \`parent\`。`,
  );
}
