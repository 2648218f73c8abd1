/**
 * The player's language, from Django's JavaScript catalogue.
 *
 * `makemessages` finds a message only where it is a plain string in a call of one of these names,
 * and a comment for translators only on the line before that string.
 */

/** @typedef {Record<string, string | number>} Values */

/** For `Intl`. Digits are those on the cards, in every language. */
// biome-ignore lint/style/noRestrictedGlobals: the catalogue does not say which language it is in.
export const LANGUAGE = `${document.documentElement.lang}-u-nu-latn`;

/** Django's `interpolate` knows only `%(name)s`. The server's messages have `%(name)d` too. */
export const PLACEHOLDER = /%\((\w+)\)[sd]/g;

/**
 * @param {string} message
 * @param {Values} [values] Without them, the placeholders are left for `sentence` to fill.
 */
export const gettext = (message, values) => interpolate(django.gettext(message), values);

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export const ngettext = (singular, plural, count, values) =>
  interpolate(django.ngettext(singular, plural, count), values);

/**
 * @param {string} context What tells this message from another that is spelt the same.
 * @param {string} message
 */
export const pgettext = (context, message) => django.pgettext(context, message);

/**
 * @param {string} text
 * @param {Values} [values]
 */
function interpolate(text, values) {
  if (!values) return text;
  return text.replace(PLACEHOLDER, (_, name) => String(values[name]));
}

/**
 * `1,290`, just as the server writes it, which `Intl` does not in every language.
 * @param {number} number A whole one.
 */
export const grouped = (number) =>
  String(number).replace(/\B(?=(\d{3})+$)/g, django.get_format("THOUSAND_SEPARATOR"));
