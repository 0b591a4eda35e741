import { closeSync, openSync, readSync } from 'node:fs';
import { AGENTS, type AgentName, type HookEvent } from '../setup/agents.js';

/** What a hook has to say. */
export interface Reply {
  /** For the model. At `stop`, it sends the agent back. */
  agent?: string;
  /** For the person. */
  person?: string;
}

interface Dialect {
  context: (text: string, eventName: string) => object;
  sendBack: (reason: string) => object;
  /** Absent where a hook cannot reach the person. */
  tell?: (message: string) => object;
  /** What to print when there is nothing to say. */
  silence?: string;
}

const CLAUDE_STYLE: Dialect = {
  context: (additionalContext, hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  sendBack: (reason) => ({ decision: 'block', reason }),
  tell: (systemMessage) => ({ systemMessage }),
};

const DIALECTS: Record<AgentName, Dialect> = {
  'claude-code': CLAUDE_STYLE,
  codex: CLAUDE_STYLE,
  // With nothing on stdout, Gemini takes stderr for the answer.
  gemini: { ...CLAUDE_STYLE, silence: '{}\n' },
  copilot: {
    context: (additionalContext) => ({ additionalContext }),
    sendBack: CLAUDE_STYLE.sendBack,
    tell: (message) => ({ type: 'progress', message }),
  },
  cursor: {
    context: (text) => ({ additional_context: text }),
    sendBack: (text) => ({ followup_message: text }),
  },
};

/** Would the person see a hook's message? */
export function reachesPerson(agent: AgentName, transcript?: string): boolean {
  // Copilot's cloud agent sets this variable.
  if (agent === 'copilot') return process.env.COPILOT_AGENT_PROMPT === undefined;
  // `codex exec` drops the message, and only the start of its transcript tells it from an interactive Codex.
  if (agent === 'codex' && transcript) return !startOf(transcript).includes('"source":"exec"');
  return DIALECTS[agent].tell !== undefined;
}

function startOf(path: string): string {
  const start = Buffer.alloc(4096);
  try {
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    // Without a transcript, Codex counts as interactive.
  }
  return start.toString();
}

/** What the hook prints: one JSON object at most. */
export function replyText(agent: AgentName, event: HookEvent, reply: Reply): string {
  const { context, sendBack, tell, silence = '' } = DIALECTS[agent];
  const toAgent =
    reply.agent && (event === 'stop' ? sendBack(reply.agent) : context(reply.agent, AGENTS[agent].events[event]));
  // Copilot drops a progress line whole, so it cannot carry anything else. The next stop tells the person.
  const toPerson = toAgent && agent === 'copilot' ? undefined : reply.person && tell?.(reply.person);
  return toAgent || toPerson ? `${JSON.stringify({ ...(toAgent || {}), ...(toPerson || {}) })}\n` : silence;
}
