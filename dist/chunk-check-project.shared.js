import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Cycles,
  applyOwnWaivers,
  findQuoted,
  gatherRequirements,
  inheritance,
  inheritedSections,
  listStatements,
  readArtifacts,
  walkUpstream
} from "./chunk-check-config.shared.js";
import {
  FIELDS,
  PacketReader,
  collapseSpace,
  decodeText,
  fault,
  findAgent,
  fold,
  idFromPath,
  isMarkdown,
  isResultPath,
  isSkippedPath,
  listQuotes
} from "./chunk-prompt-results.shared.js";
import {
  TooLarge
} from "./chunk-text-input.shared.js";

// src/check/waived.ts
function itemKey(field, text) {
  return `${field} ${collapseSpace(text)}`;
}
function resolveWaivers(hops, statements) {
  return hops.flatMap(
    (hop) => (hop.packet?.contract.waives ?? []).flatMap(
      (waiver) => listQuotes(waiver).flatMap(({ field, quote }) => {
        const [plain, another] = field === "constraints" ? [quote] : findQuoted(statements, hop, field, quote);
        return plain === void 0 || another !== void 0 ? [] : { hop, field, plain, reason: waiver.reason ?? "" };
      })
    )
  );
}
function traceWaivers(project, hops, waivers) {
  if (waivers.length === 0) return () => "none";
  const bits = /* @__PURE__ */ new Map();
  const added = /* @__PURE__ */ new Map();
  for (const { hop, field, plain } of waivers) {
    const key = itemKey(field, plain);
    const bit = bits.get(key) ?? 1n << BigInt(bits.size);
    bits.set(key, bit);
    added.set(hop.packet, (added.get(hop.packet) ?? 0n) | bit);
  }
  const rewritten = ({ lists }) => ["conclusions", "ruled_out", "to_verify"].flatMap((field) => lists[field].items.map(({ text }) => bits.get(itemKey(field, text)) ?? 0n)).reduce((set, bit) => set | bit, 0n);
  const known = /* @__PURE__ */ new Map();
  const inForce = (packet, above = 0n) => above & ~rewritten(packet) | (added.get(packet) ?? 0n);
  const [every, some] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const hop of hops.toReversed()) {
    const own = hop.packet ? project.deriveFromParent(hop.packet, known, inForce) : 0n;
    const [onEvery, onSome] = [(every.get(hop) ?? 0n) | own, (some.get(hop) ?? 0n) | own];
    every.set(hop, onEvery);
    some.set(hop, onSome);
    for (const link of hop.links) {
      every.set(link, (every.get(link) ?? onEvery) & onEvery);
      some.set(link, (some.get(link) ?? 0n) | onSome);
    }
  }
  return (origin, key) => {
    const has = (sets) => ((sets.get(origin) ?? 0n) & (bits.get(key) ?? 0n)) !== 0n;
    return has(every) ? "every" : has(some) ? "some" : "none";
  };
}

// src/check/knowledge.ts
var LIMITS = ["constraints", "ruled_out"];
function collectKnowledge(project, packet, findReceipts) {
  const hops = walkUpstream(project, packet);
  const self = hops.at(-1);
  const { packet: own, ancestors } = project.lineageInForce(packet);
  const lineage = new Set([...ancestors, packet].map(({ id }) => id));
  const statements = listStatements(hops, findReceipts);
  const waivers = resolveWaivers(hops, statements);
  const waivedOn = traceWaivers(project, hops, waivers);
  const wasGiven = findGiven(project, statements);
  const arriving = statements.filter((each) => {
    const { hop, field, source } = each;
    if (LIMITS.includes(field) && (source ? wasGiven(each) : !lineage.has(hop.id))) return false;
    return waivedOn(hop, keyOf(each)) !== "every";
  });
  const corrected = gatherCorrections(arriving, waivers, waivedOn);
  const stated = new Set(corrected.keys());
  const isNew = (key) => !stated.has(key) && Boolean(stated.add(key));
  const toWritten = (origin, field, list, stands) => {
    const items = list.items.filter(({ text }) => {
      const key = itemKey(field, text);
      return stands(key) && !corrected.has(key) && (list.notes.length > 0 || isNew(key));
    });
    return { origin, list: { ...list, items } };
  };
  const findWritten = (field) => {
    if (field === "constraints") {
      const lists = [{ origin: own, constraints: own.lists.constraints }, ...inheritance(ancestors, own)];
      return lists.map(({ origin, constraints }) => toWritten(origin.id, field, constraints, () => true));
    }
    return [self, ...hops.slice(0, -1)].flatMap(
      (hop) => hop.packet && (lineage.has(hop.id) || !LIMITS.includes(field)) ? toWritten(hop.id, field, hop.packet.lists[field], (key) => waivedOn(hop, key) !== "every") : []
    );
  };
  const written = Object.fromEntries(
    FIELDS.map((field) => [field, findWritten(field)])
  );
  const isArgument = ({ hop, field }) => field === "ruled_out" && hop !== self && hop.packet?.contract.debate === true;
  const findReported = (belongs) => {
    const all = arriving.filter((each) => each.source && !each.corrects && belongs(each));
    const inLast = new Set(
      all.flatMap(({ hop, source, plain }) => source?.isLast ? `${hop.id} ${plain}` : [])
    );
    return all.filter((each) => isNew(keyOf(each))).map(({ hop, text, plain }) => ({
      origin: hop.id,
      text,
      isEarlier: hop === self || !inLast.has(`${hop.id} ${plain}`)
    }));
  };
  const reported = Object.fromEntries([
    ...FIELDS.map((field) => [field, findReported((each) => each.field === field && !isArgument(each))]),
    ["arguments", findReported(isArgument)]
  ]);
  for (const each of waivers)
    if (each.field !== "constraints" || lineage.has(each.hop.id)) stated.add(keyOf(each));
  const [root, another] = hops.filter((hop) => hop !== self && hop.links.length === 0);
  return {
    goal: ancestors[0] ?? (another ? void 0 : root?.packet),
    order: hops.map(({ id }) => id),
    written,
    reported,
    corrected: [...new Set(corrected.values())],
    sections: inheritedSections(ancestors, packet),
    covers: (field, text) => stated.has(itemKey(field, text))
  };
}
function keyOf({ field, plain }) {
  return `${field} ${plain}`;
}
function gatherCorrections(arriving, waivers, waivedOn) {
  const entries = /* @__PURE__ */ new Map();
  const findings = /* @__PURE__ */ new Map();
  const add = (item, finding) => {
    const key = itemKey(item.field, item.text);
    const earlier = findings.get(key);
    if (earlier) earlier.finding.kind = "retracted";
    const entry = entries.get(key) ?? earlier?.entry ?? { ...item, findings: [] };
    entries.set(key, entry);
    const isRepeat = ({ kind, text }) => kind === finding.kind && text === finding.text;
    if (entry.findings.some(isRepeat)) return;
    entry.findings.push(finding);
    if (finding.kind === "found") findings.set(itemKey("conclusions", finding.text), { entry, finding });
  };
  for (const statement of arriving) {
    const { hop, field, text, source, corrects } = statement;
    const key = keyOf(statement);
    if (field === "constraints") continue;
    if (corrects) {
      if (waivedOn(hop, itemKey(corrects.field, corrects.text)) !== "every")
        add(corrects, { origin: hop.id, kind: "found", text });
    } else if (source && entries.has(key))
      add({ field, text }, { origin: hop.id, kind: "restated", text: "" });
    if (waivedOn(hop, key) !== "some") continue;
    for (const waiver of waivers.filter((each) => keyOf(each) === key))
      add({ field, text }, { origin: waiver.hop.id, kind: "waived", text: waiver.reason });
  }
  return entries;
}
function findGiven(project, statements) {
  const writers = /* @__PURE__ */ new Map();
  for (const each of statements.filter(({ source }) => !source))
    writers.set(
      keyOf(each),
      (writers.get(keyOf(each)) ?? /* @__PURE__ */ new Set()).add(each.hop.packet)
    );
  return (statement) => {
    const [{ packet }, found] = [statement.hop, writers.get(keyOf(statement))];
    if (!packet || !found) return false;
    return found.has(packet) || project.lineage(packet).ancestors.some((each) => found.has(each));
  };
}

// src/check/project.ts
var READ_BATCH = 500;
function readOptions({ aliases, limits, rules }) {
  return { aliases, limits, keepSecrets: (rules.secret ?? "error") !== "error" };
}
function createReader(config) {
  const reader = new PacketReader(readOptions(config));
  return (path, bytes) => reader.read(path, bytes);
}
var Project = class {
  constructor(tree, config, { read = createReader(config), extra = [] } = {}) {
    this.tree = tree;
    this.config = config;
    this.read = read;
    const all = tree.list(config.packets);
    const listed = all.filter((entry) => this.isPacketEntry(entry));
    const extraPaths = new Set(extra);
    if (extra.length > 0) for (const { path } of listed) extraPaths.delete(path);
    const replaced = new Set([...extraPaths].map((path) => fold(idFromPath(path))));
    const entries = [
      ...replaced.size > 0 ? listed.filter(({ path }) => !replaced.has(fold(idFromPath(path)))) : listed,
      ...[...extraPaths].map((path) => ({ path, kind: tree.kindOf(path) ?? "file" }))
    ];
    this.skipped = all.filter((entry) => entry.kind === "file" && !this.isPacketEntry(entry) && !extraPaths.has(entry.path)).map(({ path }) => path).filter((path) => !isResultPath(config.packets, path)).sort();
    this.paths = entries.map((entry) => entry.path).sort();
    for (const { path, kind } of entries) {
      const id = fold(idFromPath(path));
      this.byId.set(id, [...this.byId.get(id) ?? [], path]);
      if (kind !== "file") this.readings.set(path, { faults: [fault(1, { kind: "unreadable/link" })] });
    }
  }
  tree;
  config;
  /** The path of every packet, in order. */
  paths;
  /** The other files in the packets folder, less the results, in order. */
  skipped;
  cycles = {
    depends_on: new Cycles((id) => this.existingIds(this.find(id)?.contract.depends_on ?? [])),
    reviews: new Cycles((id) => {
      const packet = this.find(id);
      return this.existingIds(packet ? this.findAwaited(packet, (each) => this.allReviewersOf(each)) : []);
    }),
    parent: new Cycles((id) => this.existingIds([this.find(id)?.contract.parent ?? ""]))
  };
  byId = /* @__PURE__ */ new Map();
  readings = /* @__PURE__ */ new Map();
  read;
  /** The files that have been searched for `reviews`. */
  searched = /* @__PURE__ */ new Set();
  reviewers;
  /** The files of each case-folded id. More than one is an error. */
  get ids() {
    return this.byId;
  }
  findPaths(id) {
    return this.byId.get(fold(id)) ?? [];
  }
  has(path) {
    return this.findPaths(idFromPath(path)).includes(path);
  }
  /** Reads many files in few calls, ahead of `reading`. */
  preload(paths) {
    for (const [path, content] of this.unreadContents(paths)) this.remember(path, content);
  }
  /** Preloads only the files whose text matches, which is far quicker where few do. Gives all that are loaded. */
  preloadMatching(paths, pattern) {
    for (const [path, content] of this.unreadContents(paths)) {
      if (content instanceof Error || pattern.test(decodeText(content) ?? "")) this.remember(path, content);
    }
    return paths.filter((path) => this.readings.has(path));
  }
  reading(path) {
    this.preload([path]);
    return this.readings.get(path);
  }
  /** Every packet that can be read, one at a time. None is kept, so a pass over them all needs little memory. */
  *eachPacket() {
    for (const path of this.paths) {
      const wasKept = this.readings.has(path);
      const { packet } = this.reading(path);
      if (!wasKept) this.readings.delete(path);
      if (packet) yield packet;
    }
  }
  find(id) {
    const [path] = this.findPaths(id);
    return path === void 0 ? void 0 : this.reading(path).packet;
  }
  /** The reviewers among these files, by the folded id of what they review. */
  findReviewers(paths) {
    const reviewers = /* @__PURE__ */ new Map();
    const unseen = paths.filter((path) => !this.searched.has(path));
    this.preloadMatching(unseen, /reviews["']?\s*[:：]/i);
    for (const path of unseen) this.searched.add(path);
    for (const path of paths) {
      const reviewed = this.readings.get(path)?.packet?.contract.reviews;
      if (reviewed !== void 0)
        reviewers.set(fold(reviewed), [...reviewers.get(fold(reviewed)) ?? [], idFromPath(path)]);
    }
    return reviewers;
  }
  /** All that must be done before a packet goes. To depend on some work, or on a review of it, is to wait for the work and every review. */
  findAwaited({ contract: { depends_on, reviews } }, reviewersOf) {
    this.preload(depends_on.flatMap((id) => this.findPaths(id)));
    const works = depends_on.map((id) => this.find(id)?.contract.reviews ?? id).filter((id) => fold(id) !== fold(reviews ?? ""));
    const all = [...depends_on, ...works, ...works.flatMap(reviewersOf), reviews ?? []].flat();
    return [...new Map(all.map((id) => [fold(id), id])).values()];
  }
  /** Root first. Where the chain breaks or loops, `brokenAt` is the id that could not be followed. */
  lineage(packet) {
    const chain = /* @__PURE__ */ new Set([packet]);
    const ancestors = () => [...chain].slice(1).reverse();
    for (let id = packet.contract.parent; id !== void 0; ) {
      const parent = this.find(id);
      if (!parent || chain.has(parent)) return { ancestors: ancestors(), brokenAt: id };
      chain.add(parent);
      id = parent.contract.parent;
    }
    return { ancestors: ancestors() };
  }
  /** A packet and its ancestors, each without the constraints that it has withdrawn. */
  lineageInForce(packet) {
    const ancestors = applyOwnWaivers([...this.lineage(packet).ancestors, packet]);
    return { packet: ancestors.pop(), ancestors };
  }
  /**
   * Computes a value for a packet from its parent's value. `known` caches the results, so that each chain is walked
   * once. `above` is undefined where the chain starts, breaks or loops.
   */
  deriveFromParent(packet, known, derive) {
    const pending = /* @__PURE__ */ new Set();
    let next = packet;
    while (next && !known.has(next) && !pending.has(next)) {
      pending.add(next);
      next = next.contract.parent === void 0 ? void 0 : this.find(next.contract.parent);
    }
    let value = next && known.get(next);
    for (const each of [...pending].reverse()) {
      value = derive(each, value);
      known.set(each, value);
    }
    return value;
  }
  /** What the tree, and the receipts if there are any, contribute to a packet's prompt. */
  promptInput(packet, commit, findReceipts = () => []) {
    const artifacts = readArtifacts(packet, this.tree).filter((artifact) => "text" in artifact);
    const { config } = this;
    const target = findAgent(config, packet.contract.to)?.target ?? config.default_target ?? "repository_dispatch";
    const inForce = this.lineageInForce(packet);
    const requires = gatherRequirements(packet, inForce.ancestors, config);
    const known = collectKnowledge(this, packet, findReceipts);
    return { ...inForce, commit, artifacts, target, requires, known };
  }
  allReviewersOf(id) {
    this.reviewers ??= this.findReviewers(this.paths);
    return this.reviewers.get(fold(id)) ?? [];
  }
  *unreadContents(paths) {
    const unread = paths.filter((path) => !this.readings.has(path));
    for (let start = 0; start < unread.length; start += READ_BATCH) {
      const batch = unread.slice(start, start + READ_BATCH);
      for (const [index, content] of this.tree.read(batch).entries()) yield [batch[index], content];
    }
  }
  remember(path, content) {
    const refusal = (error) => error instanceof TooLarge ? { kind: "too-large/file", bytes: error.bytes, limit: this.config.limits.file_bytes } : { kind: "unreadable/file", detail: error.message };
    const reading = content instanceof Error ? { faults: [fault(1, refusal(content))] } : this.read(path, content);
    this.readings.set(path, reading);
  }
  /** Their files are read in one call, since each is about to be followed. */
  existingIds(ids) {
    this.preload(ids.flatMap((id) => this.findPaths(id)));
    return ids.map(fold).filter((id) => this.byId.has(id));
  }
  /** A link or a submodule of any name may hide packets, so it is reported and not passed over. */
  isPacketEntry({ path, kind }) {
    return !isSkippedPath(path.slice(this.config.packets.length + 1)) && (kind !== "file" || isMarkdown(path));
  }
};

export {
  itemKey,
  resolveWaivers,
  readOptions,
  createReader,
  Project
};
