// A write to the ledger starts no workflow, so what a person asks for at a terminal would wait for the next push.
import { DISPATCH_WORKFLOW } from "../authoring/setup/setup.js";
import type { DispatchRun } from "../dispatch/dispatch.js";
import { asFailure, type Text, t } from "../text/text.js";
import type { Repository } from "./repository.js";

const PURPOSES = {
  send: t("sends the packet", "发出交接包"),
  close: t("closes the pull request", "关闭拉取请求"),
};

/** Says what became of it. The request is stored already, so a failure here loses nothing. */
export async function startActionRun(repository: Repository, purpose: keyof typeof PURPOSES): Promise<Text> {
  const { github } = repository;
  const { en, zh } = PURPOSES[purpose];
  const byHand = `\`gh workflow run ${DISPATCH_WORKFLOW}\``;
  const waits = (why: Text): Text =>
    t(
      `The Action's next run ${en}. To start one now, run ${byHand}. ${why.en}`,
      `Action 下次运行时会${zh}。要立即启动，请运行 ${byHand}。${why.zh}`,
    );
  if (!github)
    return waits(
      t("With `GITHUB_TOKEN` set, this command starts it.", "设置了 `GITHUB_TOKEN` 时，此命令会自行启动。"),
    );
  const ref = repository.defaultBranch().branch.replace("refs/heads/", "");
  try {
    await github.write((octokit) =>
      octokit.rest.actions.createWorkflowDispatch({
        ...github.repository,
        workflow_id: DISPATCH_WORKFLOW,
        ref,
      }),
    );
    return t(`Started a run of the Action, which ${en}.`, `已启动 Action，它会${zh}。`);
  } catch (error) {
    return waits(asFailure(error).text);
  }
}

/** Starts the Action if this run had to leave a packet to it, and adds what happened to the run's notices. */
export async function passToAction(
  repository: Repository,
  { statuses, notices }: DispatchRun,
): Promise<void> {
  const isLeft = statuses.some(({ waits }) =>
    waits.some((wait) => wait.kind === "other-sender" && wait.sender === "action"),
  );
  if (isLeft && repository.hasRemote) notices.push(await startActionRun(repository, "send"));
}
