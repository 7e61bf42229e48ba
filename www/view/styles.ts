import board from "./board.css";
import caption from "./caption.css";
import overview from "./overview.css";
import shapes from "./shapes.css";
import theme from "./theme.css";
import transport from "./transport.css";

export const viewStyles = theme + board + overview + shapes + caption + transport;
