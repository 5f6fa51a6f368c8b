import { type ChildProcess, spawn, spawnSync } from 'node:child_process';

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string;
  shell?: boolean;
  /** Past either bound the process is ended, with all that it started. */
  bounds?: { ms: number; bytes?: number };
}

export interface ProcessResult {
  /** Null when a signal ended it. */
  status: number | null;
  stdout: Buffer;
  /** The end of it only. */
  stderr: string;
  exceeded?: 'ms' | 'bytes';
}

export const WINDOWS = process.platform === 'win32';
/** By its full path, or Windows would look in the checkout first. */
const TASKKILL = `${process.env.SystemRoot}\\System32\\taskkill.exe`;
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const STDERR_KEPT = 16_384;

/** Signals a process and its group. Windows has neither groups nor signals, so there the process's tree is ended. */
export function endGroup(pid: number | undefined, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (pid === undefined) return;
  try {
    if (WINDOWS) spawnSync(TASKKILL, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
    else process.kill(-pid, signal);
  } catch {
    // It has ended already.
  }
}

/** Ends the child's group at the deadline, or when we are told to stop: a group of its own does not get our Ctrl-C. */
function supervise(child: ChildProcess, ms: number, onDeadline: () => void): void {
  const timer = setTimeout(onDeadline, ms);
  const onSignal = (signal: NodeJS.Signals): void => {
    endGroup(child.pid);
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, onSignal);
  child.on('close', () => {
    clearTimeout(timer);
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  });
  // Whatever it left running would hold our pipes open.
  if (!WINDOWS) child.on('exit', () => endGroup(child.pid));
}

/** Rejects only when the program cannot be started. */
export function run(
  program: string,
  args: string[],
  { input, bounds, ...options }: RunOptions,
): Promise<ProcessResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { ...options, detached: bounds && !WINDOWS, windowsHide: true });
    const chunks: Buffer[] = [];
    let bytes = 0;
    let stderr = '';
    let exceeded: ProcessResult['exceeded'];
    const stop = (bound: ProcessResult['exceeded']): void => {
      exceeded ??= bound;
      endGroup(child.pid);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    if (bounds) supervise(child, bounds.ms, () => stop('ms'));
    child.stdout.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > (bounds?.bytes ?? Infinity)) stop('bytes');
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-STDERR_KEPT);
    });
    // A child that exits without reading its input says why in its status.
    child.stdin.on('error', () => {}).end(input);
    child.on('error', reject);
    child.on('close', (status) => resolve({ status, stdout: Buffer.concat(chunks), stderr, exceeded }));
  });
}

/** For a program that prints megabytes in small pieces, which a stream takes twice as long to collect. */
export async function runBlocking(program: string, args: string[], { cwd, env }: RunOptions): Promise<ProcessResult> {
  // The other programs that this turn of the event loop starts then work meanwhile.
  await new Promise(setImmediate);
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    maxBuffer: Infinity,
    windowsHide: true,
  });
  if (error) throw error;
  return { status, stdout, stderr: stderr.toString().slice(-STDERR_KEPT) };
}
