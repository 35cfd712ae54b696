import { connectHost } from '../host/connect.ts';

export const host = connectHost();
