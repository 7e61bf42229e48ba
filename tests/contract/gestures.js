// Random things to do in an activity. Each is chosen among what is on screen, as a reader would.

/** A linear congruential generator, which gives the same run for a seed on every machine. */
export function chooser(seed) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 7);
  return (items) => {
    state = Math.imul(state, 1664525) + 1013904223;
    return items[(state >>> 8) % items.length];
  };
}

const TYPED = ["1", "5", "5", "1", "12", "0", "-3", "1/2", "x", "2x", "abc", "8 1 6"];
const SQUARES = ["8 1 6\n3 5 7\n4 9 2", "x 1 _\n_ _ 7\n_ _ 2", "0 9 0\n3 0 8\n7 0 2", "1 2\n3 4 5"];
const FIELDS = ["4", "7", "15", "12", "2008", "2 4 6 8 10 12 14 16 18", "many", ""];
const KEYS = ["ArrowRight", "ArrowLeft", "PageDown", "PageUp", "Home", "End", "Escape", "Control+z"];

/** What sets the question, where a cell or a tile answers it. */
const SETTERS = ".setup *, .choice *, #picker *, .text-box *, .clues *, select, input";
const BUTTONS = "button:not([data-line], [part~=tile], .pad *, :disabled), summary, [type=checkbox]";

async function pressOn(target, { touch, double }) {
  if (double) await target.dblclick({ force: true });
  else await target[touch ? "tap" : "click"]({ force: true });
}

async function pressing(target, choose, touch) {
  const double = choose([false, false, false, true]);
  await pressOn(target, { touch, double });
  return { name: double ? "press twice" : "press", isSeveral: double };
}

/** Each kind has its targets, how often it is chosen, and what it does to one of them. */
const KINDS = [
  [BUTTONS, 4, pressing],
  [
    "[role=grid] [part~=cell]:not([contenteditable]), .answer, [part~=tile]:not([aria-disabled])",
    6,
    pressing,
  ],
  [".pad button", 1, async (...given) => ({ ...(await pressing(...given)), isSeveral: true })],
  [
    "[part~=cell][contenteditable]",
    5,
    async (target, choose, touch, page) => {
      const typed = choose(TYPED);
      const place = await target.evaluate((cell) => probe.find("[part~=cell]").indexOf(cell));
      await pressOn(target, { touch });
      await page.keyboard.type(`${typed}\n`);
      return { name: `type ${typed} into`, typed, place };
    },
  ],
  [
    "textarea, input[type=text]",
    2,
    async (target, choose) => {
      const text = choose((await target.evaluate((field) => field.matches("textarea"))) ? SQUARES : FIELDS);
      await target.fill(text);
      await target.evaluate((field) => field.blur());
      return { name: `fill with ${JSON.stringify(text)}` };
    },
  ],
  [
    "select",
    1,
    async (target, choose) => {
      const value = choose(
        await target.evaluate((list) =>
          [...list.options].filter(({ selected }) => !selected).map(({ value }) => value),
        ),
      );
      await target.selectOption(value);
      return { name: `choose "${value}" in` };
    },
  ],
  [
    "[part~=caption]",
    2,
    async (_target, choose, _touch, page) => {
      const key = choose(KEYS);
      await page.keyboard.press(key);
      return { name: `press ${key} beside`, isSeveral: true };
    },
  ],
];

/** Does one gesture, and describes it. `isSeveral` means that one Undo need not take it back. */
export async function gesture(page, choose, touch) {
  const selectors = KINDS.map(([selector]) => selector);
  const counts = await page.evaluate((all) => all.map((one) => probe.find(one).length), selectors);
  const kind = choose(KINDS.flatMap(([, weight], kind) => (counts[kind] ? Array(weight).fill(kind) : [])));
  const index = choose([...Array(counts[kind]).keys()]);
  const target = await page.evaluateHandle(
    ([one, index]) => probe.find(one)[index],
    [selectors[kind], index],
  );
  const { label, sets } = await target.evaluate(
    (element, setters) => ({
      label: (element.ariaLabel || element.id || element.textContent).trim().slice(0, 30),
      sets: element.matches(setters),
    }),
    SETTERS,
  );
  const done = await KINDS[kind][2](target.asElement(), choose, touch, page);
  return { ...done, label, sets, name: `${done.name} "${label}" (${index})` };
}
