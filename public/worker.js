// Runs the wasm module that this worker is named after: `lists` or `music`.
// A message is [function, ...arguments]. Its answer is the result, or null if anything failed.

const ready = import(`./decrypt-${self.name}.js`).then(async (module) => {
  await module.default();
  return module;
});

/** @param {MessageEvent<[string, ...unknown[]]>} message */
self.onmessage = async ({ data: [name, ...values] }) => {
  try {
    const result = (await ready)[name](...values);
    self.postMessage(result, { transfer: result instanceof Float32Array ? [result.buffer] : [] });
  } catch {
    self.postMessage(null);
  }
};
