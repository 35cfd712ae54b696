import { picture } from './picture.ts';

picture('four-views', {
  view: { layout: 'four' },
  windowSize: { width: 1400, height: 760 },
  prepare: (page) =>
    page.evaluate(async () => {
      const { formwork } = window;
      await formwork.run('view.frameAll');
      formwork.select([formwork.pick(...formwork.project([0, 1, 0], 'top'))!]);
    }),
});
