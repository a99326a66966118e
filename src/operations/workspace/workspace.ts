import { mkdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { LedgerFacts } from "../../check/check.js";
import { loadConfig, requireConfig } from "../../check/config.js";
import { packetFailures } from "../../check/messages/refusals.js";
import { Project } from "../../check/project.js";
import { chooseLanguage } from "../../check/verdict.js";
import { CONFIG_PATH, type Config } from "../../config/schema.js";
import { sentPackets } from "../../dispatch/sent.js";
import { Git } from "../../git/git.js";
import { ResultFiles } from "../../ledger/results/files.js";
import type { LedgerView } from "../../ledger/view.js";
import { languageOf } from "../../reader/read.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { findUpward } from "../../system/find-upward.js";
import { localeLanguage } from "../../system/locale.js";
import { noSuchFile } from "../../text/input.js";
import type { Language } from "../../text/text.js";
import { SeenLedgers } from "../seen-ledgers.js";
import { requestTimeout } from "../timeout.js";
import { FolderTree } from "./folder-tree.js";

const LANGUAGE_SAMPLE = 5;

/** The options that every command has. */
export interface CommonOptions {
  format?: string;
  lang?: Language;
  config?: string;
  /** An agent asks through MCP or the hook, so only commands of the committed config may run. */
  forAgent?: boolean;
}

export interface Located {
  project: Project;
  path: string;
}

/** The working tree that a command was started in. It caches what it reads, so use one for each command. */
export class Workspace {
  readonly root: string;
  readonly tree: FolderTree;
  readonly git: Git;
  readonly configPath: string;
  readonly seen: SeenLedgers;
  /** The ids that the command names. They decide its language where nothing else does. */
  named: string[] = [];
  private knownConfig: Config | undefined;

  constructor(
    readonly options: CommonOptions,
    readonly cwd: string = process.cwd(),
  ) {
    this.root = findUpward(".git", cwd) ?? findUpward(CONFIG_PATH, cwd) ?? cwd;
    this.tree = new FolderTree(this.root);
    this.git = new Git(this.root, { timeoutMs: requestTimeout(process.env) });
    this.seen = new SeenLedgers(this.git, () => this.listResults());
    this.configPath = options.config === undefined ? CONFIG_PATH : this.toTreePath(options.config);
  }

  get config(): Config {
    if (this.options.config !== undefined && !this.tree.kindOf(this.configPath))
      throw noSuchFile(this.options.config);
    this.knownConfig ??= requireConfig(this.tree, this.configPath);
    return this.knownConfig;
  }

  /** Makes a path from the command line relative to the root, with forward slashes. */
  toTreePath(argument: string): string {
    return relative(this.root, resolve(this.cwd, argument)).split(sep).join("/") || ".";
  }

  /** Replaces the file by a rename, so the old text stays whole until then, and a hard link is not written through. */
  write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeAtomically(join(this.root, path), content);
  }

  /** The packet that an argument names by path or by id, and the project around it. */
  locate(argument: string): Located {
    const file = this.toTreePath(argument);
    const isFile = ![undefined, "folder"].includes(this.tree.kindOf(file));
    const project = new Project(this.tree, this.config, { extra: isFile ? [file] : [] });
    const [path] = isFile ? [file] : project.findPaths(argument);
    if (path === undefined) throw packetFailures.unknownPacket(argument);
    return { project, path };
  }

  /** `--lang`, then the config, then the packets in question, then the locale. */
  chooseLanguage(about: readonly ({ language: Language } | undefined)[] = []): Language {
    const config = this.knownConfig ?? loadConfig(this.tree, this.configPath).config;
    const chosen = this.options.lang ?? config?.language ?? "auto";
    const packets = chosen === "auto" && !about.some(Boolean) ? this.findLanguages(this.named) : about;
    return chooseLanguage(packets, chosen, localeLanguage());
  }

  chooseLanguageOf(ids: string[]): Language {
    return this.chooseLanguage(this.findLanguages(ids));
  }

  private findLanguages(ids: string[]): ({ language: Language } | undefined)[] {
    try {
      return ids.slice(0, LANGUAGE_SAMPLE).map((id) => {
        const task = this.lastSeenLedger.lastAttempt(id)?.task;
        return task ? { language: languageOf(task) } : new Project(this.tree, this.config).find(id);
      });
    } catch {
      // The command itself says what is wrong with the config or the ledger.
      return [];
    }
  }

  /** What has run or gone out, as far as this clone knows without the network. */
  get lastSeenLedger(): LedgerView {
    return this.seen.both;
  }

  readonly sent: LedgerFacts = {
    has: (id) => sentPackets(this.lastSeenLedger).has(id),
    receipts: (ids) => sentPackets(this.lastSeenLedger).receipts(ids),
  };

  private listResults(): ResultFiles | undefined {
    const { tree } = this;
    const config = this.knownConfig ?? loadConfig(tree, this.configPath).config;
    return (
      config &&
      new ResultFiles({ tree, folder: config.packets, readProject: () => new Project(tree, config) })
    );
  }
}
