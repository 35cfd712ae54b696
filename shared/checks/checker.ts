import type { Shape } from '../geometry/shape.ts';
import { tidyVector } from '../level/edits/tidy.ts';
import { isSame } from '../level/json/same.ts';
import { DEFAULT_PLAYER, PLAYERS, type PlayerMetrics } from '../level/players.ts';
import type { Bounds } from '../math/bounds.ts';
import { ZERO } from '../math/vector.ts';
import type { Marker } from '../solids/marker.ts';
import { isMesh } from '../solids/mesh.ts';
import {
  NEIGHBOURHOOD_METRES,
  passageMetres,
  type Check,
  type Finding,
  type Problem,
  type Walk,
} from './check.ts';
import { CHECKS } from './checks.ts';
import { LevelIndex, type Placed, type SlotUpdate } from './level-index.ts';
import { trianglesOfModel } from './model-triangles.ts';
import type { Mover } from './movers.ts';
import { bodyOf } from './walk/body.ts';
import { NavMesh } from './walk/nav-mesh.ts';
import { flood, groundNear, groundOfGoal, landingUnder } from './walk/reach.ts';
import { surfaced } from './walk/surfaced.ts';
import { pictureOf, type WalkPicture } from './walk/walk-picture.ts';

/** What has changed since the last run. It is plain data, so it can cross to a worker. */
export interface LevelUpdate {
  readonly slots: readonly SlotUpdate[];
  /** By `source`. Without a shape, the model is no longer placed. */
  readonly models: readonly (readonly [source: string, shape: Shape | undefined])[];
}

export interface CheckOrder {
  readonly player: PlayerMetrics;
  /** The spawns and the goals. */
  readonly markers: readonly Marker[];
  readonly movers: readonly Mover[];
  readonly wantsPicture?: boolean;
}

export interface CheckReport {
  readonly problems: readonly Problem[];
  /** Of the checks, by id. */
  readonly titles: Readonly<Record<string, string>>;
  readonly picture?: WalkPicture;
  /** What this run had to do afresh. */
  readonly work: { readonly solids: number; readonly tiles: number };
}

type Found = readonly [Check, Finding];

/** Keeps what it has found, and after an update redoes only the neighbourhood of what changed. */
export class Checker {
  readonly #index = new LevelIndex();
  readonly #models = new Map<string, Shape>();
  readonly #found = new Map<number, readonly Found[]>();
  readonly #stale = new Set<number>();
  #changed: Bounds[] = [];
  #slotCount = 0;
  #mesh = this.#meshFor(PLAYERS[DEFAULT_PLAYER]);
  #isFresh = true;

  update({ slots, models }: LevelUpdate): void {
    for (const [source, shape] of models) {
      if (shape) this.#models.set(source, shape);
      else this.#models.delete(source);
    }
    const noteBounds = (): void => {
      for (const { slot } of this.#isFresh ? [] : slots) {
        const placed = this.#index.at(slot);
        if (placed) this.#changed.push(this.#index.boundsOf(placed));
      }
    };
    noteBounds();
    this.#index.update(slots);
    noteBounds();
    for (const { slot } of slots) {
      this.#stale.add(slot);
      this.#slotCount = Math.max(this.#slotCount, slot + 1);
    }
  }

  /** No update may come while it runs. */
  async run({ player, markers, movers, wantsPicture }: CheckOrder): Promise<CheckReport> {
    this.#noteStale(player);
    const work = { solids: this.#stale.size, tiles: -this.#mesh.tilesBuilt };
    for (const slot of this.#stale) {
      const subject = this.#index.at(slot);
      const found = subject ? this.#examine(subject, player) : [];
      if (found.length > 0) this.#found.set(slot, found);
      else this.#found.delete(slot);
    }
    this.#stale.clear();

    const mesh = this.#mesh;
    const [placed, goals] = ['spawn', 'goal'].map((kind) => markers.filter(({ marker }) => marker === kind));
    const spawns: Marker[] = [];
    for (const spawn of placed) spawns.push(await surfaced(spawn, mesh, this.#index));
    const starts = [];
    for (const { position } of spawns) starts.push(await landingUnder(mesh, position));
    const ends = [];
    for (const { position } of spawns.length > 0 ? goals : []) ends.push(await groundOfGoal(mesh, position));
    const walk: Walk = {
      mesh,
      spawns,
      goals,
      reach: await flood(
        mesh,
        starts.filter((site) => site !== undefined),
        ends,
        movers,
      ),
    };

    // How a lift or a door fits its neighbours at rest says little, since it does not stay there.
    const moving = new Set(movers.map(({ id }) => id));
    const found = [...this.#found]
      .toSorted(([a], [b]) => a - b)
      .flatMap(([, own]) => own)
      .filter(([, { ids }]) => !ids.some((id) => moving.has(id)));
    const problems: Problem[] = [];
    for (const check of CHECKS) {
      const findings =
        (await check.ofWalk?.(walk)) ?? found.filter(([by]) => by === check).map(([, finding]) => finding);
      const kept: Finding[] = [];
      for (const finding of findings) if (await matters(finding, walk)) kept.push(finding);
      for (const alike of Map.groupBy(kept, (finding) => finding.likeness ?? finding).values())
        problems.push(problemOf(check, alike));
    }
    work.tiles += mesh.tilesBuilt;
    const titles = Object.fromEntries(CHECKS.map(({ id, title }) => [id, title]));
    return {
      problems,
      titles,
      work,
      picture: wantsPicture ? pictureOf(walk.reach, spawns[0]?.position ?? ZERO) : undefined,
    };
  }

  #noteStale(player: PlayerMetrics): void {
    const changed = this.#changed;
    this.#changed = [];
    this.#isFresh = false;
    // Past a point, looking for neighbours costs more than starting again.
    if (!isSame(player, this.#mesh.body.player) || changed.length > 64 + this.#slotCount / 4) {
      this.#mesh = this.#meshFor(player);
      for (let slot = 0; slot < this.#slotCount; slot++) this.#stale.add(slot);
      return;
    }
    for (const bounds of changed) {
      this.#mesh.forget(bounds);
      for (const { slot } of this.#index.near(bounds, passageMetres(player) + NEIGHBOURHOOD_METRES))
        this.#stale.add(slot);
    }
  }

  #examine(subject: Placed, player: PlayerMetrics): Found[] {
    const index = this.#index;
    const neighbours = index
      .near(index.boundsOf(subject), NEIGHBOURHOOD_METRES)
      .filter((other) => other !== subject);
    const ask = (supersedes: true | undefined): Found[] =>
      CHECKS.filter((check) => check.supersedes === supersedes).flatMap((check) =>
        (check.ofSolid?.(subject, { index, player, neighbours }) ?? []).map((finding): Found => [
          check,
          finding,
        ]),
      );
    const first = ask(true);
    return first.length > 0 ? first : ask(undefined);
  }

  #meshFor(player: PlayerMetrics): NavMesh {
    return new NavMesh({
      index: this.#index,
      body: bodyOf(player),
      trianglesOf: (placed, bounds) => {
        const shape = isMesh(placed.solid) ? this.#models.get(placed.solid.source) : undefined;
        return shape ? trianglesOfModel(shape, placed, bounds) : [];
      },
    });
  }
}

function problemOf({ id, severity }: Check, alike: readonly Finding[]): Problem {
  const [{ message, position, fix }] = alike;
  return {
    check: id,
    severity,
    message: alike.length > 1 ? `${message} And ${alike.length - 1} more like it.` : message,
    position: tidyVector(position),
    ids: [...new Set(alike.flatMap(({ ids }) => ids))],
    fix: alike.length > 1 ? undefined : fix,
  };
}

/** Until there is a spawn to start from, any ground counts as reached. */
async function matters({ approaches, seenFrom }: Finding, { mesh, reach }: Walk): Promise<boolean> {
  if (seenFrom && reach.reached.size > 0) {
    const grounds = await groundNear(mesh, seenFrom, 2 * mesh.body.radius, [-Infinity, seenFrom[1]]);
    return grounds.some(({ island }) => reach.reached.has(island));
  }
  if (!approaches) return true;
  const { radius, knee } = mesh.body;
  let isReached = reach.reached.size === 0;
  for (const point of approaches) {
    const grounds = await groundNear(mesh, point, radius, [point[1] - knee, point[1] + knee]);
    if (grounds.length === 0) return false;
    isReached ||= grounds.some(({ island }) => reach.reached.has(island));
  }
  return isReached;
}
