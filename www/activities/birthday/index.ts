import { html } from "lit-html";
import { EXPLORE } from "../../locales/explore.js";
import type { Descriptor } from "../../ui/descriptor.js";
import { placeOfShow } from "../../ui/show/place.js";
import showStyles from "../../ui/show/show.css";
import styles from "./birthday.css";
import { Birthday } from "./birthday.js";

export const birthday: Descriptor<Birthday> = {
  name: "birthday",
  Class: Birthday,
  styles: [showStyles, styles],
  place: {
    ...placeOfShow("birthday"),
    tab: "check",
    names: ["date"],
    controls: (activity, _host, page) => ({
      view: ({ language }) => ({
        actions: html`<button type="button" class="chip leading" ?disabled=${!activity.day} @click=${() => page.savePicture()}
          >${EXPLORE[language].birthday.save}</button>`,
      }),
    }),
  },
};
