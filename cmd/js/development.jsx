/**
 * The package as a development server sees it. Before version 8, Vite's moves a package's scripts away
 * from the worker and the engine that they name, unless its entry is JSX. So this is named as if it were.
 */

export * from "./index.js";
