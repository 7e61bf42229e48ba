export default {
  base: "./",
  build: { rolldownOptions: { input: ["index.html", "deck.html", "quiz.html"] } },
};
