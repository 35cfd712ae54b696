import { isCarved } from '../../carving/body.ts';
import { piecesOf } from '../../carving/pieces-of.ts';
import { idSource } from '../../level/free-id.ts';
import { boundsOfPoints, centreOf } from '../../math/bounds.ts';
import { polyhedronOf } from '../../math/convex.ts';
import { basisFromRotation, IDENTITY, rotate, type Basis } from '../../math/rotation.ts';
import { add, dot, scale, vectorAt, ZERO, type Vec3 } from '../../math/vector.ts';
import { pieceOfBounds } from '../../solids/box-faces.ts';
import { enclosureOfBrush, isBrush } from '../../solids/brush.ts';
import type { ConvexPiece, FacePlane } from '../../solids/kind.ts';
import { kindOf } from '../../solids/kinds.ts';
import { isWholeRound } from '../../solids/round.ts';
import type { PlaneEquation, Role, Solid } from '../../solids/solid.ts';
import { requireExportSize } from '../text-chunks.ts';
import { valveAlignment } from './alignment.ts';
import { pointsOnPlane } from './plane-points.ts';
import { roleOf, useOfTexture, type Facing } from './roles.ts';
import type { Summary } from './summary.ts';
import { levelFromMap, mapFromLevel } from './units.ts';

/** A convex part of a solid, in its local space. */
export interface Piece {
  readonly middle: Vec3;
  readonly sides: readonly (readonly [face: string, plane: PlaneEquation])[];
}

const MOST_FACES_COMPILED = 128;
const QUAKE_2_FLAGS = 3;
/** Just under the longest string that JavaScript can hold. */
export const MOST_WRITTEN_CHARACTERS = 500_000_000;

/** Without the noise of a few sums, and never with an exponent, which some old tools cannot read. */
function figure(value: number): string {
  if (Number.isInteger(value)) return String(value);
  const short = Math.round(value * 1e6) / 1e6;
  if (Math.abs(value - short) < 1e-12) return String(short);
  return Math.abs(value) < 1e-6 ? value.toFixed(20) : String(value);
}

const figures = (values: readonly number[]): string => values.map(figure).join(' ');

const sideOf = ({ face, normal, offset }: FacePlane): Piece['sides'][number] => [face, [...normal, offset]];

/** Writes solids as the brushes of Valve 220. */
export class BrushWriter {
  readonly #unitsPerMetre: number;
  readonly #summary: Summary;
  readonly #textures = new Map<string, { readonly name: string; readonly use: Facing['use'] }>();
  readonly #freeName: (wanted: string) => string;
  #characters = 0;

  constructor(materials: Iterable<string>, unitsPerMetre: number, summary: Summary) {
    this.#unitsPerMetre = unitsPerMetre;
    this.#summary = summary;
    this.#freeName = idSource(materials);
  }

  piecesOf(solid: Solid): Piece[] {
    if (isBrush(solid) && !isCarved(solid)) {
      const sides = solid.planes.map((plane, index) => [String(index), plane] as const);
      return [{ middle: centreOf(enclosureOfBrush(solid).bounds), sides }];
    }
    // Finding the corners of so many planes would take most of the export's time.
    if (isWholeRound(solid)) return [{ middle: ZERO, sides: piecesOf(solid)[0].map(sideOf) }];
    return (kindOf(solid).sheet ? [this.#slabUnder(solid)] : piecesOf(solid)).flatMap((planes) => {
      const hull = polyhedronOf(planes);
      if (typeof hull === 'string') return [];
      const used = new Set(hull.faces.map(({ side }) => side));
      return [{ middle: centreOf(boundsOfPoints(hull.corners)), sides: Array.from(used, sideOf) }];
    });
  }

  /** The role that the solid would have if it were read back from an entity of this class. */
  roleIn(classname: string, { faces, material }: Solid, [{ sides }]: readonly Piece[]): Role {
    return roleOf(
      classname,
      sides.map(([face]) => ({
        use: this.#texture(faces?.[face]?.material ?? material).use,
        flags: faces?.[face]?.flags,
      })),
    );
  }

  /** `texture` takes the place of all its materials. */
  write(solid: Solid, { middle, sides }: Piece, texture?: string): string {
    const basis = basisFromRotation(solid.rotation);
    const near = scale(mapFromLevel(add(solid.position, rotate(basis, middle))), this.#unitsPerMetre);
    if (sides.length > MOST_FACES_COMPILED) this.#summary.count('manyFaces');
    const lines = sides.map(([face, plane]) => {
      const { material = solid.material, alignment, flags } = solid.faces?.[face] ?? {};
      const turned = rotate(basis, vectorAt(plane, 0));
      const normal = mapFromLevel(turned);
      const offset = (plane[3] + dot(turned, solid.position)) * this.#unitsPerMetre;
      const points = pointsOnPlane([...normal, offset], near).map((point) => `( ${figures(point)} )`);
      const valve = valveAlignment(alignment && turnedAlignment(alignment, basis), normal);
      const axes = `[ ${figures(valve.slice(0, 4))} ] [ ${figures(valve.slice(4, 8))} ]`;
      const name = texture ?? this.#texture(material).name;
      return `${points.join(' ')} ${name} ${axes} ${figures([...valve.slice(8), ...this.#flags(flags)])}\n`;
    });
    const text = `{\n${lines.join('')}}\n`;
    requireExportSize((this.#characters += text.length + (solid.name?.length ?? 0)), MOST_WRITTEN_CHARACTERS);
    return text;
  }

  #slabUnder({ size }: Solid): ConvexPiece {
    this.#summary.count('sheet');
    const [x, , z] = scale(size!, 0.5);
    return pieceOfBounds({ min: [-x, -1 / this.#unitsPerMetre, -z], max: [x, 0, z] });
  }

  #flags(flags: readonly number[] = []): number[] {
    if (flags.length === 1 || flags.length > QUAKE_2_FLAGS) this.#summary.count('flags');
    return flags.length > 1 ? [...flags, 0].slice(0, QUAKE_2_FLAGS) : [];
  }

  /** A material's id, made fit to stand on a face's line, and still unlike any other. */
  #texture(material: string): { readonly name: string; readonly use: Facing['use'] } {
    let texture = this.#textures.get(material);
    if (!texture) {
      const fit = material.replaceAll(/["\p{Cc}\u2028\u2029\uFEFF]|\\$/gu, '_');
      const name = fit === material ? fit : this.#freeName(fit);
      texture = {
        name: /\s|^(?:[;(}[]|\/[/*]|\{$)/.test(name) ? `"${name}"` : name,
        use: useOfTexture(name),
      };
      this.#textures.set(material, texture);
    }
    return texture;
  }
}

/** Axes of its own turn with the solid, or they might come to stand square to their face. */
function turnedAlignment(alignment: readonly number[], basis: Basis): readonly number[] {
  if (basis === IDENTITY || alignment.length < 11) return alignment;
  const axis = (at: number): Vec3 => mapFromLevel(rotate(basis, levelFromMap(vectorAt(alignment, at))));
  return [...axis(0), alignment[3], ...axis(4), ...alignment.slice(7)];
}
