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

export function reachesPerson(agent: AgentName): boolean {
  // Copilot's cloud agent, which sets this variable, shows a hook's messages to nobody.
  const isCloud = agent === 'copilot' && process.env.COPILOT_AGENT_PROMPT !== undefined;
  return DIALECTS[agent].tell !== undefined && !isCloud;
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
