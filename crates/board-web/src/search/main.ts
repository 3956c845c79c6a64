// A page loads this script when its reader first asks to search, and calls `dotbookSearch.open()`.

import { bookAddress } from "../assets";
import { el } from "../dom";
import { SearchDialog } from "./dialog";
import "./search.css";

document.head.append(el("link", { rel: "stylesheet", href: bookAddress("assets/search.css") }));
Object.assign(window, { dotbookSearch: new SearchDialog() });
