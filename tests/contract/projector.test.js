import { PROJECTOR } from "../browser/harness.js";
import { holdToContract } from "./contract.js";

holdToContract("a projector", PROJECTOR);
