import theme from "../../board/picture/theme.css";
import controls from "../../ui/controls.css";
import base from "./base.css";
import layouts from "./layouts.css";
import table from "./table.css";

export const GAME_STYLES: string = [theme, base, controls, table, layouts].join("");
