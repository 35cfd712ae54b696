declare module 'gltf-validator' {
  interface Message {
    readonly code: string;
    /** 0 is an error and 1 a warning. */
    readonly severity: number;
    readonly pointer?: string;
  }
  export function validateBytes(
    bytes: Uint8Array,
    options?: { maxIssues?: number },
  ): Promise<{ issues: { messages: Message[] } }>;
}
