#include "mw-source.h"

#include <glib/gi18n.h>

static void
source_clear (gpointer data)
{
  MwSource *source = data;

  g_clear_pointer (&source->map, mw_map_free);
  g_clear_pointer (&source->lines, g_array_unref);
  mw_options_free (source->options);
  g_ptr_array_unref (source->notes);
  g_ptr_array_unref (source->extras);
  g_ptr_array_unref (source->dress);
  g_bytes_unref (source->bytes);
  mw_input_clear (&source->input);
}

MwSource *
mw_source_ref (MwSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

void
mw_source_unref (MwSource *source)
{
  g_atomic_rc_box_release_full (source, source_clear);
}

static MwSource *
read_input (GBytes *bytes, const MwInput *input, const MwFormat *format, MwProgress *progress,
            GError **error)
{
  g_autoptr (MwSource) source = g_atomic_rc_box_new (MwSource);

  *source = (MwSource){
    .format = format,
    .options = mw_options_new (format->options),
    .notes = mw_notes_new (),
    .extras = mw_notes_new (),
    .dress = mw_notes_new (),
    .bytes = g_bytes_ref (bytes),
    .input = *input,
  };
  g_bytes_ref (input->bytes);

  return format->read (source, progress, error) ? g_steal_pointer (&source) : NULL;
}

MwSource *
mw_source_read_as (GBytes *bytes, const MwFormat *format, MwProgress *progress, GError **error)
{
  g_auto (MwInput) input = { 0 };

  return mw_input_init (&input, bytes, error) ? read_input (bytes, &input, format, progress, error)
                                              : NULL;
}

static MwMatch
match (const MwFormat *format, const MwFormat *named, const MwInput *input)
{
  MwMatch probed = format->probe != NULL ? format->probe (input) : MW_MATCH_NONE;

  return format == named && probed != MW_MATCH_NONE ? MAX (probed, MW_MATCH_NAMED) : probed;
}

MwSource *
mw_source_read (GBytes *bytes, const char *filename, MwProgress *progress, GError **error)
{
  const MwFormat *named = mw_format_for_filename (filename);
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (MwMatch));
  g_autoptr (GError) likeliest_error = NULL;
  g_auto (MwInput) input = { 0 };

  if (named == &mw_format_dqm)
    return mw_source_read_as (bytes, named, progress, error);
  if (!mw_input_init (&input, bytes, error))
    return NULL;

  for (int i = 0; mw_formats[i] != NULL; i++)
    g_array_append_vals (matches, &(MwMatch){ match (mw_formats[i], named, &input) }, 1);

  for (MwMatch wanted = MW_MATCH_CERTAIN; wanted > MW_MATCH_NONE; wanted--)
    for (int i = 0; mw_formats[i] != NULL; i++)
      {
        if (g_array_index (matches, MwMatch, i) != wanted)
          continue;
        if (wanted == MW_MATCH_CERTAIN)
          return read_input (bytes, &input, mw_formats[i], progress, error);

        MwSource *source = read_input (bytes, &input, mw_formats[i], progress,
                                       likeliest_error == NULL ? &likeliest_error : NULL);

        if (source != NULL)
          return source;
      }

  if (likeliest_error != NULL)
    g_propagate_error (error, g_steal_pointer (&likeliest_error));
  else
    mw_fail_at (error, (MwLocation){ 1, 1 },
                _ ("There is neither a maze nor a level in this file"));

  return NULL;
}
