// Getting the decisions out of the browser.
//
// Steps mean nothing to the report on another build, so the file that they give is stored too,
// until it is downloaded. A page that has been written over can then still hand it back.

const UNSAVED = `ontogen unsaved ${location.pathname} `;

function saveFile(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  h("a", { href: url, download: name }).click();
}

function download() {
  saveFile("decisions.csv", toCsv(journal.draft.written));
  if (journal.kept) localStorage.removeItem(UNSAVED + DATA.fingerprint);
  announce("Add --decisions decisions.csv to your next ontogen build.");
}

function rememberUnsaved() {
  if (!journal.kept) return;
  if (journal.canUndo)
    localStorage.setItem(UNSAVED + DATA.fingerprint, toCsv(journal.draft.written));
  else localStorage.removeItem(UNSAVED + DATA.fingerprint);
}

function offerUnsaved() {
  const isLeftOver = (key) => key.startsWith(UNSAVED) && key !== UNSAVED + DATA.fingerprint;
  const key = journal.kept && Object.keys(localStorage).find(isLeftOver);
  $("#left-over").hidden = !key;
  $("#discard").onclick = () => {
    localStorage.removeItem(key);
    offerUnsaved();
  };
  $("#rescue").onclick = () => {
    saveFile("decisions-from-the-last-report.csv", localStorage.getItem(key));
    $("#discard").click();
  };
}
