/** Where the site is hosted: here, on a host that only serves files. */

export const standalone = true;

if ("serviceWorker" in navigator) {
  // A page must not mix two versions. All that it shows is in its address or in storage.
  let hasVersion = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hasVersion) location.reload();
    hasVersion = true;
  });
  // Without it the site still works, while there is a network.
  const register = () => navigator.serviceWorker.register("offline.js").catch(() => {});
  register();
  addEventListener("engine", register); // in case the first try failed for want of it
}
