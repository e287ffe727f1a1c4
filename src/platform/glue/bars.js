// Gives the system's bars the colour of the table.
requests.matchBars = () => {
  const colour = getComputedStyle(document.documentElement).backgroundColor;
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  const isLight = 0.3 * red + 0.6 * green + 0.1 * blue > 128;
  for (const meta of document.querySelectorAll("[name=theme-color]")) meta.content = colour;
  window.ludoHost?.paintBars(red, green, blue, isLight);
  if (native) tell("lightBars", isLight);
};

// Until a table is chosen, it follows the device.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", requests.matchBars);
