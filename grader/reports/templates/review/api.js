// Requests to `grader review`.
const PATIENCE_MS = 60_000;
const NO_ANSWER = `The server does not answer. If it has stopped, start \`grader review\` again with \`--port ${location.port}\`, and open its new address in this browser.`;

export const token = () => new URLSearchParams(location.search).get("token");

// A server that was started again has a new token.
export const useToken = (latest) => history.replaceState(null, "", `?${new URLSearchParams({ token: latest })}`);

// The server has answered, and has changed nothing. After any other error, try again.
export class Refusal extends Error {
  constructor(status, answer) {
    super(answer.error);
    this.isConflict = status === 409;
    this.stored = answer.stored;
  }
}

export async function ask(path, query, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const address = `${path}?${new URLSearchParams({ ...query, token: token() })}`;
  let response, answer;
  try {
    response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    answer = await response.json();
  } catch {
    throw new Error(NO_ANSWER);
  }
  if (response.ok) return answer;
  throw answer.is_temporary ? new Error(answer.error) : new Refusal(response.status, answer);
}
