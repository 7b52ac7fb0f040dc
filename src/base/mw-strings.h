#pragma once

#include <glib.h>

/* A finite decimal such as 1, .5 or 1E-3, with a dot in every locale. */
gboolean mw_number_parse (const char *text, double *number);
/* The same from a person, who may type a comma and spaces. */
gboolean mw_number_parse_typed (const char *text, double *number);
/* A plain decimal with a dot and at least one digit after it. */
char *mw_number_format (double number);

/* Two whole numbers, not negative, with one of @separators between them. */
gboolean mw_pair_parse (const char *text, const char *separators, int *first, int *second);

/* Valid UTF-8 in which nothing can steer a terminal. @length may be -1. */
char *mw_printable (const char *text, gssize length);
/* The same, cut short enough to quote in a message. */
char *mw_excerpt (const char *text, gssize length);

/* In any case. @filename may be NULL. */
gboolean mw_has_extension (const char *filename, const char *extension);
