import type { PresetName } from "../../config/schema.js";
import { claude } from "./claude.js";
import { codex } from "./codex.js";
import type { Preset, ProgramEvent, Transcript } from "./preset.js";

export const PRESET_PROGRAMS: Record<PresetName, Preset> = { claude, codex };

/** Reads output that ends in the JSON of Claude Code or Codex, whether a preset or a `command` started it. */
export function openEnvelope(stdout: string): (Transcript & { preset: Preset }) | undefined {
  // Claude's `--output-format json` is one object or, with `--verbose`, a list.
  const whole = parse(stdout);
  const lines = whole === undefined ? stdout.trim().split("\n") : [];
  const values = whole === undefined ? lines.map(parse) : [whole].flat();
  // A program that was ended may leave half an event.
  if (values.length > 1 && values.at(-1) === undefined && lines.at(-1)?.startsWith('{"type":')) values.pop();
  const last = values.at(-1);
  const preset = isEvent(last) && Object.values(PRESET_PROGRAMS).find((each) => each.isOwnEvent(last));
  if (!preset) return undefined;

  const isOwn = (value: unknown): value is ProgramEvent => isEvent(value) && preset.isOwnEvent(value);
  const events = values.filter(isOwn);
  // Any program might print that.
  if (events.every(({ type }) => type === "error")) return undefined;
  const transcript = preset.read(events);
  // Only the tail of the output is read, so its first line may be the end of an event.
  const isCut = (index: number): boolean =>
    index >= values.length || (index === 0 && values[0] === undefined && /\}\s*$/.test(lines[0] ?? ""));
  const others = lines.filter((_, index) => !isOwn(values[index]) && !isCut(index));
  return { ...transcript, remarks: [...others, ...transcript.remarks], preset };
}

function isEvent(value: unknown): value is ProgramEvent {
  return typeof (value as Partial<ProgramEvent> | null | undefined)?.type === "string";
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
