#include "unseen.h"

Sample *
sample_new (guint32 seed, guint32 number)
{
  static const Family families[] = { FAMILY_TEXT, FAMILY_CSV,  FAMILY_TEXT, FAMILY_PICTURE,
                                     FAMILY_TEXT, FAMILY_JSON, FAMILY_TEXT, FAMILY_PICTURE };
  static const Style *const styles[] = { text_styles, csv_styles, json_styles, picture_styles };
  Sample *sample = g_new0 (Sample, 1);

  sample->random = g_rand_new_with_seed_array ((guint32[]){ seed, number }, 2);
  sample->family = families[number % G_N_ELEMENTS (families)];
  sample->content = g_string_new (NULL);
  sample->extension = "txt";
  sample->even_width = sample->odd_width = 1;

  const Style *style = styles[sample->family];

  for (int lot = between (sample, 0, 99); lot >= style->weight; style++)
    lot -= style->weight;
  sample->traits = g_string_new (style->name);
  style->make (sample);

  return sample;
}

void
sample_free (Sample *sample)
{
  g_rand_free (sample->random);
  g_string_free (sample->content, TRUE);
  g_string_free (sample->traits, TRUE);
  g_free (sample->plan.walls);
  g_clear_pointer (&sample->plan.route, g_array_unref);
  g_free (sample);
}

void
sample_note (Sample *sample, const char *format, ...)
{
  va_list arguments;

  g_string_append (sample->traits, ", ");
  va_start (arguments, format);
  g_string_append_vprintf (sample->traits, format, arguments);
  va_end (arguments);
}

gboolean
sometimes (Sample *sample, int percent, const char *trait)
{
  if (!chance (sample, percent))
    return FALSE;

  sample_note (sample, "%s", trait);
  return TRUE;
}

char *
sample_describe (const Sample *sample)
{
  const Plan *plan = &sample->plan;
  GString *text = g_string_new (sample->traits->str);

  for (int y = 0; y < plan->height; y++)
    {
      g_string_append_c (text, '\n');
      for (Spot spot = { 0, y }; spot.x < plan->width; spot.x++)
        if (plan->ends != ENDS_NONE && is_same_spot (spot, plan->start))
          g_string_append_c (text, 'S');
        else if (plan->ends != ENDS_NONE && is_same_spot (spot, plan->end))
          g_string_append_c (text, 'E');
        else
          g_string_append_c (text, is_wall (plan, spot) ? '#' : '.');
    }

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
