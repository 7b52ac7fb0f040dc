#pragma once

#include "mw-patch.h"

/* JSON as tokens with their places. json-glib gives no places, rejects comments and forgets how a
 * value was spelled; with tokens, an error can point at a value and a writer can change one value
 * and nothing else. */
typedef struct
{
  GArray *tokens;      /* of MwSpan, without comments */
  const char *comment; /* the first, or NULL */
} MwJson;

/* A key of the outermost object, by token: its value runs from @key + 2 to @last. */
typedef struct
{
  const MwSpan *key, *value, *last;
} MwJsonMember;

/* Succeeds only for exactly one well-formed object. */
gboolean mw_json_init (MwJson *json, const MwInput *input, GError **error);
void mw_json_clear (MwJson *json);

/* Moves a zeroed @member to the first one, and any other to the next. */
gboolean mw_json_next_member (const MwJson *json, MwJsonMember *member);
gboolean mw_json_find_member (const MwJson *json, const char *name, MwJsonMember *member);

/* Skips white space and comments. */
const char *mw_json_skip_space (const char *at, const char *end);
/* The text of a string token, or NULL for any other. */
char *mw_json_dup_string (MwSpan token);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwJson, mw_json_clear)
