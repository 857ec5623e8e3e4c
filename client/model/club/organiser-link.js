import { RoomSocket } from "../../net/socket.js";

/** @import { Refusal } from "../../net/refusal.js" */
/** @import { Listener } from "../../net/socket.js" */

/** How a session opens its socket when it comes from an organiser's link.
 * @param {string} code @param {string | undefined} key @param {(refusal?: Refusal) => void} report */
export function openingWithKey(code, key, report) {
  const onKeyAnswer = (/** @type {Refusal | undefined} */ refusal) => {
    key = undefined;
    report(refusal);
  };
  return (/** @type {Listener} */ listener, /** @type {string | undefined} */ claim) =>
    new RoomSocket(code, false, { ...listener, onKeyAnswer }, claim, key);
}
