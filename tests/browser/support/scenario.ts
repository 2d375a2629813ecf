// One browser for all the tests of a file. ONLY, in the environment, is a pattern for the names of those to run.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Browser, Viewport } from "puppeteer-core";

import { Scope } from "./programs";
import { isFirefox, launchBrowser, Tab } from "./tab";

let browser: Browser | undefined;
after(() => browser?.close());

type Body = (scope: Scope, newTab: (device?: Viewport) => Promise<Tab>) => Promise<void>;

export function scenario(name: string, body: Body, { needsChromium = false } = {}): void {
  if (!new RegExp(process.env["ONLY"] ?? "").test(name)) return;
  void test(name, { skip: needsChromium && isFirefox && "it needs Chromium's own controls" }, () =>
    Scope.run(async (scope) => {
      const tabs: Tab[] = [];
      await body(scope, async (device) => {
        browser ??= await launchBrowser();
        const tab = await Tab.create(scope, browser, device);
        tabs.push(tab);
        return tab;
      });
      assert.deepEqual(
        tabs.flatMap((tab) => tab.faults),
        [],
      );
    }),
  );
}
