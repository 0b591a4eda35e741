import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { AGENTS, type AgentName } from '../setup/agents.js';
import { unique } from '../text/collections.js';

type Fields = Record<string, unknown>;

/** What an agent passes to a hook, whichever way it spells it. */
export interface Payload {
  /** The agent that sent it, where that shows. Some also run the hooks of Claude Code. */
  sender?: AgentName;
  conversation?: string;
  transcript?: string;
  cwd: string;
  /** Absolute paths. Undefined when a tool that edits names no file. */
  edited?: string[];
  /** A hook has already kept this turn going. */
  continued: boolean;
  /** The person or an error ended the turn. */
  interrupted: boolean;
}

const EDIT_TOOLS = new Set(Object.values(AGENTS).flatMap(({ editTools }) => editTools));
const PATCH_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

/** Undefined for anything but a JSON object. */
export function readPayload(input: string): Payload | undefined {
  const fields = objectOf(input);
  if (!fields) return undefined;
  const workspace = Array.isArray(fields.workspace_roots) ? fields.workspace_roots[0] : undefined;
  const cwd = resolve(strings(fields.cwd, workspace).find((folder) => existsSync(folder)) ?? '.');
  return {
    sender: senderOf(fields),
    conversation: strings(fields.conversation_id, fields.session_id, fields.sessionId)[0],
    transcript: strings(fields.transcript_path)[0],
    cwd,
    edited: editedPaths(fields)?.map((path) => resolve(cwd, path)),
    continued: fields.stop_hook_active === true || Number(fields.loop_count) > 0,
    interrupted: fields.status === 'aborted' || fields.status === 'error',
  };
}

function senderOf(fields: Fields): AgentName | undefined {
  if ('cursor_version' in fields) return 'cursor';
  // To a hook of Claude Code's, Copilot speaks as Claude Code does, but for the time.
  const isCopilot = 'sessionId' in fields || ('timestamp' in fields && process.env.COPILOT_PROJECT_DIR !== undefined);
  return isCopilot ? 'copilot' : undefined;
}

function editedPaths(fields: Fields): string[] | undefined {
  const [tool] = strings(fields.tool_name, fields.toolName);
  const input = fields.tool_input ?? fields.toolArgs ?? fields;
  const args = objectOf(input) ?? { input };
  // An agent that ignores the matcher also reports the files that it only reads.
  const edits = tool === undefined || (EDIT_TOOLS.has(tool) && args.command !== 'view');
  if (!edits) return [];
  const patched = strings(args.command, args.input, args.patch).flatMap((patch) => [...patch.matchAll(PATCH_HEADER)]);
  const paths = [...strings(args.file_path, args.notebook_path, args.path), ...patched.map(([, path]) => path!.trim())];
  return paths.length > 0 ? unique(paths) : undefined;
}

/** An object, or JSON text that holds one. */
function objectOf(value: unknown): Fields | undefined {
  try {
    const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) ? (parsed as Fields) : undefined;
  } catch {
    return undefined;
  }
}

function strings(...values: unknown[]): string[] {
  return values.filter((value): value is string => typeof value === 'string' && value !== '');
}
