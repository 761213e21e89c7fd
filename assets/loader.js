// Streamlit runs this inline. It finds the app's routes and loads the live view from them, or says why it cannot.

/** A proxy can serve the app under a prefix that the server is never told, so the address is the only guide. */
function baseOf(page) {
  const path = location.pathname.replace(/\/+$/, "");
  return path.endsWith(`/${page}`) ? path.slice(0, -page.length - 1) : path;
}

async function causeOf(error, script) {
  const response = await fetch(script).catch(() => null);
  if (!response) return "the server is not answering. Reload the page when it is back.";
  if (response.ok && /javascript/.test(response.headers.get("Content-Type"))) {
    return `this browser could not run its script (${error.message}). It needs Safari 16, or a recent Chrome or Firefox.`;
  }
  const refusal = await response.json().catch(() => ({}));
  return refusal.message ?? `its script was not found at ${script.pathname}. A proxy must pass that address on.`;
}

export default function ({ data, parentElement }) {
  const base = baseOf(data.page);
  const address = (name) => new URL(`${location.origin}${base}/api/assets/${name}`);
  const explain = async (error) => {
    const sentence = document.createElement("p");
    sentence.setAttribute("role", "alert");
    sentence.textContent = `DAM Explorer could not start: ${await causeOf(error, address("main.js"))}`;
    parentElement.append(sentence);
    return () => sentence.remove();
  };
  // All the modules are asked for at once, and not one level of imports after another.
  const loading = ["main.js", ...data.modules.split(" ")].map((name) => import(address(name).href));
  const started = Promise.all(loading)
    .then(([{ mount }]) => mount(parentElement, data.page, base))
    .catch(explain);
  return () => started.then((unmount) => unmount());
}
