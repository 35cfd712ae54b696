import type { Change, Group } from '../level/change.ts';
import type { LevelDocument } from '../level/document.ts';
import { groupsAround } from '../level/groups/census.ts';
import { isSame } from '../level/json/same.ts';
import { poseInto, poseOutOf, type Pose } from '../level/pose.ts';
import { bindTracks, evaluate, tracksByTarget, type BoundTrack } from '../level/timeline/bound-track.ts';
import { checkRecord } from '../level/timeline/check-tracks.ts';
import { GROUP_AT_REST } from '../level/timeline/property-path.ts';
import { isMotion, type Timeline } from '../level/timeline/timeline.ts';
import type { Solid } from '../solids/solid.ts';
import { groupMotion } from './group-motion.ts';

/** A record that the timeline changes, by its own tracks or through its group or its placement. */
export interface Actor {
  readonly slot: number;
  readonly rest: Solid;
  /** Its tracks of all but its position and rotation. */
  readonly shaping: readonly BoundTrack[];
  /** Its record with only those applied. This and `now` stay the same objects while their numbers do. */
  form: Solid;
  now: Solid;
}

interface Role extends Actor {
  readonly motion: readonly BoundTrack[];
  /** The frame that its own pose is in. */
  readonly carrier: { readonly now: Pose } | undefined;
  /** For a part of a placement: its pose in that. */
  readonly local?: Pose;
}

interface MovingGroup {
  readonly group: Group;
  readonly tracks: readonly BoundTrack[];
  readonly outer: MovingGroup | undefined;
  now: Pose;
}

/** Where on the timeline a run of so many seconds ends. */
export const wrapSeconds = ({ duration }: Timeline, seconds: number, loops: boolean): number =>
  loops ? seconds % duration : Math.min(seconds, duration);

/** A level's tracks, bound to its records as they are now. It costs what is animated, and only reads the level. */
export class Animation {
  readonly #roles = new Map<number, Role>();
  /** Each after the one around it. */
  readonly #groups = new Map<string, MovingGroup>();

  constructor(document: LevelDocument) {
    const { solids, groups } = tracksByTarget(document.settings.timeline.tracks);
    const carrierIn = (id: string | undefined): MovingGroup | undefined => {
      const nearest = groupsAround(document.groups, id).find((each) => groups.has(each));
      const group = nearest === undefined ? undefined : document.groups.get(nearest);
      if (group && !this.#groups.has(group.id)) {
        const tracks = bindTracks(GROUP_AT_REST, groups.get(group.id)!);
        this.#groups.set(group.id, { group, tracks, outer: carrierIn(group.parent), now: GROUP_AT_REST });
      }
      return group && this.#groups.get(group.id);
    };
    const cast = (rest: Solid): void => {
      const slot = document.slotOf(rest.id)!;
      if (this.#roles.has(slot)) return;
      const tracks = bindTracks(rest, solids.get(rest.id) ?? []);
      const { motion = [], shaping = [] } = Object.groupBy(tracks, ({ track }) =>
        isMotion(track) ? 'motion' : 'shaping',
      );
      const role = { slot, rest, form: rest, now: rest, motion, shaping, carrier: carrierIn(rest.group) };
      this.#roles.set(slot, role);
      for (const partSlot of document.partSlotsOf(rest)) {
        const part = document.at(partSlot)!;
        const still = { rest: part, form: part, now: part, motion: [], shaping: [] };
        this.#roles.set(partSlot, { slot: partSlot, ...still, carrier: role, local: poseInto(rest, part) });
      }
    };
    for (const id of solids.keys()) {
      const record = document.get(id);
      if (record) cast(record);
    }
    for (const id of groups.keys()) {
      const moving = carrierIn(id);
      if (moving && !moving.outer) document.groups.recordsIn(id).forEach(cast);
    }
  }

  get actors(): Actor[] {
    return [...this.#roles.values()];
  }

  actorAt(slot: number): Actor | undefined {
    return this.#roles.get(slot);
  }

  /** Whether it must be made again after this change to `document`. */
  isOutdatedBy({ solids, settings }: Change, document: LevelDocument): boolean {
    const isCarried = (record: Solid | undefined): boolean =>
      groupsAround(document.groups, record?.group).some((id) => this.#groups.has(id));
    return (
      settings !== undefined || solids.some(({ slot, after }) => this.#roles.has(slot) || isCarried(after))
    );
  }

  /** Brings every actor to a time, and gives those that changed. */
  advance(seconds: number): Actor[] {
    for (const moving of this.#groups.values())
      moving.now = groupMotion(
        moving.group,
        evaluate(GROUP_AT_REST, moving.tracks, seconds),
        moving.outer?.now,
      );
    const changed: Actor[] = [];
    for (const role of this.#roles.values()) {
      const { rest, now, carrier } = role;
      const form = role.shaping.length > 0 ? formAt(role, seconds) : rest;
      const own = role.local ?? evaluate<Pose>(poseOf(rest), role.motion, seconds);
      const { position, rotation } = carrier ? poseOutOf(carrier.now, own) : own;
      if (form === role.form && isSame(position, now.position) && isSame(rotation, now.rotation)) continue;
      role.form = form;
      const isAtRest = form === rest && isSame(position, rest.position) && isSame(rotation, rest.rotation);
      role.now = isAtRest ? rest : { ...form, position, rotation };
      changed.push(role);
    }
    return changed;
  }
}

const poseOf = ({ position, rotation }: Pose): Pose => ({ position, rotation });

/** Between two sound keys a solid may be unsound, as a brush whose planes cross is. It then keeps its last form. */
function formAt({ rest, shaping, form }: Actor, seconds: number): Solid {
  const next = evaluate(rest, shaping, seconds);
  return isSame(next, form) || checkRecord(next) ? form : next;
}
