// The messages between an iframe and the page around it.

export function post(magicSquare: string, fields: object): void {
  // Any origin may hear this: it tells nothing that the frame's own address does not, but for a score.
  if (parent !== window) parent.postMessage({ magicSquare, ...fields }, "*");
}

export function onParentMessage(hear: (message: Record<string, unknown>) => void): void {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && parent !== window) hear(data ?? {});
  });
}
