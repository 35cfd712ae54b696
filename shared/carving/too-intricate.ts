/** A solid that the reader took, but whose cuts prove too much work to carve. Its message is for the user. */
export class TooIntricate extends Error {}
