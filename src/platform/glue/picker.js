// A native window picks files with its web view's own picker, since Dioxus has none for a phone.
/* global base64Of */
addEventListener("click", (event) => {
  if (event.target.type !== "file") return;
  // Without this, picking the same file again would be no change.
  event.target.value = "";
  // Dioxus would cancel the click.
  if (native) event.stopPropagation();
}, true);

// Answers as serde writes an Option of a Result.
window.ludoReadFile = async (id, mostBytes) => {
  const [file] = document.querySelector(`[data-testid="${id}"]`).files;
  if (!file) return null;
  if (file.size > mostBytes) return { Err: "too-large" };
  return base64Of(file).then((text) => ({ Ok: text }), () => ({ Err: "unreadable" }));
};
