// The DevTools protocol: input that Playwright lacks, and calls that take one round trip.

const sessions = new WeakMap();

export async function send(page, method, parameters) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return (await sessions.get(page)).send(method, parameters);
}

/** Runs `act(game, argument)` in the page. It costs a fraction of a locator's `evaluate`. */
export async function inGame(page, act, argument) {
  const expression = `(${act})(document.querySelector("tile-fall"), ${JSON.stringify(argument)})`;
  const options = { expression, awaitPromise: true, returnByValue: true };
  const { result, exceptionDetails } = await send(page, "Runtime.evaluate", options);
  if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
  return result.value;
}
