import type { FromServer } from "../engine/messages.ts";
import { createServer } from "../engine/server.ts";
import { computations } from "../lessons/computations.ts";

export const startServer = (post: (message: FromServer) => void) => createServer(computations, post);
