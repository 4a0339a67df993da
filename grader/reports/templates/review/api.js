// Requests to `grader review`.
const token = new URLSearchParams(location.search).get("token");
const PATIENCE_MS = 60_000;

// The server has answered, and has changed nothing. After any other error that is unknown.
export class Refusal extends Error {
  constructor(status, answer) {
    super(answer.error);
    this.isConflict = status === 409;
    this.stored = answer.stored;
  }
}

export async function ask(path, query, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const address = `${path}?${new URLSearchParams({ ...query, token })}`;
  const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.ok) return response.json();
  if (![400, 409].includes(response.status)) throw new Error(response.statusText);
  throw new Refusal(response.status, await response.json());
}
