import type { Label } from "../locales/page-words.js";
import { html, setAttributes } from "../view/dom.js";
import { ARROWS } from "../view/player/keys.js";
import { download } from "./download.js";
import { byId, type Page, TABS } from "./page.js";

function mountTabs(page: Page): void {
  for (const [index, tab] of TABS.entries()) {
    const button = byId(`${tab}-tab`);
    button.addEventListener("click", () => page.openTab(tab));
    button.addEventListener("keydown", (event) => {
      const right = ARROWS[event.key]?.[1];
      if (!right) return;
      event.preventDefault();
      const neighbour = TABS.at((index + right) % TABS.length) ?? tab;
      page.openTab(neighbour);
      byId(`${neighbour}-tab`).focus();
    });
  }
  page.watch(
    () => [page.tab],
    () => {
      for (const tab of TABS) {
        byId(tab).hidden = tab !== page.tab;
        setAttributes(byId(`${tab}-tab`), { "aria-selected": String(tab === page.tab) });
      }
    },
  );
}

function mountLanguage(page: Page): void {
  const button = byId("language");
  button.addEventListener("click", () => {
    page.square.lang = page.language === "zh" ? "en" : "zh";
  });
  page.watch(
    () => [page.words],
    () => {
      const { labels, keys } = page.pageWords;
      const chinese = page.language === "zh";
      document.documentElement.lang = page.words.tag;
      document.title = chinese ? labels.title : `${labels.title} 魔方阵 · 幻方`;
      byId("title").replaceChildren(
        ...(chinese ? [] : [html("span", { lang: "zh-CN" }, "魔方阵 ")]),
        labels.title,
      );
      button.textContent = chinese ? "English" : "中文";
      button.lang = chinese ? "en" : "zh-CN";
      for (const element of document.querySelectorAll<HTMLElement>("[data-word]")) {
        element.textContent = labels[element.dataset.word as Label];
      }
      byId("keys").replaceChildren(
        ...keys.flatMap(([key, does]) => [html("dt", {}, key), html("dd", {}, does)]),
      );
    },
  );
}

function mountTheme(page: Page): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.square.theme === "auto" ? system.matches : page.square.theme === "dark");
  const update = () => {
    document.documentElement.dataset.theme = page.square.theme;
    byId("theme").textContent = page.pageWords.labels[isDark() ? "light" : "dark"];
  };
  byId("theme").addEventListener("click", () => {
    page.square.theme = isDark() ? "light" : "dark";
  });
  system.addEventListener("change", update);
  page.watch(() => [page.square.theme, page.words], update);
}

function mountMenu(page: Page): void {
  const menu = byId<HTMLDetailsElement>("more");
  const close = () => {
    if (menu.open && menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  };
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !menu.contains(target) || target.closest("button")) close();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  byId("download").addEventListener("click", () => download("magic-square.html"));
  byId("print").addEventListener("click", () => {
    page.openTab("learn");
    print();
  });
}

export function mountHeader(page: Page): void {
  mountTabs(page);
  mountLanguage(page);
  mountTheme(page);
  mountMenu(page);
}
