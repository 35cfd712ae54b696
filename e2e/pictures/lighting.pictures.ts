import { picture } from './picture.ts';

picture('lighting', {
  whole: true,
  windowSize: { width: 1180, height: 620 },
  view: { mode: 'lit' },
  camera: { eye: [9, 5, 12], target: [-1, 2.5, -2] },
  async prepare(page) {
    const typed = {
      'Sun azimuth': '215',
      'Sun elevation': '24',
      'Sun intensity': '1.8',
      'Sun colour': '#ffd9a8',
      'Sky intensity': '0.4',
    };
    for (const [name, text] of Object.entries(typed)) {
      await page.getByRole('textbox', { name, exact: true }).fill(text);
      await page.keyboard.press('Enter');
    }
    await page.getByLabel('Lighting quality').scrollIntoViewIfNeeded();
  },
});
