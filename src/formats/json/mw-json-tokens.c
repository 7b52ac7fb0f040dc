#include "mw-json-tokens.h"

#include "mw-strings.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MAX_DEPTH 64
#define MAX_TOKENS 1000000

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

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
        while (at < end && !is_one_of (*at, "\r\n"))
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

      gboolean known = is_one_of (*at, "\"\\/bfnrt") || (*at == 'u' && end - at > 4);

      for (int i = 1; known && *at == 'u' && i <= 4; i++)
        known = g_ascii_isxdigit (at[i]);
      if (!known)
        return mw_fail_at (error, mw_input_locate (input, at - 1), _ ("JSON has no such escape"));
    }

  return mw_fail_at (error, mw_input_locate (input, token->start),
                     _ ("This text has no closing quote"));
}

static gboolean
is_literal (MwSpan token)
{
  g_autofree char *word = mw_span_dup (token);
  char *end;

  if (g_str_equal (word, "null") || g_str_equal (word, "true") || g_str_equal (word, "false"))
    return TRUE;

  /* A number of any size: it may belong to a key that is only kept. */
  g_ascii_strtod (word, &end);
  return *end == '\0' && word[strspn (word, "0123456789+-.eE")] == '\0'
         && g_ascii_isdigit (word[*word == '-']);
}

static gboolean
scan_word (const MwInput *input, MwSpan *token, GError **error)
{
  token->end = g_utf8_next_char (token->start);
  while (token->end < mw_input_end (input) && !is_one_of (*token->end, "{}[],:\"/\r\n")
         && mw_span_skip_spaces (&(MwSpan){ token->end, mw_input_end (input) }) == 0)
    token->end++;

  g_autofree char *word = mw_excerpt (token->start, token->end - token->start);

  return is_literal (*token)
         || mw_fail_at (error, mw_input_locate (input, token->start), _ ("“%s” is not JSON"), word);
}

/* Says why a token of @kind cannot follow one of kind @previous, or returns NULL.
 * Tokens are told by their first character; ‘k’ stands for a key and ‘v’ for a plain value. */
static const char *
find_fault (char previous, char *kind, char container)
{
  gboolean after_value = is_one_of (previous, "v}]");
  char closer = container == '{' ? '}' : ']';

  if (container == '\0')
    return previous == '\0' && *kind == '{'
               ? NULL
               : _ ("A maze in JSON is one object in braces, and nothing else");
  if (after_value)
    return *kind == ',' || *kind == closer ? NULL
                                           : _ ("A comma or a closing bracket is missing here");
  if (previous == 'k')
    return *kind == ':' ? NULL : _ ("A colon is missing here");
  if (previous == container && *kind == closer)
    return NULL;

  if (container == '{' && previous != ':')
    {
      gboolean is_key = *kind == '"';

      *kind = 'k';
      return is_key ? NULL : _ ("A key in double quotes is missing here");
    }

  if (is_one_of (*kind, "}],:"))
    return _ ("A value is missing here");
  if (!is_one_of (*kind, "{["))
    *kind = 'v';

  return NULL;
}

static gboolean
refuse_limit (const MwInput *input, const char *place, gboolean too_deep, GError **error)
{
  if (too_deep)
    mw_fail (error, MW_ERROR_LIMIT, _ ("The nesting is deeper than the limit of %d"), MAX_DEPTH);
  else
    mw_fail (error, MW_ERROR_LIMIT,
             _ ("There are more than the limit of %d keys, values and signs"), MAX_TOKENS);

  return mw_error_locate (error, mw_input_locate (input, place));
}

gboolean
mw_json_init (MwJson *json, const MwInput *input, GError **error)
{
  const char *end = mw_input_end (input);
  const char *open[MAX_DEPTH + 1] = { "" };
  char previous = '\0';
  int depth = 0;

  *json = (MwJson){ g_array_new (FALSE, FALSE, sizeof (MwSpan)) };
  if (!mw_input_check_utf8 (input, error))
    return FALSE;

  for (MwSpan token = { input->text, input->text };;)
    {
      token.start = mw_json_skip_space (token.end, end);
      if (json->comment == NULL)
        json->comment = memchr (token.end, '/', token.start - token.end);
      if (token.start == end)
        break;

      char kind = *token.start;

      token.end = token.start + 1;
      if (!is_one_of (kind, "{}[],:")
          && !(kind == '"' ? scan_string : scan_word) (input, &token, error))
        return FALSE;

      if (previous == ',' && is_one_of (kind, "}]"))
        return mw_fail_at (
            error,
            mw_input_locate (input,
                             g_array_index (json->tokens, MwSpan, json->tokens->len - 1).start),
            _ ("JSON allows no comma before a closing bracket; remove this one"));

      const char *fault = find_fault (previous, &kind, *open[depth]);
      gboolean too_deep = is_one_of (kind, "{[") && depth == MAX_DEPTH;

      if (fault != NULL)
        return mw_fail_at (error, mw_input_locate (input, token.start), "%s", fault);
      if (too_deep || json->tokens->len == MAX_TOKENS)
        return refuse_limit (input, token.start, too_deep, error);

      if (is_one_of (kind, "{["))
        open[++depth] = token.start;
      else if (is_one_of (kind, "}]") && depth > 0)
        depth--;
      previous = kind;
      g_array_append_val (json->tokens, token);
    }

  if (depth > 0)
    return mw_fail_at (error, mw_input_locate (input, open[depth]),
                       _ ("This “%c” is never closed; the file may be cut off"), *open[depth]);

  return json->tokens->len > 0 || mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));
}

void
mw_json_clear (MwJson *json)
{
  g_clear_pointer (&json->tokens, g_array_unref);
}

gboolean
mw_json_next_member (const MwJson *json, MwJsonMember *member)
{
  const MwSpan *before =
      member->key == NULL ? &g_array_index (json->tokens, MwSpan, 0) : member->last + 1;

  if (*before[0].start == '}' || *before[1].start == '}')
    return FALSE;

  *member = (MwJsonMember){ before + 1, before + 3, before + 3 };
  for (int depth = 0;
       (depth += is_one_of (*member->last->start, "{[") - is_one_of (*member->last->start, "}]"))
       > 0;)
    member->last++;

  return TRUE;
}

gboolean
mw_json_find_member (const MwJson *json, const char *name, MwJsonMember *member)
{
  for (*member = (MwJsonMember){ 0 }; mw_json_next_member (json, member);)
    {
      g_autofree char *key = mw_json_dup_string (*member->key);

      if (g_str_equal (key, name))
        return TRUE;
    }

  return FALSE;
}

char *
mw_json_dup_string (MwSpan token)
{
  if (*token.start != '"')
    return NULL;

  g_autofree char *quoted = mw_span_dup (token);

  /* A surrogate is no digit and no name of ours, and a lone one upsets json-glib. */
  if (strchr (quoted, '\\') != NULL && strstr (quoted, "\\ud") == NULL
      && strstr (quoted, "\\uD") == NULL && strstr (quoted, "\\u0000") == NULL)
    {
      g_autoptr (JsonNode) node = json_from_string (quoted, NULL);

      if (node != NULL)
        return json_node_dup_string (node);
    }

  return mw_span_dup ((MwSpan){ token.start + 1, token.end - 1 });
}
