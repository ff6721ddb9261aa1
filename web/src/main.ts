import { takeOver } from "./app/host/page.ts";

// The one entry point. It defines <density-lab>, and runs the whole page if that asks for it.
const main = document.querySelector<HTMLElement>("main[data-density-lab]");
if (main) void takeOver(main);
