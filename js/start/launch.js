// Runs only in the index.html of a checkout: on to the built game, if there is one.

const probe = document.createElement("script");
probe.src = "dist/built.js";
probe.onload = () =>
  location.replace((location.protocol === "file:" ? "dist/lucie.html" : "dist/") + location.hash);
probe.onerror = () => {
  document.body.setAttribute("data-state", "error");
  document.getElementById("unbuilt")?.removeAttribute("hidden");
};
document.head.append(probe);
