#include "mw-input.h"

#include <glib/gi18n.h>

#define SNIFFED_BYTES 4096

struct _MwEncoding
{
  const char *mark;
  const char *charset; /* NULL for UTF-8 */
};

static const MwEncoding encodings[] = {
  { "\xef\xbb\xbf", NULL },
  { "\xff\xfe", "UTF-16LE" },
  { "\xfe\xff", "UTF-16BE" },
};

static const MwEncoding *
find_encoding (const char *data, gsize size)
{
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    if (size >= strlen (encodings[i].mark)
        && memcmp (data, encodings[i].mark, strlen (encodings[i].mark)) == 0)
      return &encodings[i];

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
  gsize sniffed = MIN (input->length, SNIFFED_BYTES), controls = 0;
  const char *first = NULL;

  for (const char *at = input->text; at < input->text + sniffed; at++)
    if (g_ascii_iscntrl (*at) && !g_ascii_isspace (*at) && controls++ == 0)
      first = at;

  if (controls > 2 && controls > sniffed / 32)
    return mw_fail_at (error, mw_input_locate (input, first),
                       _ ("This is not a text file, so it is neither a maze nor a level"));

  return TRUE;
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

  return check_is_text (input, error);
}

GBytes *
mw_input_encode (const MwInput *input, GString *text)
{
  if (input->encoding == NULL)
    return g_string_free_to_bytes (text);

  g_string_prepend (text, encodings[0].mark);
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

  /* Painting over half of a character leaves tiles that only plain bytes can hold. */
  return g_string_free_to_bytes (g_string_erase (text, 0, (gssize) strlen (encodings[0].mark)));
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
  int column = 1;

  while (mw_input_next_line (input, &line)
         && place >= mw_line_end (&line) + MAX (line.end_length, 1))
    continue;

  for (const char *at = line.text; at < MIN (place, mw_line_end (&line)); at++)
    column += (*at & 0xc0) != 0x80;

  return (MwLocation){ line.number, column };
}

gboolean
mw_input_next_line (const MwInput *input, MwLine *line)
{
  const char *start = line->number == 0 ? input->text : mw_line_end (line) + line->end_length;
  const char *end = mw_input_end (input);
  const char *at = start;

  if (start == end)
    return FALSE;

  while (at < end && *at != '\n' && *at != '\r')
    at++;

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
