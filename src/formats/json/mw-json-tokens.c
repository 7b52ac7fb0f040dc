#include "mw-json-tokens.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>

#define ESCAPE_LENGTH 6

const char *
mw_json_skip_space (const char *at, const char *end)
{
  while (at < end)
    {
      MwSpan rest = { at, end };

      if (g_ascii_isgraph (*at) && *at != '/')
        break;

      if (*at == ' ' || *at == '\r' || *at == '\n')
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

/* Scans a number or a keyword, and refuses extensions such as 'quotes', 010 and 0x10. */
static gboolean
scan_word (const MwInput *input, MwSpan *token, GError **error)
{
  const char *end = mw_input_end (input);

  while (token->end < end
         && (g_ascii_isalnum (*token->end)
             || (!mw_is_one_of ((guchar) *token->end, ",]}{[:\"/\r\n")
                 && mw_span_skip_spaces (&(MwSpan){ token->end, end }) == 0)))
    token->end++;

  if (is_number (*token) || mw_span_equal_text (*token, "true")
      || mw_span_equal_text (*token, "false") || mw_span_equal_text (*token, "null"))
    return TRUE;

  g_autofree char *shown = mw_span_excerpt (*token);

  return mw_fail_at (error, mw_input_locate (input, token->start), _ ("“%s” is not JSON"), shown);
}

/* Returns 1 for an opening bracket, -1 for a closing one and otherwise 0. */
static inline int
get_nesting (const MwSpan *token)
{
  char first = *token->start;

  return (first == '{' || first == '[') - (first == '}' || first == ']');
}

gboolean
mw_json_scan (MwJsonScanner *scanner, GError **error)
{
  const MwInput *input = scanner->input;
  MwSpan *token = &scanner->token;
  gboolean is_first = token->end == NULL;
  const char *after = is_first ? input->text : token->end;

  token->start = token->end = mw_json_skip_space (after, mw_input_end (input));
  scanner->has_comments |=
      token->start > after + 1 && mw_span_contains ((MwSpan){ after, token->start }, '/');
  if (token->start == mw_input_end (input) && scanner->depth > 0)
    return mw_fail_at (error, mw_input_locate (input, scanner->open[scanner->depth]),
                       _ ("This “%c” is never closed; the file may be cut off"),
                       *scanner->open[scanner->depth]);
  if (token->start == mw_input_end (input))
    return is_first && mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));

  int nesting = get_nesting (token);

  token->end++;
  if (scanner->depth == 0
      && (!is_first || (scanner->allows_array ? nesting <= 0 : *token->start != '{')))
    return mw_fail_at (error, mw_input_locate (input, token->start), "%s",
                       scanner->allows_array
                           ? _ ("This must be one list in JSON, and nothing else")
                           : _ ("A maze in JSON is one object in braces, and nothing else"));
  if (nesting == 0 && *token->start != ',' && *token->start != ':')
    return (*token->start == '"' ? scan_string : scan_word) (input, token, error);
  if (nesting > 0 && scanner->depth == MW_JSON_MAX_DEPTH)
    return mw_fail_full (error, MW_ERROR_LIMIT, mw_input_locate (input, token->start),
                         _ ("The nesting is deeper than the limit of %d"), MW_JSON_MAX_DEPTH);

  scanner->depth += nesting;
  if (nesting > 0)
    scanner->open[scanner->depth] = token->start;
  return TRUE;
}

gboolean
mw_json_scanner_is_at_key (const MwJsonScanner *scanner)
{
  const char *end = mw_input_end (scanner->input);
  const char *next =
      *scanner->token.start == '"' ? mw_json_skip_space (scanner->token.end, end) : end;

  return next < end && *next == ':';
}

gboolean
mw_json_scanner_is_at_value (const MwJsonScanner *scanner)
{
  char first = *scanner->token.start;

  return first != ',' && first != ':' && get_nesting (&scanner->token) >= 0
         && !mw_json_scanner_is_at_key (scanner);
}

static gboolean
list_tokens (MwJson *json, const MwInput *input, guint max_tokens, GError **error)
{
  MwJsonScanner scanner = { input, json->allows_array };
  GError *failure = NULL;

  while (mw_json_scan (&scanner, &failure))
    if (g_array_append_val (json->tokens, scanner.token)->len > max_tokens)
      return mw_fail_full (
          error, MW_ERROR_LIMIT, mw_input_locate (input, scanner.token.start),
          _ ("There are more than the limit of %d keys, values and punctuation marks"),
          (int) max_tokens);

  json->has_comments = scanner.has_comments;
  if (failure == NULL)
    return TRUE;

  g_propagate_error (error, failure);
  return FALSE;
}

static gboolean
skip_token (const MwSpan **token, char first)
{
  gboolean is_found = *(*token)->start == first;

  *token += is_found;
  return is_found;
}

/* Values and separators must alternate. Returns the first token where they do not, or NULL. */
static const MwSpan *
find_bad_pair (const MwJson *json)
{
  for (const MwSpan *token = json->root + 1; token < json->root + json->tokens->len; token++)
    if ((strchr ("{[,:", *token[-1].start) != NULL) == (strchr ("}],:", *token->start) != NULL)
        && !(get_nesting (token - 1) > 0 && get_nesting (token) < 0))
      return token;

  return NULL;
}

/* Moves @token past the value that starts there, or past the token to blame for an error. The
 * brackets are balanced and there is no bad pair, so it stays within the tokens. The nesting was
 * limited when the tokens were cut, and that limits the recursion. */
static gboolean
parse_value (const MwSpan **token) /* NOLINT(misc-no-recursion) */
{
  char first = *(*token)++->start, closer = first == '{' ? '}' : ']';

  if (first == '}' || first == ']')
    return FALSE;
  if ((first != '{' && first != '[') || skip_token (token, closer))
    return TRUE;

  do
    if ((first == '{' && !(skip_token (token, '"') && skip_token (token, ':')))
        || !parse_value (token))
      return FALSE;
  while (skip_token (token, ','));

  return skip_token (token, closer);
}

gboolean
mw_json_init (MwJson *json, const MwInput *input, guint max_tokens, GError **error)
{
  json->tokens = g_array_new (FALSE, FALSE, sizeof (MwSpan));
  if (!mw_input_check_utf8 (input, error) || !list_tokens (json, input, max_tokens, error))
    return FALSE;

  const MwSpan *token = json->root = &g_array_index (json->tokens, MwSpan, 0);
  const MwSpan *bad = find_bad_pair (json);

  if (bad == NULL && parse_value (&token))
    return TRUE;

  bad = bad != NULL ? bad : MAX (token - 1, json->root + 1);
  if (*bad[-1].start == ',' && get_nesting (bad) < 0)
    return mw_fail_at (error, mw_input_locate (input, bad[-1].start),
                       _ ("JSON allows no comma before a closing bracket; remove this one"));

  return mw_fail_at (
      error, mw_input_locate (input, bad->start),
      _ ("This is out of place in JSON; a comma, a colon, a key or a value may be missing"));
}

void
mw_json_clear (MwJson *json)
{
  g_clear_pointer (&json->tokens, g_array_unref);
}

gboolean
mw_json_next_member (const MwSpan *container, MwJsonMember *member)
{
  const MwSpan *before = member->value == NULL ? container : member->last + 1;

  if (get_nesting (before) < 0 || get_nesting (before + 1) < 0)
    return FALSE;

  member->key = *container->start == '{' ? before + 1 : NULL;
  member->value = member->last = member->key != NULL ? before + 3 : before + 1;
  for (int depth = 0; (depth += get_nesting (member->last)) > 0;)
    member->last++;

  return TRUE;
}

MwJsonMember
mw_json_find_member (const MwJson *json, const char *name)
{
  for (MwJsonMember member = { 0 }; mw_json_next_member (json->root, &member);)
    {
      g_autofree char *key = mw_json_dup_string (member.key);

      if (g_str_equal (key, name))
        return member;
    }

  return (MwJsonMember){ 0 };
}

int
mw_json_count_elements (const MwSpan *value)
{
  int count = 0;

  if (*value->start != '[')
    return -1;
  for (MwJsonMember element = { 0 }; mw_json_next_member (value, &element);)
    count++;

  return count;
}

/* Returns the UTF-16 code unit of an escape such as \u00e9, or -1 if there is none at @at. */
static int
get_code_unit (const char *at)
{
  int unit = at[0] == '\\' && at[1] == 'u' ? 0 : -1;

  for (int i = 2; unit >= 0 && i < ESCAPE_LENGTH; i++)
    unit = 16 * unit + g_ascii_xdigit_value (at[i]);

  return unit;
}

void
mw_json_mend_escapes (char *text)
{
  for (char *at = text; (at = strchr (at, '\\')) != NULL; at += 2)
    {
      int unit = get_code_unit (at);

      if ((unit & 0xfc00) == 0xd800 && (get_code_unit (at + ESCAPE_LENGTH) & 0xfc00) == 0xdc00)
        at += ESCAPE_LENGTH;
      else if (unit == 0 || (unit & 0xf800) == 0xd800)
        {
          memset (at + 2, 'f', 3);
          at[5] = 'd';
        }
    }
}

char *
mw_json_dup_string (const MwSpan *value)
{
  if (*value->start != '"')
    return NULL;
  if (!mw_span_contains (*value, '\\'))
    return mw_span_dup ((MwSpan){ value->start + 1, value->end - 1 });

  /* A file is surveyed before its encoding is checked, and json-glib takes only UTF-8. */
  g_autofree char *quoted = g_utf8_make_valid (value->start, value->end - value->start);

  mw_json_mend_escapes (quoted);

  g_autoptr (JsonNode) node = json_from_string (quoted, NULL);

  return json_node_dup_string (node);
}

double
mw_json_get_number (const MwSpan *value)
{
  /* A closing bracket follows at the latest, so the conversion ends inside the text. */
  return *value->start == '-' || g_ascii_isdigit (*value->start)
             ? g_ascii_strtod (value->start, NULL)
             : NAN;
}
