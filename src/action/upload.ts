import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { info } from '@actions/core';
import type { Checkout } from './checkout.js';
import type { GitHub } from './github.js';

const SECONDS_BEFORE_EACH_POLL = [0, 1, 2, 4, 8];

/** Returns the id of the upload, or undefined where code scanning has no place for one. */
export async function uploadSarif(
  github: GitHub,
  sarif: string,
  { ref, commit }: Checkout,
): Promise<string | undefined> {
  if (!ref || ref.startsWith('refs/heads/gh-readonly-queue/')) {
    const reason = ref
      ? "a merge queue's ref is gone before GitHub reads it"
      : "the checkout is not this event's commit";
    info(`The SARIF is not uploaded: ${reason}.`);
    return undefined;
  }
  const upload = { ...github.repo, ref, commit_sha: commit, sarif: gzipSync(sarif).toString('base64') };
  const { data } = await github.retrying(() => github.rest.codeScanning.uploadSarif(upload));
  return data.id;
}

/** An accepted upload is only queued. Throws when GitHub then rejects it. */
export async function awaitProcessing(github: GitHub, id: string): Promise<void> {
  for (const seconds of SECONDS_BEFORE_EACH_POLL) {
    await sleep(seconds * 1000);
    const answer = await github.rest.codeScanning.getSarif({ ...github.repo, sarif_id: id }).catch(() => undefined);
    // The upload stands whether or not we can ask about it.
    if (!answer) return info('Code scanning has accepted the SARIF, and does not say how far it is.');
    const { processing_status: status, errors } = answer.data;
    if (status === 'failed') throw new Error(errors?.join('; ') || 'it was rejected');
    if (status !== 'pending') return info('Code scanning has processed the SARIF.');
  }
  info('Code scanning is still processing the SARIF.');
}
