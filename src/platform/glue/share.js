// A button with data-share, data-copy or data-save acts on the text field that it names, and one
// with data-picture on an SVG. This is here because browsers allow these only during a tap.
/* global isInstalled, isIos, isMac */
async function copy(field) {
  // Plain HTTP and old web views have no clipboard object.
  const isDone = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (!isDone) field.select();
  tell("copied", isDone || document.execCommand("copy"));
}

const unlessCancelled = (instead) => (error) => error.name === "AbortError" || instead();

function share(field) {
  if (window.ludoHost) return window.ludoHost.share(field.value);
  if (!navigator.share) return copy(field);
  navigator.share({ text: field.value }).catch(unlessCancelled(() => copy(field)));
}

// An iPhone's app has no downloads, and one on the Home Screen would show the file with no way back.
const savesBySharing = isIos && isInstalled;

async function download(file) {
  if (window.ludoHost) return window.ludoHost.saveFile(file.name, file.type.split(";")[0], await base64Of(file));
  if (savesBySharing) return tell("saved", null);
  if (native) return tell("download", { name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// Android's activity calls this with the file's name, or with nothing if it could not write it.
window.ludoSaved = (name) => tell("saved", name ?? null);

const save = (field) => (savesBySharing ? shareFile : download)(new File([field.value], field.name, { type: "text/plain;charset=utf-8" }));

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split("base64,")[1] ?? ""), onerror: reject });
    reader.readAsDataURL(file);
  });
}

async function shareFile(file) {
  if (window.ludoHost) return window.ludoHost.shareFile(file.name, file.type.split(";")[0], await base64Of(file)) || window.ludoSaved();
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  navigator.share({ files: [file] }).catch(unlessCancelled(() => download(file)));
}

// The share sheets of a Mac and of many Android phones have no way to save.
requests.shareFile = ({ name, text }) => (isMac || window.ludoHost ? download : shareFile)(new File([text], name, { type: "application/json" }));

// Measured on a canvas, since the picture itself may be drawn at any size or not at all.
function fit(svg) {
  const ruler = document.createElement("canvas").getContext("2d");
  for (const text of svg?.querySelectorAll("[data-room]") ?? []) {
    const inherited = (name) => text.closest(`[${name}]`).getAttribute(name);
    const size = inherited("font-size");
    ruler.font = `${inherited("font-weight")} ${size}px ${inherited("font-family")}`;
    text.style.fontSize = `${size * Math.min(1, text.dataset.room / ruler.measureText(text.textContent).width)}px`;
  }
}

requests.fitPicture = () => fit(document.getElementById("picture"));

async function draw(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas;
}

async function picture(svg) {
  const canvas = await draw(svg);
  shareFile(new File([await new Promise((resolve) => canvas.toBlob(resolve))], svg.dataset.name, { type: "image/png" }));
}

addEventListener("click", ({ target }) => {
  for (const [name, act] of Object.entries({ copy, share, save, picture })) {
    const button = target.closest?.(`[data-${name}]`);
    if (button) act(document.getElementById(button.dataset[name]));
  }
});

requests.press = (name) => document.querySelector(`[data-testid="${name}"]`)?.click();
