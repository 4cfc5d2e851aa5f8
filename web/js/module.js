// The page's WebAssembly comes in two parts. The first has what Home and Classic run, and a stub for each other
// function. `xtask/split.js` makes them.
import { finishStart, getImports } from "@page";

export class PageModule {
  /** @type {WebAssembly.Exports} */
  #exports = {};
  #readRestNow;
  isWhole = false;

  /** @param {() => BufferSource} readRestNow for a stub that is called before the rest has been added */
  constructor(readRestNow) {
    this.#readRestNow = readRestNow;
  }

  /**
   * @param {(imports: WebAssembly.Imports) => Promise<WebAssembly.WebAssemblyInstantiatedSource>} instantiate
   * @returns {Promise<() => unknown>} what runs the page
   */
  async loadFirst(instantiate) {
    const stubs = new Proxy({}, { get: (_, name) => this.#callThroughStub.bind(this, Number(name)) });
    const { instance, module } = await instantiate({ ...getImports(), [STUBS.module]: stubs });
    this.#exports = instance.exports;
    return () => finishStart(instance, module);
  }

  /** @param {WebAssembly.Module} rest */
  async addRest(rest) {
    await WebAssembly.instantiate(rest, { primary: this.#exports });
    this.isWhole = true;
  }

  /**
   * @param {number} place a stub's name is its place in a table, where the rest puts the real function
   * @param {unknown[]} values
   */
  #callThroughStub(place, ...values) {
    console.debug(`Stub ${place} waits for the rest of the page.`);
    new WebAssembly.Instance(new WebAssembly.Module(this.#readRestNow()), { primary: this.#exports });
    this.isWhole = true;
    return /** @type {WebAssembly.Table} */ (this.#exports[STUBS.table]).get(place)(...values);
  }
}
