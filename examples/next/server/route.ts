import { signedInUser } from './session';

/** `parseGame` reads no longer save. */
const MAX_BYTES = 1_000_000;

export function refuse(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

/**
 * Makes a route handler that answers only the user whom its address names. A tab that was left open
 * sends the cookie of whoever signed in last, so the cookie alone does not say whose game it holds.
 */
export function forUser<Params extends { user: string }>(
  handle: (request: Request, params: Params) => Promise<Response>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  return async (request, context) => {
    const params = await context.params;
    if (params.user !== (await signedInUser())) {
      return refuse(403, 'You have been signed out. Sign in again.');
    }
    if (Number(request.headers.get('content-length')) > MAX_BYTES) {
      return refuse(413, 'This save is over 1 MB.');
    }
    return handle(request, params);
  };
}
