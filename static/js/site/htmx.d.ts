/** The part of htmx, loaded as a classic script, that the modules call. */
declare const htmx: {
  ajax(verb: string, path: string, context: object): Promise<void>;
  defineExtension(name: string, extension: object): void;
};
