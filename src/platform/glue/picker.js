// Files are picked with the web view's own picker, since Dioxus has none for a phone.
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
  // Unlike file.text(), this honours the byte order mark of UTF-16.
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve({ Ok: reader.result }), onerror: () => resolve({ Err: "unreadable" }) });
    reader.readAsText(file);
  });
};
