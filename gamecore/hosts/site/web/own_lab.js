// Each pupil of the device has files of their own in the lab, and sees only those. Python's
// pupil prompt asks who is there, on a page of its own. This only reads the answer.
const TOUCH_EVERY_MS = 20_000;
const STYLE = `
#whose { display: flex; gap: 0 12px; align-items: center; justify-content: flex-end; height: 36px;
  padding: 0 12px; background: #f8f3ec; color: #111; font: 14px system-ui; }
#whose p { margin: 0; }
#whose button { min-height: 32px; padding: 0 12px; font: inherit; cursor: pointer; }
body:has(#whose) > #main { top: 36px; }
.gc-veiled > :not(#whose) { display: none !important; }
.gc-veiled > #whose { flex-direction: column; gap: 18px; justify-content: center; height: 100vh; font-size: 20px; }
.gc-veiled > #whose button { min-height: 48px; padding: 0 24px; }`;

// `lab` has root, words, language, query, saveAll() and isSaved(). Returns the end of the name
// of this pupil's storage.
async function enterLab(lab) {
  const { root, words } = lab;
  const [tabs, prompt] = [otherTabs(root), new URL(words.signInPage + lab.query, root)];
  const keep = (entry) => write(root, tabs, [{ entries: [entry], needs: [entry.owner] }]);
  const [entries, owner] = [await readAll(root), await signedIn(root)];
  if (!owner?.wasAsked) return new Promise(() => location.replace(prompt));

  // This piece also counts as work. The first pupil gets the storage from before each had their own.
  const name = `2/work/${owner.key}/code`;
  let files = labOf(entries.find((each) => each.name === name));
  if (files === undefined) {
    files = entries.map(labOf).includes("") ? owner.key : "";
    const content = new TextEncoder().encode(JSON.stringify({ format: 1, files }));
    await keep({ name, row: { owner: owner.key, name: "code", changed: 1000 * Date.now(), content }, owner: owner.seat.owner });
  }

  let [touched, isVeiled, isLeaving] = [0, undefined, false];
  const setSeen = async (seen) => {
    const now = await signedIn(root, touched);
    if (now?.key !== owner.key) return;
    touched = 1000 * seen;
    await keep({ ...now.seat, row: { ...now.seat.row, seen } });
  };
  const touch = ({ target } = {}) => {
    const isDue = Math.abs(Date.now() - touched) > TOUCH_EVERY_MS && !bar.contains(target);
    if (isDue) setSeen(Date.now() / 1000).catch(console.warn);
  };
  const goOn = async (address) => {
    await lab.saveAll();
    isLeaving = lab.isSaved();
    if (isLeaving) location.replace(address);
  };
  const signOut = async () => {
    await setSeen(0);
    await goOn(prompt);
  };
  const bar = make("div", { id: "whose" });
  const veil = (veiled) => {
    if (isVeiled === (isVeiled = veiled)) return;
    document.body.classList.toggle("gc-veiled", veiled);
    bar.innerHTML = veiled ? `<p>${words.who}</p>` : owner.welcome[lab.language].name;
    // In another tab, so that this one's variables and any unsaved code stay.
    const signIn = { textContent: words.signIn, onclick: () => open(`${prompt}#lab`) };
    bar.append(make("button", veiled ? signIn : { textContent: words.notYou, onclick: signOut }));
    dispatchEvent(new Event("resize"));
  };
  const look = async () => {
    const now = await signedIn(root, touched).catch(() => Date.now() - touched < BREAK_MS && !isVeiled && owner);
    veil(now?.key !== owner.key);
    if (isVeiled && now && !document.hidden && !isLeaving) await goOn(location.pathname + lab.query);
  };
  while (!document.body) await pause(10);
  document.head.append(make("style", { textContent: STYLE }));
  document.body.prepend(bar);
  keepLooking(root, look);
  for (const kind of ["pointerdown", "keydown", "input"]) addEventListener(kind, touch, true);
  // JupyterLab would ask about a change that is only its own, such as a kernel's start.
  addEventListener("beforeunload", (event) => isLeaving && event.stopImmediatePropagation(), true);
  touch();
  return files;
}
