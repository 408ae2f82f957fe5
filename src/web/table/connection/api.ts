import type { Failure, FailureCode } from "../../../table/protocol.ts";
import { saveFile } from "../../shared/files.ts";

/** A request that the server turned down, or that never reached it. */
export class RequestFailure extends Error {
  readonly code: FailureCode | "unreachable";

  constructor(code: RequestFailure["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export interface Request {
  readonly method?: "GET" | "POST" | "DELETE";
  readonly key?: string;
  /** Sent as JSON, or as it is if it is a file. */
  readonly body?: unknown;
  readonly signal?: AbortSignal;
}

const UNREACHABLE =
  "The server cannot be reached. Check that it is running, and that you are on its network.";

export async function request(path: string, { method, key, body, signal }: Request = {}): Promise<Response> {
  const headers = new Headers();
  if (key) headers.set("Authorization", `Bearer ${key}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(() => undefined);
  if (response?.ok) return response;
  // What is not our JSON comes from a proxy that has lost the server.
  const failure: Partial<Failure> | undefined = await response?.json().catch(() => undefined);
  throw new RequestFailure(failure?.code ?? "unreachable", failure?.message ?? UNREACHABLE);
}

export async function ask<Answer>(path: string, options?: Request): Promise<Answer> {
  const response = await request(path, options);
  return response.json().catch(() => {
    throw new RequestFailure("unreachable", UNREACHABLE);
  });
}

/** A link cannot carry the key, so a file is fetched first and then saved. */
export async function download(path: string, key: string): Promise<void> {
  const response = await request(path, { key });
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
  saveFile(name ?? path.slice(path.lastIndexOf("/") + 1), await response.blob());
}

export function failedWith(error: unknown, ...codes: RequestFailure["code"][]): error is RequestFailure {
  return error instanceof RequestFailure && codes.includes(error.code);
}
