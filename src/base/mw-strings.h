#pragma once

#include <glib.h>

/* Parses a finite decimal such as 1, .5 or 1E-3, with a dot in every locale. */
gboolean mw_number_parse (const char *text, double *number);
/* Also accepts a decimal comma and surrounding spaces, as a person may type them. */
gboolean mw_number_parse_typed (const char *text, double *number);
/* Formats @number without an exponent, with a dot and at least one digit after it. */
char *mw_number_format (double number);

/* Parses two non-negative integers with one of @separators between them. */
gboolean mw_pair_parse (const char *text, const char *separators, int *first, int *second);

/* Escapes invalid UTF-8 and control characters, so the result is safe to show. If the text ends
 * with a NUL, @length may be -1. */
char *mw_printable (const char *text, gssize length);
/* Does the same, and shortens the text enough to quote it in a message. */
char *mw_excerpt (const char *text, gssize length);

/* The comparison ignores case. @filename may be NULL. */
gboolean mw_has_extension (const char *filename, const char *extension);
