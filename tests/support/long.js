/** The options of a test that is too slow for every run, and so runs only under `npm test -- long`. */
export const LONG = { skip: !process.env.TILEFALL_LONG && "a long run: npm test -- long" };
