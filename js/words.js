// What the page says without the engine: the `page-` messages of py/lucie/words/en.ftl.

/** @param {string} name @param {Record<string, string | number>} values */
export const say = (name, values = {}) =>
  WORDS[name].replace(/\{(\w+)\}/g, (_, variable) => `${values[variable]}`);
