import "./build.mjs";

// Imported only now, because the build is what installs the packages that it needs.
const { serveSite } = await import("./lib/serve.mjs");
serveSite();
