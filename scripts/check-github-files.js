// Holds what we hand to GitHub against GitHub's own rules: the workflows and action.yml with actionlint, and the
// bundle's SARIF with Microsoft's multitool. Both are large, so they are installed here and not by package.json.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { git } from './runner/git.js';

const MULTITOOL = '@microsoft/sarif-multitool@5.7.0';

const project = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'crossweft-github-'));
try {
  lintWorkflows();
  validateSarif();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

// actionlint knows the inputs and outputs of a local action only, so the copies use this one.
function lintWorkflows() {
  const repository = join(scratch, 'workflows');
  mkdirSync(join(repository, '.github/workflows'), { recursive: true });
  git(repository, 'init', '--quiet');
  for (const file of ['action.yml', 'dist/action.js']) cpSync(join(project, file), join(repository, file));
  const paths = ['examples/workflows', '.github/workflows'].flatMap((folder) =>
    readdirSync(join(project, folder)).map((name) => `${folder}/${name}`),
  );
  for (const path of paths) {
    const workflow = readFileSync(join(project, path), 'utf8').replaceAll('crossweft/action@v1', './');
    writeFileSync(join(repository, path.replace('examples/workflows/', '.github/workflows/example-')), workflow);
  }
  execFileSync(actionlint(), { cwd: repository, stdio: 'inherit' });
  console.log(`actionlint accepts action.yml and ${paths.length} workflows.`);
}

function actionlint() {
  if (spawnSync('actionlint', ['-version']).status === 0) return 'actionlint';
  if (spawnSync('micromamba', ['--version']).status !== 0) throw new Error('Install actionlint, or micromamba.');
  const prefix = join(scratch, 'tools');
  execFileSync('micromamba', ['create', '--yes', '--quiet', '-p', prefix, '-c', 'conda-forge', 'actionlint']);
  return join(prefix, 'bin/actionlint');
}

function validateSarif() {
  const sarif = join(scratch, 'shop.sarif');
  const findings = join(scratch, 'findings.sarif');
  writeFileSync(sarif, sarifOfDriftedShop());
  const validate = ['validate', sarif, '--rule-kind', 'Sarif;Gh', '--output', findings];
  const env = { ...process.env, DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };
  execFileSync(multitool(), validate, { env, stdio: 'inherit' });

  // It exits 0 whatever it finds.
  const [{ results = [], invocations }] = JSON.parse(readFileSync(findings, 'utf8')).runs;
  const errors = results.filter(({ level }) => level === 'error');
  if (errors.length > 0 || !invocations[0].executionSuccessful) throw new Error('The multitool rejects the SARIF.');
  console.log("The SARIF passes the multitool's rules for GitHub.");
}

// The package exports the path of its program. Its own launcher goes through a shell, which splits arguments.
function multitool() {
  execFileSync('npm', ['install', '--silent', '--prefix', scratch, MULTITOOL], { stdio: 'inherit' });
  return createRequire(join(scratch, 'package.json'))('@microsoft/sarif-multitool');
}

/** With a value, a list and a pair that differ, and a file that is gone. */
function sarifOfDriftedShop() {
  const shop = join(scratch, 'shop');
  cpSync(join(project, 'examples/polyglot-shop'), shop, { recursive: true });
  const edit = (path, from, to) =>
    writeFileSync(join(shop, path), readFileSync(join(shop, path), 'utf8').replace(from, to));
  edit('server/main.go', '2026-09-01', '[next] {version}');
  edit('server/main.go', 'json:"email"', 'json:"mail"');
  edit('server/pricing.go', 'Round', 'Floor');
  rmSync(join(shop, '.env.example'));
  const check = [join(project, 'dist/cli.js'), 'check', '--root', shop, '--format', 'sarif'];
  const { status, stdout, stderr } = spawnSync(process.execPath, check, { encoding: 'utf8' });
  if (status !== 1) throw new Error(`The drifted shop should fail its check, but exits ${status}:\n${stderr}`);
  return stdout;
}
