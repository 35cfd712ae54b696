import { expect, test } from 'vitest';
import { ScrollReader } from './wheel.ts';

const event = (timeStamp: number, deltaX: number, deltaY: number, more = {}) => ({
  timeStamp,
  deltaX,
  deltaY,
  deltaMode: 0,
  ctrlKey: false,
  ...more,
});

test('a stroke that starts gently or goes aslant is a trackpad until it ends', () => {
  const reader = new ScrollReader();
  const events = [
    event(0, 0, 1),
    event(16, 0, 120),
    event(1000, 0, 100),
    event(1016, 0, 2),
    event(2000, 9, 30),
  ];
  expect(events.map((each) => reader.read(each, false).source)).toEqual([
    'trackpad',
    'trackpad',
    'wheel',
    'wheel',
    'trackpad',
  ]);
});

test('Ctrl+wheel is a pinch unless the key is really down', () => {
  const sources = [false, true].map(
    (isDown) => new ScrollReader().read(event(0, 0, 100, { ctrlKey: true }), isDown).source,
  );
  expect(sources).toEqual(['pinch', 'wheel']);
});

test('a wheel that counts in lines is a wheel', () => {
  expect(new ScrollReader().read(event(0, 0, 3, { deltaMode: 1 }), false)).toEqual({
    source: 'wheel',
    x: 0,
    y: 99,
  });
});
