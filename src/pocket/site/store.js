// The pocket's files in IndexedDB, a block at a time. It is a script of the worker's.

/* exported Store */

/**
 * @typedef {object} State
 * @property {number} commits how many there have been, so that a second writer is noticed
 * @property {number} playedAt when a sheet that is still open was last written on, or 0
 */

class Store {
  /** @param {IDBDatabase} database */
  constructor(database) {
    this.database = database;
  }

  /** @param {string} root the app's folder. Others on the same host have stores of their own */
  static async open(root) {
    const opening = indexedDB.open(`whist ${root}`, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("blocks", { keyPath: ["file", "index"] });
      opening.result.createObjectStore("state");
    };
    const database = await Store.result(opening);
    database.onversionchange = () => database.close();
    return new Store(database);
  }

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  static result(request) {
    return new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /**
   * @param {IDBTransaction} [transaction]
   * @returns {Promise<State>}
   */
  async state(transaction = this.database.transaction("state")) {
    const stored = await Store.result(transaction.objectStore("state").get("state"));
    return stored || { commits: 0, playedAt: 0 };
  }

  /** @returns {Promise<[Block[], State]>} the blocks, by file and in order */
  read() {
    const transaction = this.database.transaction(["blocks", "state"]);
    const blocks = Store.result(transaction.objectStore("blocks").getAll());
    return Promise.all([blocks, this.state(transaction)]);
  }

  /**
   * Stores all of the blocks or none. It settles once they would outlast a loss of power.
   * @param {Block[]} blocks
   * @param {State} state
   * @returns {Promise<boolean>} false if somebody else has written since the commit before
   */
  write(blocks, state) {
    const names = ["blocks", "state"];
    const transaction = this.database.transaction(names, "readwrite", { durability: "strict" });
    const [stored, states] = names.map((name) => transaction.objectStore(name));
    const before = states.get("state");
    let isNext = false;
    before.onsuccess = () => {
      isNext = (before.result ? before.result.commits : 0) === state.commits - 1;
      if (!isNext) return;
      for (const block of blocks) {
        if (block.bytes.length > 0) stored.put(block);
        else stored.delete([block.file, block.index]);
      }
      states.put(state, "state");
    };
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(isNext);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
