import { createRoot } from "react-dom/client";
import "../shared/theme.css";
import { applyTheme } from "../shared/theme-switch.tsx";
import "./charts/charts.css";
import { Lab } from "./page/lab.tsx";
import "./page/layout.css";
import "./page/answer.css";
import { followShelf } from "./shelf.ts";

applyTheme();
const root = createRoot(document.getElementById("root") as HTMLElement);
void followShelf((shelf) => root.render(<Lab shelf={shelf} />));
