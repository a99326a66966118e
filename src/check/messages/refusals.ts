import { Failure, joinTexts, quote, type Text, t } from "../../text/text.js";
import type { Verdict } from "../verdict.js";
import { findingsText } from "./findings.js";

/** A packet that may not go out, with the findings that say why. */
export class PacketRefused extends Failure {
  constructor(
    readonly verdict: Verdict,
    headline: Text,
  ) {
    super(
      "packet-invalid",
      joinTexts([headline, ...(verdict.findings.length > 0 ? [findingsText(verdict.findings)] : [])]),
      1,
    );
  }
}

export const packetFailures = {
  unknownPacket: (id: string): Failure =>
    new Failure(
      "packet-unknown",
      t(
        `There is no packet ${quote(id)}. \`handoff status\` lists them.`,
        `没有交接包 ${quote(id)}。可用 \`handoff status\` 查看全部。`,
      ),
    ),
  notSendable: (verdict: Verdict): Failure =>
    new PacketRefused(
      verdict,
      verdict.valid
        ? t(
            `${quote(verdict.id)} is a draft. Finish it and remove \`draft: true\`.`,
            `${quote(verdict.id)} 是草稿。请完成后删除 \`draft: true\`。`,
          )
        : t(`${quote(verdict.id)} is invalid:`, `${quote(verdict.id)} 无效：`),
    ),
  blockingAncestor: (id: string, ancestor: Verdict): Failure =>
    new PacketRefused(
      ancestor,
      t(
        `${quote(id)} inherits from ${quote(ancestor.id)}, which is ${ancestor.valid ? "a draft" : "invalid"}. Finish that first.`,
        `${quote(id)} 继承自 ${quote(ancestor.id)}，而后者${ancestor.valid ? "是草稿" : "无效"}。请先完成它。`,
      ),
    ),
};
