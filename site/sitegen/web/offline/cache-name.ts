/** Has the site's path in it, so that two courses on one host keep apart. */
export const cacheNameFor = (root: string | URL) => `course ${new URL(root).pathname}`;
