import theme from "../../board/picture/theme.css";
import controls from "../../ui/controls.css";
import forms from "../../ui/forms.css";
import base from "./base.css";
import dialogs from "./dialogs.css";
import layouts from "./layouts.css";
import table from "./table.css";
import tabletop from "./tabletop.css";

export const GAME_STYLES: string = [theme, base, controls, table, layouts, dialogs, tabletop, forms].join("");
