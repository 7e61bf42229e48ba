import { PHONE } from "../browser/harness.js";
import { holdToContract } from "./contract.js";

holdToContract("a phone", PHONE);
