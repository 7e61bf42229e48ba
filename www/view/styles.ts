import board from "./board/board.css";
import motion from "./board/motion.css";
import overview from "./board/overview.css";
import shapes from "./board/shapes.css";
import caption from "./caption/caption.css";
import transport from "./player/transport.css";
import theme from "./theme.css";

export const viewStyles = theme + board + motion + overview + shapes + caption + transport;
