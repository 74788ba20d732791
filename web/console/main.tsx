import "../shared/base.css";
import "./parts/parts.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.js";
import { createAlarm } from "./queue/alarm.js";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App alarm={createAlarm()} />);
