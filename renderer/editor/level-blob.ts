import { isInFile, type Snapshot } from '../../shared/level/document.ts';
import { splitRecords } from '../../shared/level/format/level.ts';
import { BETWEEN_SOLIDS, writeAround, writeBatch } from '../../shared/level/write.ts';
import type { Solid } from '../../shared/solids/solid.ts';
import type { Steps } from '../../shared/work/steps.ts';

/** One or two milliseconds of writing. */
const SLOTS_PER_PIECE = 512;
/** JSON escapes this character, so no level's text holds it. */
const GAP = '\0';

interface Piece {
  readonly records: Snapshot['bySlot'];
  readonly markers: readonly Solid[];
  /** Their lines, each with a separator before it. */
  readonly solids: Blob | undefined;
}

/**
 * Writes one level again and again, at the cost of what has changed. Joining blobs copies no bytes, so the whole
 * text is never in the page.
 */
export class LevelBlob {
  readonly #pieces: Piece[] = [];

  /** The very text that Save writes. */
  *write({ settings, bySlot }: Snapshot): Steps<Blob> {
    const pieces: Piece[] = [];
    for (let start = 0; start < bySlot.length; start += SLOTS_PER_PIECE) {
      const records = bySlot.slice(start, start + SLOTS_PER_PIECE);
      const old = this.#pieces.at(pieces.length);
      const piece = old && records.every((record, at) => record === old.records[at]) ? old : pieceOf(records);
      this.#pieces[pieces.push(piece) - 1] = piece;
      yield start / bySlot.length;
    }
    const batches = pieces.flatMap(({ solids }) => solids ?? []);
    if (batches.length > 0) batches[0] = batches[0].slice(BETWEEN_SOLIDS.length);
    const markers = pieces.flatMap((piece) => piece.markers);
    const [head, tail = ''] = writeAround(batches.length > 0 ? [GAP] : [], settings, markers).split(GAP);
    return new Blob([head, ...batches, tail]);
  }
}

function pieceOf(records: Piece['records']): Piece {
  const { solids, markers } = splitRecords(records.filter(isInFile));
  return {
    records,
    markers,
    solids: solids.length > 0 ? new Blob([BETWEEN_SOLIDS + writeBatch(solids)]) : undefined,
  };
}
