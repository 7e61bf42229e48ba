// The activities that only the page has.

import type { ActivityClass } from "../ui/activity.js";
import sharedStyles from "../ui/show/show.css";
import type { ShowName } from "../ui/tags.js";
import birthdayStyles from "./birthday/birthday.css";
import { Birthday } from "./birthday/birthday.js";
import { Eight } from "./eight/eight.js";
import { Five } from "./five/five.js";
import luoshuStyles from "./luoshu/luoshu.css";
import { Luoshu } from "./luoshu/luoshu.js";

export const SHOW_ACTIVITIES: Record<ShowName, ActivityClass> = {
  luoshu: Luoshu,
  eight: Eight,
  five: Five,
  birthday: Birthday,
};

export const showStyles = sharedStyles + luoshuStyles + birthdayStyles;
