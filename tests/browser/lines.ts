// Stalls in a real Chromium, behind each of the links that mazechase-lines gives it.
import { setTimeout as sleep } from "node:timers/promises";

import { Scope } from "./support/programs";
import { launchBrowser, PHONE, Tab } from "./support/tab";

const STALL_MS = 100;
const SETTLING_MS = 10_000;
const SECONDS = 60;

async function measure(tab: Tab, link: string): Promise<void> {
  await tab.open(`${link}?name=Player`);
  await tab.choose("Start");
  await sleep(SETTLING_MS);
  const { gaps, lanes } = await tab.listen(SECONDS);
  const stalls = (gaps.filter((gap) => gap > STALL_MS).length * 60) / SECONDS;
  const longest = Math.max(...gaps).toFixed(0);
  console.log(
    `${link}: ${stalls.toFixed(1)} stalls a minute, the longest ${longest} ms, on ${lanes.length} WebSockets`,
  );
}

void Scope.run(async (outer) => {
  const browser = await launchBrowser();
  outer.defer(() => browser.close());
  for (const link of process.argv.slice(2))
    await Scope.run(async (scope) => measure(await Tab.create(scope, browser, PHONE), link));
});
