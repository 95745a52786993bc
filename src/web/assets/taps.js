// A finger that bounces must not send a change twice, nor press what the first tap put under it.

import * as session from "./session.js";

const KEPT = "tapped";
/** In milliseconds, and in pixels. */
const [SOON, NEAR] = [700, 32];

/** @type {number[]} When and where the last tap that sent something was. It outlives its page. */
let last = session.recall(KEPT) || [0, 0, 0];

/** @param {MouseEvent} tap one that sends something */
export function remember(tap) {
  last = [Date.now(), tap.clientX, tap.clientY];
  session.keep(KEPT, last);
}

/** @param {MouseEvent} tap */
export function isBounce(tap) {
  const [when, x, y] = last;
  const isByKeyboard = tap.detail === 0;
  const isNear = Math.hypot(tap.clientX - x, tap.clientY - y) < NEAR;
  return !isByKeyboard && isNear && Math.abs(Date.now() - when) < SOON;
}
