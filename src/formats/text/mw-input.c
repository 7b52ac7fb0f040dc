#include "mw-input.h"

#include <glib/gi18n.h>

#define MAX_LINES 2000000
#define UTF8_MARK "\xef\xbb\xbf"

struct _MwEncoding
{
  const char *mark;
  const char *charset; /* NULL for UTF-8 */
};

static const MwEncoding marked[] = {
  { UTF8_MARK, NULL },
  { "\xff\xfe", "UTF-16LE" },
  { "\xfe\xff", "UTF-16BE" },
};
static const MwEncoding unmarked[] = { { "", "UTF-16LE" }, { "", "UTF-16BE" } };

/* Without a byte order mark, UTF-16 is recognised by starting with only ASCII and box drawing. */
static gboolean
looks_like_utf16 (const guchar *data, gsize size, int high)
{
  gboolean has_ascii = FALSE;

  for (gsize i = 0; i + 1 < MIN (size, MW_SNIFFED_BYTES); i += 2)
    {
      gboolean ascii = data[i + high] == 0 && data[i + !high] >= '\t';

      if (!ascii && data[i + high] != 0x25)
        return FALSE;
      has_ascii |= ascii && data[i + !high] != 0x25;
    }

  return has_ascii && size >= 8;
}

static const MwEncoding *
find_encoding (const char *data, gsize size)
{
  for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
    if (size >= strlen (marked[i].mark)
        && memcmp (data, marked[i].mark, strlen (marked[i].mark)) == 0)
      return &marked[i];

  for (int i = 0; i < 2; i++)
    if (looks_like_utf16 ((const guchar *) data, size, !i))
      return &unmarked[i];

  return NULL;
}

static GBytes *
decode (GBytes *bytes, const MwEncoding *encoding, GError **error)
{
  gsize skipped = encoding != NULL ? strlen (encoding->mark) : 0;
  gsize size, length;
  const char *data = g_bytes_get_data (bytes, &size);

  if (encoding == NULL || encoding->charset == NULL)
    return g_bytes_new_from_bytes (bytes, skipped, size - skipped);

  char *text = g_convert (data + skipped, (gssize) (size - skipped), "UTF-8", encoding->charset,
                          NULL, &length, NULL);

  if (text != NULL)
    return g_bytes_new_take (text, length);

  mw_fail_at (error, (MwLocation){ 1, 1 },
              _ ("The file starts as UTF-16 text, but is damaged or cut off"));
  return NULL;
}

/* A stray control character is only an unknown tile; binary data has one in every ten bytes. */
static gboolean
check_is_text (const MwInput *input, GError **error)
{
  gsize sniffed = MIN (input->length, MW_SNIFFED_BYTES), controls = 0;
  const char *first = NULL;

  for (const char *at = input->text; at < input->text + sniffed; at++)
    if (g_ascii_iscntrl (*at) && !g_ascii_isspace (*at) && controls++ == 0)
      first = at;

  if (controls > 2 && controls > sniffed / 32)
    return mw_fail_at (error, mw_input_locate (input, first),
                       _ ("This is not a text file, so it is neither a maze nor a level"));

  return TRUE;
}

/* Each format may iterate over the lines, so a limit keeps that from taking long. */
static gboolean
check_line_count (const MwInput *input, GError **error)
{
  for (MwLine line = { 0 }; input->length > MAX_LINES && mw_input_next_line (input, &line);)
    if (line.number > MAX_LINES)
      return mw_fail_full (error, MW_ERROR_LIMIT, (MwLocation){ line.number, 1 },
                           _ ("There are more than the limit of %d lines"), MAX_LINES);

  return TRUE;
}

gboolean
mw_input_check_start (const char *start, GError **error)
{
  const MwInput input = { .text = start,
                          .length = MW_SNIFFED_BYTES,
                          .encoding = find_encoding (start, MW_SNIFFED_BYTES) };

  return input.encoding != NULL || check_is_text (&input, error);
}

gboolean
mw_input_init (MwInput *input, GBytes *bytes, GError **error)
{
  MwLine first = { 0 };

  *input = (MwInput){ .newline = "\n" };
  input->encoding = find_encoding (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  input->bytes = decode (bytes, input->encoding, error);
  if (input->bytes == NULL)
    return FALSE;

  input->text = g_bytes_get_data (input->bytes, &input->length);
  if (input->length == 0 || !mw_input_next_line (input, &first))
    return mw_fail_at (error, (MwLocation){ 1, 1 }, _ ("The file is empty"));

  if (first.end_length > 0 && *mw_line_end (&first) == '\r')
    input->newline = first.end_length == 2 ? "\r\n" : "\r";

  return check_is_text (input, error) && check_line_count (input, error);
}

GBytes *
mw_input_encode (const MwInput *input, GString *text)
{
  if (input->encoding == NULL)
    return g_string_free_to_bytes (text);

  const char *mark = *input->encoding->mark != '\0' ? UTF8_MARK : "";

  g_string_prepend (text, mark);
  if (input->encoding->charset == NULL)
    return g_string_free_to_bytes (text);

  gsize length;
  char *encoded = g_convert (text->str, (gssize) text->len, input->encoding->charset, "UTF-8", NULL,
                             &length, NULL);

  if (encoded != NULL)
    {
      g_string_free (text, TRUE);
      return g_bytes_new_take (encoded, length);
    }

  /* Painting over half of a character leaves invalid UTF-8, which can only be written as bytes. */
  return g_string_free_to_bytes (g_string_erase (text, 0, (gssize) strlen (mark)));
}

void
mw_input_clear (MwInput *input)
{
  g_clear_pointer (&input->bytes, g_bytes_unref);
}

gboolean
mw_input_check_utf8 (const MwInput *input, GError **error)
{
  const char *bad;

  return g_utf8_validate_len (input->text, input->length, &bad)
         || mw_fail_at (error, mw_input_locate (input, bad),
                        _ ("The byte 0x%02x is not UTF-8 text; save the file as UTF-8"),
                        (guchar) *bad);
}

MwLocation
mw_input_locate (const MwInput *input, const char *place)
{
  MwLine line = { 0 };
  while (mw_input_next_line (input, &line)
         && place >= mw_line_end (&line) + MAX (line.end_length, 1))
    continue;

  return (MwLocation){
    line.number, (int) mw_span_count ((MwSpan){ line.text, MIN (place, mw_line_end (&line)) }) + 1
  };
}

/* The start of a line is searched by hand, since memchr() does not pay for short ones. The rest is
 * searched in chunks, or a file without CR would be searched to its end for every line. */
static const char *
find_line_end (const char *at, const char *end)
{
  for (int i = 0; i < 16; i++, at++)
    if (at == end || *at == '\n' || *at == '\r')
      return at;

  for (gsize size; (size = MIN (end - at, 256)) > 0; at += size)
    {
      const char *feed = memchr (at, '\n', size);
      const char *found = memchr (at, '\r', feed != NULL ? (gsize) (feed - at) : size);

      if (found != NULL || feed != NULL)
        return found != NULL ? found : feed;
    }

  return end;
}

gboolean
mw_input_next_line (const MwInput *input, MwLine *line)
{
  const char *start = line->number == 0 ? input->text : mw_line_end (line) + line->end_length;
  const char *end = mw_input_end (input);
  if (start == end)
    return FALSE;

  const char *at = find_line_end (start, end);

  *line = (MwLine){ start, at - start, at < end, line->number + 1 };
  if (at + 1 < end && at[0] == '\r' && at[1] == '\n')
    line->end_length = 2;

  return TRUE;
}

gboolean
mw_line_is_blank (const MwLine *line)
{
  for (gsize i = 0; i < line->length; i++)
    if (!g_ascii_isspace (line->text[i]))
      return FALSE;

  return TRUE;
}
