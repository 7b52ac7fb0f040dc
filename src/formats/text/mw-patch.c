#include "mw-patch.h"

typedef struct
{
  MwSpan span;
  char *text;
} Replacement;

static void
replacement_clear (gpointer data)
{
  g_free (((Replacement *) data)->text);
}

MwPatch *
mw_patch_new (void)
{
  MwPatch *patch = g_array_new (FALSE, FALSE, sizeof (Replacement));

  g_array_set_clear_func (patch, replacement_clear);
  return patch;
}

void
mw_patch_replace (MwPatch *patch, MwSpan span, const char *text)
{
  Replacement replacement = { span, g_strdup (text) };

  g_array_append_val (patch, replacement);
}

void
mw_patch_insert (MwPatch *patch, const char *place, const char *text)
{
  mw_patch_replace (patch, (MwSpan){ place, place }, text);
}

static int
compare_replacements (gconstpointer first, gconstpointer second)
{
  const MwSpan *a = first, *b = second;

  return (int) (a->start != b->start ? a->start - b->start : a->end - b->end);
}

void
mw_patch_apply (MwPatch *patch, const MwInput *input, GString *out)
{
  const char *copied = input->text;

  g_array_sort (patch, compare_replacements);

  for (guint i = 0; i < patch->len; i++)
    {
      const Replacement *replacement = &g_array_index (patch, Replacement, i);

      mw_span_append ((MwSpan){ copied, MAX (copied, replacement->span.start) }, out);
      g_string_append (out, replacement->text);
      copied = MAX (copied, replacement->span.end);
    }

  mw_span_append ((MwSpan){ copied, mw_input_end (input) }, out);
}
