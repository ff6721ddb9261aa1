/** These say how to read data that the page supplies. They are not settings, so no link can carry one. */
export const READ_ATTRIBUTES = ["decimal", "encoding", "sheet", "header", "separator", "total"];
export const SOURCE_ATTRIBUTES = ["src", "columns", "label", "classes", "frame", ...READ_ATTRIBUTES];
