import { check } from "../../check/check.js";
import { packetFailures } from "../../check/messages/refusals.js";
import { findWhileUnsent as findUnverifiable } from "../../check/rules/keys/unverifiable.js";
import { judge } from "../../check/verdict.js";
import { ANYONE, localAgent } from "../../config/presets.js";
import { findAgent, PRESETS } from "../../config/schema.js";
import { findEndOfWork, isAskedByPerson, isSettled, type PacketRecord } from "../../ledger/record.js";
import type { Transaction } from "../../ledger/transaction.js";
import { askRetry, assign } from "../../ledger/transitions.js";
import { fold, type Packet } from "../../packet/model.js";
import type { Reply } from "../../prompt/replies.js";
import { findLeaks } from "../../text/secrets.js";
import { joinTexts, type Text } from "../../text/text.js";
import { addressTo, findHolder } from "../attempts/takeover.js";
import { findCollision } from "../conflict.js";
import { lifecycleFailures } from "../messages/lifecycle.js";
import { answerStored, replyFailures, requestWords } from "../messages/replies.js";
import { takeoverFailures } from "../messages/takeover.js";
import type { DispatchPorts } from "../ports.js";
import { gatherPromptInput, prepare } from "../prepare/prepare.js";
import { logReply } from "../replies.js";
import { sentPackets } from "../sent.js";
import { findLiftedConstraint } from "./lifting.js";
import { refuseIfOvertaken } from "./overtaken.js";
import type { Acted, SendAgain } from "./request.js";
import { toReply } from "./review.js";

/** Asks for the tip's version of a packet to be sent, with what the person said about its last attempt. */
export function askToSend(ports: DispatchPorts, transaction: Transaction, request: SendAgain): Acted {
  const packet = findSendable(ports, transaction, request.id);
  const { id } = packet;
  refuseIfOvertaken(transaction, id, request);
  const last = transaction.lastAttempt(id);
  if (request.kind === "review" && last?.state === "cancelled") throw replyFailures.cancelled(id);
  const { reply, remarks } = readRequest(request);
  const force = request.kind === "retry" && request.force;
  const hasEnded = last !== undefined && isSettled(last);
  // `settle` asks for the retry. At a terminal, a person can as well wait for the result.
  const isForLater = last && !hasEnded && reply?.kind === "note" && transaction.origin && !force;
  if (reply) logReply(transaction, id, reply, Boolean(isForLater));

  const to = request.kind === "retry" ? request.to?.trim() : undefined;
  if (to !== undefined) {
    requireAble(ports, addressTo(packet, to));
    assign(transaction, id, to, packet.contract.to);
  }

  const known = transaction.record(id);
  if (!isForLater && !(known && isAskedByPerson(known))) {
    // Whoever writes about an attempt that has ended knows that it ran.
    const isInformed = force || (hasEnded && !isCutOff(known) && (reply || to || transaction.origin));
    const { needsForce } = transaction.origin ? replyFailures : lifecycleFailures;
    if (last && !last.idempotent && !isInformed) throw needsForce(id, last.state);
    askRetry(
      transaction.change(id, "retry-asked", last?.number ?? 0, { detail: force ? "--force" : undefined }),
    );
  }
  const next = (last?.number ?? 0) + 1;
  if (reply)
    requireRoom(
      ports,
      transaction,
      addressTo(packet, findHolder(packet.contract.to, transaction.record(id))),
      next,
    );
  const { project, commit } = ports.tip();
  const lifted =
    reply && findLiftedConstraint(reply.text, gatherPromptInput(project, packet, commit, transaction.view));
  if (lifted) remarks.push(requestWords.liftsNothing(packet.path, lifted));
  const said = isForLater ? requestWords.forLater(id, last.state) : requestWords.asked(id, next);
  const words = joinTexts([request.kind === "answer" ? answerStored(id) : said, ...remarks]);
  return { ok: true, words, ids: [id], pulls: [], remarks };
}

/** A cancel stops no agent, so one that has not reported since may still be at work. */
function isCutOff(record: PacketRecord | undefined): boolean {
  const last = record?.attempts.at(-1);
  if (last?.state !== "cancelled" || last.lease === undefined || findEndOfWork(last)) return false;
  return !record?.log.some(
    ({ event, attempt }) => attempt === last.number && /^(receipt-late|output-kept)$/.test(event),
  );
}

function findSendable(ports: DispatchPorts, { view }: Transaction, id: string): Packet {
  const { project } = ports.tip();
  const [path] = project.findPaths(id);
  if (path === undefined) throw packetFailures.unknownPacket(id);
  const verdict =
    findCollision(id, ports.tip(), view) ?? check(project, path, { ...sentPackets(view), has: () => false });
  if (!verdict.packet || !verdict.valid || verdict.draft) throw packetFailures.notSendable(verdict);
  return verdict.packet;
}

/** An agent that the packet does not name must meet the rules for one that it does. */
function requireAble(ports: DispatchPorts, packet: Packet): void {
  const { project } = ports.tip();
  const { config } = project;
  const { to } = packet.contract;
  const listed = Object.keys(config.agents);
  const known = ports.policy.inWorkingTree
    ? [...new Set([...listed, ...PRESETS, ANYONE])].filter(
        (name) =>
          name === ANYONE ||
          localAgent(config, name) ||
          (findAgent(config, name)?.target ?? config.default_target) === "outbox",
      )
    : listed;
  // With no agent in the config, a packet may name any.
  const isKnown = known.length === 0 ? /^[^\n,，、]{1,100}$/.test(to) : known.map(fold).includes(fold(to));
  if (!isKnown) throw takeoverFailures.unknownAgent(to, known);
  const verdict = judge(packet.path, packet, findUnverifiable(packet, project), config);
  if (!verdict.valid) throw packetFailures.notSendable(verdict);
}

/** What the agent is to read, and what the person should know about that. */
function readRequest(request: SendAgain): { reply?: Reply; remarks: Text[] } {
  const { kind, text } = request;
  if (text === undefined) return { remarks: [] };
  if (request.kind !== "review")
    return { reply: { kind: kind === "answer" ? kind : "note", text }, remarks: [] };
  const { reply, left } = toReply(request);
  const comments = request.threads.flatMap((thread) => thread.comments.map((comment) => comment.text));
  const [secret] = findLeaks([text, ...comments].join("\n"));
  const remarks = [
    ...(request.threads.length > 0 ? [requestWords.threads(request.threads.length - left, left)] : []),
    ...(secret ? [requestWords.masked(secret.kind)] : []),
  ];
  return { reply, remarks };
}

/** A reply cannot be taken back, so one that would keep its packet from going out is refused. */
function requireRoom(ports: DispatchPorts, transaction: Transaction, packet: Packet, attempt: number): void {
  const view = transaction.result().at(transaction.view.version);
  const { policy, usualTarget } = ports;
  const target =
    policy.redirect ?? policy.chooseTarget(packet.contract.to, ports.tip().project.config, usualTarget);
  const { now, nonce } = transaction;
  const prepared = prepare(ports, { packet, target, attempt }, { view, now, nonce });
  if (prepared.kind === "refusal" && prepared.lasting)
    throw replyFailures.unsendable(packet.id, prepared.why);
}
