import board from "./board/input.css";
import controls from "./controls.css";
import dialog from "./dialog.css";

export const uiStyles = controls + board + dialog;
