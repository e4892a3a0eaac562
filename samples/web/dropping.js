// Takes the files and folders that a visitor hands to the page.

/** Returns every file under a dropped entry, each named by its path. */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = entry.createReader();
  const files = [];
  // A reader gives a folder's entries in portions, and then none.
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const each of entries) files.push(...(await filesUnder(each)));
  }
}

/** A drop's items can be asked for only while its event lasts, so all are asked for before the first wait. */
async function filesOfDrop({ items }) {
  const dropped = [...items].filter((item) => item.kind === "file").map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : [item.getAsFile()];
  });
  return (await Promise.all(dropped)).flat();
}

/** Calls `receive` with a promise of the files, whenever some are dropped on the page or picked in a chooser. */
export function acceptFiles(choosers, receive) {
  const highlight = (on) => document.body.classList.toggle("dropping", on);
  for (const chooser of choosers) {
    chooser.onchange = () => {
      const files = [...chooser.files];
      chooser.value = ""; // Clearing it lets the same file be chosen again.
      receive(Promise.resolve(files));
    };
  }
  window.ondragleave = () => highlight(false);
  window.ondragover = (event) => {
    event.preventDefault();
    highlight(true);
  };
  window.ondrop = (event) => {
    event.preventDefault();
    highlight(false);
    if (event.dataTransfer.files.length > 0) receive(filesOfDrop(event.dataTransfer));
  };
}
