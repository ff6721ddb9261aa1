/** Drawing and typing one's own points. */
export const own = {
  set: { name: "Your data", about: "It stays in this browser." },
  load: "Your data…",
  draw: "Draw",
  edit: "Edit",
  done: "Done",
  undo: "Undo",
  redo: "Redo",
  tools: { draw: "Add or move", spray: "Spray", erase: "Erase" },
  hints: {
    draw: "Click to add a point. Drag one to move it.",
    spray: "Hold and move to spray a cloud.",
    erase: "Click or sweep over points to erase them.",
  },
  class: "Class",
  table: "Your points",
  cell: (i: string, what: string) => `Point ${i}, ${what}`,
  remove: "remove",
  newPoint: (feature: string) => `New point, ${feature}`,
  add: "Add the point",
  lastRows: (shown: string, m: string) => `The last ${shown} of ${m} points.`,
  blankPlane: "Empty plane",
  blankLine: "Empty line",
  noPoints: "There are no points yet. Click in the plot, or type some.",
  missing: {
    title: "The data is not here",
    about:
      "This address names someone’s own data, which is not in this browser. Open the same file again and its settings return, or choose other data.",
    action: "Choose the file…",
  },
  notStored:
    "This browser will not store your data, so it will be gone when you leave. Export it or share it to keep it.",
};
