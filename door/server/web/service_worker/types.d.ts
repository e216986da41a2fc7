/** script.py puts this before the worker's own code. `addresses` are the first words of its pages'. */
declare const HALL: { name: string; addresses: string[]; offlinePage: string; offlinePolicy: string };

interface Notice {
  title: string;
  body: string;
  address: string;
  is_quiet: boolean;
}

// What TypeScript's own library lacks.

interface ExtendableEvent {
  addRoutes(rules: { condition: object; source: string }[]): Promise<void>;
}

interface NotificationOptions {
  renotify?: boolean;
}
