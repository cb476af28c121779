import { setTimeout as wait } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Notice, Request } from "../common/protocol.ts";

interface Recipient {
  socket: WebSocket;
}

type Answer = Omit<Extract<Request, { kind: "answer" }>, "kind">;

/** Questions from one user to another that await an answer. */
export class Queries {
  readonly #open = new Map<number, { recipient: Recipient; settle: (answer: Answer) => void }>();
  #count = 0;

  ask(
    recipient: Recipient | undefined,
    request: Extract<Request, { kind: "query" }>,
    userId: string,
  ): Promise<unknown> {
    if (!recipient) throw new Error(`User [${request.user}] is not active.`);
    const query = ++this.#count;
    const { name, data, timeout } = request;
    return new Promise((resolve, reject) => {
      const settle = ({ value, error }: Answer): void => {
        this.#open.delete(query);
        if (error === undefined) resolve(value);
        else reject(new Error(error));
      };
      this.#open.set(query, { recipient, settle });
      if (timeout) void wait(timeout, { query, error: "The query timed out." }, { ref: false }).then(settle);
      recipient.socket.send(JSON.stringify({ kind: "query", query, name, data, timeout, userId } satisfies Notice));
    });
  }

  answer(from: Recipient, answer: Answer): void {
    const open = this.#open.get(answer.query);
    if (open?.recipient === from) open.settle(answer);
  }

  abandon(recipient: Recipient): void {
    for (const query of [...this.#open.keys()]) this.answer(recipient, { query, error: "The user has disconnected." });
  }
}
