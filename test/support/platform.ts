export const WINDOWS = process.platform === 'win32';
