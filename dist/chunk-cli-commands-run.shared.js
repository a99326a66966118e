import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  recallFailures,
  recallWords
} from "./chunk-recall-messages.shared.js";
import {
  cacheFolder
} from "./chunk-system-cache-folder.shared.js";
import {
  require_node_v8
} from "./chunk-v8.shared.js";
import {
  ANY_SENDER,
  CommitTree,
  GitHub,
  LedgerView,
  Ledgers,
  align,
  blockingFindings,
  changedFiles,
  createTip,
  createWorkingTip,
  dispatch,
  dispatchWords,
  duration,
  findConflict,
  findProse,
  gatherPromptInput,
  isAncestor,
  isEdited,
  keptWords,
  makeLocal,
  makeUpId,
  noteWhereWritten,
  packetVersion,
  plan,
  readBoard,
  refusalText,
  requestTimeout,
  resultJson,
  resultText,
  resultsAt,
  runWords,
  sentFaults,
  sentPackets,
  shorten,
  sketchTyped,
  toResult,
  writeAtomically
} from "./chunk-session-take.shared.js";
import {
  check,
  checkJson,
  failureJson,
  findingJson,
  judge,
  packetFailures,
  packetJson,
  requirePrompt,
  requireSendable
} from "./chunk-views-json.shared.js";
import {
  readInput
} from "./chunk-work-holder.shared.js";
import {
  Project,
  createReader,
  itemKey,
  readOptions,
  resolveWaivers
} from "./chunk-check-project.shared.js";
import {
  TEMPLATE_NAME,
  fromTemplate,
  packetText
} from "./chunk-authoring-template.shared.js";
import {
  authoringFailures,
  authoringWords,
  originUrl,
  parseRemoteUrl,
  requireCurrentSetup,
  resolveSshAlias
} from "./chunk-smol-toml-dist-index.shared.js";
import {
  digest,
  ledgerWords
} from "./chunk-ledger-messages.shared.js";
import {
  CONFIG_PATH,
  InvalidConfig,
  LINK_KEY,
  NO_FILE,
  Unreadable,
  checkTotal,
  decode,
  decodeText,
  defaultConfig,
  describeProblem,
  encode,
  fault,
  findAgent,
  findWhileUnsent,
  findingText,
  findingsText,
  languageOf,
  linkedIds,
  listQuotes,
  listStatements,
  loadConfig,
  notInheritedNote,
  overlay,
  readConfig,
  readOne,
  require_dist,
  resemblesConfig,
  upstreamIds,
  waivedTexts,
  walkUpstream
} from "./chunk-packet-tree.shared.js";
import {
  CORRECTABLE,
  FIELDS,
  collapseSpace,
  correctedItem,
  fold,
  idFromPath,
  isMarkdown,
  isPlaceholder,
  isSkippedPath,
  reportedItems
} from "./chunk-prompt-results.shared.js";
import {
  require_node_child_process
} from "./chunk-child_process.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import {
  noSuchFile
} from "./chunk-text-input.shared.js";
import {
  Failure,
  asFailure,
  coloured,
  escapeControls,
  escapeForLog,
  findSecrets,
  joinTexts,
  logSafeJson,
  maskSecrets,
  maskTexts,
  plain,
  plural,
  quote,
  quoteAll,
  shellLine,
  t
} from "./chunk-text-text.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import {
  require_node_crypto
} from "./chunk-crypto.shared.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-runtime.shared.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = require_node_child_process();
    var path = __require("node:path");
    var fs = require_node_fs();
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description, parseArg, defaultValue) {
        const argument = this.createArgument(name, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code) => {
          code = code ?? 1;
          if (!exitCallback) {
            process2.exit(code);
          } else {
            exitCallback(
              new CommanderError2(
                code,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code = config.code || "commander.error";
        this._exit(exitCode, code, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text === "function") {
            helpStr = text({ error: context.error, command: context.command });
          } else {
            helpStr = text;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/cli/messages.ts
var cliWords = {
  mended: (path, count) => t(
    `Fixed ${plural(count, "finding")} in ${quote(path, 300)}.`,
    `已修复 ${quote(path, 300)} 中的 ${count} 个问题。`
  ),
  sending: (id, to) => t(`Sending ${quote(id)} to ${quote(to)}…`, `正在把 ${quote(id)} 发给 ${quote(to)}…`),
  rehearsed: (folder) => t(
    `This was a rehearsal: nothing left this clone, and \`--fresh\` starts it over. The prompts are in
  ${folder}`,
    `这是一次演练：没有任何内容离开本克隆，\`--fresh\` 可重新开始。提示词位于
  ${folder}`
  ),
  firstPacket: t(
    'Start with `handoff run --to claude --task "…"`, or `--to codex`.',
    '可以从 `handoff run --to claude --task "…"` 开始，或改用 `--to codex`。'
  ),
  showsRehearsal: t("This is the rehearsal's ledger.", "这是演练用的账本。"),
  notOnBranch: (branch) => t(
    `The packets folder here has changes that are not in ${quote(branch)}, and only that is dispatched.`,
    `本地的交接包目录有尚未进入 ${quote(branch)} 的改动，而只有后者会被分发。`
  )
};
var PARSER_PHRASES = [
  [/^unknown command/, "没有命令"],
  [/^unknown option/, "没有选项"],
  [/^missing required argument/, "缺少参数"],
  [/^required option (.*) not specified/, "缺少选项 $1"],
  [/^option (.*) argument missing/, "选项 $1 缺少取值"],
  [/^option (.*) cannot be used with option (.*)/, "选项 $1 不能与 $2 同用"],
  [/^option (.*) argument (.*) is invalid\. /, "选项 $1 不能是 $2。"],
  [/^command-argument value (.*) is invalid for argument (.*?)\. /, "参数 $2 不能是 $1。"],
  [/Allowed choices are (.*)\./, "可选值：$1。"],
  [/^too many arguments.*Expected (\d+).* got (\d+).*/, "参数过多：需要 $1 个，给了 $2 个。"],
  [/\(Did you mean (?:one of )?(.*)\?\)/, "（是不是想写 $1？）"]
];
var usage = (en, zh) => new Failure("usage", t(en, zh));
var cliFailures = {
  wrongUsage: (complaint) => {
    const detail = maskSecrets(complaint).replace(/^error: /, "");
    const zh = PARSER_PHRASES.reduce((text, [phrase, chinese]) => text.replace(phrase, chinese), detail);
    return usage(
      `Wrong usage: ${detail}
See \`handoff --help\`.`,
      `用法错误：${zh}
请参阅 \`handoff --help\`。`
    );
  },
  noPackets: (places, skipped) => new Failure(
    "no-packets",
    joinTexts([
      t(
        `There is no packet in ${quoteAll(places)}, so nothing was checked. A packet is a \`.md\` file whose name does not start with \`README\`, \`_\` or \`.\`; \`handoff new\` writes one.`,
        `${quoteAll(places, "、")} 中没有交接包，因此没有检查任何内容。交接包是名称不以 \`README\`、\`_\` 或 \`.\` 开头的 \`.md\` 文件，可用 \`handoff new\` 创建。`
      ),
      ...skipped.length > 0 ? [findingsText(skipped)] : []
    ])
  ),
  needsReceiver: () => usage(
    "Say who does the work, as in `--to claude` or `--to codex`.",
    "请指明由谁来做，如 `--to claude` 或 `--to codex`。"
  ),
  needsPacket: () => usage(
    'Name a packet, or write one on the spot with `--to AGENT --task "…"`.',
    '请指定交接包，或用 `--to AGENT --task "…"` 当场写一个。'
  ),
  packetAndTask: () => usage(
    '`run` takes either existing packets or a new `--task "…"`, in quotes, with its flags. `handoff new ID --task "…"` chooses the id.',
    '`run` 要么运行已有的交接包，要么运行新的 `--task "…"`（请加引号）及其选项。`handoff new ID --task "…"` 可指定 id。'
  ),
  freshNeedsLocal: () => usage(
    "`--fresh` goes with `--local` and without `--dry-run`: only a rehearsal may be forgotten.",
    "`--fresh` 必须与 `--local` 同用，且不能带 `--dry-run`：只有演练才可以清空。"
  ),
  baseTakesNoPaths: () => usage(
    "`--base` checks what HEAD changes, so it takes no paths.",
    "`--base` 检查的是 HEAD 的改动，不能再指定路径。"
  ),
  blankReason: () => usage(
    "`--reason` must say why, for whoever reads the log.",
    "`--reason` 必须写明原因，供查看日志的人参考。"
  )
};

// src/cli/output.ts
var paint = (tone, text) => (wantsColour(process.env) ? coloured : plain)(tone, text);
function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }) {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}
function print({ stdout, stderr }, { ok, json, bare, text, document, atTerminal }, language, asJson) {
  const status = ok ? 0 : 1;
  if (asJson) {
    stdout.write(`${logSafeJson(bare ? json : { ok, ...json })}
`);
    return status;
  }
  const lines = text.map((each) => typeof each === "string" ? each : escapeForLog(each[language])).filter(Boolean);
  if (lines.length > 0) (document === void 0 ? stdout : stderr).write(`${lines.join("\n")}
`);
  if (document !== void 0)
    stdout.write(
      stdout.isTTY ? atTerminal?.() ?? escapeControls(Buffer.from(document).toString()) : document
    );
  return status;
}
function printFailure({ stdout, stderr }, error, language, asJson) {
  const { text, status } = asFailure(error);
  if (asJson) stdout.write(`${logSafeJson(failureJson(error, language))}
`);
  else stderr.write(`${escapeForLog(text[language])}
`);
  return status;
}
var PROGRESS_AFTER_MS = 400;
function withProgress(items, work) {
  const { stderr } = process;
  if (!stderr.isTTY) return items.map(work);
  let due = performance.now() + PROGRESS_AFTER_MS;
  let shown = "";
  const results = items.map((item, index) => {
    if (performance.now() > due) {
      shown = `${index}/${items.length}`;
      stderr.write(`\r${shown}`);
      due = performance.now() + PROGRESS_AFTER_MS / 4;
    }
    return work(item);
  });
  if (shown) stderr.write(`\r${" ".repeat(shown.length)}\r`);
  return results;
}

// src/cli/progress.ts
var REDRAW_MS = 500;
var Progress = class {
  constructor(terminal, now = Date.now) {
    this.terminal = terminal;
    this.now = now;
  }
  terminal;
  now;
  running = /* @__PURE__ */ new Map();
  linesShown = 0;
  timer;
  start({ pointer, packet }) {
    const cells = [packet.id, packet.contract.to].map(escapeForLog);
    this.running.set(pointer.claim, { cells, since: this.now() });
    this.timer ??= setInterval(() => this.draw(), REDRAW_MS).unref();
    this.draw();
  }
  end({ pointer }) {
    this.running.delete(pointer.claim);
    if (this.running.size === 0) this.clear();
    else this.draw();
  }
  clear() {
    clearInterval(this.timer);
    this.timer = void 0;
    this.running.clear();
    this.draw();
  }
  /** `above` is printed over the list, and stays. */
  draw(above = "") {
    const rows = [...this.running.values()].map(({ cells, since }) => [
      duration((this.now() - since) / 1e3).padStart(6),
      ...cells
    ]);
    const room = Math.max(1, (this.terminal.rows || 24) - 2);
    const shown = align(rows.slice(0, room)).map((row) => row.join("  ").trimEnd());
    if (rows.length > room) shown.push(`  +${rows.length - room}`);
    const lines = shown.map((line) => `${shorten(line, (this.terminal.columns || 80) - 1)}
`);
    const erase = this.linesShown > 0 ? `\r\x1B[${this.linesShown}A\x1B[J` : "";
    this.terminal.write(erase + above + lines.join(""));
    this.linesShown = lines.length;
  }
};

// src/cli/connect.ts
var GITHUB_COM = /^(ssh\.|www\.)?github\.com$/i;
function ledgersOf(workspace, rehearse = false) {
  const wiring = {
    findAccess: () => findAccess(workspace),
    watch: (repository) => showSends(workspace, repository)
  };
  return new Ledgers(workspace, wiring, rehearse);
}
function findAccess(workspace) {
  const { env } = process;
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) return {};
  const name = repositoryName(workspace);
  return {
    github: name ? new GitHub({ token, repository: name, timeoutMs: requestTimeout(env) }) : void 0,
    // On a person's machine git has credentials of its own.
    credentials: env.GITHUB_ACTIONS && env.GITHUB_SERVER_URL ? { token, serverUrl: env.GITHUB_SERVER_URL } : void 0
  };
}
function showSends(workspace, repository) {
  const { stderr, env } = process;
  const progress = stderr.isTTY && env.TERM !== "dumb" ? new Progress(stderr) : void 0;
  const say = (text, packet) => {
    const line = `${escapeForLog(text[workspace.chooseLanguage([packet])])}
`;
    if (progress) progress.draw(line);
    else stderr.write(line);
  };
  repository.onSend = (request) => {
    const { packet } = request;
    if (stderr.isTTY) say(cliWords.sending(packet.id, packet.contract.to), packet);
    progress?.start(request);
  };
  repository.onSent = (request) => progress?.end(request);
  repository.onNotice = say;
  repository.onInterrupted = (notice) => {
    progress?.clear();
    say(notice);
  };
  return repository;
}
function repositoryName({ git }) {
  const { env } = process;
  const { host, isSsh, path } = parseRemoteUrl(originUrl(git) ?? "");
  if (host === void 0) return env.GITHUB_REPOSITORY;
  const isApiHost = env.GITHUB_API_URL || GITHUB_COM.test(host) || isSsh && GITHUB_COM.test(resolveSshAlias(host));
  return isApiHost ? env.GITHUB_REPOSITORY || /^[^/]+\/[^/]+$/.exec(path)?.[0] : void 0;
}

// src/cli/packet-files.ts
var NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M}_. -]{0,79}$/u;
function chooseTemplate({ tree, config }, sketch, asked) {
  const path = `${config.packets}/${TEMPLATE_NAME}`;
  const own = !sketch.light && tree.kindOf(path) === "file" ? decodeText(readOne(tree, path)) : void 0;
  return own && (!asked || languageOf(own) === asked) ? fromTemplate(own, sketch) : packetText(sketch);
}
function resolvePacketPath({ tree, config }, id) {
  const name = isMarkdown(id) ? id : `${id}.md`;
  if (isSkippedPath(name) || !id.split("/").every((part) => NAME.test(part)))
    throw authoringFailures.badId(id);
  const [existing] = new Project(tree, config).findPaths(idFromPath(name));
  const path = existing ?? `${config.packets}/${name.normalize("NFC")}`;
  if (tree.kindOf(path) === "link") throw authoringFailures.behindLink(path);
  if (tree.kindOf(path) === "folder") throw authoringFailures.taken(path);
  return { path, exists: existing !== void 0 };
}
function refuseUsedId(workspace, id) {
  if (workspace.lastSeenLedger.entry(id)) throw authoringFailures.used(id);
}
function refuseSecrets({ config }, text) {
  const [secret] = readOptions(config).keepSecrets ? [] : findSecrets(text);
  if (secret)
    throw authoringFailures.notWritten(
      describeProblem({ kind: "secret", credential: secret.kind, file: void 0 })
    );
}
function createPackets(workspace, texts, language, notes) {
  const files = [...texts].map(([id, text]) => ({ ...resolvePacketPath(workspace, id), text }));
  const taken = files.find(({ exists }) => exists);
  if (taken) throw authoringFailures.taken(taken.path);
  for (const { path } of files) refuseUsedId(workspace, idFromPath(path));
  for (const { path, text } of files) workspace.write(path, text);
  noteWhereWritten(
    workspace,
    files.map(({ path }) => path)
  );
  return {
    ok: true,
    language,
    json: { packets: files.map(({ path }) => ({ id: idFromPath(path), path })) },
    text: [...files.map(({ path }) => authoringWords.wrote(path)), ...notes]
  };
}
function deadEndsJson(entries) {
  const dead_ends = entries.map(({ id, text, revisions }) => ({ id, text, corrections: revisions }));
  return dead_ends.length > 0 ? { dead_ends } : {};
}

// src/check/skipped.ts
import { posix } from "node:path";
var MEANT_TO_BE_SKIPPED = /^readme(?:\.[\w-]+)?\.md$|^_template\.|(?:~|\.bak|\.orig)$/i;
function checkSkipped(project, paths, hasGoneOut) {
  const unsent = paths.filter(
    (path) => !MEANT_TO_BE_SKIPPED.test(posix.basename(path)) && !hasGoneOut(idFromPath(path))
  );
  project.preload(unsent);
  return unsent.filter((path) => looksSendable(project.reading(path))).flatMap(
    (path) => findings(project, path, {
      kind: isMarkdown(path) ? "packet-skipped/name" : "packet-skipped/extension"
    })
  );
}
function checkStranded(before, after, hasGoneOut) {
  const left = before.paths.filter(
    (path) => after.findPaths(idFromPath(path)).length === 0 && !hasGoneOut(idFromPath(path))
  );
  before.preload(left);
  return left.filter((path) => !before.reading(path).packet?.contract.draft).flatMap(
    (path) => findings(before, path, { kind: "packet-skipped/folder", folder: after.config.packets })
  );
}
function looksSendable({ packet, faults }) {
  if (!packet || faults.some(({ kind }) => kind === "front-matter-invalid/preamble")) return false;
  const { from, to, task_summary, draft } = packet.contract;
  const stated = [from, to, task_summary].filter((value) => value !== "");
  const isTemplate = faults.some(
    ({ kind, line }) => kind === "placeholder" && line === packet.positions.task_summary?.line
  );
  return !draft && stated.length >= 2 && !isTemplate;
}
function findings({ config }, path, problem) {
  return judge(path, void 0, [fault(1, problem)], config).findings;
}

// src/cli/commands/check.ts
import { posix as posix2 } from "node:path";

// src/check/affected.ts
function affectedPackets(change, after) {
  const { base, files, reconfigured, sent } = change;
  const altered = files.filter(({ before }) => before !== void 0);
  if (altered.length === 0 && !reconfigured) return [];
  const ids = altered.filter(({ path }) => base.has(path)).map(({ path }) => idFromPath(path));
  const deleted = ids.filter((id) => after.findPaths(id).length === 0);
  const unsent = after.paths.filter((path) => !sent.has(idFromPath(path)));
  return [.../* @__PURE__ */ new Set([...referrers(change, deleted), ...unsent])];
}
function referrers({ merged, mayName }, ids) {
  if (ids.length === 0) return [];
  const wanted = new Set(ids.map(fold));
  const candidates = mayName(ids).filter((path) => merged.has(path));
  merged.preload(candidates);
  return candidates.filter((path) => {
    const {
      parent = "",
      reviews = "",
      reuse_result_of = "",
      depends_on = [],
      include_contents = [],
      provenance = []
    } = merged.reading(path).packet?.contract ?? {};
    const cited = [include_contents, Object.values(provenance)].flat(2).map((entry) => idFromPath(entry.replace(/[#:][^/]*$/, "")));
    return [parent, reviews, reuse_result_of, ...depends_on, ...cited].some((id) => wanted.has(fold(id)));
  });
}

// src/check/change.ts
function checkChange(change) {
  const { base, merged, sent, files } = change;
  const after = change.reconfigured ?? merged;
  const newlyIncluded = change.reconfigured?.paths.filter((path) => !base.has(path)) ?? [];
  const touched = [.../* @__PURE__ */ new Set([...files.map(({ path }) => path), ...newlyIncluded])].filter(
    (path) => merged.has(path)
  );
  merged.preload(touched);
  after.preload(touched.filter((path) => after.has(path)));
  const checkUnder = (project, path) => {
    const { packet, findings: findings2 } = check(project, path, sent);
    const faults = [
      ...findings2.map((finding) => blameConfigOrder(finding.fault, after.config)),
      ...packet ? sentFaults(packet, change) : []
    ];
    return judge(path, packet, faults, project.config);
  };
  const changed = touched.map((path) => {
    const verdict = checkUnder(merged, path);
    const later = verdict.valid && after !== merged && after.has(path) ? checkUnder(after, path) : verdict;
    return later.valid ? verdict : later;
  });
  const isTouched = new Set(touched);
  const affected = affectedPackets(change, after).filter((path) => after.has(path) && !isTouched.has(path));
  after.preload(affected);
  const faulty = affected.sort().map((path) => check(after, path, sent)).filter((verdict) => !verdict.valid);
  base.preload(faulty.map(({ path }) => path).filter((path) => base.has(path)));
  const broken = faulty.flatMap((verdict) => {
    const old = base.has(verdict.path) ? check(base, verdict.path, sent).findings.filter((each) => each.blocks) : [];
    const findings2 = verdict.findings.filter(
      (each) => each.blocks && !old.some((was) => isSameFinding(was, each))
    );
    return findings2.length > 0 ? [{ ...verdict, findings: findings2 }] : [];
  });
  return { changed, broken };
}
function blameConfigOrder(found, proposed) {
  if (found.kind === "agent-unknown" && findAgent(proposed, found.agent))
    return fault(found, { kind: "agent-unknown/unmerged", name: found.agent });
  if (found.kind === "check-unknown" && Object.hasOwn(proposed.checks, found.name))
    return fault(found, { kind: "check-unknown/unmerged", name: found.name });
  return found;
}
function isSameFinding(a, b) {
  return a.fault.kind === b.fault.kind && a.fault.line === b.fault.line && a.fault.column === b.fault.column;
}

// src/git/merge.ts
var DEPTHS = [1, 64, 1024, 2 ** 31 - 1];
async function merge(git, host, base, head) {
  for (const depth of DEPTHS) {
    await host?.fetch([base, head], depth);
    const common = git.maybe(["merge-base", base, head]);
    if (common === base) return { base, result: head };
    if (common !== void 0) break;
  }
  const { status, stdout, error } = git.tryRun([
    "merge-tree",
    "--write-tree",
    "--allow-unrelated-histories",
    base,
    head
  ]);
  const result = /^[\da-f]{40,}/.exec(stdout.toString())?.[0];
  if (result === void 0 || status !== 0 && status !== 1) throw gitFailures.merge(error);
  return { base, result };
}

// src/operations/withdrawals.ts
function findWithdrawals(touched, base, view) {
  const added = touched.flatMap((packet) => {
    const texts = new Set(waivedTexts(packet));
    const before = texts.size > 0 ? base.find(packet.id) : void 0;
    if (!before) return [];
    return [...texts].filter((text) => !waivedTexts(before).includes(text)).map((text) => ({ before, text }));
  });
  if (added.length === 0) return [];
  const followers = groupFollowers(base);
  return added.map(({ before, text }) => ({
    id: before.id,
    constraint: text,
    sentUnder: findSentUnder(before, text, { base, view, followers })
  }));
}
function groupFollowers(project) {
  const followers = /* @__PURE__ */ new Map();
  for (const path of project.preloadMatching(project.paths, LINK_KEY)) {
    const packet = project.find(idFromPath(path));
    if (!packet) continue;
    for (const id of linkedIds(packet).map(fold)) {
      if (!followers.has(id)) followers.set(id, []);
      followers.get(id)?.push(packet);
    }
  }
  return followers;
}
function findSentUnder(start, text, { base, view, followers }) {
  const isWritten = [...base.lineage(start).ancestors, start].some(
    ({ lists }) => lists.constraints.items.some((item) => collapseSpace(item.text) === text)
  );
  const reached = /* @__PURE__ */ new Set([start]);
  for (const { id } of reached) {
    for (const next of followers.get(fold(id)) ?? []) {
      const isChild = fold(next.contract.parent ?? "") === fold(id);
      if ((isChild || !isWritten) && !waivedTexts(next).includes(text)) reached.add(next);
    }
  }
  const ids = [...reached].map(({ id }) => id).filter((id) => (view.entry(id)?.last?.number ?? 0) > 0);
  if (isWritten) return ids;
  view.preload(ids);
  const since = upstreamIds(base, start).flatMap((id) => view.record(id)?.attempts ?? []).filter(({ receipt }) => receipt?.constraints.some((each) => collapseSpace(each) === text)).map(({ settled_at = "" }) => settled_at).sort()[0];
  return since === void 0 ? [] : ids.filter((id) => (view.lastAttempt(id)?.claimed_at ?? "") >= since);
}

// src/operations/review.ts
async function reviewHead(repository, revision) {
  const [base, head] = [repository.git.commitAt(revision), repository.git.commitAt("HEAD")];
  if (!head) throw gitFailures.noCommit();
  if (!base) throw gitFailures.unknownRevision(revision);
  return reviewMerge(repository, await merge(repository.git, void 0, base, head));
}
async function reviewMerge(repository, { base, result }) {
  const { git, configPath, ledger, usualTarget } = repository;
  const notices = [];
  const stored = await ledger.read().catch((error) => {
    notices.push(ledgerWords.unavailable(asFailure(error).text));
    return LedgerView.absent();
  });
  const [before, after] = [new CommitTree(git, base), new CommitTree(git, result)];
  const files = changedFiles(git, base, result);
  const old = loadConfig(before, configPath);
  const touchesConfig = files.some(
    ({ path }) => path === configPath || configPath === CONFIG_PATH && resemblesConfig(path)
  );
  if (!touchesConfig && old.findings.some((each) => each.fault.kind === "config-invalid/absent"))
    throw new InvalidConfig(old.findings);
  const proposed = touchesConfig ? loadConfig(after, configPath) : old;
  const first = before.kindOf(configPath) ? void 0 : proposed.config;
  const config = (first && { ...first, packets: old.config?.packets ?? first.packets }) ?? old.config ?? {
    ...defaultConfig(),
    packets: proposed.config?.packets ?? defaultConfig().packets
  };
  const reconfigured = touchesConfig && proposed.config ? createTip(after, proposed.config) : void 0;
  const extra = reconfigured?.project.config.packets === config.packets ? [] : reconfigured?.project.paths;
  const merged = createTip(after, config);
  if (extra?.length) merged.project = new Project(after, config, { extra });
  const results = resultsAt(reconfigured ?? merged);
  const view = stored.withSources({ findResults: () => results });
  const sent = sentPackets(view);
  const baseProject = new Project(before, config);
  const { changed, broken } = checkChange({
    base: baseProject,
    merged: merged.project,
    reconfigured: reconfigured?.project,
    files,
    mayName: (ids) => after.mayContain(config.packets, ids),
    sent
  });
  const verdicts = [...changed, ...broken];
  const tip = reconfigured ?? merged;
  const only = changed.map(({ path }) => path).filter((path) => proposed.config && tip.project.has(path));
  const statuses = plan({
    tip,
    view,
    now: ledger.clock.now(),
    only,
    usualTarget,
    policy: ANY_SENDER
  }).statuses;
  const removesConfig = proposed.config && before.kindOf(configPath) && !after.kindOf(configPath);
  const movesFolder = tip.project.config.packets !== config.packets;
  const touched = new Set(files.map(({ path }) => path));
  const skipped = tip.project.skipped.filter((path) => movesFolder || touched.has(path));
  const others = [
    // A config that was broken before is no reason to fail a change that has nothing to do with packets.
    ...touchesConfig || verdicts.length > 0 ? proposed.findings : [],
    ...removesConfig ? judge(configPath, void 0, [fault(1, { kind: "config-removed" })], config).findings : [],
    ...movesFolder ? checkStranded(merged.project, tip.project, sent.has) : [],
    ...checkSkipped(tip.project, skipped, sent.has)
  ];
  const findings2 = [...others, ...verdicts.flatMap((verdict) => verdict.findings)];
  const ok = !findings2.some((finding) => finding.blocks);
  const withdrawals = findWithdrawals(
    changed.flatMap(({ packet }) => packet ?? []),
    baseProject,
    view
  );
  return { merged, view, verdicts, broken, withdrawals, statuses, others, findings: findings2, notices, ok };
}

// src/authoring/waive.ts
var import_yaml = __toESM(require_dist(), 1);
var REASON = t("<why it no longer applies>", "<为何不再适用>");
function restoreAndWaive(bytes, limits, read) {
  const { packet, faults } = read(bytes);
  if (!packet) return void 0;
  const file = decode(bytes);
  const [, open = "", front = "", rest = ""] = /^(\s*---[ \t]*\r?\n)(.*?\n)(---.*)$/s.exec(file.text) ?? [];
  const document = (0, import_yaml.parseDocument)(front, { schema: "failsafe" });
  if (!front || document.errors.length > 0) return void 0;
  const add = (key, entry) => {
    const others = [document.toJS()[key] || []].flat().filter((each) => !/^(none|[无無])$/i.test(each));
    if (others.length > 0 && Array.isArray(document.toJS()[key])) document.addIn([key], entry);
    else document.set(key, document.createNode([...others, entry]));
  };
  for (const { key, text: text2 } of limits) {
    add(key === "constraint" ? "constraints" : key, text2);
    if (!packet.contract.waives.some((waiver) => waiver[key] === text2))
      add("waives", { [key]: text2, reason: REASON[packet.language] });
  }
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  const text = open + (open.endsWith("\r\n") ? written.replace(/\r?\n/g, "\r\n") : written) + rest;
  const edited = encode({ ...file, text });
  const after = read(edited);
  return after.packet && after.faults.length <= faults.length + limits.length ? edited : void 0;
}

// src/operations/sent-edits.ts
function findSentEdits({ git, tree, config, seen }, paths) {
  const sent = paths.filter((path) => seen.shared.entry(idFromPath(path))?.last);
  if (sent.length === 0) return /* @__PURE__ */ new Map();
  const tip = createWorkingTip(git, tree, config, []);
  return new Map(
    sent.flatMap((path) => {
      const id = idFromPath(path);
      const conflict = tip.project.has(path) ? findConflict(id, tip, seen.shared) : void 0;
      const faults = conflict?.findings.flatMap(
        ({ code, fault: fault2 }) => code === "sent-packet-changed" ? fault2 : []
      );
      const isEdit = faults?.length && isAncestor(git, seen.shared.lastAttempt(id)?.commit ?? "", "HEAD");
      return isEdit ? [[path, faults]] : [];
    })
  );
}
function addFaults(verdict, faults, config) {
  const { path, packet, findings: findings2 } = verdict;
  return faults ? judge(path, packet, [...findings2.map(({ fault: fault2 }) => fault2), ...faults], config) : verdict;
}
function waiveDeleted(workspace, paths) {
  const read = createReader(workspace.config);
  const mended = /* @__PURE__ */ new Map();
  for (const [path, faults] of findSentEdits(workspace, paths)) {
    const limits = faults.flatMap((fault2) => fault2.kind === "sent-packet-changed/constraint" ? fault2 : []);
    const [bytes] = limits.length > 0 ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array && restoreAndWaive(bytes, limits, (each) => read(path, each));
    if (!fixed) continue;
    workspace.write(path, fixed);
    mended.set(path, limits.length);
  }
  return mended;
}

// src/operations/workspace/parse-cache.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
var import_node_fs = __toESM(require_node_fs(), 1);
import { dirname, join } from "node:path";
var KEY_LENGTH = 44;
var ParseCache = class _ParseCache {
  constructor(file, config) {
    this.file = file;
    this.reader = createReader(config);
    this.salt = JSON.stringify(["25e6228ac8cf9a25", process.version, readOptions(config)]);
    this.stored = this.load();
  }
  file;
  reader;
  salt;
  /** Kept as bytes: one Chinese character would double the size of the file as a string. */
  stored;
  used = /* @__PURE__ */ new Map();
  missed = false;
  static open(root, config) {
    const folder = cacheFolder(root);
    return folder ? new _ParseCache(join(folder, `${hash(root).replace(/\W/g, "")}.cache`), config) : void 0;
  }
  read = (path, bytes) => {
    const key = hash(this.salt, path, "\0", bytes);
    const known = this.stored.get(key);
    if (known !== void 0) {
      this.used.set(key, known);
      return JSON.parse(known.toString());
    }
    const reading = this.reader(path, bytes);
    if (!reading.faults.some(({ kind }) => kind === "too-complex/deadline" || kind === "secret")) {
      this.used.set(key, JSON.stringify(reading));
      this.missed = true;
    }
    return reading;
  };
  /** Keeps what this run used, so the file never outgrows the repository. */
  save() {
    if (!this.missed) return;
    const body = [...this.used].map(([key, reading]) => key + reading).join("\n");
    try {
      (0, import_node_fs.mkdirSync)(dirname(this.file), { recursive: true, mode: 448 });
      writeAtomically(this.file, `${hash(body)}
${body}`);
    } catch {
    }
  }
  load() {
    try {
      const content = (0, import_node_fs.readFileSync)(this.file);
      const body = content.subarray(KEY_LENGTH + 1);
      if (content.toString("utf8", 0, KEY_LENGTH) !== hash(body)) return /* @__PURE__ */ new Map();
      const stored = /* @__PURE__ */ new Map();
      for (let start = 0; start < body.length; ) {
        const lineEnd = body.indexOf("\n", start);
        const end = lineEnd === -1 ? body.length : lineEnd;
        stored.set(body.toString("utf8", start, start + KEY_LENGTH), body.subarray(start + KEY_LENGTH, end));
        start = end + 1;
      }
      return stored;
    } catch {
      return /* @__PURE__ */ new Map();
    }
  }
};
function hash(...parts) {
  return parts.reduce((sum, part) => sum.update(part), (0, import_node_crypto.createHash)("sha256")).digest("base64");
}

// src/reader/fix.ts
var MAX_PASSES = 12;
function fixFile(bytes, findFaults) {
  let file;
  try {
    file = decode(bytes);
  } catch (error) {
    if (error instanceof Unreadable) return { bytes, edits: [], corrected: [] };
    throw error;
  }
  const original = [...file.text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)].map(
    ([, text = "", ending = ""], index) => ({ origin: index + 1, text, ending })
  );
  const usualEnding = original[0]?.ending || "\n";
  const mended = [];
  let lines = original;
  let current = bytes;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const replacements = /* @__PURE__ */ new Map();
    for (const fault2 of findFaults(current)) {
      const { edits: edits2 = [] } = fault2;
      if (edits2.length === 0 || edits2.some((edit) => replacements.has(edit.line))) continue;
      for (const edit of edits2) replacements.set(edit.line, edit.replacement);
      mended.push({ ...fault2, line: lines[fault2.line - 1]?.origin ?? fault2.line });
    }
    if (replacements.size === 0) break;
    lines = lines.flatMap(
      (line, index) => replacements.get(index + 1)?.map((text, at, all) => ({
        origin: line.origin,
        text,
        ending: at < all.length - 1 ? usualEnding : line.ending
      })) ?? line
    );
    current = encode({ ...file, text: lines.map((line) => line.text + line.ending).join("") });
  }
  const results = original.map(() => []);
  for (const line of lines) results[line.origin - 1]?.push(line.text);
  const edits = results.map((replacement, index) => ({ line: index + 1, replacement })).filter(
    ({ line, replacement }) => replacement.length !== 1 || replacement[0] !== original[line - 1]?.text
  );
  return { bytes: current, edits, corrected: mended };
}

// src/cli/commands/check.ts
var MIN_PACKETS_TO_CACHE = 20;
function registerCheck({ command, help, run }) {
  command(
    "check",
    help("Check packets, and report every finding with its fix", "检查交接包，报告每个问题及其修复方法"),
    { extraFormats: ["github"] }
  ).argument(
    "[paths...]",
    help(
      "files, folders or ids; - for standard input (default: the packets folder)",
      "文件、目录或 id；- 表示标准输入（默认为交接包目录）"
    )
  ).option("--strict", help("fail on warnings too", "警告也算失败")).option(
    "--fix",
    help(
      "make the mechanical fixes; with -, print the fixed text",
      "执行机械性的修复；与 - 同用时输出修复后的文本"
    )
  ).option("--no-cache", help("parse every file again", "重新解析每个文件")).addOption(
    new Option(
      "--base <branch>",
      help(
        "check HEAD as a pull request into this branch would be checked",
        "把 HEAD 当作指向该分支的拉取请求来检查"
      )
    ).conflicts(["fix", "strict"])
  ).option(
    "--stdin-path <path>",
    help(
      "where the packet on standard input would live, which gives its id",
      "标准输入中的交接包所在的路径，用来确定其 id"
    )
  ).action(run(checkCommand));
}
async function checkCommand(workspace, targets, options) {
  if (options.base !== void 0) {
    if (targets.length > 0) throw cliFailures.baseTakesNoPaths();
    const { verdicts: verdicts2, others, notices } = await reviewHead(
      ledgersOf(workspace).openForDispatch(),
      options.base
    );
    const result2 = checkResult(workspace, verdicts2, others);
    return { ...result2, text: [...notices, ...result2.text] };
  }
  const mended = [];
  const mend = (path, fix) => {
    const [bytes] = workspace.tree.kindOf(path) === "file" ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array ? fix(bytes) : void 0;
    if (!fixed?.edits.length) return;
    workspace.write(path, fixed.bytes);
    mended.push(cliWords.mended(path, fixed.corrected.length));
  };
  const piped = targets.includes("-");
  if (options.fix && !piped)
    mend(workspace.configPath, (bytes) => fixFile(bytes, (each) => readConfig(each).faults));
  const config = { ...workspace.config, strict: workspace.config.strict || options.strict === true };
  const read = createReader(config);
  const fixPacket = (path, bytes) => fixFile(bytes, (each) => read(path, each).faults);
  const paths = select(
    workspace,
    targets.filter((target) => target !== "-"),
    targets.length === 0
  );
  if (options.fix) withProgress(paths, (path) => mend(path, (bytes) => fixPacket(path, bytes)));
  for (const [path, count] of options.fix ? waiveDeleted(workspace, paths) : [])
    mended.push(cliWords.mended(path, count));
  const inputPath = options.stdinPath === void 0 ? NO_FILE : workspace.toTreePath(options.stdinPath);
  const input = piped ? await readInput("-") : void 0;
  const document = input && options.fix ? fixPacket(inputPath, input).bytes : void 0;
  if (input && !paths.includes(inputPath)) paths.push(inputPath);
  const onlyConfig = targets.length > 0 && targets.every((target) => workspace.toTreePath(target) === workspace.configPath);
  const tree = input ? overlay(/* @__PURE__ */ new Map([[inputPath, document ?? input]]), workspace.tree) : workspace.tree;
  const cache = options.cache !== false && paths.length >= MIN_PACKETS_TO_CACHE ? ParseCache.open(workspace.root, config) : void 0;
  const project = new Project(tree, config, { read: cache?.read ?? read, extra: paths });
  const places = targets.length > 0 ? targets.map((target) => workspace.toTreePath(target)) : ["."];
  const isAskedFor = (path) => places.some((place) => place === "." || `${path}/`.startsWith(`${place}/`));
  const skipped = checkSkipped(project, project.skipped.filter(isAskedFor), workspace.sent.has);
  if (paths.length === 0 && !onlyConfig)
    throw cliFailures.noPackets(targets.length > 0 ? targets : [config.packets], skipped);
  const edits = findSentEdits(workspace, input ? paths.filter((path) => path !== inputPath) : paths);
  const verdicts = withProgress(
    paths,
    (path) => addFaults(check(project, path, workspace.sent), edits.get(path), config)
  );
  cache?.save();
  const result = checkResult(workspace, verdicts, skipped);
  const json = options.fix ? { ...result.json, fixed: mended.length, text: document && Buffer.from(document).toString() } : result.json;
  return { ...result, json, text: [...mended, ...result.text], document };
}
function checkResult(workspace, verdicts, others = []) {
  requireCurrentSetup(workspace.tree);
  const language = workspace.chooseLanguage(verdicts.map(({ packet }) => packet));
  const packetLanguage = ({ packet }) => packet ? workspace.chooseLanguage([packet]) : language;
  const show = (finding, language2) => workspace.options.format === "github" ? annotation(finding, language2) : findingText(finding, language2, paint);
  const { ok, packets, findings: findings2 } = checkJson(verdicts, packetLanguage);
  return {
    ok: ok && !others.some(({ blocks }) => blocks),
    language,
    json: { packets, findings: [...others.map((finding) => findingJson(finding, language)), ...findings2] },
    text: [
      ...others.map((finding) => show(finding, language)),
      ...verdicts.flatMap(
        (verdict) => verdict.findings.map((finding) => show(finding, packetLanguage(verdict)))
      ),
      checkTotal(verdicts, [...others, ...verdicts.flatMap((verdict) => verdict.findings)])
    ]
  };
}
function select(workspace, targets, all) {
  const { tree, config } = workspace;
  let project;
  const listed = () => {
    project ??= new Project(tree, config);
    return project;
  };
  const named = (target) => {
    const path = workspace.toTreePath(target);
    const kind = tree.kindOf(path);
    if (kind === void 0) {
      const byId = listed().findPaths(target);
      if (byId.length === 0 && path !== config.packets) throw noSuchFile(target);
      return byId;
    }
    const inside = path.startsWith(`${config.packets}/`);
    if (kind !== "folder") {
      const setAside = isSkippedPath(inside ? path.slice(config.packets.length + 1) : posix2.basename(path));
      return path === workspace.configPath || setAside || inside && kind === "file" && !isMarkdown(path) ? [] : [path];
    }
    if (path === "." || `${config.packets}/`.startsWith(`${path}/`)) return listed().paths;
    const below = tree.list(path).map((entry) => entry.path).sort();
    return below.filter(
      (each) => inside ? listed().has(each) : isMarkdown(each) && !isSkippedPath(each.slice(path.length + 1))
    );
  };
  return all ? [...listed().paths] : [...new Set(targets.flatMap(named))];
}
function annotation({ path, code, fault: fault2, blocks }, language) {
  const data = (text) => escapeForLog(text).replace(/[%\n]/g, encodeURIComponent);
  const file = data(path).replace(/[:,]/g, encodeURIComponent);
  const place = `file=${file},line=${fault2.line},col=${fault2.column},title=${code}`;
  return `::${blocks ? "error" : "warning"} ${place}::${data(describeProblem(fault2)[language])}`;
}

// src/recall/revisions.ts
function listCorrections({ id, attempts }) {
  return attempts.flatMap(({ receipt, reused }) => reused === void 0 && receipt?.corrections || []).flatMap((correction) => {
    const item = correctedItem(correction);
    return item ? [{ by: id, origin: "receipt", ...item, finding: correction.finding }] : [];
  });
}
function listWaivers(project, packet, ledger) {
  if (packet.contract.waives.flatMap(listQuotes).every(({ field }) => field === "constraints")) return [];
  const findReceipts = (ids) => {
    ledger.preload(ids);
    return ids.map(
      (id) => (ledger.record(id)?.attempts ?? []).flatMap(
        ({ to, receipt }) => receipt ? { agent: to, receipt } : []
      )
    );
  };
  const hops = walkUpstream(project, packet);
  return resolveWaivers(hops.slice(-1), listStatements(hops, findReceipts)).flatMap(
    ({ field, plain: plain2, reason }) => field === "constraints" ? [] : { by: packet.id, origin: "waiver", field, text: plain2, finding: reason }
  );
}
function indexRevisions(all) {
  const byItem = /* @__PURE__ */ new Map();
  for (const each of all) {
    const key = itemKey(each.field, each.text);
    byItem.set(key, [...byItem.get(key) ?? [], each]);
  }
  return (field, text) => {
    const found = new Set(byItem.size > 0 ? byItem.get(itemKey(field, text)) : []);
    for (const { finding } of found)
      for (const later of byItem.get(itemKey("conclusions", finding)) ?? []) found.add(later);
    return [...found];
  };
}

// src/recall/entries.ts
var PASSAGE = /\S(?:(?!\n\s*\n)[\s\S]){0,599}[^\s\p{sc=Han}]{0,40}/gu;
function collectEntries(project, ledger) {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const records = ids.flatMap((id) => ledger.record(id) ?? []);
  const packets = /* @__PURE__ */ new Map();
  const written = [];
  const revisions = records.flatMap(listCorrections);
  for (const packet of project.eachPacket()) {
    packets.set(fold(packet.id), { language: packet.language, debate: packet.contract.debate });
    const sentAt = ledger.record(packet.id)?.attempts[0]?.claimed_at;
    for (const entry of packetEntries(inForce(project, packet), sentAt)) written.push(entry);
    revisions.push(...listWaivers(project, packet, ledger));
  }
  const entries = [
    ...written,
    ...records.filter(({ id }) => !packets.has(fold(id))).flatMap((record) => deletedPacketEntries(record, ledger.reference(record.id))),
    ...records.flatMap((record) => receiptEntries(record, ledger.reference(record.id)))
  ].filter(({ text }) => text !== "" && !isPlaceholder(text));
  return { entries: revisions.length > 0 ? markRevised(entries, revisions, ledger) : entries, packets };
}
function markRevised(entries, all, ledger) {
  const revisionsOf = indexRevisions(all);
  const unmatched = new Set(all);
  const mark = (entry) => {
    const field = CORRECTABLE.find((name) => name === entry.field);
    const revisions = field ? revisionsOf(field, entry.text) : [];
    for (const each of revisions) unmatched.delete(each);
    return revisions.length > 0 ? { ...entry, revisions } : entry;
  };
  const marked = entries.map(mark);
  for (const { by: id, origin, field, text } of unmatched) {
    const { claimed_at: date, state: status } = ledger.lastAttempt(id) ?? {};
    if (origin === "receipt")
      marked.push(mark({ id, origin, field, text, path: ledger.reference(id), date, status }));
  }
  return marked;
}
function inForce(project, packet) {
  return packet.contract.waives.length > 0 ? project.lineageInForce(packet).packet : packet;
}
function packetEntries({ id, path, contract, positions, lists }, date) {
  const entry = (field, text, line) => ({
    id,
    origin: "packet",
    field,
    text,
    path,
    line,
    date
  });
  return [
    entry("task", contract.task_summary, positions.task_summary?.line ?? 1),
    ...FIELDS.flatMap((field) => lists[field].items.map(({ text, line }) => entry(field, text, line)))
  ];
}
function deletedPacketEntries({ id, attempts }, path) {
  const last = attempts.at(-1);
  if (!last) return [];
  const source = { id, origin: "packet", path, date: attempts[0]?.claimed_at };
  return [
    { ...source, field: "task", text: last.task },
    ...last.constraints.map((text) => ({ ...source, field: "constraints", text }))
  ];
}
function receiptEntries(record, path) {
  const { id, attempts } = record;
  const said = ({ number, receipt, reused, claimed_at, settled_at: date = claimed_at }) => {
    if (!receipt || reused !== void 0) return [];
    const { status, summary } = receipt;
    const entries = (field, texts) => texts.map((text) => ({ id, origin: "receipt", field, text, path, date, status }));
    return [
      ...entries("summary", [summary]),
      ...FIELDS.flatMap((field) => entries(field, reportedItems(receipt, field))),
      ...entries("report", findProse(record, number)?.match(PASSAGE) ?? [])
    ];
  };
  return [...new Map(attempts.flatMap(said).map((entry) => [entry.field + entry.text, entry])).values()];
}

// src/operations/recall.ts
function readEntries({ root, tree, config, lastSeenLedger }) {
  const cache = ParseCache.open(root, config);
  const collection = collectEntries(new Project(tree, config, { read: cache?.read }), lastSeenLedger);
  cache?.save();
  return collection;
}
async function findDeadEnds(workspace, id, task) {
  const { matchDeadEnds } = await import("./chunk-recall-search.js");
  const { entries, packets } = readEntries(workspace);
  const isArgument = ({ id: id2, origin }) => origin === "receipt" && packets.get(fold(id2))?.debate === true;
  return matchDeadEnds(
    task,
    entries.filter((entry) => fold(entry.id) !== fold(id) && !isArgument(entry))
  );
}
function findRevisions({ lastSeenLedger: ledger }, project, packet) {
  const ids = ledger.allIds();
  ledger.preload(ids);
  const all = [
    ...ids.flatMap((id) => ledger.record(id) ?? []).flatMap(listCorrections),
    ...project.preloadMatching(project.paths, /waives/i).flatMap((path) => project.reading(path).packet ?? []).flatMap((each) => listWaivers(project, each, ledger))
  ];
  const upstream = new Set(upstreamIds(project, packet).map(fold));
  const receipts = (ledger.record(packet.id)?.attempts ?? []).flatMap(({ receipt }) => receipt ?? []);
  const revisionsOf = indexRevisions(all);
  const ofOwnItems = CORRECTABLE.flatMap(
    (field) => [
      ...packet.lists[field].items.map(({ text }) => text),
      ...receipts.flatMap((receipt) => reportedItems(receipt, field))
    ].flatMap((text) => revisionsOf(field, text))
  );
  return [.../* @__PURE__ */ new Set([...all.filter(({ by }) => upstream.has(fold(by))), ...ofOwnItems])];
}

// src/cli/commands/read.ts
var import_yaml2 = __toESM(require_dist(), 1);
function registerRead({ command, help, run }) {
  const packet = ["<packet>", help("an id or a path", "id 或路径")];
  command("show", help("Show a packet as it was understood", "显示交接包被解析后的样子")).argument(...packet).action(run((workspace, name) => showCommand(workspace, workspace.locate(name))));
  command(
    "render",
    help(
      "Print the prompt that the receiver gets; an invalid packet is refused",
      "输出接收方将得到的提示词；无效的交接包会被拒绝"
    )
  ).argument(...packet).action(run((workspace, name) => renderCommand(workspace, workspace.locate(name))));
}
function showCommand(workspace, { project, path }) {
  const verdict = check(project, path, workspace.sent);
  if (!verdict.packet) throw packetFailures.notSendable(verdict);
  const language = workspace.chooseLanguage([verdict.packet]);
  const shown = packetJson(verdict.packet);
  const corrections = maskTexts(findRevisions(workspace, project, verdict.packet));
  return {
    ok: verdict.valid,
    language,
    json: {
      ...shown,
      corrections,
      findings: verdict.findings.map((finding) => findingJson(finding, language))
    },
    text: [
      ...verdict.findings.map((finding) => findingText(finding, language, paint)),
      ...notInheritedNote(shown.not_inherited)
    ],
    document: escapeForLog((0, import_yaml2.stringify)({ ...shown, corrections }, { lineWidth: 0 }))
  };
}
function renderCommand(workspace, { project, path }) {
  const packet = requireSendable(project, path, workspace.sent);
  const files = judge(path, packet, findWhileUnsent(packet, project), project.config);
  if (!files.valid) throw packetFailures.notSendable(files);
  const commit = workspace.git.commitAt("HEAD") ?? "HEAD";
  const input = gatherPromptInput(project, packet, commit, workspace.lastSeenLedger);
  const { text: prompt, tokens, shrunk } = requirePrompt(input);
  return { ok: true, json: { id: packet.id, prompt, tokens, shrunk }, text: [], document: prompt };
}

// src/cli/commands/recall.ts
var import_node_fs3 = __toESM(require_node_fs(), 1);
import { join as join2 } from "node:path";

// src/recall/vector-cache.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_v8 = __toESM(require_node_v8(), 1);
import { dirname as dirname2 } from "node:path";
var VectorCache = class {
  constructor(file) {
    this.file = file;
    try {
      this.vectors = new Map(file ? (0, import_node_v8.deserialize)((0, import_node_fs2.readFileSync)(file)) : []);
    } catch {
      this.vectors = /* @__PURE__ */ new Map();
    }
  }
  file;
  vectors;
  changed = false;
  get(text) {
    return this.vectors.get(digest(text));
  }
  set(text, vector) {
    this.vectors.set(digest(text), vector);
    this.changed = true;
  }
  save() {
    if (!this.file || !this.changed) return;
    try {
      (0, import_node_fs2.mkdirSync)(dirname2(this.file), { recursive: true, mode: 448 });
      writeAtomically(this.file, (0, import_node_v8.serialize)(this.vectors));
    } catch {
    }
  }
};

// src/authoring/route/messages.ts
var routeWords = {
  format: {
    pinned: t("The packet's `route` says so.", "交接包的 `route` 已指定。"),
    open: t(
      "The task is open, and a fixed graph hinders exploring.",
      "这是开放式任务，固定的步骤图会妨碍探索。"
    ),
    dependent: t("Its steps depend on each other, so the order matters.", "各步骤相互依赖，顺序很重要。"),
    independent: t(
      "No step depends on another, so a graph would add nothing.",
      "步骤之间没有依赖，步骤图没有额外价值。"
    ),
    "no-steps": t("It lists no steps.", "没有列出步骤。")
  },
  protocol: {
    verifiable: t(
      "The output can be checked, so a second agent can challenge it: `handoff new ID --from A --to B,C,D --pattern debate`.",
      "产出可以检验，可由另一个智能体来质疑：`handoff new ID --from A --to B,C,D --pattern debate`。"
    ),
    parts: t(
      "The parts are independent, so agents can take one each: `handoff new ID --from A --to B,C,D --pattern parallel`.",
      "各部分相互独立，可分别交给不同智能体：`handoff new ID --from A --to B,C,D --pattern parallel`。"
    ),
    chain: t(
      "It is a long chain, so each stage can be a packet: `handoff new ID --from A --to B,C,D --pattern pipeline`.",
      "这是一条长链，每个阶段可各成一个交接包：`handoff new ID --from A --to B,C,D --pattern pipeline`。"
    ),
    default: t(
      "Nothing here calls for more than one agent, and every handoff costs context.",
      "没有理由使用多个智能体，而每次交接都会损耗上下文。"
    )
  },
  formatIs: (format, why) => t(`Format: ${format}. ${why.en}`, `格式：${format}。${why.zh}`),
  protocolIs: (protocol, why) => t(`Protocol: ${protocol}. ${why.en}`, `协作方式：${protocol}。${why.zh}`),
  modelSays: (model, format) => t(`The model ${quote(model)} advises ${format}.`, `模型 ${quote(model)} 建议使用 ${format}。`),
  pinned: (path, format) => t(`Wrote \`route: ${format}\` to ${quote(path)}.`, `已在 ${quote(path)} 中写入 \`route: ${format}\`。`)
};
var routeFailures = {
  needsBoth: () => new Failure(
    "usage",
    t("Give `--endpoint` and `--model` together.", "`--endpoint` 和 `--model` 必须同时给出。")
  ),
  noSteps: () => new Failure(
    "step-invalid",
    t(
      "The advice is `dag`, but the packet has no `steps`, so nothing was written. List them first.",
      "建议使用 `dag`，但交接包没有 `steps`，因此未写入。请先列出步骤。"
    ),
    1
  ),
  cannotPin: (path, format) => new Failure(
    "not-written",
    t(
      `The front matter of ${quote(path)} cannot be edited safely, so nothing was written. Write \`route: ${format}\` in it yourself.`,
      `无法安全地修改 ${quote(path)} 的 front matter，因此未写入。请自行写入 \`route: ${format}\`。`
    ),
    1
  ),
  wouldBreak: (format, findings2) => new Failure(
    "not-written",
    t(
      `\`route: ${format}\` would make the packet invalid, so nothing was written:
${findings2.en}`,
      `\`route: ${format}\` 会使交接包无效，因此未写入：
${findings2.zh}`
    ),
    1
  ),
  unreachable: (detail) => new Failure(
    "router-failed",
    t(
      `The model could not be asked: ${quote(detail, 300)}. Check \`--endpoint\`, \`--model\` and \`HANDOFF_ROUTER_KEY\`.`,
      `无法询问模型：${quote(detail, 300)}。请检查 \`--endpoint\`、\`--model\` 和 \`HANDOFF_ROUTER_KEY\`。`
    )
  ),
  unclear: (answer) => new Failure(
    "router-failed",
    t(
      `The model answered neither dag nor prose, so nothing was written: ${quote(answer, 300)}`,
      `模型的回答既不是 dag 也不是 prose，因此未写入：${quote(answer, 300)}`
    )
  )
};

// src/cli/endpoint.ts
var OPENAI_ORIGIN = /^https:\/\/([a-z]{2}\.)?api\.openai\.com$/;
function namedEndpoint({ endpoint: url, model }) {
  if (url === void 0 && model === void 0) return void 0;
  if (url === void 0 || model === void 0) throw routeFailures.needsBoth();
  const { env } = process;
  const isOpenAi = URL.canParse(url) && OPENAI_ORIGIN.test(new URL(url).origin);
  return {
    url,
    model,
    key: env.HANDOFF_ROUTER_KEY || (isOpenAi ? env.OPENAI_API_KEY : void 0),
    timeoutMs: requestTimeout(env)
  };
}

// src/cli/commands/recall.ts
var DEFAULT_LIMIT = 10;
function registerRecall({ command, help, run }) {
  command(
    "recall",
    help(
      "Search what every packet and receipt asked, found and ruled out",
      "搜索所有交接包和回执中的任务、结论、约束和已排除的方案"
    )
  ).argument("[query...]", help("what to search for", "要搜索的内容")).option("--like <packet>", help("search for this packet's task instead", "改为搜索此交接包的任务")).option(
    "--limit <count>",
    help("the most results (default: 10)", "最多显示几条结果（默认为 10）"),
    Number
  ).option(
    "--endpoint <url>",
    help(
      "rank by embeddings from this OpenAI-compatible API, which is sent all the text (key: HANDOFF_ROUTER_KEY)",
      "按此 OpenAI 兼容接口的向量排序，全部文本都会发给它（密钥：HANDOFF_ROUTER_KEY）"
    )
  ).option("--model <name>", help("the embedding model", "向量模型")).action(
    run(
      (workspace, words, options) => recallCommand(workspace, words.join(" "), {
        ...options,
        like: options.like === void 0 ? void 0 : workspace.locate(options.like)
      })
    )
  );
}
async function recallCommand(workspace, words, { like, limit = DEFAULT_LIMIT, ...options }) {
  if (words.trim() === "" === (like === void 0)) throw recallFailures.needsOneQuery();
  if (!Number.isInteger(limit) || limit < 1) throw recallFailures.badLimit();
  const endpoint = namedEndpoint(options);
  const packet = like?.project.reading(like.path).packet;
  if (like && !packet?.contract.task_summary) throw recallFailures.noTask(like.path);
  const { root, tree, config, lastSeenLedger: ledger } = workspace;
  const { paths } = new Project(tree, config);
  const { entries: all, packets } = readEntries(workspace);
  const entries = packet ? all.filter(({ id }) => fold(id) !== fold(packet.id)) : all;
  const { search } = await import("./chunk-recall-search.js");
  const embeddings = endpoint && { endpoint, cache: openVectorCache(root, endpoint) };
  const hits = await search(packet?.contract.task_summary ?? words, entries, limit, embeddings);
  const dated = hits.map((hit) => ({
    hit,
    source: hit.line === void 0 ? hit.path : `${hit.path}:${hit.line}`,
    // A packet that has not gone out is as old as its file.
    date: hit.date ?? (0, import_node_fs3.statSync)(join2(root, hit.path)).mtime.toISOString()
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
      corrections: revisions
    })
  );
  return {
    ok: true,
    language: workspace.chooseLanguage(packet ? [packet] : hits.map(({ id }) => packets.get(fold(id)))),
    json: { results },
    text: [
      ...dated.map(({ hit, source, date }) => recallWords.hit(hit, source, Date.now() - Date.parse(date))),
      recallWords.total(hits.length, paths.length, ledger.allIds().length)
    ]
  };
}
function openVectorCache(root, { url, model }) {
  const folder = cacheFolder(root);
  return new VectorCache(folder && join2(folder, `${digest(JSON.stringify([root, url, model]))}.vectors`));
}

// src/operations/run.ts
async function runPackets(repository, ids, jobs) {
  const run = await dispatch(repository, { only: ids, jobs });
  const { view, sent } = run;
  const earlier = ids.filter(
    (id) => view.sourceOf(id) === "run" && !view.findResultHold(id) && !sent.some((each) => each.id === id)
  );
  repository.afterWrite(earlier.flatMap((id) => view.record(id) ?? []));
  return { ...run, changed: ids.filter((id) => hasChanged(repository, view, id)) };
}
function hasChanged(repository, view, id) {
  const tip = repository.tip();
  const [packet, last] = [tip.project.find(id), view.lastAttempt(id)];
  if (!packet || last?.state !== "done" || !isEdited(view.entry(id), packet.path, tip)) return false;
  return packetVersion(packet) !== (last.accepted ?? last).version;
}

// src/cli/jobs-option.ts
function jobsOption(help) {
  return new Option(
    "-j, --jobs <n>",
    help(
      "run up to this many agents at once, each in its own copy of the working tree",
      "最多同时运行这么多个智能体，每个使用独立的工作区副本"
    )
  ).argParser(readJobs);
}
function readJobs(given) {
  if (/^[1-9]\d*$/.test(given)) return Number(given);
  throw new Failure(
    "usage",
    t(
      `\`--jobs\` needs a whole number from 1 up, not ${quote(given)}.`,
      `\`--jobs\` 需要一个不小于 1 的整数，而不是 ${quote(given)}。`
    )
  );
}

// src/cli/typed-options.ts
function typedOptions(help) {
  const repeatable = (flags, en, zh) => new Option(flags, help(`${en}; may be repeated`, `${zh}；可重复`)).argParser(
    (value, earlier = []) => [...earlier, value]
  );
  return [
    new Option("--task <text>", help("what to do; makes a light packet", "要做什么；会生成轻量交接包")),
    new Option("--to <agent>", help("who does it, such as claude or codex", "由谁来做，如 claude 或 codex")),
    new Option("--from <agent>", help("who hands it over (default: user)", "由谁交出（默认为 user）")),
    repeatable("--constraint <text>", "a rule that the agent must keep", "智能体必须遵守的约束"),
    repeatable("--criterion <text>", "something that is true when it is done", "完成时应当成立的验收标准"),
    repeatable("--must-pass <check>", "a check from the config", "配置中定义的检查"),
    repeatable("--depends-on <id>", "a packet that must be done first", "必须先完成的交接包")
  ];
}
function readTyped(workspace, { to, ...typed }) {
  if (!to?.trim()) throw cliFailures.needsReceiver();
  refuseSecrets(workspace, [to, ...Object.values(typed)].flat().join("\n"));
  return sketchTyped(workspace, { ...typed, to }, process.env.HANDOFF_ID);
}

// src/cli/commands/run.ts
function registerRun({ command, help, run }) {
  const declared = command(
    "run",
    help(
      "Run a task or packets on this machine, and print the verified result",
      "在本机运行一项任务或交接包，并输出经过验证的结果"
    )
  ).argument("[packets...]", help("ids or files; - for standard input", "id 或文件；- 表示标准输入"));
  for (const option of [...typedOptions(help), jobsOption(help)]) declared.addOption(option);
  declared.action(run(runCommand));
}
async function runCommand(workspace, given, options) {
  const { task, to, from, constraint, criterion, mustPass, dependsOn, jobs } = options;
  if (given.length === 0) return runTask(workspace, options);
  if (task ?? to ?? from ?? constraint ?? criterion ?? mustPass ?? dependsOn)
    throw cliFailures.packetAndTask();
  const packets = await Promise.all(
    [...new Set(given)].map(async (each) => each === "-" ? readInput(each) : each)
  );
  return runAndReport(workspace, packets, jobs);
}
async function runTask(workspace, options) {
  if (options.task === void 0) throw cliFailures.needsPacket();
  const sketch = readTyped(workspace, options);
  const packet = Buffer.from(packetText(sketch));
  const deadEnds = await findDeadEnds(workspace, makeUpId(workspace, packet), options.task);
  for (const each of deadEnds)
    process.stderr.write(`${escapeForLog(recallWords.deadEnd(each)[sketch.language])}
`);
  const result = await runAndReport(workspace, [packet], options.jobs);
  return { ...result, json: { ...result.json, ...deadEndsJson(deadEnds) } };
}
async function runAndReport(workspace, packets, jobs) {
  const { paths, notes, warnings } = makeLocal(workspace, { packets, caller: process.env.HANDOFF_ID });
  const repository = ledgersOf(workspace).openForRun(paths);
  const { project } = repository.tip();
  const language = workspace.chooseLanguage(paths.map((path) => project.reading(path).packet));
  for (const note of notes) process.stderr.write(`${escapeForLog(note[language])}
`);
  for (const warning of warnings) process.stderr.write(`${findingText(warning, language)}
`);
  const ids = paths.map(idFromPath);
  const run = await runPackets(repository, ids, jobs);
  const { rows } = readBoard(run.statuses, run.view);
  const results = ids.flatMap((id) => rows.filter((row) => fold(row.id) === fold(id)));
  const shown = results.map((row) => toResult(row, run.view));
  const findings2 = blockingFindings(run.statuses);
  const ran = new Set([...run.sent, ...run.reused].map(({ id }) => fold(id)));
  const notices = [
    ...shown.filter(({ id, last }) => last && !ran.has(fold(id))).map(
      ({ id, last }) => run.changed.some((each) => fold(each) === fold(id)) ? dispatchWords.changedSinceRun(id, last?.idempotent === true) : runWords.notAgain(
        id,
        shellLine(["handoff", "retry", id, ...last?.idempotent ? [] : ["--force"]])
      )
    ),
    ...run.refused.map(refusalText),
    ...run.sent.flatMap(({ trouble }) => trouble ?? []),
    ...run.notices,
    ...shown.flatMap(
      ({ id, state, last }) => keptWords(id, {
        keptEdits: state === "done" ? void 0 : last?.kept_edits,
        keptFiles: last?.kept_files
      })
    ).filter((kept) => !run.notices.some(({ en }) => en.includes(kept.en)))
  ];
  return {
    ok: run.changed.length === 0 && results.every(({ state, stale }) => state === "done" && !stale),
    language,
    json: {
      results: shown.map((result) => resultJson(result, language)),
      findings: [...findings2, ...warnings].map((finding) => findingJson(finding, language)),
      notices: [...notes, ...notices].map((notice) => notice[language])
    },
    text: [
      ...findings2.map((finding) => findingText(finding, language, paint)),
      shown.map((result) => resultText(result, language, paint)).join("\n\n") + (notices.length > 0 ? "\n" : ""),
      ...notices
    ]
  };
}

export {
  CommanderError,
  Command,
  Argument,
  Option,
  cliWords,
  cliFailures,
  paint,
  print,
  printFailure,
  ledgersOf,
  checkSkipped,
  registerCheck,
  checkResult,
  jobsOption,
  chooseTemplate,
  resolvePacketPath,
  refuseUsedId,
  refuseSecrets,
  createPackets,
  deadEndsJson,
  listWaivers,
  findDeadEnds,
  registerRead,
  renderCommand,
  routeWords,
  routeFailures,
  namedEndpoint,
  registerRecall,
  recallCommand,
  typedOptions,
  readTyped,
  registerRun,
  runAndReport
};
