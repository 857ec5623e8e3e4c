/** A request that was turned down, by the server or by the page itself. */
export class Refusal extends Error {
  /** @param {string} code @param {string} [reason] @param {object} [params] */
  constructor(code, reason = code, params = {}) {
    super(reason);
    this.code = code;
    this.reason = reason;
    this.params = params;
  }
}
