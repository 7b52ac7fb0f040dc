#include "mw-json-tokens.h"

#include <glib/gi18n.h>

#define MAX_DEPTH 64

const char *
mw_json_skip_space (const char *at, const char *end)
{
  while (at < end)
    {
      MwSpan rest = { at, end };

      if (*at == '\r' || *at == '\n')
        at++;
      else if (mw_span_skip_spaces (&rest) > 0)
        at = rest.start;
      else if (at + 1 < end && at[0] == '/' && at[1] == '/')
        while (at < end && !mw_is_one_of ((guchar) *at, "\r\n"))
          at++;
      else if (at + 1 < end && at[0] == '/' && at[1] == '*')
        {
          const char *close = g_strstr_len (at + 2, end - at - 2, "*/");

          if (close == NULL)
            break;
          at = close + 2;
        }
      else
        break;
    }

  return at;
}

static gboolean
scan_string (const MwInput *input, MwSpan *token, GError **error)
{
  const char *end = mw_input_end (input);

  for (const char *at = token->start + 1; at < end && (guchar) *at >= ' '; at++)
    {
      if (*at == '"')
        {
          token->end = at + 1;
          return TRUE;
        }
      if (*at != '\\' || ++at == end)
        continue;

      gboolean known = mw_is_one_of ((guchar) *at, "\"\\/bfnrt") || (*at == 'u' && end - at > 4);

      for (int i = 1; known && *at == 'u' && i <= 4; i++)
        known = g_ascii_isxdigit (at[i]);
      if (!known)
        return mw_fail_at (error, mw_input_locate (input, at - 1), _ ("JSON has no such escape"));
    }

  return mw_fail_at (error, mw_input_locate (input, token->start),
                     _ ("This text has no closing quote"));
}

/* Returns whether there was at least one digit. */
static gboolean
skip_digits (MwSpan *rest)
{
  const char *start = rest->start;

  while (rest->start < rest->end && g_ascii_isdigit (*rest->start))
    rest->start++;

  return rest->start > start;
}

/* Skips the next character if it is one of @characters, and returns whether it was. */
static gboolean
skip_one_of (MwSpan *rest, const char *characters)
{
  gboolean is_found = rest->start < rest->end && mw_is_one_of ((guchar) *rest->start, characters);

  rest->start += is_found;
  return is_found;
}

/* JSON allows no leading zero or plus sign, and needs a digit on each side of the point. */
static gboolean
is_number (MwSpan rest)
{
  skip_one_of (&rest, "-");
  if (!skip_one_of (&rest, "0") && !skip_digits (&rest))
    return FALSE;
  if (skip_one_of (&rest, ".") && !skip_digits (&rest))
    return FALSE;
  if (!skip_one_of (&rest, "eE"))
    return mw_span_is_empty (rest);

  skip_one_of (&rest, "+-");
  return skip_digits (&rest) && mw_span_is_empty (rest);
}

/* Keeps out what json-glib would take but JSON does not: 'quotes', 010, 0x10, var. */
static gboolean
scan_word (const MwInput *input, MwSpan *token, GError **error)
{
  while (token->end < mw_input_end (input) && !mw_is_one_of ((guchar) *token->end, "{}[],:\"/\r\n")
         && mw_span_skip_spaces (&(MwSpan){ token->end, mw_input_end (input) }) == 0)
    token->end++;

  g_autofree char *shown = mw_span_excerpt (*token);

  return mw_span_equal (*token, "null") || mw_span_equal (*token, "true")
         || mw_span_equal (*token, "false") || is_number (*token)
         || mw_fail_at (error, mw_input_locate (input, token->start), _ ("“%s” is not JSON"),
                        shown);
}

static gboolean
refuse_limit (const MwJson *json, const MwInput *input, const char *place, GError **error)
{
  if (json->tokens->len < json->max_tokens)
    mw_fail (error, MW_ERROR_LIMIT, _ ("The nesting is deeper than the limit of %d"), MAX_DEPTH);
  else
    mw_fail (error, MW_ERROR_LIMIT,
             _ ("There are more than the limit of %d keys, values and signs"),
             (int) json->max_tokens);

  return mw_error_locate (error, mw_input_locate (input, place));
}

static gboolean
scan (MwJson *json, const MwInput *input, GError **error)
{
  const char *end = mw_input_end (input), *open[MAX_DEPTH + 1] = { "" };
  int depth = 0;

  for (MwSpan token = { input->text, input->text };;)
    {
      token.start = mw_json_skip_space (token.end, end);
      if (json->comment == NULL)
        json->comment = memchr (token.end, '/', token.start - token.end);
      if (token.start == end)
        break;

      gboolean opens = mw_is_one_of ((guchar) *token.start, "{[");

      token.end = token.start + 1;
      if (depth == 0
          && (json->tokens->len > 0 || (json->may_be_list ? !opens : *token.start != '{')))
        return mw_fail_at (error, mw_input_locate (input, token.start), "%s",
                           json->may_be_list
                               ? _ ("This must be one list in JSON, and nothing else")
                               : _ ("A maze in JSON is one object in braces, and nothing else"));
      if (!mw_is_one_of ((guchar) *token.start, "{}[],:")
          && !(*token.start == '"' ? scan_string : scan_word) (input, &token, error))
        return FALSE;
      if ((opens && depth == MAX_DEPTH) || json->tokens->len == json->max_tokens)
        return refuse_limit (json, input, token.start, error);

      if (opens)
        open[++depth] = token.start;
      depth -= mw_is_one_of ((guchar) *token.start, "}]");
      g_array_append_val (json->tokens, token);
    }

  if (depth > 0)
    return mw_fail_at (error, mw_input_locate (input, open[depth]),
                       _ ("This “%c” is never closed; the file may be cut off"), *open[depth]);

  return json->tokens->len > 0 || mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));
}

/* A lone surrogate or a NUL upsets json-glib, and is no digit and no name of ours. */
static void
append_tamed (GString *out, MwSpan token)
{
  gsize start = out->len;

  mw_span_append (token, out);
  for (char *at = out->str + start; (at = strchr (at, '\\')) != NULL; at += 2)
    if (at[1] == 'u' && (g_ascii_tolower (at[2]) == 'd' || g_str_has_prefix (at + 2, "0000")))
      at[2] = '1';
}

static void
note_line (JsonParser *parser, GError *unused, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

static gboolean
refuse_syntax (const MwSpan *token, const MwInput *input, GError **error)
{
  gboolean is_trailing = *token[-1].start == ',' && mw_is_one_of ((guchar) *token->start, "}]");

  return mw_fail_at (
      error, mw_input_locate (input, token[-is_trailing].start), "%s",
      is_trailing
          ? _ ("JSON allows no comma before a closing bracket; remove this one")
          : _ ("This is out of place in JSON; a comma, a colon, a key or a value may be missing"));
}

/* json-glib tells only the line of a fault, so it is given one token a line. */
gboolean
mw_json_init (MwJson *json, const MwInput *input, guint max_tokens, GError **error)
{
  json->tokens = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  json->max_tokens = max_tokens;
  if (!mw_input_check_utf8 (input, error) || !scan (json, input, error))
    return FALSE;

  const MwSpan *tokens = &g_array_index (json->tokens, MwSpan, 0);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GString) bare = g_string_sized_new (input->length);
  guint line = 0;

  for (guint i = 0; i < json->tokens->len; i++)
    {
      /* Some releases overlook a missing comma or value. */
      if (i > 0
          && mw_is_one_of ((guchar) *tokens[i - 1].start, "{[,:")
                 == mw_is_one_of ((guchar) *tokens[i].start, "}],:")
          && !(mw_is_one_of ((guchar) *tokens[i - 1].start, "{[")
               && mw_is_one_of ((guchar) *tokens[i].start, "}]")))
        return refuse_syntax (tokens + i, input, error);

      append_tamed (bare, tokens[i]);
      g_string_append_c (bare, '\n');
    }

  g_signal_connect (parser, "error", G_CALLBACK (note_line), &line);
  if (!json_parser_load_from_data (parser, bare->str, (gssize) bare->len, NULL))
    return refuse_syntax (tokens + CLAMP (line, 2, json->tokens->len) - 1, input, error);

  json->root = json_node_copy (json_parser_get_root (parser));
  return TRUE;
}

void
mw_json_clear (MwJson *json)
{
  g_clear_pointer (&json->tokens, g_array_unref);
  g_clear_pointer (&json->root, json_node_unref);
}

gboolean
mw_json_next_member (const MwJson *json, MwJsonMember *member)
{
  const MwSpan *before =
      member->key == NULL ? &g_array_index (json->tokens, MwSpan, 0) : member->last + 1;

  if (*before[0].start == '}' || *before[1].start == '}')
    return FALSE;

  *member = (MwJsonMember){ before + 1, before + 3, before + 3 };
  for (int depth = 0; (depth += mw_is_one_of ((guchar) *member->last->start, "{[")
                                - mw_is_one_of ((guchar) *member->last->start, "}]"))
                      > 0;)
    member->last++;

  return TRUE;
}

JsonNode *
mw_json_find_member (const MwJson *json, const char *name, MwJsonMember *member)
{
  for (*member = (MwJsonMember){ 0 }; mw_json_next_member (json, member);)
    {
      g_autofree char *key = mw_json_dup_key (member);

      if (g_str_equal (key, name))
        return json_object_get_member (json_node_get_object (json->root), name);
    }

  return NULL;
}

char *
mw_json_dup_key (const MwJsonMember *member)
{
  MwSpan token = *member->key;

  if (!mw_span_contains (token, '\\'))
    return mw_span_dup ((MwSpan){ token.start + 1, token.end - 1 });

  g_autoptr (GString) quoted = g_string_new (NULL);

  append_tamed (quoted, token);

  g_autoptr (JsonNode) node = json_from_string (quoted->str, NULL);

  return json_node_dup_string (node);
}
