// The bundled Action, run on a scratch repository against the stand-in for GitHub.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import * as events from '../../scripts/runner/events.js';
import { GitHub } from '../../scripts/runner/github.js';
import { runJob } from '../../scripts/runner/runner.js';
import { NODE_FLAGS, Repo, scratchFolder } from './repo.js';

export { events };

export interface JobOptions {
  inputs?: Record<string, string | boolean>;
  /** As for actions/checkout. */
  checkout?: { ref?: string; depth?: number; path?: string; filter?: string };
  /** A step between the checkout and the Action. */
  prepare?: (workspace: string) => unknown;
  env?: Record<string, string>;
}

export interface PullOptions extends JobOptions {
  /** By default the repository's HEAD, into `main`. */
  head?: string;
  base?: string;
  /** The payload's `base.sha`, when it lags behind `base`. */
  baseSha?: string;
  number?: number;
  labels?: string[];
  fork?: boolean;
}

const started: GitHub[] = [];
afterAll(() => started.forEach((github) => github.stop()));

/**
 * A repository on GitHub, whose comments, issues and uploads last from one run to the next.
 *
 *     const flow = await Workflow.on(Repo.shop());
 *     flow.branch().replace('web/src/api.ts', '2026-09-01', '2026-10-01').commit();
 *     const { status, comment } = await flow.pullRequest({ inputs: { 'fail-on': 'introduced' } });
 */
export class Workflow {
  private constructor(
    readonly repo: Repo,
    readonly github: GitHub,
  ) {}

  static async on(repo: Repo) {
    const github = await new GitHub().start();
    github.origin = repo.root;
    started.push(github);
    return new Workflow(repo, github);
  }

  /** Starts the branch of a pull request. */
  branch(name = 'feature') {
    this.repo.git('checkout', '-q', '-b', name);
    return this.repo;
  }

  pullRequest(options: PullOptions = {}) {
    return this.run(events.pullRequest(this.repo.root, options), options);
  }

  /** By default, of the last commit of `main`. */
  push(options: JobOptions & { branch?: string; before?: string } = {}) {
    return this.run(events.push(this.repo.root, options), options);
  }

  schedule(options: JobOptions = {}) {
    return this.run(events.schedule(this.repo.root), options);
  }

  async run(event: { name: string; ref: string; sha: string; payload: object }, options: JobOptions = {}) {
    const { github } = this;
    github.requests = [];
    const env = { NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache'), ...options.env };
    const job = await runJob({
      ...options,
      inputs: { html: false, ...options.inputs },
      folder: scratchFolder(),
      github,
      event,
      env,
      nodeFlags: NODE_FLAGS,
    });
    const json = (output: string) => JSON.parse(readFileSync(job.outputs[output], 'utf8'));
    return {
      ...job,
      event,
      /** `METHOD path` of what this run asked GitHub to change. */
      writes: github.writes,
      /** The body of the last comment on GitHub. */
      comment: github.comments.at(-1)?.body as string | undefined,
      messages: (level: string) => job.annotations.filter((each) => each.level === level).map(({ message }) => message),
      report: () => json('report-file'),
      sarif: () => json('sarif-file'),
    };
  }
}
