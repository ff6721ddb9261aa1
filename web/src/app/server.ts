import type { FromServer, ToServer } from "../engine/messages.ts";
import { createServer, type Server } from "../engine/server.ts";
import { computations, loadComputations } from "../lessons/computations.ts";

export function startServer(post: (message: FromServer) => void): Server {
  const server = createServer(computations, post);
  let latest = Promise.resolve();

  /** A request may wait for its code, and then the messages after it wait too. */
  async function receive(message: ToServer, earlier: Promise<void>): Promise<void> {
    await earlier;
    const request = message.type === "request" ? message.request : undefined;
    if (request) await loadComputations(request.lesson, request.isRepeat);
    return server.receive(message);
  }

  return {
    ...server,
    receive(message) {
      latest = receive(message, latest);
      return latest;
    },
  };
}
