/** What `kingtut/offline/plan.py` tells the service worker. */
interface Plan {
  release: string;
  debug: boolean;
  files: string[];
  pool: string;
  admin: string;
  /** The parameters that a link may end in. */
  linkEndings: string[];
  /**
   * The first whose pattern matches answers. A `whole` one does all that the real page does.
   * Another may say how many milliseconds the real page is worth a `wait` for.
   */
  standIns: { addresses: string; page: string; whole: boolean; wait?: number }[];
}

declare const PLAN: Plan;

// TypeScript's own declarations for workers clash with those for pages, so here are the few in use.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  message: WorkerEvent & { data: any; source: { postMessage(data: unknown): void } | null };
  fetch: FetchEvent;
}

interface ServiceWorkerGlobalScope {
  addEventListener<T extends keyof WorkerEvents>(type: T, on: (event: WorkerEvents[T]) => void): void;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<unknown[]> };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
}
