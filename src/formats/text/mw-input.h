/* Decodes a file's bytes to UTF-8 and iterates over its lines. Every text reader starts here. */

#pragma once

#include "mw-error.h"
#include "mw-span.h"

#define MW_MAX_FILE_SIZE ((gsize) 512 << 20)

#define MW_SNIFFED_BYTES 4096

typedef struct _MwEncoding MwEncoding;

typedef struct
{
  GBytes *bytes; /* owns the text, which need not end in a NUL */
  const char *text;
  gsize length;
  const MwEncoding *encoding; /* NULL for plain bytes */
  const char *newline;        /* the line end of the first line */
} MwInput;

typedef struct
{
  const char *text;
  gsize length;   /* without the line end */
  int end_length; /* 0 on an unfinished last line */
  int number;     /* from 1 */
} MwLine;

/* Refuses what is empty or plainly not text. */
gboolean mw_input_init (MwInput *input, GBytes *bytes, GError **error);
/* Makes the same check on the first MW_SNIFFED_BYTES of a file. */
gboolean mw_input_check_start (const char *start, GError **error);
/* Takes ownership of @text, and returns it in the encoding of @input. */
GBytes *mw_input_encode (const MwInput *input, GString *text);
void mw_input_clear (MwInput *input);

gboolean mw_input_check_utf8 (const MwInput *input, GError **error);
/* Columns count characters. */
MwLocation mw_input_locate (const MwInput *input, const char *place);

/* Moves a zeroed @line to the first line, and any other to the next. LF, CRLF and CR end a line. */
gboolean mw_input_next_line (const MwInput *input, MwLine *line);
gboolean mw_line_is_blank (const MwLine *line);

static inline const char *
mw_input_end (const MwInput *input)
{
  return input->text + input->length;
}

static inline const char *
mw_line_end (const MwLine *line)
{
  return line->text + line->length;
}

static inline MwSpan
mw_line_get_span (const MwLine *line)
{
  return (MwSpan){ line->text, mw_line_end (line) };
}

static inline gboolean
mw_line_contains (const MwLine *line, char byte)
{
  return mw_span_contains (mw_line_get_span (line), byte);
}

/* Returns the line without spaces of any kind at its ends. */
static inline MwSpan
mw_line_trim (const MwLine *line)
{
  return mw_span_trim (mw_line_get_span (line));
}

/* Returns whether the line has some of @characters, and only spaces around them. */
static inline gboolean
mw_line_has_only (const MwLine *line, const char *characters)
{
  MwSpan drawn = mw_line_trim (line);

  return !mw_span_is_empty (drawn) && mw_span_has_only (drawn, characters);
}

static inline const MwLine *
mw_lines_get (const GArray *lines, guint index)
{
  return &g_array_index (lines, MwLine, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwInput, mw_input_clear)
