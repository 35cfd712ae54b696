import type { Page } from '@playwright/test';
import { handsOn } from '../fixture/hands.ts';
import { block, levelOf } from '../fixture/level-text.ts';
import { picture } from './picture.ts';

async function openBlock(page: Page, fields: object, tool: string): Promise<void> {
  const text = levelOf(block('house', { position: [0, 1.5, 0], size: [4, 3, 3], ...fields }));
  await page.evaluate(async (level) => {
    await window.formwork.open(level);
    window.formwork.setCamera({ eye: [3.6, 4.6, 6], target: [0, 1.4, 0] });
    window.formwork.select(['house']);
  }, text);
  await page.keyboard.press(tool);
}

picture('clip-tool', {
  whole: true,
  windowSize: { width: 1180, height: 680 },
  async prepare(page) {
    await openBlock(page, { clips: [[-3, 4, 0, 6]] }, 'c');
    await handsOn(page).drag([1.95, 1.5, 1.5], [0.05, 2.95, 1.5]);
  },
});

picture('reshape-tool', {
  async prepare(page) {
    await openBlock(page, {}, 'v');
    const hands = handsOn(page);
    await hands.drag([2, 3, 0], [0.5, 3, 0]);
    await hands.click([0.5, 3, 0]);
  },
});
