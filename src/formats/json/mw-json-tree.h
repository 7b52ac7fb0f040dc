/* Decodes JSON into json-glib's tree, for the readers that do not patch the text. */

#pragma once

#include "mw-json-tokens.h"

#include <json-glib/json-glib.h>

#define MW_JSON_MAX_VALUES 5000000

typedef struct
{
  const MwInput *input;
  JsonNode *root; /* an object or a list */
  gboolean has_comments;
  gboolean is_pretty; /* The first member is on a line of its own. */
} MwJsonTree;

/* This accepts the same JSON as mw_json_init(), and reports the same errors. */
gboolean mw_json_tree_init (MwJsonTree *tree, const MwInput *input, GError **error);
void mw_json_tree_clear (MwJsonTree *tree);

/* A node has no position, so these two count the values before it. That takes a pass each. */
guint mw_json_tree_get_index (const MwJsonTree *tree, JsonNode *node);
MwLocation mw_json_tree_locate (const MwJsonTree *tree, JsonNode *node);
#define mw_json_fail(error, tree, node, ...) \
  mw_fail_at ((error), mw_json_tree_locate ((tree), (node)), __VA_ARGS__)

/* Moves a new @scanner to the value that has @index values before it. Returns FALSE if the text
 * ends or is damaged before that, and the token must then not be read. */
gboolean mw_json_scanner_seek (MwJsonScanner *scanner, guint index);

/* All of the following accept NULL and nodes of any type. */

typedef struct
{
  const char *key;
  JsonNode *node;
  JsonObjectIter iter;
} MwJsonIter;

/* Visits the members of an object in the order of the text. */
#define MW_JSON_FOR_EACH_MEMBER(member, object) \
  for (MwJsonIter member = { 0 }; mw_json_next_entry ((object), &(member));)
gboolean mw_json_next_entry (JsonNode *object, MwJsonIter *member);

JsonNode *mw_json_get (JsonNode *object, const char *key);
/* An object that has objects under the keys "0", "1" and so on counts as a list too. */
int mw_json_count (JsonNode *list);
JsonNode *mw_json_at (JsonNode *list, int index);

gboolean mw_json_is (JsonNode *node, JsonNodeType type);
/* Returns an empty string for anything but a string. */
const char *mw_json_to_text (JsonNode *node);
double mw_json_to_number (JsonNode *node, double fallback);
/* Returns -1 for anything but a whole number from 0 to G_MAXINT, which may be in quotes. */
int mw_json_to_index (JsonNode *node);
/* Returns 1 for true or 1, 0 for false or 0, and else -1. */
int mw_json_to_flag (JsonNode *node);
/* Returns a string as it is, another scalar as it is usually spelled, and else NULL. */
const char *mw_json_spell (JsonNode *node, char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwJsonTree, mw_json_tree_clear)
