/** Runs in the page: no worker gets a job until `releaseWorkers()`, and `workers` lists the address of each that has answered. */
export function slowWorkers() {
  const released = new Promise((resolve) => {
    window.releaseWorkers = resolve;
  });
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => data.result && window.workers.push(address));
    }
    postMessage(message) {
      released.then(() => super.postMessage(message));
    }
  };
}
