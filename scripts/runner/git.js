import { execFileSync } from 'node:child_process';

/** The user's own git settings, such as signing and hooks, stay out of the scratch repositories. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  GIT_CONFIG_NOSYSTEM: '1',
};

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=GitHub', '-c', 'user.email=noreply@github.com'];
  return execFileSync('git', [...identity, ...args], { cwd, env: GIT_ENV, encoding: 'utf8', stdio: 'pipe' }).trim();
}
