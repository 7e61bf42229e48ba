// A phone's screen has room for a few lines under the board. A longer message scrolls into view.

/** As far as the board stays in view too. */
function revealMessage(workspace: Element): void {
  const [board, message] = [".board", ".caption"].map((part) =>
    workspace.querySelector(`:scope > ${part}`)?.getBoundingClientRect(),
  );
  const top = board && message ? Math.min(message.bottom - innerHeight, board.top) : 0;
  if (top > 0) scrollBy({ top });
}

export function keepMessageInView(): void {
  const listener = ({ target }: Event) => {
    const workspace = (target as Element).closest(".board, button")?.closest(".workspace");
    if (workspace) requestAnimationFrame(() => revealMessage(workspace));
  };
  // The press may take its own button away.
  document.addEventListener("click", listener, true);
}
