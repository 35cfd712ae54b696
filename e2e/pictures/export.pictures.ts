import { picture } from './picture.ts';

picture('export', {
  windowSize: { width: 1024, height: 640 },
  whole: true,
  async prepare(page) {
    await page.keyboard.press('ControlOrMeta+E');
    await page.getByRole('dialog', { name: 'Export' }).waitFor();
  },
});
