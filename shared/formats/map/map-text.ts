/** Older editors wrote one byte a character, and Quake's coloured letters are bytes over 127. */
export function mapTextOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}
