import { checkMap } from '../support/check.js';
import { confident, driftOf, edited, told, type Edits, type Sources } from '../discover/support.js';

const web = (code: string) => ({ 'web/package.json': '{}', 'web/app.ts': code });
const node = (code: string) => ({ 'server/package.json': '{}', 'server/main.ts': code });
const python = (code: string) => ({ 'server/pyproject.toml': '', 'server/main.py': code });

const SOCKET_CLIENT = web(`import { io } from 'socket.io-client';
const socket = io();
const listen = (name: string, then: (data: any) => void) => socket.on(name, then);
socket.on('connect', () => socket.emit('join', { room: 'a' }, (reply) => show(reply.seats)));
listen('order.paid', (order) => show(order.id, order.total));
`);

const APPS: Record<string, Sources> = {
  'Socket.IO': {
    ...SOCKET_CLIENT,
    ...node(`import { Server } from 'socket.io';
const io = new Server();
const tell = (name: string, data: object) => io.to('a').emit(name, data);
export const pay = () => tell('order.paid', { id: 1, total: 2 });
io.on('connection', (socket) => socket.on('join', ({ room }, done) => done({ seats: socket.join(room) })));
`),
  },
  'python-socketio': {
    ...SOCKET_CLIENT,
    ...python(`import socketio
sio = socketio.AsyncServer()

@sio.event
async def join(sid, data):
    await sio.enter_room(sid, data["room"])
    await sio.emit("order.paid", {"id": 1, "total": 2})
`),
  },
  NestJS: {
    ...SOCKET_CLIENT,
    ...node(`import { SubscribeMessage, MessageBody } from '@nestjs/websockets';
export class Gateway {
  @SubscribeMessage('join')
  enter(@MessageBody() body) { this.server.to(body.room).emit('order.paid', { id: 1, total: 2 }); }
}
`),
  },
  SignalR: {
    'server/app.csproj': '<Project />',
    'server/main.cs': `using Microsoft.AspNetCore.SignalR;
public class Line { public string Text { get; set; } public int Likes { get; set; } }
public interface IChat { Task Typing(Line line); }
public class Rooms : Hub<IChat> { }
public class Chat : Hub {
  public async Task<Line> Post(Line line) {
    await Clients.All.SendAsync("Posted", new { line.Text, SentAt = 1 });
    return line;
  }
}
`,
    ...web(`import { HubConnectionBuilder } from '@microsoft/signalr';
const connection = new HubConnectionBuilder().build();
connection.on('posted', (line) => show(line.text, line.sentAt));
connection.on('Typing', (line) => show(line.text));
export const post = async () => show((await connection.invoke('post', { text: 'a' })).likes);
`),
  },
  Electron: {
    'package.json': '{}',
    'src/main.ts': `import { ipcMain } from 'electron';
ipcMain.handle('note:load', (_event, { title }) => ({ title, words: 3 }));
ipcMain.on('quit', () => win.webContents.send('closing', { seconds: 3 }));
`,
    'src/page.ts': `window.notes.load('a').then((note) => show(note.title, note.words));\n`,
    'src/preload.ts': `import { contextBridge, ipcRenderer } from 'electron';
contextBridge.exposeInMainWorld('notes', { load: (title) => ipcRenderer.invoke('note:load', { title }) });
ipcRenderer.send('quit');
ipcRenderer.on('closing', (_event, notice) => show(notice.seconds));
`,
  },
  Tauri: {
    'src-tauri/Cargo.toml': '[package]\nname = "app"\n',
    'src-tauri/src/main.rs': `#[derive(serde::Serialize)]
struct Note { title: String, words: u32 }

#[tauri::command]
fn load_note(app: tauri::AppHandle, db: tauri::State<'_, Db>, note_id: u32, draft: Option<bool>) -> Result<Note, String> {
    app.emit("note-opened", serde_json::json!({ "by": "me" }));
    db.load(note_id)
}

fn main() { tauri::Builder::default().invoke_handler(tauri::generate_handler![load_note]); }
`,
    ...web(`import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
invoke('load_note', { noteId: 1 }).then((note) => show(note.title, note.words));
listen('note-opened', (event) => show(event.payload.by));
listen('tauri://focus', () => show());
`),
  },
  Laravel: {
    'composer.json': '{}',
    'app/main.php': `<?php
use Illuminate\\Contracts\\Broadcasting\\ShouldBroadcast;
class Shipped implements ShouldBroadcast { }
`,
    ...web(`import Echo from 'laravel-echo';
new Echo().private('orders').listen('Shipped', show);
`),
  },
  websocket: {
    'server/go.mod': 'module example.com/app\n',
    'server/main.go': `package main
import "github.com/gorilla/websocket"
func serve(c *websocket.Conn, got Message) {
	if got.Type == "subscribe" { c.WriteJSON(Message{Type: "progress"}) }
	c.WriteJSON(Message{Type: "job_done"})
}
`,
    ...web(`enum Sort { Done = 'job_done' }
const ws = new WebSocket(url);
ws.send(JSON.stringify({ type: 'subscribe' }));
ws.onmessage = (event) => {
  const { type } = JSON.parse(event.data);
  switch (type) { case Sort.Done: case 'progress': show(); }
};
`),
  },
  'server-sent events': {
    ...python(`from sse_starlette import EventSourceResponse
class AlertLevel(Enum):
    HIGH = "high"
    LOW = "low"
LOAD = ["high"]
def stream():
    yield "event: tick\\ndata: 1\\n\\n"
`),
    ...web(`const source = new EventSource(url);
source.addEventListener('tick', (event) => JSON.parse(event.data).alertLevel === 'high' && show());
`),
  },
};

const serverOf = (app: string) => Object.keys(APPS[app]).find((path) => /main\.\w+$/.test(path))!;
const change = (app: string, from: string, to: string): Edits => ({ [serverOf(app)]: [from, to] });

test.each([
  ['Socket.IO', 'order.paid', 'order.payed', 'order.paid'],
  ['Socket.IO', 'seats', 'places', 'seats'],
  ['Socket.IO', 'total', 'cents', 'total'],
  ['Socket.IO', "'join'", "'enter'", 'join'],
  ['Socket.IO', '{ room }', '{ name: room }', 'room'],
  ['python-socketio', 'order.paid', 'paid', 'order.paid'],
  ['python-socketio', 'def join', 'def enter', 'join'],
  ['python-socketio', '"room"', '"name"', 'room'],
  ['NestJS', 'body.room', 'body.name', 'room'],
  ['SignalR', '"Posted"', '"Added"', 'posted'],
  ['SignalR', 'SentAt', 'At', 'sentAt'],
  ['SignalR', 'Typing', 'Writing', 'Typing'],
  ['SignalR', 'Post(', 'Add(', 'post'],
  ['SignalR', 'Likes', 'Stars', 'likes'],
  ['Electron', 'note:load', 'note:get', 'note:load'],
  ['Electron', 'words', 'length', 'words'],
  ['Electron', 'seconds', 'delay', 'seconds'],
  ['Tauri', 'note_id: u32', 'id: u32', 'noteId'],
  ['Tauri', 'Option<bool>', 'bool', 'draft'],
  ['Tauri', '#[tauri::command]', '#[tauri::command(rename_all = "snake_case")]', 'noteId'],
  ['Tauri', 'words', 'length', 'words'],
  ['Tauri', 'note-opened', 'opened', 'note-opened'],
  ['Tauri', '"by"', '"who"', 'by'],
  ['Laravel', 'Shipped', 'Sent', 'Shipped'],
  ['Laravel', '{ }', "{ function broadcastAs() { return 'order.sent'; } }", 'Shipped'],
  ['websocket', 'job_done', 'job_finished', 'job_done'],
  ['websocket', '"progress"', '"step"', 'progress'],
  ['websocket', '"subscribe"', '"watch"', 'subscribe'],
  ['server-sent events', 'tick', 'tock', 'tick'],
  ['server-sent events', 'HIGH = "high"', 'HIGH = "severe"', 'high'],
])('%s: %s becomes %s', async (app, from, to, member) => {
  const drift = await driftOf(APPS[app], change(app, from, to));
  expect(drift.filter(({ members }) => members.includes(member))).toMatchObject([{ level: 'warning' }]);
});

test.each([
  ['Socket.IO', "tell('order.paid'", 'tell(Shared.PAID'],
  ['Socket.IO', "tell('order.paid'", "bus.publish('order.paid'"],
  ['Socket.IO', 'done({ seats: socket.join(room) })', 'room ? library.answer(done) : done({ ok: true })'],
  ['Socket.IO', 'total: 2', 'total: 2, tax: 1'],
  ['Tauri', 'draft: Option<bool>', 'draft: Option<bool>, window: tauri::Window, page: Option<u32>'],
  ['websocket', '"job_done"', 'kinds.JobDone'],
  ['server-sent events', 'HIGH = "high"', 'HIGH = auto()'],
])('%s: %s may become %s', async (app, from, to) => {
  expect(await told(APPS[app], change(app, from, to))).toEqual([]);
});

test.each(Object.keys(APPS))('%s is a seam without a bug', async (app) => {
  const seams = Object.entries(await confident(APPS[app])).filter(([id]) => id.startsWith('payload:'));
  expect(seams).toEqual([[expect.stringContaining('/messages:'), []]]);
});

test('a command that nothing serves is listed once', async () => {
  const files = edited(APPS.Tauri, { 'web/app.ts': ['listen(', "invoke('load_notes');\nlisten("] });
  expect(Object.values(await confident(files)).flat()).toEqual(['!load_notes']);
});

test('a warning names both sides, and what the server has in its place', async () => {
  expect(await told(APPS['Socket.IO'], change('Socket.IO', 'order.paid', 'order.payed'))).toEqual([
    'warning: web/app.ts:5 listens for EVENT order.paid, which the server (server/main.ts:4) no longer sends. The nearest that it has is "order.payed".',
  ]);
});

describe('a guard between two sides without HTTP', () => {
  const keysOf = async (files: Sources, more = {}) => {
    const sides = { server: { paths: ['src/main.ts'] }, client: { paths: ['src/p*.ts'] } };
    return (await checkMap({ calls: [{ id: 'ipc', ...sides, payloads: true, ...more }] }, files)).keys;
  };
  const broken = (from: string, to: string) => edited(APPS.Electron, change('Electron', from, to));

  test('fails on a command without a handler, and on a field that is not sent', async () => {
    expect(await keysOf(APPS.Electron)).toEqual([]);
    expect(await keysOf(broken('note:load', 'note:get'))).toEqual(['calls:ipc:not-read:COMMAND note:load:name']);
    expect(await keysOf(broken('words', 'word'))).toEqual(['calls:ipc:not-sent:COMMAND note:load:response.words']);
  });

  test('passes an event that nothing is seen to send, and what it allows', async () => {
    expect(await keysOf(broken('closing', 'closed'))).toEqual([]);
    const allow = [{ item: 'COMMAND note:load:name', reason: 'A plugin handles it.' }];
    expect(await keysOf(broken('note:load', 'note:get'), { allow })).toEqual([]);
  });

  test('is not green with an empty side, and compares no message without "payloads"', async () => {
    const empty = { ...APPS.Electron, 'src/main.ts': 'export {};\n' };
    expect(await keysOf(empty, { routes: false })).toEqual(['anchor:calls:ipc:messages']);
    expect(await keysOf(APPS.Electron, { payloads: false })).toEqual(['anchor:calls:ipc:routes']);
  });
});

test('a client that renames the event that it listens for', async () => {
  const listen = (to: string) => told(APPS.SignalR, { 'web/app.ts': ["connection.on('posted'", to] });
  expect(await listen("connection.on('added'")).toEqual([expect.stringMatching(/^warning: .* EVENT added, .*main.cs/)]);
  expect(await listen("connection.on('added', show);\nconnection.on('posted'")).toEqual([]);
});
