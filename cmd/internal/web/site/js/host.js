/** Where the site is hosted: here, on "numbers serve". The static site has its own copy of this file. */

/** @type {boolean} */
export const standalone = false;
