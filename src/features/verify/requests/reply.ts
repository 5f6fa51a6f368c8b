// What a skill replied, from the messages, tasks and events of any generation.
import { isObject, type Json, type JsonObject, objectsIn, valueAt } from '../../../util/json.js';

export interface ReplyPart {
  text?: string;
  data?: Json;
  /** As the part states it. */
  mediaType?: string;
}

const textOf = (...values: (Json | undefined)[]): string | undefined =>
  values.find((value): value is string => typeof value === 'string' && value !== '');

/** `TASK_STATE_INPUT_REQUIRED` is `input-required`. */
const stateName = (written: string): string =>
  written.toLowerCase().replace('task_state_', '').replaceAll('_', '-').replace('cancelled', 'canceled');

export class SkillReply {
  taskId?: string;
  /** Absent when the reply is a message, or when nothing has come yet. */
  state?: string;
  isMessage = false;
  /** The message itself, or the one in the task's status. */
  private message: ReplyPart[] = [];
  private artifacts = new Map<string, ReplyPart[]>();

  /** In the HTTP+JSON of 0.3, a data part is `{"data": {"data": …}}`. */
  constructor(private readonly wrapsData: boolean) {}

  /** A task's output is its artifacts. One with none has only its status message. */
  get output(): ReplyPart[] {
    return this.artifacts.size > 0 ? [...this.artifacts.values()].flat() : this.message;
  }

  get remark(): string | undefined {
    return this.message.find(({ text }) => text)?.text;
  }

  /** Takes in a result or an event. False when it is none that A2A defines. */
  add(result: Json | undefined): boolean {
    if (!isObject(result)) return false;
    const event =
      [result.task, result.statusUpdate, result.artifactUpdate, result.message, result.msg].find(isObject) ?? result;
    const { status, artifact } = event;
    if (isObject(artifact)) this.addArtifact(artifact, event.append === true || artifact.append === true);
    else if (isObject(status)) {
      this.taskId = textOf(event.taskId, event.id) ?? this.taskId;
      this.state = stateName(textOf(status.state) ?? 'unspecified');
      this.message = this.partsOf(status.message ?? status.update);
      if (objectsIn(event.artifacts).length > 0) this.artifacts.clear();
      for (const each of objectsIn(event.artifacts)) this.addArtifact(each, true);
    } else if (Array.isArray(event.parts ?? event.content)) {
      this.isMessage = this.state === undefined;
      this.message = this.partsOf(event);
    } else return false;
    return true;
  }

  private addArtifact(artifact: JsonObject, append: boolean): void {
    const key = JSON.stringify(artifact.artifactId ?? artifact.index ?? 0);
    const parts = (append && this.artifacts.get(key)) || [];
    for (const part of this.partsOf(artifact)) parts.push(part);
    this.artifacts.set(key, parts);
  }

  private partsOf(holder: Json | undefined): ReplyPart[] {
    return objectsIn(valueAt(holder, ['parts']) ?? valueAt(holder, ['content'])).map((part) => ({
      text: typeof part.text === 'string' ? part.text : undefined,
      data: (this.wrapsData ? valueAt(part, ['data', 'data']) : undefined) ?? part.data ?? undefined,
      mediaType: textOf(part.mediaType, valueAt(part, ['file', 'mimeType']), valueAt(part, ['file', 'mediaType'])),
    }));
  }
}
