// A button with data-share, data-copy or data-save acts on the text field that it names. This is
// here because browsers allow these only while a tap is being handled.
async function copy(field) {
  field.select();
  // Plain HTTP and old web views have no clipboard object.
  const isDone = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  tell("copied", isDone || document.execCommand("copy"));
}

function share(field) {
  if (window.ludoHost) return window.ludoHost.share(field.value);
  if (!navigator.share) return copy(field);
  navigator.share({ text: field.value }).catch((error) => error.name === "AbortError" || copy(field));
}

function save(field) {
  const href = URL.createObjectURL(new Blob([field.value], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: field.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

addEventListener("click", ({ target }) => {
  for (const [name, act] of Object.entries({ copy, share, save })) {
    const button = target.closest?.(`[data-${name}]`);
    if (button) act(document.getElementById(button.dataset[name]));
  }
});
