import { picture } from './picture.ts';

picture('play', {
  whole: true,
  windowSize: { width: 1180, height: 640 },
  async prepare(page) {
    await page.evaluate(() => window.formwork.run('play.start'));
    await page.keyboard.press('KeyT');
  },
});
