import { bookSheets } from "./index.ts";
import notes from "./notes.css?inline";
import present from "./present.css?inline";

bookSheets.notes.styleSheet?.replaceSync(notes);
bookSheets.present.styleSheet?.replaceSync(present);
