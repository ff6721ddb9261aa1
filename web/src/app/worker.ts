import { complete } from "#api/work.ts";
import { parcel } from "../base/parcel.ts";
import { startServer } from "./server.ts";

const server = startServer((message) => {
  const transfer: ArrayBuffer[] = [];
  const hasOutput = message.type === "reply" && message.reply.output;
  postMessage(hasOutput ? complete(parcel(message, transfer)) : message, { transfer });
});

// A rejected promise would not reach the page; a reported error does.
addEventListener("message", ({ data }) => server.receive(data).catch(reportError));
