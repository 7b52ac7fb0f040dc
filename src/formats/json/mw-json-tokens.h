#pragma once

#include "mw-patch.h"

#include <json-glib/json-glib.h>

/* json-glib's values, and beside them the tokens that they came from. With those an error can point
 * at a value, and a writer can change one value and nothing else. */
typedef struct
{
  GArray *tokens;      /* of MwSpan, without comments */
  const char *comment; /* the first, or NULL */
  JsonNode *root;
  guint max_tokens;
  gboolean may_be_list; /* set it first to allow an array in place of the object */
} MwJson;

/* A key of the outermost object, by token: its value runs from @key + 2 to @last. */
typedef struct
{
  const MwSpan *key, *value, *last;
} MwJsonMember;

#define MW_JSON_MAX_TOKENS 1000000

/* Succeeds only for exactly one well-formed object, or array if @json allows one. */
gboolean mw_json_init (MwJson *json, const MwInput *input, guint max_tokens, GError **error);
void mw_json_clear (MwJson *json);

/* Moves a zeroed @member to the first one, and any other to the next. */
gboolean mw_json_next_member (const MwJson *json, MwJsonMember *member);
/* Returns its value, or NULL. */
JsonNode *mw_json_find_member (const MwJson *json, const char *name, MwJsonMember *member);
char *mw_json_dup_key (const MwJsonMember *member);

/* Skips white space and comments. */
const char *mw_json_skip_space (const char *at, const char *end);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwJson, mw_json_clear)
