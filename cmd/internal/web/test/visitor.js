/** Plays a round and solves a game, in a browser that no test can drive. Each page is given this script. */

/** @type {(selector: string, pattern: RegExp) => Promise<HTMLElement>} */
async function see(selector, pattern) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
    const element = document.querySelector(selector);
    if (element?.offsetParent && pattern.test(element.textContent)) return element;
    await new Promise((again) => setTimeout(again, 20));
  }
  throw new Error(`${selector} is not ${pattern}: ${document.body.innerText}`);
}

/** The reply is the address to visit next. */
const report = (/** @type {string} */ body) => fetch("/report", { method: "POST", body });

async function play() {
  await see("#message", /^Make/);
  for (const control of ["#hand [value='0']", "[aria-label=plus]", "#hand [value='1']"]) {
    (await see(control, /./)).click();
  }
  await see("#working", /= 103/);
  (await see("#typed", /^/)).value = "*2";
  (await see("#typing button", /Check/)).click();
  await see("#score", /^10 points/);
  await see("#best-title", /easiest/);
  (await see("#all-solutions", /./)).click();
}

async function solve() {
  await see("#map-title", /of 900/);
  await see("#count", /distinct solutions/);
  await see("#outcome", /^206 in 2 steps/);
  const next = await report("done");
  localStorage.clear();
  location.assign(await next.text());
}

addEventListener("error", ({ message }) => report(message));
(location.pathname.includes("solve") ? solve() : play()).catch((error) => report(String(error)));
