/* Parses JSON with comments into tokens that point into the text. No tree is built: a value is
 * named by its first token, so an error can point at it and a writer can replace it alone. */

#pragma once

#include "mw-patch.h"

#define MW_JSON_MAX_TOKENS 1000000
#define MW_JSON_MAX_DEPTH 64

/* A scanner steps from token to token, and checks each of them, but not their order. Set the first
 * two fields and zero the others. */
typedef struct
{
  const MwInput *input;
  gboolean allows_array; /* The root need not be an object. */

  MwSpan token;
  int depth;                               /* after the token */
  const char *open[MW_JSON_MAX_DEPTH + 1]; /* the opening bracket of each depth */
  gboolean has_comments;
} MwJsonScanner;

/* Moves to the next token. Returns FALSE after the last one, or with @error set. */
gboolean mw_json_scan (MwJsonScanner *scanner, GError **error);
gboolean mw_json_scanner_is_at_key (const MwJsonScanner *scanner);
/* Returns whether the token is a scalar value or an opening bracket. */
gboolean mw_json_scanner_is_at_value (const MwJsonScanner *scanner);

typedef struct
{
  GArray *tokens;     /* of MwSpan, without the comments */
  const MwSpan *root; /* the first token */
  gboolean has_comments;
  gboolean allows_array; /* set by the caller, if the root need not be an object */
} MwJson;

/* A member of an object, or an element of an array, which has no key. */
typedef struct
{
  const MwSpan *key;
  const MwSpan *value, *last; /* the first and the last token of the value */
} MwJsonMember;

/* Fails unless @input is exactly one well-formed object, or an array if @json allows one. */
gboolean mw_json_init (MwJson *json, const MwInput *input, guint max_tokens, GError **error);
void mw_json_clear (MwJson *json);

/* Iterates over an object or an array, starting with a zeroed @member. */
gboolean mw_json_next_member (const MwSpan *container, MwJsonMember *member);
/* Returns the first member @name of the root object, or a zeroed one if there is none. */
MwJsonMember mw_json_find_member (const MwJson *json, const char *name);
/* Returns -1 if @value is not an array. */
int mw_json_count_elements (const MwSpan *value);
/* Returns NULL if @value is not a string. */
char *mw_json_dup_string (const MwSpan *value);
/* Returns NaN if @value is not a number. */
double mw_json_get_number (const MwSpan *value);

/* json-glib mangles a lone surrogate and stops at a NUL, so this replaces their escapes with that
 * of U+FFFD. @text consists of tokens that were scanned. */
void mw_json_mend_escapes (char *text);

/* Skips white space and comments. */
const char *mw_json_skip_space (const char *at, const char *end);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwJson, mw_json_clear)
