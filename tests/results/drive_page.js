// Uses the evidence page as a reader would, and writes down what is then shown.
(() => {
  const visibleAfter = (text, verdict) => {
    document.getElementById("search").value = text;
    document.getElementById("verdict").value = verdict;
    document.getElementById("search").dispatchEvent(new Event("input", { bubbles: true }));
    const visible = [...document.querySelectorAll("details")].filter((row) => row.offsetHeight > 0);
    return visible.map((row) => row.querySelector("b").textContent).join(" ");
  };
  const seen = [
    document.title,
    `images ${document.images.length}`,
    `open ${document.querySelector("details[open]").id}`,
    visibleAfter("", ""),
    visibleAfter("NEEDLE", ""),
    visibleAfter("<img onerror", ""),
    visibleAfter("", "open"),
    document.getElementById("shown").value,
  ];
  document.body.textContent = `seen: ${seen.join(" | ")}`;
})();
