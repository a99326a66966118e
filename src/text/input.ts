import { Failure, quote, t } from "./text.js";

const MAX_INPUT_MIB = 32;
/** The most that is read of any file or stream. Packets, configs and receipts have lower limits of their own. */
export const MAX_INPUT_BYTES = MAX_INPUT_MIB * 1024 * 1024;

/** `name` is a path, or `-` for standard input. `bytes` is the size, or as much as was read of a stream. */
export class TooLarge extends Failure {
  constructor(
    name: string,
    readonly bytes: number,
  ) {
    const what = name === "-" ? t("Standard input", "标准输入") : t(quote(name, 300), `${quote(name, 300)} `);
    super(
      "too-large",
      t(
        `${what.en} is over ${MAX_INPUT_MIB} MiB, the limit for any input, so it was not read. Move logs and data to files of their own, and cite them.`,
        `${what.zh}超过了任何输入的上限 ${MAX_INPUT_MIB} MiB，因此没有读取。请把日志和数据移到单独的文件再引用。`,
      ),
      1,
    );
  }
}

export function noSuchFile(path: string): Failure {
  return new Failure(
    "no-such-file",
    t(
      `${quote(path, 300)} does not exist or cannot be read. Check the path.`,
      `${quote(path, 300)} 不存在或无法读取。请检查路径。`,
    ),
  );
}
