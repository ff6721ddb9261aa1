import homework from "./homework.css?inline";
import { bookSheets } from "./index.ts";
import notes from "./notes.css?inline";
import present from "./present.css?inline";

bookSheets.homework.styleSheet?.replaceSync(homework);
bookSheets.notes.styleSheet?.replaceSync(notes);
bookSheets.present.styleSheet?.replaceSync(present);
