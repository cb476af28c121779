import type { Notice, Request } from "../../common/protocol.ts";
import { ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";

const LOST = "The connection to the table was lost. Reload the page to rejoin.";

type Greeting = Extract<Notice, { kind: "welcome" | "join" }>;

/** The one socket to the server. Notices are handled strictly in the order they arrive. */
class Connection {
  #socket: WebSocket | undefined;
  #count = 0;
  readonly #waiting = new Map<number, Waiting>();
  /** Notices that arrive during start-up wait here, as in Foundry. */
  #held: Notice[] | undefined = [];
  #handle: (notice: Notice) => unknown = () => undefined;

  get connected(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  open(user: string | null, handle: (notice: Notice) => unknown): Promise<Greeting> {
    this.#handle = handle;
    const query = user === null ? "" : `?user=${encodeURIComponent(user)}`;
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/table/socket${query}`));
    let playing = false;
    return new Promise((resolve, reject) => {
      socket.onmessage = ({ data }: MessageEvent<string>): void => {
        const notice = JSON.parse(data) as Notice;
        if (notice.kind === "welcome" || notice.kind === "join") {
          playing = notice.kind === "welcome";
          resolve(notice);
        } else if (notice.kind === "reload") {
          playing = false;
          location.reload();
        } else if (this.#held && notice.reply === undefined) this.#held.push(notice);
        else {
          this.release();
          this.#deliver(notice);
        }
      };
      socket.onclose = (): void => {
        reject(new Error(LOST));
        if (!playing) return;
        for (const request of this.#waiting.values()) request.reject(new Error(LOST));
        this.#waiting.clear();
        ui.notifications?.warn(LOST, { permanent: true });
      };
    });
  }

  release(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const notice of held) this.#deliver(notice);
  }

  #deliver(notice: Notice): void {
    const request = this.#waiting.get(notice.reply ?? 0);
    this.#waiting.delete(notice.reply ?? 0);
    try {
      if (notice.kind === "refused") request?.reject(new Error(notice.message));
      else {
        const result = notice.kind === "done" ? notice.value : this.#handle(notice);
        request?.resolve(result);
      }
    } catch (error) {
      Hooks.onError("Connection", error, { msg: `Failed to handle a ${notice.kind} from the server` });
      request?.reject(error);
    }
  }

  /** Resolves once this client has applied the answer. */
  request(request: Request): Promise<unknown> {
    if (!this.connected) return Promise.reject(new Error(LOST));
    const number = ++this.#count;
    return new Promise((resolve, reject) => {
      this.#socket?.send(JSON.stringify({ ...request, number }));
      this.#waiting.set(number, { resolve, reject });
    });
  }

  /** For what needs no answer, and is simply lost with the connection. */
  send(request: Request): void {
    if (this.connected) this.#socket?.send(JSON.stringify(request));
  }
}

interface Waiting {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

export const connection = new Connection();
