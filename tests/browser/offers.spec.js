import { expect, read, test } from "./fixtures.js";

const TRACE = read("cases/bad/warehouse-trace-as-input.txt");
const TRACED = "#######\n#..O..#\n#.@O..#\n#..O#.#\n#.....#\n#######\n\n<v\n";

test("a refused paste offers a way on @touch", async ({ yard, page }) => {
  await test.step("a trace pasted as input goes to Compare", async () => {
    await yard.paste(TRACED);
    await yard.paste(TRACE);
    await expect(yard.alert).toContainText("looks like a trace");
    await yard.button(/^Compare it with/).click();
    await expect(yard.trace).toHaveValue(TRACE);
    await yard.expectStep(1, 2);
  });

  await test.step("each of two inputs can be opened in turn", async () => {
    await yard.button("Close").click();
    await yard.paste(read("cases/bad/sand-two-headings.txt"));
    await expect(yard.alert).toContainText("several inputs");
    await yard.button(/^Open from line 2/).click();
    await yard.expectAnswers(52, 152);
    await page.goBack();
    await yard.button(/^Open from line 6/).click();
    await expect(yard.input).toHaveValue("494,15 -> 507,15\n");
  });
});

test("a link opens after a chat has escaped, wrapped and punctuated it", async ({ yard }) => {
  await yard.paste(TRACED);
  const link = await yard.share();
  await yard.paste("500,2\n");
  await yard.paste(`See "${link.replace(/[_-]/g, "\\$&").replace(/.{60}/g, "$&\n")}";`);
  await expect(yard.input).toHaveValue(TRACED);
});
