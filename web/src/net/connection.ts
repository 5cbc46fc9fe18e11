import type { Advice, Command, Done, Farewell, Hello, Refused, Request, ServerMessage, Update } from "./wire";

export type Answer = Done | Refused | Advice;

interface Listener {
  update(update: Update): void;
  offline(): void;
  farewell(farewell: Farewell): void;
}

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const PING_EVERY_MS = 20_000;
const PONG_WITHIN_MS = 5000;

/** `randomUUID` is withheld on plain HTTP; `getRandomValues` is not. */
function requestId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

/** A table's socket. It comes back by itself after a drop, and repeats what was not answered. */
export class Connection {
  private socket: WebSocket | null = null;
  private readonly unanswered = new Map<string, { request: Request; resolve: (answer: Answer) => void }>();
  private readonly closing = new AbortController();
  private readonly heartbeat = setInterval(() => this.probe(), PING_EVERY_MS);
  private retry?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;
  private patience = FIRST_RETRY_MS;

  constructor(
    private readonly table: string,
    private readonly token: string | null,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.probe(), { signal });
    window.addEventListener("online", () => this.probe(), { signal });
    this.open();
  }

  send(command: Command): Promise<Answer> {
    const request = { id: requestId(), command };
    return new Promise((resolve) => {
      this.unanswered.set(request.id, { request, resolve });
      this.write(request);
    });
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  private open(): void {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${this.table}/socket`);
    socket.onopen = () => {
      this.write({ token: this.token });
      for (const { request } of this.unanswered.values()) this.write(request);
    };
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = () => this.dropped();
    this.socket = socket;
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.deadline);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private dropped(): void {
    this.hangUp();
    this.listener.offline();
    this.retry = setTimeout(() => this.open(), this.patience);
    this.patience = Math.min(this.patience * 2, LAST_RETRY_MS);
  }

  /** A phone that slept may hold a socket that looks open and is dead. */
  private probe(): void {
    if (!this.socket) {
      this.open();
      return;
    }
    this.write({ id: requestId(), command: { type: "ping" } });
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.dropped(), PONG_WITHIN_MS);
  }

  private write(message: Hello | Request): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hear(message: ServerMessage): void {
    clearTimeout(this.deadline);
    this.patience = FIRST_RETRY_MS;
    if (message.type === "update") {
      this.listener.update(message);
    } else if (message.type === "farewell") {
      this.close();
      this.listener.farewell(message);
    } else {
      this.unanswered.get(message.id)?.resolve(message);
      this.unanswered.delete(message.id);
    }
  }
}
