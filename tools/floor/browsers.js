/** The oldest browsers that everything works in, by their names in esbuild and in MDN's data. */
export const FLOOR = { chrome: "87", firefox: "115", safari: "16.4" };
