/** What Django's JavaScript catalogue defines. Every page loads it before its modules. */
declare const django: {
  gettext(message: string): string;
  ngettext(singular: string, plural: string, count: number): string;
  get_format(name: string): string;
  pgettext(context: string, message: string): string;
};
