// The link to what is on screen, and its QR code.

import { encode } from "uqr";
import { svg } from "../view/dom.js";

/** It holds 1,273 characters. A denser code is too fine for a phone to read off a screen. */
const LARGEST_QR_VERSION = 25;
/** The white border that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Whether only this computer can open the page's address. */
export function isLocal(): boolean {
  const { protocol, hostname } = location;
  return (
    !protocol.startsWith("http") || /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname)
  );
}

/** From file:// Firefox gives `null` as the origin, so this does not use that. */
export function ownAddress(): string {
  return `${location.protocol}//${location.host}${location.pathname}`;
}

export function publicLink(address: string): string | undefined {
  return isLocal() ? undefined : `${ownAddress()}#${address}`;
}

/** `side` is in modules, each one unit of `drawing`. There is none if the link is too long. */
export function qrCode(link: string): { side: number; drawing: SVGElement } | undefined {
  let modules: boolean[][];
  try {
    modules = encode(link, { border: QUIET_ZONE, maxVersion: LARGEST_QR_VERSION, boostEcc: true }).data;
  } catch {
    return undefined;
  }
  const side = modules.length;
  const d = modules.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  // Black on white in either theme, since not every scanner reads the reverse.
  const paper = svg("rect", { width: side, height: side, fill: "#fff" });
  return {
    side,
    drawing: svg("g", { "shape-rendering": "crispEdges" }, paper, svg("path", { d, fill: "#000" })),
  };
}
