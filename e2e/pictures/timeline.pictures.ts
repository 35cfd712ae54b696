import { picture } from './picture.ts';

picture('timeline', {
  sample: 'harbour.level.json',
  whole: true,
  windowSize: { width: 1180, height: 720 },
  camera: { eye: [17, 11, 21], target: [0, 2, 0.5], fov: 42 },
  async prepare(page) {
    await page.evaluate(() => window.formwork.run('view.timeline'));
    const row = page.getByRole('option', { name: 'Lift: Position Y' });
    await row.getByText('Lift').click();
    await row.getByTitle('at 8 s').click();
  },
});
