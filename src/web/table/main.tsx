import { createRoot } from "react-dom/client";
import { applyTheme } from "../shared/theme-switch.tsx";
import { App } from "./app.tsx";
import "./styles.css";

applyTheme();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
