import "./build.mjs";

// Imported only now, because the build is what installs the package that it needs.
await import("../bin/density-lab.mjs");
