// The attempts whose holders give no receipt: what never started is released, and what was cut off is settled.
import { isInFlight } from "../../ledger/record.js";
import { recordOutage, release } from "../../ledger/transitions.js";
import { maskSecrets } from "../../text/secrets.js";
import { t } from "../../text/text.js";
import { isCutOff } from "../../work/holder.js";
import { Work } from "../../work/record.js";
import type { RunRepository } from "../run-repository.js";

const CUT_OFF = t(
  "Its agent stopped without a receipt, as when a session ends or reaches its limit of turns. Any edits are in the working tree.",
  "它的智能体未给出回执就停止了，例如会话结束或达到轮数上限。已做的修改都在工作区中。",
);

/** Like an outage, this says nothing of the task. It spends no retry, and a holder that is resumed may still report. */
export async function settleCutOff({ ledger, workplace, answers }: RunRepository): Promise<void> {
  const stopped = Work.all(workplace.git).filter(
    ({ record }) => record.root === workplace.git.directory && record.holder && isCutOff(record),
  );
  if (stopped.length === 0) return;
  await ledger.update((transaction) => {
    for (const { id, claim, language } of stopped.map(({ record }) => record)) {
      const last = transaction.view.sourceOf(id) === "run" && transaction.lastAttempt(id);
      if (last && last.claim === claim && isInFlight(last))
        recordOutage(transaction, id, last, CUT_OFF[language], "");
    }
  });
  answers.followLedger();
}

/** The packet is then as it was before the claim. */
export async function releaseUnstarted({ ledger }: RunRepository, work: Work, why: string): Promise<void> {
  const { id, claim } = work.record;
  await ledger.update((transaction) => {
    const last = transaction.lastAttempt(id);
    if (last?.claim === claim && isInFlight(last)) release(transaction, id, last, maskSecrets(why));
  });
  work.remove();
}
