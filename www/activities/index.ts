// Every activity. Where an address could mean two of them, it means the later one.

import type { Descriptor } from "../ui/descriptor.js";
import { birthday } from "./birthday/index.js";
import { eight } from "./eight/index.js";
import { ELEMENTS } from "./elements.js";
import { five } from "./five/index.js";
import { learn } from "./learn/index.js";
import { luoshu } from "./luoshu/index.js";
import { text } from "./text/index.js";

export const DESCRIPTORS: Descriptor[] = [learn, ...ELEMENTS, luoshu, eight, five, birthday, text];
