// Photographs pages and their figures into screenshots/, for an author to look over.
const book = require("./browser");

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} name @param {string} look */
async function photographFigure(page, name, look) {
  const figure = page.locator(`.running[data-live="${name}"]`);
  const save = (/** @type {string} */ what) =>
    figure.screenshot({ path: `screenshots/${name}-${look}-${what}.png` });
  const presets = await figure.locator(".presets button").all();
  for (const [index, preset] of presets.entries()) {
    await preset.click();
    await save(`preset${index + 1}`);
  }
  const menu = figure.locator(".mistake select").first(); // the game has one for each rule
  const mistakes = await menu.locator("option").count();
  for (let index = 1; index < mistakes; index++) {
    for (const preset of presets) {
      await preset.click();
      await menu.selectOption({ index });
      if (await figure.locator(".outcome .wrong").count()) break;
    }
    await save(`mistake${index}`);
  }
}

async function main() {
  /** @type {Record<string, import("./browser").Options>} */
  const looks = { wide: book.WIDE, phone: { ...book.PHONE, colorScheme: "dark" } };
  for (const file of book.pages()) {
    const stem = `screenshots/${file.replace(/\.html$/, "")}`;
    for (const [look, options] of Object.entries(looks)) {
      await book.visit(file, options, async (page) => {
        await page.screenshot({ path: `${stem}-${look}.png` });
        for (const name of book.figures(file)) await photographFigure(page, name, look);
        if (look === "wide") await page.pdf({ path: `${stem}.pdf`, format: "A4" });
      });
    }
  }
}

main().finally(book.closeBrowser);
