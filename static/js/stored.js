// The offline copy, as the page and the service worker both know it.

/** Name the cache of files. It has the scope, since other copies of the game may share an origin. */
export const filesOf = (scope) => `president:${scope}:files`;
