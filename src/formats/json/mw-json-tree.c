#include "mw-json-tree.h"

#include "mw-json-maze.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

/* A cell may have a second object for its walls. */
#define MAX_OBJECTS (2 * MW_JSON_MAX_CELL_OBJECTS + 10000)
#define MAX_INTEGER_LENGTH 18

static gboolean
starts_with_list (const MwInput *input)
{
  const char *first = mw_json_skip_space (input->text, mw_input_end (input));

  return first < mw_input_end (input) && *first == '[';
}

/* json-glib rejects comments, crashes on deep nesting, ignores a second root and turns an oversized
 * integer into -1. This copies the text without those hazards, and counts its values. */
static gboolean
prepare (MwJsonTree *tree, GString *text, guint *values, GError **error)
{
  MwJsonScanner scanner = { tree->input, starts_with_list (tree->input) };
  GError *failure = NULL;
  guint objects = 0;

  for (const char *after = NULL; mw_json_scan (&scanner, &failure); after = scanner.token.end)
    {
      MwSpan token = scanner.token, gap = { after != NULL ? after : token.start, token.start };

      *values += mw_json_scanner_is_at_value (&scanner);
      objects += *token.start == '{';
      if (*values > MW_JSON_MAX_VALUES || objects > MAX_OBJECTS)
        return mw_fail_full (error, MW_ERROR_LIMIT, mw_input_locate (tree->input, token.start),
                             _ ("There are more than the limit of %d values or %d objects"),
                             MW_JSON_MAX_VALUES, MAX_OBJECTS);

      if (text->len == 1)
        tree->is_pretty = mw_span_contains (gap, '\n') || mw_span_contains (gap, '\r');
      if (!mw_span_is_empty (gap))
        g_string_append_c (text, ' ');
      mw_span_append (token, text);
      if (token.end - token.start > MAX_INTEGER_LENGTH && mw_span_has_only (token, "-0123456789"))
        g_string_append (text, ".0");
    }

  tree->has_comments = scanner.has_comments;
  mw_json_mend_escapes (text->str);
  if (failure == NULL)
    return TRUE;

  g_propagate_error (error, failure);
  return FALSE;
}

typedef struct
{
  JsonNode *wanted;
  guint count;
  gboolean is_found;
} Search;

/* The nesting was limited before the text was parsed, and that limits the recursion. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
count_values (JsonObject *parent, const char *key, JsonNode *node, gpointer data)
{
  Search *search = data;

  search->is_found |= node == search->wanted;
  if (search->is_found)
    return;

  search->count++;
  if (JSON_NODE_HOLDS_OBJECT (node))
    json_object_foreach_member (json_node_get_object (node), count_values, search);
  else
    for (int i = 0, count = mw_json_count (node); i < count; i++)
      count_values (NULL, NULL, mw_json_at (node, i), search);
}

guint
mw_json_tree_get_index (const MwJsonTree *tree, JsonNode *node)
{
  Search search = { node };

  count_values (NULL, NULL, tree->root, &search);
  return search.count;
}

/* Of two equal keys json-glib keeps only the second, so this finds the key that it dropped. */
static gboolean
refuse_repeated_key (const MwInput *input, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MwJsonScanner scanner = { input, TRUE };

  while (mw_json_scan (&scanner, NULL))
    if (mw_json_scanner_is_at_key (&scanner))
      {
        g_autofree char *key = mw_json_dup_string (&scanner.token);
        g_autofree char *shown = mw_excerpt (key, -1);

        if (!g_hash_table_add (seen, g_strdup_printf ("%p %s", scanner.open[scanner.depth], key)))
          return mw_fail_at (error, mw_input_locate (input, scanner.token.start),
                             _ ("The key “%s” is there twice"), shown);
      }

  return TRUE;
}

gboolean
mw_json_tree_init (MwJsonTree *tree, const MwInput *input, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  g_autoptr (GError) failure = NULL;
  g_auto (MwJson) tokens = { .allows_array = TRUE };
  guint values = 0;

  *tree = (MwJsonTree){ input };
  if (!mw_input_check_utf8 (input, error) || !prepare (tree, text, &values, error))
    return FALSE;

  /* json-glib's messages do not say what to mend, so a text that it rejects is looked at again. */
  if (!json_parser_load_from_data (parser, text->str, (gssize) text->len, &failure))
    return mw_json_init (&tokens, input, 4 * MW_JSON_MAX_VALUES, error)
           && mw_fail_at (error, (MwLocation){ 1, 1 }, "%s", failure->message);

  tree->root = json_node_ref (json_parser_get_root (parser));
  return mw_json_tree_get_index (tree, NULL) == values
         || (mw_json_init (&tokens, input, 4 * MW_JSON_MAX_VALUES, error)
             && refuse_repeated_key (input, error));
}

void
mw_json_tree_clear (MwJsonTree *tree)
{
  g_clear_pointer (&tree->root, json_node_unref);
}

gboolean
mw_json_scanner_seek (MwJsonScanner *scanner, guint index)
{
  guint seen = 0;

  while (seen <= index && mw_json_scan (scanner, NULL))
    seen += mw_json_scanner_is_at_value (scanner);

  return seen > index;
}

MwLocation
mw_json_tree_locate (const MwJsonTree *tree, JsonNode *node)
{
  MwJsonScanner scanner = { tree->input, TRUE };

  mw_json_scanner_seek (&scanner, node != NULL ? mw_json_tree_get_index (tree, node) : 0);
  return mw_input_locate (tree->input, scanner.token.start);
}

gboolean
mw_json_is (JsonNode *node, JsonNodeType type)
{
  return node != NULL && json_node_get_node_type (node) == type;
}

static GType
get_type (JsonNode *node)
{
  return mw_json_is (node, JSON_NODE_VALUE) ? json_node_get_value_type (node) : G_TYPE_NONE;
}

JsonNode *
mw_json_get (JsonNode *object, const char *key)
{
  return mw_json_is (object, JSON_NODE_OBJECT)
             ? json_object_get_member (json_node_get_object (object), key)
             : NULL;
}

gboolean
mw_json_next_entry (JsonNode *object, MwJsonIter *member)
{
  if (!mw_json_is (object, JSON_NODE_OBJECT))
    return FALSE;
  if (member->key == NULL)
    json_object_iter_init_ordered (&member->iter, json_node_get_object (object));

  return json_object_iter_next_ordered (&member->iter, &member->key, &member->node);
}

int
mw_json_count (JsonNode *list)
{
  int count = 0;

  if (mw_json_is (list, JSON_NODE_ARRAY))
    return (int) json_array_get_length (json_node_get_array (list));
  while (mw_json_at (list, count) != NULL)
    count++;

  return count;
}

JsonNode *
mw_json_at (JsonNode *list, int index)
{
  char key[G_ASCII_DTOSTR_BUF_SIZE];

  if (mw_json_is (list, JSON_NODE_ARRAY))
    return (guint) index < json_array_get_length (json_node_get_array (list))
               ? json_array_get_element (json_node_get_array (list), index)
               : NULL;
  if (!mw_json_is (list, JSON_NODE_OBJECT))
    return NULL;

  g_snprintf (key, sizeof key, "%d", index);

  JsonNode *member = mw_json_get (list, key);

  return mw_json_is (member, JSON_NODE_OBJECT) ? member : NULL;
}

const char *
mw_json_to_text (JsonNode *node)
{
  return get_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";
}

double
mw_json_to_number (JsonNode *node, double fallback)
{
  GType type = get_type (node);

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double (node) : fallback;
}

int
mw_json_to_index (JsonNode *node)
{
  double number = mw_json_to_number (node, -1);
  guint64 spelled;

  if (g_ascii_isdigit (*mw_json_to_text (node))
      && g_ascii_string_to_unsigned (mw_json_to_text (node), 10, 0, G_MAXINT, &spelled, NULL))
    return (int) spelled;

  return number >= 0 && number <= G_MAXINT && number == (int) number ? (int) number : -1;
}

int
mw_json_to_flag (JsonNode *node)
{
  if (get_type (node) == G_TYPE_BOOLEAN)
    return json_node_get_boolean (node);

  int number = mw_json_to_index (node);

  return number <= 1 ? number : -1;
}

const char *
mw_json_spell (JsonNode *node, char buffer[G_ASCII_DTOSTR_BUF_SIZE])
{
  GType type = get_type (node);

  if (type == G_TYPE_STRING)
    return json_node_get_string (node);
  if (type == G_TYPE_BOOLEAN)
    return json_node_get_boolean (node) ? "true" : "false";
  if (type == G_TYPE_NONE)
    return mw_json_is (node, JSON_NODE_NULL) ? "null" : NULL;

  int digit = mw_json_to_index (node);

  /* Nearly every tile of a large grid is one digit, for which formatting would be slow. */
  if (digit < 0 || digit > 9)
    return g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", json_node_get_double (node));

  buffer[0] = (char) ('0' + digit);
  buffer[1] = '\0';
  return buffer;
}
