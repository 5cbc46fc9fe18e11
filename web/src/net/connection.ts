import { inLanguage, t } from "../i18n/text";
import type { Command, Farewell, Hello, Ping, ServerMessage, Update } from "./wire";

export type Answer = Exclude<ServerMessage, Update | Farewell>;

interface Request<C> {
  id: string;
  command: C;
}

interface Listener<U> {
  update(update: U): void;
  /** With the reason, if the server gave one. */
  offline(reason: string | null): void;
  farewell(farewell: Farewell): void;
}

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const PING_EVERY_MS = 20_000;
/** A server that says nothing for so long after a request counts as cut off. */
const ANSWER_WITHIN_MS = 4000;
const OPEN_WITHIN_MS = 10_000;
const TOO_LARGE = 1009;

/** `randomUUID` is withheld on plain HTTP; `getRandomValues` is not. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

/** A table's or a room's socket. It comes back by itself after a drop, and repeats what was not answered. */
export class Connection<C = Command, U extends { type: "update" } = Update> {
  private socket: WebSocket | null = null;
  private readonly unanswered = new Map<string, { request: Request<C>; resolve: (answer: Answer) => void }>();
  private readonly closing = new AbortController();
  private readonly heartbeat = setInterval(() => this.probe(), PING_EVERY_MS);
  private retry?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;
  private patience = FIRST_RETRY_MS;
  private reason: string | null = null;
  private heard = 0;
  /** Requests are being repeated. One of them may only be slow, and must not end this connection too. */
  private repeating = false;

  constructor(
    private readonly path: string,
    private readonly token: string | null,
    private readonly listener: Listener<U>,
  ) {
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.probe(), { signal });
    window.addEventListener("online", () => this.probe(), { signal });
    window.addEventListener("pointerdown", () => this.probeIfQuiet(), { signal });
    // A page in the back-forward cache is frozen, and its seat would look taken all the while.
    window.addEventListener("pagehide", () => this.hangUp(), { signal });
    window.addEventListener("pageshow", ({ persisted }) => persisted && this.probe(), { signal });
    this.open();
  }

  send(command: C): Promise<Answer> {
    const request = { id: randomId(), command };
    return new Promise((resolve) => {
      this.unanswered.set(request.id, { request, resolve });
      this.write(request);
      this.expectWord(ANSWER_WITHIN_MS);
    });
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.heartbeat);
    this.hangUp();
  }

  private open(): void {
    this.hangUp();
    this.reason = null;
    const socket = new WebSocket(
      inLanguage(`${location.origin.replace(/^http/, "ws")}/api/${this.path}/socket`),
    );
    socket.onopen = () => {
      this.write({ token: this.token, brief: true });
      this.repeating = this.unanswered.size > 0;
      for (const { request } of this.unanswered.values()) this.write(request);
    };
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === TOO_LARGE) this.refuseLargest();
      this.dropped();
    };
    this.socket = socket;
    this.expectWord(OPEN_WITHIN_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.expectNothing();
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private dropped(): void {
    this.hangUp();
    this.listener.offline(this.reason);
    // At random, so that after a restart the pages do not all knock at once.
    this.retry = setTimeout(() => this.open(), this.patience * (0.5 + Math.random()));
    this.patience = Math.min(this.patience * 2, LAST_RETRY_MS);
  }

  /** Repeating it would only end the next connection too. */
  private refuseLargest(): void {
    const size = (request: Request<C>) => JSON.stringify(request).length;
    const [largest] = [...this.unanswered.values()].sort((a, b) => size(b.request) - size(a.request));
    if (!largest) return;
    const reason = t("message-too-large");
    this.answer({ type: "refused", id: largest.request.id, reason, rule: null, stale: false });
  }

  /** A phone that slept may hold a socket that looks open and is dead. */
  private probe(): void {
    if (!this.socket) {
      this.open();
      return;
    }
    this.write({ id: randomId(), command: { type: "ping" } });
    this.expectWord(ANSWER_WITHIN_MS);
  }

  private probeIfQuiet(): void {
    if (this.socket && performance.now() - this.heard > ANSWER_WITHIN_MS) this.probe();
  }

  /** The earliest deadline stands, so that tapping again does not put it off. */
  private expectWord(within: number): void {
    if (this.socket) this.deadline ??= setTimeout(() => this.dropped(), within);
  }

  private expectNothing(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private write(message: Hello | Request<C | Ping>): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private hear(message: U | Farewell | Answer): void {
    this.heard = performance.now();
    this.expectNothing();
    if (message.type === "update") {
      this.patience = FIRST_RETRY_MS;
      this.listener.update(message);
    } else if (message.type === "farewell") {
      this.close();
      this.listener.farewell(message);
    } else if (message.type === "refused" && !message.id) {
      this.reason = message.reason;
    } else {
      this.answer(message);
    }
    this.repeating &&= this.unanswered.size > 0;
    if (this.unanswered.size && !this.repeating) this.expectWord(ANSWER_WITHIN_MS);
  }

  private answer(answer: Answer): void {
    this.unanswered.get(answer.id)?.resolve(answer);
    this.unanswered.delete(answer.id);
  }
}
